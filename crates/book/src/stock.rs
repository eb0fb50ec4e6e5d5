//! What a book leaves for the next, where one follows another with small changes.

use std::sync::Arc;

use crate::font::Fonts;
use crate::kept_results::KeptResults;
use crate::layout::design::{Design, KnownPaths, KnownTexts};
use crate::shelf::{ReadFiles, Shelf};

/// Work that need not be done again. It never changes a book.
#[derive(Clone)]
pub struct Stock {
    files: ReadFiles,
    /// With the fonts that they are set in.
    texts: Option<(Arc<Fonts>, KnownTexts)>,
    paths: KnownPaths,
}

impl Default for Stock {
    fn default() -> Self {
        Self { files: ReadFiles::default(), texts: None, paths: KeptResults::keeping() }
    }
}

impl Stock {
    /// A shelf that has the files of the last book at hand.
    pub(crate) fn shelf(&self) -> Shelf {
        Shelf::after(self.files.clone())
    }

    /// Lets `design` draw on it and add to it, and keeps what that has read from `shelf`.
    pub(crate) fn supply(&mut self, design: &mut Design, shelf: &Shelf) {
        self.texts.take_if(|(fonts, _)| !Arc::ptr_eq(fonts, &design.fonts));
        let (_, texts) =
            self.texts.get_or_insert_with(|| (Arc::clone(&design.fonts), KeptResults::keeping()));
        (design.known_texts, design.known_paths) = (texts.clone(), self.paths.clone());
        self.files = shelf.read.clone();
    }
}
