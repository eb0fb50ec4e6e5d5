//! The walk down the lines of a text, each of which is a row, a whole grid or words.

use std::borrow::Cow;
use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Text, quoted};
use sudoku_press_core::Size;

use super::block::UnreadBlock;
use super::canvas::{self, FoundCanvas};
use super::caption::ReadCaption;
use super::conventions::Conventions;
use super::frame::{Walls, split_beside};
use super::piles::Piles;
use super::stack::GridRow;
use super::{row, words};
use crate::field::Field;
use crate::layouts::Overlap;
use crate::marks::PencilMarks;
use crate::read::collect::{Collector, Remark};
use crate::read::looks;
use crate::read::notation::{Notation, is_short_link};
use crate::read::options::Reading;
use crate::read::parser::{LineReader, Parser};
use crate::read::source::{MAX_RECORD_BYTES, too_long};
use crate::read::symbols;

/// The sections of an sdk file that look like grids and are not the puzzle.
const OTHER_SECTIONS: &[&str] = &["state", "pencilmarks", "colours", "colors"];

pub struct Lines<'a> {
    text: Text<'a>,
    /// The layout that the options name.
    overlap: Option<&'static Overlap>,
    state: State,
}

#[derive(Default)]
struct State {
    conventions: Conventions,
    piles: Piles,
    block: UnreadBlock,
    /// The text that stands beside rows.
    beside: UnreadBlock,
    /// Lines of 81 cells that are pencil marks, if they come to nine.
    marks: Vec<(u64, String)>,
    /// The line that began one of [`OTHER_SECTIONS`].
    other_section: Option<u64>,
    /// Whether the last puzzle had one line, so that stray text is more likely damage than a title.
    is_list: bool,
    /// Whether it had a label before it.
    is_labelled: bool,
    /// The last line that was taken for a ruler.
    ruler: Option<u64>,
}

impl<'a> Lines<'a> {
    pub fn new(text: Text<'a>, sample: &str, reading: &Reading) -> Self {
        let conventions = Conventions::of(sample, reading.size());
        let piles = Piles::new(conventions.slack());
        let overlap = reading.options.variant.and_then(Overlap::among);
        Self { text, overlap, state: State { conventions, piles, ..State::default() } }
    }

    #[inline]
    fn may_overlap(&self) -> bool {
        self.overlap.is_some()
            || self.state.conventions.has_wide_rows
            || self.state.piles.caption.is_some()
    }

    /// Reads the overlapping grids that come next, and tells whether any do.
    fn canvas(&mut self, collector: &mut Collector) -> Result<bool> {
        let (number, state) = (self.text.line(), &mut self.state);
        let named = state.piles.caption.as_ref().and_then(ReadCaption::variants);
        let told = named.map_or(self.overlap, Overlap::among);
        let is_likely = told.is_some() || named.is_none() && state.conventions.has_wide_rows;
        if !is_likely || state.piles.open_size().is_some() || state.other_section.is_some() {
            return Ok(false);
        }
        let window = self.text.window(canvas::MOST_BYTES)?;
        let found = canvas::find(&window[..window.len().min(canvas::MOST_BYTES)], told);
        let Some(FoundCanvas { length, cells, .. }) = found else { return Ok(false) };
        (0..length).try_for_each(|_| self.text.next_line().map(drop))?;
        state.end_all(collector)?;
        state.is_list = false;
        match cells {
            Ok(cells) => state.piles.hand_over(number, &cells, &[], collector)?,
            Err((line, cause)) => {
                state.piles.caption = None;
                state.piles.end_draft(collector)?;
                collector.fault(number + line as u64, cause)?;
            }
        }
        Ok(true)
    }
}

impl<'a> Parser<'a> for Lines<'a> {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        if self.may_overlap() && self.canvas(collector)? {
            return Ok(true);
        }
        let (number, state) = (self.text.line(), &mut self.state);
        let Some(line) = self.text.next_line()? else {
            state.end_all(collector)?;
            return state.piles.end_draft(collector).map(|()| false);
        };
        if state.is_idle() && collector.plain_line(number, line) {
            state.is_list = true;
        } else if line.len() > MAX_RECORD_BYTES {
            return Err(collector.fatal(number, too_long("line")));
        } else {
            state.read(number, &String::from_utf8_lossy(line), collector)?;
        }
        Ok(true)
    }

    fn between_lines(&mut self) -> Option<(&mut Text<'a>, LineReader)> {
        let read = |mut text: Text, collector: &mut Collector| loop {
            let number = text.line();
            match text.next_line()? {
                Some(line) if collector.plain_line(number, line) => {}
                other => return Ok(other.is_none()),
            }
        };
        let is_between = self.state.is_list && self.state.is_idle() && !self.may_overlap();
        is_between.then(|| (&mut self.text, Arc::new(read) as LineReader))
    }
}

