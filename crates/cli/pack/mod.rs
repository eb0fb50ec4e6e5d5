//! Making a pack: its sections on all cores, with equivalents dropped in order.
//!
//! A pack in the order of its positions flows straight from the workers to the outputs (`direct`).
//! Any other order, and any pack that must survive an interruption, waits on disk in `parts`.

mod direct;
mod entry;
mod order;
mod part;
mod plan;
mod planned;
mod progress;
mod request;
mod seen;
mod stored;

use anyhow::{Context, Result};
pub use direct::stream;
pub use order::Order;
pub use part::{Parts, scratch_folder};
pub use plan::Pack;
pub use planned::Planned;
pub use progress::Progress;
pub use request::{Count, GridArgs, Naming, RequestArgs, Seed, Span, level_name};
pub use seen::Seen;
pub use stored::{Shard, Stored, make_shard};
use sudoku_press_core::Lanes;

/// The vector path to solve on: the widest that the CPU has, unless the environment caps it.
pub fn lanes() -> Result<Lanes> {
    const CAP: &str = "SUDOKU_PRESS_SIMD";
    match std::env::var_os(CAP).filter(|cap| !cap.is_empty()) {
        Some(cap) => Ok(cap.to_string_lossy().parse::<Lanes>().context(CAP)?.available()),
        None => Ok(Lanes::best()),
    }
}
