//! Where the parsers leave what they find: text becomes grids here, and faults become messages.

use std::fmt::Display;
use std::mem;
use std::sync::Arc;

use sudoku_press_common::internal::{bail, counted, ensure, error, marked, option, quoted};
use sudoku_press_common::{Error, Result, Warning, WarningKind};
use sudoku_press_core::internal::parse_symbols;
use sudoku_press_core::{Grid, Shape, Size, Variant};

use super::entry::{Answer, Batch, Entry, Origin};
use super::options::Reading;
use super::symbols::{self, Alphabet};
use crate::inside_path::MANIFEST;
use crate::record::Field;

/// What finds the puzzles in one family of formats.
pub trait Parser {
    /// Reads a little more into `collector`. Returns false at the end of the input.
    fn advance(&mut self, collector: &mut Collector) -> Result<bool>;
}

pub struct Collector {
    origin: Arc<Origin>,
    reading: Reading,
    /// The shape of 81 cells that say nothing of themselves, unless the options refuse them.
    nine: Option<Shape>,
    alphabet: Option<Alphabet>,
    entries: Vec<Entry>,
    answers: Vec<Answer>,
    has_answers: bool,
    skipped: Vec<Warning>,
    /// Whether a full grid that comes next may be the solution of the last entry.
    awaits_solution: bool,
    count: u64,
    solutions_taken: u64,
    /// How many lines of text were passed over, and the first of them.
    passed_over: Option<(u64, String)>,
}

