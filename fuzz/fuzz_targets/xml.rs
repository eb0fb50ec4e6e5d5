//! OpenSudoku's XML.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| sudoku_press_fuzz::check("<", data));
