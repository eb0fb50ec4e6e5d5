//! One thing that is wrong.

use std::fmt::{self, Display};

use sudoku_press_common::Message;

/// One thing that [`verify`](crate::verify) found wrong. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The file, and the line where there is one.
    pub place: String,
    /// What is wrong there.
    pub fault: Message,
}

impl Finding {
    pub(super) fn new(place: impl Display, fault: impl Display) -> Self {
        Self { place: place.to_string(), fault: fault.to_string().into() }
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.fault)
    }
}
