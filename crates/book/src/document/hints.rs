//! Hints: the key step of a puzzle, in the template's words.

use std::collections::BTreeSet;

use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cancel, Grid, Kind, Variant};
use sudoku_press_puzzle::{Explanation, Technique};

use super::block::{Anchor, Article, Block, Inline, Paragraph, Tone};
use super::notes;
use crate::chapter::{Chapter, kinds_of};
use crate::layout::design::Design;
use crate::layout::text::TextSpan;
use crate::outline::Brief;
use crate::page::Style;
use crate::teaching::teller::{Teller, passage};
use crate::template::teaching::{Voice, is_english};

/// The space between the name of a puzzle and its hint, in ems.
const AFTER_NAME: f64 = 1.0;
/// Stands for the name of a technique while its entry is filled in, so that it can be set in bold.
const NAME_PLACE: char = '\u{fffc}';

/// Until the puzzles are made, each hint is a line without words.
pub fn article(
    design: &Design,
    chapters: &[Chapter],
    brief: Brief<'_>,
    cancel: &Cancel,
) -> Result<Option<Article>> {
    let hinted = Vec::from_iter(chapters.iter().flat_map(|chapter| hinted(chapter, brief)));
    if hinted.is_empty() {
        return Ok(None);
    }
    let template = &design.template;
    let (words, size) = (&template.words, template.typeface.text_size);
    let voice = words.steps.voice();
    notes::check_characters(design, &[&words.steps, &words.lessons.summaries])?;

    let name = |index| words.puzzle.fill([&template.number(index)]);
    let last = brief.last_index();
    let indent = design.line(&name(last), Style::bold(size))?.width() / size + AFTER_NAME;
    let (mut hints, mut named) = (Vec::new(), BTreeSet::new());
    for position in hinted {
        check_cancel(cancel)?;
        let item = brief.items.map(|items| &items[position]);
        let (inlines, technique) = match item {
            Some(item) => {
                // Nested chains are reached only by a puzzle that owes its rating to them.
                let is_rated = item.grade.as_ref().is_some_and(|it| it.rating().is_some());
                hint(design, voice, &item.puzzle, &*design.path(&item.puzzle, is_rated, cancel)?)
            }
            None => (Paragraph::of("…").inlines, None),
        };
        named.extend(technique);
        let name = TextSpan::bold(name(item.map_or(last, |item| item.index)));
        let marker = Some((Inline::Link(name, Anchor::Puzzle(position)), indent));
        hints.push(Block::Together(vec![
            Block::Anchor(Anchor::Hint(position)),
            Block::Paragraph(Paragraph { inlines, indent, marker, ..Paragraph::default() }),
        ]));
    }
    let mut article = Article { opens_right: true, ..Article::titled(&words.hints) };
    let opening = opening(design, voice, &kinds_of(chapters), &named);
    let rule = (!opening.is_empty()).then_some(Block::Rule);
    article.blocks.extend(opening.into_iter().chain(rule).chain(hints));
    Ok(Some(article))
}

/// The positions of the puzzles of `chapter` that have a hint.
fn hinted(chapter: &Chapter, brief: Brief<'_>) -> Vec<usize> {
    let positions = chapter.positions.clone();
    match brief.items {
        Some(items) => positions.filter(|&at| chapter.has_hint(&items[at])).collect(),
        None => positions.take(chapter.hint_count()).collect(),
    }
}

/// The words of a hint, and the technique that they name.
fn hint(
    design: &Design,
    voice: Voice,
    puzzle: &Grid,
    path: &Explanation,
) -> (Vec<Inline>, Option<Technique>) {
    let words = &design.template.words.steps;
    // Past the top of the ladder, the hardest step that was found is not the key.
    let Some(step) = path.hardest_step().filter(|_| path.grade().rating().is_some()) else {
        return (Paragraph::of(&words.none).inlines, None);
    };
    let text = Teller { design, shape: puzzle.shape(), step }.hint(voice);
    let lesson = Anchor::Lesson(step.technique());
    let inlines = match (design.template.book.lessons, voice) {
        (false, _) => vec![Inline::Text(TextSpan::plain(text))],
        (true, Voice::Own) => vec![Inline::Link(TextSpan::plain(text), lesson)],
        (true, Voice::Whole | Voice::FormerEnglish) => vec![
            Inline::Text(TextSpan::plain(text + " ")),
            Inline::Reference(words.to_lesson.clone(), lesson),
        ],
    };
    (inlines, Some(step.technique()))
}

/// The notes before the hints. Without lessons, they explain each technique that is `named`.
fn opening(
    design: &Design,
    voice: Voice,
    kinds: &[Kind],
    named: &BTreeSet<Technique>,
) -> Vec<Block> {
    let (words, has_lessons) = (&design.template.words.steps, design.template.book.lessons);
    let has_glossary = voice != Voice::Own && !has_lessons;
    let mut notes = if has_glossary { notes::terms(design, kinds) } else { Vec::new() };
    let has_cages = kinds.iter().any(|kind| kind.variants().contains(Variant::Killer));
    for (key, note, is_due) in [
        (
            "overlap-note",
            &words.overlap_note,
            !has_glossary && kinds.iter().any(|it| it.is_overlapping()),
        ),
        ("cage-note", &words.cage_note, has_cages),
    ] {
        if is_due && !(voice == Voice::Own && is_english(key, note)) {
            notes.push(passage(std::slice::from_ref(note)));
        }
    }
    notes.extend((has_glossary && !named.is_empty()).then(|| words.glossary.clone()));
    let notes = notes.iter().filter(|note| !note.is_empty()).map(|it| Paragraph::of(it));
    let entries = named.iter().filter(|_| has_glossary).map(|&technique| entry(design, technique));
    notes.chain(entries).map(|it| Block::Paragraph(Paragraph { tone: Tone::Small, ..it })).collect()
}

fn entry(design: &Design, technique: Technique) -> Paragraph {
    let words = &design.template.words;
    let text = words.steps.entry.fill([&words.lessons.summaries.of(technique), &NAME_PLACE]);
    let name = TextSpan::bold(words.techniques.of(technique));
    let spans =
        text.split(NAME_PLACE).flat_map(|part| [name.clone(), TextSpan::plain(part)]).skip(1);
    Paragraph { inlines: spans.map(Inline::Text).collect(), ..Paragraph::default() }
}
