//! The GitHub action, and the workflows: ours and the manual's.

// On Windows, `bash` may be that of another system. There the workflow `test.yml` runs the action.
#![cfg(unix)]

mod guard;
mod install;
mod lint;
mod runner;

use std::fs;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

fn text_of(path: &str) -> String {
    fs::read_to_string(format!("{CHECKOUT}/{path}")).unwrap()
}
