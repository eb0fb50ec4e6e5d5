//! What every later release must keep: its seeds, its stored files and its documented commands.

mod architecture;
mod fixtures;
mod golden;
mod manual;

use std::path::{Path, PathBuf};

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
