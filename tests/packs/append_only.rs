//! `--append-only`, as a build and with `--check`.

use std::fs;

use sudoku_press_pack::{ErrorKind, Recipe};

use super::check::built;
use super::{edit, tree, with_recipe};
use crate::support::{Run, Scratch, records};

/// Runs the check, and requires that it changes nothing.
#[track_caller]
fn check(scratch: &Scratch, flags: &str) -> Run {
    let before = tree(&scratch.path("."));
    let run = scratch.run(&format!("build r.toml --check --append-only {flags}"));
    assert!(tree(&scratch.path(".")) == before);
    run
}

#[test]
fn other_puzzles_are_refused_with_what_would_change() {
    let easy = "[[section]]\ndifficulty = 'easy'\ncount = 3\n";
    let seeds = "`easy`: puzzles changed (`seed` was 1 and is 2); section `hard`: puzzles changed";
    for (from, to, cause) in [
        ("seed = 1", "seed = 2", seeds),
        ("count = 4", "count = 3", "`hard`: 1 puzzle removed"),
        ("'hard'", "'expert'", "`hard`: 4 puzzles removed"),
        ("'hard'", "'medium'\nname = 'hard'", "changed (`difficulty` was hard and is medium)"),
        ("count = 4", "count = 9\nclues = '30-32'", "(`clues` was not set and is 30-32)"),
        (easy, "", "`easy`: 3 puzzles removed"),
        ("2027-01-01", "2027-01-02", "dates changed"),
        ("'a.jsonl'", "'a.jsonl'\nsections = ['hard']", "`easy`: puzzles removed from a.jsonl"),
    ] {
        let scratch = built();
        let before = scratch.text("output/r/a.jsonl");
        edit(&scratch, "r.toml", from, to);
        check(&scratch, "-q").fails(1, &[cause]);
        scratch.run("build r.toml --append-only").fails(1, &[cause]);
        assert_eq!(scratch.text("output/r/a.jsonl"), before);
    }
}

#[test]
fn another_seed_is_refused_where_it_gives_the_same_puzzle_in_disguise() {
    let scratch =
        with_recipe("seed = 7\n[[section]]\nsize = 4\ncount = 1\n[[output]]\npath = 'a.jsonl'");
    scratch.ok("build r.toml");
    edit(&scratch, "r.toml", "seed = 7", "seed = 14");
    scratch.ok("build r.toml --out new");
    let [old, new] =
        ["output/r/a.jsonl", "new/a.jsonl"].map(|it| records(&scratch.text(it)).remove(0));
    assert!(old["id"] == new["id"] && old["puzzle"] != new["puzzle"]);
    check(&scratch, "").fails(1, &["`seed` was 7 and is 14"]);
}

#[test]
fn more_puzzles_are_taken() {
    let section = "[[section]]\ndifficulty = 'medium'\ncount = 2\n[[output]]";
    for (from, to, words, count) in [
        ("count = 4", "count = 400", "`hard`: 396 puzzles added", 403),
        ("[[output]]", section, "`medium`: 2 puzzles added", 9),
    ] {
        let scratch = built();
        let before = scratch.text("output/r/a.jsonl");
        edit(&scratch, "r.toml", from, to);
        check(&scratch, "").says(&[words, "changes no puzzle"]);
        assert_eq!(check(&scratch, "-q").says(&[]).stderr, "");
        scratch.ok("build r.toml --append-only");
        let after = scratch.text("output/r/a.jsonl");
        assert_eq!(after.lines().count(), count);
        assert!(after.starts_with(&before), "{after}");
    }
}

