//! The plainest reasons for which a grid has no solution.

use std::fmt;

use crate::constraint::{Constraint, ConstraintKind};
use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::kind::KindParts;
use crate::shape::primitives::ConstraintIndex;
use crate::sums::distinct::combinations;
use crate::sums::wrong_total;
use crate::width::Wide;
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// Digits that break a rule, or a marking that no digits can keep. It prints as a sentence that
/// names them.
///
/// ```
/// use sudoku_press_core::Grid;
///
/// let grid: Grid = "1..1............".parse()?;
/// assert_eq!(grid.clash().unwrap().to_string(), "r1c1 and r1c4 both hold 1 in row 1");
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    cells: [Cell; 2],
    sentence: String,
}

impl Clash {
    /// The two cells, in reading order. Of a marking, they are its first and its last.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    fn between(shape: &Shape, cells: [Cell; 2], what: fmt::Arguments) -> Self {
        let [first, second] = cells.map(|cell| shape.cell_name(cell));
        Self { cells, sentence: format!("{first} and {second} {what}") }
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Grid {
    /// Two cells that break the rules, from the first house that has any; or else the first marking
    /// or other rule that is broken.
    pub fn clash(&self) -> Option<Clash> {
        let shape = self.shape();
        let in_house = shape.houses().iter().find_map(|house| {
            let mut holders = [None; MOST_DIGITS];
            house.cells().iter().find_map(|&cell| {
                let digit = self.get(cell)?;
                let cells = [holders[digit.index()].replace(cell)?, cell];
                Some(Clash::between(shape, cells, format_args!("both hold {digit} in {house}")))
            })
        });
        if in_house.is_some() || shape.kind().is_of_houses() {
            return in_house;
        }
        let in_marking = (0..).zip(shape.constraints()).find_map(|(index, constraint)| {
            let breach = self.breach(index, constraint)?;
            let sentence = format!("{} {breach}", constraint_name(shape, constraint));
            let cells = [*constraint.cells.iter().min()?, *constraint.cells.iter().max()?];
            Some(Clash { cells, sentence })
        });
        let in_total = || {
            let (stated, true_total) = wrong_total(shape)?;
            let cells = [shape.cells().next()?, shape.cells().last()?];
            let sentence = format!(
                "the cages add up to {stated}, but the digits of a full grid to {true_total}"
            );
            Some(Clash { cells, sentence })
        };
        in_marking
            .or_else(in_total)
            .or_else(|| self.clues().find_map(|(cell, digit)| self.clash_from(cell, digit)))
    }

    /// A later cell that a rule of the whole grid forbids its digit.
    fn clash_from(&self, cell: Cell, digit: Digit) -> Option<Clash> {
        let (shape, tables) = (self.shape(), self.shape().tables());
        let twin = tables.peers::<Wide>(cell).iter().find(|&peer| self.get(peer) == Some(digit));
        let twin = twin.map(|peer| {
            Clash::between(shape, [cell, peer], format_args!("both hold {digit}, a move apart"))
        });
        twin.or_else(|| {
            tables.primitives.ties_from(cell).iter().find_map(|tie| {
                let other = self.get(tie.to).filter(|&it| !tie.partners(digit).contains(it))?;
                let what = format_args!(
                    "hold {digit} and {other}, which neighbours without a mark may not"
                );
                Some(Clash::between(shape, [cell, tie.to], what))
            })
        })
    }

    /// What is wrong with `constraint`, which has this `index`.
    fn breach(&self, index: ConstraintIndex, constraint: &Constraint) -> Option<String> {
        let Constraint { kind, cells, value } = constraint;
        let tables = self.shape().tables();
        let digits = Vec::from_iter(cells.iter().filter_map(|&cell| self.get(cell)));
        let sum = |digits: &[Digit]| digits.iter().map(|it| u16::from(it.get())).sum::<u16>();
        let (is_full, count) = (digits.len() == cells.len(), cells.len());
        let is_possible = |total: u16| {
            combinations(count, total.into()).iter().any(|&it| (it - tables.digits).is_empty())
        };
        let breaks_tie = |&cell: &Cell| {
            let mut ties =
                tables.primitives.ties_from(cell).iter().filter(|it| it.source == Some(index));
            ties.any(|tie| {
                let both = self.get(cell).zip(self.get(tie.to));
                both.is_some_and(|(own, other)| !tie.partners(own).contains(other))
            })
        };
        let is_broken = match kind {
            _ if count - usize::from(*kind == ConstraintKind::Arrow) > tables.digits.len() => {
                return Some(format!("cannot have {count} cells"));
            }
            ConstraintKind::Cage if value.is_some_and(|total| !is_possible(total)) => {
                return Some(format!("is impossible: no {count} different digits have that sum"));
            }
            ConstraintKind::Cage => {
                digits.iter().copied().collect::<DigitSet>().len() < digits.len()
                    || value.is_some_and(|total| {
                        sum(&digits) > total || is_full && sum(&digits) < total
                    })
            }
            ConstraintKind::Arrow => is_full && sum(&digits[..1]) != sum(&digits[1..]),
            ConstraintKind::Odd => is_full && sum(&digits) % 2 == 0,
            ConstraintKind::Even => is_full && sum(&digits) % 2 == 1,
            ConstraintKind::Consecutive
            | ConstraintKind::Double
            | ConstraintKind::Sum
            | ConstraintKind::Greater
            | ConstraintKind::Thermo => cells.iter().any(breaks_tie),
        };
        let held = || Vec::from_iter(digits.iter().map(Digit::to_string)).join(", ");
        is_broken.then(|| format!("cannot hold {}", held()))
    }
}

/// Whether `constraint` only says of a given of `grid` that it is odd, or even, as it is.
pub fn is_idle(constraint: &Constraint, grid: &Grid) -> bool {
    let is_odd = || grid.get(constraint.cells[0]).map(|digit| digit.get() % 2 == 1);
    match constraint.kind {
        ConstraintKind::Odd => is_odd() == Some(true),
        ConstraintKind::Even => is_odd() == Some(false),
        _ => false,
    }
}

/// What a sentence calls `constraint`: `the cage of 15 at r1c1`.
pub fn constraint_name(shape: &Shape, Constraint { kind, cells, value }: &Constraint) -> String {
    let name = |cell: Option<&Cell>| cell.map(|&it| shape.cell_name(it)).unwrap_or_default();
    let (first, least) = (name(cells.first()), name(cells.iter().min()));
    let between = |mark| format!("the {mark} between {least} and {}", name(cells.iter().max()));
    match (kind, value) {
        (ConstraintKind::Cage, Some(sum)) => format!("the cage of {sum} at {least}"),
        (ConstraintKind::Cage, None) => format!("the cage at {least}"),
        (ConstraintKind::Odd | ConstraintKind::Even, _) => format!("the {kind} cell {first}"),
        (ConstraintKind::Consecutive, _) => between("consecutive mark"),
        (ConstraintKind::Double, _) => between("black dot"),
        (ConstraintKind::Sum, _) => between(if *value == Some(5) { "V" } else { "X" }),
        (ConstraintKind::Greater, _) => between("sign"),
        (ConstraintKind::Thermo, _) => format!("the thermometer from {first}"),
        (ConstraintKind::Arrow, _) => format!("the arrow from {first}"),
    }
}
