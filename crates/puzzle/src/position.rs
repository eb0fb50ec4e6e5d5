//! A game under way.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Wide, for_width};
use sudoku_press_core::{Cell, Digit, DigitSet, Grid};

use crate::board::Board;
use crate::candidate::{Candidate, Effect};
use crate::explanation::explain_proper;
use crate::grade::{NotProper, only_solution};
use crate::ladder::{Ladder, NO_CEILING};
use crate::techniques::{Searches, singles};
use crate::{Puzzle, Step};

/// A puzzle with the digits that a player has placed, and the candidates that they have ruled out.
///
/// It takes wrong moves too, and [`Position::hint`] points them out. To undo, keep a clone. Two
/// positions are equal if the same moves stand in the same order, which decides the first mistake.
///
/// ```
/// use sudoku_press_puzzle::{Digit, Hint, Mistake, Position};
///
/// let mut position = Position::new(&"1.....2..3.....4".parse()?)?;
/// let (cell, three) = (position.grid().shape().cell(0, 2).unwrap(), Digit::new(3).unwrap());
/// assert_eq!(position.candidates(cell).len(), 2);
/// position.place(cell, three)?;
/// assert!(matches!(position.hint(), Hint::Mistake(Mistake::Placed(wrong)) if wrong.cell == cell));
/// position.erase(cell)?;
/// while let Hint::Step(step) = position.hint() {
///     position.apply(&step)?;
/// }
/// assert!(position.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    puzzle: Puzzle,
    grid: Grid,
    /// The moves that have not been taken back, oldest first.
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub(crate) enum Move {
    Place(Candidate),
    Eliminate(Candidate),
}

/// What a player should hear next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "nearly every hint is the large one")]
#[non_exhaustive]
pub enum Hint {
    /// The easiest step from here.
    Step(Step),
    /// The earliest move that is wrong and still stands.
    Mistake(Mistake),
    /// Every cell is filled, and right.
    Solved,
    /// All is right so far, but no technique goes further. Only a puzzle without a rating has this.
    Stuck,
}

/// A move that the solution contradicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// This digit does not belong in its cell. [`Position::erase`] takes it out.
    Placed(Candidate),
    /// This digit was ruled out, and is the cell's. [`Position::restore`] brings it back.
    Eliminated(Candidate),
}

/// Why a move cannot be made. The position stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The puzzle gives this cell.
    #[error("that cell is a given")]
    Given,
    /// The cell or the digit belongs to a larger shape.
    #[error("the puzzle has no such cell or digit")]
    OutsideShape,
}

/// The digits that the filled cells of `grid`, and any mark of its own, leave to an empty `cell`.
pub fn open_digits(grid: &Grid, cell: Cell) -> DigitSet {
    if grid.digits().get(cell.index()) != Some(&None) {
        return DigitSet::EMPTY;
    }
    let tables = grid.shape().tables();
    let seen = tables.peers::<Wide>(cell).iter().filter_map(|peer| grid.get(peer));
    let domains = tables.primitives.domains.iter().filter(|it| it.0 == cell).map(|it| it.1);
    let ties = tables.primitives.ties.iter().filter(|tie| tie.to == cell);
    let partners = ties.filter_map(|tie| Some(tie.partners(grid.get(tie.from)?)));
    domains.chain(partners).fold(tables.digits - seen.collect(), |left, allowed| left & allowed)
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self { grid: puzzle.grid.clone(), puzzle, moves: Vec::new() }
    }
}

impl Position {
    /// The start of a game. A [`Puzzle`] needs no solving, and converts with `into`.
    pub fn new(puzzle: &Grid) -> Result<Self, NotProper> {
        Ok(Puzzle { grid: puzzle.clone(), solution: only_solution(puzzle)? }.into())
    }

    /// The givens and the solution.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the placed digits.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether every cell is filled, and right.
    pub fn is_solved(&self) -> bool {
        self.grid == self.puzzle.solution
    }

