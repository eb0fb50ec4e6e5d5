//! A puzzle's path: take the easiest step there is, and start again from the bottom of the ladder.

use std::ops::RangeInclusive;

use sudoku_press_core::internal::{CellSet, Width, for_width};
use sudoku_press_core::{Cell, Digit, Grid};

use crate::board::Board;
use crate::board::singles::{Scope, Singles};
use crate::candidate::{Candidate, Effect};
use crate::ladder::{Basic, Ladder};
use crate::techniques::{Searches, singles};
use crate::{Rating, Step, Technique};

/// Where a path begins: a grid, less the candidates that pencil marks have ruled out already.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    /// The filled cells.
    pub grid: &'a Grid,
    /// The candidates that are gone.
    pub eliminated: &'a [(Cell, Digit)],
}

impl<'a> From<&'a Grid> for Start<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, eliminated: &[] }
    }
}

impl Start<'_> {
    #[inline]
    pub(crate) fn eliminate<W: Width>(self, singles: &mut Singles<W>) {
        let candidates = self.eliminated.iter().map(|&(cell, digit)| Candidate { cell, digit });
        singles.apply(&Effect::Remove(candidates.collect()));
    }
}

/// How far the ladder got with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    /// Whether the grid was filled.
    pub finished: bool,
    /// The cells that were not.
    pub left: CellSet,
    /// The first step with the highest value among those taken.
    pub hardest: Option<(Technique, Rating)>,
    /// The work done, in units of about 10 ns. It is the same on every machine.
    pub work: u64,
}

impl Survey {
    /// The value of the hardest step taken, if any was.
    pub fn reached(&self) -> Option<Rating> {
        self.hardest.map(|(_, rating)| rating)
    }
}

/// Follows the path of grading as quickly as it can, until the next step is above `ratings`.
///
/// `see` hears of every step above 2.3. Easier ones are taken in bulk, and it hears of at least
/// those within `ratings` that are harder than all before them.
///
/// Any grid is safe. One with several solutions never finishes below 4.5; from there on the
/// techniques take it for granted that there is one solution, and may fill the grid.
pub fn survey(
    puzzle: &Grid,
    ladder: Ladder,
    ratings: RangeInclusive<Rating>,
    mut see: impl FnMut(Technique, Rating),
) -> Survey {
    let (floor, ceiling) = ratings.into_inner();
    let mut see = |technique, rating, _: Option<Step>| see(technique, rating);
    follow(puzzle.into(), ladder, ceiling, Detail::Hardest { floor }, &mut see)
}

/// How much of the path a caller needs. The less, the more singles are filled in bulk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The hardest step, if it is no easier than `floor`.
    Hardest { floor: Rating },
    /// The same, but any step up to 4.0 may stand for any other, and the direct ones are left out.
    Advanced,
    /// Every step but the hidden singles, without its chains.
    Techniques,
    /// Every step in full.
    Steps,
}

/// Calls `see` with each step, and without one for each run of singles filled in bulk.
pub fn follow(start: Start, ladder: Ladder, ceiling: Rating, detail: Detail, see: See) -> Survey {
    for_width!(start.grid.shape(), |W| follow_on::<W>(start, ladder, ceiling, detail, see))
}

type See<'a> = &'a mut dyn FnMut(Technique, Rating, Option<Step>);

#[inline]
fn follow_on<W: Width>(
    start: Start,
    ladder: Ladder,
    ceiling: Rating,
    detail: Detail,
    see: See,
) -> Survey {
    let mut path =
        Follower { board: Board::<W>::new(start.grid, ladder), ceiling, hardest: None, see };
    start.eliminate(&mut path.board.singles);
    let (mut searches, is_marked) = (None, path.board.markings.is_some());
    let new_searches = |board: &Board<W>| {
        Searches::new(board, detail == Detail::Steps, detail != Detail::Advanced)
    };
    loop {
        match detail {
            Detail::Hardest { floor } if is_marked => {
                let below = floor.below();
                let free =
                    path.hardest.map_or(below, |(_, hardest)| hardest.max(below)).min(ceiling);
                let searches = searches.get_or_insert_with(|| new_searches(&path.board));
                searches.exhaust_basics(&mut path.board, free);
                if free < Basic::TOP {
                    path.fill_in_order(Scope::Boxes);
                }
            }
            Detail::Techniques if is_marked => path.fill_in_order(Scope::Boxes),
            Detail::Hardest { floor } if floor > Technique::NakedSingle.least() => {
                path.fill(Scope::All);
            }
            Detail::Advanced => _ = path.fill(Scope::All),
            Detail::Hardest { .. } => path.fill_singles(Scope::All),
            Detail::Techniques => path.fill_singles(Scope::Houses),
            Detail::Steps => {
                while let Some(step) = singles::hidden(&path.board) {
                    path.take(step);
                }
            }
        }
        if path.board.empty().is_empty()
            || !is_marked && ceiling < Technique::DirectPointing.least()
        {
            break;
        }
        let searches = searches.get_or_insert_with(|| new_searches(&path.board));
        match searches.next(&mut path.board, ceiling) {
            Some(step) => path.take(step),
            None => break,
        }
    }
    let Follower { board, hardest, .. } = path;
    let left = board.empty().resize();
    Survey { finished: left.is_empty(), left, hardest, work: board.work() }
}

