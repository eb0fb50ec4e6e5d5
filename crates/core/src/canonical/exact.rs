//! The exact canonical form of the small classic shapes, by colour refinement.
//!
//! Each row, column and digit gets a *colour*: a hash of the colours of all that it meets in a
//! clue, and of its band or stack. Colours do not depend on how the puzzle is written, so sorting
//! bands, stacks and lines by colour puts every disguise into the same arrangement. Where lines
//! tie, each of them is marked in turn and the colours are refined again; of the arrangements that
//! come out, the one with the least hash wins. Few puzzles have a tie, so this costs a small part
//! of a search for the lexicographically least form.

use crate::bits::{scramble, stir, sum};
use crate::set::Indexed;
use crate::shape::kind::KindParts;
use crate::{Cell, Grid, Size};

const MOST_LINES: usize = 9;
const CELL_COUNT: usize = MOST_LINES * MOST_LINES;
/// The rounds of refinement before the first look for ties, and the most that a tie is given.
const ROUNDS: [usize; 2] = [2, 4];

/// Where each line goes in a canonical form.
#[derive(Clone, Copy)]
pub struct Arrangement {
    /// Depends on the arranged clues, but not on the digits' labels.
    pub hash: u64,
    /// What each row and each column adds to the index of a cell.
    offsets: [[usize; MOST_LINES]; 2],
}

impl Arrangement {
    #[inline(always)]
    pub fn place(&self, row: usize, column: usize) -> Cell {
        Cell::from_index(self.offsets[0][row] + self.offsets[1][column])
    }
}

/// The canonical arrangement. There is none for other shapes, nor for some grids that clash.
pub fn arrange(grid: &Grid) -> Option<Arrangement> {
    let kind = Some(grid.shape().kind()).filter(|kind| kind.is_classic())?;
    match (kind.size(), kind.boxes.rows()) {
        (Size::Four, _) => Clues::<4, 2, 2>::arrange(grid),
        (Size::Six, 2) => Clues::<6, 2, 3>::arrange(grid),
        (Size::Six, _) => Clues::<6, 3, 2>::arrange(grid),
        (Size::Nine, _) => Clues::<9, 3, 3>::arrange(grid),
        (Size::Eight | Size::Twelve | Size::Sixteen, _) => None,
    }
}

#[derive(Clone, Copy)]
struct Clue {
    row: u8,
    column: u8,
    digit: u8,
}

impl Clue {
    #[inline(always)]
    fn indices(self) -> [usize; 3] {
        [self.row, self.column, self.digit].map(usize::from)
    }
}

/// The clues of a grid of `N` digits, in boxes of `HEIGHT` by `WIDTH`.
struct Clues<'a, const N: usize, const HEIGHT: usize, const WIDTH: usize>(&'a [Clue]);

/// The colours of the rows, the columns and the digits.
type Colours<const N: usize> = [[u64; N]; 3];

