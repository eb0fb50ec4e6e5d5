//! Files as other programs and people leave them, one of each kind of fault.

use std::fs;

use crate::support::{Run, Scratch, records};

/// A scratch folder with the files of `tests/fixtures/inputs`.
fn inputs() -> Scratch {
    let scratch = Scratch::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs");
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        scratch.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    scratch
}

fn values(jsonl: &str, field: &str) -> Vec<String> {
    records(jsonl).iter().map(|record| record[field].as_str().unwrap().to_owned()).collect()
}

/// Each file, how many puzzles it has, and how the first begins.
const PUZZLES: [(&str, usize, &str); 15] = [
    (
        "answer-as-puzzle.jsonl",
        2,
        "...7...91.6....8....1.92....7.....54..2...7..51.....8....43.2..",
    ),
    ("zero-based.json", 1, "...79425........47..752..3.....42..9.236.518.8..93.....3..576..75...."),
    ("plus-digits.txt", 3, "96..2...82.85.......3.9...6....51.9.73.....61.9.23....4...7.6.......5"),
    ("hash-rows.csv", 3, ".2.9.6..8........3"),
    ("sheet-empty-first-row.csv", 2, ".........1.95.8..6"),
    ("zstd.parquet", 5, ".8....5..5.2......"),
    ("workbook.xlsx", 5, "..24....9.3.85.12."),
    ("link-argument.txt", 1, ".....8.76.61.7.89......61..3..6...5..5.....8..2...5..3..29......75."),
    ("drawn-grid.txt", 1, "..371..25.....39.76.........9..57.41.6.....7.17.28..9.........24.63..."),
    ("row-labels.txt", 1, "..24....9.3.85.12..5...2.64..1.34785....9....58317.4..12.9...7..74.25"),
    ("pandas-grid.csv", 1, "..24....9.3.85.12..5...2.64..1.34785....9....58317.4..12.9...7..74.2"),
    ("doubled-blank.txt", 1, "3.5..4.A6..GCB18"),
    ("qqwing-timer.txt", 2, "6...7.9.....918..."),
    ("in-progress.ss", 1, "....9.476974..6..86....5......4..68..5.2...1.8.6.13..51.56..8.2.....1"),
    ("saved-v4.opensudoku", 1, "....9.476974..6..86....5......4..68..5.2...1.8.6.13..51.56..8.2.."),
];

const SOLUTIONS: [(&str, &str); 4] = [
    ("tall-boxes.txt", "146532263451352146521364415623634215"),
    (
        "jigsaw-map.txt",
        "467825391531794268982416537825649713796132854243581679614357982158973426379",
    ),
    (
        "pencil-marks.txt",
        "625893147934617825817524936378465219269138574451972683786249351593781462",
    ),
    ("doubled-blank.txt", "3F5974DA62EGCB18"),
];

#[test]
fn each_gives_its_puzzles_and_all_are_proper() {
    let scratch = inputs();
    let expected = PUZZLES.map(|(file, count, start)| (file, count, "puzzle", start));
    let solved = SOLUTIONS.map(|(file, start)| (file, 1, "solution", start));
    for (file, count, field, start) in expected.into_iter().chain(solved) {
        let found = values(&scratch.ok(&format!("solve {file} --format jsonl")), field);
        assert!(found.len() == count && found[0].starts_with(start), "{file}: {found:?}");
        assert_eq!(scratch.ok(&format!("verify {file}")), "");
    }
}

