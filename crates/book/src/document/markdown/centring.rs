//! The arrows around centred text: `-> like this <-`.

use crate::layout::text::TextSpan;

const BEFORE: &str = "->";
const AFTER: &str = "<-";

pub fn opens(spans: &[TextSpan]) -> bool {
    spans.first().is_some_and(|first| first.text.trim_start().starts_with(BEFORE))
}

pub fn closes(spans: &[TextSpan]) -> bool {
    spans.last().is_some_and(|last| last.text.trim_end().ends_with(AFTER))
}

/// Takes spaces from both ends of each line, and arrows too if it `is_centred`.
pub fn trim_lines(spans: &mut [TextSpan], is_centred: bool) {
    let [before, after] = if is_centred { [BEFORE, AFTER] } else { ["", ""] };
    for line in spans.split_mut(|span| span.text == "\n") {
        if let Some(first) = line.first_mut() {
            let text = first.text.trim_start();
            first.text = text.strip_prefix(before).unwrap_or(text).trim_start().to_owned();
        }
        if let Some(last) = line.last_mut() {
            let text = last.text.trim_end();
            last.text = text.strip_suffix(after).unwrap_or(text).trim_end().to_owned();
        }
    }
}
