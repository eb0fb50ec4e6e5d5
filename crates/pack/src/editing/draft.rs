//! A recipe that is being edited, and so may be wrong.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sudoku_press_common::Result;
use sudoku_press_common::internal::TomlFile;

use crate::format::Format;
use crate::recipe::{Keys, Recipe, usual_folder};

/// The tables of which a recipe has any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableList {
    Section,
    Output,
}

impl TableList {
    pub fn key(self) -> &'static str {
        match self {
            Self::Section => "section",
            Self::Output => "output",
        }
    }
}

/// One table of a list, by its place from 0. `None` is the top of the recipe.
pub type TableAddress = Option<(TableList, usize)>;

/// What one table states.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DraftTable {
    pub address: TableAddress,
    /// Each value as the texts of its items.
    pub values: BTreeMap<String, Vec<String>>,
    /// Whether it is an output that is a book.
    pub is_book: bool,
    /// Where it starts, and where each of its keys stands.
    #[serde(skip)]
    pub lines: Vec<(usize, Option<String>)>,
}

impl DraftTable {
    fn new(address: TableAddress, keys: &Keys) -> Self {
        let (mut values, mut lines) = (BTreeMap::new(), vec![(keys.line(), None)]);
        for (key, line, texts) in keys.entries() {
            values.insert(key.to_owned(), texts);
            lines.push((line, Some(key.to_owned())));
        }
        let table = Self { address, values, is_book: false, lines };
        let named = table.text("format").and_then(|name| name.parse().ok());
        let format = named.or_else(|| Format::of_path(table.text("path")?.as_ref()));
        let is_output = matches!(address, Some((TableList::Output, _)));
        Self { is_book: is_output && format == Some(Format::Pdf), ..table }
    }

    /// The value of `key`, or its first item.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.values.get(key)?.first().map(String::as_str)
    }
}

/// The text of a recipe, and the path from which its own paths start.
#[derive(Clone, Debug)]
pub struct RecipeDraft {
    pub(super) path: PathBuf,
    pub(super) file: TomlFile,
}

impl RecipeDraft {
    pub(super) fn new(path: PathBuf, text: &str) -> Result<Self> {
        Ok(Self { file: TomlFile::read(path.display(), text.as_bytes())?, path })
    }

    /// As it would be saved.
    pub fn text(&self) -> &str {
        &self.file.text
    }

    /// The top, the sections and the outputs. It fails only where the text is no TOML.
    pub fn tables(&self) -> Result<Vec<DraftTable>> {
        let (mut top, mut all) = (Keys::new(&self.file, self.folder(), self.file.table()?), vec![]);
        for list in [TableList::Section, TableList::Output] {
            let tables = top.take_tables(list.key())?;
            all.extend((0..).zip(&tables).map(|(at, it)| DraftTable::new(Some((list, at)), it)));
        }
        all.insert(0, DraftTable::new(None, &top));
        Ok(all)
    }

    /// Its pack folder as a [`Desk`](super::Desk) names it, with a `/` at the end.
    pub fn pack_folder_name(&self) -> String {
        usual_folder(&self.path).iter().map(|part| part.to_string_lossy() + "/").collect()
    }

    pub(super) fn recipe(&self) -> Result<Recipe> {
        Recipe::read(&self.file, Some(&self.path))
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Where `build` puts its pack, when it is run in the recipe's folder.
    pub(super) fn pack_folder(&self) -> PathBuf {
        self.folder().join(usual_folder(&self.path))
    }
}