#[test]
fn each_text_gives_the_same_however_it_is_saved() {
    let scratch = inputs();
    let files = PUZZLES.map(|it| it.0).into_iter().chain(SOLUTIONS.map(|it| it.0));
    for file in files.filter(|it| !it.ends_with("parquet") && !it.ends_with("xlsx")) {
        let (text, clean) = (scratch.text(file), scratch.ok(&format!("solve {file}")));
        let is_csv = file.ends_with("csv");
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        let mut saved = vec![utf16.collect(), text.replace('\n', "\r\n").into_bytes()];
        saved.extend(
            [";", "\t"].map(|it| text.replace(',', it).into_bytes()).into_iter().filter(|_| is_csv),
        );
        saved.extend(
            [text.to_uppercase(), text.to_lowercase()]
                .map(String::into_bytes)
                .into_iter()
                .filter(|_| is_csv || file.contains("label")),
        );
        for bytes in saved {
            scratch.write("again", &bytes);
            assert_eq!(scratch.ok("solve again"), clean, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn what_is_not_read_is_refused_by_its_name() {
    let scratch = inputs();
    let letters =
        "..BD....I.C.HE.AB..E...B.FD..A.CDGHE....I....EHCAG.D..AB.I...G..GD.BE.A.F....AB..";
    scratch.write("letters", letters);
    scratch.write("rows", letters.as_bytes().chunks(9).collect::<Vec<_>>().join(&b'\n'));
    let wide = scratch.text("row-labels.txt").replace('\n', "\n\n");
    scratch.write(
        "beside",
        String::from_iter(
            wide.lines().skip(1).filter_map(|it| Some(format!("{0} | {0}\n", it.get(3..)?))),
        ),
    );
    for (file, phrase) in [
        ("25x25.txt", "25×25"),
        ("saved-game.ksudoku", "KSudoku"),
        ("letters", "9×9 grid in letters"),
        ("rows", "9×9 grid in letters"),
        ("beside", "side by side"),
        ("first-line-letter-O.txt", "line 1: `O` at r1c1"),
    ] {
        for command in ["solve", "verify", "export", "generate --exclude"] {
            scratch.run(&format!("{command} {file} -q")).fails(2, &[phrase]);
        }
    }
    let findings = scratch.run("verify solution-as-number.csv").fails(1, &["5 findings"]).stdout;
    assert!(findings.contains("`8.12E+80`: a spreadsheet"), "{findings}");
}

#[test]
fn full_grids_never_pass_for_the_puzzles_beside_them() {
    let scratch = inputs();
    let text = scratch.text("answer-as-puzzle.jsonl");
    // Here the prompt has lost the first cell of its puzzle.
    scratch.write("a.jsonl", text.replace("\\n[[0, ", "\\n[["));
    scratch.run("verify -q a.jsonl").fails(2, &["line 1", "nearly a puzzle"]);
    let both = records(&scratch.ok("solve answer-as-puzzle.jsonl --format jsonl"));
    let rows = both.iter().map(|it| format!("{},{}\n", it["solution"], it["puzzle"]));
    scratch.write("a.csv", String::from("grid,masked\n") + &String::from_iter(rows));
    let run = scratch.run("solve -q a.csv --format jsonl").says(&["under `masked`"]);
    assert_eq!(records(&run.stdout), both);
}

#[test]
fn a_second_column_is_named_can_be_read_and_is_excluded() {
    let (scratch, file) = (inputs(), "two-puzzle-columns.csv");
    scratch.run(&format!("verify -q {file}")).says(&["2 grids under `hard`", "--column hard"]);
    scratch.ok(&format!("export {file} --column HARD -o hard.line"));
    assert!(scratch.text("hard.line").starts_with("..9.4.1..6"));
    let both = format!("verify {file} hard.line --column easy --column hard");
    scratch.run(&both).fails(1, &["6 puzzles with 2 findings"]);
    scratch.run(&format!("solve {file} --column hart")).fails(2, &["`hart`", "`easy`, `hard`"]);
    scratch.run(&format!("generate --exclude {file}")).says(&["4 puzzles excluded", "`hard`"]);
    scratch.run(&format!("generate --exclude {file} --column easy")).says(&["2 puzzles excluded"]);
}

#[test]
fn a_warning_reaches_every_command_however_quiet() {
    let scratch = inputs();
    let list = scratch.text("first-line-letter-O.txt");
    scratch.write("a.txt", list.replacen("OO24OOOO9", "OO24", 1));
    scratch
        .write("r.toml", "seed = 1\n[[section]]\nexclude = ['a.txt']\n[[output]]\npath = 'a.csv'");
    for args in [
        "solve a.txt",
        "rate a.txt",
        "verify a.txt",
        "export a.txt",
        "generate --exclude a.txt",
        "build r.toml",
    ] {
        scratch
            .run(&format!("{args} -q"))
            .says(&["warning: a.txt, line 1: `OO24", "nearly a puzzle"]);
    }
}

#[test]
fn dates_are_kept_in_every_spelling() {
    let scratch = inputs();
    let dates = |run: Run| values(&run.stdout, "date");
    let export = |args: &str| scratch.run(&format!("export -q --format jsonl {args}"));
    let days = ["2027-01-01", "2027-01-02", "2027-01-03"];
    assert_eq!(dates(export("daily-after-excel.csv").says(&["could be swapped"])), days);
    assert_eq!(dates(export("daily-after-excel.csv --date-order dmy"))[1], "2027-02-01");
    assert_eq!(dates(export("timestamp-date.parquet"))[0], days[0]);

    let with = |dates: &[&str]| {
        let puzzles = scratch.ok("solve plus-digits.txt --fields puzzle --format csv");
        let rows = puzzles.lines().skip(1).zip(dates).map(|(it, date)| format!("{it};{date}\n"));
        scratch.write("a.csv", String::from("Puzzle;Date\n") + &String::from_iter(rows));
        export("a.csv")
    };
    for spelling in [
        "2027-02-03 00:00:00",
        "2027-02-03T00:00:00.000Z",
        "2027/2/3",
        "3.2.2027",
        "03.02.27",
        "3-Feb-27",
        "3 February 2027",
        "Feb 3, 2027",
        "Wednesday, February 3, 2027",
        "20270203",
        "20270203120000",
        "46421",
        "1801612800",
        "1801612800000",
        "1801612800000000000",
    ] {
        let run = with(&[spelling]).says(&[]);
        assert_eq!(
            (run.stderr.clone(), dates(run)),
            (String::new(), vec!["2027-02-03".into()]),
            "{spelling}"
        );
    }
    assert_eq!(dates(with(&["3/2/27", "13/2/27"]))[0], "2027-02-03");
    assert_eq!(dates(with(&["2/3/2027 0:00", "2/13/2027 0:00"]))[0], "2027-02-03");
    with(&["3/2/2027"]).fails(2, &["line 2", "2027-02-03 (--date-order dmy) or 2027-03-02"]);
    assert_eq!(scratch.run("export a.csv -o a.line").code, Some(0));
    with(&["27-02-03"]).says(&["left out 1 date"]);
    with(&["1801609200"]).says(&["2027-02-02T23:00:00Z", "in UTC"]);
    with(&["2027-02-03", "soon"]).says(&["line 3: left out 1 date", "`soon`"]);
}

#[test]
fn boxes_that_are_not_drawn_are_pointed_to() {
    let scratch = inputs();
    scratch.ok("generate -n 9 -d easy --box 3x2 --seed 1 -o a.line");
    scratch.run("solve -q a.line").fails(1, &["it is proper with --box 3x2"]);
}

#[test]
fn clues_that_share_an_implied_house_have_no_solution() {
    inputs().run("solve windoku-3-clues.txt --variant windoku").fails(1, &["no solution"]);
}

#[test]
fn a_link_is_typed_as_an_argument() {
    let scratch = inputs();
    let link = scratch.text("link-argument.txt");
    assert_eq!(scratch.ok(&format!("solve {link}")), scratch.ok("solve link-argument.txt"));
    scratch
        .run("solve https://example.org/play?id=7")
        .fails(2, &["example.org", "no form that is read"]);
}

#[test]
fn repeats_and_numbers_that_go_are_named() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 2 --seed 1 -o a.jsonl");
    scratch.ok("generate -n 2 --seed 2 -o b.jsonl");
    scratch.run("export -q a.jsonl a.jsonl").says(&["exported 2 repeats", "numbered afresh"]);
    scratch.write("c.jsonl", scratch.text("a.jsonl") + &scratch.text("b.jsonl"));
    scratch.run("verify -q c.jsonl").says(&["two puzzles have the `index` 1"]);
    assert_eq!(scratch.run("export -q a.jsonl").stderr, "");
}

#[test]
fn the_only_column_of_a_table_can_be_asked_for() {
    let scratch = Scratch::new();
    scratch.write("one.csv", "Riddle\n1.....2..3.....4\n");
    assert_eq!(scratch.run("solve -q one.csv --column riddle").says(&[]).stderr, "");
    scratch.run("solve -q one.csv --column other").says(&["no key or column `other`"]);
}
