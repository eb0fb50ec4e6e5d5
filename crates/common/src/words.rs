//! Small pieces of the messages for people.

use std::fmt::Display;

/// Such as `1 puzzle` or `20 puzzles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a user's text, safe to put in a one-line message.
pub fn quoted(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(40).collect();
    format!("`{start}{}`", if chars.next().is_some() { "…" } else { "" })
}

/// What is said of a `kind` of file whose format is `found`, where the newest we read is `known`.
pub fn other_format(kind: &str, found: impl Display, known: impl Display) -> String {
    format!(
        "this is {kind} format {found}, and this program reads format {known}; upgrade sudoku-press"
    )
}

/// Says that `key` is unknown, with the nearest of the `known` keys, or else all of them.
pub fn unknown_key(key: &str, known: &[&str]) -> String {
    let typed = key.to_lowercase().replace(['_', ' '], "-");
    let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&typed, name), name)).min();
    let key = key.escape_debug();
    match nearest {
        Some((edits, name)) if edits <= name.len().div_ceil(3) => {
            format!("unknown key `{key}`; did you mean `{name}`?")
        }
        _ => format!("unknown key `{key}`; the keys here are {}", known.join(", ")),
    }
}
