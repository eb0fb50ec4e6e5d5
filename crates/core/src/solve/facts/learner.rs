//! A search that learns a clause from each failure, so that it never fails twice for one reason.
//!
//! A sparse grid can hide one contradiction among a few candidates, behind millions of choices that
//! have nothing to do with it. Clause learning finds those candidates, and branches only on them.
//!
//! Each candidate is a variable. That a cell has a digit, and a house each digit, are clauses. That
//! rivals exclude each other is read off the shape's tables when a candidate comes to hold.

use super::clauses::{ClauseIndex, Clauses, Literal};
use crate::cancel::Cancel;
use crate::shape::HasTables;
use crate::width::Wide;
use crate::{Cell, DigitSet, Grid, Shape};

/// The failures between two restarts.
const RUN: u64 = if cfg!(test) { 2 } else { 100 };
/// How much more each failure counts than the one before, in choosing where to branch.
const RECENCY: f32 = 1.05;

/// What a search came to.
pub enum Verdict {
    Solution(Grid),
    NoSolution,
    /// The failures ran out, or it was cancelled.
    Open,
}

/// Why a literal holds.
#[derive(Clone, Copy)]
enum Reason {
    /// It was chosen, or holds from the start.
    Chosen,
    /// This candidate holds, and is its rival.
    Rival(Literal),
    Clause(ClauseIndex),
}

/// What it learns holds for the whole puzzle, and so serves every later question.
pub struct Learner {
    shape: Shape,
    clauses: Clauses,
    /// For each literal, whether it is known to hold.
    holds: Vec<bool>,
    /// For each variable that has a value, how many choices came before it, and its reason.
    origins: Vec<(usize, Reason)>,
    /// The literals that hold, oldest first, and how many of them have been followed up.
    trail: Vec<Literal>,
    followed: usize,
    /// The length of the trail before each choice.
    choices: Vec<usize>,
    /// For each variable, its share in recent failures, and what the next failure adds.
    blame: Vec<f32>,
    next_blame: f32,
    is_refuted: bool,
}

impl Learner {
    /// For the grids of `shape` in which each cell has one of its `candidates`.
    pub fn new(shape: &Shape, candidates: &[DigitSet]) -> Self {
        let count = Literal::variable_count(shape);
        let mut learner = Self {
            shape: shape.clone(),
            clauses: Clauses::new(count),
            holds: vec![false; 2 * count],
            origins: vec![(0, Reason::Chosen); count],
            trail: Vec::with_capacity(count),
            followed: 0,
            choices: Vec::new(),
            blame: vec![0.0; count],
            next_blame: 1.0,
            is_refuted: false,
        };
        for (cell, digit) in
            shape.cells().flat_map(|it| Literal::DIGITS.iter().map(move |d| (it, d)))
        {
            if !candidates[cell.index()].contains(digit) {
                learner.assign(!Literal::of(cell, digit), Reason::Chosen);
            }
        }
        let digits = shape.size().digits();
        for cell in shape.cells() {
            learner.require(digits.iter().map(|digit| Literal::of(cell, digit)), 0);
        }
        for (house, digit) in
            shape.houses().iter().flat_map(|it| digits.iter().map(move |d| (it, d)))
        {
            learner.require(house.cells().iter().map(|&cell| Literal::of(cell, digit)), 0);
        }
        learner
    }

    /// Adds a clause, before any choice is made.
    fn require(&mut self, clause: impl Iterator<Item = Literal>, levels: usize) {
        let open = Vec::from_iter(clause.filter(|&it| !self.holds(!it)));
        match open[..] {
            _ if open.iter().any(|&it| self.holds(it)) => {}
            [] => self.is_refuted = true,
            [only] => self.assign(only, Reason::Chosen),
            _ => _ = self.clauses.add(&open, levels),
        }
    }

    fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline]
    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.origins[literal.variable()] = (self.choices.len(), reason);
        self.trail.push(literal);
    }

    /// Looks for a solution in which all of `assumed` hold, for at most so many `failures`.
    pub fn solve(&mut self, assumed: &[Literal], failures: u64, cancel: &Cancel) -> Verdict {
        self.take_back(0);
        let mut failed = 0;
        while !self.is_refuted {
            if let Err(conflict) = self.propagate() {
                self.learn(conflict);
                failed += 1;
                if failed >= failures || cancel.is_set() {
                    return Verdict::Open;
                } else if failed % RUN == 0 {
                    self.restart();
                }
                continue;
            }
            let next = assumed.get(self.choices.len()).copied().or_else(|| self.most_blamed());
            let Some(next) = next else { return Verdict::Solution(self.grid()) };
            if self.holds(!next) {
                break;
            }
            self.choices.push(self.trail.len());
            if !self.holds(next) {
                self.assign(next, Reason::Chosen);
            }
        }
        Verdict::NoSolution
    }

    /// An open candidate. To place one says far more than to rule it out.
    fn most_blamed(&self) -> Option<Literal> {
        let (mut best, mut most) = (None, -1.0);
        let values = self.holds.as_chunks::<2>().0;
        for (variable, (&blame, value)) in self.blame.iter().zip(values).enumerate() {
            if blame > most && *value == [false; 2] {
                (best, most) = (Some(variable), blame);
            }
        }
        best.map(Literal::of_variable)
    }

    fn grid(&self) -> Grid {
        let digits = self.shape.size().digits();
        let digit = |cell: Cell| digits.iter().find(|&it| self.holds(Literal::of(cell, it)));
        Grid::from_digits(self.shape.clone(), self.shape.cells().map(digit))
    }

    /// Assigns all that follows. A conflict is a literal that must hold and cannot, with its reason.
    fn propagate(&mut self) -> Result<(), (Literal, Reason)> {
        let shape = self.shape.clone();
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            if let Some((cell, digit)) = literal.candidate() {
                let others = shape.size().digits() - DigitSet::of(digit);
                for other in others {
                    self.imply(!Literal::of(cell, other), Reason::Rival(literal))?;
                }
                for peer in shape.tables().peers::<Wide>(cell).iter() {
                    self.imply(!Literal::of(peer, digit), Reason::Rival(literal))?;
                }
            }
            let mut place = 0;
            while let Some((last, clause)) =
                self.clauses.next_unit(!literal, &mut place, &self.holds)
            {
                self.imply(last, Reason::Clause(clause))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), (Literal, Reason)> {
        if self.holds(!literal) {
            return Err((literal, reason));
        } else if !self.holds(literal) {
            self.assign(literal, reason);
        }
        Ok(())
    }

    /// The literals that are false, and so force another for `reason`.
    fn premises(&self, reason: Reason) -> impl Iterator<Item = Literal> {
        let (rival, rest) = match reason {
            Reason::Chosen => (None, &[][..]),
            Reason::Rival(rival) => (Some(!rival), &[][..]),
            Reason::Clause(clause) => (None, &self.clauses.literals(clause)[1..]),
        };
        rival.into_iter().chain(rest.iter().copied())
    }

    fn level(&self, literal: Literal) -> usize {
        self.origins[literal.variable()].0
    }

    /// Traces `conflict` back until one literal of the last choice's is left, keeps that as a
    /// clause, and goes back to where the clause first says something.
    fn learn(&mut self, conflict: (Literal, Reason)) {
        if self.choices.is_empty() {
            self.is_refuted = true;
            return;
        }
        let (mut met, mut clause) = (vec![false; self.blame.len()], vec![conflict.0]);
        let mut premises = Vec::from_iter(self.premises(conflict.1).chain([conflict.0]));
        let mut untraced = 0;
        for place in (0..self.trail.len()).rev() {
            for premise in premises.drain(..) {
                let level = self.level(premise);
                if level > 0 && !std::mem::replace(&mut met[premise.variable()], true) {
                    self.blame[premise.variable()] += self.next_blame;
                    if level == self.choices.len() { untraced += 1 } else { clause.push(premise) }
                }
            }
            let literal = self.trail[place];
            if met[literal.variable()] {
                (clause[0], untraced) = (!literal, untraced - 1);
                if untraced == 0 {
                    break;
                }
                premises.extend(self.premises(self.origins[literal.variable()].1));
            }
        }
        let asserted = clause[0];
        clause.retain(|&it| it == asserted || !self.is_implied(it, &met));
        clause.sort_by_key(|&it| std::cmp::Reverse(self.level(it)));
        let levels = clause.chunk_by(|&one, &other| self.level(one) == self.level(other)).count();
        self.take_back(clause.get(1).map_or(0, |&it| self.level(it)));
        let reason = (clause.len() > 1).then(|| self.clauses.add(&clause, levels));
        self.assign(asserted, reason.map_or(Reason::Chosen, Reason::Clause));
        self.next_blame *= RECENCY;
    }

    /// Whether the other literals that were `met` make `literal` false anyway.
    fn is_implied(&self, literal: Literal, met: &[bool]) -> bool {
        let reason = self.origins[literal.variable()].1;
        !matches!(reason, Reason::Chosen)
            && self.premises(reason).all(|it| met[it.variable()] || self.level(it) == 0)
    }

    /// Keeps the first `choices`, and what follows from them.
    fn take_back(&mut self, choices: usize) {
        if let Some(&length) = self.choices.get(choices) {
            self.trail.drain(length..).for_each(|literal| self.holds[literal.index()] = false);
            self.choices.truncate(choices);
            self.followed = length;
        }
        if self.next_blame > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame /= self.next_blame);
            self.next_blame = 1.0;
        }
    }

    fn restart(&mut self) {
        self.take_back(0);
        for (clause, levels) in self.clauses.take_best_if_full() {
            self.require(clause.into_iter(), levels);
        }
    }
}
