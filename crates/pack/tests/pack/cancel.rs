//! Work that would take hours, or never end, stops when it is cancelled and leaves nothing behind.

use std::io::Read;
use std::time::Duration;
use std::{fs, io, thread};

use serde_json::json;
use sudoku_press_pack::*;

use crate::samples::{P, pack};

/// Does `work` on one thread and on several, and cancels it while it runs.
#[track_caller]
fn assert_stops<T>(work: impl Fn(&Run) -> Result<T>) {
    for threads in [1, 3] {
        let cancel = Cancel::default();
        let run = Run::default().with_threads(threads).with_cancel(cancel.clone());
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(150));
            cancel.set();
        });
        assert_eq!(work(&run).err().map(|error| error.kind()), Some(ErrorKind::Cancelled));
    }
}

/// A text again and again.
struct Endless(io::Cursor<String>);

impl Read for Endless {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
        self.0.read(out)
    }
}

fn endless(text: &str) -> Input<'static> {
    Input::reader("f", Endless(io::Cursor::new(text.to_owned())))
}

#[test]
fn making_stops_and_the_older_file_stays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.jsonl.gz");
    fs::write(&path, "older").unwrap();
    for options in [
        json!({"count": 100_000_000, "difficulty": "extreme"}),
        json!({"count": 100_000, "size": 16, "order": "effort", "difficulty": "any"}),
        json!({"clues": 17, "symmetry": "none", "budget": 1e9}),
        json!({"count": 1000, "size": 4, "budget": 1e9}),
    ] {
        let output = || Output::file(&path).and_file(folder.path().join("new/b.parquet"));
        assert_stops(|run| pack(options.clone()).write(output(), run));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read(&path).unwrap(), b"older");
    }
}

#[test]
fn reading_stops_even_where_no_puzzle_comes() {
    let options = ReadOptions::default();
    for text in [&format!("{P}\n"), "# a comment\n"] {
        assert_stops(|run| read(endless(text), &options, run).try_for_each(|it| it.map(drop)));
        assert_stops(|run| verify([endless(text)], &options, &VerifyOptions::default(), run));
        let output = || Output::writer(io::sink(), Format::Txt);
        assert_stops(|run| {
            convert(Task::Explain(Default::default()), [endless(text)], &options, output(), run)
        });
    }
}

#[test]
fn a_build_that_is_cancelled_at_any_event_goes_on_to_the_same_pack() {
    let recipe = "seed = 1\n[[section]]\ndifficulty = 'hard:12'\n[[output]]\npath = 'a.jsonl'";
    let recipe = Recipe::from_toml(recipe).unwrap();
    for last in 0..=12 {
        let (folder, cancel) = (tempfile::tempdir().unwrap(), Cancel::default());
        let run = Run::default().with_threads(3).with_cancel(cancel.clone()).with_observer(
            move |event| {
                if matches!(event, Event::Progress { done, .. } if done >= last) {
                    cancel.set();
                }
            },
        );
        assert_eq!(recipe.build(&folder, &run).unwrap_err().kind(), ErrorKind::Cancelled);
        assert!(!folder.path().join("a.jsonl").exists());
        assert!(recipe.build(&folder, &Run::default()).unwrap().parts.found >= last / 2);
        assert_eq!(recipe.check(&folder, &Run::default()).unwrap().files, [""; 0]);
    }
}

#[test]
fn dropping_the_records_ends_the_work() {
    let records = pack(json!({"count": 100_000_000})).records(&Run::default()).unwrap();
    assert!(records.take(3).map(|record| record.unwrap().index()).eq(1..=3));
}
