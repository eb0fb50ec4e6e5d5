//! Making a pack: its sections on all cores, with equivalents dropped in order.
//!
//! A pack in the order of its positions flows straight from the workers to the outputs (`direct`).
//! Any other order, and any pack that must survive an interruption, waits on disk in `parts`.

mod direct;
mod filled;
mod grids;
mod kept;
mod mix;
mod options;
mod order;
mod pack;
mod part;
mod patterns;
mod produce;
mod section;
mod seen;
mod shard;
mod spread;
mod stored;
mod supply;
mod values;

pub use grids::Grids;
pub use kept::KeptParts;
pub use mix::{Mix, level_name};
pub use options::{Naming, PackOptions};
pub use order::{Order, Schedule, Turn, turns};
pub use pack::Pack;
pub use part::Parts;
pub use patterns::pattern_file;
pub use produce::Produced;
pub use section::Section;
pub use seen::Seen;
pub use shard::Shard;
pub use stored::{PartCount, Stored, make_shard};
pub use supply::Supply;
pub use values::Spread;
