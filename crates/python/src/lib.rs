//! The native half of `sudoku_press`. Each call checks its keywords and gives a job, from which the
//! Python half takes warnings and JSON Lines.

mod calls;
mod errors;
mod game;
mod job;
mod keywords;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// Runs the command line `args`, and gives its exit code.
#[pyfunction]
fn main(py: Python<'_>, args: Vec<OsString>) -> u8 {
    let code = py.detach(|| sudoku_press::main(args));
    // A Rust program does this as it ends.
    _ = io::stdout().flush();
    code
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::main;
    #[pymodule_export]
    use crate::calls::{
        arrays, build, explain, generate, keywords_of, position, rate, read, solve, solve_plain,
        verify, write,
    };
    #[pymodule_export]
    use crate::errors::DataError;
    #[pymodule_export]
    use crate::game::{Game, stored_game};
    #[pymodule_export]
    use crate::job::Job;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // Readers of binary formats panic on some damaged files, which becomes an error and must not
        // be printed. The hook is this library's alone, as it has its own copy of `std`.
        std::panic::set_hook(Box::new(|_| {}));
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
