//! Lines that are no rows, and yet together are a grid: of another size, or in other symbols.

use sudoku_press_common::Result;
use sudoku_press_core::Size;

use crate::read::collect::{Collector, Remark, in_letters};
use crate::read::looks;
use crate::read::symbols::{self, is_blank};

/// The fewest lines that are too alike to be titles.
const FEWEST_LINES: usize = 3;
const MOST_CELLS_IN_LINE: usize = 100;

/// Consecutive lines that were not read, each with as many cells.
#[derive(Default)]
pub struct UnreadBlock {
    /// Each line with its number.
    lines: Vec<(u64, String)>,
    /// A symbol for each cell of them all.
    symbols: Vec<char>,
}

/// A symbol for each thing that might be a cell of `line`.
fn symbols_of(line: &str) -> Vec<char> {
    let tokens = line.split(|c: char| c.is_whitespace() || ",;|[]".contains(c));
    let tokens = Vec::from_iter(tokens.filter(|token| !token.is_empty()));
    if tokens.iter().all(|token| token.chars().count() <= 2) {
        tokens.iter().filter_map(|token| token.chars().next()).collect()
    } else if tokens.iter().all(|token| token.len() == tokens[0].len()) {
        tokens.concat().chars().collect()
    } else {
        Vec::new()
    }
}

impl UnreadBlock {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    fn width(&self) -> usize {
        self.symbols.len() / self.lines.len().max(1)
    }

    /// Takes a line that nothing else reads.
    pub fn push(&mut self, number: u64, line: &str, collector: &mut Collector) -> Result<()> {
        let symbols = symbols_of(line);
        if symbols.len() != self.width() {
            self.end(collector)?;
        }
        if !(4..=MOST_CELLS_IN_LINE).contains(&symbols.len()) {
            collector.pass_over(number, line);
            return Ok(());
        }
        self.lines.push((number, line.to_owned()));
        self.symbols.extend(symbols);
        if self.lines.len() == self.width() { self.end(collector) } else { Ok(()) }
    }

    /// Reads the lines as a map of regions, refuses them as what they are, or passes over them.
    pub fn end(&mut self, collector: &mut Collector) -> Result<()> {
        let (height, width) = (self.lines.len(), self.width());
        let Self { lines, symbols } = std::mem::take(self);
        let Some(&(first, _)) = lines.first() else { return Ok(()) };
        let cells = String::from_iter(&symbols);
        if looks::region_map(&cells).is_some() {
            return collector.loose(first, &cells);
        }
        let is_cell = |symbol: &u8| symbol.is_ascii_digit() || is_blank(*symbol);
        let is_like_grid =
            height >= FEWEST_LINES && cells.bytes().filter(is_cell).count() * 4 >= symbols.len();
        let is_square = height == width
            && (is_like_grid || cells.bytes().all(|it| it.is_ascii_uppercase()) && height > 4);
        match Size::new(height) {
            Some(size) if is_square && !cells.contains(|c| matches!(c, '1'..='9')) => {
                collector.fault(first, in_letters(size))
            }
            // Its parser names the symbol that is wrong.
            Some(_) if is_square && !symbols::is_grid(&cells) => {
                collector.record(first, &cells, &[])
            }
            None if is_square => collector.fault(first, symbols::no_such_size(height)),
            Some(size) if is_like_grid && width > height && width % height == 0 => {
                let count = width / height;
                collector.fault(
                    first,
                    format!(
                        "{count} grids of {size}×{size} stand side by side; put one below the other"
                    ),
                )
            }
            _ if is_like_grid && width >= 8 || is_square => {
                collector.remark(Remark::NearlyPuzzle, first, &lines[0].1);
                Ok(())
            }
            _ => {
                lines.iter().for_each(|(number, line)| collector.pass_over(*number, line));
                Ok(())
            }
        }
    }
}
