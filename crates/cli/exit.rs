//! How a run ends: its last line on standard error, and its exit code.

use std::fmt::Display;
use std::io::{self, Write};

use sudoku_press_common::internal::{Context, bail};
use sudoku_press_pack::{Error, ErrorKind, Result};

/// The exit code after Ctrl-C or SIGTERM.
pub const INTERRUPTED: u8 = 130;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Reports `error` in these `words`.
pub fn code(error: &Error, words: &str) -> u8 {
    if error.kind() == ErrorKind::Closed {
        // Whoever closed the pipe has all that they wanted.
        return 0;
    }
    say(format_args!("error: {words}"));
    if error.kind() == ErrorKind::Data { 1 } else { 2 }
}

/// Writes some of a command's data to standard output.
pub fn print(data: &[u8]) -> Result<()> {
    match io::stdout().write_all(data).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => bail!(Closed: "{error}"),
        result => result.context("cannot write to standard output"),
    }
}
