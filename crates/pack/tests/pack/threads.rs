//! Long lists are parsed on the workers, which must change nothing that is read or said.

use std::io::{self, Read};

use serde_json::json;
use sudoku_press_pack::*;

use crate::samples::{observed, pack, skipping};

/// Every entry, warning and error of `input`, as text.
fn all_of(input: impl Read + Send, skip_invalid: bool, threads: usize) -> Vec<String> {
    let (run, events) = observed();
    let run = run.with_threads(threads);
    let entries = read(Input::reader("list", input), &skipping(skip_invalid), &run);
    let mut all = Vec::from_iter(entries.map(|entry| format!("{entry:?}")));
    all.extend(events.try_iter().map(|event| format!("{event:?}")));
    all
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

#[test]
fn what_interrupts_a_long_list_is_met_as_on_one_thread() {
    let pack = pack(json!({"count": 2600, "seed": 1, "no-rating": true}));
    let records = Vec::from_iter(pack.records(&Run::default()).unwrap().map(Result::unwrap));
    type Line = fn(&Record) -> String;
    let forms: [(&str, Line); 3] = [
        ("", |it| it.puzzle().to_string()),
        ("", |it| format!(r#"{{"index": {}, "puzzle": "{}"}}"#, it.index(), it.puzzle())),
        ("puzzle,note\n", |it| format!("{},a", it.puzzle())),
    ];
    for (head, line) in forms {
        let lines = Vec::from_iter(records.iter().map(line));
        let text = |lines: &[String]| format!("{head}{}\n", lines.join("\n"));
        assert_eq!(all_of(text(&lines).as_bytes(), false, 3).len(), lines.len());
        // The second run of lines that a worker reads begins about here.
        for at in 1023..=1026 {
            let (puzzle, solution) = (records[at].puzzle(), records[at - 1].solution().unwrap());
            for odd in [
                solution.to_string(),
                lines[at][..40].to_owned(),
                format!("# {puzzle}"),
                format!("{puzzle},\"a\nb\""),
                format!("{{\n\"puzzle\":\n\"{puzzle}\"}}"),
            ] {
                let text = text(&[&lines[..at], &[odd], &lines[at..]].concat());
                let read = |threads| all_of(text.as_bytes(), at % 2 == 0, threads);
                assert_eq!(read(1), read(3), "{}", text.lines().nth(at).unwrap());
            }
        }
        let text = text(&lines);
        let cut_short = |threads| all_of(text.as_bytes().chain(Broken), false, threads);
        assert!(cut_short(3).last().unwrap().contains("the disk is gone"));
        assert!(cut_short(3).len() >= cut_short(1).len());
    }
}
