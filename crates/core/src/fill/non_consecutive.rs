//! Backtracking for one non-consecutive grid of up to 9×9.
//!
//! About one classic 9×9 in 10^15 keeps that rule, and a search meets thousands of dead ends for
//! each. With a word for each digit's places, the rule is a few shifts and a node ten times cheaper.
//! Preferring digits that take little from other cells is quicker still, but finds only a few grids.

use std::array::from_fn;

use crate::random::Draw;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::kind::KindParts;
use crate::shape::rule::Rule;
use crate::width::Narrow;
use crate::{Digit, Grid, Kind, Random, Shape};

/// One for each digit of a 9×9.
const MOST_LAYERS: usize = 9;
/// Many short runs find a grid sooner than a long one.
const RUNS: usize = 40;
const NODES_PER_RUN: u32 = 200;

/// A bit for each cell.
type Places = u128;

/// Whether grids of `kind` are filled here.
pub fn takes(kind: Kind) -> bool {
    kind.rules().any(|rule| rule == Rule::NonConsecutive)
        && kind.size().get() <= MOST_LAYERS
        && !kind.is_overlapping()
}

pub fn fill(shape: Shape, random: &mut Random) -> Option<Grid> {
    let (side, all) = (shape.size().get(), Places::MAX >> (128 - shape.cells().len()));
    let peers = |cell| {
        let peers = shape.tables().peers::<Narrow>(cell);
        Places::from(peers.words()[1]) << 64 | Places::from(peers.words()[0])
    };
    let first_column = (0..side).map(|row| 1 << (row * side)).sum();
    let rules = GridRules { side, all, first_column, peers: shape.cells().map(peers).collect() };
    let empty = Layers { places: from_fn(|digit| if digit < side { all } else { 0 }), open: all };
    let full = (0..RUNS).find_map(|_| rules.search(empty, &mut { NODES_PER_RUN }, random))?;
    let digit = |cell: usize| full.digits(1 << cell).next().map(Digit::from_index);
    Some(Grid::from_digits(shape, (0..side * side).map(digit)))
}

#[derive(Clone, Copy)]
struct Layers {
    places: [Places; MOST_LAYERS],
    /// The cells whose peers have not lost a digit to them.
    open: Places,
}

impl Layers {
    fn digits(&self, cell: Places) -> impl Iterator<Item = usize> + Clone {
        (0..MOST_LAYERS).filter(move |&digit| self.places[digit] & cell != 0)
    }

    /// The cells with more than 0, 1 and so on candidates.
    #[inline]
    fn tally<const MOST: usize>(&self) -> [Places; MOST] {
        let mut more_than = [0; MOST];
        for places in self.places {
            (1..MOST).rev().for_each(|count| more_than[count] |= more_than[count - 1] & places);
            more_than[0] |= places;
        }
        more_than
    }
}

struct GridRules {
    side: usize,
    all: Places,
    first_column: Places,
    peers: Vec<Places>,
}

impl GridRules {
    fn search(&self, mut layers: Layers, nodes: &mut u32, random: &mut Random) -> Option<Layers> {
        loop {
            *nodes = nodes.checked_sub(1)?;
            self.narrow(&mut layers)?;
            let tightest = layers.tally::<5>().map(|more| layers.open & !more);
            let cells = tightest.into_iter().find(|&cells| cells != 0).unwrap_or(layers.open);
            if cells == 0 {
                return Some(layers);
            }
            let cell = cells & cells.wrapping_neg();
            let digit = layers.digits(cell).nth(random.below(layers.digits(cell).count()))?;
            let mut guessed = Layers { places: layers.places.map(|it| it & !cell), ..layers };
            guessed.places[digit] |= cell;
            layers.places[digit] &= !cell;
            if let Some(full) = self.search(guessed, nodes, random) {
                return Some(full);
            }
        }
    }

    /// Follows the rule and the naked singles, unless they leave a cell nothing.
    fn narrow(&self, layers: &mut Layers) -> Option<()> {
        loop {
            let before = layers.places;
            let mut from = [0; MOST_LAYERS + 2];
            (0..MOST_LAYERS).rev().for_each(|digit| from[digit] = from[digit + 1] | before[digit]);
            let mut far_below = 0;
            for digit in 0..MOST_LAYERS {
                // A cell with no candidate two or more from a digit keeps it from its neighbours.
                layers.places[digit] &= !self.beside(self.all & !(far_below | from[digit + 2]));
                far_below |= if digit > 0 { before[digit - 1] } else { 0 };
            }
            let [any, several] = layers.tally();
            let naked = layers.open & !several;
            if any != self.all {
                return None;
            } else if naked == 0 && layers.places == before {
                return Some(());
            }
            layers.open &= several;
            for places in &mut layers.places {
                let mut placed = *places & naked;
                while placed != 0 {
                    *places &= !self.peers[placed.trailing_zeros() as usize];
                    placed &= placed - 1;
                }
            }
        }
    }

    #[inline]
    fn beside(&self, cells: Places) -> Places {
        let (left, right) = ((cells & !self.first_column) >> 1, cells << 1 & !self.first_column);
        // The remainder changes nothing, but spares the shifts their branches.
        left | right | cells << (self.side % 64) | cells >> (self.side % 64)
    }
}
