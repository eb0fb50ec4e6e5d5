//! Sentences that name options, which each front end spells in its own way.

use std::fmt;

/// Stands on both sides of an option. Unicode keeps this character for such inner use.
const MARK: char = '\u{fdd0}';
/// Begins a [`Suspect`] between two marks.
const SILENT: char = '!';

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

/// What may have led to a [`Message`], for a form that shows it at its field.
///
/// In the text of a message it prints as nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspect<'a> {
    /// The option with this key.
    Key(&'a str),
    /// The section of this name.
    Section(&'a str),
    /// Whichever option has this in its value.
    Text(&'a str),
}

impl fmt::Display for Suspect<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sort, name) = match self {
            Self::Key(key) => ("key", key),
            Self::Section(name) => ("section", name),
            Self::Text(text) => ("text", text),
        };
        write!(f, "{MARK}{SILENT}{sort} {}{MARK}", name.replace(MARK, ""))
    }
}

/// The options called `keys` as suspects, for the text of a [`Message`].
pub fn blame(keys: &[&str]) -> String {
    keys.iter().map(|key| Suspect::Key(key).to_string()).collect()
}

/// The suspects of `message`, with the options that it names, in the order of its text.
pub fn suspects(message: &Message) -> impl Iterator<Item = Suspect<'_>> {
    message.0.split(MARK).skip(1).step_by(2).map(|text| {
        match text.strip_prefix(SILENT).and_then(|it| it.split_once(' ')) {
            Some(("section", name)) => Suspect::Section(name),
            Some(("text", text)) => Suspect::Text(text),
            Some((_, key)) => Suspect::Key(key),
            None => Suspect::Key(text.split(' ').next().unwrap_or(text)),
        }
    })
}

/// `message` with these as its `first` suspects.
pub fn accusing<'a>(message: &Message, first: impl IntoIterator<Item = Suspect<'a>>) -> Message {
    Message(String::from_iter(first.into_iter().map(|it| it.to_string())) + &message.0)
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
        let parts = parts.filter(|(at, text)| at % 2 == 0 || !text.starts_with(SILENT));
        parts.map(|(at, text)| if at % 2 == 1 { named(text) } else { text.to_owned() }).collect()
    }
}

/// `message`, after the `place` or the task that it tells of.
pub fn placed(message: &Message, place: &dyn fmt::Display) -> Message {
    Message(format!("{place}: {}", message.0))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suspects_are_found_in_order_and_never_printed() {
        let (section, advice) = (Suspect::Section("warm up"), setting("symmetry", "none"));
        let message = accusing(&format!("{section}!use {advice}").into(), [Suspect::Key("clues")]);
        assert_eq!(message.to_string(), "!use `symmetry = none`");
        let expected = [Suspect::Key("clues"), section, Suspect::Key("symmetry")];
        assert_eq!(Vec::from_iter(suspects(&message)), expected);
    }
}
