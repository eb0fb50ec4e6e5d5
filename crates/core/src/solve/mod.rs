//! Four solvers: a plain one whose order makes puzzles, one for questions of fact, one that serves
//! both where a shape has sums or ties, and a vector one for many classic 9×9 puzzles at once.

mod arithmetic;
pub mod batch;
pub mod facts;
pub mod lanes;
mod marks;
pub mod outcome;
pub mod plain;
pub mod single;
