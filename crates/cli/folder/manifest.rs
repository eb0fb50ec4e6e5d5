//! `manifest.json`: what a pack was made from, and what it consists of.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Not;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sudoku_press_core::Variant;
use sudoku_press_puzzle::Generator;

use crate::inside_path::{InsidePath, MANIFEST, file_name};
use crate::pack::{Order, Planned, Span, level_name};
use crate::recipe::{Output, Recipe};
use crate::words::other_format;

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
    section: Vec<ResolvedSection>,
    output: Vec<BTreeMap<String, String>>,
}

/// The keys of one section, as a recipe spells them. Those that say nothing are left out.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct ResolvedSection {
    #[serde(skip_serializing_if = "Not::not")]
    pub allow_equivalent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub augment: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<String>,
    count: u64,
    difficulty: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    exclude: Vec<String>,
    method: String,
    pub name: String,
    #[serde(skip_serializing_if = "Not::not")]
    no_rating: bool,
    order: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<String>,
    seed: String,
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    symmetry: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    variant: String,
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
    /// `digests` has one for each section of the recipe.
    pub fn new(recipe: &Recipe, digests: Vec<String>, files: Vec<FileEntry>) -> Self {
        let pack = &recipe.pack;
        let keys = |output: &Output| {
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
                section: pack
                    .sections
                    .iter()
                    .map(|it| ResolvedSection::of(it, pack.mixed))
                    .collect(),
                output: recipe.outputs.iter().map(keys).collect(),
            },
            count: pack.record_count(),
            sections: pack.sections.iter().zip(digests).map(entry).collect(),
            files,
        }
    }

    /// Reads the manifest of the pack in `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        Self::read(&folder.join(MANIFEST))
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
        ensure!(format <= FORMAT, "{name}: {}", other_format("manifest", format, FORMAT));
        serde_json::from_slice(&text).with_context(damaged)
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub(super) fn save(&self, path: &Path) -> Result<()> {
        fs::write(path, self.to_text()?).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Whether there was an output at `path`, and it took the section that `asked` describes.
    pub fn held(&self, path: &str, asked: &ResolvedSection) -> bool {
        // A name also stands for the levels of its mix, as `train` does for `train-easy`.
        let is_meant =
            |name: &str| asked.name == name || asked.name == format!("{name}-{}", asked.difficulty);
        self.recipe.output.iter().any(|keys| {
            keys.get("path").is_some_and(|it| it == path)
                && keys.get("split").is_none_or(|it| Some(it) == asked.split.as_ref())
                && keys.get("sections").is_none_or(|names| names.split(',').any(is_meant))
        })
    }

    /// The sections as the recipe asked for them.
    pub fn requests(&self) -> &[ResolvedSection] {
        &self.recipe.section
    }
}

impl ResolvedSection {
    fn of(planned: &Planned, mixed: bool) -> Self {
        let Planned { section, request, .. } = planned;
        let order = match (planned.by_effort, mixed) {
            (true, _) => Order::Effort,
            (false, true) => Order::Mixed,
            (false, false) => Order::Position,
        };
        Self {
            allow_equivalent: planned.allow_equivalent,
            augment: Some(planned.augment).filter(|&copies| copies > 0),
            clues: request.clues.clone().map(|range| Span(range).to_string()),
            count: planned.count,
            difficulty: level_name(request.level).into(),
            exclude: planned.exclude.iter().map(|path| file_name(path)).collect(),
            method: request.method.to_string(),
            name: section.name.clone(),
            no_rating: !planned.rated,
            order: order.to_string(),
            rating: request.rating.clone().map(|range| Span(range).to_string()),
            seed: planned.seed.0.to_string(),
            size: request.size.get(),
            split: section.split.clone(),
            start: planned.start.map(|date| date.to_string()),
            symmetry: request.symmetry.to_string(),
            technique: request.technique.map(|technique| technique.to_string()),
            title: section.title.clone(),
            variant: request.variant.to_string(),
        }
    }

    pub fn is_by_effort(&self) -> bool {
        self.order == Order::Effort.name()
    }

    pub fn variant(&self) -> Option<Variant> {
        self.variant.parse().ok()
    }
}
