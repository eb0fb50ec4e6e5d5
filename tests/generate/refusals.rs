//! Bad requests get one line, before any work.

use std::fs;

use crate::support::{Run, Scratch};

#[test]
fn a_bad_request_gets_one_line_and_leaves_nothing() {
    let scratch = Scratch::new();
    scratch.write("file", "");
    for (args, cause) in [
        ("-d brutal", "easy, medium, hard, expert, extreme, any"),
        ("--clues 5", "at least 17 clues"),
        ("--clues 81", "at most 80"),
        ("--clues 30-25", "backwards"),
        ("--clues 30 --symmetry rotate90", "try 29 or 32"),
        ("-n 0", "from 1"),
        ("-n -3", "from 1"),
        ("-n 999999999999", "at most"),
        ("-n 5 -d easy:2,hard:2", "adds up to 4"),
        ("-o a.docx", "unknown extension"),
        ("-o file/a.json", "cannot write"),
        ("--no-rating -d hard", "--no-rating"),
        ("--no-rating --order effort", "--no-rating"),
        ("-d easy --technique x-wing", "x-wing is rated 3.2"),
        ("--technique guessing", "swordfish"),
        ("--rating 6.3-6.4", "try 6.2 or 6.5"),
        ("--rating 7.25", "ratings like"),
        ("--size 7", "4, 6, 8, 9, 12, 16"),
        ("--size 12 --variant jigsaw", "up to 9×9"),
        ("--variant diagonal --method permutation", "backtracking"),
        ("--variant jigsaw --format line", "jigsaw"),
        ("--generator 2", "generator version 2"),
        ("--budget 0", "above 0"),
        ("--exclude missing.txt -o a.json", "missing.txt"),
        ("--exclude file -o file --format line", "exclusion"),
    ] {
        let run = scratch.run(&format!("generate {args}")).fails(2, &[cause]);
        assert_eq!((run.stderr.lines().count(), &*run.stdout), (1, ""), "{args}: {}", run.stderr);
        assert_eq!(fs::read_dir(scratch.path(".")).unwrap().count(), 1, "{args}");
    }
}

#[test]
fn an_unknown_vector_path_is_refused() {
    Run::of(Scratch::new().command("generate").env("SUDOKU_PRESS_SIMD", "avx3"))
        .fails(2, &["SUDOKU_PRESS_SIMD", "avx2"]);
}

#[test]
fn a_level_that_a_shape_lacks_is_refused_with_those_that_it_has() {
    let scratch = Scratch::new();
    scratch.run("generate --size 4 -d hard --budget 0.1").fails(1, &["4×4 classic reaches (easy)"]);
    assert_eq!(scratch.ok("generate --size 4").trim().len(), 16);
}

#[test]
fn what_a_user_could_miss_is_said() {
    let scratch = Scratch::new();
    for (args, code, phrase) in [
        ("generate -d easy,hard", 0, "leaves no puzzle for hard"),
        ("generate -n 60 --template kdp-6x9 -o a.pdf --cover c.pdf", 0, "wrote c.pdf"),
        ("generate --variant diagonal --fields puzzle -o a.csv", 0, "--variant diagonal"),
        ("generate --variant diagonal -d any --seed 1 -o a.line", 0, "--variant diagonal"),
        ("generate -d hard --seed 1 --budget 0.000001", 0, "made 1"),
        ("generate -n 30 -o b.pdf --cover -", 0, "spine: "),
        ("solve 1............... -o a.pdf", 1, "multiple solutions"),
        ("solve a.line", 1, "pass --variant"),
        ("generate -n 2 --solutions only -o answers.txt", 0, "wrote"),
        ("verify answers.txt", 2, "only solutions"),
    ] {
        let run = scratch.run(args);
        let run = if code == 0 { run.says(&[phrase]) } else { run.fails(code, &[phrase]) };
        assert!(!run.stdout.contains("wrong"), "{}", run.stdout);
    }
}
