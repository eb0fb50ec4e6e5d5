//! Recipes, and with them the value of every option.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(sudoku_press_pack::Recipe::from_toml(text)));
