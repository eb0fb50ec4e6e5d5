//! How a pack that was just built differs from the one in its folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde_json::Value;
use sha2::{Digest, Sha256};
use sudoku_press_book::internal::Label;
use sudoku_press_common::Result;
use sudoku_press_common::internal::counted;
use sudoku_press_core::Id;

use super::manifest::{ListedSection, Manifest, resolved};
use crate::checksum::hex;
use crate::inside_path::MANIFEST;
use crate::make::{Order, Pack, PackOptions, Section};
use crate::read::{Input, Reading};
use crate::recipe::{Recipe, SectionKeys};
use crate::run::Run;

/// Hashes each section's puzzles as they are settled, and notes the hash at its former count.
pub struct Digests(Vec<SectionDigest>);

#[derive(Default)]
struct SectionDigest {
    hasher: Sha256,
    count: u64,
    former_count: Option<u64>,
    at_former_count: Option<String>,
}

/// What became of one section.
pub struct Change {
    pub words: String,
    /// Whether every puzzle that it held is still there, on the same date.
    pub only_adds: bool,
}

impl Change {
    fn breaking(section: &str, what: &str) -> Self {
        Self { words: format!("section `{section}`: {what}"), only_adds: false }
    }

    fn removing(section: &str, count: u64) -> Self {
        Self::breaking(section, &format!("{} removed", counted(count, "puzzle")))
    }

    fn adding(section: &str, count: u64) -> Self {
        let words = format!("section `{section}`: {} added", counted(count, "puzzle"));
        Self { words, only_adds: true }
    }
}

impl SectionDigest {
    /// How the section that this is the digest of differs from its namesake in `former`.
    fn change(&self, section: &Section, former: &Manifest) -> Option<Change> {
        let name = &section.label.name;
        let old = former.sections.iter().find(|old| old.name == *name);
        let asked = former.request(name);
        let Some((old, asked)) = old.zip(asked) else {
            return Some(Change::adding(name, section.count));
        };
        let old_copies = asked.extras.augment.unwrap_or(0);
        let old_records = old.count.saturating_mul(1 + u64::from(old_copies));
        // Another seed gives other copies, even where a small shape gives the same puzzles.
        let is_reseeded = asked.pack.seed.is_some_and(|seed| seed != section.seed);
        Some(if section.count < old.count {
            Change::removing(name, old.count - section.count)
        } else if is_reseeded || self.at_former_count.as_ref() != Some(&old.digest) {
            Change::breaking(name, &format!("puzzles changed{}", changed_keys(asked, section)))
        } else if section.augment < old_copies {
            Change::breaking(name, "copies removed")
        } else if asked.extras.start.is_some()
            && (is_reordered(section, asked, old.count)
                || (asked.extras.start, asked.extras.every.unwrap_or(1))
                    != (section.start, section.every))
        {
            Change::breaking(name, "dates changed")
        } else if asked.extras.split.is_some() && asked.extras.split != section.label.split {
            Change::breaking(name, "split changed")
        } else if section.record_count() > old_records {
            Change::adding(name, section.record_count() - old_records)
        } else {
            return None;
        })
    }

    fn hex(&self) -> String {
        hex(&self.hasher.clone().finalize()[..16])
    }
}

impl Digests {
    pub fn new(pack: &Pack, former: Option<&Manifest>) -> Self {
        let former_count =
            |name: &str| Some(former?.sections.iter().find(|it| it.name == name)?.count);
        let digest =
            |name| SectionDigest { former_count: former_count(name), ..Default::default() };
        Self(pack.sections.iter().map(|section| digest(&section.label.name)).collect())
    }

    pub fn add(&mut self, section: usize, puzzle: Id) {
        let digest = &mut self.0[section];
        digest.hasher.update(u64::from(puzzle).to_le_bytes());
        digest.count += 1;
        if Some(digest.count) == digest.former_count {
            digest.at_former_count = Some(digest.hex());
        }
    }

    pub fn finish(&self) -> Vec<String> {
        self.0.iter().map(SectionDigest::hex).collect()
    }

    /// Each section of `recipe` or of the `former` pack that is not as it was.
    pub fn changes(&self, recipe: &Recipe, former: &Manifest) -> Vec<Change> {
        let pack = &recipe.pack;
        let sections = pack.sections.iter().zip(&self.0);
        let changed = sections.filter_map(|(section, digest)| digest.change(section, former));
        let is_kept =
            |old: &&ListedSection| pack.sections.iter().any(|it| it.label.name == old.name);
        let dropped = former.sections.iter().filter(|old| !is_kept(old));
        let dropped = dropped.map(|old| Change::removing(&old.name, old.count));
        let left_out = pack.sections.iter().filter_map(|it| leaving(&it.label, recipe, former));
        changed.chain(dropped).chain(left_out).collect()
    }
}

