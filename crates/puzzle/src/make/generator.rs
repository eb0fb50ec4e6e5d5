//! From a seed and a request to numbered puzzles.

use std::ops::Range;

use sudoku_press_core::Cancel;
use sudoku_press_core::internal::{Lanes, NEVER};

use super::maker::{Made, Maker, OutOfReach};
use super::puzzle::Puzzle;
use super::request::{Request, RequestError};
use super::version::Version;

/// The most positions that [`Generator::puzzles`] fills before they are asked for.
const MOST_AHEAD: u64 = 512;

/// Makes the puzzles that a seed gives for a request, the same on every machine.
///
/// ```
/// use sudoku_press_puzzle::{Generator, Level, Request};
///
/// let generator = Generator::new(&Request::at(Level::Hard), 7)?;
/// let puzzle = generator.puzzle(0)?;
/// assert_eq!(puzzle.grade().level(), Level::Hard);
/// assert_eq!(puzzle, generator.puzzle(0)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    maker: Maker,
    cancel: Cancel,
}

impl Generator {
    /// The version of the mapping from seeds to puzzles. This type keeps to it in every release.
    pub const VERSION: u32 = Version::V1.number;

    /// The generator whose puzzles `sudoku-press generate` makes for this request and seed, as
    /// long as none of them is dropped as equivalent to another.
    pub fn new(request: &Request, seed: u64) -> Result<Self, RequestError> {
        Self::for_section(request, seed, &Version::section_name(None, request.level, false))
    }

    /// The generator of a recipe's section that is called `name`. Each name gives other puzzles.
    ///
    /// A section of several levels is one for each, called as `name-easy` is.
    ///
    /// ```
    /// use sudoku_press_puzzle::{Generator, Level, Request};
    ///
    /// let request = Request::at(Level::Easy);
    /// let first = |name| Generator::for_section(&request, 7, name).map(|it| it.puzzle(0));
    /// assert_eq!(first("easy")?, Generator::new(&request, 7)?.puzzle(0));
    /// assert_ne!(first("easy")?, first("warm-up")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_section(request: &Request, seed: u64, name: &str) -> Result<Self, RequestError> {
        Maker::new(request, seed, name, Version::V1)
            .map(|maker| Self { maker, cancel: NEVER.clone() })
    }

    /// Sets the work that is tried before giving up, as a `factor` on the usual. It never changes
    /// a puzzle. At least one attempt is always made.
    ///
    /// ```
    /// use sudoku_press_puzzle::{Generator, Request};
    ///
    /// let mut request = Request::default();
    /// request.clues = Some(18..=18);
    /// assert!(Generator::new(&request, 7)?.with_budget(0.001).puzzle(0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_budget(self, factor: f64) -> Self {
        Self { maker: self.maker.with_budget(factor), ..self }
    }

    /// Lets `cancel` stop a search within a second. From then on every puzzle is out of reach.
    ///
    /// ```
    /// use sudoku_press_puzzle::{Cancel, Generator, Request};
    ///
    /// let cancel = Cancel::default();
    /// let generator = Generator::new(&Request::default(), 7)?.with_cancel(cancel.clone());
    /// cancel.set();
    /// assert!(generator.puzzle(0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The puzzle at `position`, from 0. Each is cut from a fresh grid.
    ///
    /// A request that is too rare fails after a fixed amount of work: about twenty seconds' worth
    /// at position 0, and thirty times that at later ones. For a puzzle a day, make the date the
    /// seed and take position 0.
    pub fn puzzle(&self, position: u64) -> Result<Puzzle, OutOfReach> {
        self.maker.find_from(position, 0, Lanes::best(), &self.cancel).map(Made::into_puzzle)
    }

    /// The puzzles at `positions`, several times quicker than one by one. They end at an error.
    ///
    /// ```
    /// use sudoku_press_puzzle::{Generator, Request};
    ///
    /// let generator = Generator::new(&Request::default(), 7)?;
    /// let puzzles = generator.puzzles(0..100).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(puzzles[99], generator.puzzle(99)?);
    /// assert_eq!(generator.puzzles(99..u64::MAX).next(), Some(generator.puzzle(99)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzles(
        &self,
        mut positions: Range<u64>,
    ) -> impl Iterator<Item = Result<Puzzle, OutOfReach>> + use<'_> {
        let first = positions.start;
        let batches = std::iter::from_fn(move || {
            // Batches grow, so that the first puzzle of a rare request does not wait for hundreds.
            let start = positions.next()?;
            let end = positions.end.min(start.saturating_add((start - first).clamp(1, MOST_AHEAD)));
            let made = self.maker.find(start..end, Lanes::best(), &self.cancel);
            positions.start = if made.iter().all(Result::is_ok) { end } else { positions.end };
            Some(made)
        });
        batches.flatten().map(|made| made.map(Made::into_puzzle))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    #[test]
    fn a_run_of_puzzles_ends_at_the_very_position_that_is_out_of_reach() {
        let generator = Generator::new(&Request::at(Level::Hard), 1).unwrap().with_budget(4e-6);
        let run: Vec<_> = generator.puzzles(1..10_000).collect();
        let singly = (1..=run.len() as u64).map(|position| generator.puzzle(position));
        assert!(run.len() > 4 && run.last().unwrap().is_err(), "{}", run.len());
        assert!(singly.eq(run));
    }
}
