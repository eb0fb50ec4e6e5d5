//! What a maker most likely did not mean to have printed.

use pulldown_cmark::{Event, Tag};

/// What to say of `event`, which is not within code.
pub fn advice(event: &Event) -> Option<&'static str> {
    match event {
        Event::Html(_) | Event::InlineHtml(_) => Some(
            "HTML is printed as it stands; write `-> text <-` to centre, and `\\newpage` for a new \
             page",
        ),
        Event::Start(Tag::MetadataBlock(_)) => Some("the front matter between `---` is left out"),
        Event::Text(text) if text.split_once("![").is_some_and(|it| it.1.contains("](")) => Some(
            "this picture is printed as text; put a path with spaces in angle brackets, as in \
             ![](<my photo.jpg>)",
        ),
        Event::Text(text) if is_unspaced_heading(text) => {
            Some("this is printed as text; for a heading, put a space after the #")
        }
        Event::Text(text) if text.starts_with("{\\rtf") => {
            Some("this is RTF, and is printed as it stands; save it as plain text")
        }
        _ => None,
    }
}

fn is_unspaced_heading(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|it| it.trim_start_matches('#').starts_with(char::is_alphabetic))
}