/// Whether the `old_count` puzzles that were `asked` for change their places within `section`.
pub fn is_reordered(section: &Section, asked: &SectionKeys, old_count: u64) -> bool {
    (asked.pack.order == Some(Order::Effort)) != section.is_by_effort()
        || section.is_by_effort() && section.count > old_count
}

/// The keys that may be why `section` has other puzzles than were `asked` for, in brackets. There
/// are none where the cause is an earlier section, or the content of an exclusion.
fn changed_keys(asked: &SectionKeys, section: &Section) -> String {
    let [old, new] = [asked.pack.clone(), resolved(section, Order::Position).pack].map(|options| {
        let options = PackOptions { count: None, order: None, ..options };
        serde_json::to_value(options).unwrap_or_default()
    });
    let keys = [&old, &new].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys());
    let shown = |value: &Value| match value {
        Value::Null => "not set".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let changed = BTreeSet::from_iter(keys).into_iter().filter(|&key| old[key] != new[key]);
    let words = Vec::from_iter(
        changed.map(|key| format!("`{key}` was {} and is {}", shown(&old[key]), shown(&new[key]))),
    );
    if words.is_empty() { String::new() } else { format!(" ({})", words.join(", ")) }
}

/// The change where a file that held `section` is still written, but no longer takes it.
fn leaving(section: &Label, recipe: &Recipe, former: &Manifest) -> Option<Change> {
    let asked = former.request(&section.name)?;
    let mut others = recipe.outputs.iter().filter(|it| !it.selection.takes(Some(section)));
    let output = others.find(|output| former.held(output.written_path(), asked))?;
    Some(Change::breaking(
        &section.name,
        &format!("puzzles removed from {}", output.written_path()),
    ))
}

/// A line for each file of `folder` that is not as in `stage`, whose manifest is `new`.
/// `same_puzzles` says that the two manifests agree on every section.
pub fn differing_files(
    folder: &Path,
    former: Option<&Manifest>,
    stage: &Path,
    new: &Manifest,
    same_puzzles: bool,
    run: &Run,
) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for file in &new.files {
        let (held, built) = (folder.join(&file.path), stage.join(&file.path));
        if !held.is_file() {
            lines.push(format!("{}: missing", held.display()));
        } else if !file.describes(&held, run.cancel())? {
            let how = first_difference(&held, &built, same_puzzles, run).ok().flatten();
            let listed = former.and_then(|it| it.files.iter().find(|old| old.path == file.path));
            let how = how.unwrap_or_else(|| match listed {
                Some(listed) if listed.sha256 == file.sha256 => "altered since it was built".into(),
                _ if same_puzzles => "the same puzzles, rendered differently".into(),
                _ => "differs".into(),
            });
            lines.push(format!("{}: {how}", held.display()));
        }
    }
    for old in former.iter().flat_map(|former| &former.files) {
        if new.files.iter().all(|file| file.path != old.path) {
            lines.push(format!(
                "{}: no longer made by the recipe",
                folder.join(&old.path).display()
            ));
        }
    }
    let path = folder.join(MANIFEST);
    if fs::read(&path).ok() != Some(new.to_text()?.into_bytes()) {
        lines.push(format!(
            "{}: {}",
            path.display(),
            if path.exists() { "differs" } else { "missing" }
        ));
    }
    Ok(lines)
}

/// How the puzzles of two data files differ. Any other kind of file is an error.
fn first_difference(
    held: &Path,
    built: &Path,
    same_puzzles: bool,
    run: &Run,
) -> Result<Option<String>> {
    let unheard = run.clone().with_observer(drop);
    let [mut old, mut new] =
        [held, built].map(|it| Input::file(it).entries(&Reading::default(), &unheard));
    for number in 1u64.. {
        let how = match (old.next().transpose()?, new.next().transpose()?) {
            (Some(old), Some(new)) if old.puzzle == new.puzzle => continue,
            (Some(old), Some(_)) => {
                format!("the first to differ is puzzle {number}, at line {}", old.line)
            }
            (None, Some(_)) => format!("puzzles added, from puzzle {number} on"),
            (Some(_), None) => format!("puzzles removed, from puzzle {number} on"),
            (None, None) => break,
        };
        return Ok(Some(how));
    }
    let lines =
        |path| File::open(path).map(|file| BufReader::new(file).lines().map_while(Result::ok));
    let line = lines(held)?.zip(lines(built)?).position(|(old, new)| old != new);
    let place = line.map(|line| format!(" from line {} on", line + 1)).unwrap_or_default();
    let how = if same_puzzles {
        "the same puzzles, rendered differently"
    } else {
        "the same grids, with other fields"
    };
    Ok(Some(format!("{how}{place}")))
}
