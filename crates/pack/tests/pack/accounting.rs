//! In every layout, and whatever the damage, each puzzle that was written is read or is reported.

use sudoku_press_core::Random;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_pack::*;

use crate::samples::{nested, pack, read_warned, skipping};

/// What comes first, how each puzzle is written from its cells and its solution's, and what comes
/// last. The cells may be damaged.
type Form = (&'static str, fn(&str, &str) -> String, &'static str);

fn in_rows(cells: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells = Vec::from_iter(cells.chars().map(String::from));
    // A cell that is lost or gained belongs to the fifth row.
    let (top, rest) = cells.split_at(36);
    let (middle, bottom) = rest.split_at(rest.len() - 36);
    let rows = top.chunks(9).chain([middle]).chain(bottom.chunks(9));
    String::from_iter(rows.enumerate().map(|(number, it)| row(number, it.to_vec()) + "\n"))
}

const FORMS: [Form; 20] = [
    ("", |p, _| format!("{p}\n"), ""),
    ("A title\n", |p, s| format!("{},{s}\n", p.replace('.', "0")), ""),
    ("", |p, s| format!("{p}\n{s}\nTime: 1.5 milliseconds\n"), ""),
    ("", |p, _| format!(":0000:x:{p}:::\n"), ""),
    ("", |p, _| format!("https://example.org/solver?bd={}\n", p.replace('.', "0")), ""),
    ("", |p, _| in_rows(p, |_, row| row.concat()) + "\n", ""),
    ("", |p, _| format!("Grid 01\n{}", in_rows(p, |_, row| row.join(" "))), ""),
    (
        "",
        |p, _| {
            format!(
                "Title,,,,,,,,\n{},,,,,,,,\n",
                in_rows(p, |_, row| row.join(",").replace('.', ""))
            )
        },
        "",
    ),
    (
        "",
        |p, _| {
            format!(
                "  1 2 3 4 5 6 7 8 9\n{}\n",
                in_rows(p, |at, row| format!("{} {}", at + 1, row.join(" ")))
            )
        },
        "",
    ),
    (
        "",
        |p, _| {
            in_rows(p, |_, row| {
                format!("|{}|", Vec::from_iter(row.chunks(3).map(|it| it.join(" "))).join("|"))
            }) + "\n"
        },
        "",
    ),
    ("name,puzzle,solution\n", |p, s| format!("#1,{p},{s}\n"), ""),
    ("Answer;Quiz\n", |p, s| format!("{s};{p}\n"), ""),
    (
        "prompt,answer\n",
        |p, s| format!("\"Solve this:\n{}\",{s}\n", in_rows(p, |_, row| row.join(" "))),
        "",
    ),
    ("", |p, s| format!("{{\"puzzle\": \"{p}\", \"solution\": \"{s}\"}}\n"), ""),
    ("", |p, s| format!("{{\"output\": \"{s}\", \"input\": \"{p}\"}}\n"), ""),
    (
        "",
        |p, s| format!("{{\"input\": [{{\"content\": \"Solve {p} now\"}}], \"ideal\": \"{s}\"}}\n"),
        "",
    ),
    (
        "",
        |p, _| {
            format!(
                "[{}]\n",
                in_rows(p, |_, row| format!("[{}],", row.join(",")))
                    .replace('\n', "")
                    .replace('.', "0")
                    .trim_end_matches(',')
            )
        },
        "",
    ),
    ("[\n", |p, _| format!("\"{p}\",\n"), "]"),
    ("<opensudoku>\n", |p, _| format!("<game data=\"{p}\"/>\n"), "</opensudoku>"),
    (
        "",
        |p, s| {
            format!(
                "Here it is: {} and {}\n",
                if p.len() == 81 { nested(p, "0") } else { p.to_owned() },
                nested(s, "0")
            )
        },
        "",
    ),
];

/// `cells` with a fault in their fifth row, or with a blank that is none.
fn damaged(cells: &str, random: &mut Random) -> String {
    let (before, after) = cells.split_at(36 + random.below(9));
    match random.below(4) {
        0 => format!("{before}{}", &after[1..]),
        1 => format!("{before}7{after}"),
        2 => format!("{before}q{}", &after[1..]),
        _ => cells.replace('.', "O"),
    }
}

/// How many puzzles `warning` reports.
fn reported(warning: &Warning) -> usize {
    let text = warning.to_string();
    let more = text.split_once("nor are ").map(|(_, rest)| rest.split(' ').next().unwrap());
    match warning.kind {
        WarningKind::Skipped => 1,
        WarningKind::Unread if text.contains("nearly a puzzle") => {
            1 + more.map_or(0, |it| it.parse().unwrap())
        }
        _ => 0,
    }
}

#[test]
fn puzzles_read_and_puzzles_reported_are_the_puzzles_written() {
    let records =
        pack(serde_json::json!({"count": 40, "seed": 1})).records(&Run::default()).unwrap();
    let spelt = |it: Record| (it.puzzle().to_string(), it.solution().unwrap().to_string());
    let (mut pool, random) =
        (Vec::from_iter(records.map(Result::unwrap).map(spelt)), &mut Random::new(1));
    for ((start, write, end), round) in
        FORMS.iter().flat_map(|form| (0..40).map(move |round| (form, round)))
    {
        random.shuffle(&mut pool);
        let (mut file, mut whole, written) = (start.to_string(), Vec::new(), &pool[..5]);
        for (place, (puzzle, solution)) in written.iter().enumerate() {
            let is_whole = round == 0 || place == round % 5 || random.below(3) > 0;
            whole.extend(is_whole.then_some(puzzle));
            file +=
                &write(&if is_whole { puzzle.clone() } else { damaged(puzzle, random) }, solution);
        }
        let file = (file + end).replace(",\n]", "]");
        let (entries, warnings) =
            read_warned(&file, &skipping(true)).unwrap_or_else(|error| panic!("{error}\n{file}"));
        // The solution of a damaged puzzle is left over, and a warning says so.
        let (full, puzzles): (Vec<_>, Vec<_>) =
            entries.iter().map(|it| it.puzzle.to_string()).partition(|it| !it.contains('.'));
        let names_full = warnings
            .iter()
            .any(|it| it.to_string().contains("counted") && it.kind == WarningKind::Unread);
        let count = warnings.iter().map(reported).sum::<usize>();
        assert!(
            puzzles.iter().eq(whole)
                && puzzles.len() + count == written.len()
                && names_full != full.is_empty(),
            "{} read and {count} reported of:\n{file}\n{}",
            puzzles.len(),
            String::from_iter(warnings.iter().map(|it| format!("{it}\n")))
        );
    }
}
