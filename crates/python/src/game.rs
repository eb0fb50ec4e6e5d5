//! A player's position. Rows and columns count from 1, as in the field `steps`.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::{Value, json};
use sudoku_press_common::internal::{check_cancel, error};
use sudoku_press_core::internal::solve_without;
use sudoku_press_pack::internal::StepData;
use sudoku_press_pack::{Entry, Result};
use sudoku_press_puzzle::{Candidate, Cell, Digit, Hint, Mistake, MoveError, Position};

use crate::job::{Caller, Job, News};

/// What `sudoku_press.Position` holds.
#[pyclass(module = "sudoku_press._native", eq)]
#[derive(PartialEq)]
pub struct Game(Position);

impl Game {
    /// Gives `caller` the start of `entry`, less the candidates that its pencil marks leave out.
    pub fn start(entry: &Entry, caller: &Caller) -> Result<()> {
        // `Position::new` cannot be cancelled, so it gets no puzzle that is not known to end.
        solve_without(&entry.puzzle, &[], &caller.cancel);
        check_cancel(&caller.cancel)?;
        let mut position = Position::new(&entry.puzzle).map_err(|flaw| error!(Data: "{flaw}"))?;
        for (cell, &marks) in
            entry.puzzle.shape().cells().zip(entry.pencil_marks().unwrap_or_default())
        {
            for digit in (position.candidates(cell) - marks).iter() {
                position.eliminate(cell, digit).map_err(|cause| error!("{cause}"))?;
            }
        }
        Self(position).hand_to(caller)
    }

    fn hand_to(self, caller: &Caller) -> Result<()> {
        caller.tell(News::Game(Box::new(|py| self.into_py_any(py))))
    }

    fn cell(&self, row: &Number, column: &Number) -> PyResult<Cell> {
        let place = |it| Ok::<_, PyErr>(small(it)?.and_then(|it| it.checked_sub(1)));
        let place = place(row)?.zip(place(column)?);
        let cell = place.and_then(|it| self.0.grid().shape().cell(it.0.into(), it.1.into()));
        cell.ok_or_else(|| {
            PyValueError::new_err(format!(
                "the puzzle has no cell r{row}c{column}; rows and columns count from 1"
            ))
        })
    }

    fn play(
        &mut self,
        [row, column, digit]: [&Number; 3],
        make: fn(&mut Position, Cell, Digit) -> Result<(), MoveError>,
    ) -> PyResult<()> {
        let cell = self.cell(row, column)?;
        let known = small(digit)?.and_then(Digit::new).ok_or(MoveError::OutsideShape);
        known
            .and_then(|digit| make(&mut self.0, cell, digit))
            .map_err(|cause| PyValueError::new_err(format!("{digit} at r{row}c{column}: {cause}")))
    }
}

type Number<'py> = Bound<'py, PyAny>;

/// An integer of any size, where it is a byte.
fn small(number: &Number) -> PyResult<Option<u8>> {
    Ok(number.py().import("operator")?.call_method1("index", (number,))?.extract().ok())
}

fn hint(position: &Position) -> Value {
    let shape = position.grid().shape();
    let mistake = |what: &str, Candidate { cell, digit }| {
        let (row, column) = (shape.row(cell) + 1, shape.column(cell) + 1);
        json!({"mistake": what, "row": row, "column": column, "digit": digit.get()})
    };
    match position.hint() {
        Hint::Step(step) => json!(StepData::new(&step, shape)),
        Hint::Mistake(Mistake::Placed(wrong)) => mistake("placed", wrong),
        Hint::Mistake(Mistake::Eliminated(wrong)) => mistake("eliminated", wrong),
        _ => Value::Null,
    }
}

#[pymethods]
impl Game {
    fn grid(&self) -> String {
        self.0.grid().to_string()
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn candidates(&self, row: &Number, column: &Number) -> PyResult<Vec<u32>> {
        let digits = self.0.candidates(self.cell(row, column)?);
        Ok(digits.iter().map(|digit| digit.get().into()).collect())
    }

    fn place(&mut self, row: &Number, column: &Number, digit: &Number) -> PyResult<()> {
        self.play([row, column, digit], Position::place)
    }

    fn eliminate(&mut self, row: &Number, column: &Number, digit: &Number) -> PyResult<()> {
        self.play([row, column, digit], Position::eliminate)
    }

    fn restore(&mut self, row: &Number, column: &Number, digit: &Number) -> PyResult<()> {
        self.play([row, column, digit], Position::restore)
    }

    fn erase(&mut self, row: &Number, column: &Number) -> PyResult<()> {
        let erased = self.0.erase(self.cell(row, column)?);
        erased.map_err(|cause| PyValueError::new_err(format!("r{row}c{column}: {cause}")))
    }

    fn hint(&self) -> Job {
        let position = self.0.clone();
        Job::new(Some(1), Default::default(), move |caller| caller.answer(&hint(&position)))
    }

    /// What `stored_game` takes.
    fn stored(&self) -> String {
        json!(self.0).to_string()
    }
}

#[pyfunction]
pub fn stored_game(stored: String) -> Job {
    Job::new(Some(1), Default::default(), move |caller| {
        let position = serde_json::from_str(&stored);
        Game(position.map_err(|cause| error!("no stored position: {cause}"))?).hand_to(caller)
    })
}