impl<const N: usize, const HEIGHT: usize, const WIDTH: usize> Clues<'_, N, HEIGHT, WIDTH> {
    /// How many rows a band has, and how many columns a stack.
    const GROUP: [usize; 2] = [HEIGHT, WIDTH];

    fn arrange(grid: &Grid) -> Option<Arrangement> {
        let mut list = [Clue { row: 0, column: 0, digit: 0 }; CELL_COUNT];
        let mut count = 0;
        for (cell, digit) in grid.clues() {
            let (row, column) = ((cell.index() / N) as u8, (cell.index() % N) as u8);
            list[count] = Clue { row, column, digit: digit.index() as u8 };
            count += 1;
        }
        let clues = Clues::<N, HEIGHT, WIDTH>(&list[..count]);
        let mut colours = [[0; N]; 3];
        if clues.refine(&mut colours) {
            Some(clues.sort(&colours))
        } else if grid.clash().is_some() {
            // A grid full of one digit would tie in millions of ways.
            None
        } else {
            clues.break_ties(&colours)
        }
    }

    /// Refines `colours` for a few rounds. Returns whether that left no tie.
    #[inline(always)]
    fn refine(&self, colours: &mut Colours<N>) -> bool {
        (1..=ROUNDS[1]).any(|round| {
            self.refine_once(colours);
            round >= ROUNDS[0] && Self::tied(colours) == [0; 2]
        })
    }

    #[inline(always)]
    fn refine_once(&self, colours: &mut Colours<N>) {
        let mut met = [[0u64; N]; 3];
        for clue in self.0 {
            let at = clue.indices();
            // Rows and columns count alike, so that transposing changes no colour.
            let lines = colours[0][at[0]].wrapping_add(colours[1][at[1]]);
            let colour = stir(lines ^ colours[2][at[2]].rotate_left(17));
            for (met, at) in met.iter_mut().zip(at) {
                met[at] = met[at].wrapping_add(colour);
            }
        }
        for (colour, met) in colours.as_flattened_mut().iter_mut().zip(met.as_flattened()) {
            *colour = stir(colour.rotate_left(23) ^ met);
        }
        for (lines, group) in colours.iter_mut().zip(Self::GROUP) {
            for lines in lines.chunks_exact_mut(group) {
                let shared = stir(sum(lines));
                lines.iter_mut().for_each(|line| *line = line.wrapping_add(shared));
            }
        }
    }

    /// A bit for each row and each column that sorting cannot place.
    #[inline(always)]
    fn tied(colours: &Colours<N>) -> [u16; 2] {
        let mut tied = [0; 2];
        for (axis, group) in Self::GROUP.into_iter().enumerate() {
            let lines = &colours[axis];
            let own = |first: usize| &lines[first..][..group];
            for first in (0..N / group).map(|it| it * group) {
                // A group has two or three lines, and a grid as many groups, so each meets the next.
                let next = (first + group) % N;
                let both = ((1 << group) - 1) * (1 << first | 1 << next);
                tied[axis] |= if sum(own(first)) == sum(own(next)) { both } else { 0 };
                for line in 0..group {
                    let [one, other] = [first + line, first + (line + 1) % group];
                    tied[axis] |= u16::from(lines[one] == lines[other]) * (1 << one | 1 << other);
                }
            }
        }
        tied
    }

    /// The best arrangement over all ways to mark a line of the largest tied colour.
    fn break_ties(&self, colours: &Colours<N>) -> Option<Arrangement> {
        // Empty lines need no place of their own: exchanging them changes nothing.
        let mut used = [0u16; 2];
        for clue in self.0 {
            used = [used[0] | 1 << clue.row, used[1] | 1 << clue.column];
        }
        let tied = Self::tied(colours);
        let lines = (0..2).flat_map(|axis| (0..N).map(move |line| (axis, line)));
        let lines = lines.filter(|&(axis, line)| tied[axis] & used[axis] & 1 << line != 0);
        let with_colour = |colour| lines.clone().filter(move |&(a, l)| colours[a][l] == colour);
        let tied_colours = lines.clone().map(|(axis, line)| colours[axis][line]);
        let Some(target) = tied_colours.max_by_key(|&colour| (with_colour(colour).count(), colour))
        else {
            return Some(self.sort(colours));
        };
        let arrangements = with_colour(target).filter_map(|(axis, line)| {
            let mut marked = *colours;
            marked[axis][line] = scramble(target);
            if self.refine(&mut marked) {
                Some(self.sort(&marked))
            } else {
                self.break_ties(&marked)
            }
        });
        arrangements.min_by_key(|arrangement| arrangement.hash)
    }

    /// Sorts the lines by colour, and transposes tall boxes, and square ones if that hashes lower.
    #[inline(always)]
    fn sort(&self, colours: &Colours<N>) -> Arrangement {
        let ranks = [Self::ranks(&colours[0], HEIGHT), Self::ranks(&colours[1], WIDTH)];
        let upright = || self.hashed([ranks[0].map(|rank| rank * N), ranks[1]]);
        let transposed = || self.hashed([ranks[0], ranks[1].map(|rank| rank * N)]);
        if HEIGHT != WIDTH {
            return if HEIGHT < WIDTH { upright() } else { transposed() };
        }
        let (upright, transposed) = (upright(), transposed());
        if transposed.hash < upright.hash { transposed } else { upright }
    }

    /// The place of each line once groups, and the lines inside them, are in order of colour.
    #[inline(always)]
    fn ranks(lines: &[u64; N], group: usize) -> [usize; MOST_LINES] {
        let rank_in = |colours: &[u64], own: usize| {
            let before = |&(other, &colour): &(usize, &u64)| (colour, other) < (colours[own], own);
            colours.iter().enumerate().filter(before).count()
        };
        let (mut groups, mut ranks) = ([0; 3], [0; MOST_LINES]);
        for (colour, lines) in groups.iter_mut().zip(lines.chunks_exact(group)) {
            *colour = sum(lines);
        }
        for (line, rank) in ranks[..N].iter_mut().enumerate() {
            let siblings = &lines[line / group * group..][..group];
            *rank = rank_in(&groups[..N / group], line / group) * group
                + rank_in(siblings, line % group);
        }
        ranks
    }

    #[inline(always)]
    fn hashed(&self, offsets: [[usize; MOST_LINES]; 2]) -> Arrangement {
        static CELL_KEYS: [u64; CELL_COUNT] = {
            let (mut keys, mut index) = ([0; CELL_COUNT], 0);
            while index < CELL_COUNT {
                keys[index] = scramble(index as u64);
                index += 1;
            }
            keys
        };
        let mut arrangement = Arrangement { hash: 0, offsets };
        let mut by_digit = [0u64; N];
        for [row, column, digit] in self.0.iter().map(|clue| clue.indices()) {
            let key = CELL_KEYS[arrangement.place(row, column).index()];
            by_digit[digit] = by_digit[digit].wrapping_add(key);
        }
        arrangement.hash = sum(&by_digit.map(scramble));
        arrangement
    }
}
