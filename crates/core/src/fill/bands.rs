//! Backtracking for the classic 9×9, in an order that hardly ever has to go back.
//!
//! The digits that a box has in one of its lines form a *trio*. Given one box's trios, its two
//! neighbours along those lines can share out the rest in 56 ways, all of which work. That settles
//! the first band, and then which digits each column has in the other two. Putting those into rows
//! is the only search, and it always succeeds: each digit is in three columns and each column has
//! three digits, and such a graph falls into three perfect matchings (Kőnig's theorem).

use std::array::from_fn;

use crate::digit::MOST_DIGITS;
use crate::random::Draw;
use crate::set::Indexed;
use crate::{Digit, Grid, Random, Shape, Size};

type Trio = [Digit; 3];
/// A band, as its nine columns from top to bottom.
type Band = [Trio; 9];

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A draw of the lower bands with this many free choices is always kept.
const CHOICES_TO_BE_SURE: u32 = 4;

pub fn fill(random: &mut Random) -> Grid {
    let mut digits: [Digit; 9] = from_fn(Digit::from_index);
    random.shuffle(&mut digits);
    let first: [Trio; 3] = from_fn(|row| from_fn(|column| digits[row * 3 + column]));
    let [second, third] = neighbours(first, random);

    let boxes = [first, second, third];
    let top: Band = from_fn(|column| from_fn(|row| boxes[column / 3][row][column % 3]));
    let bands = loop {
        let [mut middle, mut bottom] = [top; 2];
        for (stack, &columns) in top.as_chunks().0.iter().enumerate() {
            let [upper, lower] = neighbours(columns, random);
            middle[stack * 3..][..3].copy_from_slice(&upper);
            bottom[stack * 3..][..3].copy_from_slice(&lower);
        }
        // A draw with more free choices stands for more grids, so it is kept more often. Without
        // this, the grids would have fewer swappable rectangles than Sudoku grids do at large.
        let choices = settle_rows(&mut middle, random) + settle_rows(&mut bottom, random);
        if random.below(1 << CHOICES_TO_BE_SURE) < 1 << choices {
            break [top, middle, bottom];
        }
    };

    // The bands were not built alike, so none of them keeps its place or direction.
    let (down, across) = [(9, 1), (1, 9)][random.below(2)];
    let mut grid = Grid::empty(Shape::classic(Size::Nine));
    let cells = grid.digits_mut();
    for (band, place) in bands.iter().zip(ORDERS[random.below(6)]) {
        let rows = ORDERS[random.below(6)].map(|row| (place * 3 + row) * down);
        for (column, trio) in band.iter().enumerate() {
            for (row, &digit) in rows.iter().zip(trio) {
                cells[row + column * across] = Some(digit);
            }
        }
    }
    grid
}

fn shuffled(trio: Trio, random: &mut Random) -> Trio {
    ORDERS[random.below(6)].map(|place| trio[place])
}

/// The trios, each in a random order, of the two boxes that continue the lines of `trios`.
///
/// Either whole trios move on by a line (1 way), or all but one digit of each does (27 ways);
/// and either box may come first.
fn neighbours(trios: [Trio; 3], random: &mut Random) -> [[Trio; 3]; 2] {
    let way = random.below(56);
    let (first, is_mixed) = (way % 2, usize::from(way >= 2));
    let trios = trios.map(|trio| shuffled(trio, random));
    let mut boxes = [trios; 2];
    for line in 0..3 {
        let others = [trios[(line + 1) % 3], trios[(line + 2) % 3]];
        for (side, [_, second, third]) in others.into_iter().enumerate() {
            let odd_one = others[side ^ is_mixed][0];
            boxes[side ^ first][line] = shuffled([odd_one, second, third], random);
        }
    }
    boxes
}

/// The 27 ways to take a digit from each column of a box are numbered in base 3. These are the ways
/// that take each place of each column, as bit sets.
const WAYS_TAKING: [[u32; 3]; 3] = [
    [0o000_000_777, 0o000_777_000, 0o777_000_000],
    [0o007_007_007, 0o070_070_070, 0o700_700_700],
    [0o111_111_111, 0o222_222_222, 0o444_444_444],
];

/// Brings nine different digits to the top of the columns: the first way in the left box for which
/// some way in the middle box leaves a digit for each column of the right one.
fn settle_first_row(band: &mut Band) {
    let places = |way: usize| [way / 9, way / 3 % 3, way % 3];
    let mut ways_taking = [0; MOST_DIGITS];
    for (trio, ways) in band[3..6].iter().zip(WAYS_TAKING) {
        trio.iter().zip(ways).for_each(|(digit, ways)| ways_taking[digit.index()] = ways);
    }
    for left in (0..27).map(places) {
        // All ways in the middle box are tried at once.
        let (mut ways, mut ways_leaving) = (0o777_777_777u32, ways_taking.map(|ways| !ways));
        for (trio, place) in band.iter().zip(left) {
            ways &= std::mem::take(&mut ways_leaving[trio[place].index()]);
        }
        for trio in &band[6..] {
            ways &= trio.iter().fold(0, |ways, digit| ways | ways_leaving[digit.index()]);
        }
        if ways != 0 {
            let way = ways.trailing_zeros();
            let is_left = |digit: Digit| (ways_leaving[digit.index()] >> way & 1) as usize;
            let right = from_fn(|at| is_left(band[6 + at][1]) + 2 * is_left(band[6 + at][2]));
            let row = [left, places(way as usize), right];
            band.iter_mut().zip(row.as_flattened()).for_each(|(trio, &place)| trio.swap(0, place));
            return;
        }
    }
}

/// Orders each column so that no row repeats a digit. Returns how many free choices it made.
///
/// Below the first row each digit is left in two columns. So the columns form loops, and one choice
/// in a loop forces all the others.
fn settle_rows(band: &mut Band, random: &mut Random) -> u32 {
    settle_first_row(band);
    // The sum of a digit's two columns leads from either one to the other.
    let mut column_sum = [0; MOST_DIGITS];
    for (column, trio) in band.iter().enumerate() {
        trio[1..].iter().for_each(|digit| column_sum[digit.index()] += column);
    }
    let (mut unsettled, mut loops) = (0b111_111_111u32, 0);
    while unsettled != 0 {
        loops += 1;
        let mut column = unsettled.trailing_zeros() as usize;
        let mut upper = band[column][1 + random.below(2)];
        while unsettled & 1 << column != 0 {
            unsettled ^= 1 << column;
            let [top, one, other] = band[column];
            let lower = if one == upper { other } else { one };
            band[column] = [top, upper, lower];
            (column, upper) = (column_sum[lower.index()] - column, lower);
        }
    }
    loops
}