/// `line` without the tags and the marks of quotation that a forum puts around a grid.
fn without_forum_marks(line: &str) -> Cow<'_, str> {
    let line = line.strip_prefix('>').map_or(line, |it| it.strip_prefix(' ').unwrap_or(it));
    if line.contains("code]") {
        line.replace("[code]", "").replace("[/code]", "").into()
    } else {
        line.into()
    }
}

impl State {
    /// Whether nothing has begun that the next line may belong to.
    #[inline]
    fn is_idle(&self) -> bool {
        self.piles.is_idle()
            && self.block.is_empty()
            && self.marks.is_empty()
            && self.other_section.is_none()
    }

    fn read(&mut self, number: u64, raw: &str, collector: &mut Collector) -> Result<()> {
        let line = symbols::plain(raw);
        let line = without_forum_marks(&line);
        let trimmed = line.trim();
        let section = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) = section.filter(|name| {
            name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphabetic)
        }) {
            self.end_all(collector)?;
            let is_progress = OTHER_SECTIONS.iter().any(|it| it.eq_ignore_ascii_case(name));
            self.other_section = is_progress.then_some(number);
            if is_progress {
                collector.remark(Remark::Progress, number, "");
            }
            self.piles.caption =
                ReadCaption::parse(name).filter(|it| it.is_solution).or(self.piles.caption.take());
            return Ok(());
        }
        // Such a section is one grid, which an empty line or a puzzle ends.
        let is_over = |start: &mut u64| {
            number > *start + 1 && (trimmed.is_empty() || looks::is_long_puzzle(trimmed))
        };
        self.other_section.take_if(is_over);
        if self.other_section.is_some() || self.piles.extend_caption(raw.trim()) {
            return Ok(());
        }
        if symbols::is_comment(trimmed) && !words::is_labelled_puzzle(trimmed, self.is_labelled) {
            collector.comment(number, trimmed);
            return Ok(());
        }
        if self.piles.take_markings(number, trimmed, collector)? {
            return Ok(());
        }
        let labels = self.conventions.labels;
        let may_be_ruler = labels.label_rows()
            || self.piles.open_size().is_none() && self.ruler != Some(number - 1);
        if may_be_ruler && labels.is_ruler(&line) {
            self.ruler = Some(number);
            return self.piles.gap(collector);
        }
        if self.cells(number, &line, collector)? {
            return Ok(());
        }
        if let Some((drawn, beside)) = split_beside(&line)
            && words::grids_among(&line).grids.is_empty()
            && self.cells(number, drawn, collector)?
        {
            return self.beside.push(number, beside.trim_end_matches([',', ';']), collector);
        }
        // A spreadsheet pads a title with empty cells.
        self.words(number, trimmed.trim_matches([',', ';']), collector)
    }

    /// Reads `line` if it is nothing but cells or a rule, and tells whether it is.
    fn cells(&mut self, number: u64, line: &str, collector: &mut Collector) -> Result<bool> {
        if self.conventions.is_scattered(line) {
            let cause = "the grids of this sheet stand side by side, or in different columns; put each below the one before";
            return Err(collector.fatal(number, cause));
        }
        let unlabelled = self.conventions.labels.row(line);
        let line = unlabelled.unwrap_or(line);
        let mut cells = self.conventions.cells(line, self.piles.expected_size());
        // Here a framed line of blanks is a row, whichever blank it has.
        if line.starts_with('|')
            && self.piles.caption.as_ref().is_some_and(ReadCaption::allows_empty_rows)
        {
            let blanks = cells.iter_mut().flatten().filter(|it| symbols::is_blank(**it));
            blanks.for_each(|blank| *blank = b'.');
        }
        let row = match (row::marks_of(line), cells) {
            (Some(marks), _) if marks.len() > Size::Nine.get() => {
                return self
                    .one_line(number, &PencilMarks(marks).to_string(), None, collector)
                    .map(|()| true);
            }
            (Some(marks), _) => GridRow::of_marks(number, marks),
            (_, Some(cells)) if self.conventions.is_rule(&cells) => {
                return self.piles.gap(collector).map(|()| true);
            }
            (_, Some(cells)) => {
                self.conventions.learn(&cells);
                let Some(size) = self.conventions.row_size(&cells, line) else {
                    return self
                        .whole(number, &String::from_utf8_lossy(&cells), collector)
                        .map(|()| true);
                };
                GridRow {
                    line: number,
                    cells,
                    walls: Walls::of(line, size.get()),
                    ..GridRow::default()
                }
            }
            (_, None) if row::is_drawing(line) => {
                return self.piles.gap(collector).map(|()| true);
            }
            (_, None) => return Ok(false),
        };
        self.end_marks(collector)?;
        self.block.end(collector)?;
        self.is_list = false;
        self.piles
            .push(GridRow { has_label: unlabelled.is_some(), ..row }, collector)
            .map(|()| true)
    }

    /// A line with as many cells as a whole grid.
    fn whole(&mut self, number: u64, cells: &str, collector: &mut Collector) -> Result<()> {
        if !looks::is_row_of_marks(cells.as_bytes()) {
            return self.one_line(number, cells, None, collector);
        }
        self.piles.end(collector)?;
        self.marks.push((number, cells.to_owned()));
        let all = String::from_iter(self.marks.iter().map(|(_, cells)| &**cells));
        if PencilMarks::parse(&all).is_none() {
            return Ok(());
        }
        let first = std::mem::take(&mut self.marks)[0].0;
        self.one_line(first, &all, None, collector)
    }

    /// Fewer than nine such lines are puzzles after all.
    fn end_marks(&mut self, collector: &mut Collector) -> Result<()> {
        let lines = std::mem::take(&mut self.marks);
        lines
            .iter()
            .try_for_each(|(number, cells)| self.piles.hand_over(*number, cells, &[], collector))
    }

    fn end_all(&mut self, collector: &mut Collector) -> Result<()> {
        self.end_marks(collector)?;
        self.piles.end(collector)?;
        self.beside.end(collector)?;
        self.block.end(collector)
    }

    fn one_line(
        &mut self,
        number: u64,
        cells: &str,
        solution: Option<&str>,
        collector: &mut Collector,
    ) -> Result<()> {
        self.end_all(collector)?;
        self.is_list = true;
        self.piles.hand_over(
            number,
            cells,
            solution.map(|it| (Field::Solution, it)).as_slice(),
            collector,
        )
    }

    /// A line that is more than cells: grids among other words, a caption, a title, or damage.
    fn words(&mut self, number: u64, line: &str, collector: &mut Collector) -> Result<()> {
        let notations = Notation::all_in(line);
        if !notations.is_empty() {
            self.end_all(collector)?;
            self.is_list = true;
            let mut games = notations.iter().map(Notation::game);
            return games.try_for_each(|game| self.piles.hand_over_game(number, game, collector));
        }
        let with_words = words::with_lists_as_words(line);
        let among = words::grids_among(&with_words);
        if among.grids.is_empty() {
            return self.no_grid(number, line, collector);
        }
        if let Some(caption) = ReadCaption::parse(line).filter(|caption| caption.is_solution) {
            self.end_all(collector)?;
            self.piles.caption = Some(caption);
        }
        if let Some(text) = &among.unread {
            collector.remark(Remark::NearlyPuzzle, number, text);
        }
        // Below a title or without its header, a record is only words.
        if line.contains("\"cells\"") {
            collector.remark(Remark::OtherRules(Field::Constraints.to_string()), number, "");
        }
        collector.comment(number, among.comment);
        if among.has_moves {
            collector.remark(Remark::Progress, number, "");
        }
        self.is_labelled = !line.starts_with(&*among.grids[0]);
        let mut grids = among.grids.iter().peekable();
        while let Some(cells) = grids.next() {
            let is_solution =
                |next: &str| looks::is_full(next) && looks::region_map(next).is_none();
            let solution = grids.next_if(|next| is_solution(next) && !looks::is_full(cells));
            self.one_line(number, cells, solution.map(|it| &**it), collector)?;
        }
        Ok(())
    }

    fn no_grid(&mut self, number: u64, line: &str, collector: &mut Collector) -> Result<()> {
        let is_broken_row = words::is_broken_row(line);
        if is_broken_row && self.piles.open_size().is_some() {
            return self.piles.spoil(number, line, collector);
        }
        self.end_marks(collector)?;
        self.piles.end(collector)?;
        self.piles.close_draft(collector)?;
        if let Some(caption) = ReadCaption::parse(line) {
            self.block.end(collector)?;
            self.piles.caption = Some(caption);
        } else if collector.count() > 0 && words::is_move(line) {
            collector.played(number);
        } else if collector.count() == 0 && !line.contains(' ') && is_short_link(line) {
            collector.remark(Remark::ShortLink, number, line);
        } else if collector.count() == 0
            && line.contains("://")
            && !line.contains(' ')
            && (line.contains(['?', '#']) || line.contains("sudokupad.app/"))
        {
            collector.remark(Remark::Link, number, line);
        } else if collector.count() > 0
            && !words::is_size_line(line)
            && (is_broken_row || self.is_list && !words::is_heading(line))
        {
            let cause =
                format!("{} is not a puzzle; if it is a comment, begin it with #", quoted(line));
            collector.fault(number, cause)?;
        } else {
            self.block.push(number, line, collector)?;
        }
        self.piles.title = Some(number);
        Ok(())
    }
}
