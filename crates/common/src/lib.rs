#![doc = include_str!("../README.md")]

mod error;
mod message;
mod options;
mod text;
mod text_file;
mod toml_file;
mod toml_structs;
mod vintage;
mod warning;
mod words;

pub use error::{Error, ErrorKind, Result};
pub use message::Message;
pub use warning::{Warning, WarningKind};

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use serde;

    pub use crate::error::{Blame, Context, bail, check_cancel, ensure, error, failure, marked};
    pub use crate::message::{Suspect, accusing, blame, option, placed, setting, suspects};
    pub use crate::options::{Choices, Fill, Form, Options, Slot, Spelled, options, serialize};
    pub use crate::text::{LentLines, Stream, Text, peek};
    pub use crate::text_file::TextFile;
    pub use crate::toml_file::{Table, TomlFile};
    pub use crate::vintage::Vintage;
    pub use crate::warning::Says;
    pub use crate::words::{counted, other_format, quoted, unknown_key};
}
