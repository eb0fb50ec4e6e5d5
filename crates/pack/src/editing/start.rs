//! The built-in recipes and templates, as drafts to start from.

use serde::Serialize;
use sudoku_press_book::internal::{BookView, has_printer};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Spelled, error, quoted};
use sudoku_press_templates::{BOOKS, BuiltIn, RECIPES, STARTER};

use super::change::RecipeChange;
use super::draft::{RecipeDraft, TableAddress, TableList};
use super::proofer::Proofer;
use crate::run::Run;
use crate::seed::draw_seed;

/// The puzzles in each section of the starter, so that no print shop finds its book too thin.
const FOR_A_SHOP: &str = "40";
/// The puzzles of a sample, which fill a page of any template.
const IN_A_SAMPLE: &str = "6";
/// The pages that stand in for the rest of a sample's book.
const REST_OF_A_SAMPLE: &str = "100";

/// A built-in recipe or template.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StartingPoint {
    name: &'static str,
    description: &'static str,
    is_template: bool,
    #[serde(skip)]
    source: BuiltIn,
}

impl StartingPoint {
    /// The recipes, and then the templates.
    pub fn all() -> impl Iterator<Item = Self> {
        let recipes = RECIPES.iter().map(|&it| (it, false));
        recipes.chain(BOOKS.iter().map(|&it| (it, true))).map(|(source, is_template)| Self {
            name: source.name,
            description: source.description(),
            is_template,
            source,
        })
    }

    /// The one called `name`.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::all().find(|it| it.name == name);
        found.with_context(|| format!("nothing built in is called {}", quoted(name)))
    }

    /// What a recipe that starts from it may be called, less its extension.
    pub(super) fn stem(self) -> &'static str {
        if self.is_template { "book" } else { self.name }
    }

    /// Its text with a fresh seed, and without the lines that tell what the built-in one is.
    pub(super) fn text(self) -> Result<String> {
        let draft = self.draft()?.with(None, "seed", Some(&draw_seed()?.to_string()))?;
        // The built-in author is a placeholder, which must not be printed unnoticed.
        let draft = draft.with(None, "author", None)?;
        Ok(draft.text().split_inclusive('\n').skip_while(|line| line.starts_with('#')).collect())
    }

    /// A template comes in a recipe of classic puzzles for it or its kin, or else in the starter.
    fn draft(self) -> Result<RecipeDraft> {
        let read = |text| RecipeDraft::new(self.name.into(), text);
        if !self.is_template {
            return read(self.source.text);
        }
        for recipe in RECIPES {
            let draft = read(recipe.text)?;
            let tables = draft.tables()?;
            let is_classic = tables.iter().all(|it| it.text("variant").is_none());
            let is_kin = |name: &str| is_classic && name.ends_with(self.name);
            if let Some(book) = tables.iter().find(|it| it.text("template").is_some_and(is_kin)) {
                return draft.with(book.address, "template", Some(self.name));
            }
        }
        let book = Some((TableList::Output, 0));
        let draft = read(STARTER)?.with(book, "template", Some(self.name))?;
        match has_printer(self.source) {
            true => {
                draft.with(book, "cover", Some("cover.pdf"))?.with(None, "count", Some(FOR_A_SHOP))
            }
            false => Ok(draft),
        }
    }

    /// Its first page of puzzles, as SVG. A recipe without a book shows them on a sheet.
    pub fn sample(self, run: &Run) -> Result<String> {
        let (mut draft, mut book): (_, TableAddress) = (self.draft()?, None);
        for table in draft.tables()?.iter().rev() {
            match table.address {
                Some((TableList::Section, 0)) | None => {}
                Some(_) if table.is_book && book.is_none() => book = table.address,
                Some((list, index)) => {
                    draft = draft.edited(&RecipeChange::Remove { list, index })?;
                }
            }
        }
        if book.is_none() {
            let values = [("path".to_owned(), Spelled::Text("sample.pdf".to_owned()))].into();
            draft = draft.edited(&RecipeChange::Add { list: TableList::Output, values })?;
        }
        let draft = draft.with(Some((TableList::Section, 0)), "count", Some(IN_A_SAMPLE))?;
        let draft = draft.with(None, "extra-pages", Some(REST_OF_A_SAMPLE))?;
        let proof = Proofer::default().proof(draft, None, run).map_err(|it| error!("{it:?}"))?;
        let page = proof.summary().and_then(|it| it.section_pages.get(&0).copied());
        proof.svg(BookView::Page(page.unwrap_or(1)), run)
    }
}
