//! Keeping the puzzles that a folder already holds.

use std::path::Path;

use sudoku_press_common::internal::{Says, ensure, option};
use sudoku_press_common::{Result, WarningKind};

use super::attributes;
use super::compare::Change;
use super::manifest::Manifest;
use super::stage::Stage;
use crate::inside_path::MANIFEST;
use crate::recipe::Recipe;
use crate::run::Run;

/// Fails, naming each of `changes` that does more than add puzzles.
pub fn refuse_losses(changes: &[Change]) -> Result<()> {
    let losses = Vec::from_iter(changes.iter().filter(|it| !it.only_adds).map(|it| &*it.words));
    ensure!(
        losses.is_empty(),
        Data: "{}: {}; undo that in the recipe, or add a new section",
        option("append-only"),
        losses.join("; ")
    );
    Ok(())
}

/// The manifest that tells which puzzles `root` holds, unless there is no pack yet.
pub fn held_puzzles(recipe: &Recipe, root: &Path, run: &Run) -> Result<Option<Manifest>> {
    let name = root.display();
    ensure!(!root.is_file(), "{name} is a file; give {} a folder", option("out"));
    if root.join(MANIFEST).symlink_metadata().is_err() {
        // A pack that has lost its manifest must not pass for a new one.
        for path in Stage::paths_of(recipe)?.iter().filter(|it| it.as_ref() != attributes::NAME) {
            ensure!(
                !root.join(path).exists(),
                Unreadable: "{name} has {path} but no {MANIFEST}, which tells what puzzles it \
                holds; restore that"
            );
        }
        run.warn([WarningKind::Doubtful.says(format!("{name} holds no pack yet"))]);
        return Ok(None);
    }
    let manifest = Manifest::load(root)?;
    for file in &manifest.files {
        let path = root.join(&file.path);
        if path.is_file() && !file.describes(&path, run.cancel())? {
            let (path, how) = (path.display(), file.difference());
            let words = format!("{path}: {how}; the puzzles are compared with the manifest's");
            run.warn([WarningKind::Doubtful.says(words)]);
        }
    }
    Ok(Some(manifest))
}