struct Follower<'a, W: Width> {
    board: Board<'a, W>,
    ceiling: Rating,
    hardest: Option<(Technique, Rating)>,
    see: See<'a>,
}

impl<W: Width> Follower<'_, W> {
    fn has_reached(&self, rating: Rating) -> bool {
        self.hardest.is_some_and(|(_, hardest)| hardest >= rating)
    }

    fn note(&mut self, technique: Technique, rating: Rating, step: Option<Step>) {
        if !self.has_reached(rating) {
            self.hardest = Some((technique, rating));
        }
        (self.see)(technique, rating, step);
    }

    fn take(&mut self, step: Step) {
        self.board.singles.apply(&step.effect);
        self.note(step.technique, step.rating, Some(step));
    }

    /// Fills the hidden singles, and with [`Scope::All`] the naked ones that cannot be the hardest
    /// step. No step up to 2.3 spoils another, so they run out at the same grid in any order.
    fn fill_singles(&mut self, most: Scope) {
        let free = [Scope::All, Scope::Houses]
            .into_iter()
            .find(|&scope| scope <= most && self.has_reached(singles::grade_of(scope).1));
        match free {
            Some(scope) => _ = self.fill(scope),
            None => self.fill_in_order(Scope::Houses),
        }
    }

    /// Fills the hidden singles up to `most`, and tells of each kind that was needed.
    fn fill_in_order(&mut self, most: Scope) {
        for scope in [Scope::LastCells, Scope::Boxes, Scope::Houses] {
            let (technique, rating) = singles::grade_of(scope);
            if scope <= most && rating <= self.ceiling && self.fill(scope) {
                self.note(technique, rating, None);
            }
        }
    }

    /// Whether there was a single to fill.
    fn fill(&mut self, scope: Scope) -> bool {
        let before = self.board.empty();
        self.board.singles.fill(scope, before);
        self.board.empty() != before
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::{Size, Variant};

    use super::*;
    use crate::{Generator, Request};

    fn up_to(tenths: u8) -> RangeInclusive<Rating> {
        Rating::from_tenths(0)..=Rating::from_tenths(tenths)
    }

    #[test]
    fn a_survey_finishes_just_when_the_ceiling_allows() {
        for row in include_str!("../tests/ladder_rated.csv").lines().skip(1) {
            let puzzle: Grid = row.split(',').next().unwrap().parse().unwrap();
            let grade = crate::grade(&puzzle).unwrap();
            let (technique, rating) = (grade.techniques()[0], grade.rating().unwrap());
            let mut heard = Vec::new();
            let at = survey(&puzzle, Ladder::V1, up_to(rating.tenths()), |t, r| heard.push((t, r)));
            assert_eq!((at.finished, at.hardest), (true, Some((technique, rating))), "{puzzle}");
            assert!(heard.contains(&(technique, rating)), "{puzzle}");

            let below = up_to(rating.tenths() - 1);
            let short =
                survey(&puzzle, Ladder::V1, below, |_, step| assert!(step < rating, "{puzzle}"));
            assert!(!short.finished, "{puzzle}");
        }
    }

    #[test]
    fn a_survey_takes_any_grid_and_fills_none_that_leaves_a_choice() {
        let sizes = [(Size::Nine, 2), (Size::Six, 30)];
        for (size, count, variant) in sizes
            .iter()
            .flat_map(|&(size, count)| Variant::ALL[..4].iter().map(move |&v| (size, count, v)))
        {
            let request =
                Request { size, variant, symmetry: crate::Symmetry::None, ..Request::default() };
            let Ok(generator) = Generator::new(&request, 5) else { continue };
            for puzzle in generator.puzzles(0..count) {
                let mut grid = puzzle.unwrap().grid().clone();
                let (cell, digit) = grid.clues().next().unwrap();
                grid.set(cell, None);
                assert!(!survey(&grid, Ladder::V1, up_to(44), |_, _| ()).finished, "{grid:?}");
                // Another digit leaves any number of solutions, or breaks the rules.
                for other in [None, size.digits().iter().find(|&other| other != digit)] {
                    grid.set(cell, other);
                    let [first, second] =
                        [(); 2].map(|()| survey(&grid, Ladder::V1, up_to(255), |_, _| ()));
                    assert_eq!(first, second, "{grid:?}");
                }
            }
        }
    }
}
