//! A whole recipe.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use sudoku_press_book::BookOptions;
use sudoku_press_book::internal::files_read;
use sudoku_press_common::internal::{
    Blame, Context, Says, Slot, TomlFile, ensure, options, other_format,
};
use sudoku_press_common::{Result, WarningKind};

use super::keys::Keys;
use super::output::RecipeOutput;
use super::section::{self, SectionKeys};
use super::splits;
use crate::identity::Identity;
use crate::inside_path::MANIFEST;
use crate::make::{Pack, PackOptions};

/// The newest recipe format that this program reads.
const FORMAT: u32 = 1;

/// A pack and the files that hold it, as a TOML file describes them.
///
/// ```
/// use sudoku_press_pack::{Recipe, Run};
///
/// let recipe = Recipe::from_toml("seed = 1\n[[section]]\ncount = 5\n[[output]]\npath = 'a.csv'")?;
/// # let folder = tempfile::tempdir()?;
/// recipe.build(&folder, &Run::default())?;
/// assert!(recipe.check(&folder, &Run::default())?.files.is_empty());
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
#[derive(Debug)]
pub struct Recipe {
    path: Option<PathBuf>,
    pub(crate) title: Option<String>,
    pub(crate) pack: Pack,
    pub(crate) outputs: Vec<RecipeOutput>,
    pub(crate) card: Option<Card>,
    /// The files that its books read, once they are asked for.
    book_files: OnceLock<Vec<PathBuf>>,
}

options! {
    /// The `[card]` table, which asks for a data card.
    pub struct Card {
        /// The data set's licence, as Hugging Face names it
        license: Option<String> = Slot::text("NAME"),
        /// A paragraph for the card
        description: Option<String> = Slot::text("TEXT"),
    }
}

options! {
    /// The keys that are read before the others. They are here so that a misspelt one is told.
    pub struct OuterKeys {
        /// The version of the recipe format
        format: Option<u32> = Slot::number(),
        /// The sections
        section: bool = Slot::switch(),
        /// The outputs
        output: bool = Slot::switch(),
        /// The data card
        card: bool = Slot::switch(),
    }
}

/// The pack folder of the recipe at `path`, unless another is named.
pub fn usual_folder(path: &Path) -> PathBuf {
    Path::new("output").join(path.file_stem().unwrap_or_default())
}

impl Recipe {
    /// Reads and checks the recipe at `path`. The paths in it start at its folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (path, name) = (path.as_ref(), path.as_ref().display());
        ensure!(
            path.exists() || !path.with_added_extension("toml").exists(),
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
        Self::read(&TomlFile::open(path)?, Some(path))
    }

    /// Checks the recipe that `toml` spells out. The paths in it start at the working folder.
    pub fn from_toml(toml: &str) -> Result<Self> {
        Self::read(&TomlFile::read("the recipe", toml.as_bytes())?, None)
    }

    /// Its puzzles, apart from its outputs.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub(crate) fn read(file: &TomlFile, path: Option<&Path>) -> Result<Self> {
        let folder = path.and_then(Path::parent).unwrap_or(Path::new(""));
        let mut top = Keys::new(file, folder, file.table()?);
        // A later format may have keys that this one would refuse.
        let format = top.texts().get("format").and_then(|it| it.parse().ok()).unwrap_or(FORMAT);
        top.ensure(format == FORMAT, "format", other_format("recipe", format, FORMAT))?;
        ensure!(
            top.has("section") || !(top.has("base") || top.has("printer")),
            "{} is a book template and not a recipe; pass it to `generate --template`",
            file.name
        );

        let (sections, outputs, cards) =
            (top.take_tables("section")?, top.take_tables("output")?, top.take_tables("card")?);
        let ((pack, extras), (book, _)): (_, (BookOptions, OuterKeys)) =
            top.fill(Default::default())?;
        let mut defaults = SectionKeys { pack, extras, ..SectionKeys::default() };
        defaults.settle(&top, &PackOptions::default())?;
        let seed = defaults
            .pack
            .seed
            .context("a recipe needs a seed; add a line such as `seed = 2027` at the top");
        let seed = seed.with_context(|| top.place("")).blaming(&["seed"])?;
        for (tables, key) in [(&sections, "section"), (&outputs, "output")] {
            let advice = "`sudoku-press init book` writes an example";
            top.ensure(
                !tables.is_empty(),
                key,
                format!("a recipe needs at least one [[{key}]]; {advice}"),
            )?;
        }

        let (mut warnings, first_section) = (Vec::new(), sections[0].place(""));
        let (sections, families) = section::read_all(&sections, &defaults, seed, &mut warnings)?;
        let mut pack =
            Pack::of(seed, sections, defaults.pack.order, Vec::new()).context(first_section)?;
        let output = |keys| RecipeOutput::read(keys, &top, &book, &pack, &families, &mut warnings);
        let outputs: Vec<_> = outputs.iter().map(output).collect::<Result<_>>()?;
        let card = cards.first().map(|keys| keys.fill(Card::default())).transpose()?;
        warnings.extend(cards.get(1).map(|second| {
            let doubt =
                format!("{}: a pack has one data card; only the first is used", second.place(""));
            WarningKind::Doubtful.says(doubt)
        }));
        let doubts = splits::doubts(&pack, &outputs, card.is_some()).into_iter();
        warnings
            .extend(doubts.map(|it| WarningKind::Doubtful.says(format!("{}: {it}", file.name))));
        pack.warnings = warnings;
        let (path, book_files) = (path.map(Path::to_owned), OnceLock::new());
        Ok(Self { path, title: book.title, pack, outputs, card, book_files })
    }

    /// The files from which `datasets` can load each split.
    pub(crate) fn files_by_split(&self) -> splits::FilesBySplit<'_> {
        splits::files_by_split(&self.pack, &self.outputs)
    }

    /// Whether `file` is the recipe itself, an exclusion, a pattern, or one that a book reads.
    pub(crate) fn reads(&self, file: &Path) -> bool {
        let of_sections = self.pack.sections.iter().flat_map(|section| section.inputs());
        let of_books = || {
            self.outputs
                .iter()
                .filter(|it| it.options.format.is_some_and(|format| format.obeys("template")))
                .flat_map(|output| files_read(&output.book))
                .collect()
        };
        let inputs = of_sections.chain(&self.path).chain(self.book_files.get_or_init(of_books));
        let inputs = inputs.map(PathBuf::as_path);
        let identity = |path: &Path| Identity::Path(path.into());
        identity(file).is_among(&Vec::from_iter(inputs.map(identity)))
    }

    /// Refuses an output at `file` that is also an input.
    pub(crate) fn refuse_to_write(&self, file: &Path) -> Result<()> {
        ensure!(
            !self.reads(file),
            "{} is an output, and the recipe also reads it; copy it elsewhere, or build in another \
             folder",
            file.display()
        );
        Ok(())
    }
}
