//! From the text that a parser hands over to the entries and answers of the collector.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::marked;
use sudoku_press_core::internal::parse_symbols;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Outcome, Shape, Size, Variant, VariantSet, solve};

use super::ledger::Remark;
use super::shaper::{Shaper, parse_variants};
use super::speller::{InputAlphabet, Speller, Spelling, is_large};
use super::{Collector, Soundness};
use crate::constraints;
use crate::field::Field;
use crate::layouts::Overlap;
use crate::marks::PencilMarks;
use crate::read::entry::{Answer, Entry};
use crate::read::notation::{Game, Notation};
use crate::read::{looks, symbols, values};

impl Collector {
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
            match asked.map_or(Ok(shape), |variants| Shape::jigsaw_with_variants(cells, variants)) {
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
        if game.has_moves {
            self.remark(Remark::Progress, line, "");
        }
        if let Some(text) = &game.unused_solution {
            self.remark(Remark::UnusedValue(Field::Solution), line, text);
        }
        let shown = game.variants();
        if let Some(shown) = shown {
            let unused = match values::stated(beside, Field::Variant) {
                Some(name) => (parse_variants(name).ok() != Some(shown)).then(|| name.to_owned()),
                None => self.reading.variant_beyond(shown).map(|asked| asked.to_string()),
            };
            if let Some(name) = unused {
                self.remark(Remark::UnusedVariant(shown), line, &name);
            }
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
        let tidied = fields_to_keep.iter().filter_map(|&(field, text)| values::tidied(field, text));
        for (field, mut text) in tidied {
            if field == Field::Rating && text.is_empty() && values::is_ungraded(fields) {
                continue;
            }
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
        if let Some(remark) = remark {
            self.remark(remark, line, "");
        }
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
    pub(super) fn require_map(&mut self) -> Result<()> {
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
