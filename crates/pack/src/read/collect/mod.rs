//! Where the parsers leave all that they find.
//!
//! The `shaper` and the `speller` make grids of text, `pairing` joins those that belong together,
//! and the `ledger` keeps the account of the rest.

mod ledger;
mod pairing;
mod shaper;
mod speller;

use std::fmt::Display;
use std::mem;
use std::sync::Arc;

use ledger::Ledger;
pub use ledger::Remark;
use pairing::Pairing;
use shaper::{Shaper, parse_variants};
pub use speller::in_letters;
use speller::{InputAlphabet, Speller, Spelling, is_large};
use sudoku_press_common::internal::{Text, bail, ensure, error, marked, option};
use sudoku_press_common::{Error, Result, Warning, WarningKind};
use sudoku_press_core::internal::parse_symbols;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Outcome, Shape, Size, Variant, VariantSet, solve};

use super::entry::{Answer, Batch, Entry, Origin};
use super::looks;
use super::notation::{Game, Notation};
use super::options::Reading;
use super::{symbols, values};
use crate::constraints;
use crate::field::Field;
use crate::inside_path::MANIFEST;
use crate::layouts::Overlap;
use crate::marks::PencilMarks;
use crate::record::weight;

/// How many grids may wait for one that shows their alphabet.
const MOST_UNDECIDED: usize = 256;

/// What finds the puzzles in one family of formats.
pub trait Parser<'a> {
    /// Reads a little more into `collector`. Returns false at the end of the input.
    fn advance(&mut self, collector: &mut Collector) -> Result<bool>;

    /// Its text, if it stands between two lines with nothing open, and what reads more such lines.
    fn between_lines(&mut self) -> Option<(&mut Text<'a>, LineReader)> {
        None
    }
}

/// Reads all of a text as a parser would go on to, and tells whether that left nothing open.
pub type LineReader = Arc<dyn Fn(Text, &mut Collector) -> Result<bool> + Send + Sync>;

/// How well a reading of some cells turns out. The greater, the likelier it was meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Broken,
    Solvable,
    Proper,
}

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
}