impl Collector {
    pub fn new(origin: Origin, reading: Reading) -> Self {
        Self {
            origin: origin.into(),
            nine: reading.shape(Size::Nine, &[]).ok(),
            reading,
            alphabet: None,
            entries: Vec::new(),
            answers: Vec::new(),
            has_answers: false,
            skipped: Vec::new(),
            awaits_solution: false,
            count: 0,
            solutions_taken: 0,
            passed_over: None,
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn keeps_fields(&self) -> bool {
        self.reading.keep_fields
    }

    /// How many puzzles there have been.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many things wait to be taken.
    pub fn waiting(&self) -> usize {
        self.entries.len() + self.answers.len() + self.skipped.len()
    }

    pub fn reserve(&mut self, entries: usize) {
        self.entries.reserve(entries);
    }

    /// Looks ahead for a big grid that shows the file's alphabet, in case the first does not.
    pub fn learn_alphabet(&mut self, sample: &str) {
        let is_symbol = |c: char| c.is_ascii_alphanumeric() || ".-_*?".contains(c);
        self.alphabet = sample.split(|c| !is_symbol(c)).find_map(|cells| {
            let size = Size::from_cell_count(cells.len()).filter(|&size| size > Size::Nine)?;
            Alphabet::of(cells, size).filter(|_| symbols::is_grid(cells))
        });
    }

    /// The quick way for the usual line. Returns false, having done nothing, for any other.
    #[inline]
    pub fn plain_line(&mut self, line: u64, text: &[u8]) -> bool {
        if text.len() == Size::Nine.cell_count()
            && let (Some(shape), Ok(text)) = (&self.nine, str::from_utf8(text))
            && let Ok(grid) = parse_symbols(shape.clone(), text)
        {
            self.push_loose(line, grid);
            return true;
        }
        false
    }

    /// A grid with nothing said of it. If it completes the puzzle before, it is its solution.
    pub fn loose(&mut self, line: u64, cells: &str) -> Result<()> {
        match self.grid(cells, &[]) {
            Ok(grid) => self.push_loose(line, grid),
            Err(cause) => self.fault(line, marked(&cause))?,
        }
        Ok(())
    }

    #[inline]
    fn push_loose(&mut self, line: u64, grid: Grid) {
        if self.awaits_solution
            && !grid.digits().contains(&None)
            && self.entries.last().is_some_and(|last| completes(&grid, &last.puzzle))
        {
            self.solutions_taken += 1;
            return self.state_solution(&grid);
        }
        self.push(Entry { puzzle: grid, line, stated: Vec::new() });
    }

    /// A puzzle and the fields beside it.
    pub fn record(&mut self, line: u64, cells: &str, fields: &[(Field, &str)]) -> Result<()> {
        let puzzle = match self.grid(cells, fields) {
            Ok(puzzle) => puzzle,
            Err(cause) => return self.fault(line, marked(&cause)),
        };
        let mut stated = Vec::new();
        for &(field, text) in fields.iter().filter(|_| self.reading.keep_fields) {
            if field == Field::Solution && !text.trim().is_empty() {
                let alphabet = self.alphabet_for(puzzle.shape().size());
                let cells = symbols::squeeze(text);
                stated.push((field, cells.chars().map(|c| alphabet.translate(c)).collect()));
            } else if field == Field::Rating || !text.trim().is_empty() {
                let is_name = matches!(field, Field::Section | Field::Split);
                stated.push((field, if is_name { text } else { text.trim() }.to_owned()));
            }
        }
        self.push(Entry { puzzle, line, stated });
        self.awaits_solution = fields.iter().all(|(field, _)| *field != Field::Solution);
        Ok(())
    }

    #[inline]
    fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
        self.count += 1;
        self.awaits_solution = true;
    }

    /// A grid captioned as the solution of puzzle `index`, or else of the last puzzle.
    pub fn solution(&mut self, line: u64, cells: &str, index: Option<u64>) -> Result<()> {
        // Only its digits count, so its shape needs no regions.
        match (self.grid(cells, &[(Field::Variant, Variant::Classic.name())]), index) {
            (Err(cause), _) => self.fault(line, marked(&cause))?,
            (Ok(grid), Some(index)) => {
                self.has_answers = true;
                self.answers.push(Answer { index, grid, line });
            }
            (Ok(grid), None) if self.awaits_solution => self.state_solution(&grid),
            (Ok(_), None) => {}
        }
        Ok(())
    }

    fn state_solution(&mut self, solution: &Grid) {
        self.awaits_solution = false;
        if let Some(last) = self.entries.last_mut().filter(|_| self.reading.keep_fields) {
            last.stated.push((Field::Solution, solution.to_string()));
        }
    }

    fn alphabet_for(&self, size: Size) -> Alphabet {
        self.alphabet.filter(|_| size > Size::Nine).unwrap_or(Alphabet::FromOne)
    }

    fn grid(&mut self, cells: &str, fields: &[(Field, &str)]) -> Result<Grid> {
        let size = symbols::size_of(cells)?;
        let shape = self.reading.shape(size, fields)?;
        if size > Size::Nine {
            let shown = Alphabet::of(cells, size);
            let alphabet = *self.alphabet.get_or_insert(shown.unwrap_or(Alphabet::FromOne));
            ensure!(
                shown.is_none_or(|shown| shown == alphabet),
                "this grid uses other symbols than the rest; a file keeps to one of 1-9A-G, \
                 0-9A-F and A-P"
            );
        } else if let Ok(grid) = parse_symbols(shape.clone(), cells) {
            return Ok(grid);
        }
        let alphabet = self.alphabet_for(size);
        let ours: String = cells.chars().map(|symbol| alphabet.translate(symbol)).collect();
        Ok(parse_symbols(shape, &ours)?)
    }

    /// Something that should be a puzzle and is not. It ends the input, or is skipped.
    pub fn fault(&mut self, line: u64, cause: impl Display) -> Result<()> {
        self.awaits_solution = false;
        let message = format!("{}: {cause}", self.origin.at(line));
        if !self.reading.options.skip_invalid {
            ensure!(self.reading.is_asked, Unreadable: "{message}");
            bail!(Unreadable: "{message} ({} goes on past it)", option("skip-invalid"));
        }
        self.skipped.push(WarningKind::Skipped.says(message));
        Ok(())
    }

    /// A fault that nothing can be read past.
    pub fn fatal(&self, line: u64, cause: impl Display) -> Error {
        error!(Unreadable: "{}: {cause}", self.origin.at(line))
    }

    /// A line that is taken for a title.
    pub fn pass_over(&mut self, line: u64, text: &str) {
        self.passed_over.get_or_insert_with(|| (0, format!("line {line}, {}", quoted(text)))).0 +=
            1;
    }

    pub fn no_puzzles(&self) -> Error {
        let advice = if self.has_answers {
            "it holds only solutions, so give the file with the puzzles"
        } else if self.origin.name.ends_with(MANIFEST) {
            "to check a pack, give `verify` its folder"
        } else {
            "one is 81 cells in a line or in nine rows, with `.` or `0` for a blank"
        };
        error!(NoPuzzles: "no puzzle in {}; {advice}", self.origin.name)
    }

    /// Hands out what was found: all of it at the end, and before that all but the last entry.
    pub fn take(&mut self, is_end: bool) -> Batch {
        let keeps_last = !is_end && self.answers.is_empty();
        let kept = self.entries.pop_if(|_| keeps_last).into_iter().collect();
        let mut notes = Vec::new();
        let name = &self.origin.name;
        if is_end && self.solutions_taken > 0 {
            let grids = counted(self.solutions_taken, "full grid");
            notes.push(format!("{name}: took {grids} for the solution of the puzzle before"));
        }
        if let Some((count, first)) = self.passed_over.take_if(|_| is_end && self.count > 0) {
            notes.push(format!(
                "{name}: passed over {} of text, from {first}",
                counted(count, "line")
            ));
        }
        Batch {
            origin: Arc::clone(&self.origin),
            entries: mem::replace(&mut self.entries, kept),
            answers: mem::take(&mut self.answers),
            warnings: self
                .skipped
                .drain(..)
                .chain(notes.into_iter().map(|it| WarningKind::Note.says(it)))
                .collect(),
        }
    }
}

/// Whether the full grid `solution` has all the clues of `puzzle`, which has clues and blanks.
fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    solution.shape().size() == puzzle.shape().size()
        && (1..puzzle.digits().len()).contains(&puzzle.clue_count())
        && puzzle.clues().all(|(cell, digit)| solution.get(cell) == Some(digit))
}
