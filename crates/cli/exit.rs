//! How a run ends: its last line on standard error, and its exit code.

use std::io::{self, Write};
use std::process::ExitCode;

/// The data fails: a puzzle is not proper, a pack differs, or a request cannot be met. Exit code 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DataFails(pub String);

/// Nobody reads standard output any more, and no file is being written. The run ends quietly.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
pub struct PipeClosed;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints a warning, however quiet the run.
pub fn warn(message: impl std::fmt::Display) {
    say(format_args!("warning: {message}"));
}

/// Reports `result`. Any error but the two above is one of usage, input or I/O: exit code 2.
pub fn code(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if !error.is::<PipeClosed>() => {
            say(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<DataFails>() { 1 } else { 2 })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes all of a command's data to standard output.
pub fn print(data: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(data).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(PipeClosed.into()),
        result => anyhow::Context::context(result, "cannot write to standard output"),
    }
}
