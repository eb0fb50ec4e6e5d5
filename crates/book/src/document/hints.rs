//! Hints: the key step of a puzzle, in the template's words.

use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cancel, Grid, Variant};
use sudoku_press_puzzle::internal::{Ladder, explain_proper};

use super::block::{Anchor, Article, Block, Inline, Paragraph, Tone};
use crate::chapter::{Chapter, kinds_of};
use crate::layout::design::Design;
use crate::layout::text::Span;
use crate::outline::Brief;
use crate::page::Style;

/// A pattern of more cells is not listed.
const MOST_NAMED_CELLS: usize = 4;

/// Until the puzzles are made, each hint is a line without words.
pub fn article(
    design: &Design,
    chapters: &[Chapter],
    brief: Brief<'_>,
    cancel: &Cancel,
) -> Result<Option<Article>> {
    let (template, kinds) = (&design.template, kinds_of(chapters));
    let (words, size) = (&template.words, template.typeface.text_size);
    let mut article = Article { opens_right: true, ..Article::titled(&words.hints) };
    let notes = [
        (&words.steps.overlap_note, kinds.iter().any(|kind| kind.is_overlapping())),
        (&words.steps.cage_note, kinds.iter().any(|it| it.variants().contains(Variant::Killer))),
    ];
    let notes = notes.iter().filter(|note| note.1);
    article
        .blocks
        .extend(notes.map(|note| {
            Block::Paragraph(Paragraph { tone: Tone::Small, ..Paragraph::of(note.0) })
        }));

    let name = |index| words.puzzle.fill([&template.number(index)]);
    let last = brief.items.and_then(<[_]>::last).map_or(brief.outline.count(), |item| item.index);
    let indent = design.line(&name(last), Style::bold(size))?.width() / size + 1.0;
    let before = article.blocks.len();
    for chapter in chapters {
        let positions = chapter.positions.clone();
        let hinted = match brief.items {
            Some(items) => Vec::from_iter(positions.filter(|&at| chapter.has_hint(&items[at]))),
            None => positions.take(chapter.hint_count()).collect(),
        };
        for position in hinted {
            check_cancel(cancel)?;
            let item = brief.items.map(|items| &items[position]);
            let text = item.map(|item| hint(design, &item.puzzle, Ladder::V1.until(cancel)));
            let name = Span::bold(name(item.map_or(last, |item| item.index)));
            let marker = Some((Inline::Link(name, Anchor::Puzzle(position)), indent));
            let paragraph =
                Paragraph { indent, marker, ..Paragraph::of(text.as_deref().unwrap_or("…")) };
            article.blocks.push(Block::Together(vec![
                Block::Anchor(Anchor::Hint(position)),
                Block::Paragraph(paragraph),
            ]));
        }
    }
    Ok((article.blocks.len() > before).then_some(article))
}

fn hint(design: &Design, puzzle: &Grid, ladder: Ladder) -> String {
    let (words, path) = (&design.template.words, explain_proper(puzzle, ladder));
    // Past the top of the ladder, the hardest step that was found is not the key.
    let key = path.hardest_step().filter(|_| path.grade().rating().is_some());
    let effect = key.and_then(|step| match step.placement() {
        Some(placed) => Some((step, &words.steps.place, placed)),
        None => Some((step, &words.steps.remove, *step.eliminations().first()?)),
    });
    let shape = puzzle.shape();
    let place = |cell| (shape.row(cell) + 1, shape.column(cell) + 1);
    effect.map_or(words.steps.none.clone(), |(step, phrase, candidate)| {
        let technique = words.techniques.of(step.technique());
        let cells = Vec::from_iter(
            step.cells().map(place).map(|(row, column)| words.steps.cell.fill([&row, &column])),
        );
        let name = match cells.len() {
            2..=MOST_NAMED_CELLS => words.steps.pattern.fill([&technique, &cells.join(", ")]),
            _ => technique.to_owned(),
        };
        let (row, column) = place(candidate.cell);
        phrase.fill([&name, &design.symbol(shape.kind(), candidate.digit), &row, &column])
    })
}
