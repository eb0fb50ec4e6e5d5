//! `--box`: made, written, read back and excluded.

use super::checker::assert_proper;
use super::{column, made};
use crate::support::{Run, Scratch, has_programs, records};

#[test]
fn every_box_gives_proper_puzzles_that_name_it() {
    for (boxes, size) in [("3x2", 6), ("4x2", 8), ("4x3", 12), ("2x6", 12), ("6x2", 12)] {
        for more in ["", "--variant diagonal", "--method permutation"] {
            for record in made(&format!("-n 2 -d easy --box {boxes} {more}")) {
                assert_eq!((&record["box"], &record["size"]), (&boxes.into(), &size.into()));
                assert_proper(&record);
            }
        }
    }
}

#[test]
fn the_usual_box_changes_nothing() {
    assert_eq!(made("-n 5 -d easy --box 2x3"), made("-n 5 -d easy --size 6"));
    assert_eq!(made("-n 5 --box 3x3"), made("-n 5"));
}

#[test]
fn a_box_that_does_not_fit_is_refused() {
    for (args, cause) in [
        ("--box 3x2 --size 9", "3x2"),
        ("--box 3x2 --variant jigsaw", "jigsaw"),
        ("--box 1x6", "--box: "),
        ("--box 5x5", "--box: "),
        ("-d easy --box 3x2 --format sdm", "`sdm` cannot hold"),
        ("-d easy --box 3x2 --fields puzzle,variant", "add `box` to --fields"),
    ] {
        Scratch::new().run(&format!("generate {args}")).fails(2, &[cause]);
    }
}

#[test]
fn tall_boxes_come_back_from_every_format() {
    let scratch = Scratch::new();
    let files = ["a.json", "a.txt", "a.csv", "a.parquet"];
    let make = "generate -n 9 -d easy --box 3x2 --seed 1 --blank _ -o a.line -o a.jsonl -o ";
    scratch.run(&(make.to_owned() + &files.join(" -o "))).says(&["read it with --box 3x2"]);
    for input in files.into_iter().chain(["a.line --box 3x2"]) {
        assert_eq!(scratch.ok(&format!("export {input} --blank _")), scratch.text("a.jsonl"));
        assert_eq!(scratch.ok(&format!("verify {input}")), "");
    }
    scratch.run("solve a.line").fails(1, &["not proper"]);
    scratch.run("solve a.line --box 4x2").fails(2, &["a.line, line 1", "4x2"]);
}

#[test]
fn a_box_holds_only_for_puzzles_that_it_can_be_meant_for() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 5 -d easy --size 6 --seed 1 -o a.jsonl -o a.txt -o a.line");
    for own in ["a.jsonl", "a.txt"] {
        assert_eq!(scratch.ok(&format!("solve {own} --box 3x2")), scratch.ok("solve a.line"));
    }
    let rows = scratch.text("a.line");
    let rows = rows.lines().zip(["6x6", "1xA", "3x3", "7", "top"]);
    let rows: String = rows.map(|(puzzle, label)| format!("{puzzle},{label}\n")).collect();
    scratch.write("theirs.csv", format!("puzzle,box\n{rows}"));
    assert_eq!(scratch.ok("solve theirs.csv"), scratch.ok("solve a.line"));
}

#[test]
fn an_exclusion_is_read_with_the_boxes_of_its_section() {
    let (scratch, make) = (Scratch::new(), "generate -n 9 -d easy --box 3x2 --seed 1");
    scratch.ok(&format!("{make} -o a.line -o a.jsonl"));
    let first = records(&scratch.text("a.jsonl"));
    for file in ["a.line", "a.jsonl"] {
        let second = records(&scratch.ok(&format!("{make} --exclude {file}")));
        assert!(column(&second, "id").iter().all(|id| !column(&first, "id").contains(id)));
    }
}

#[test]
fn a_pack_of_tall_and_wide_boxes_is_built_and_verified() {
    let scratch = Scratch::new();
    let sections = "[[section]]\nname = 'tall'\nbox = '3x2'\n[[section]]\nsize = 6\n";
    let outputs = ["a.csv", "a.line", "a.pdf"].map(|it| format!("[[output]]\npath = '{it}'\n"));
    let top = "seed = 1\ncount = 5\ndifficulty = 'easy'\n";
    scratch.write("r.toml", [top, sections, &outputs.concat()].concat());
    scratch.ok("build r.toml --out p");
    assert_eq!(scratch.text("p/manifest.json").matches(r#""box": "3x2""#).count(), 1);
    scratch.run("verify p").says(&["verified 10 puzzles with 0 findings"]);
}

#[test]
fn the_tall_games_of_solo_are_read() {
    // Debian keeps it outside the usual path.
    let solo = "/usr/games/sgt-solo";
    if !has_programs(&[solo]) {
        return;
    }
    let scratch = Scratch::new();
    scratch
        .write("ids", Run::of(scratch.program(solo).args(["--generate", "5", "3x2#1"])).success());
    let games = records(&scratch.ok("rate ids"));
    assert_eq!(column(&games, "box"), ["3x2"; 5]);
    games.iter().for_each(assert_proper);
}
