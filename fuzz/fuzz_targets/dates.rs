//! Dates, and the other values that an export keeps.
#![no_main]

use sudoku_press_fuzz::RUN;
use sudoku_press_pack::{Format, Input, Output, Task, convert};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rows = text.lines().take(4).map(|line| format!("1.....2..3.....4\t{line}\n"));
    let table = String::from("puzzle\tdate\tindex\tcopy\tsection\n") + &String::from_iter(rows);
    let (input, output) =
        (Input::reader("f", table.as_bytes()), Output::writer(Vec::new(), Format::Csv));
    let task = Task::Export(Default::default());
    if let Err(error) = convert(task, [input], &Default::default(), output, &RUN) {
        assert!(!error.to_string().contains('\n'), "{error}");
    }
});
