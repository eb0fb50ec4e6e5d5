//! The libraries' errors as exceptions.

use std::io;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku_press_pack::{Error, ErrorKind};

use crate::keywords::KeywordSpelling;

pyo3::create_exception!(
    sudoku_press,
    DataError,
    PyValueError,
    "A puzzle is not proper, a pack would change, or a request cannot be met."
);

pub fn exception(error: &Error, spelling: &KeywordSpelling) -> PyErr {
    let words = spelling.of(error.message());
    match error.kind() {
        ErrorKind::Data => DataError::new_err(words),
        ErrorKind::Io => io::Error::new(io_kind(&words), words).into(),
        _ => PyValueError::new_err(words),
    }
}

/// What picks the subclass of `OSError`. Of its cause, an [`Error`] keeps only the words.
fn io_kind(words: &str) -> io::ErrorKind {
    let code = words.rsplit_once("(os error ").and_then(|it| it.1.split(')').next()?.parse().ok());
    code.map_or(io::ErrorKind::Other, |code| io::Error::from_raw_os_error(code).kind())
}
