//! What a reader must know before the first hint, lesson or step.

use std::collections::BTreeSet;

use sudoku_press_common::Result;
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Technique;

use crate::layout::design::Design;
use crate::page::Style;
use crate::teaching::teller::passage;
use crate::template::teaching::Printable;

/// The row and the column of the cell that `cell-note` speaks of.
const SAMPLE_CELL: (usize, usize) = (2, 5);

/// How cells are named, and the terms that sentences use, in a book of `kinds`.
pub fn terms(design: &Design, kinds: &[Kind]) -> Vec<String> {
    let words = &design.template.words.steps;
    let cell = words.cell.fill([&SAMPLE_CELL.0, &SAMPLE_CELL.1]);
    let is_numeric = |&kind: &Kind| design.symbols.alphabet(kind).is_numeric();
    let overlap = kinds.iter().any(|it| it.is_overlapping()).then(|| words.overlap_note.clone());
    let symbols = (!kinds.iter().all(is_numeric)).then(|| words.symbols_note.clone());
    vec![
        passage(&[words.cell_note.fill([&cell]), overlap.unwrap_or_default()]),
        passage(&[words.terms_note.clone(), symbols.unwrap_or_default()]),
    ]
}

/// How to read figures, among which there may be those of chains.
pub fn key(design: &Design, has_chains: bool) -> Vec<String> {
    let words = &design.template.words.lessons;
    [words.figure_key.clone()]
        .into_iter()
        .chain(has_chains.then(|| words.chain_key.clone()))
        .collect()
}

/// Refuses any character that the fonts lack in `words`, or in the name of a technique. Which of
/// them are printed is not known until the puzzles are made.
pub fn check_characters(design: &Design, words: &[&dyn Printable]) -> Result<()> {
    let (template, mut seen) = (&design.template, BTreeSet::new());
    let names = Technique::ALL.iter().map(|&it| template.words.techniques.of(it).to_owned());
    for text in words.iter().flat_map(|it| it.texts()).chain(names) {
        // Shaping takes time, and only a text with a new character can fail.
        let known = seen.len();
        seen.extend(text.chars());
        if seen.len() > known {
            design.line(&text, Style::regular(template.typeface.text_size))?;
        }
    }
    Ok(())
}
