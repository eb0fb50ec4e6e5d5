//! Keeping the puzzles that a folder already holds.

use std::path::Path;

use sudoku_press_common::internal::{Says, ensure, option};
use sudoku_press_common::{Result, WarningKind};

use super::attributes;
use super::compare::{Change, is_reordered};
use super::manifest::Manifest;
use super::stage::Stage;
use crate::inside_path::MANIFEST;
use crate::make::{Order, Pack, Schedule, Section, Turn, turns};
use crate::recipe::{Recipe, SectionExtras};
use crate::run::Run;

/// Fails, naming each of `changes` that does more than add puzzles. New numbers get a warning.
pub fn guard(pack: &Pack, former: &Manifest, changes: &[Change], run: &Run) -> Result<()> {
    let losses = Vec::from_iter(changes.iter().filter(|it| !it.only_adds).map(|it| &*it.words));
    ensure!(
        losses.is_empty(),
        Data: "{}: {}; undo that in the recipe, and only add puzzles",
        option("append-only"),
        losses.join("; ")
    );
    run.warn(first_renumbered(pack, former).map(|index| {
        WarningKind::Doubtful.says(format!(
            "the puzzles are kept, but from {index} on their numbers may change, in books and links too"
        ))
    }));
    Ok(())
}

/// The first `index` that `pack` gives to another puzzle than `former` did, all of which it keeps.
fn first_renumbered(pack: &Pack, former: &Manifest) -> Option<u64> {
    let (mut schedules, mut kept_as) = (Vec::new(), Vec::new());
    for old in &former.sections {
        let asked = former.request(&old.name)?;
        let SectionExtras { augment, start, every, .. } = asked.extras;
        schedules.push(Schedule {
            count: old.count,
            records_each: 1 + u64::from(augment.unwrap_or(0)),
            dates: start.map(|start| (start, every.unwrap_or(1))),
        });
        let is_same =
            |it: &Section| it.label.name == old.name && !is_reordered(it, asked, old.count);
        kept_as.push(pack.sections.iter().position(is_same));
    }
    let mut orders = former.requests().iter().filter_map(|asked| asked.pack.order);
    let order = orders.find(|&it| it != Order::Effort).unwrap_or(pack.order);
    let is_moved = |(old, new): &(Turn, Turn)| {
        (kept_as[old.section], old.index) != (Some(new.section), new.index)
    };
    let (old, new) = turns(schedules, order).zip(pack.turns()).find(is_moved)?;
    Some(old.index.min(new.index))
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
