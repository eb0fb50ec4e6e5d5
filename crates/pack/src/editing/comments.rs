//! Keeping the comments of what is taken out of a recipe.

use std::collections::HashMap;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// A comment, the whole line that it ends, and where that starts.
type Commented<'a> = (&'a str, &'a str, usize);

fn comments(text: &str) -> Vec<Commented<'_>> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    Vec::from_iter(tokens.map(|token| {
        let (start, end) = (token.span().start(), token.span().end());
        let line_start = text[..start].rfind('\n').map_or(0, |line_end| line_end + 1);
        (&text[start..end], text[line_start..end].trim(), line_start)
    }))
}

/// Takes those out of both lists that are alike by `key`, pair by pair.
fn cancel<'a>(lists: [&mut Vec<Commented<'a>>; 2], key: fn(&Commented<'a>) -> &'a str) {
    let counts = [1, 0].map(|other| {
        let mut counts = HashMap::<_, usize>::new();
        lists[other].iter().for_each(|it| *counts.entry(key(it)).or_default() += 1);
        counts
    });
    for (list, mut counts) in lists.into_iter().zip(counts) {
        list.retain(|it| {
            counts.get_mut(key(it)).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        });
    }
}

/// `after`, with the comments that only `before` has, near where they stood. One that ended a line
/// keeps its sense, as all of that line becomes a comment.
pub fn restored(before: &str, after: &str) -> String {
    let (mut lost, mut kept) = (comments(before), comments(after));
    // Equal comments are told apart by their lines, unless those were changed.
    cancel([&mut lost, &mut kept], |it| it.1);
    cancel([&mut lost, &mut kept], |it| it.0);
    let Some(&(.., first)) = lost.first() else { return after.to_owned() };
    let alike = before.bytes().zip(after.bytes()).take_while(|(one, other)| one == other).count();
    // Only a line break between tokens is sure to lie outside any string.
    let breaks = Source::new(after).lex().filter(|token| token.kind() == TokenKind::Newline);
    let starts = breaks.map(|token| token.span().end());
    let at = starts.take_while(|&start| start <= alike.min(first)).last().unwrap_or(0);
    let lines = lost.iter().map(|(_, line, _)| match line.starts_with('#') {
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
        assert_eq!(
            restored("a = 1 # ok\nb = 2 # ok\n", "b = 2 # ok\n"),
            "# a = 1 # ok\nb = 2 # ok\n"
        );
    }

    #[test]
    fn none_comes_back_inside_a_string() {
        let (before, after) = ("a = ['''\nx\ny''', # why\n]\n", "a = ['''\nx\nz''']\n");
        assert_eq!(restored(before, after), format!("# y''', # why\n{after}"));
    }
}
