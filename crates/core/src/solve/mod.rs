//! Three solvers: a plain one whose order makes puzzles, one for questions of fact about any shape,
//! and a vector one for many classic 9×9 puzzles at once.

pub mod batch;
pub mod facts;
pub mod lanes;
mod marks;
pub mod outcome;
pub mod plain;
pub mod single;
