//! Four solvers: a plain one whose order makes puzzles, one for questions of fact, one that serves
//! both where a shape has sums or ties, and a vector one for many classic 9×9 puzzles at once.
//! Beside them are two boards for singles alone, which keep clear of branches.

mod arithmetic;
pub mod batch;
pub mod cell_lanes;
pub mod facts;
pub mod house_board;
pub mod lanes;
mod marks;
pub mod outcome;
pub mod plain;
pub mod single;
