//! A hash that equivalent grids of any shape share: colour refinement on cells, houses, markings
//! and digits.

use crate::bits::{scramble, stir, sum};
use crate::clash::is_idle;
use crate::constraint::{Constraint, ConstraintKind, tidy};
use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::kind::KindParts;
use crate::{Cell, Grid, HouseKind};

/// Enough rounds for every cell to have heard from every other, through houses and digits, twice.
const ROUNDS: usize = 6;

pub fn hash(grid: &Grid) -> u64 {
    let (shape, side) = (grid.shape(), grid.shape().size().get());
    let relabelling = shape.kind().relabelling();
    let class = |value: usize| relabelling.modulus.map_or(value, |it| value % usize::from(it));
    let constraints = telling(grid);
    let as_written = Refiner::new(grid, &constraints, |index| class(index + 1)).hash();
    if !relabelling.can_reverse || relabelling.modulus == Some(1) {
        return as_written;
    }
    let reversed = Vec::from_iter(constraints.iter().filter_map(|it| it.reversed(side)));
    as_written.min(Refiner::new(grid, &reversed, |index| class(side - index)).hash())
}

/// The constraints of `grid`, each once, without those that only repeat what a given says.
fn telling(grid: &Grid) -> Vec<Constraint> {
    let mut constraints = grid.shape().constraints().to_vec();
    tidy(&mut constraints);
    constraints.dedup();
    constraints.retain(|constraint| !is_idle(constraint, grid));
    constraints
}

struct Refiner<'a> {
    grid: &'a Grid,
    constraints: &'a [Constraint],
    /// What tells each digit from those that it cannot change places with.
    classes: [u64; MOST_DIGITS],
    /// The cells that a rule of the whole grid binds, each pair with the colour of its step.
    pairs: Vec<(Cell, Cell, u64)>,
}

impl<'a> Refiner<'a> {
    fn new(grid: &'a Grid, constraints: &'a [Constraint], class: impl Fn(usize) -> usize) -> Self {
        let (kind, canvas) = (grid.shape().kind(), &grid.shape().tables().canvas);
        let binds_neighbours = kind.rules().any(|rule| !rule.denied().is_empty());
        let steps = kind.rules().flat_map(|rule| rule.moves());
        let steps = steps.chain([(0, 1), (1, 0)].iter().filter(|_| binds_neighbours));
        let coloured = |&(down, right): &(isize, isize)| {
            let length = (down * down + right * right) as u64;
            canvas.pairs((down, right)).map(move |(one, other)| (one, other, length))
        };
        let mut classes = [0; MOST_DIGITS];
        (0..kind.size().get())
            .for_each(|it| classes[it] = scramble(0).wrapping_mul(class(it) as u64));
        Self { grid, constraints, classes, pairs: steps.flat_map(coloured).collect() }
    }

    fn hash(&self) -> u64 {
        let digits = self.grid.digits().iter();
        let mut colours: Vec<u64> = digits.map(|digit| digit.is_some().into()).collect();
        self.refine(&mut colours);

        // A regular grid, such as a full one, leaves cells alike. Marking each of them in turn shows
        // the structure around it.
        let mut sorted = colours.clone();
        sorted.sort_unstable();
        let shared = sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        let alike = (0..colours.len()).filter(|&cell| Some(colours[cell]) == shared);
        alike.fold(sum(&colours), |hash, cell| {
            let mut marked = colours.clone();
            marked[cell] = scramble(marked[cell]);
            self.refine(&mut marked);
            hash.wrapping_add(scramble(sum(&marked)))
        })
    }

    fn refine(&self, colours: &mut [u64]) {
        let (grid, shape) = (self.grid, self.grid.shape());
        // The sum of the colours of all that each cell is part of.
        let mut around = vec![0u64; colours.len()];
        for _ in 0..ROUNDS {
            around.fill(0);
            let mut add = |cell: Cell, colour| {
                around[cell.index()] = around[cell.index()].wrapping_add(colour);
            };
            for house in shape.houses() {
                let own = house.cells().iter().map(|cell| colours[cell.index()]);
                let colour = scramble(own.fold(kind_colour(house.kind()), u64::wrapping_add));
                house.cells().iter().for_each(|&cell| add(cell, colour));
            }
            for &(one, other, step) in &self.pairs {
                add(one, stir(colours[other.index()] ^ step));
                add(other, stir(colours[one.index()] ^ step));
            }
            for constraint in self.constraints {
                let colour = marking_colour(constraint, |cell| colours[cell.index()]);
                roles(constraint).for_each(|(cell, role)| add(cell, stir(colour ^ role)));
            }
            let mut digits = self.classes;
            for (cell, digit) in grid.clues() {
                digits[digit.index()] = digits[digit.index()].wrapping_add(colours[cell.index()]);
            }
            for (cell, colour) in shape.cells().zip(&mut *colours) {
                let digit = grid.get(cell).map_or(0, |digit| stir(digits[digit.index()]));
                *colour =
                    scramble(around[cell.index()].wrapping_add(digit) ^ colour.rotate_left(23));
            }
        }
    }
}

/// The cells of `constraint`, each with a number that those share which may change places in it.
fn roles(constraint: &Constraint) -> impl Iterator<Item = (Cell, u64)> {
    use ConstraintKind::*;
    let last = match constraint.kind {
        Cage | Odd | Even | Consecutive | Double | Sum => 0,
        Arrow => 1,
        Greater | Thermo => u64::MAX,
    };
    constraint.cells.iter().zip(0..).map(move |(&cell, place)| (cell, last.min(place)))
}

/// A hash of `constraint` and of the colours of its cells.
pub fn marking_colour(constraint: &Constraint, colour: impl Fn(Cell) -> u64) -> u64 {
    let value = constraint.value.map_or(0, |value| u64::from(value) + 1);
    let cells = roles(constraint).map(|(cell, role)| stir(colour(cell) ^ role << 32));
    scramble(cells.fold(stir(value << 8 | constraint.kind as u64), u64::wrapping_add))
}

/// Rows and columns are alike, as transposing exchanges them.
fn kind_colour(kind: HouseKind) -> u64 {
    scramble(match kind {
        HouseKind::Row | HouseKind::Column => 1,
        HouseKind::Box | HouseKind::Region => 2,
        HouseKind::Diagonal | HouseKind::Window => 3,
    })
}
