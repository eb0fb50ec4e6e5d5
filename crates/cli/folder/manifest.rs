//! `manifest.json`: what a pack was made from, and what it consists of.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sudoku_press_puzzle::Generator;

use super::{InsidePath, file_name};
use crate::pack::{Planned, Span, level_name};
use crate::recipe::Recipe;

const FORMAT: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    format: u64,
    generator: u32,
    recipe: Resolved,
    /// How many records the pack has, copies included.
    count: u64,
    pub sections: Vec<SectionEntry>,
    pub files: Vec<FileEntry>,
}

/// The recipe with its defaults filled in, less what changes no byte, such as `budget`.
#[derive(Debug, Serialize, Deserialize)]
struct Resolved {
    title: Option<String>,
    /// A string, because JavaScript rounds large numbers.
    seed: String,
    section: Vec<BTreeMap<String, serde_json::Value>>,
    output: Vec<BTreeMap<String, String>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SectionEntry {
    pub name: String,
    /// How many originals it has.
    pub count: u64,
    /// A hash of those puzzles, in the order of their positions.
    pub digest: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FileEntry {
    pub path: InsidePath,
    pub bytes: u64,
    pub sha256: String,
}

impl Manifest {
    pub const FILE_NAME: &str = "manifest.json";

    /// `digests` has one for each section of the recipe.
    pub fn new(recipe: &Recipe, digests: Vec<String>, files: Vec<FileEntry>) -> Self {
        let pack = &recipe.pack;
        let keys = |output: &crate::recipe::Output| {
            output.keys.iter().map(|(&key, value)| (key.to_owned(), value.clone())).collect()
        };
        let entry = |(planned, digest): (&Planned, String)| SectionEntry {
            name: planned.section.name.clone(),
            count: planned.count,
            digest,
        };
        Self {
            format: FORMAT,
            generator: Generator::VERSION,
            recipe: Resolved {
                title: recipe.title.clone(),
                seed: pack.seed.0.to_string(),
                section: pack.sections.iter().map(|it| resolve(it, pack.mixed)).collect(),
                output: recipe.outputs.iter().map(keys).collect(),
            },
            count: pack.record_count(),
            sections: pack.sections.iter().zip(digests).map(entry).collect(),
            files,
        }
    }

    /// Reads the manifest of the pack in `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        Self::read(&folder.join(Self::FILE_NAME))
    }

    pub(super) fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let name = path.display();
        let text = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let damaged = || format!("{name} is damaged, or is no manifest of a pack");
        let Version { format } = serde_json::from_slice(&text).with_context(damaged)?;
        ensure!(
            format <= FORMAT,
            "{name} has manifest format {format}, and this program reads format {FORMAT}; upgrade sudoku-press"
        );
        serde_json::from_slice(&text).with_context(damaged)
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub(super) fn save(&self, path: &Path) -> Result<()> {
        fs::write(path, self.to_text()?).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Whether any section was allowed to hold equivalent puzzles.
    pub fn allow_equivalent(&self) -> bool {
        self.recipe.section.iter().any(|keys| keys.contains_key("allow-equivalent"))
    }

    /// The value of a key of the section called `name`, in the resolved recipe.
    pub(super) fn setting(&self, name: &str, key: &str) -> Option<&serde_json::Value> {
        let is_it =
            |keys: &&BTreeMap<_, serde_json::Value>| keys.get("name").is_some_and(|it| it == name);
        self.recipe.section.iter().find(is_it)?.get(key)
    }
}

fn resolve(planned: &Planned, mixed: bool) -> BTreeMap<String, serde_json::Value> {
    let Planned { section, request, .. } = planned;
    let order = if planned.by_effort {
        "effort"
    } else if mixed {
        "mixed"
    } else {
        "position"
    };
    let exclude: Vec<String> = planned.exclude.iter().map(|path| file_name(path)).collect();
    let keys = serde_json::json!({
        "name": section.name,
        "title": section.title,
        "split": section.split,
        "count": planned.count,
        "seed": planned.seed.0.to_string(),
        "difficulty": level_name(request.level),
        "rating": request.rating.clone().map(|range| Span(range).to_string()),
        "technique": request.technique.map(|technique| technique.name()),
        "clues": request.clues.clone().map(|range| Span(range).to_string()),
        "symmetry": request.symmetry.name(),
        "method": request.method.name(),
        "size": request.size.get(),
        "variant": request.variant.name(),
        "order": order,
        "exclude": (!exclude.is_empty()).then_some(exclude),
        "allow-equivalent": planned.allow_equivalent.then_some(true),
        "no-rating": (!planned.rated).then_some(true),
        "augment": (planned.augment > 0).then_some(planned.augment),
        "start": planned.start.map(|date| date.to_string()),
    });
    let keys = keys.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    keys.map(|(key, value)| (key.clone(), value.clone())).collect()
}
