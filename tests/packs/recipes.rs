//! What a recipe can say, and how its mistakes are reported.

use std::collections::HashSet;

use super::{edit, tree, with_recipe};
use crate::generate::column;
use crate::support::{Scratch, records};

const OUTPUT: &str = "[[output]]\npath = 'a.jsonl'\n";

#[test]
fn a_recipe_makes_what_the_same_flags_make() {
    let sections = "[[section]]\ndifficulty = 'easy'\n[[section]]\ndifficulty = 'hard'\ncount = 9";
    let scratch =
        with_recipe(&format!("seed = '7'\ncount = 5\nsymmetry = 'mirror'\n{sections}\n{OUTPUT}"));
    scratch.ok("build r.toml");
    let flags = scratch.ok("generate -d easy:5,hard:9 --symmetry mirror --seed 7 --format jsonl");
    assert_eq!(scratch.text("output/r/a.jsonl"), flags);
    let names: Vec<_> = tree(&scratch.path("output/r")).into_keys().collect();
    assert_eq!(names, [".gitattributes", "a.jsonl", "manifest.json"].map(std::path::PathBuf::from));
}

#[test]
fn copies_share_an_id_and_dates_follow_the_calendar() {
    let section =
        "[[section]]\nname = 'x'\ncount = 3\naugment = 2\nstart = 2028-02-28\nsplit = 'train'";
    for shape in [
        "",
        "size = 6",
        "variant = 'jigsaw'",
        "variant = 'diagonal'\nsize = 8",
        "variant = 'windoku'",
    ] {
        let scratch = with_recipe(&format!("seed = 1\n{shape}\n{section}\n{OUTPUT}"));
        scratch.ok("build r.toml");
        let all = records(&scratch.text("output/r/a.jsonl"));
        assert_eq!(column(&all, "puzzle").into_iter().collect::<HashSet<_>>().len(), 9);
        for (family, date) in all.chunks(3).zip(["2028-02-28", "2028-02-29", "2028-03-01"]) {
            for (copy, record) in family.iter().enumerate() {
                assert_eq!((&record["copy"], &record["id"]), (&copy.into(), &family[0]["id"]));
                assert_eq!(
                    [&record["date"], &record["section"], &record["split"]],
                    [date, "x", "train"]
                );
            }
        }
        // It holds each copy's solution, grade and id against the copy itself.
        scratch.ok("verify output/r");
    }
}

#[test]
fn outputs_select_splits_and_sections_and_splits_share_nothing() {
    let scratch = with_recipe(
        "seed = 1\nsize = 4\n\
         [[section]]\nsplit = 'test'\ndifficulty = 'any'\ncount = 6\n\
         [[section]]\nsplit = 'train'\ndifficulty = 'any:7,easy:2'\n\
         [[output]]\npath = 'test.jsonl'\nsplit = 'test'\n\
         [[output]]\npath = 'deep/train.jsonl'\nsections = ['train']\nfields = ['id', 'index']\n",
    );
    scratch.ok("build r.toml --out p");
    let (test, train) =
        (records(&scratch.text("p/test.jsonl")), records(&scratch.text("p/deep/train.jsonl")));
    let ids: HashSet<&str> = column(&test, "id").into_iter().chain(column(&train, "id")).collect();
    assert_eq!((test.len(), train.len(), ids.len(), &train[0]["index"]), (6, 9, 15, &7.into()));
}

#[test]
fn a_second_volume_repeats_nothing_of_the_first() {
    let scratch = Scratch::new();
    let recipe = format!("seed = 1\n[[section]]\ncount = 20\n{OUTPUT}");
    scratch.write("recipes/one.toml", &recipe);
    scratch.write("recipes/two.toml", format!("exclude = ['../output/one/a.jsonl']\n{recipe}"));
    scratch.ok("build recipes/one.toml");
    assert!(
        scratch
            .run("build recipes/two.toml")
            .stderr
            .contains("20 puzzles excluded, 20 repeats dropped")
    );
    scratch.ok("verify output/one output/two");
    for check in ["", "--check"] {
        let run = scratch.run(&format!("build recipes/two.toml --out output/one {check}"));
        run.fails(2, &["the recipe also reads it"]);
    }
}

