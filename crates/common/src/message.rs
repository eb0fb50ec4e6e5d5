//! Sentences that name options, which each front end spells in its own way.

use std::fmt;

/// Stands on both sides of an option. Unicode keeps this character for such inner use.
const MARK: char = '\u{fdd0}';

/// One line for a person. It prints the options that it names as a recipe's keys.
///
/// ```
/// # use sudoku_press_common::{Message, internal::setting};
/// # let message = Message::from(format!("use {}", setting("symmetry", "none")));
/// assert_eq!(message.to_string(), "use `symmetry = none`");
/// let as_flag = |key: &str, value: Option<&str>| Some(format!("--{key} {}", value?));
/// assert_eq!(message.spelled(as_flag), "use --symmetry none");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) String);

/// The option called `key`, for the text of a [`Message`].
pub fn option(key: &str) -> String {
    format!("{MARK}{key}{MARK}")
}

/// The option called `key` with a value, for the text of a [`Message`].
pub fn setting(key: &str, value: impl fmt::Display) -> String {
    option(&format!("{key} {value}"))
}

impl Message {
    /// The text, with each option as `spell` writes its key and the value that is advised, if any.
    /// Where that gives `None`, it is spelled as in a recipe.
    pub fn spelled(&self, spell: impl Fn(&str, Option<&str>) -> Option<String>) -> String {
        let named = |text: &str| {
            let (key, value) = text.split_once(' ').map_or((text, None), |(a, b)| (a, Some(b)));
            spell(key, value).unwrap_or_else(|| format!("`{}`", text.replacen(' ', " = ", 1)))
        };
        let parts = self.0.split(MARK).enumerate();
        parts.map(|(at, text)| if at % 2 == 1 { named(text) } else { text.to_owned() }).collect()
    }

    pub(crate) fn after(self, start: impl fmt::Display) -> Self {
        Self(format!("{start}: {}", self.0))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled(|_, _| None))
    }
}
