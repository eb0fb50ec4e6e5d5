//! Tables below a header.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| sudoku_press_fuzz::check("puzzle,", data));
