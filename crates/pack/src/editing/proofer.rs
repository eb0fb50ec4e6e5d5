//! Making proofs quickly, by keeping puzzles and other work from one draft to the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sudoku_press_book::internal::{Item, LaidOutBook, Stock};
use sudoku_press_common::internal::{Blame, Says, Suspect, Vintage, accusing};
use sudoku_press_common::{Result, Warning};

use super::draft::RecipeDraft;
use super::note::{Note, NoteTaker};
use super::proof::BookProof;
use crate::format::Format;
use crate::make::{KeptParts, Pack, Parts, Section, Seen, Stored};
use crate::recipe::{Recipe, RecipeOutput};
use crate::record::Record;
use crate::run::Run;
use crate::write::{Selection, book_item, book_spec, check_links, select};

/// Past this, the kept parts are dropped. It is room for half a million classic puzzles.
const MOST_KEPT_BYTES: usize = 64 << 20;

/// Makes proofs, on any number of threads at once.
#[derive(Default)]
pub struct Proofer(Mutex<Memory>);

#[derive(Default)]
struct Memory {
    /// A change to one section leaves those of the others as they are.
    parts: KeptParts,
    /// The puzzles of the last book, which a change to its looks leaves as they are.
    puzzles: Option<BookPuzzles>,
    stock: Stock,
}

#[derive(Clone)]
struct BookPuzzles {
    /// All that decides them.
    key: String,
    items: Arc<[Item]>,
    /// What was said in making them.
    warnings: Vec<Warning>,
}

impl Proofer {
    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The recipe of `draft`, which need not make the puzzles again that a proof has made.
    pub(super) fn recipe(&self, draft: &RecipeDraft) -> Result<Recipe, Vec<Note>> {
        let mut recipe = draft.recipe().map_err(|error| {
            let mut taker = NoteTaker::new(draft, None);
            taker.error(&error);
            taker.notes
        })?;
        recipe.pack.kept = self.memory().parts.clone();
        Ok(recipe)
    }

    /// Lays out the book that is the `output` of this number, or else the first. No page is drawn.
    pub fn proof(
        &self,
        draft: RecipeDraft,
        output: Option<usize>,
        run: &Run,
    ) -> Result<BookProof, Vec<Note>> {
        let recipe = self.recipe(&draft)?;
        let is_book = |&number: &usize| {
            recipe.outputs.get(number).is_some_and(|it| it.options.format == Some(Format::Pdf))
        };
        let Some(number) = output.into_iter().chain(0..recipe.outputs.len()).find(is_book) else {
            return Ok(BookProof { draft, recipe, book: None, warnings: Vec::new() });
        };
        match run.attempt(|| self.lay_out(&draft, &recipe.pack, &recipe.outputs[number], run)) {
            Ok((book, warnings)) => {
                Ok(BookProof { draft, recipe, book: Some((number, book)), warnings })
            }
            Err(error) => {
                let mut taker = NoteTaker::new(&draft, Some(&recipe));
                taker.warnings(recipe.pack.warnings.clone());
                taker.output = Some(number);
                taker.error(&error);
                Err(taker.notes)
            }
        }
    }

    pub(super) fn lay_out(
        &self,
        draft: &RecipeDraft,
        pack: &Pack,
        output: &RecipeOutput,
        run: &Run,
    ) -> Result<(LaidOutBook, Vec<Warning>)> {
        let target = output.target(&draft.pack_folder(), &draft.pack_folder());
        let (spec, outline) = select(&target, &pack.description())?;
        let mut stock = self.memory().stock.clone();
        let mut book = book_spec(&target, &spec).plan_from(&outline, &mut stock)?;
        self.memory().stock = stock;
        check_links(&book, &outline)?;

        let key = key_of(pack, &output.selection, book.needs_links());
        let known = self.memory().puzzles.clone().filter(|it| it.key == key);
        let puzzles = match known {
            Some(puzzles) => puzzles,
            None => {
                book.check_thickness(run.cancel())?;
                let (items, warnings) = make(pack, &output.selection, book.needs_links(), run)?;
                self.keep(BookPuzzles { key, items, warnings })
            }
        };
        Ok((book.lay_out(puzzles.items, run.cancel())?, puzzles.warnings))
    }

    fn keep(&self, puzzles: BookPuzzles) -> BookPuzzles {
        let mut memory = self.memory();
        memory.puzzles = Some(puzzles.clone());
        if memory.parts.bytes() > MOST_KEPT_BYTES {
            memory.parts = KeptParts::default();
        }
        puzzles
    }
}

/// All that decides the items of a book. It takes the titles of sections from its outline.
fn key_of(pack: &Pack, selection: &Selection, needs_links: bool) -> String {
    let of_section = |section: &Section| {
        let Section { label, augment, start, every, maker, .. } = section;
        let files = Vec::from_iter(section.inputs().map(|path| Vintage::of(path)));
        let naming = (&label.name, &label.split, augment, start, every);
        format!("{:?} {} {naming:?} {files:?}", section.resolved(), maker.version)
    };
    let sections = Vec::from_iter(pack.sections.iter().map(of_section));
    format!("{sections:?} {} {selection:?} {needs_links}", pack.order)
}

/// The puzzles of `pack` that `selection` takes, as a build makes them.
fn make(
    pack: &Pack,
    selection: &Selection,
    needs_links: bool,
    run: &Run,
) -> Result<(Arc<[Item]>, Vec<Warning>)> {
    let (run, heard) = run.holding_warnings();
    let mut seen = Seen::new(pack, &run).blaming(&["exclude"])?;
    let of_exclusion = |it: Warning| it.kind.says(accusing(&it.message, [Suspect::Key("exclude")]));
    let mut warnings = Vec::from_iter(heard.try_iter().map(of_exclusion));
    let stored = Stored::settle(Parts::in_memory(pack), &mut seen, &run, |_, _| {})?;
    let selection = selection.clone();
    let items = move |records: Vec<Record>, _: &_| {
        let taken = records.iter().filter(|it| selection.takes(it.section.as_deref()));
        taken.map(|record| book_item(record, needs_links)).collect()
    };
    let items = run.one_by_one(stored.pieces(&run, items)).collect::<Result<_>>()?;
    warnings.extend(heard.try_iter());
    Ok((items, warnings))
}
