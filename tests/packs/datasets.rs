//! The `dataset` recipe, read by the library that its users read it with.

use super::{edit, with_recipe};
use crate::data_sets::python;
use crate::support::{Scratch, has_python};

const LOAD: &str = "
import datasets
splits = datasets.load_dataset('output/dataset')
ids = [value for split in splits.values() for value in split['id']]
print({name: len(splits[name]) for name in sorted(splits)}, len(set(ids)))
print(list(splits['train']['difficulty'])[:5], len(splits['test'][0]['solution']))
";

#[test]
fn hugging_face_datasets_loads_the_folder_as_it_is() {
    if !has_python(&["datasets"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("init dataset");
    for (from, to) in [("1_000", "10"), ("1_000", "20"), ("10_000", "50"), ("# license", "license")]
    {
        edit(&scratch, "dataset.toml", from, to);
    }
    edit(&scratch, "dataset.toml", "puzzles, graded", "puzzles: \\\"graded\\\" #1");
    scratch.ok("build dataset.toml");
    assert_eq!(
        python(&scratch, LOAD),
        "{'test': 10, 'train': 50, 'validation': 20} 80\n\
         ['easy', 'medium', 'hard', 'expert', 'extreme'] 81\n"
    );
    scratch.ok("verify output/dataset");
}

/// A recipe of a test split and a training split, each with a file of its own.
const TWO_SPLITS: &str = "seed = 1\ncount = 2\n\
    [[section]]\nsplit = 'test'\n[[section]]\nsplit = 'train'\n\
    [[output]]\npath = 'test.parquet'\nsplit = 'test'\n\
    [[output]]\npath = 'train.parquet'\nsplit = 'train'\n[card]\n";

#[test]
fn slips_that_would_spoil_a_data_set_get_a_warning_before_any_work() {
    let train = "'train.parquet'\nsplit = 'train'\n";
    for (from, to, warning) in [
        (train, "'train.parquet'\n", "the data card has no file for split `train`"),
        (train, "'train.parquet'\nsplit = 'test'\n", "no output takes section `train`"),
        (&format!("{train}[card]"), "'train.parquet'", "no output holds split `train` alone"),
        ("train.parquet", "train.csv", "the data card has no file for split `train`"),
        ("[card]", "fields = ['puzzle']\n[card]", "splits whose `fields` differ"),
        ("'test'", "'test-hard'", "refuses the split name `test-hard`"),
        ("'test'", "'all'", "keeps the split name `all`"),
        ("test.parquet", "a[1].parquet", "takes the path `a[1].parquet` for a pattern"),
        ("test.parquet", "test.PARQUET", "goes by the extension of `test.PARQUET`"),
        ("[card]", "paper = 'cream'\n[card]", "line 13: `paper` changes no output"),
    ] {
        let run = with_recipe(&TWO_SPLITS.replace(from, to)).run("build -q r.toml");
        run.says(&[warning]);
    }
    let dated = TWO_SPLITS.replacen("'test'", "'test'\nstart = 2027-01-01", 1);
    with_recipe(&dated.replace("parquet", "jsonl"))
        .run("build -q r.toml")
        .says(&["the field `date`"]);
    assert_eq!(with_recipe(&dated).run("build -q r.toml").says(&[]).stderr, "");
    assert_eq!(with_recipe(TWO_SPLITS).run("build -q r.toml").says(&[]).stderr, "");
}

#[test]
fn a_card_never_offers_a_file_of_several_splits() {
    let (sections, _) = TWO_SPLITS.split_once("[[output]]").unwrap();
    let recipe = format!("{sections}[[output]]\npath = 'all.parquet'\n[card]\n");
    let offers_it = |recipe: &str| {
        let scratch = with_recipe(recipe);
        scratch.ok("build r.toml");
        scratch.text("output/r/README.md").contains("all.parquet")
    };
    assert!(!offers_it(&recipe));
    assert!(offers_it(&recipe.replace("split =", "name =")));
}

#[test]
fn a_pack_and_its_recipe_are_not_taken_for_each_other() {
    let scratch = with_recipe(TWO_SPLITS);
    scratch.ok("build r.toml");
    scratch.run("build output/r").fails(2, &["is not a recipe"]);
    scratch.run("build output/r/manifest.json").fails(2, &["is not a recipe"]);
    scratch.run("build r.toml --out r.toml").fails(2, &["give --out a folder"]);
    scratch.run("verify r.toml").fails(2, &["r.toml is a recipe"]);
}
