//! What every later release must keep: its seeds, its stored files and its documented commands.

mod architecture;
mod coverage;
mod golden;
mod help;
mod licences;
mod manual;
mod source;
mod stored;

use std::path::{Path, PathBuf};

const COMMANDS: [&str; 12] = [
    "generate",
    "grids",
    "solve",
    "rate",
    "explain",
    "export",
    "verify",
    "build",
    "edit",
    "init",
    "patterns",
    "completions",
];

/// The long flags that a piece of `--help` lists, without their dashes.
fn flags_in(help: &str) -> Vec<&str> {
    let names = help.lines().filter_map(|line| line.get(6..)?.strip_prefix("--"));
    names.map(|it| it.split(' ').next().unwrap()).collect()
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
