//! What a draft comes to, before anything is written.

use std::collections::BTreeMap;

use serde::Serialize;
use sudoku_press_book::internal::{BookFact, BookView, CoverFolds, LaidOutBook};
use sudoku_press_common::internal::{Context, Options};
use sudoku_press_common::{Result, Warning};

use super::draft::RecipeDraft;
use crate::recipe::Recipe;
use crate::run::Run;

/// A draft that reads as a recipe, with one of its books laid out.
pub struct BookProof {
    pub(super) draft: RecipeDraft,
    pub(super) recipe: Recipe,
    /// The number of the output, and its pages.
    pub(super) book: Option<(usize, LaidOutBook)>,
    /// What was said in making the puzzles.
    pub(super) warnings: Vec<Warning>,
}

/// All that is shown of a book besides its pages.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BookSummary {
    pages: usize,
    has_spreads: bool,
    /// `None` without a cover.
    folds: Option<CoverFolds>,
    contents: Vec<(String, usize)>,
    /// For each `[[section]]`, the page of its first puzzle.
    pub(super) section_pages: BTreeMap<usize, usize>,
    /// What some keys come to that the recipe leaves out.
    settings: BTreeMap<&'static str, String>,
    facts: Vec<BookFact>,
    printer: Option<String>,
    rules: Vec<BookFact>,
}

impl BookProof {
    /// `None` if the recipe makes no book.
    pub fn summary(&self) -> Option<BookSummary> {
        let (number, book) = self.book.as_ref()?;
        let given = self.recipe.outputs[*number].book.given();
        let usual = book.settings().into_iter().filter(|(key, _)| given.iter().all(|it| it != key));
        let (measures, sections) = (book.measures(), self.recipe.pack.sections.iter().rev());
        let pages =
            sections.filter_map(|it| Some((it.table, book.page_of_section(&it.label.name)?)));
        Some(BookSummary {
            pages: measures.pages,
            has_spreads: book.has_spreads(),
            folds: book.cover_folds(),
            contents: book.contents(),
            section_pages: pages.collect(),
            settings: usual.collect(),
            facts: book.facts(),
            printer: measures.printer,
            rules: book.rules(),
        })
    }

    /// One page, or the cover, as it will print.
    pub fn svg(&self, view: BookView, run: &Run) -> Result<String> {
        self.book.as_ref().context("the recipe makes no book")?.1.svg(view, run.cancel())
    }
}
