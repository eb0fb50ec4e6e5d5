//! Where the parsers leave all that they find.
//!
//! `intake` takes their text, of which the `shaper` and the `speller` make grids, and `pairing` joins
//! those that belong together. `account` takes the rest, which is a fault or goes into the `ledger`.

mod account;
mod intake;
mod ledger;
mod left_out;
mod pairing;
mod shaper;
mod speller;

use std::mem;
use std::sync::Arc;

use ledger::Ledger;
pub use ledger::Remark;
use left_out::LeftOut;
use pairing::Pairing;
use shaper::Shaper;
use speller::Speller;
pub use speller::in_letters;
use sudoku_press_common::Warning;
use sudoku_press_core::{Shape, Size};

use super::entry::{Answer, Batch, Origin};
use super::options::Reading;
use crate::record::weight;

/// How many grids may wait for one that shows their alphabet.
const MOST_UNDECIDED: usize = 256;

/// How well a reading of some cells turns out. The greater, the likelier it was meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Broken,
    Solvable,
    Proper,
}

/// All that has been found in one document, until it is handed out.
pub struct Collector {
    origin: Arc<Origin>,
    pub reading: Reading,
    /// The shape of 81 cells that say nothing of themselves, unless the options refuse them.
    nine: Option<Shape>,
    speller: Speller,
    pairing: Pairing,
    ledger: Ledger,
    answers: Vec<Answer>,
    has_answers: bool,
    /// The number of the last entry that had all the clues of the one before, and more.
    game_under_way: Option<u64>,
    skipped: Vec<Warning>,
    left_out: LeftOut,
}

impl Collector {
    pub fn new(origin: Origin, reading: Reading) -> Self {
        let (speller, ledger, answers, skipped, left_out) = Default::default();
        let pairing = Pairing::new(reading.keeps_fields());
        let cells = &".".repeat(Size::Nine.cell_count());
        let nine = Shaper { reading: &reading, cells, fields: &[] }.shape().ok().map(|it| it.0);
        let nine = nine.filter(|it| it.cells().len() == cells.len() && !reading.needs_maps());
        let origin = origin.into();
        Self {
            origin,
            reading,
            nine,
            speller,
            pairing,
            ledger,
            answers,
            has_answers: false,
            game_under_way: None,
            skipped,
            left_out,
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// How many puzzles there have been.
    pub fn count(&self) -> u64 {
        self.pairing.count
    }

    /// How many of them are full grids.
    pub fn full_count(&self) -> u64 {
        self.pairing.full_count
    }

    /// Whether more than `length` things can be handed out.
    #[inline]
    pub fn has_more_than(&mut self, length: usize) -> bool {
        if self.pairing.entries.len() >= MOST_UNDECIDED {
            self.speller.decide();
        }
        let entries = if self.speller.is_undecided() { 0 } else { self.pairing.entries.len() };
        // The last is kept back, and the others count by their weight.
        let entries = entries.saturating_sub(1) * self.weight() + entries.min(1);
        entries + self.answers.len() + self.skipped.len() > length
    }

    /// The weight of the last puzzle.
    #[inline]
    pub fn weight(&self) -> usize {
        self.pairing.entries.last().map_or(1, |it| weight(it.puzzle.shape().kind()))
    }

    /// Whether nothing that it has read can change a further puzzle, or be changed by one.
    pub fn is_plain(&self) -> bool {
        self.pairing.is_plain() && !self.speller.is_undecided() && !self.reading.needs_maps()
    }

    /// A collector for some later lines of the same input.
    pub fn fork(&self) -> Self {
        Self {
            origin: Arc::clone(&self.origin),
            reading: self.reading.clone(),
            nine: self.nine.clone(),
            speller: self.speller,
            pairing: Pairing::new(self.reading.keeps_fields()),
            ledger: Ledger::default(),
            answers: Vec::new(),
            has_answers: false,
            game_under_way: None,
            skipped: Vec::new(),
            left_out: LeftOut::default(),
        }
    }

    /// Takes the puzzles of a `fork` for the next lines, if it found puzzles and nothing else.
    pub fn join(&mut self, fork: Self) -> bool {
        let has_more = !(fork.ledger.is_empty() && fork.skipped.is_empty()) || fork.has_answers;
        let fits = fork.is_plain() && fork.count() > 1 && fork.speller == self.speller && !has_more;
        if fits {
            self.game_under_way = fork.game_under_way.map(|count| self.count() + count);
            self.pairing.join(fork.pairing);
            self.left_out.join(&fork.left_out);
        }
        fits
    }

    pub fn reserve(&mut self, entries: usize) {
        self.pairing.entries.reserve(entries);
    }

    /// Hands out what was found: all of it at the end, and before that all that cannot change.
    pub fn take(&mut self, is_end: bool) -> Batch {
        let entries = &mut self.pairing.entries;
        let kept = match (is_end || !self.answers.is_empty(), self.speller.is_undecided()) {
            (true, _) => Vec::new(),
            (false, true) => mem::take(entries),
            (false, false) => Vec::from_iter(entries.pop()),
        };
        let mut warnings = mem::take(&mut self.skipped);
        if is_end {
            warnings.extend(self.ledger.close(&self.origin));
        }
        Batch {
            origin: Arc::clone(&self.origin),
            entries: mem::replace(entries, kept),
            answers: mem::take(&mut self.answers),
            warnings,
        }
    }
}
