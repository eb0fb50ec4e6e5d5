//! Plain text: a puzzle to a line, or a grid over several, among comments, titles and rules.

mod caption;
mod row;
mod solo;
mod stack;

use caption::ReadCaption;
use row::{Conventions, RowCells};
use stack::Stack;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Text, quoted};
use sudoku_press_core::Size;
use sudoku_press_puzzle::Level;

use super::collector::{Collector, Parser};
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;
use crate::record::Field;

/// The sections of an sdk file that look like grids and are not the puzzle.
const OTHER_SECTIONS: &[&str] = &["state", "pencilmarks", "colours", "colors", "solution"];

/// How the sentences begin that qqwing prints between puzzles.
const QQWING_SENTENCES: &[&str] =
    &["The solution to", "There are", "Puzzle has no", "Puzzle is not", "Generated ", "Solved "];

pub struct Lines<'a> {
    text: Text<'a>,
    state: State,
}

struct State {
    conventions: Conventions,
    caption: Option<ReadCaption>,
    stack: Option<Stack>,
    in_other_section: bool,
    /// Whether the last puzzle had one line, so that stray text is more likely damage than a title.
    is_list: bool,
    /// The last line that was taken for a title.
    title: Option<u64>,
}

impl<'a> Lines<'a> {
    pub fn new(text: Text<'a>, sample: &str, size: Option<Size>) -> Self {
        let conventions = Conventions::of(sample, size);
        let state = State {
            conventions,
            caption: None,
            stack: None,
            in_other_section: false,
            is_list: false,
            title: None,
        };
        Self { text, state }
    }
}

impl Parser for Lines<'_> {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        let (number, state) = (self.text.line(), &mut self.state);
        let Some(line) = self.text.next_line()? else {
            return state.end_grid(collector).map(|()| false);
        };
        let is_idle = state.stack.is_none() && state.caption.is_none() && !state.in_other_section;
        if is_idle && collector.plain_line(number, line) {
            state.is_list = true;
        } else if line.len() > MAX_RECORD_BYTES {
            return Err(collector.fatal(number, too_long("line")));
        } else {
            state.read(number, &String::from_utf8_lossy(line), collector)?;
        }
        Ok(true)
    }
}

