//! Plain text: a puzzle to a line, or a grid over several, among comments, titles and rules.
//!
//! `conventions` are learnt from the first lines. `lines` then sorts each line: rows go to `piles`,
//! the grids among `words` go to the collector, and what is left goes to a `block`, which names it.

mod block;
mod caption;
mod conventions;
mod frame;
mod labels;
mod lines;
mod piles;
mod prose;
mod row;
mod sheet;
mod solo;
mod stack;
mod words;

pub use lines::Lines;
pub use prose::{Quoted, quoted_in};
pub use words::is_qqwing_sentence;

pub fn is_solo_id(text: &str) -> bool {
    solo::cells(text).is_some()
}
