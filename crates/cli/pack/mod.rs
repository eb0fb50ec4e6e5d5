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

pub use direct::stream;
pub use order::Order;
pub use part::{Parts, scratch_folder};
pub use plan::Pack;
pub use planned::Planned;
pub use progress::Progress;
pub use request::{Count, GridArgs, Naming, RequestArgs, Seed, Span, level_name};
pub use seen::Seen;
pub use stored::{Shard, Stored, make_shard};
