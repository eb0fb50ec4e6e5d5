//! Damage is named with its line.

use serde_json::json;
use sudoku_press_pack::{Input, ReadOptions, WarningKind};

use crate::samples::*;

/// Files with a fault between two copies of `P`, and what is said of it.
fn damaged_in_the_middle() -> Vec<(String, &'static str)> {
    let z = with_blank("0");
    let list = |middle: &str| format!("{P}\n{middle}\n{P}\n");
    let table = |middle: &str| format!("puzzle,solution,variant\n{P},{S},\n{middle}\n{P},{S},\n");
    let lines =
        |middle: &str| format!("{{\"puzzle\":\"{P}\"}}\n{middle}\n{{\"puzzle\":\"{P}\"}}\n");
    let bare = rows(P, "").join("\n");
    let grids = |middle: &str| format!("{bare}\n\n{middle}\n\n{bare}\n");
    let ragged = nested(P, "0").replacen("],[0,", ",0],[", 1);
    vec![
        (list(&P[1..]), "line 2: `.9.2.7....17..6..8.6....1.....58...4....…` has 80 cells"),
        (list(&P.replacen('9', "q", 1)), "line 2: `q` at r1c3"),
        (list(&P.replacen('9', "é", 1)), "line 2: `é` at r1c3"),
        (list("12345"), "line 2: `12345` is not a puzzle"),
        (list("lorem ipsum"), "line 2: `lorem ipsum` is not a puzzle"),
        (list(&format!("{},{S}", &P[1..])), "has 80 cells"),
        (list(&format!("{P}{P}")), "has 162 cells"),
        (list(&"987654321".repeat(81)), "pencil marks"),
        (list("9.0207E+78,3.49622E+80"), "line 2: `9.0207E+78` is a grid that a spreadsheet"),
        (table(&format!("{},{S},", z.replace(|it| it != '0', "1"))), "line 3: this is a mask"),
        (
            lines(&format!("{{\"in\": \"Solve {} now\", \"out\": \"{S}\"}}", &P[1..])),
            "line 2: `Solve",
        ),
        (list("3x3k:zzzc"), "line 2: this Solo id lacks its cages"),
        (list("3x3db#1"), "a Solo seed"),
        (list("3x3:b9a2a7"), "does not fill"),
        (table(&format!("{},{S},", &z[2..])), "line 3: found 79 digits"),
        (
            format!("id,puzzle,solution\n1,{P},{S}\n{P},{S}\n3,{P},{S}\n"),
            "line 3: this row has 2 fields",
        ),
        (table(&format!(",{S},")), "line 3: the puzzle is missing"),
        (table(&format!("{P},{S},sandwich")), "line 3: unknown variant `sandwich`"),
        (table(&format!("{P},{S},killer")), "line 3: a 9×9 killer needs its markings"),
        (table(&format!("{P},{S},jigsaw")), "line 3: a jigsaw needs a `regions` field"),
        (lines("{\"puzzle\":\"..9."), "line 2: this is not valid JSON"),
        (lines("{\"puzzle\":null}"), "line 2: this item has no puzzle"),
        (lines(&format!("{{\"solution\":\"{S}\"}}")), "line 2: this item has no puzzle"),
        (lines(&format!("{{\"puzzle\":{S}}}")), "turned into a number"),
        (lines(&ragged), "line 2: the rows of this grid differ"),
        (format!("[\"{P}\",\nnull,\n\"{P}\"]"), "line 2: this item has no puzzle"),
        (grids(&bare[10..]), "line 11: this grid of 9 columns ends after 8 of its 9 rows"),
        (
            format!("<a><game data=\"{z}\"/>\n<game/><game data=\"{z}\"/></a>"),
            "line 2: this game has no",
        ),
    ]
}

/// A sheet with `P` beside its solution.
fn side_by_side() -> String {
    let lines = rows(P, ",").into_iter().zip(rows(S, ","));
    String::from_iter(lines.map(|(left, right)| format!("{left},,{right}\n"))).replace('.', "")
}

#[test]
fn a_fault_is_named_with_its_line_and_can_be_skipped() {
    for (file, phrase) in damaged_in_the_middle() {
        assert_refused(&file, phrase);
        let (entries, skipped) = read_with(&file, skipping(true)).unwrap();
        let puzzles: Vec<_> = entries.iter().map(|entry| entry.puzzle.to_string()).collect();
        assert_eq!(puzzles, [P, P], "{file}");
        assert_eq!(skipped.len(), 1, "{skipped:?}");
    }
}

#[test]
fn a_broken_row_costs_one_grid_and_counts_once() {
    let bare = rows(P, "").join("\n");
    for row in ["4....217", "4....217..", "4..q.217.", "4....2"] {
        let file = format!("{}\n\n{bare}\n", bare.replace("4....217.", row));
        assert_refused(&file, "line 5: ");
        let (entries, skipped) = read_with(&file, skipping(true)).unwrap();
        assert_eq!((entries.len(), entries[0].line, skipped.len()), (1, 11, 1), "{skipped:?}");
    }
}

#[test]
fn the_margin_of_a_sheet_does_not_shift_a_grid_outside_it() {
    let small = "1.....2..3.....4";
    let file = format!("{}\n\n{}", rows(small, "").join("\n"), ",,,,,,,,,,9\n".repeat(4));
    let (entries, skipped) = read_with(file, skipping(true)).unwrap();
    assert_eq!((&*entries[0].puzzle.to_string(), skipped.len()), (small, 1), "{skipped:?}");
}