#[test]
fn mistakes_are_named_with_their_line() {
    let good = format!("seed = 1\n\n[[section]]\ncount = 2\n\n{OUTPUT}");
    for (from, to, cause) in [
        ("count = 2", "cuont = 2", "line 4: unknown key `cuont`; did you mean `count`?"),
        (
            "count = 2",
            "no_rating = true",
            "line 4: unknown key `no_rating`; did you mean `no-rating`?",
        ),
        ("[[section]]", "[[sections]]", "line 3: unknown key `sections`; did you mean `section`?"),
        ("count = 2", "count = 0", "line 4: `count`"),
        ("count = 2", "count = [2]", "line 4: `count` takes a single value"),
        ("count = 2", "difficulty = 'brutal'", "line 4: `difficulty`: unknown level"),
        ("count = 2", "clues = 5", "line 3: a proper 9×9"),
        ("count = 2", "start = 9999-12-31\ncount = 2", "line 4: the dates run past"),
        ("count = 2", "start = '1/2/2027'", "`1/2/2027` is no date; write one as 2027-01-31"),
        ("count = 2", "variant = 'killer,diagonal'", "; join several with +"),
        ("[[section]]", "[section]\n[section]", "line 4: duplicate key; write [[section]] above"),
        ("seed = 1", "{\"seed\": 1}", "this looks like JSON"),
        ("count = 2", "[[section]]", "line 4: two sections are called `medium`"),
        ("count = 2", "count = ", "line 4"),
        ("count = 2", "clues = 28-32", "between quotes"),
        ("count = 2", "exclude = 'no.txt'", "line 4: there is no no.txt"),
        ("[[section]]", "[printer]", "is a book template"),
        ("seed = 1", "", "needs a seed"),
        ("seed = 1", "format = 2\nnew-key = 1", "line 1: this is recipe format 2"),
        ("a.jsonl", "../a.jsonl", "line 7: `path`: `../a.jsonl` leaves the pack folder"),
        ("a.jsonl", "/a.jsonl", "leaves the pack folder"),
        ("a.jsonl", "manifest.json", "for itself"),
        ("a.jsonl", "a.docx", "output/r/a.docx: unknown extension"),
        ("a.jsonl'", "a.jsonl'\nsplit = 'test'", "line 8: no section has the split `test`"),
    ] {
        let scratch = with_recipe(&good);
        edit(&scratch, "r.toml", from, to);
        let run = scratch.run("build r.toml").fails(2, &[cause]);
        assert_eq!(
            (run.stderr.lines().count(), tree(&scratch.path(".")).len()),
            (1, 1),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_build_replaces_and_removes_only_its_own_files() {
    let scratch =
        with_recipe(&format!("seed = 1\n[[section]]\n{OUTPUT}[[output]]\npath = 'art/p.svg'"));
    scratch.write("output/r/notes.txt", "mine");
    scratch.ok("build r.toml");
    assert!(scratch.path("output/r/art/p-001.svg").exists());
    edit(&scratch, "r.toml", "art/p.svg", "notes.txt");
    scratch.run("build r.toml").fails(2, &["notes.txt is there already"]);
    edit(&scratch, "r.toml", "notes.txt", "b.txt");
    scratch.ok("build r.toml");
    assert_eq!(
        (&*scratch.text("output/r/notes.txt"), scratch.path("output/r/art").exists()),
        ("mine", false)
    );

    scratch.write("outside.txt", "mine");
    edit(&scratch, "output/r/manifest.json", "\"b.txt\",", "\"../../outside.txt\",");
    scratch.run("build r.toml").fails(2, &["leaves the pack folder"]);
    assert!(scratch.path("outside.txt").exists());
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_an_output_out_of_the_folder() {
    let scratch = with_recipe("seed = 1\n[[section]]\n[[output]]\npath = 'link/a.txt'");
    scratch.write("output/r/keep", "");
    std::os::unix::fs::symlink(scratch.path("."), scratch.path("output/r/link")).unwrap();
    scratch.run("build r.toml").fails(2, &["outside the pack folder"]);
}

#[test]
fn init_writes_recipes_that_build_with_a_fresh_seed_and_never_over_a_file() {
    let (scratch, other) = (Scratch::new(), Scratch::new());
    for name in ["book", "variety", "daily"] {
        assert!(scratch.ok("init").contains(&format!("  {name} ")));
        scratch.ok(&format!("init {name}"));
        other.ok(&format!("init {name}"));
        let text = scratch.text(&format!("{name}.toml"));
        assert_ne!(text, other.text(&format!("{name}.toml")));
        scratch.run(&format!("init {name}")).fails(2, &["is there already"]);
        assert_eq!(scratch.text(&format!("{name}.toml")), text);
        scratch.ok(&format!("build {name}.toml"));
        scratch.ok(&format!("verify output/{name}"));
    }
    scratch.run("init novel").fails(2, &["dataset", "kdp-6x9"]);
}
