//! Going through all of a proof, for what only some page or another output shows.

use sudoku_press_book::Rendered;
use sudoku_press_book::internal::LaidOutBook;
use sudoku_press_common::internal::{Blame, Says, option, placed};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::note::{Note, NoteTaker};
use super::proof::BookProof;
use super::proofer::Proofer;
use crate::format::Format;
use crate::run::Run;
use crate::write::check_each;

impl BookProof {
    /// All that a build would say of the books, and what it would say at once of other outputs.
    ///
    /// It goes through every page, and so takes as long as writing the books.
    pub fn notes(&self, run: &Run) -> Vec<Note> {
        let (recipe, folder) = (&self.recipe, self.draft.pack_folder());
        let (mut taker, (run, heard)) =
            (NoteTaker::new(&self.draft, Some(recipe)), run.holding_warnings());
        taker.warnings(recipe.pack.warnings.iter().chain(&self.warnings).cloned());
        let mut paths = recipe.outputs.iter().flat_map(|it| it.covers.iter().chain([&it.path]));
        let room = paths.try_for_each(|it| recipe.refuse_to_write(&folder.join(it)));
        if let Err(error) = room.blaming(&["exclude"]) {
            taker.error(&error);
            return taker.notes;
        }
        let targets = recipe.outputs.iter().map(|it| it.target(&folder, &folder));
        let description = recipe.pack.description();
        for (number, checked) in check_each(targets, &description, &run).enumerate() {
            taker.output = Some(number);
            let said = checked.and_then(|()| self.warnings_of(number, &run));
            taker.warnings(heard.try_iter());
            match said {
                Ok(warnings) => taker.warnings(warnings),
                Err(error) => taker.error(&error),
            }
        }
        taker.notes
    }

    /// Those of the pages of the output with this `number`. They name a book that is not shown.
    fn warnings_of(&self, number: usize, run: &Run) -> Result<Vec<Warning>> {
        let output = &self.recipe.outputs[number];
        match &self.book {
            Some((shown, book)) if *shown == number => all_said_of(book, run),
            _ if output.options.format == Some(Format::Pdf) => {
                // The pack has the puzzles at hand, and the shown book's memory stays as it is.
                let (book, _) =
                    Proofer::default().lay_out(&self.draft, &self.recipe.pack, output, run)?;
                let named = |it: Warning| it.kind.says(placed(&it.message, &output.path));
                Ok(all_said_of(&book, run)?.into_iter().map(named).collect())
            }
            _ => Ok(Vec::new()),
        }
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
