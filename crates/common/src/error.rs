//! The one error type of books and packs.

use std::fmt::{self, Display};
use std::io;

use sudoku_press_core::{BoxSizeError, Cancel, FillError, GridError, ShapeError, UnknownName};

use crate::message::{Message, Suspect, accusing, placed};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was not done. It prints as one line, with the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Message,
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option, a recipe or a template is wrong.
    Usage,
    /// An input is damaged, or is in no form that can be read.
    Unreadable,
    /// An input can be read, but holds no puzzle.
    NoPuzzles,
    /// The data fails: a puzzle is not proper, a pack would change, or a request cannot be met.
    Data,
    /// The system could not read or write.
    Io,
    /// Every output is a pipe that nobody reads any more.
    Closed,
    /// The work was cancelled.
    Cancelled,
}

impl Error {
    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What it says, for a front end that spells options in its own way.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

/// An error of `kind`.
pub fn failure(kind: ErrorKind, message: impl Into<Message>) -> Error {
    Error { kind, message: message.into() }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}

macro_rules! from {
    ($($kind:ident: $($source:ty),+;)+) => {$($(
        impl From<$source> for Error {
            fn from(source: $source) -> Self {
                failure(ErrorKind::$kind, source.to_string())
            }
        }
    )+)+};
}

from! {
    Io: io::Error;
    Usage: BoxSizeError, FillError, GridError, ShapeError, UnknownName;
}

/// Fails once `cancel` is set. All that was found since may be wrong.
pub fn check_cancel(cancel: &Cancel) -> Result<()> {
    ensure!(!cancel.is_set(), Cancelled: "the work was cancelled");
    Ok(())
}

/// The text of `error`, for another message that should still tell the options in it.
pub fn marked(error: &Error) -> &str {
    &error.message.0
}

/// Tells which options a failure is owed to, where its words do not.
pub trait Blame {
    /// Makes the options called `keys` the first suspects of the error.
    #[must_use]
    fn blaming(self, keys: &[&str]) -> Self;
}

impl<T> Blame for Result<T> {
    fn blaming(self, keys: &[&str]) -> Self {
        let suspects = keys.iter().copied().map(Suspect::Key);
        self.map_err(|error| Error { message: accusing(&error.message, suspects), ..error })
    }
}

/// Says where a failure arose. A missing value becomes an error of usage.
pub trait Context<T>: Sized {
    /// Puts the text that `place` gives before the error's.
    fn with_context<D: Display>(self, place: impl FnOnce() -> D) -> Result<T>;

    /// Puts `place` before the error's text.
    fn context(self, place: impl Display) -> Result<T> {
        self.with_context(|| place)
    }
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn with_context<D: Display>(self, place: impl FnOnce() -> D) -> Result<T> {
        self.map_err(|error| within(error.into(), &place()))
    }
}

fn within(error: Error, place: &dyn Display) -> Error {
    Error { message: placed(&error.message, place), ..error }
}

impl<T> Context<T> for Option<T> {
    fn with_context<D: Display>(self, place: impl FnOnce() -> D) -> Result<T> {
        self.ok_or_else(|| failure(ErrorKind::Usage, place().to_string()))
    }
}

/// An [`Error`] with a formatted message. It is one of usage, unless `Kind:` comes first.
#[doc(hidden)]
#[macro_export]
macro_rules! __error {
    ($kind:ident: $($message:tt)+) => {
        $crate::internal::failure($crate::ErrorKind::$kind, format!($($message)+))
    };
    ($($message:tt)+) => { $crate::internal::error!(Usage: $($message)+) };
}

/// Returns an [`error!`].
#[doc(hidden)]
#[macro_export]
macro_rules! __bail {
    ($($error:tt)+) => { return Err($crate::internal::error!($($error)+).into()) };
}

/// Returns an [`error!`] unless a condition holds.
#[doc(hidden)]
#[macro_export]
macro_rules! __ensure {
    ($condition:expr, $($error:tt)+) => {
        if !$condition {
            $crate::internal::bail!($($error)+);
        }
    };
}

pub use {__bail as bail, __ensure as ensure, __error as error};
