//! Counts a record's solutions as an exact cover. It shares no code with the product.

use serde_json::Value;

const SYMBOLS: &str = "123456789ABCDEFG";

/// For each cell, the numbers of its houses.
fn houses(record: &Value, side: usize) -> Vec<Vec<usize>> {
    let usual = (1..=side).filter(|h| side.is_multiple_of(*h) && h * h <= side).max().unwrap();
    let stated = record["box"].as_str().and_then(|it| it.split_once('x'));
    let height = stated.map_or(usual, |(rows, _)| rows.parse().unwrap());
    let regions = record["regions"].as_str().map(str::as_bytes);
    let of_cell = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        let block = regions.map_or(row / height * height + column / (side / height), |regions| {
            SYMBOLS.find(char::from(regions[cell])).unwrap()
        });
        let mut houses = vec![row, side + column, 2 * side + block];
        match record["variant"].as_str() {
            Some("diagonal") => {
                houses.extend((row == column).then_some(3 * side));
                houses.extend((row + column == side - 1).then_some(3 * side + 1));
            }
            Some("windoku") if row % 4 != 0 && column % 4 != 0 => {
                houses.push(3 * side + row / 4 * 2 + column / 4);
            }
            _ => {}
        }
        houses
    };
    (0..side * side).map(of_cell).collect()
}

/// A digit in a cell, and the needs that it meets: its cell's, and its digit's in each house.
struct Choice {
    cell: usize,
    symbol: char,
    needs: Vec<usize>,
}

fn cover(choices: &[&Choice], open: &[bool], grid: &mut [char], found: &mut Vec<String>) {
    let mut ways = vec![0; open.len()];
    choices.iter().flat_map(|choice| &choice.needs).for_each(|&need| ways[need] += 1);
    let Some(need) = (0..open.len()).filter(|&need| open[need]).min_by_key(|&need| ways[need])
    else {
        return found.push(grid.iter().collect());
    };
    for choice in choices.iter().filter(|choice| choice.needs.contains(&need)) {
        let mut open = open.to_vec();
        choice.needs.iter().for_each(|&need| open[need] = false);
        let fits = |other: &&Choice| other.needs.iter().all(|&need| open[need]);
        grid[choice.cell] = choice.symbol;
        if found.len() < 2 {
            cover(&choices.iter().copied().filter(fits).collect::<Vec<_>>(), &open, grid, found);
        }
    }
}

/// Up to two solutions of `puzzle`, on the shape of `record`.
pub fn solutions(record: &Value, puzzle: &str) -> Vec<String> {
    let (cells, side) = (puzzle.len(), puzzle.len().isqrt());
    let houses = houses(record, side);
    let mut choices = Vec::new();
    for (cell, given) in puzzle.chars().enumerate() {
        for (digit, symbol) in SYMBOLS[..side].chars().enumerate() {
            let needs = houses[cell].iter().map(|house| cells + house * side + digit).chain([cell]);
            choices.extend((given == '.' || given == symbol).then(|| Choice {
                cell,
                symbol,
                needs: needs.collect(),
            }));
        }
    }
    let open = vec![true; cells + (houses.iter().flatten().max().unwrap() + 1) * side];
    let mut found = Vec::new();
    cover(&choices.iter().collect::<Vec<_>>(), &open, &mut vec!['.'; cells], &mut found);
    found
}

#[track_caller]
pub fn assert_proper(record: &Value) {
    let stated = record["solution"].as_str().unwrap();
    assert_eq!(solutions(record, record["puzzle"].as_str().unwrap()), [stated], "{record}");
}

#[test]
fn the_checker_tells_none_from_one_from_two() {
    let count = |puzzle| solutions(&Value::Null, puzzle).len();
    assert_eq!(["11..............", "1.....2..3.....4", ".....1..1.43.31."].map(count), [0, 1, 2]);
}
