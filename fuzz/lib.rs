//! What must hold of every input, whichever parser reads it.

use std::sync::LazyLock;

use sudoku_press_pack::{Input, ReadOptions, Result, Run, read};

/// One run serves all inputs, as asking for the number of cores is slow.
pub static RUN: LazyLock<Run> = LazyLock::new(|| Run::default().with_threads(1));

/// Reads `data` after `start`, which steers it to one parser. Nothing may panic, a message is one
/// line, and skipping faults loses no puzzle that is read without it.
pub fn check(start: &str, data: &[u8]) {
    let bytes = [start.as_bytes(), data].concat();
    // The libraries of binary formats may panic, which the fuzzer cannot tell from a fault of ours.
    if bytes.starts_with(b"PAR1") || bytes.starts_with(b"PK") {
        return;
    }
    let [strict, lenient] = [false, true].map(|skips| {
        let mut options = ReadOptions::default();
        options.skip_invalid = skips;
        let entries = read(Input::reader("f", &bytes[..]), &options, &RUN);
        entries.map(|entry| Ok(entry?.puzzle)).collect::<Result<Vec<_>>>()
    });
    match strict {
        Ok(puzzles) => assert_eq!(Ok(puzzles), lenient),
        Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
    }
}
