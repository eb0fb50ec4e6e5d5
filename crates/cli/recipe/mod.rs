//! Recipes: the TOML files that describe a pack and its outputs.

mod keys;
mod output;
mod section;
mod splits;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use keys::{Keys, Origin};
use section::Settings;

use crate::inside_path::MANIFEST;
use crate::pack::{Order, Pack, Planned};
use crate::record::Field;
use crate::words::other_format;
use crate::write::{Description, Target};
use crate::{book, toml_file};

/// The newest recipe format that this program reads.
const FORMAT: u32 = 1;

/// The name and text of each built-in recipe. Its first line describes it.
pub const BUILT_IN: [(&str, &str); 3] = [
    ("book", include_str!("../../../templates/recipes/book.toml")),
    ("dataset", include_str!("../../../templates/recipes/dataset.toml")),
    ("daily", include_str!("../../../templates/recipes/daily.toml")),
];

/// A recipe that has been checked.
pub struct Recipe {
    pub path: PathBuf,
    pub title: Option<String>,
    pub pack: Pack,
    pub outputs: Vec<Output>,
    pub card: Option<Card>,
}

/// One `[[output]]`. Its target's paths are relative to the pack folder.
pub struct Output {
    pub target: Target,
    /// Its keys and their values, for the manifest.
    pub keys: BTreeMap<&'static str, String>,
}

impl Output {
    /// Its path as the recipe wrote it.
    pub fn path(&self) -> &str {
        self.keys.get("path").map_or("", String::as_str)
    }
}

/// The `[card]` table, which asks for a data card.
pub struct Card {
    pub license: Option<String>,
    pub description: Option<String>,
}

impl Recipe {
    pub fn load(path: &Path) -> Result<Self> {
        let (name, with_extension) =
            (path.display().to_string(), path.with_added_extension("toml"));
        ensure!(
            path.exists() || !with_extension.exists(),
            "there is no {name}; did you mean {name}.toml?"
        );
        ensure!(
            path.exists(),
            "there is no {name}; `sudoku-press init` lists recipes to start from"
        );
        ensure!(
            !path.is_dir() && !path.ends_with(MANIFEST),
            "{name} is not a recipe; name the TOML file to build from, or give a pack to `verify`"
        );
        let text = toml_file::read(path)?;
        let table = toml_file::table(&name, &text)?;
        let mut top = Keys::new(Origin { name: &name, text: &text }, table.get_ref(), 0);
        let folder = path.parent().unwrap_or(Path::new(""));
        let format = top.get("format")?.unwrap_or(FORMAT);
        ensure!(format == FORMAT, top.error("format", other_format("recipe", format, FORMAT)));

        let has = |key| table.get_ref().contains_key(key);
        ensure!(
            has("section") || !(has("base") || has("printer")),
            "{name} is a book template and not a recipe; pass it to `generate --template`"
        );

        let defaults = Settings::default().updated(&mut top, folder)?;
        let mut book = book::Options::default();
        output::update_book(&mut book, &mut top, folder)?;
        let (sections, outputs, card) =
            (top.tables("section")?, top.tables("output")?, top.tables("card")?);
        top.refuse_unknown()?;
        let seed = defaults.request.grid.seed;
        let seed = seed.ok_or_else(|| {
            top.error("seed", "a recipe needs a seed; add a line such as `seed = 2027` at the top")
        })?;
        for (tables, key) in [(&sections, "section"), (&outputs, "output")] {
            let advice = "`sudoku-press init book` writes an example";
            let cause = format!("a recipe needs at least one [[{key}]]; {advice}");
            ensure!(!tables.is_empty(), top.error(key, cause));
        }

        let (sections, families) = section::read_all(sections, &defaults, seed, folder)?;
        let pack = Pack::new(seed, sections, defaults.request.order == Some(Order::Mixed));
        let pack = pack.map_err(|cause| top.error("section", cause))?;
        let output = |keys| output::read(keys, &book, folder, &pack, &families);
        Ok(Self {
            path: path.to_owned(),
            outputs: outputs.into_iter().map(output).collect::<Result<_>>()?,
            card: card.into_iter().next().map(read_card).transpose()?,
            title: book.title,
            pack,
        })
    }

    /// What the outputs are told. Records name their section if any is more than its level or
    /// split.
    pub fn description(&self) -> Description {
        let mut description = self.pack.description();
        if self.pack.sections.iter().any(section::is_named) {
            description.extra_fields.push(Field::Section);
        }
        description
    }

    /// Whether `file` is the recipe itself, an exclusion or a template.
    pub fn reads(&self, file: &Path) -> bool {
        let exclusions = self.pack.sections.iter().flat_map(|section: &Planned| &section.exclude);
        let templates =
            self.outputs.iter().filter_map(|output| output.target.book.template.as_ref());
        let mut inputs = exclusions.chain(templates).chain([&self.path]);
        file.is_file()
            && inputs.any(|input| {
                input.is_file() && same_file::is_same_file(input, file).unwrap_or(false)
            })
    }

    /// Refuses an output at `file` that is also an input.
    pub fn refuse_to_write(&self, file: &Path) -> Result<()> {
        ensure!(
            !self.reads(file),
            "{} is an output, and the recipe also reads it; copy it elsewhere, or build with \
             another --out",
            file.display()
        );
        Ok(())
    }
}

fn read_card(mut keys: Keys) -> Result<Card> {
    let card = Card { license: keys.get("license")?, description: keys.get("description")? };
    keys.refuse_unknown().map(|()| card)
}
