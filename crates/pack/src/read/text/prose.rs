//! Grids that are quoted in sentences, as in a prompt or an answer.

use sudoku_press_common::WarningKind;
use sudoku_press_common::internal::Text;
use sudoku_press_core::internal::prelude::*;

use super::lines::Lines;
use super::row::cells_of;
use crate::field::Field;
use crate::read::collect::Collector;
use crate::read::entry::{Entry, Origin};
use crate::read::looks;
use crate::read::options::{Purpose, ReadOptions, Reading};
use crate::read::parser::Parser;
use crate::read::symbols;

/// The signs that may cling to a grid in a sentence.
const SIGNS: &str = ".?*,;-_/| ";

/// What a text quotes.
#[derive(Default)]
pub struct Quoted {
    /// The cells of each grid.
    pub grids: Vec<String>,
    /// Whether it also has one that cannot be read.
    pub has_unread: bool,
}

pub fn quoted_in(prose: &str) -> Quoted {
    // A list over several lines may begin and end inside a sentence.
    let prose = prose.replace("\\n", "\n").replace("[[", "\n[[").replace("]]", "]]\n");
    let prose = String::from_iter(prose.lines().map(|line| with_grids_apart(line) + "\n"));
    let options = ReadOptions { skip_invalid: true, ..ReadOptions::default() };
    let mut collector =
        Collector::new(Origin::new("", "line"), Reading::new(&options, Purpose::Checking));
    let mut lines =
        Lines::new(Text::new(&[], Box::new(prose.as_bytes())), &prose, &collector.reading);
    let is_cut_short = loop {
        match lines.advance(&mut collector) {
            Ok(true) => {}
            end => break end.is_err(),
        }
    };
    let cells = |entry: Entry| {
        let puzzle = entry.marks.as_ref().map_or(entry.puzzle.to_string(), ToString::to_string);
        [puzzle].into_iter().chain(entry.stated(Field::Solution).map(str::to_owned))
    };
    let mut batch = collector.take(true);
    let has_rules = batch.entries.extract_if(.., |entry| has_own_rules(entry)).count() > 0;
    let answers = batch.answers.into_iter().map(|answer| answer.grid.to_string());
    let has_warnings = batch.warnings.iter().any(|it| it.kind != WarningKind::Note);
    Quoted {
        has_unread: is_cut_short || has_rules || has_warnings,
        grids: batch.entries.into_iter().flat_map(cells).chain(answers).collect(),
    }
}

/// Whether it has markings, or the rules of a notation, without which its cells are another puzzle.
fn has_own_rules(entry: &Entry) -> bool {
    let kind = entry.puzzle.shape().kind();
    let is_noted = entry.stated(Field::Variant).is_some() && entry.stated(Field::Index).is_none();
    kind.has_markings() || is_noted && !kind.is_classic()
}

/// `line` with each whole grid in it on a line of its own, and so a first row that follows words.
fn with_grids_apart(line: &str) -> String {
    let is_word = |symbol: char| {
        !symbol.is_ascii_digit() && !SIGNS.contains(symbol) && !"[]".contains(symbol)
    };
    let mut text = String::new();
    for piece in line.split_inclusive(is_word) {
        let (run, word) = piece.split_at(piece.rfind(is_word).unwrap_or(piece.len()));
        let is_first_row = word.is_empty()
            && text
                .strip_suffix(':')
                .is_some_and(|it| it.len() > 1 && it.ends_with(char::is_alphabetic));
        match grid_among_signs(run, word.starts_with(char::is_lowercase))
            .filter(|_| run.len() < line.len())
        {
            // The colon makes a heading of what would be a stray line in a list.
            Some(cells) => text.extend([":\n", &cells, "\ntext: "]),
            None if is_first_row && cells_of(run, None).is_some() => text.extend(["\n", run]),
            None => text += run,
        }
        text += word;
    }
    text
}

/// The cells of the grid that `run` is, once the fewest signs are cut off. Where the sentence
/// `goes_on` after it, a dot at its end is a cell.
fn grid_among_signs(run: &str, goes_on: bool) -> Option<String> {
    let run = Some(run.trim()).filter(|run| run.len() >= symbols::MIN_CELLS)?;
    let bold = run.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    let run = bold.map(|it| it.0).filter(|inside| !inside.contains('*')).unwrap_or(run);
    let is_sign = |symbol| SIGNS.contains(symbol);
    // At the start, only signs that a space follows are punctuation.
    let after_signs = run.split_once(' ').filter(|it| it.0.len() < 3 && it.0.chars().all(is_sign));
    let before_sign = |part: &'_ str| part.ends_with(|it| is_sign(it) && !(goes_on && it == '.'));
    let starts = [run].into_iter().chain(after_signs.map(|it| it.1));
    let parts =
        starts.flat_map(|part| [part, &part[..part.len() - usize::from(before_sign(part))]]);
    let mut cells = parts.map(|part| symbols::squeeze(part).replace(' ', "."));
    cells.find(|cells| looks::is_puzzle(cells) || looks::is_full(cells))
}
