//! The `sudoku-press` command: arguments, progress, signals and advice around the libraries.
//!
//! This is a library only for the sake of the Python package, and may change in any release.

mod chart;
mod commands;
#[cfg(feature = "editor")]
mod editor;
mod exit;
mod flags;
mod help;
mod process;
mod report;
mod signals;
mod streams;
mod summary;

use std::ffi::OsString;

use commands::Cli;
use process::Process;

/// Runs the command line `args`, which starts with the program's name, and gives the exit code.
///
/// It takes over the process: it handles signals and panics, and may exit.
#[doc(hidden)]
pub fn main(args: Vec<OsString>) -> u8 {
    let (command, spelling) = match Cli::read(args) {
        Ok(parsed) => parsed,
        Err(error) => return exit::code(&error, &error.to_string()),
    };
    match Process::start(spelling.clone()).and_then(|it| it.watch(|| command.run(&it))) {
        Ok(()) => 0,
        Err(error) => exit::code(&error, &spelling.of(error.message())),
    }
}
