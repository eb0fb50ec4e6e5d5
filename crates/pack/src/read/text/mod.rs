//! Plain text: a puzzle to a line, or a grid over several, among comments, titles and rules.
//!
//! `conventions` are learnt from the first lines. `lines` then sorts each line: rows go to `piles`,
//! the grids among `words` go to the collector, and what is left goes to a `block`, which names it.
//! Overlapping grids are found ahead of that, as a `canvas`, and a `draft` waits for its markings.

mod block;
mod canvas;
mod caption;
mod conventions;
mod draft;
mod frame;
mod labels;
mod lines;
mod piles;
mod prose;
mod row;
mod sheet;
mod stack;
mod words;

pub use lines::Lines;
pub use prose::{Quoted, quoted_in};
pub use words::is_qqwing_sentence;
