//! NumPy's files, both ways.

use super::python;
use crate::support::{Scratch, has_python};

const READ_OURS: &str = r#"
import json, numpy
rows: list[dict] = [json.loads(line) for line in open("a.jsonl")]
arrays = numpy.load("a.npz")
assert list(arrays) == list(rows[0])
for name in ("board", "solution", "regions"):
    assert arrays[name].dtype == "uint8"
    assert arrays[name].tolist() == [[int(it, 17) for it in row[name] or "0" * 81] for row in rows]
for name in ("index", "depth"):
    assert arrays[name].tolist() == [-1 if row[name] is None else row[name] for row in rows]
assert [f"{id:016x}" for id in arrays["id"][:-1]] == [row["id"] for row in rows[:-1]]
assert arrays["rating"][:-1].tolist() == [row["rating"] for row in rows[:-1]]
assert numpy.isnan(arrays["rating"][-1])
"#;

#[test]
fn numpy_finds_in_an_archive_what_jsonl_holds() {
    if !has_python(&["numpy"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("generate -n 3 --seed 1 -o classic.sdm");
    scratch.ok("generate -n 2 --seed 1 --variant jigsaw -o jigsaw.csv");
    let inputs = format!("classic.sdm jigsaw.csv 12{}", ".".repeat(79));
    let fields = "index,id,board=puzzle,solution,regions,rating,depth";
    scratch
        .run(&format!("rate {inputs} --blank 0 --fields {fields} -o a.npz -o a.jsonl"))
        .fails(1, &[]);
    python(&scratch, READ_OURS);
}

#[test]
fn an_archive_reads_back_and_has_the_same_bytes_every_time() {
    let scratch = Scratch::new();
    for kind in ["--size 4 -n 5", "--size 16 -n 2", "--variant jigsaw -n 9", "-n 700"] {
        scratch.ok(&format!("generate {kind} --seed 1 --threads 1 -o a.npz -o a.jsonl"));
        scratch.ok(&format!("generate {kind} --seed 1 --threads 3 -o b.npz"));
        assert!(scratch.bytes("a.npz") == scratch.bytes("b.npz"), "{kind}");
        assert_eq!(scratch.ok("export a.npz --format jsonl"), scratch.text("a.jsonl"), "{kind}");
        assert_eq!(scratch.run("verify -q a.npz").says(&[]).stderr, "", "{kind}");
    }
}

#[test]
fn sections_that_lack_each_others_fields_verify_in_every_table() {
    let scratch = Scratch::new();
    let sections = ["variant = 'jigsaw'", "no-rating = true", "difficulty = 'easy'\naugment = 1"];
    let sections = sections.map(|keys| format!("[[section]]\n{keys}\n")).concat();
    let outputs = ["npz", "csv", "parquet"].map(|it| format!("[[output]]\npath = 'a.{it}'\n"));
    scratch.write("r.toml", format!("seed = 1\n{sections}{}", outputs.concat()));
    scratch.ok("build r.toml");
    scratch.ok("verify output/r");
    let [arrays, table] = ["npz", "csv"].map(|it| scratch.ok(&format!("rate output/r/a.{it}")));
    assert_eq!(arrays, table);
}

#[test]
fn every_layout_reads_back() {
    let scratch = Scratch::new();
    for layout in ["samurai", "twin", "butterfly", "sohei", "windmill"] {
        scratch.ok(&format!("generate --variant {layout} -d easy --seed 1 -o a.npz"));
        assert_eq!(
            scratch.run(&format!("verify -q a.npz --variant {layout}")).says(&[]).stderr,
            ""
        );
    }
}

#[test]
fn what_an_archive_cannot_hold_is_refused_or_named() {
    let scratch = Scratch::new();
    let run = |args: &str| scratch.run(&format!("{args} -o a.npz"));
    run("generate --variant killer").fails(2, &["no place for the markings"]);
    run("generate --fields puzzle,difficulty").fails(2, &["only numbers", "`difficulty`"]);
    scratch.ok("generate --seed 1 -o nine.sdm");
    run("export nine.sdm 1.....2..3.....4").fails(2, &["each size a file of its own"]);
    run("explain nine.sdm").fails(2, &["no place for steps"]);
    assert!(!scratch.path("a.npz").exists());
    run("generate --seed 1 --variant diagonal").says(&["--variant diagonal"]);
}

const SAVE_THEIRS: &str = r#"
import numpy
ours = numpy.load("a.npz")
puzzles, solutions = ours["puzzle"], ours["solution"]
texts: list[str] = open("a.sdm").read().split()
for name, array in {
    "wide": puzzles.astype("int64"),
    "big-endian": puzzles.astype(">i2"),
    "real": puzzles.astype("float32"),
    "square": puzzles.reshape(-1, 9, 9),
    "channel": puzzles.reshape(-1, 1, 9, 9),
    "fortran": numpy.asfortranarray(puzzles.reshape(-1, 9, 9)),
    "minus": numpy.where(puzzles == 0, -1, puzzles.astype("int8")),
    "texts": numpy.array(texts),
    "bytes": numpy.array(texts, dtype="S"),
    "shifted": puzzles + 1,
    "tens": numpy.where(puzzles == 0, 10, puzzles),
    "one": puzzles[0].reshape(9, 9),
    "flat": puzzles[0],
    "one-hot": numpy.eye(10, dtype="uint8")[puzzles],
    "pickled": numpy.array(texts, dtype=object),
    "scaled": puzzles / 9,
    "empty": puzzles[:0],
}.items():
    numpy.save(name, array)
with open("twice.npy", "wb") as file:
    numpy.save(file, puzzles[:25])
    numpy.save(file, puzzles[25:])
numpy.savez("hrm", inputs=puzzles + 1, labels=solutions + 1)
guesses = solutions.copy()
guesses[0, guesses[0].argmax()], guesses[1, 0] = 1, 10
numpy.savez("guesses", puzzle=puzzles, solution=guesses)
numpy.savez_compressed("pairs", y=solutions, x=puzzles)
numpy.savez("splits", train=puzzles[:20], test=puzzles[20:], weights=numpy.zeros((3, 5)))
"#;

#[test]
fn arrays_read_however_numpy_saved_them() {
    if !has_python(&["numpy"]) {
        return;
    }
    let scratch = Scratch::new();
    let puzzles = scratch.ok("generate -n 30 --seed 1 -o a.npz -o a.sdm -o - --format line");
    python(&scratch, SAVE_THEIRS);
    let read = |file: &str| scratch.run(&format!("export -q --no-rating {file}"));
    let plain = "wide big-endian real square channel fortran minus texts bytes".split(' ');
    for file in plain.map(|it| format!("{it}.npy")).chain(["pairs.npz".into()]) {
        let run = read(&file).says(&[]);
        assert_eq!((&*run.stdout, &*run.stderr), (&*puzzles, ""), "{file}");
    }
    assert_eq!(read("shifted.npy").says(&["1 is read as a blank"]).stdout, puzzles);
    assert_eq!(read("one.npy").success() + &read("flat.npy").success(), puzzles[..82].repeat(2));
    assert_eq!(read("splits.npz").says(&["`weights`", "(3, 5)"]).stdout, puzzles);
    assert_eq!(read("splits.npz --column test").success(), puzzles[20 * 82..]);
    assert_eq!(read("hrm.npz").says(&["`inputs`", "`labels`"]).stdout, puzzles);
    assert_eq!(scratch.run("verify guesses.npz").fails(1, &[]).stdout.lines().count(), 2);
    read("tens.npy").fails(2, &["tens.npy"]);
    read("twice.npy").fails(2, &["twice.npy", "more follows the array"]);
    read("one-hot.npy").fails(2, &["one-hot.npy", "(30, 81, 10)"]);
    read("pickled.npy").fails(2, &["pickled.npy", "pickled objects"]);
    read("scaled.npy").fails(2, &["scaled.npy"]);
    read("empty.npy").fails(2, &["empty.npy"]);
}

#[test]
fn a_damaged_array_is_an_error() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 30 --seed 1 --fields puzzle -o a.npz");
    let mut archive = scratch.bytes("a.npz");
    let start = memchr::memmem::find(&archive, b"\x93NUMPY").unwrap();
    for length in [7, 40, 128, 128 + 81 * 25 + 3] {
        scratch.write("cut.npy", &archive[start..start + length]);
        scratch.run("export cut.npy -o out.csv").fails(2, &["cut.npy"]);
    }
    archive[start + 200] ^= 1;
    scratch.write("a.npz", archive);
    scratch.run("export a.npz -o out.csv").fails(2, &["a.npz", "hecksum"]);
}
