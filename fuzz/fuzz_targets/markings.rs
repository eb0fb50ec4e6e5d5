//! Overlapping grids, and the markings below them.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    sudoku_press_fuzz::check("Puzzle 1: 9x9 twin+killer+thermo\n", data);
});
