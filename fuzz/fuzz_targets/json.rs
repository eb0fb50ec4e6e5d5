//! JSON of any layout.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| sudoku_press_fuzz::check("{}\n", data));
