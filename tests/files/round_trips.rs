//! What we write reads back, in every format and shape.

use crate::support::{Scratch, records};

const WITH_SHAPE: &[&str] = &["json", "jsonl", "csv", "parquet", "txt", "csv.gz", "txt.gz"];

fn flags(extensions: &[&str]) -> String {
    extensions.iter().map(|extension| format!(" -o a.{extension}")).collect()
}

/// Writes a few puzzles to each of `extensions`, and holds what is read back to the jsonl.
fn assert_round_trip(request: &str, extensions: &[&str], hint: &str) {
    let scratch = Scratch::new();
    scratch.ok(&format!("generate -n 3 --seed 5 {request} -o first.jsonl {}", flags(extensions)));
    let blank =
        if request.contains("--blank") { &request[request.find("--blank").unwrap()..] } else { "" };
    for extension in extensions {
        let again = scratch.ok(&format!("export a.{extension} --format jsonl {hint} {blank}"));
        assert_eq!(again, scratch.text("first.jsonl"), "{request}: {extension}");
        scratch.ok(&format!("verify a.{extension} {hint}"));
    }
}

#[test]
fn classic_puzzles_read_back_from_every_format() {
    assert_round_trip("-d hard", &["line", "sdm", "opensudoku", "sdm.gz"], "");
    for size in [4, 6, 8, 9, 12, 16] {
        let request = format!("--size {size} -d easy");
        assert_round_trip(&request, &[WITH_SHAPE, &["line", "sdm"]].concat(), "");
    }
}

#[test]
fn variants_read_back_with_their_shape() {
    for shape in [
        "diagonal",
        "diagonal --size 6",
        "windoku",
        "jigsaw",
        "jigsaw --size 4",
        "jigsaw --size 6",
        "jigsaw --size 8",
    ] {
        assert_round_trip(&format!("-d easy --variant {shape}"), WITH_SHAPE, "");
    }
    assert_round_trip("--variant diagonal", &["line"], "--variant diagonal");
}

#[test]
fn markings_and_overlapping_grids_read_back() {
    for shape in [
        "killer --box 3x2",
        "jigsaw+killer --size 4",
        "diagonal+windoku",
        "anti-knight+thermo --size 6",
        "anti-king+arrow --size 6",
        "odd-even+greater-than --size 4",
        "kropki+xv --size 4",
        "consecutive --size 4",
        "consecutive-pairs+xv-pairs --size 4",
        "kropki-pairs --size 6",
        "non-consecutive",
    ] {
        let formats = ["json", "csv", "parquet", "txt", "fpuzzles"];
        assert_round_trip(&format!("-d any --variant {shape}"), &formats, "");
    }
    for layout in ["samurai", "butterfly", "twin+odd-even"] {
        assert_round_trip(&format!("-d easy --variant {layout}"), &["csv", "parquet", "txt"], "");
    }
    assert_round_trip("-d easy --variant windmill", &["line"], "");
}

#[test]
fn a_link_holds_the_whole_puzzle() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 3 --seed 1 -d any --size 6 --variant killer -o first.jsonl");
    for fields in ["link", "puzzle,link", "index,puzzle,variant,constraints,link"] {
        scratch.ok(&format!("export first.jsonl --fields {fields} -o a.csv -o a.jsonl"));
        assert!(scratch.text("a.csv").contains("https://sudokupad.app/fpuzzlesN4Ig"));
        for file in ["a.csv", "a.jsonl"] {
            let again = scratch.run(&format!("export -q {file} --format jsonl")).says(&[]);
            assert_eq!(
                (again.stdout, &*again.stderr),
                (scratch.text("first.jsonl"), ""),
                "{fields}"
            );
        }
    }
}

#[test]
fn every_blank_reads_back() {
    for shape in [
        "-d any --symmetry none",
        "-d any --size 4",
        "--size 6 --variant jigsaw",
        "-d easy --size 16",
        "-d any --size 4 --variant jigsaw+killer",
        "-d easy --variant twin",
    ] {
        let scratch = Scratch::new();
        scratch.ok(&format!("generate -n 4 --seed 2 {shape} -o first.jsonl"));
        let mut extensions = vec!["txt", "csv", "json", "parquet"];
        extensions.extend((!shape.contains("jigsaw")).then_some("line"));
        let puzzles = |file: &str| {
            scratch.ok(&format!(
                "export {file} --no-rating --fields puzzle,variant,regions,constraints"
            ))
        };
        for blank in ["0", "_", "*", "x", "-", "?", " "] {
            let mut export =
                scratch.command(&format!("export first.jsonl --no-rating {}", flags(&extensions)));
            crate::support::Run::of(export.args(["--blank", blank])).success();
            for extension in &extensions {
                assert_eq!(
                    puzzles(&format!("a.{extension}")),
                    puzzles("first.jsonl"),
                    "{shape}: `{blank}` in {extension}"
                );
            }
        }
    }
}

#[test]
fn numbers_sections_and_dates_survive_every_format() {
    let scratch = Scratch::new();
    let mut lines = scratch.ok("generate -n 2 --seed 1 --format jsonl");
    lines += &scratch.ok("generate --seed 1 --size 6 --variant jigsaw");
    let names = ["=HYPERLINK(\"x\"), <b>", "'+1", "#2 né"];
    let mut pack = records(&lines);
    for ((record, name), index) in pack.iter_mut().zip(names).zip([7, 3, 40]) {
        let more = serde_json::json!({
            "index": index, "section": name, "split": "train", "copy": 0, "date": "2027-02-28",
        });
        record.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    }
    scratch.write("first.json", serde_json::to_string_pretty(&pack).unwrap());
    scratch.ok(&format!("export first.json {}", flags(WITH_SHAPE)));
    for extension in WITH_SHAPE {
        assert_eq!(
            records(&scratch.ok(&format!("export a.{extension} --format jsonl"))),
            pack,
            "{extension}"
        );
    }
    let csv = scratch.text("a.csv");
    assert!(csv.contains(",\"'=HYPERLINK(") && csv.contains(",''+1,"), "{csv}");
}

#[test]
fn bytes_do_not_depend_on_threads_or_on_where_pieces_are_cut() {
    let scratch = Scratch::new();
    // Enough for two row groups, several gzip blocks and solutions that wait on disk.
    let list = scratch.ok("generate -n 500 --seed 3 --no-rating").repeat(34);
    let (first, second) = list.split_at(82 * 777);
    scratch.write("all.txt", &list);
    scratch.write("first.txt", first);
    scratch.write("second.txt", second);
    let extensions = ["parquet", "sdm.gz", "json", "txt", "sdm"];
    let write = |inputs: &str| {
        scratch.ok(&format!("solve {inputs} --solutions end {}", flags(&extensions)));
        extensions.map(|extension| scratch.bytes(&format!("a.{extension}")))
    };
    let [_, packed, _, text, plain] = &write("all.txt --threads 1");
    assert!(write("all.txt --threads 1") == write("first.txt second.txt --threads 3"));

    let mut unpacked = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut unpacked).unwrap();
    assert!(unpacked == *plain && plain.len() == list.len());
    let text = str::from_utf8(text).unwrap();
    assert!(text.find("Puzzle 17000").unwrap() < text.find("Solution 1\n").unwrap());
    assert_eq!(text.matches("Solution").count(), 17_000);
    assert!(scratch.ok("export a.parquet --no-rating") == list);
}
