//! Pencil marks as input, and the solutions of a puzzle that has several.

use std::collections::BTreeSet;

use serde_json::json;

use super::{AMBIGUOUS, PUZZLE, SOLUTION};
use crate::generate::checker::assert_proper;
use crate::support::{Scratch, records};

/// Marks in which each cell has its digit of the solution and, unless `is_filled`, the next one too.
fn marks(is_filled: impl Fn(usize) -> bool) -> Vec<String> {
    let cell = |(at, digit): (usize, u8)| {
        let next = if is_filled(at) { digit } else { b'1' + (digit - b'0') % 9 };
        (b'1'..=b'9').map(|it| if it == digit || it == next { it.into() } else { '.' }).collect()
    };
    SOLUTION.bytes().enumerate().map(cell).collect()
}

#[test]
fn marks_are_read_in_every_form_and_decide_the_solution() {
    // One filled cell is far from proper, but with the marks it leaves one solution.
    let (scratch, cells) = (Scratch::new(), marks(|at| at == 0));
    let rows = |between: &str, spell: &dyn Fn(&String) -> String| {
        String::from_iter(
            cells.chunks(9).map(|row| Vec::from_iter(row.iter().map(spell)).join(between) + "\n"),
        )
    };
    scratch.write("line", cells.concat());
    scratch.write("zeros", cells.concat().replace('.', "0"));
    scratch.write("rows", rows("", &String::clone));
    scratch.write("spaced", rows(" ", &String::clone));
    scratch.write("lists", rows("  ", &|it| it.replace('.', "")));
    scratch.write("flagged", rows(" | ", &|it| it.replace('.', "") + "*"));
    scratch.ok("rate line -o a.jsonl -o a.csv -o a.parquet -o a.txt");
    let expected = scratch.text("a.jsonl");
    assert_eq!(
        (&records(&expected)[0]["solution"], &records(&expected)[0]["clues"]),
        (&json!(SOLUTION), &json!(1))
    );
    for file in
        ["zeros", "rows", "spaced", "lists", "flagged", "a.jsonl", "a.csv", "a.parquet", "a.txt"]
    {
        assert_eq!(scratch.ok(&format!("rate {file}")), expected, "{file}");
        assert_eq!(scratch.ok(&format!("verify {file}")), "");
    }
    assert_eq!(scratch.ok(&format!("solve {}", cells.concat())).trim(), SOLUTION);
    scratch.run("export -q line").fails(1, &["only the filled cells", "multiple solutions"]);
    scratch.write("open", marks(|_| false).concat());
    assert_eq!(records(&scratch.run("solve open --count 9").stdout)[0]["solutions"], 2);
}

#[test]
fn explaining_starts_from_the_marks() {
    let scratch = Scratch::new();
    let puzzle = scratch.ok("generate --technique x-wing --seed 1");
    let steps = |input: &str| {
        let record = records(&scratch.ok(&format!("explain {input} --format jsonl"))).remove(0);
        record["steps"].as_array().unwrap().clone()
    };
    let (all, mut cells) = (steps(&puzzle), vec![*b"123456789"; 81]);
    let done = 1 + all.iter().rposition(|step| step["technique"] == "x-wing").unwrap();
    let place = |it: &serde_json::Value| {
        ["row", "column", "digit"].map(|key| it[key].as_u64().unwrap() as usize - 1)
    };
    let givens = puzzle.trim().bytes().enumerate().filter(|it| it.1 != b'.');
    let placed =
        all[..done].iter().flat_map(|step| step["placements"].as_array().unwrap()).map(place);
    for [row, column, digit] in
        givens.map(|(at, it)| [at / 9, at % 9, usize::from(it - b'1')]).chain(placed)
    {
        (0..9)
            .filter(|&other| other != digit)
            .for_each(|other| cells[9 * row + column][other] = b'.');
    }
    for [row, column, digit] in
        all[..done].iter().flat_map(|step| step["eliminations"].as_array().unwrap()).map(place)
    {
        cells[9 * row + column][digit] = b'.';
    }
    assert_eq!(steps(std::str::from_utf8(cells.as_flattened()).unwrap()), all[done..]);
}

#[test]
fn a_lost_given_leaves_26_solutions() {
    let scratch = Scratch::new();
    let solve =
        |args: &str| scratch.run(&format!("solve {AMBIGUOUS} {args}")).fails(1, &["multiple"]);
    assert_eq!(records(&solve("--count 1000").stdout)[0]["solutions"], 26);
    assert!(solve("--count 5").stderr.contains("more than 5"));
    assert_eq!(solve("--count 5 --format line").stdout, "5\n");
    assert_eq!(records(&solve("--count 1").stdout)[0]["status"], "multiple");

    let lines = solve("--list --format line").stdout;
    let listed = BTreeSet::from_iter(lines.lines());
    assert_eq!(
        (listed.len(), json!(listed)),
        (26, records(&solve("--count 99 --list").stdout)[0]["solution_list"].clone())
    );
    for solution in listed {
        assert!(
            AMBIGUOUS.chars().zip(solution.chars()).all(|(clue, it)| clue == '.' || clue == it)
        );
        assert_proper(&json!({"puzzle": solution, "solution": solution, "clues": 81}));
    }
    assert_eq!(solve("--list --format txt").stdout.matches("Solution 1").count(), 26);
}

#[test]
fn counts_are_written_in_every_data_format_and_verify() {
    let scratch = Scratch::new();
    for file in ["a.json", "a.csv", "a.parquet"] {
        scratch.ok(&format!("solve {PUZZLE} --list -o {file}"));
        assert_eq!(scratch.run(&format!("verify -q {file}")).says(&[]).stderr, "");
    }
    assert!(scratch.text("a.csv").ends_with(&format!("{SOLUTION},1,{SOLUTION}\n")));
    // There are 288 full grids of 4×4.
    assert_eq!(scratch.run("solve ................ --count 999 --format line").stdout, "288\n");
    for args in ["--count 0", "--list --count 100001", "--fields solutions"] {
        scratch.run(&format!("solve {PUZZLE} {args}")).fails(2, &["--count"]);
    }
}
