//! The grids that one value of a record holds, bare or among words.

use sudoku_press_common::Result;
use sudoku_press_common::internal::quoted;

use super::collect::{Collector, Remark};
use super::looks;
use super::notation::Notation;
use super::options::Purpose;
use super::symbols;
use super::text::{Quoted, quoted_in};
use crate::field::Field;

/// The grids in a value: the whole of it, or those that its sentences quote.
pub fn content_of(text: &str) -> Quoted {
    if !looks::may_hold_grid(text) {
        return Quoted::default();
    }
    if let Some(game) = Notation::of(text).map(|it| it.game()) {
        return Quoted {
            has_unread: game.is_err(),
            grids: Vec::from_iter(game.map(|it| it.cells)),
        };
    }
    let cells = symbols::squeeze(text);
    if symbols::is_grid(&cells) || looks::is_puzzle(&cells) || looks::region_map(&cells).is_some() {
        return Quoted { grids: vec![cells.into_owned()], has_unread: false };
    }
    quoted_in(text)
}

pub fn grids_in(text: &str) -> Vec<String> {
    content_of(text).grids
}

/// Whether `text` has several words, and so is more than a grid that is damaged.
pub fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| {
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && word.contains(char::is_lowercase)
            && symbols::cell(word).is_none()
    };
    text.len() > symbols::MIN_CELLS
        && text
            .split([' ', '\n', ':'])
            .any(|word| is_word(&word) && word.len() < symbols::MIN_CELLS)
}

/// Hands over the puzzle that `text` is, or those that it quotes.
pub fn read_puzzles(
    line: u64,
    text: &str,
    fields: Vec<(Field, &str)>,
    collector: &mut Collector,
) -> Result<()> {
    let is_quoted = |&(field, text): &(Field, &str)| {
        field == Field::Solution
            && !symbols::is_grid(text)
            && (is_prose(text) || text.contains('{'))
    };
    let quoted_solution =
        fields.iter().position(is_quoted).and_then(|at| Some((at, grids_in(fields[at].1).pop()?)));
    let mut fields = fields;
    if let Some((at, solution)) = &quoted_solution {
        fields[*at].1 = solution;
    }
    let cells = symbols::squeeze(text);
    if symbols::is_grid(&cells) {
        return collector.record(line, &cells, &fields);
    } else if let Some(notation) = Notation::of(text) {
        return collector.game(line, notation.game(), &fields);
    }
    let Quoted { grids: mut puzzles, has_unread } = content_of(text);
    puzzles.retain(|cells| looks::is_puzzle(cells));
    if puzzles.is_empty() && is_prose(text) {
        return collector
            .fault(line, format!("{} has no puzzle in a form that is read", quoted(text)));
    } else if puzzles.is_empty() {
        return collector.record(line, &cells, &fields);
    } else if has_unread {
        collector.remark(Remark::NearlyPuzzle, line, text);
    }
    // Beside worked examples, the one that is answered is the one that is asked.
    let solution =
        fields.iter().find(|it| it.0 == Field::Solution).map(|it| symbols::squeeze(it.1));
    let asked = puzzles
        .iter()
        .rposition(|it| solution.as_ref().is_some_and(|full| looks::solves(full, it)));
    if let Some(asked) =
        asked.filter(|_| puzzles.len() > 1 && collector.reading.purpose != Purpose::Excluding)
    {
        collector.remark(Remark::Examples, line, "");
        puzzles = vec![puzzles.swap_remove(asked)];
    }
    puzzles.iter().try_for_each(|puzzle| collector.record(line, puzzle, &fields))
}
