//! Keeping the comments of what is taken out of a recipe.

use std::collections::HashMap;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Each comment of `text`, with the start of its line.
fn comments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| {
        let (start, end) = (token.span().start(), token.span().end());
        (text[..start].rfind('\n').map_or(0, |line_end| line_end + 1), &text[start..end])
    })
}

/// `after`, with the comments that only `before` has, near where they stood. One that ended a line
/// keeps its sense, as all of that line becomes a comment.
pub fn restored(before: &str, after: &str) -> String {
    let (mut kept, mut lost) = (HashMap::<_, usize>::new(), Vec::new());
    comments(after).for_each(|(_, comment)| *kept.entry(comment).or_default() += 1);
    for (start, comment) in comments(before) {
        match kept.get_mut(comment) {
            Some(count @ 1..) => *count -= 1,
            _ => lost.push((start, before[start..].lines().next().unwrap_or_default().trim())),
        }
    }
    let Some(&(first, _)) = lost.first() else { return after.to_owned() };
    let alike = before.bytes().zip(after.bytes()).take_while(|(one, other)| one == other).count();
    // Only a line break between tokens is sure to lie outside any string.
    let breaks = Source::new(after).lex().filter(|token| token.kind() == TokenKind::Newline);
    let starts = breaks.map(|token| token.span().end());
    let at = starts.take_while(|&start| start <= alike.min(first)).last().unwrap_or(0);
    let lines = lost.iter().map(|(_, line)| match line.starts_with('#') {
        true => format!("{line}\n"),
        false => format!("# {line}\n"),
    });
    [&after[..at], &String::from_iter(lines), &after[at..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_comment_comes_back_with_its_line() {
        let before = "a = '#'\n# of b\nb = 2  # why\nc = 3 # stays\n";
        let after = "a = '#'\nc = 3 # stays\n";
        assert_eq!(restored(before, after), "a = '#'\n# of b\n# b = 2  # why\nc = 3 # stays\n");
        assert_eq!(restored(after, before), before);
    }

    #[test]
    fn none_comes_back_inside_a_string() {
        let (before, after) = ("a = ['''\nx\ny''', # why\n]\n", "a = ['''\nx\nz''']\n");
        assert_eq!(restored(before, after), format!("# y''', # why\n{after}"));
    }
}