    /// The pencil marks of an empty cell: the digits that no peer holds and no filled neighbour or
    /// mark of its own forbids, less those that were eliminated. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let eliminated = self.eliminated().filter(|it| it.cell == cell).map(|it| it.digit);
        open_digits(&self.grid, cell) - eliminated.collect()
    }

    /// Writes `digit` in `cell`, over any that the player had there.
    pub fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.check(cell, Some(digit))?;
        if self.grid.get(cell) != Some(digit) {
            self.erase(cell)?;
            self.grid.set(cell, Some(digit));
            self.moves.push(Move::Place(Candidate { cell, digit }));
        }
        Ok(())
    }

    /// Empties `cell`. The pencil marks that its digit had taken come back.
    pub fn erase(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell, None)?;
        self.grid.set(cell, None);
        self.moves.retain(|it| !matches!(it, Move::Place(placed) if placed.cell == cell));
        Ok(())
    }

    /// Rules `digit` out for `cell`.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.check(cell, Some(digit))?;
        let elimination = Move::Eliminate(Candidate { cell, digit });
        if !self.moves.contains(&elimination) {
            self.moves.push(elimination);
        }
        Ok(())
    }

    /// Takes back the elimination of `digit` from `cell`, if there was one.
    pub fn restore(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.check(cell, Some(digit))?;
        self.moves.retain(|&it| it != Move::Eliminate(Candidate { cell, digit }));
        Ok(())
    }

    /// Makes the placement or the eliminations of `step`.
    pub fn apply(&mut self, step: &Step) -> Result<(), MoveError> {
        step.eliminations().iter().try_for_each(|it| self.check(it.cell, Some(it.digit)))?;
        step.eliminations().iter().try_for_each(|it| self.eliminate(it.cell, it.digit))?;
        step.placement().map_or(Ok(()), |it| self.place(it.cell, it.digit))
    }

    /// The first mistake if there is one, or else the next step.
    ///
    /// From the start, the steps are those of [`explain`](crate::explain()). From any position
    /// without a mistake they lead to the solution, if the puzzle has a rating. Where right moves
    /// have spoilt the only pattern that goes on, its step is given as it stood before them.
    pub fn hint(&self) -> Hint {
        match self.first_mistake() {
            Some(mistake) => Hint::Mistake(mistake),
            None if self.is_solved() => Hint::Solved,
            None => self.next_step(Ladder::V1).map_or(Hint::Stuck, Hint::Step),
        }
    }

    fn check(&self, cell: Cell, digit: Option<Digit>) -> Result<(), MoveError> {
        let fits = digit.is_none_or(|digit| self.grid.shape().size().digits().contains(digit));
        match self.puzzle.grid.digits().get(cell.index()).filter(|_| fits) {
            None => Err(MoveError::OutsideShape),
            Some(Some(_)) => Err(MoveError::Given),
            Some(None) => Ok(()),
        }
    }

    fn eliminated(&self) -> impl Iterator<Item = Candidate> {
        self.moves.iter().filter_map(|&it| match it {
            Move::Eliminate(candidate) => Some(candidate),
            Move::Place(_) => None,
        })
    }

    fn first_mistake(&self) -> Option<Mistake> {
        let is_in = |grid: &Grid, it: Candidate| grid.get(it.cell) == Some(it.digit);
        self.moves.iter().find_map(|&made| match made {
            Move::Place(it) => (!is_in(&self.puzzle.solution, it)).then_some(Mistake::Placed(it)),
            Move::Eliminate(it) => (is_in(&self.puzzle.solution, it) && !is_in(&self.grid, it))
                .then_some(Mistake::Eliminated(it)),
        })
    }

    fn next_step(&self, ladder: Ladder) -> Option<Step> {
        let from_here = for_width!(self.grid.shape(), |W| {
            let mut board = Board::<W>::new(&self.grid, ladder);
            let open = self.eliminated().filter(|it| self.grid.get(it.cell).is_none());
            board.singles.apply(&Effect::Remove(open.collect()));
            singles::hidden(&board)
                .or_else(|| Searches::new(&board, true, true).next(&mut board, NO_CEILING))
        });
        // A right move can spoil a pattern, such as a unique rectangle, whose result still holds.
        from_here.or_else(|| {
            let is_open = |it: &Candidate| self.candidates(it.cell).contains(it.digit);
            let path = explain_proper(&self.puzzle.grid, ladder);
            let is_news =
                |step: &&Step| step.placement().iter().chain(step.eliminations()).any(is_open);
            path.steps().iter().find(is_news).cloned()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Generator, Request, Technique};

    #[test]
    fn a_step_that_a_right_move_has_spoilt_is_still_given() {
        let request = Request { technique: Some(Technique::UniqueRectangle), ..Request::default() };
        let rungs =
            Ladder::V1.rungs.iter().take_while(|rung| rung[0] <= Technique::UniqueRectangle);
        let short = Ladder { rungs: &Ladder::V1.rungs[..rungs.count()], ..Ladder::V1 };
        for puzzle in Generator::new(&request, 1).unwrap().puzzles(0..10) {
            let mut position = Position::from(puzzle.unwrap());
            let path = explain_proper(&position.puzzle.grid, short);
            let rectangle = path.hardest_step().unwrap();
            // Without one of its own two digits, a corner is no longer part of a rectangle.
            for (cell, digit) in rectangle
                .cells()
                .flat_map(|cell| rectangle.digits().iter().map(move |it| (cell, it)))
            {
                if position.puzzle.solution.get(cell) != Some(digit) && position.moves.is_empty() {
                    position.eliminate(cell, digit).unwrap();
                }
            }
            while let Some(step) = position.next_step(short) {
                position.apply(&step).unwrap();
            }
            assert!(position.is_solved(), "{position:?}");
        }
    }
}