impl Collector {
    pub fn new(origin: Origin, reading: Reading) -> Self {
        let (speller, ledger, answers, skipped) = Default::default();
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
        }
    }

    /// Takes the puzzles of a `fork` for the next lines, if it found puzzles and nothing else.
    pub fn join(&mut self, fork: Self) -> bool {
        let has_more = !(fork.ledger.is_empty() && fork.skipped.is_empty()) || fork.has_answers;
        let fits = fork.is_plain() && fork.count() > 1 && fork.speller == self.speller && !has_more;
        if fits {
            self.game_under_way = fork.game_under_way.map(|count| self.count() + count);
            self.pairing.join(fork.pairing);
        }
        fits
    }

    pub fn reserve(&mut self, entries: usize) {
        self.pairing.entries.reserve(entries);
    }

    /// The quick way for the usual line. Returns false, having done nothing, for any other.
    #[inline]
    pub fn plain_line(&mut self, line: u64, text: &[u8]) -> bool {
        if let Ok(cells) = <&[u8; Size::Nine.cell_count()]>::try_from(text)
            && looks::is_plainly_puzzle(cells)
            && self.speller.alphabet(Size::Nine) == Some(InputAlphabet::FromOne)
            && let (Some(shape), Ok(text)) = (&self.nine, str::from_utf8(text))
            && let Ok(puzzle) = parse_symbols(shape.clone(), text)
        {
            self.pairing.loose(Entry::new(puzzle, line), &mut self.ledger);
            return true;
        }
        false
    }

    /// A grid with nothing said of it: a puzzle, or the solution or the regions of one beside it.
    pub fn loose(&mut self, line: u64, cells: &str) -> Result<()> {
        if let Some(shape) = looks::region_map(cells) {
            let asked = self.reading.options.variant.filter(|_| self.reading.needs_maps());
            match asked.map_or(Ok(shape), |variants| Shape::jigsaw_with(cells, variants)) {
                Ok(shape) => self.pairing.map(line, shape, &mut self.ledger),
                Err(cause) => self.fault(line, cause)?,
            }
        } else if let Some(entry) = self.entry(line, cells, &[])? {
            let follows_its_start = self.pairing.goes_on_from_last(&entry.puzzle);
            self.pairing.loose(entry, &mut self.ledger);
            self.game_under_way = follows_its_start.then_some(self.pairing.count);
        }
        Ok(())
    }

    /// A player's move. A grid just before it that goes on from its puzzle is the same game.
    pub fn played(&mut self, line: u64) {
        if self.game_under_way.take() == Some(self.pairing.count) {
            self.pairing.take_back();
        }
        self.remark(Remark::Progress, line, "");
    }

    /// What a notation came to, and the fields `beside` it.
    pub fn game(&mut self, line: u64, game: Result<Game>, beside: &[(Field, &str)]) -> Result<()> {
        let game = match game {
            Ok(game) => game,
            Err(cause) => return self.fault(line, marked(&cause)),
        };
        game.unread.iter().for_each(|key| self.remark(Remark::Cosmetics(key), line, ""));
        game.has_moves.then(|| self.remark(Remark::Progress, line, ""));
        if let Some(text) = &game.unused_solution {
            self.remark(Remark::UnusedValue(Field::Solution), line, text);
        }
        let shown = game.variants();
        if let Some(shown) = shown {
            let unused = match values::stated(beside, Field::Variant) {
                Some(name) => (parse_variants(name).ok() != Some(shown)).then(|| name.to_owned()),
                None => self.reading.variant_beyond(shown).map(|asked| asked.to_string()),
            };
            unused.inspect(|name| self.remark(Remark::UnusedVariant(shown), line, name));
        }
        let own = game.fields.iter().map(|(field, text)| (*field, text.as_str()));
        let beside = beside.iter().copied().filter(|it| shown.is_none() || !it.0.tells_shape());
        self.record(line, &game.cells, &Vec::from_iter(own.chain(beside)))
    }

    /// A puzzle and the fields beside it.
    pub fn record(&mut self, line: u64, cells: &str, fields: &[(Field, &str)]) -> Result<()> {
        if let Some(game) = linked_game(cells, fields) {
            return self.game(line, game, fields);
        }
        let Some(mut entry) = self.entry(line, cells, fields)? else { return Ok(()) };
        let alphabet = self.speller.alphabet(entry.puzzle.shape().size());
        let fields_to_keep = if self.reading.keeps_fields() { fields } else { &[] };
        for (field, mut text) in
            fields_to_keep.iter().filter_map(|&(field, text)| values::tidied(field, text))
        {
            if let Some(alphabet) =
                alphabet.filter(|_| field == Field::Solution && symbols::is_grid(&text))
            {
                text = alphabet.translate(&text);
            }
            match entry.stated(field) {
                Some(first) if first == text => {}
                Some(_) => self.remark(Remark::UnusedValue(field), line, &text),
                None => entry.stated.push((field, text)),
            }
        }
        self.pairing.push(entry, fields.iter().all(|(field, _)| *field != Field::Solution));
        Ok(())
    }

    /// A grid of `variants`, captioned as the solution of puzzle `index` or else of the last puzzle.
    pub fn solution(
        &mut self,
        line: u64,
        cells: &str,
        variants: VariantSet,
        index: Option<u64>,
    ) -> Result<()> {
        // Only its digits count, so its shape needs no regions and no markings.
        let overlap = Overlap::of(variants, cells.len());
        let layout = overlap.map_or(Variant::Classic, |it| it.variant);
        match (self.grid(line, cells, &[(Field::Variant, layout.name())]), index) {
            (Err(cause), _) => self.fault(line, marked(&cause))?,
            (Ok(grid), Some(index)) => {
                self.has_answers = true;
                self.answers.push(Answer { index, grid, line });
            }
            (Ok(grid), None) if self.pairing.solution(&grid) => {}
            (Ok(_), None) => self.remark(Remark::SolutionApart, line, ""),
        }
        Ok(())
    }

    /// The entry of `cells`, unless they are a fault that is skipped.
    fn entry(&mut self, line: u64, cells: &str, fields: &[(Field, &str)]) -> Result<Option<Entry>> {
        let own = PencilMarks::parse(cells);
        let filled = own.as_ref().map(PencilMarks::filled);
        let puzzle = match self.grid(line, filled.as_deref().unwrap_or(cells), fields) {
            Ok(puzzle) => puzzle,
            Err(cause) => return self.fault(line, marked(&cause)).map(|()| None),
        };
        if self.reading.needs_maps() && !looks::is_full(cells) {
            self.require_map()?;
        }
        let stated = |field| values::stated(fields, field);
        let marks = own.or_else(|| PencilMarks::of_shape(stated(Field::Marks)?, puzzle.shape()));
        let box_size = puzzle.shape().kind().box_size();
        for (field, is_used) in [
            (Field::Marks, marks.is_some()),
            (Field::Box, stated(Field::Box).is_none_or(|it| it.parse().ok() == box_size)),
        ] {
            // Other people's may be a number or a label.
            let is_meant = |text: &&str| text.len() > 100 || text.contains(['x', '×']);
            if let Some(text) = stated(field).filter(|text| !is_used && is_meant(text)) {
                self.remark(Remark::UnusedValue(field), line, text);
            }
        }
        if marks.is_some() && !self.reading.takes_marks() {
            self.remark(Remark::MarksDropped, line, "");
        }
        let marks = marks.filter(|_| self.reading.takes_marks()).map(Arc::new);
        Ok(Some(Entry { marks, ..Entry::new(puzzle, line) }))
    }

    fn grid(&mut self, line: u64, cells: &str, fields: &[(Field, &str)]) -> Result<Grid> {
        let shaper = Shaper { reading: &self.reading, cells, fields };
        let (shape, remark) = shaper.shape()?;
        if let Some(asked) = shaper.overruled(&shape) {
            self.remark(Remark::UnusedVariant(shape.kind().variants()), line, &asked.to_string());
        }
        remark.into_iter().for_each(|remark| self.remark(remark, line, ""));
        let (grid, spelling) = self.speller.grid(cells, shape)?;
        match spelling {
            Spelling::Usual | Spelling::Shows(InputAlphabet::FromOne) => {}
            Spelling::Doubtful => self.remark(Remark::ZeroAmongBlanks, line, ""),
            Spelling::Shows(alphabet) => self.respell(line, grid.shape().size(), alphabet)?,
        }
        Ok(grid)
    }

    /// Reads again the grids that came before the one that showed their `alphabet`.
    fn respell(&mut self, line: u64, size: Size, alphabet: InputAlphabet) -> Result<()> {
        if !is_large(size) {
            self.remark(Remark::ZeroBased, line, "");
        }
        let entries = self.pairing.entries.iter_mut();
        for entry in entries.filter(|it| is_large(it.puzzle.shape().size()) == is_large(size)) {
            let cells = alphabet.translate(&entry.puzzle.to_string());
            entry.puzzle = parse_symbols(entry.puzzle.shape().clone(), &cells)?;
            let solutions = entry.stated.iter_mut().filter(|(field, _)| *field == Field::Solution);
            solutions.for_each(|(_, text)| *text = alphabet.translate(text));
        }
        Ok(())
    }

    /// Where all are said to be jigsaws, a puzzle must have its map before the next one comes.
    fn require_map(&mut self) -> Result<()> {
        let lacks_one = |it: &&Entry| {
            self.reading.needs_maps()
                && it.puzzle.shape().kind().is_classic()
                && it.stated(Field::Variant).is_none()
        };
        let Some(&Entry { line, .. }) = self.pairing.entries.last().filter(lacks_one) else {
            return Ok(());
        };
        self.pairing.take_back();
        self.fault(line, "a jigsaw needs a map of its regions beside it, or a `regions` field")
    }

    /// How `cells` would turn out, where a parser has two ways to read them.
    pub fn soundness(&self, cells: &str, fields: &[(Field, &str)]) -> Soundness {
        let shape = Shaper { reading: &self.reading, cells, fields }.shape();
        let grid = shape.and_then(|(shape, _)| Speller::default().grid(cells, shape));
        match grid.map(|(grid, _)| solve(&grid)) {
            Ok(Outcome::Unique(_)) => Soundness::Proper,
            Ok(Outcome::Multiple) => Soundness::Solvable,
            Ok(Outcome::None) | Err(_) => Soundness::Broken,
        }
    }

    /// Something that should be a puzzle and is not. It ends the input, or is skipped.
    pub fn fault(&mut self, line: u64, cause: impl Display) -> Result<()> {
        self.pairing.interrupt();
        let message = format!("{}: {cause}", self.origin.at(line));
        if !self.reading.options.skip_invalid {
            ensure!(self.reading.can_skip(), Unreadable: "{message}");
            bail!(Unreadable: "{message} ({} goes on past it)", option("skip-invalid"));
        }
        self.skipped.push(WarningKind::Skipped.says(message));
        Ok(())
    }

    /// A fault that nothing can be read past.
    pub fn fatal(&self, line: u64, cause: impl Display) -> Error {
        error!(Unreadable: "{}: {cause}", self.origin.at(line))
    }

    pub fn remark(&mut self, remark: Remark, line: u64, text: &str) {
        self.ledger.enter(remark, line, text);
    }

    /// Text that is not read: a title, unless it has too much of a puzzle for that.
    pub fn pass_over(&mut self, line: u64, text: &str) {
        let is_near = looks::is_nearly_puzzle(text);
        self.remark(if is_near { Remark::NearlyPuzzle } else { Remark::Title }, line, text);
    }

    pub fn comment(&mut self, line: u64, text: &str) {
        if looks::words(text).any(|word| word.len() > symbols::MIN_CELLS && looks::is_puzzle(word))
        {
            self.remark(Remark::PuzzleInComment, line, text);
        }
    }

    /// Settles the account once the input has ended.
    pub fn end(&mut self) -> Result<()> {
        self.require_map()?;
        self.pairing.end_map(&mut self.ledger);
        let Pairing { count, full_count, first_full, .. } = self.pairing;
        if (1..count).contains(&full_count) {
            self.remark(Remark::FullGrids(full_count), first_full, "");
        }
        if full_count == count
            && let Some((line, text)) = self.ledger.withdraw(&Remark::NearlyPuzzle)
        {
            let others = if count > 0 { ", and every grid that can be read is full" } else { "" };
            let cause = format!("{text} is nearly a puzzle, but in no form that is read{others}");
            return Err(self.fatal(line, cause));
        }
        if count > 0 {
            return Ok(());
        }
        for (remark, cause) in [
            (Remark::Link, "holds its puzzle in no form that is read"),
            (
                Remark::ShortLink,
                "is a short one, whose puzzle only SudokuPad's server has; give the link from \
                 f-puzzles",
            ),
        ] {
            if let Some((line, link)) = self.ledger.withdraw(&remark) {
                return Err(self.fatal(line, format!("the link {link} {cause}")));
            }
        }
        self.ledger.withdraw(&Remark::Title);
        let advice = if self.has_answers || self.ledger.withdraw(&Remark::SolutionApart).is_some() {
            "it holds only solutions, so give the file with the puzzles".into()
        } else if self.origin.name.ends_with(MANIFEST) {
            "to check a pack, give `verify` its folder".into()
        } else if !self.reading.options.column.is_empty() {
            format!("check {}", option("column"))
        } else {
            "one is 81 cells in a line or in nine rows, with `.` or `0` for a blank".into()
        };
        bail!(NoPuzzles: "no puzzle in {}; {advice}", self.origin.name)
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
        warnings.extend(is_end.then(|| self.ledger.close(&self.origin)).into_iter().flatten());
        Batch {
            origin: Arc::clone(&self.origin),
            entries: mem::replace(entries, kept),
            answers: mem::take(&mut self.answers),
            warnings,
        }
    }
}

/// The game in a record's `link`, where that has the same `cells` and its other fields lack rules.
#[inline]
fn linked_game(cells: &str, fields: &[(Field, &str)]) -> Option<Result<Game>> {
    let stated = |field| values::stated(fields, field);
    let link = stated(Field::Link).filter(|_| stated(Field::Constraints).is_none())?;
    let lacks_rules =
        stated(Field::Variant).is_none_or(|it| it.parse().is_ok_and(constraints::are_needed_by));
    let game =
        Notation::of(link).filter(|it| lacks_rules && matches!(it, Notation::Link(_)))?.game();
    game.as_ref().map_or(true, |game| looks::agree(&game.cells, cells)).then_some(game)
}
