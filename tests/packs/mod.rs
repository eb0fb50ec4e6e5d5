//! `build` and `init`: recipes, checks, data sets, shards and interrupted runs.

mod append_only;
mod check;
mod datasets;
mod edits;
mod recipes;
mod resume;
mod variants;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Scratch;

/// A scratch folder with `recipe` in `r.toml`, which builds into `output/r`.
fn with_recipe(recipe: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("r.toml", recipe);
    scratch
}

pub fn edit(scratch: &Scratch, file: &str, from: &str, to: &str) {
    let text = scratch.text(file);
    assert!(text.contains(from), "no `{from}` in {file}");
    scratch.write(file, text.replacen(from, to, 1));
}

/// Everything under `root`, by relative path. A folder has no content.
pub fn tree(root: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let (mut tree, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            tree.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(&path).ok());
            folders.extend(path.is_dir().then_some(path));
        }
    }
    tree
}
