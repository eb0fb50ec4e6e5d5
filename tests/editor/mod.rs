//! The editor's server. Its page is tested in `tests/browser`.

mod changes;
pub mod client;
mod files;
mod guards;
mod notes;
mod proofs;

/// A small book. Lines that are added at its end are of its output.
const RECIPE: &str =
    "seed = 1\ncount = 2\n[[section]]\ndifficulty = \"easy\"\n[[output]]\npath = \"book.pdf\"\n";
