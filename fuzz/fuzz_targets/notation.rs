//! The notations of other programs. The first byte chooses one.
#![no_main]

const STARTS: [&str; 7] = [
    "2x2jk:",
    "3x3::k:",
    "SumoCueV1",
    "/killersudoku.htm?bd=",
    "https://sudokupad.app/fpuzN4Ig",
    r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"#,
    "puzzle\tvariant\tconstraints\n................\tkiller+thermo\t[{'type': ",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [choice, rest @ ..] = data {
        sudoku_press_fuzz::check(STARTS[usize::from(*choice) % STARTS.len()], rest);
    }
});