impl State {
    fn read(&mut self, number: u64, raw: &str, collector: &mut Collector) -> Result<()> {
        let line = symbols::plain(raw);
        let trimmed = line.trim();
        let section = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) = section.filter(|name| {
            name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphabetic)
        }) {
            self.in_other_section = OTHER_SECTIONS.iter().any(|it| it.eq_ignore_ascii_case(name));
            return self.end_grid(collector);
        }
        if self.in_other_section || symbols::is_comment(trimmed) {
            return Ok(());
        }
        if self.stack.is_none() && self.caption.as_mut().is_some_and(|it| it.extend(raw.trim())) {
            return Ok(());
        }

        let open_stack = self.stack.as_ref().filter(|stack| !stack.is_full());
        let size = open_stack.map(|stack| stack.size).or_else(|| self.caption.as_ref()?.size());
        match row::cells_of(&line, size) {
            Some(cells) if self.conventions.is_rule(&cells) => self.gap(collector),
            Some(cells) => {
                self.conventions.learn(&cells);
                match self.conventions.row_size(&cells, &line) {
                    Some(size) => self.row(number, size, cells, collector),
                    None => {
                        self.one_line(number, &String::from_utf8_lossy(&cells), None, collector)
                    }
                }
            }
            None if row::is_drawing(&line) => self.gap(collector),
            None => self.words(number, trimmed, collector),
        }
    }

    fn gap(&mut self, collector: &mut Collector) -> Result<()> {
        match &mut self.stack {
            Some(stack) if !stack.is_full() => stack.gap(),
            _ => self.end_grid(collector)?,
        }
        Ok(())
    }

    fn row(
        &mut self,
        number: u64,
        size: Size,
        cells: RowCells,
        collector: &mut Collector,
    ) -> Result<()> {
        self.is_list = false;
        let follows_whole =
            self.title == Some(number - 1) || self.stack.as_ref().is_some_and(Stack::is_full);
        if follows_whole && cells.iter().all(|&symbol| symbol == b' ') {
            // A spreadsheet's empty row, after a title or between two grids.
            return self.end_grid(collector);
        }
        if let Some(stack) = self.stack.as_mut().filter(|stack| stack.is_full()) {
            let rest = stack.split_at_odd_gap();
            self.end_grid(collector)?;
            self.stack = rest;
        }
        match &mut self.stack {
            Some(stack) if stack.size == size => stack.push(number, cells),
            Some(stack) if !stack.is_unwritten() => {
                let cause =
                    format!("this row has {size} cells, where those above it have {}", stack.size);
                if !stack.spoil(number) {
                    collector.fault(number, cause)?;
                }
            }
            _ => self.stack = Some(Stack::new(size, number, cells)),
        }
        Ok(())
    }

    /// Hands over the rows so far, which is a fault unless they make a grid.
    fn end_grid(&mut self, collector: &mut Collector) -> Result<()> {
        let Some(stack) = self.stack.take().filter(|stack| !stack.is_unwritten()) else {
            return Ok(());
        };
        if stack.is_spoilt() {
            self.caption = None;
            return Ok(());
        }
        match stack.cells() {
            Ok(cells) => self.hand_over(stack.line(), &cells, None, collector),
            Err(mut cause) => {
                if let Some(title) = self.title.filter(|title| title + 1 == stack.line()) {
                    cause += &format!("; line {title} above it is not a row");
                }
                self.caption = None;
                collector.fault(stack.line(), cause)
            }
        }
    }

    fn one_line(
        &mut self,
        number: u64,
        cells: &str,
        solution: Option<&str>,
        collector: &mut Collector,
    ) -> Result<()> {
        self.end_grid(collector)?;
        self.is_list = true;
        self.hand_over(number, cells, solution, collector)
    }

    fn hand_over(
        &mut self,
        number: u64,
        cells: &str,
        solution: Option<&str>,
        collector: &mut Collector,
    ) -> Result<()> {
        let caption = match (self.caption.take(), solution) {
            (None, None) => return collector.loose(number, cells),
            (caption, _) => caption.unwrap_or_default(),
        };
        if caption.is_solution {
            return collector.solution(number, cells, caption.index());
        }
        let fields = caption.fields.iter().map(|(field, text)| (*field, text.as_str()));
        let fields: Vec<_> = fields.chain(solution.map(|it| (Field::Solution, it))).collect();
        collector.record(number, cells, &fields)
    }

    /// A line that is more than cells: grids among other words, a caption, a title, or damage.
    fn words(&mut self, number: u64, line: &str, collector: &mut Collector) -> Result<()> {
        match solo::cells(line) {
            Some(Ok((cells, box_size))) => {
                self.end_grid(collector)?;
                if let Some(box_size) = box_size {
                    self.caption.get_or_insert_default().push(Field::Box, box_size);
                }
                return self.one_line(number, &cells, None, collector);
            }
            Some(Err(cause)) => {
                return self.end_grid(collector).and_then(|()| collector.fault(number, cause));
            }
            None => {}
        }
        let grids = grids_among(line);
        if !grids.is_empty() {
            if let Some(caption) = ReadCaption::parse(line).filter(|caption| caption.is_solution) {
                self.end_grid(collector)?;
                self.caption = Some(caption);
            }
            let mut grids = grids.into_iter().peekable();
            while let Some(cells) = grids.next() {
                let solution = grids.next_if(|next| is_full(next) && !is_full(cells));
                self.one_line(number, cells, solution, collector)?;
            }
            return Ok(());
        }

        let is_cell = |c: char| c.is_ascii_digit() || ".|,;_* \t".contains(c);
        let is_broken_row = line.len() > 3 && line.chars().filter(|&c| !is_cell(c)).count() <= 1;
        if let Some(stack) = self.stack.as_mut().filter(|stack| is_broken_row && !stack.is_full()) {
            let cause = format!("{} is not a row of {} cells", quoted(line), stack.size);
            return if stack.spoil(number) { Ok(()) } else { collector.fault(number, cause) };
        }
        self.end_grid(collector)?;
        if let Some(caption) = ReadCaption::parse(line) {
            self.caption = Some(caption);
        } else if collector.count() > 0 && (is_broken_row || self.is_list && !is_heading(line)) {
            let cause =
                format!("{} is not a puzzle; if it is a comment, begin it with #", quoted(line));
            collector.fault(number, cause)?;
        } else {
            self.title = Some(number);
            collector.pass_over(number, line);
        }
        Ok(())
    }
}

pub fn is_solo_id(text: &str) -> bool {
    solo::cells(text).is_some()
}

fn is_full(cells: &str) -> bool {
    symbols::is_grid(cells) && !cells.bytes().any(symbols::is_blank)
}

/// Whether `line` is text that people and programs put between puzzles on purpose.
fn is_heading(line: &str) -> bool {
    line.ends_with(':')
        || line.contains(": ")
        || line.parse::<Level>().is_ok()
        || QQWING_SENTENCES.iter().any(|start| line.starts_with(start))
}

/// The words of `line` that are grids, a puzzle before its solution; or one that is a broken grid.
fn grids_among(line: &str) -> Vec<&str> {
    let line = line.split_once(" #").map_or(line, |(before, _)| before);
    let words = line.split(|c: char| c.is_whitespace() || ",;:|\"'=()[]{}#".contains(c));
    let is_meant = |word: &&str| symbols::looks_like_grid(word) || symbols::is_ruined_number(word);
    let (mut grids, broken): (Vec<&str>, Vec<&str>) =
        words.filter(is_meant).partition(|word| symbols::is_grid(word));
    // An id or a date beside the puzzle may be all digits, but it is shorter.
    let longest = grids.iter().map(|grid| grid.len()).max().unwrap_or(0);
    grids.retain(|grid| grid.len() == longest);
    let is_telling = |word: &&str| word.len() * 2 > longest || symbols::is_ruined_number(word);
    if let Some(broken) = broken.into_iter().find(is_telling)
        && (broken.len() > 2 * longest || grids.iter().all(|grid| is_full(grid)))
    {
        return vec![broken];
    }
    if let [first, second] = grids[..]
        && is_full(first)
        && !is_full(second)
    {
        grids.reverse();
    }
    grids
}
