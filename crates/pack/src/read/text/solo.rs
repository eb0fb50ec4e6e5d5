//! Game ids of Solo, from Simon Tatham's puzzle collection: `3x3:b9a2a7d1_7…`.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure};
use sudoku_press_core::BoxSize;

use crate::read::symbols;

/// The cells of a game, and its boxes where they are tall.
type Game = (String, Option<BoxSize>);

/// The game of `line`, or `None` if it is not meant as a game id.
pub fn cells(line: &str) -> Option<Result<Game>> {
    let (parameters, body) = line.split_once([':', '#'])?;
    let (across, rest) = split_number(parameters)?;
    let (down, suffix) = match rest.strip_prefix('x').and_then(split_number) {
        Some(found) => found,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    let body = body.split_whitespace().next().filter(|_| !body.starts_with(' '))?;
    if !suffix.chars().all(|c| c.is_ascii_alphanumeric())
        || symbols::is_grid(body) && body.contains('.')
    {
        return None;
    }
    let is_seed = line[parameters.len()..].starts_with('#');
    Some(decode(across, down, suffix, is_seed, body))
}

fn split_number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn decode(across: u8, down: u8, suffix: &str, is_seed: bool, mut body: &str) -> Result<Game> {
    ensure!(!is_seed, "this is a Solo seed, not a puzzle; `sgt-solo --generate` makes an id of it");
    ensure!(
        !suffix.contains(['x', 'k', 'j']),
        "this Solo id is of a diagonal, killer or jigsaw game; only classic ids are read"
    );
    let box_size = BoxSize::new(across.into(), down.into());
    let box_size = box_size.with_context(|| {
        format!("Solo's {across}x{down} makes no grid of 4, 6, 8, 9, 12 or 16 rows")
    })?;
    let size = box_size.size();
    let mut cells = String::new();
    while let Some(next) = body.bytes().next().filter(|_| cells.len() <= size.cell_count()) {
        body = match (next, split_number(body)) {
            (b'_', _) => &body[1..],
            (b'a'..=b'z', _) => {
                cells.extend((b'a'..=next).map(|_| '.'));
                &body[1..]
            }
            (_, Some((value, rest))) if (1..=size.get()).contains(&value.into()) => {
                cells.extend(symbols::cell(&value.to_string()).map(char::from));
                rest
            }
            _ => bail!("this Solo id has something other than letters and numbers up to {size}"),
        };
    }
    ensure!(
        cells.len() == size.cell_count(),
        "this Solo id does not fill a {size}×{size} grid exactly"
    );
    Ok((cells, (across > down).then_some(box_size)))
}
