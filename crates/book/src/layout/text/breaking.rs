//! Breaking letters into lines. Widths are in ems.

use std::ops::Range;

use crate::layout::shaped::{Joint, Letter};

pub fn width(letters: &[Letter]) -> f64 {
    letters.iter().map(|letter| letter.width).sum()
}

/// How many of `letters` fit in `measure`.
pub fn fitting(letters: &[Letter], measure: f64) -> usize {
    let mut room = measure + 1e-9;
    let fits = |letter: &&Letter| {
        room -= letter.width;
        room >= 0.0
    };
    letters.iter().take_while(fits).count()
}

/// Without the spaces at its end.
fn trimmed(letters: &[Letter]) -> &[Letter] {
    &letters[..letters.iter().rposition(|letter| !letter.is_space).map_or(0, |last| last + 1)]
}

/// The width of the longest piece that should not be broken.
pub fn longest_word(letters: &[Letter]) -> f64 {
    let words = letters.split_inclusive(|letter| letter.joint != Joint::Fixed);
    words.map(|word| width(trimmed(word))).fold(0.0, f64::max)
}

/// Breaks where the script allows, and inside a word that is longer than `measure`.
pub fn lines(letters: &[Letter], measure: f64) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < letters.len() {
        let rest = &letters[start..];
        let most = fitting(rest, measure).max(1);
        // Spaces may hang past the end.
        let reach = &rest[..most + rest[most..].iter().take_while(|it| it.is_space).count()];
        let end = (reach.iter().position(|letter| letter.joint == Joint::MustBreak))
            .or_else(|| reach.iter().rposition(|letter| letter.joint == Joint::MayBreak))
            .map_or(reach.len(), |last| last + 1);
        lines.push(start..start + trimmed(&rest[..end]).len());
        start += end;
    }
    lines
}
