//! What a draft comes to, before anything is written.

use std::collections::BTreeMap;

use serde::Serialize;
use sudoku_press_book::Rendered;
use sudoku_press_book::internal::{BookFact, BookView, CoverFolds, LaidOutBook};
use sudoku_press_common::internal::{Blame, Context, Options, option};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::draft::RecipeDraft;
use super::note::{Note, NoteTaker};
use crate::recipe::Recipe;
use crate::run::Run;
use crate::write::check_each;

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

    /// All that a build would say of the book, and what it would say at once of the other outputs.
    ///
    /// It goes through every page, and so takes as long as writing the book.
    pub fn notes(&self, run: &Run) -> Vec<Note> {
        let (recipe, folder) = (&self.recipe, self.draft.pack_folder());
        let (mut taker, (run, heard)) =
            (NoteTaker::new(&self.draft, Some(recipe)), run.holding_warnings());
        taker.warnings(recipe.pack.warnings.iter().chain(&self.warnings).cloned());
        let mut paths = recipe.outputs.iter().flat_map(|it| it.covers.iter().chain([&it.path]));
        if let Err(error) =
            paths.try_for_each(|it| recipe.refuse_to_write(&folder.join(it))).blaming(&["exclude"])
        {
            taker.error(&error);
            return taker.notes;
        }
        let (targets, description) = (
            recipe.outputs.iter().map(|it| it.target(&folder, &folder)),
            recipe.pack.description(),
        );
        for (number, checked) in check_each(targets, &description, &run).enumerate() {
            taker.output = Some(number);
            let said = checked.and_then(|()| match &self.book {
                Some((own, book)) if *own == number => all_said_of(book, &run),
                _ => Ok(Vec::new()),
            });
            taker.warnings(heard.try_iter());
            match said {
                Ok(warnings) => taker.warnings(warnings),
                Err(error) => taker.error(&error),
            }
        }
        taker.notes
    }
}

/// The warnings of a build, and the one that only a newcomer needs.
fn all_said_of(book: &LaidOutBook, run: &Run) -> Result<Vec<Warning>> {
    let Rendered { mut warnings, cover, measures, .. } = book.render(run.cancel())?;
    warnings.extend(measures.printer.filter(|_| cover.is_none()).map(|printer| {
        let advice = format!("unless you design your own, add cover.pdf to {}", option("cover"));
        WarningKind::Doubtful.says(format!("{printer} needs a cover too; {advice}"))
    }));
    Ok(warnings)
}