#[test]
fn what_cannot_be_read_past_is_refused() {
    let whole = gzip(format!("{P}\n").repeat(50).as_bytes());
    assert_refused(&whole[..whole.len() - 9], "cannot read f");
    assert_refused(
        format!("{{\"puzzles\": [\n{{\"puzzle\":\"{P}\"}},\n{{\"puzzle\" 1}}]}}"),
        "line 3: this is not valid JSON",
    );
    assert_refused(format!("[\n\"{P}\",\n"), "not valid JSON");
    assert_refused(format!("<a>\n<game data=\"{P}\"/>\n"), "cut short");
    assert_refused(
        format!("note,puzzle\na,{P}\n\"b,{P}\nc,{P}\nd\",{P}\n"),
        "line 3: a quote is not closed",
    );
    assert_refused(format!("index,solution\n1,{S}\n"), "none of its columns");
    let ten_rows = format!("{}\n{}\n", rows(P, "").join("\n"), &P[..9]);
    assert_refused(ten_rows, "line 10: this grid of 9 columns ends after 1");
    assert_refused(side_by_side(), "side by side");
    let mask = P.replace(|it| it != '.', "1");
    assert_refused(
        format!("board,mask\n{S},{}\n", mask.replace('.', "0")),
        "`mask` beside it has blanks",
    );
    assert_refused("%PDF-1.7", "it is a PDF");
    assert_refused("PAR1 and no more", "as parquet");
    assert_refused([1, 0, 0, 0, 7], "not text");
    for nothing in ["", "\n\n", "# only a comment", "puzzle,solution\n", "{}", "[]", "<a/>"] {
        assert_refused(nothing, "no puzzle in f");
    }
}

#[test]
fn limits_are_stated_and_kept() {
    let long = "a".repeat((4 << 20) + 200_000);
    assert_refused(format!("{P}\n{long}"), "line 2: this line is longer than the limit of 4 MiB");
    assert_refused(format!("puzzle,note\n{P},a\n{P},\"{long}"), "line 3: this row is longer");
    assert_refused(format!("{{\"puzzle\":\"{P}\",\"note\":\"{long}\"}}"), "record is longer");
    assert_refused(format!("<a b=\"{long}\"/>"), "element is longer");
    assert_refused("[".repeat(100) + &"]".repeat(100), "nested deeper than the limit of 64");
    assert_refused("[".repeat(100_000), "JSON");
    assert_refused("<a>".repeat(100), "nested deeper than the limit of 64");
}

#[test]
fn what_is_left_out_is_named_in_a_warning() {
    let other = P.replace('9', ".");
    for (file, phrase) in [
        (format!("{P}\n# {other}\n"), Some("line 2: did not read 1 puzzle in comments")),
        (format!("{P} # {other}\n"), Some("in comments")),
        (format!("puzzle,hard\n{P},{}\n", &other[1..]), Some("nearly a puzzle")),
        (format!("puzzle,clues\n{P},{other}\n"), Some("under `clues`")),
        (format!("puzzle,n\n{P},1,{other}\n"), Some("in other columns")),
        (
            format!("puzzle,solution,answer\n{P},{S},{}\n", S.replace('1', "2")),
            Some("as the `solution`"),
        ),
        (format!("{{\"puzzle\": \"{P}\", \"puzzle\": \"{other}\"}}"), Some("under `puzzle`")),
        (format!("{{\"puzzle\": \"{P}\", \"cages\": [[0, 1]]}}"), Some("the rules under `cages`")),
        (
            format!("question,answer\nAs {}. Now {P},{S}\n", P.replace('9', "3")),
            Some("the examples"),
        ),
        (
            json!({"prompt": format!("Solve {P} now\n{}", side_by_side())}).to_string(),
            Some("nearly"),
        ),
        (format!("<opensudoku><game data='{P}'/><p data='{other}'/></opensudoku>"), Some("nearly")),
        (
            format!(
                "{{\"puzzle\": \"{P}\", \"seed\": \"1234123412341234\", \"text\": \"Do {P}\"}}"
            ),
            None,
        ),
    ] {
        let (entries, warnings) = read_warned(&file, &ReadOptions::default()).unwrap();
        assert_eq!(Vec::from_iter(entries.iter().map(|it| it.puzzle.to_string())), [P], "{file}");
        let warning =
            warnings.iter().find(|it| it.kind == WarningKind::Unread).map(|it| it.to_string());
        let is_right = warning
            .as_ref()
            .zip(phrase)
            .map_or(warning.is_none() == phrase.is_none(), |(text, it)| text.contains(it));
        assert!(is_right, "{warning:?} for {file}");
    }
}

#[test]
fn a_grid_of_unknown_alphabet_holds_back_only_a_few() {
    /// The end of an input.
    struct Late;
    impl std::io::Read for Late {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("all was read before the first puzzle came");
        }
    }
    let text = format!("1{}\n{}", ".".repeat(255), format!("{P}\n").repeat(5000));
    let input = Input::reader("f", std::io::Read::chain(text.as_bytes(), Late));
    let first = sudoku_press_pack::read(input, &ReadOptions::default(), &observed().0).next();
    assert_eq!(first.unwrap().unwrap().line, 1);
}
