//! Making, writing and reading from code.

use std::io;

use serde_json::json;
use sudoku_press_pack::*;
use sudoku_press_puzzle::{Generator, Request};

use crate::samples::{observed, pack};

fn records(pack: &Pack, run: &Run) -> Vec<Record> {
    pack.records(run).unwrap().map(Result::unwrap).collect()
}

fn text(format: Format, write: impl FnOnce(Output)) -> String {
    let mut bytes = Vec::new();
    write(Output::writer(&mut bytes, format));
    String::from_utf8(bytes).unwrap()
}

#[test]
fn records_are_the_generators_puzzles_on_any_threads() {
    let generator = Generator::new(&Request::at(Level::Hard), 7).unwrap();
    let expected: Vec<_> = (0..40).map(|it| generator.puzzle(it).unwrap().grid().clone()).collect();
    let pack = pack(json!({"difficulty": "hard", "count": 40, "seed": 7}));
    for threads in [1, 3] {
        let records = records(&pack, &Run::default().with_threads(threads));
        assert!(records.iter().map(Record::puzzle).eq(&expected));
        assert!(records.iter().map(Record::index).eq(1..=40));
    }
}

#[test]
fn all_puzzles_that_were_found_come_before_the_error_that_counts_them() {
    for (seed, threads) in [(1, 1), (2, 1), (3, 3)] {
        let keys =
            json!({"size": 4, "difficulty": "any", "count": 100, "seed": seed, "budget": 0.05});
        let mut all =
            Vec::from_iter(pack(keys).records(&Run::default().with_threads(threads)).unwrap());
        let error = all.pop().unwrap().unwrap_err().to_string();
        assert!(error.contains(&format!("found only {} ", all.len())), "{error}");
        assert!(all.iter().all(Result::is_ok));
    }
}

#[test]
fn a_record_serialises_as_jsonl_holds_it_in_any_order() {
    let run = Run::default();
    let recipe = "seed = 3\n[[section]]\nname = 'a'\nsplit = 'test'\ncount = 3\naugment = 2\n\
                  start = 2027-01-01\nsize = 6\nvariant = 'jigsaw'\ndifficulty = 'easy'\n\
                  [[output]]\npath = 'a.csv'";
    let named = Recipe::from_toml(recipe).unwrap().pack().clone();
    let ordered = ["position", "effort", "mixed"]
        .map(|order| pack(json!({"difficulty": "easy:9,hard:9", "seed": 1, "order": order})));
    for pack in ordered.into_iter().chain([named]) {
        let (records, jsonl) =
            (records(&pack, &run), text(Format::Jsonl, |it| drop(pack.write(it, &run).unwrap())));
        let serialised = records.iter().map(|it| serde_json::to_string(it).unwrap() + "\n");
        let serialised = String::from_iter(serialised);
        assert_eq!(serialised, text(Format::Jsonl, |it| drop(write(&records, it, &run).unwrap())));
        assert_eq!((serialised, records.len() as u64), (jsonl, pack.count()));
    }
}

#[test]
fn an_exclusion_counts_once_for_sections_of_several_kinds() {
    let (folder, run) = (tempfile::tempdir().unwrap(), Run::default());
    let (older, path) = (folder.path().join("older.jsonl"), folder.path().join("r.toml"));
    pack(json!({"count": 3, "seed": 1})).write(Output::file(older), &run).unwrap();
    let recipe = "seed = 2\nexclude = ['older.jsonl']\n[[section]]\n[[section]]\nsize = 4\n\
                  [[output]]\npath = 'a.csv'";
    std::fs::write(&path, recipe).unwrap();
    let built = Recipe::open(path).unwrap().build(folder.path().join("pack"), &run).unwrap();
    assert_eq!(built.produced.excluded, 3);
}

#[test]
fn a_second_data_card_gets_a_warning() {
    let recipe = "seed = 1\n[[section]]\n[[output]]\npath = 'a.jsonl'\n[[card]]\n[[card]]";
    let (run, events) = observed();
    records(Recipe::from_toml(recipe).unwrap().pack(), &run);
    let Ok(Event::Warning(warning)) = events.try_recv() else { panic!("there is no warning") };
    assert!(warning.message.to_string().contains("line 6: a pack has one data card"));
}

#[test]
fn options_go_through_serde_and_back() {
    let keys = json!({
        "count": 5, "difficulty": "easy:20%,hard:80%", "rating": "1.0-4.5", "clues": "22-30",
        "box": "3x2", "size": 6, "seed": u64::MAX.to_string(), "exclude": ["a.json", "b.json"],
        "allow-equivalent": true, "budget": 2.5
    });
    let options: PackOptions = serde_json::from_value(keys.clone()).unwrap();
    assert_eq!((options.seed, options.clues.clone()), (Some(u64::MAX), Some(22..=30)));
    assert_eq!(serde_json::to_value(options).unwrap(), keys);
    let error = serde_json::from_value::<PackOptions>(json!({"cuont": 5})).unwrap_err();
    assert!(error.to_string().contains("did you mean `count`?"), "{error}");
}

#[test]
fn values_that_could_not_be_typed_are_refused() {
    let changes: [fn(&mut PackOptions); 3] =
        [|it| it.count = Some(0), |it| it.budget = Some(f64::NAN), |it| it.generator = Some(99)];
    for (change, key) in changes.into_iter().zip(["`count`: ", "`budget`: ", "`generator`: "]) {
        let mut options = PackOptions::default();
        change(&mut options);
        let error = Pack::new(&options).unwrap_err();
        assert!(error.kind() == ErrorKind::Usage && error.to_string().starts_with(key), "{error}");
    }
}

#[test]
fn progress_and_warnings_come_as_values() {
    let (run, events) = observed();
    records(&pack(json!({"difficulty": "easy:99%,hard:1%", "count": 50, "seed": 1})), &run);
    let events = Vec::from_iter(events.try_iter());
    assert!(matches!(&events[0], Event::Warning(it) if it.kind == WarningKind::Doubtful));
    let done = events[1..].iter().map(|event| match event {
        Event::Progress { activity: Activity::Making, done, total: Some(50), .. } => *done,
        other => panic!("{other:?}"),
    });
    let done = Vec::from_iter(done);
    assert!(done.is_sorted() && done[0] == 0 && done.ends_with(&[50]), "{done:?}");
}

#[test]
fn a_writer_that_fails_is_an_error_however_late() {
    struct Broken;
    impl io::Write for Broken {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    for &format in Format::ALL {
        let result =
            pack(json!({"seed": 1})).write(Output::writer(Broken, format), &Run::default());
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Io, "{format}");
    }
}

#[test]
fn all_that_is_written_to_a_writer_is_read_from_a_reader() {
    let (pack, run) = (pack(json!({"count": 20, "seed": 1})), Run::default());
    let puzzles = Vec::from_iter(records(&pack, &run).iter().map(|it| it.puzzle().clone()));
    for format in ["json", "jsonl", "txt", "line", "sdm", "csv", "parquet", "opensudoku"] {
        let mut bytes = Vec::new();
        pack.write(Output::writer(&mut bytes, format.parse().unwrap()), &run).unwrap();
        let entries = read(Input::reader(format, &bytes[..]), &ReadOptions::default(), &run);
        assert_eq!(Vec::from_iter(entries.map(|it| it.unwrap().puzzle)), puzzles, "{format}");
    }
}
