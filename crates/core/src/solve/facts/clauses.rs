//! Clauses over candidates, each watched by two of its literals.

use std::ops::{Not, Range};

use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::{Cell, Digit, DigitSet, Shape, Size};

/// How many clauses may be learnt before the poorer half goes, the first time. Tests get
/// there with small grids.
const FIRST_ROOM: usize = if cfg!(test) { 8 } else { 2000 };

/// That a candidate holds, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    /// Every cell has a variable for each of these, whatever its shape.
    pub const DIGITS: DigitSet = Size::Sixteen.digits();

    pub fn variable_count(shape: &Shape) -> usize {
        shape.cells().len() * MOST_DIGITS
    }

    #[inline]
    pub fn of(cell: Cell, digit: Digit) -> Self {
        Self::of_variable(cell.index() * MOST_DIGITS + digit.index())
    }

    #[inline]
    pub fn of_variable(variable: usize) -> Self {
        Self(2 * variable as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// The candidate, if this says that it holds.
    #[inline]
    pub fn candidate(self) -> Option<(Cell, Digit)> {
        let (cell, digit) = (self.variable() / MOST_DIGITS, self.variable() % MOST_DIGITS);
        self.0.is_multiple_of(2).then(|| (Cell::from_index(cell), Digit::from_index(digit)))
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub struct ClauseIndex(u32);

pub struct Clauses {
    literals: Vec<Literal>,
    /// Where each clause lies, and how many choices it spanned when it was learnt: 0 for a rule.
    spans: Vec<(Range<usize>, usize)>,
    /// For each literal, the clauses that have it first or second, each with another literal of
    /// theirs that often spares the look.
    watches: Vec<Vec<(ClauseIndex, Literal)>>,
    room: usize,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self { literals: Vec::new(), spans: Vec::new(), watches, room: FIRST_ROOM }
    }

    /// The first two literals of `clause` must be the last to have become false.
    pub fn add(&mut self, clause: &[Literal], levels: usize) -> ClauseIndex {
        let (index, start) = (ClauseIndex(self.spans.len() as u32), self.literals.len());
        self.literals.extend(clause);
        self.spans.push((start..self.literals.len(), levels));
        self.watches[clause[0].index()].push((index, clause[1]));
        self.watches[clause[1].index()].push((index, clause[0]));
        index
    }

    /// A literal that the clause has forced comes first.
    pub fn literals(&self, clause: ClauseIndex) -> &[Literal] {
        &self.literals[self.spans[clause.0 as usize].0.clone()]
    }

    /// The next clause, from `place` on among those that watch `lost`, that has one literal left at
    /// most, with that literal. The others that need it get a new watch.
    #[inline]
    pub fn next_unit(
        &mut self,
        lost: Literal,
        place: &mut usize,
        holds: &[bool],
    ) -> Option<(Literal, ClauseIndex)> {
        while let Some(watch) = self.watches[lost.index()].get_mut(*place) {
            *place += 1;
            if holds[watch.1.index()] {
                continue;
            }
            let clause = &mut self.literals[self.spans[watch.0.0 as usize].0.clone()];
            if clause[0] == lost {
                clause.swap(0, 1);
            }
            watch.1 = clause[0];
            if holds[clause[0].index()] {
                continue;
            }
            let Some(open) = clause[2..].iter().position(|&it| !holds[(!it).index()]) else {
                return Some((clause[0], watch.0));
            };
            clause.swap(1, 2 + open);
            *place -= 1;
            let moved = self.watches[lost.index()].swap_remove(*place);
            self.watches[clause[1].index()].push(moved);
        }
        None
    }

    /// Once there are too many, empties the store and returns those that are worth adding again.
    pub fn take_best_if_full(&mut self) -> Vec<(Vec<Literal>, usize)> {
        let learnt = self.spans.iter().filter(|(_, levels)| *levels > 0).count();
        if learnt < self.room {
            return Vec::new();
        }
        self.room += FIRST_ROOM / 8;
        self.spans.sort_by_key(|(span, levels)| (*levels, span.len()));
        self.spans.truncate(self.spans.len() - learnt / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        let literals = std::mem::take(&mut self.literals);
        self.spans.drain(..).map(|(span, levels)| (literals[span].to_vec(), levels)).collect()
    }
}
