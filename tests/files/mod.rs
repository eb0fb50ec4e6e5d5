//! Tests of the files that are written and read.

mod inputs;
mod other_programs;
mod outputs;
mod public;
mod round_trips;

use crate::support::Scratch;

/// The names in the scratch folder, hidden ones too, in order.
pub fn listing(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(scratch.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
