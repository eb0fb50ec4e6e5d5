use super::{AMBIGUOUS, PUZZLE, disguise};
use crate::support::{Scratch, records};

fn numbers(scratch: &Scratch, args: &str) -> Vec<u64> {
    let exported = records(&scratch.ok(&format!("export {args} --fields index")));
    exported.iter().map(|record| record["index"].as_u64().unwrap()).collect()
}

#[test]
fn numbers_are_kept_unless_some_are_missing_or_shared() {
    let scratch = Scratch::new();
    let table = |numbers: [u8; 2]| {
        format!("index,puzzle\n{},{PUZZLE}\n{},{PUZZLE}\n", numbers[0], numbers[1])
    };
    scratch.write("a.csv", table([9, 4]));
    scratch.write("b.csv", table([5, 6]));
    scratch.write("zero.csv", table([0, 1]));
    assert_eq!(numbers(&scratch, "a.csv b.csv"), [9, 4, 5, 6]);
    assert_eq!(numbers(&scratch, "b.csv b.csv"), [1, 2, 3, 4]);
    assert_eq!(numbers(&scratch, &format!("a.csv {PUZZLE}")), [1, 2, 3]);
    assert_eq!(numbers(&scratch, "zero.csv"), [1, 2]);
}

#[test]
fn keys_and_columns_that_are_no_fields_are_named_once() {
    let scratch = Scratch::new();
    let other = disguise(PUZZLE, 1);
    scratch.write("a.csv", format!("puzzle,author,clues\n{PUZZLE},,30\n{other},Me,30\n"));
    let record = |puzzle: &str| format!("{{\"puzzle\":\"{puzzle}\",\"author\":\"Me\"}}\n");
    scratch.write("a.jsonl", record(PUZZLE) + &record(&other));
    // Half an emoji is JSON that can be passed over, but not parsed.
    scratch.write("cut.jsonl", record(PUZZLE).replace("Me", "\\ud83d"));
    for (input, line) in
        [("a.csv", 3), ("a.csv --column puzzle", 3), ("a.jsonl", 1), ("cut.jsonl", 1)]
    {
        let said = scratch.run(&format!("export {input} -o b.jsonl")).stderr;
        let notes = Vec::from_iter(said.lines().filter(|it| it.contains("left out")));
        let note = format!("line {line}: left out what is no field of a puzzle: `author`");
        assert!(notes.len() == 1 && notes[0].ends_with(&note), "{said}");
    }
    scratch.ok("generate --seed 1 --fields puzzle,steps,rules,depth -o own.csv -o own.jsonl");
    for command in ["solve a.csv", "export own.csv", "export own.jsonl"] {
        assert!(!scratch.run(command).stderr.contains("left out"), "{command}");
    }
}

#[test]
fn keys_that_only_later_records_have_are_named_too_up_to_a_limit() {
    let scratch = Scratch::new();
    // Enough lines that other threads read the later ones.
    let record = |key: String| format!("{{\"puzzle\":\"{PUZZLE}\",\"{key}\":1}}\n");
    let late = |line| if line == 19_000 { "late" } else { "early" }.to_owned();
    scratch.write("late", String::from_iter((0..20_000).map(late).map(record)));
    scratch.write("many", String::from_iter((1..=30).map(|it| format!("own{it}")).map(record)));
    for (input, end) in [("late", ": `early`, `late`\n"), ("many", "`own20` and others\n")] {
        scratch.run(&format!("export {input} --no-rating --threads 2 -o a.line")).says(&[end]);
    }
}

#[test]
fn an_improper_puzzle_stops_the_export_unless_it_is_skipped() {
    let scratch = Scratch::new();
    scratch.write("list", format!("{PUZZLE}\n{AMBIGUOUS}\n{}\n", disguise(PUZZLE, 1)));
    scratch.run("export list -o a.pdf").fails(1, &["list, line 2", "multiple", "--skip-invalid"]);
    assert!(!scratch.path("a.pdf").exists());
    scratch.run("export list -o a.pdf --skip-invalid").says(&["exported 2 puzzles", "skipped 1"]);
    assert!(scratch.bytes("a.pdf").starts_with(b"%PDF"));
    scratch
        .run(&format!("export {AMBIGUOUS} -o b.csv --skip-invalid"))
        .fails(1, &["no puzzle is proper"]);
}

#[test]
fn a_late_jigsaw_gets_its_columns_or_is_refused_before_any_output() {
    let scratch = Scratch::new();
    let classics = format!("{{\"puzzle\":\"{PUZZLE}\"}}\n").repeat(1500);
    scratch.write(
        "mixed.jsonl",
        classics + &scratch.ok("generate --size 6 --variant jigsaw --seed 1"),
    );
    let table = scratch.ok("solve mixed.jsonl --format csv");
    assert!(table.starts_with("index,puzzle,status,solution,size,variant,regions\n"));
    assert_eq!(scratch.run("export mixed.jsonl --format line").fails(2, &["regions"]).stdout, "");
}

#[test]
fn an_exported_list_makes_the_same_book() {
    let scratch = Scratch::new();
    // The second is long enough for its printer only with a section for each level.
    for (mix, template) in [("easy:8,hard:8", "a4"), ("easy:4,medium:4,hard:4", "kdp-6x9")] {
        scratch
            .ok(&format!("generate -d {mix} --seed 1 -o a.sdm -o made.pdf --template {template}"));
        scratch.ok(&format!("export a.sdm -o exported.pdf --template {template}"));
        assert!(scratch.bytes("made.pdf") == scratch.bytes("exported.pdf"), "{template}");
    }
}
