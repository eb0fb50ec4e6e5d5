//! What every page is laid out with.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use sudoku_press_common::internal::{Blame, Says, check_cancel};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::{Cancel, Grid};
use sudoku_press_puzzle::Explanation;
use sudoku_press_puzzle::internal::{Ladder, explain_proper};

use super::shaped::{Shaped, TextSpan};
use crate::artwork::Artwork;
use crate::font::Fonts;
use crate::geometry::Rect;
use crate::kept_results::KeptResults;
use crate::options::BookOptions;
use crate::page::{Face, Weight};
use crate::shelf::Shelf;
use crate::signs::Signs;
use crate::symbols::{Alphabet, Symbols};
use crate::template::{GridStyle, Template};

/// Running text, by its spans and its weight.
pub type KnownTexts = KeptResults<(Vec<TextSpan>, Weight), Arc<Shaped>>;
/// The steps of puzzles, by the puzzle and whether chains may be nested.
pub type KnownPaths = KeptResults<(Grid, bool), Arc<Explanation>>;

/// A template with its fonts and its pictures.
pub struct Design {
    pub template: Template,
    pub fonts: Arc<Fonts>,
    pub symbols: Symbols,
    pub art: OwnArt,
    pub known_texts: KnownTexts,
    pub known_paths: KnownPaths,
    /// Of the digits and of the book's own alphabet, in each weight.
    signs: Vec<(Alphabet, Weight, Signs)>,
    /// What layout could not obey, once for each subject.
    doubts: Mutex<BTreeMap<String, Warning>>,
}

/// The pictures that a template or an option names.
#[derive(Default)]
pub struct OwnArt {
    pub logo: Option<Arc<Artwork>>,
    pub cover_art: Option<Arc<Artwork>>,
    pub cover_wrap: Option<Arc<Artwork>>,
}

impl Design {
    /// With all that grids need. The pictures of a book are for [`Design::load_art`].
    pub fn new(template: Template, options: &BookOptions, shelf: &mut Shelf) -> Result<Self> {
        let own_fonts = options.template.as_ref().and_then(|source| source.fonts.as_deref());
        let (book, typeface) = (&template.book, &template.typeface);
        let paths = [&typeface.regular, &typeface.bold, &typeface.italic];
        let fonts = shelf.fonts(paths, || Fonts::load(paths, own_fonts)).blaming(&["template"])?;
        let symbols =
            shelf.read_for("symbols", |it| Symbols::new(&book.symbols, book.symbols_up_to, it))?;
        let mut signs = Vec::new();
        for alphabet in [Alphabet::Digits, symbols.own] {
            for weight in [Weight::Regular, Weight::Bold] {
                signs.push((alphabet, weight, Signs::new(&symbols, alphabet, weight, &fonts)?));
            }
        }
        Ok(Self {
            template,
            fonts,
            symbols,
            art: OwnArt::default(),
            known_texts: KeptResults::default(),
            known_paths: KeptResults::default(),
            signs,
            doubts: Mutex::default(),
        })
    }

    pub fn load_art(&mut self, shelf: &mut Shelf) -> Result<()> {
        let book = &self.template.book;
        let mut picture = |key, path: &Path| {
            (path != Path::new("")).then(|| shelf.read_for(key, |it| it.picture(path))).transpose()
        };
        self.art = OwnArt {
            logo: picture("logo", &book.logo)?,
            cover_art: picture("cover-art", &book.cover_art)?,
            cover_wrap: picture("cover-wrap", &book.cover_wrap)?,
        };
        Ok(())
    }

    #[cfg(test)]
    pub fn built_in(name: &str) -> Self {
        let (options, mut shelf) = (BookOptions::default(), Shelf::default());
        let template = crate::template::source::load(&options, name, &mut shelf).unwrap();
        Self::new(template, &options, &mut shelf).unwrap()
    }

    pub fn signs(&self, alphabet: Alphabet, weight: Weight) -> &Signs {
        let found = self.signs.iter().find(|it| (it.0, it.1) == (alphabet, weight));
        &found.unwrap_or(&self.signs[0]).2
    }

    /// The steps that hints and lessons tell of a proper `puzzle`.
    pub fn path(
        &self,
        puzzle: &Grid,
        is_nested: bool,
        cancel: &Cancel,
    ) -> Result<Arc<Explanation>> {
        self.known_paths.get_or(
            || (puzzle.clone(), is_nested),
            || {
                let path = explain_proper(puzzle, Ladder::V1.nested(is_nested).until(cancel));
                check_cancel(cancel).map(|()| Arc::new(path))
            },
        )
    }

    pub fn grid_style(&self, face: Face) -> &GridStyle {
        match face {
            Face::Puzzle => &self.template.puzzles,
            Face::Solution => &self.template.solutions,
        }
    }

    /// Warns with `message`, unless something has been said of `subject`.
    pub fn doubt(&self, subject: &str, message: impl FnOnce() -> String) {
        let mut doubts = self.doubts.lock().unwrap_or_else(PoisonError::into_inner);
        if !doubts.contains_key(subject) {
            doubts.insert(subject.to_owned(), WarningKind::Doubtful.says(message()));
        }
    }

    /// Warns where `art` is too coarse for a place that it fills.
    pub fn check_resolution(&self, art: &Artwork, area: Rect) {
        if let Some(message) = art.coarseness(area) {
            self.doubt(&art.name, || message);
        }
    }

    /// All that has been said.
    pub fn doubts(&self) -> Vec<Warning> {
        self.doubts.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }

    /// All that has been said since this was last asked.
    pub fn take_doubts(&self) -> impl Iterator<Item = Warning> + use<> {
        std::mem::take(&mut *self.doubts.lock().unwrap_or_else(PoisonError::into_inner))
            .into_values()
    }
}
