//! Packs of puzzles with markings, and of grids that overlap.

use std::collections::BTreeSet;

use serde_json::json;
use sudoku_press_core::Variant;

use super::{tree, with_recipe};
use crate::support::{Scratch, records};

const RECIPE: &str = "seed = 3\norder = 'effort'\ndifficulty = 'any'\n\
    [[section]]\nname = 'cages'\nvariant = 'killer+jigsaw'\nsize = 6\ncount = 9\naugment = 2\n\
    [[section]]\nname = 'signs'\nvariant = 'greater-than'\nsize = 4\ncount = 9\n\
    [[section]]\nname = 'wings'\nvariant = 'butterfly'\ndifficulty = 'easy'\ncount = 3\n\
    [[output]]\npath = 'a.jsonl'\n[[output]]\npath = 'a.parquet'\n[[output]]\npath = 'a.txt'\n\
    [[output]]\npath = 'wings.line'\nsections = ['wings']\n[card]\n";

#[test]
fn a_pack_of_variants_is_the_same_from_shards_and_verifies() {
    let scratch = with_recipe(RECIPE);
    scratch.ok("build r.toml --out whole --threads 1");
    scratch.ok("build r.toml --shard 1/2");
    scratch.run("build r.toml").says(&["6 made, 6 found"]);
    assert!(tree(&scratch.path("output/r")) == tree(&scratch.path("whole")));
    scratch.run("verify whole").says(&["verified 39 puzzles"]);
    assert!(scratch.text("whole/manifest.json").contains("\"jigsaw+killer\""));
    assert!(scratch.text("whole/README.md").contains("`constraints` lists the markings"));

    let family = &records(&scratch.text("whole/a.jsonl"))[..3];
    let distinct =
        |field: &str| BTreeSet::from_iter(family.iter().map(|it| it[field].to_string())).len();
    assert_eq!((distinct("id"), distinct("solution")), (1, 3));
}

#[test]
fn parts_give_back_the_puzzles_that_went_in() {
    let scratch = Scratch::new();
    let sorted = |order: &str| {
        let request = "-n 70 --seed 2 -d any --size 4 --variant killer+kropki-pairs";
        let fields = "id,puzzle,solution,constraints,techniques,effort";
        let made = scratch.ok(&format!("generate {request} --order {order} --fields {fields}"));
        BTreeSet::from_iter(made.lines().map(str::to_owned))
    };
    assert_eq!(sorted("effort"), sorted("position"));
}

#[test]
fn an_exclusion_keeps_out_a_variant_in_any_format() {
    let scratch = Scratch::new();
    for (variant, formats) in
        [("killer --size 6", &["txt", "csv", "fpuzzles"][..]), ("butterfly", &["line"])]
    {
        let request = format!("generate -n 2 --seed 1 -d easy --variant {variant}");
        let ids = scratch.ok(&format!("{request} --fields id"));
        for format in formats {
            scratch.ok(&format!("{request} -o a.{format}"));
            let others = scratch.ok(&format!("{request} --fields id --exclude a.{format}"));
            assert!(others.lines().all(|id| !ids.contains(id)), "{variant}: {format}");
        }
    }
}

#[test]
fn an_exclusion_without_a_kind_that_is_made_gets_a_warning() {
    let scratch = Scratch::new();
    let request = "generate -q -n 2 --seed 1 -d easy --size 6 --variant killer";
    scratch.ok(&format!("{request} -o whole.jsonl"));
    let whole = &records(&scratch.text("whole.jsonl"))[0];
    let bare = json!({"puzzle": whole["puzzle"], "solution": whole["solution"]});
    scratch.write("bare.jsonl", bare.to_string());
    let run = scratch.run(&format!("{request} --exclude bare.jsonl --exclude whole.jsonl"));
    let run = run.says(&["bare.jsonl excludes nothing", "as 6×6 classic", "are 6×6 killer"]);
    assert!(!run.stderr.contains("whole.jsonl"), "{}", run.stderr);
    let transposed = scratch.run(&format!("{request} --box 3x2 --exclude whole.jsonl"));
    assert_eq!((transposed.code, &*transposed.stderr), (Some(0), ""));
}

#[test]
fn copies_that_repeat_get_one_warning_for_their_section() {
    let scratch = with_recipe(
        "seed = 1\ndifficulty = 'any'\nvariant = 'arrow'\nsize = 6\ncount = 3\n\
        [[section]]\nname = 'many'\naugment = 20\n[[section]]\nname = 'few'\naugment = 1\n\
        [[output]]\npath = 'a.jsonl'\n",
    );
    let run = scratch.run("build -q r.toml").says(&["section `many`", "lower `augment`"]);
    assert_eq!(run.stderr.matches("some copies repeat").count(), 1, "{}", run.stderr);
}

#[test]
fn the_variety_recipe_has_every_variant() {
    let scratch = Scratch::new();
    scratch.ok("init variety");
    let recipe = scratch.text("variety.toml");
    for variant in Variant::ALL.iter().filter(|&&it| it != Variant::Classic) {
        assert!(recipe.contains(&format!("variant = \"{variant}\"")), "{variant}");
    }
}
