//! Game ids of Solo, from Simon Tatham's puzzle collection: `3x3:b9a2a7d1_7…`.
//!
//! Commas part the givens, the walls of a jigsaw's regions, and a killer's walls and sums.

use std::iter::repeat_n;
use std::str::FromStr;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure};
use sudoku_press_core::{BoxSize, Digit, Size, Variant, VariantSet};

use super::game::{Game, cages, groups};
use crate::field::Field;
use crate::read::symbols;

pub struct SoloId<'a> {
    across: u8,
    down: u8,
    /// Has `x` for diagonals, `j` for a jigsaw and `k` for a killer.
    suffix: &'a str,
    is_seed: bool,
    body: &'a str,
}

impl<'a> SoloId<'a> {
    /// `None` if `word` is not meant as a game id.
    pub fn of(word: &'a str) -> Option<Self> {
        let (across, _) = split_number(word)?;
        let (parameters, body) = word.split_once([':', '#']).filter(|it| !it.1.is_empty())?;
        let (_, rest) = split_number::<u8>(parameters)?;
        let (down, suffix) = match rest.strip_prefix('x').and_then(split_number) {
            Some(found) => found,
            None if rest.starts_with('j') => (1, rest),
            None => return None,
        };
        let is_labelled_grid = symbols::is_grid(body) && body.contains('.');
        let is_seed = word[parameters.len()..].starts_with('#');
        (suffix.chars().all(|c| c.is_ascii_alphanumeric()) && !is_labelled_grid).then_some(Self {
            across,
            down,
            suffix,
            is_seed,
            body,
        })
    }

    pub fn game(&self) -> Result<Game> {
        let &Self { across, down, suffix, is_seed, body } = self;
        ensure!(
            !is_seed,
            "this is a Solo seed, not a puzzle; `sgt-solo --generate` makes an id of it"
        );
        let box_size = BoxSize::new(across.into(), down.into());
        let size = Size::new(usize::from(across) * usize::from(down));
        let size =
            size.filter(|_| box_size.is_some() || suffix.contains('j')).with_context(|| {
                format!("Solo's {across}x{down} makes no grid of 4, 6, 8, 9, 12 or 16 rows")
            })?;
        let mut parts = body.split(',');
        let mut part =
            |name| parts.next().with_context(|| format!("this Solo id lacks its {name}"));
        let cells = givens(part("givens")?, size)?;
        let regions = suffix.contains('j').then(|| walled(part("regions")?, size)).transpose()?;
        let mut killer =
            || cages(size, &walled(part("cages")?, size)?, &numbers(part("sums")?, size)?);
        let cages = if suffix.contains('k') { killer()? } else { Vec::new() };
        ensure!(parts.next().is_none(), "this Solo id has more parts than a game of its kind");

        let variants = VariantSet::from_iter(suffix.contains('x').then_some(Variant::Diagonal));
        let mut game = if suffix.contains(['x', 'j', 'k']) {
            Game::new((cells, size), variants, regions.as_deref(), &cages)
        } else {
            Game { cells, ..Game::default() }
        };
        let tall = box_size.filter(|_| across > down && regions.is_none());
        game.fields.extend(tall.map(|it| (Field::Box, it.to_string())));
        Ok(game)
    }
}

fn split_number<T: FromStr>(text: &str) -> Option<(T, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn givens(text: &str, size: Size) -> Result<String> {
    let symbol = |number: u16| {
        let digit = u8::try_from(number).ok().filter(|&it| usize::from(it) <= size.get());
        let digit = digit.with_context(|| {
            format!("this Solo id has something other than letters and numbers up to {size}")
        })?;
        Ok(Digit::new(digit).map_or('.', Digit::symbol))
    };
    numbers(text, size)?.into_iter().map(symbol).collect()
}

/// A number for each cell. A letter skips from 1 to 26 cells, which get 0.
fn numbers(mut text: &str, size: Size) -> Result<Vec<u16>> {
    let mut numbers = Vec::new();
    while let Some(next) = text.bytes().next().filter(|_| numbers.len() <= size.cell_count()) {
        text = match (next, split_number(text)) {
            (b'_', _) => &text[1..],
            (b'a'..=b'z', _) => {
                numbers.extend((b'a'..=next).map(|_| 0));
                &text[1..]
            }
            (_, Some((number @ 1.., rest))) => {
                numbers.push(number);
                rest
            }
            _ => bail!("this Solo id has something other than letters and numbers from 1"),
        };
    }
    ensure!(
        numbers.len() == size.cell_count(),
        "this Solo id does not fill a {size}×{size} grid exactly"
    );
    Ok(numbers)
}

/// The [`groups`] that walls leave. They cover the upright edges by rows, then the level ones by
/// columns, and end in one more wall. `_` is a wall, `a` to `y` are gaps and then a wall, and `z` is
/// 25 gaps alone.
fn walled(text: &str, size: Size) -> Result<Vec<usize>> {
    let (side, edges) = (size.get(), 2 * size.get() * (size.get() - 1));
    let mut are_gaps = Vec::new();
    for symbol in text.bytes().take(edges + 2) {
        let (gaps, walls) = match symbol {
            b'_' => (0, 1),
            b'a'..=b'y' => (symbol - b'a' + 1, 1),
            b'z' => (25, 0),
            _ => bail!("the walls of this Solo id have something other than letters and `_`"),
        };
        are_gaps.extend(repeat_n(true, gaps.into()).chain(repeat_n(false, walls)));
    }
    ensure!(
        are_gaps.len() == edges + 1,
        "the walls of this Solo id do not fit a {size}×{size} grid"
    );
    let cells_at = |edge: usize| match (edge / (side - 1), edge % (side - 1)) {
        (row, column) if row < side => (row * side + column, row * side + column + 1),
        (line, row) => (row * side + line - side, row * side + line),
    };
    Ok(groups(size.cell_count(), (0..edges).filter(|&edge| are_gaps[edge]).map(cells_at)))
}
