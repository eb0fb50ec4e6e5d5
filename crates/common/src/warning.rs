//! What a person should hear of work that goes on.

use std::fmt;

use crate::Message;

/// Something that was dropped, guessed or changed, or that is likely to be a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What it is about.
    pub kind: WarningKind,
    /// The whole of it, in words.
    pub message: Message,
}

/// What a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// The options are obeyed, but the result may not be what was meant.
    Doubtful,
    /// Part of an input that may matter was not used, or was read in one of two ways.
    Unread,
    /// How an input was read, or how a book was fitted to its printer's rules.
    Note,
    /// A puzzle was left out, as `skip-invalid` allows.
    Skipped,
    /// A puzzle has no solution.
    NoSolution,
    /// A puzzle has more than one solution.
    SeveralSolutions,
}

/// How our crates make a warning.
pub trait Says {
    /// A warning of this kind.
    fn says(self, message: impl Into<Message>) -> Warning;
}

impl Says for WarningKind {
    fn says(self, message: impl Into<Message>) -> Warning {
        Warning { kind: self, message: message.into() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}
