//! The `sudoku-press` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    sudoku_press::main(std::env::args_os().collect()).into()
}
