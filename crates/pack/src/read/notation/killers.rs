//! The strings in which killer programs exchange a 9×9 without givens.

use percent_encoding::percent_decode_str;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure, quoted};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Shape, Size, Variant, VariantSet};

use super::game::{Game, cages, groups};

const SIZE: Size = Size::Nine;
const CELLS: usize = SIZE.cell_count();

fn game(
    is_diagonal: bool,
    regions: Option<&[usize]>,
    joined: impl Iterator<Item = (usize, usize)>,
    sums: &[u16],
) -> Result<Game> {
    let variants = VariantSet::from_iter(is_diagonal.then_some(Variant::Diagonal));
    let cages = cages(SIZE, &groups(CELLS, joined), sums)?;
    Ok(Game::new((".".repeat(CELLS), SIZE), variants, regions, &cages))
}

/// The data of a link to SudokuWiki's killer solver, or such data alone.
pub fn sudokuwiki_in(word: &str) -> Option<&str> {
    if let Some((page, query)) = word.split_once("bd=") {
        let data = query.split(['&', '#']).next()?;
        let is_killer = page.to_ascii_lowercase().contains("/killersudoku.");
        return (is_killer || page.len() <= 1 && data.len() > 2 * CELLS).then_some(data);
    }
    let (colours, sums) = word.split_once(',')?;
    let are_digits = || word.bytes().filter(u8::is_ascii_digit).count() == 3 * CELLS;
    (colours.len() == CELLS && sums.len() == 2 * CELLS && are_digits()).then_some(word)
}

/// A colour for each cell, a comma, and two digits of a sum for each. Touching cells of one colour
/// are a cage.
pub fn sudokuwiki(data: &str) -> Result<Game> {
    let data = percent_decode_str(data).decode_utf8_lossy();
    let (colours, sums) = data.split_once(',').unwrap_or_default();
    ensure!(
        (colours.len(), sums.len()) == (CELLS, 2 * CELLS)
            && colours.bytes().chain(sums.bytes()).all(|it| it.is_ascii_digit()),
        "a killer of SudokuWiki has 81 digits for colours, a comma and 162 digits for sums"
    );
    let sum = |&[tens, units]: &[u8; 2]| u16::from((tens - b'0') * 10 + (units - b'0'));
    let sums = Vec::from_iter(sums.as_bytes().as_chunks().0.iter().map(sum));
    let (shape, colours) = (Shape::classic(SIZE), colours.as_bytes());
    let neighbours = shape.tables().canvas.neighbours().map(|(a, b)| (a.index(), b.index()));
    game(
        false,
        None,
        neighbours.filter(|&(a, b)| colours[a] == colours[b] && colours[a] != b'0'),
        &sums,
    )
}

/// What follows `3x3:` in a "PS" string: `3x3::k:`, or `3x3:d:k:` with diagonals.
pub fn ps_in(word: &str) -> Option<&str> {
    word.strip_prefix("3x3:").filter(|rest| rest.split(':').nth(1) == Some("k"))
}

/// After the flags, a number for each cell: its cage's sum times 256, plus the cage's own number.
pub fn ps(data: &str) -> Result<Game> {
    let (flags, numbers) = data.split_once(":k:").unwrap_or_default();
    ensure!(
        matches!(flags, "" | "d"),
        "the flag {} is a rule that Sudoku Press lacks",
        quoted(flags)
    );
    let numbers: Option<Vec<u16>> =
        numbers.split_terminator(':').map(|it| it.parse().ok()).collect();
    let numbers = numbers.filter(|all| all.len() == CELLS);
    let numbers =
        numbers.context("this \"PS\" killer does not have a number for each of 81 cells")?;
    let sums = Vec::from_iter(numbers.iter().map(|number| number / 256));
    let caged = || (0..CELLS).filter(|&cell| sums[cell] > 0);
    let with_first =
        |cell: usize| Some((caged().find(|&it| numbers[it] % 256 == numbers[cell] % 256)?, cell));
    game(flags == "d", None, caged().filter_map(with_first), &sums)
}

/// After `D` for diagonals, each cell is `=` and its cage's sum, or `+` and the position of the
/// cell that has it. In a jigsaw, `J` and its region follow.
pub fn sumocue(data: &str) -> Result<Game> {
    let (is_diagonal, data) = data.strip_prefix('D').map_or((false, data), |rest| (true, rest));
    let (mut sums, mut joined, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    let mut texts = data.split(['=', '+']);
    let flags = texts.next().unwrap_or_default();
    ensure!(flags.is_empty(), "the flag {} is a rule that Sudoku Press lacks", quoted(flags));
    for (cell, (sign, text)) in data.matches(['=', '+']).zip(texts).enumerate().take(CELLS + 1) {
        let bad = || format!("{} is no cell of a SumoCue killer", quoted(&format!("{sign}{text}")));
        let (number, region) = text.split_once('J').map_or((text, None), |it| (it.0, Some(it.1)));
        let number = number.parse().ok().filter(|&it| sign == "=" || usize::from(it) < CELLS);
        let number: u16 = number.with_context(bad)?;
        sums.push(if sign == "=" { number } else { 0 });
        joined.extend((sign == "+").then_some((usize::from(number), cell)));
        regions.extend(
            region.map(|it| it.parse::<u8>().ok().with_context(bad)).transpose()?.map(usize::from),
        );
    }
    ensure!(
        sums.len() == CELLS && [0, CELLS].contains(&regions.len()),
        "this SumoCue killer does not have 81 cells, each with a region or each without"
    );
    game(is_diagonal, Some(&regions[..]).filter(|it| !it.is_empty()), joined.into_iter(), &sums)
}
