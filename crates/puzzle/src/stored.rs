//! How the types that need more than a derive are stored with serde. All that is read is checked.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_press_core::Grid;
use sudoku_press_core::internal::serde_as;

use crate::grade::only_solution;
use crate::position::Move;
use crate::{MoveError, Position, Puzzle, Rating};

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
