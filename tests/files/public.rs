//! Real files from other people's repositories, held to what their list of origins says of them.

use std::fs;

use crate::support::{Run, Scratch, records, shared};

#[test]
fn every_public_file_reads_with_its_count_and_first_puzzle() {
    let Some(folder) = shared("public/files") else { return };
    let (scratch, origins) =
        (Scratch::new(), fs::read_to_string(folder.join("ORIGIN.md")).unwrap());
    let rows: Vec<Vec<&str>> = origins
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
        .collect();
    assert_eq!(rows.len(), fs::read_dir(&folder).unwrap().count() - 1);
    for row in rows {
        let (name, mut first) = (row[1], row[7].to_owned());
        let count: usize = row[6].split(' ').next().unwrap().parse().unwrap();
        let run = |args| Run::of(scratch.command(args).arg(folder.join(name)));
        if count == 0 {
            run("solve").fails(2, &["line 2", "E+78", "spreadsheet"]);
            continue;
        }
        if first.contains('0') {
            let ours = |value| char::from_digit(value + 1, 17).unwrap().to_ascii_uppercase();
            first = first.chars().map(|symbol| symbol.to_digit(16).map_or(symbol, ours)).collect();
        }
        let puzzles = run("export --no-rating --format line").success();
        assert_eq!(
            (puzzles.lines().count(), puzzles.lines().next()),
            (count, Some(&*first)),
            "{name}"
        );

        // Their solutions are right, their ratings are their own, and only one list repeats itself.
        let verified = run(if name.ends_with(".csv") { "verify" } else { "verify --no-rating" });
        let repeats = usize::from(name.contains("euler") || name.contains("easy50"));
        let exact = verified.stdout.matches("the same puzzle as").count();
        let disguised = verified.stdout.matches("equivalent to").count();
        assert_eq!(
            (exact, verified.stdout.lines().count() - disguised),
            (repeats, repeats),
            "{name}"
        );
    }
}

#[test]
fn published_variants_have_the_solutions_that_they_state() {
    let Some(folder) = shared("public/variants") else { return };
    let scratch = Scratch::new();
    for name in ["killer-others", "killer-solo", "odd-even", "overlapping"] {
        let path = folder.join(name).with_extension("jsonl");
        let solved = Run::of(scratch.command("solve -q --format line").arg(&path)).says(&[]);
        let stated = records(&fs::read_to_string(path).unwrap());
        assert!(stated.iter().map(|it| &it["solution"]).eq(solved.stdout.lines()), "{name}");
        assert_eq!(solved.stderr, "", "{name}");
    }
    let constraints = |column: &str| {
        let mut command = scratch.command(&format!("solve --fields constraints --column {column}"));
        Run::of(command.arg(folder.join("killer-solo.jsonl"))).success()
    };
    assert_eq!(constraints("game_id"), constraints("puzzle"));
}

#[test]
fn a_published_link_is_solved_or_refused_by_the_name_of_a_rule() {
    let Some(path) = shared("public/variants/fpuzzles-links.jsonl") else { return };
    let (scratch, mut solved) = (Scratch::new(), 0);
    for record in records(&fs::read_to_string(path).unwrap()) {
        let link = format!("https://www.f-puzzles.com/?load={}", record["load"].as_str().unwrap());
        let run = Run::of(scratch.command("solve --format line").arg(link));
        if run.code == Some(0) {
            assert_eq!(record["solution"], run.stdout.trim(), "{}", record["title"]);
            solved += 1;
            continue;
        }
        let keys = record["keys"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| format!("`{}`", it.as_str().unwrap()));
        let mut names = keys.chain(["16×16 killer".into(), "`size` is 7".into()]);
        assert!(run.code == Some(2) && names.any(|it| run.stderr.contains(&it)), "{}", run.stderr);
    }
    assert_eq!(solved, 6);
}
