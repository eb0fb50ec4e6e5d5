use std::fs::File;

use serde_json::json;

use super::{AMBIGUOUS, PUZZLE, SOLUTION, disguise};
use crate::support::{Run, Scratch, records};

const CLASHING: &str =
    ".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...";

#[test]
fn inputs_that_broke_other_solvers_get_their_answer_on_every_path() {
    let cases = [
        (CLASHING, "none"),
        (
            "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
            "multiple",
        ),
        // Peter Norvig's example.
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
            "none",
        ),
        (AMBIGUOUS, "multiple"),
        (&".".repeat(81), "multiple"),
    ];
    let (mut list, mut answers) = (String::new(), String::new());
    for (puzzle, answer) in cases {
        list += &format!("{puzzle}\n{}\n", disguise(puzzle, 4));
        answers += &format!("{answer}\n{answer}\n");
    }
    let scratch = Scratch::new();
    scratch.write("hard.txt", list);
    for path in ["none", "baseline", "avx2", "avx512"] {
        let mut command = scratch.command("solve hard.txt .....1..1.43.31.");
        let run = Run::of(command.env("SUDOKU_PRESS_SIMD", path));
        let run = run.fails(
            1,
            &["hard.txt, line 1: the puzzle has no solution: r", "both hold", "11 of 11"],
        );
        assert_eq!(run.stdout, format!("{answers}multiple\n"));
    }
}

#[test]
fn an_input_is_a_file_standard_input_or_a_puzzle() {
    let scratch = Scratch::new();
    scratch.write("one", PUZZLE);
    let answer = format!("{SOLUTION}\n");
    for (args, count) in [("solve".into(), 1), (format!("solve one - {PUZZLE}"), 3)] {
        let stdin = File::open(scratch.path("one")).unwrap();
        assert_eq!(Run::of(scratch.command(&args).stdin(stdin)).success(), answer.repeat(count));
    }
    assert_eq!(
        scratch
            .run("solve one gone.txt")
            .fails(2, &["gone.txt is not a puzzle, nor a file"])
            .stdout,
        ""
    );
    scratch.run(&format!("solve {}", &PUZZLE[1..])).fails(2, &["argument 1", "80 cells"]);
    scratch.run("solve").fails(2, &["no puzzle in standard input"]);
    scratch.run("solve - -").fails(2, &["only once"]);
    scratch.run("solve .").fails(2, &["it is a folder"]);
}

#[test]
fn a_record_has_the_status_and_only_a_unique_solution() {
    let scratch = Scratch::new();
    scratch.run(&format!("solve {PUZZLE} {AMBIGUOUS} -o a.jsonl -o a.csv")).fails(1, &["1 of 2"]);
    let expected = [
        json!({"index": 1, "puzzle": PUZZLE, "status": "unique", "solution": SOLUTION}),
        json!({"index": 2, "puzzle": AMBIGUOUS, "status": "multiple"}),
    ];
    assert_eq!(records(&scratch.text("a.jsonl")), expected);
    assert!(scratch.text("a.csv").ends_with(&format!("\n2,{AMBIGUOUS},multiple,\n")));
}

#[test]
fn skipping_is_counted_even_when_quiet() {
    let scratch = Scratch::new();
    scratch
        .write("list", format!("{PUZZLE}\n{}", format!("{}\n{PUZZLE}\n", &PUZZLE[2..]).repeat(30)));
    let stopped = scratch.run("solve list").fails(2, &["list, line 2", "--skip-invalid"]);
    assert_eq!(stopped.stdout, format!("{SOLUTION}\n"));
    let run = scratch
        .run("solve list --skip-invalid -q")
        .says(&["skipped list, line 4", "skipped 30 invalid"]);
    assert_eq!((run.stdout.lines().count(), run.stderr.lines().count()), (31, 21));
    assert_eq!(scratch.run(&format!("solve -q {PUZZLE}")).stderr, "");
}
