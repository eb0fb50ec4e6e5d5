//! The `sudoku-press` command: argument parsing and dispatch.

mod book;
mod commands;
mod exit;
mod folder;
mod interrupt;
mod pack;
mod parallel;
mod read;
mod recipe;
mod record;
mod toml_file;
mod write;

use std::process::ExitCode;

fn main() -> ExitCode {
    exit::code(commands::parse().and_then(|command| {
        interrupt::install()?;
        command.run()
    }))
}
