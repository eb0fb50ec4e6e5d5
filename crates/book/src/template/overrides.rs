//! Options in the place of a template's values, and where the paths of both start.

use std::path::{Path, PathBuf};

use sudoku_press_common::Result;
use sudoku_press_common::internal::{error, option};
use sudoku_press_core::Size;
use sudoku_press_templates::{BOOKS, BuiltIn, LANGUAGES};

use super::inheritance::built_in;
use super::settings::Template;
use super::values::PerPage;
use crate::options::BookOptions;
use crate::symbols;

/// What a value may be, besides a path.
#[derive(Clone, Copy)]
enum PathOrName {
    Path,
    OneOf(&'static [BuiltIn]),
    Symbols,
}

impl PathOrName {
    /// Makes `value` start at `folder`, if it is a path.
    fn start_at(self, folder: &Path, value: &mut PathBuf) {
        let is_path = match self {
            Self::Path => true,
            Self::OneOf(all) => value.to_str().and_then(|name| built_in(all, name)).is_none(),
            Self::Symbols => symbols::is_folder(value, folder),
        };
        if is_path && *value != Path::new("") {
            *value = folder.join(&value);
        }
    }
}

/// Makes the paths of `options` start at `folder`, as those of a recipe do.
pub fn start_paths_at(options: &mut BookOptions, folder: &Path) {
    let BookOptions {
        template, front, back, logo, cover_art, cover_wrap, language, symbols, ..
    } = options;
    let template = template.as_mut().filter(|it| it.text.is_none()).map(|it| &mut it.name);
    let files = front.iter_mut().chain(back).chain(logo).chain(cover_art).chain(cover_wrap);
    files.for_each(|file| PathOrName::Path.start_at(folder, file));
    let named = [
        (PathOrName::OneOf(BOOKS), template),
        (PathOrName::OneOf(LANGUAGES), language.as_mut()),
        (PathOrName::Symbols, symbols.as_mut()),
    ];
    for (naming, value) in named {
        value.into_iter().for_each(|value| naming.start_at(folder, value));
    }
}

impl Template {
    pub(super) fn start_paths_at(&mut self, folder: &Path) {
        let Self { book, typeface, .. } = self;
        let files = [&mut typeface.regular, &mut typeface.bold, &mut typeface.italic].into_iter();
        let files = files.chain([&mut book.logo, &mut book.cover_art, &mut book.cover_wrap]);
        let files = files.chain(&mut book.front).chain(&mut book.back);
        files.for_each(|file| PathOrName::Path.start_at(folder, file));
        PathOrName::OneOf(LANGUAGES).start_at(folder, &mut book.language);
        PathOrName::Symbols.start_at(folder, &mut book.symbols);
    }

    pub(super) fn apply(&mut self, options: BookOptions) -> Result<()> {
        fn set<T>(value: &mut T, flag: Option<T>) {
            if let Some(flag) = flag {
                *value = flag;
            }
        }
        // Every field is named, so that a new one cannot be forgotten.
        let BookOptions {
            template: _,
            grid_size: _,
            title,
            subtitle,
            author,
            isbn,
            publisher,
            edition,
            published,
            front,
            back,
            logo,
            cover_design,
            cover_art,
            cover_wrap,
            spine,
            language,
            symbols,
            qr,
            per_page,
            page,
            paper,
            first_number,
            extra_pages,
            hints,
            lessons,
        } = options;
        let qr = qr.map(|it| (!it.is_empty()).then(|| it.parse()).transpose()).transpose();
        let per_page = per_page.map(PerPage::try_from).transpose().map_err(|it| error!("{it}"))?;
        let book = &mut self.book;
        set(&mut book.title, title);
        set(&mut book.subtitle, subtitle);
        set(&mut book.author, author);
        set(&mut book.isbn, isbn.map(Some));
        set(&mut book.publisher, publisher);
        set(&mut book.edition, edition);
        set(&mut book.published, published.map(Some));
        set(&mut book.front, Some(front).filter(|files| !files.is_empty()));
        set(&mut book.back, Some(back).filter(|files| !files.is_empty()));
        set(&mut book.logo, logo);
        set(&mut book.cover_design, cover_design);
        set(&mut book.cover_art, cover_art);
        set(&mut book.cover_wrap, cover_wrap);
        set(&mut book.spine, spine.map(Some));
        set(&mut book.language, language);
        set(&mut book.symbols_up_to, symbols.as_ref().map(|_| Size::Sixteen.get()));
        set(&mut book.symbols, symbols);
        set(&mut book.qr, qr.map_err(|cause| error!("{}: {cause}", option("qr")))?);
        set(&mut book.first_number, first_number);
        set(&mut book.extra_pages, extra_pages);
        book.lessons |= lessons;
        set(&mut self.printer.paper, paper);
        set(&mut self.puzzles.per_page, per_page);
        self.parts.hints |= hints;
        if let Some([width, height]) = page.map(|size| size.sides()) {
            let page = &mut self.page;
            (page.width, page.height) =
                if page.booklet { (height / 2.0, width) } else { (width, height) };
        }
        Ok(())
    }
}
