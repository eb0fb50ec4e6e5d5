//! How the types that need more than a derive are stored with serde. All that is read is checked.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_press_core::internal::serde_as;
use sudoku_press_core::{Cell, DigitSet, Grid};

use crate::grade::only_solution;
use crate::position::Move;
use crate::{Candidate, MoveError, Position, Puzzle, Rating, Step, Technique};

serde_as!(Rating => f64, |it| f64::from(it.tenths()) / 10.0, |it| it.to_string().parse());
serde_as!(Puzzle => Grid, |it| it.grid.clone(), |grid| {
    only_solution(&grid).map(|solution| Puzzle { grid, solution })
});

#[derive(Serialize, Deserialize)]
struct StoredPosition {
    puzzle: Puzzle,
    moves: Vec<Move>,
}

serde_as!(
    Position => StoredPosition,
    |it| StoredPosition { puzzle: it.puzzle().clone(), moves: it.moves.clone() },
    |stored| {
        let mut position = Position::from(stored.puzzle);
        for made in stored.moves {
            match made {
                Move::Place(it) => position.place(it.cell, it.digit)?,
                Move::Eliminate(it) => position.eliminate(it.cell, it.digit)?,
            }
        }
        Ok::<_, MoveError>(position)
    }
);

/// What a front end needs to show a step. It is not enough to read one back.
#[derive(Serialize)]
struct ShownStep<'a> {
    technique: Technique,
    rating: Rating,
    placement: Option<Candidate>,
    eliminations: &'a [Candidate],
    cells: Vec<Cell>,
    digits: DigitSet,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (technique, rating, digits) = (self.technique(), self.rating(), self.digits());
        let (placement, eliminations) = (self.placement(), self.eliminations());
        let cells = self.cells().collect();
        ShownStep { technique, rating, placement, eliminations, cells, digits }.serialize(to)
    }
}
