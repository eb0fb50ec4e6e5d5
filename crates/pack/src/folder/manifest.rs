//! `manifest.json`: what a pack was made from, and what it consists of.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sudoku_press_book::internal::Label;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure, error, other_format};
use sudoku_press_core::Cancel;

use super::attributes;
use crate::checksum::sha256_of;
use crate::inside_path::{InsidePath, MANIFEST, file_name};
use crate::make::{Order, Section};
use crate::recipe::{Recipe, SectionExtras, SectionKeys, SectionNames};

const FORMAT: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    format: u64,
    generator: u32,
    recipe: Resolved,
    /// How many records the pack has, copies included.
    pub count: u64,
    pub sections: Vec<ListedSection>,
    pub files: Vec<ListedFile>,
}

/// The recipe with its defaults filled in, less what changes no byte, such as `budget`.
#[derive(Debug, Serialize, Deserialize)]
struct Resolved {
    title: Option<String>,
    /// A string, because JavaScript rounds large numbers.
    seed: String,
    section: Vec<SectionKeys>,
    output: Vec<BTreeMap<String, String>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ListedSection {
    pub name: String,
    /// How many originals it has.
    pub count: u64,
    /// A hash of those puzzles, in the order of their positions.
    pub digest: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedFile {
    pub path: InsidePath,
    pub bytes: u64,
    pub sha256: String,
}

impl ListedFile {
    /// What is said of a file that this does not describe.
    pub fn difference(&self) -> &'static str {
        if self.path.as_ref() == attributes::NAME {
            "it has lost the rule that git leaves line ends alone"
        } else {
            "its SHA-256 checksum is not the one in the manifest"
        }
    }

    /// Whether the file at `path` is this one.
    pub fn describes(&self, path: &Path, cancel: &Cancel) -> Result<bool> {
        if self.path.as_ref() == attributes::NAME {
            return Ok(attributes::has_our_rule(&fs::read(path)?));
        }
        Ok(sha256_of(path, cancel)? == self.sha256)
    }
}

impl Manifest {
    /// `digests` has one for each section of the recipe.
    pub fn new(recipe: &Recipe, digests: Vec<String>, files: Vec<ListedFile>) -> Self {
        let pack = &recipe.pack;
        let listed = |(section, digest): (&Section, String)| ListedSection {
            name: section.label.name.clone(),
            count: section.count,
            digest,
        };
        Self {
            format: FORMAT,
            generator: pack.generator(),
            recipe: Resolved {
                title: recipe.title.clone(),
                seed: pack.seed().to_string(),
                section: pack.sections.iter().map(|it| resolved(it, pack.order)).collect(),
                output: recipe.outputs.iter().map(|output| output.keys.clone()).collect(),
            },
            count: pack.count(),
            sections: pack.sections.iter().zip(digests).map(listed).collect(),
            files,
        }
    }

    /// Reads the manifest of the pack in `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        Self::read(&folder.join(MANIFEST))
    }

    /// The same, unless the folder has none.
    pub(super) fn load_if_any(folder: &Path) -> Result<Option<Self>> {
        folder.join(MANIFEST).exists().then(|| Self::load(folder)).transpose()
    }

    pub(super) fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Stamp {
            format: u64,
        }
        let name = path.display();
        let text = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            !text.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"<<<<<<<")),
            Unreadable: "{name} has the markers of a merge conflict; take either side, as `git \
            checkout --ours {name}` does, delete any file that only the other side lists, and build again"
        );
        let damaged = |cause| {
            error!(
                Unreadable: "{name} is damaged, is from a later release, or is no manifest of a pack: \
                {cause}; restore it, or move the folder away and build again"
            )
        };
        let Stamp { format } = serde_json::from_slice(&text).map_err(damaged)?;
        ensure!(format <= FORMAT, Unreadable: "{name}: {}", other_format("manifest", format, FORMAT));
        serde_json::from_slice(&text).map_err(damaged)
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self).map_err(std::io::Error::from)? + "\n")
    }

    pub(super) fn save(&self, path: &Path) -> Result<()> {
        fs::write(path, self.to_text()?).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Whether there was an output at `path`, and it took the section that `asked` describes.
    pub fn held(&self, path: &str, asked: &SectionKeys) -> bool {
        let name = asked.names.name.as_deref().unwrap_or_default();
        // A name also stands for its levels and bins, as `train` does for `train-easy`.
        let whole = asked.pack.without_bin(name);
        let family =
            asked.pack.difficulty.as_ref().and_then(|it| whole.strip_suffix(&format!("-{it}")));
        // The list is joined by commas, which a name may have too.
        let is_among = |names: &String| {
            family
                .into_iter()
                .chain([whole, name])
                .any(|it| format!(",{names},").contains(&format!(",{it},")))
        };
        self.recipe.output.iter().any(|keys| {
            keys.get("path").is_some_and(|it| it == path)
                && keys.get("split").is_none_or(|it| Some(it) == asked.extras.split.as_ref())
                && keys.get("sections").is_none_or(is_among)
        })
    }

    /// The value of `key` for the output at `path`, as the recipe wrote it.
    pub fn output_key(&self, path: &InsidePath, key: &str) -> Option<&str> {
        let is_own = |written: &String| written.parse::<InsidePath>().is_ok_and(|it| it == *path);
        let keys = self.recipe.output.iter().find(|keys| keys.get("path").is_some_and(is_own))?;
        keys.get(key).map(String::as_str)
    }

    /// The sections as the recipe asked for them.
    pub fn requests(&self) -> &[SectionKeys] {
        &self.recipe.section
    }

    /// The one that is called `name`.
    pub fn request(&self, name: &str) -> Option<&SectionKeys> {
        self.requests().iter().find(|asked| asked.names.name.as_deref() == Some(name))
    }
}

/// The keys of `section` as a manifest states them.
pub fn resolved(section: &Section, order: Order) -> SectionKeys {
    let (mut pack, Label { name, title, hides_name: hide_name, split, per_page }) =
        (section.resolved(), Label::clone(&section.label));
    pack.order = Some(if section.is_by_effort() { Order::Effort } else { order });
    pack.exclude.iter_mut().for_each(|path| *path = file_name(path).into());
    let augment = Some(section.augment).filter(|&copies| copies > 0);
    let every = Some(section.every).filter(|&days| days > 1);
    let extras = SectionExtras { split, augment, start: section.start, every };
    SectionKeys {
        pack,
        extras,
        names: SectionNames { name: Some(name), title, hide_name, per_page },
    }
}
