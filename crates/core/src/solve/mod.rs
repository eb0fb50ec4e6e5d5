//! Two solvers that answer the same questions: a plain one for any shape, and a vector one for
//! many classic 9×9 puzzles at once. A third steps in for the few jigsaws that mislead the first.

pub mod batch;
pub mod lanes;
pub mod outcome;
mod overlay;
pub mod plain;
pub mod single;
