//! The `sudoku-press` command: argument parsing and dispatch.

mod book;
mod checksum;
mod commands;
mod exit;
mod folder;
mod format;
mod inside_path;
mod interrupt;
mod lanes;
mod pack;
mod parallel;
mod read;
mod recipe;
mod record;
mod toml_file;
mod words;
mod write;

use std::process::ExitCode;

fn main() -> ExitCode {
    exit::code(commands::parse().and_then(|command| {
        interrupt::install()?;
        command.run()
    }))
}