#[test]
fn the_first_number_that_changes_is_named() {
    let recipe = |order: &str, [easy, medium]: [u8; 2], more: &str| {
        format!(
            "seed = 1\norder = '{order}'\n[[section]]\ndifficulty = 'easy'\ncount = {easy}\n\
             [[section]]\ncount = {medium}\n{more}[[output]]\npath = 'a.jsonl'"
        )
    };
    let third = "[[section]]\nname = 'third'\ncount = 4\n";
    let ids = |scratch: &Scratch| {
        Vec::from_iter(records(&scratch.text("output/r/a.jsonl")).iter().map(|it| it["id"].clone()))
    };
    for order in ["position", "mixed", "effort"] {
        for (counts, more) in [([8, 8], ""), ([5, 4], ""), ([4, 4], third)] {
            let scratch = with_recipe(&recipe(order, [4, 4], ""));
            scratch.ok("build r.toml");
            let before = ids(&scratch);
            scratch.write("r.toml", recipe(order, counts, more));
            let said = scratch.run("build r.toml -q --append-only").says(&[]).stderr;
            match before.iter().zip(ids(&scratch)).position(|(old, new)| *old != new) {
                None => assert_eq!(said, "", "{order} {counts:?}"),
                // Where a new puzzle falls by its effort is not known ahead.
                Some(_) if order == "effort" => assert!(said.contains("from 1 on"), "{said}"),
                Some(at) => assert!(said.contains(&format!("from {} on", at + 1)), "{said}"),
            }
        }
    }
}

#[test]
fn the_library_gives_the_additions_or_an_error_of_data() {
    let scratch = built();
    let check = |from, to| {
        let recipe = Recipe::from_toml(&scratch.text("r.toml").replace(from, to)).unwrap();
        recipe.check_append_only(scratch.path("output/r"), &Default::default())
    };
    assert_eq!(check("count = 4", "count = 5").unwrap(), ["section `hard`: 1 puzzle added"]);
    assert_eq!(check("seed = 1", "seed = 2").unwrap_err().kind(), ErrorKind::Data);
}

#[test]
fn the_same_puzzles_may_be_rendered_differently() {
    let scratch = built();
    edit(&scratch, "r.toml", "'One'", "'Two'");
    edit(&scratch, "r.toml", "'a.pdf'", "'b.pdf'");
    edit(&scratch, "r.toml", "'a.jsonl'", "'a.csv'\n[[output]]\npath = 'a.parquet'");
    check(&scratch, "").says(&["changes no puzzle"]);
}

#[test]
fn a_new_section_may_not_take_the_puzzles_of_a_later_one() {
    let section = |name| format!("[[section]]\nname = '{name}'\nsize = 4\ncount = 16\n");
    let recipe = |sections| format!("seed = 1\n{sections}[[output]]\npath = 'a.txt'");
    let scratch = with_recipe(&recipe(section("old")));
    scratch.ok("build r.toml");
    scratch.write("r.toml", recipe(section("old") + &section("new")));
    check(&scratch, "").success();
    scratch.write("r.toml", recipe(section("new") + &section("old")));
    check(&scratch, "").fails(1, &["`old`: puzzles changed; undo"]);
}

#[test]
fn the_recipes_of_version_1_keep_their_packs() {
    let scratch = Scratch::new();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");
    for (recipe, folder) in [("recipe", "pack"), ("copies", "copies"), ("unrated", "unrated")] {
        let mut command = scratch.command("build --check --append-only --out");
        command.args([format!("{fixtures}/{folder}"), format!("{fixtures}/{recipe}.toml")]);
        let run = Run::of(&mut command).says(&["changes no puzzle"]);
        assert!(!run.stderr.contains("no pack yet") && !run.stderr.contains("added"), "{run:?}");
    }
}

#[test]
fn no_folder_passes_with_a_warning() {
    let scratch = built();
    check(&scratch, "-q --out new").says(&["warning: new holds no pack yet"]);
    check(&scratch, "--out r.toml").fails(2, &["r.toml is a file"]);
}

#[test]
fn the_manifest_alone_decides() {
    let scratch = built();
    fs::remove_file(scratch.path("output/r/a.pdf")).unwrap();
    scratch.write("output/r/a.jsonl", "");
    check(&scratch, "-q").says(&["a.jsonl: its SHA-256 checksum is not"]);
    edit(&scratch, "r.toml", "seed = 1", "seed = 2");
    check(&scratch, "").fails(1, &["puzzles changed"]);
}

#[test]
fn a_damaged_or_lost_manifest_is_an_error() {
    let (scratch, manifest) = (built(), "output/r/manifest.json");
    scratch.write(manifest, &scratch.bytes(manifest)[..100]);
    check(&scratch, "").fails(2, &["manifest.json is damaged"]);
    fs::remove_file(scratch.path(manifest)).unwrap();
    check(&scratch, "").fails(2, &["has a.jsonl but no manifest.json"]);
}
