//! The `sudoku-press` command: arguments, progress, signals and advice around the libraries.

mod chart;
mod commands;
mod exit;
mod flags;
mod process;
mod report;
mod signals;
mod streams;
mod summary;

use std::process::ExitCode;

use commands::Cli;
use process::Process;

fn main() -> ExitCode {
    let (command, spelling) = match Cli::read() {
        Ok(parsed) => parsed,
        Err(error) => return exit::code(&error, &error.to_string()),
    };
    match Process::start(spelling.clone()).and_then(|it| it.watch(|| command.run(&it))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => exit::code(&error, &spelling.of(error.message())),
    }
}
