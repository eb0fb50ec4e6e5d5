//! Pack folders: what `build` keeps in one, and how it replaces that without ever losing a file.
//!
//! ```text
//! manifest.json    written last; lists every file that belongs to the pack
//! .gitattributes   keeps git from changing line ends
//! parts/           only while a build is unfinished
//!   lock           held while a build works
//!   *.part         finished ranges of positions
//!   staged/        the new files, until all of them are whole
//!   pending.json   the new manifest, while the files move into place
//! ```

mod append_only;
mod attributes;
mod build;
mod card;
mod compare;
mod lock;
mod locked;
mod manifest;
mod stage;

pub use build::{Built, Differences};
pub use manifest::{ListedFile, Manifest};
