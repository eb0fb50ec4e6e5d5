//! Options in the place of a template's values, and where the paths of both start.

use std::path::{Path, PathBuf};

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Blame, error, option};
use sudoku_press_core::Size;
use sudoku_press_templates::{BOOKS, BuiltIn, LANGUAGES};

use super::inheritance::{built_in, names};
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

/// A value that may be a path, with its key.
type Keyed<'a> = (&'static str, PathOrName, &'a mut PathBuf);

/// A file or a folder that a key names.
pub struct NamedFile {
    /// That key.
    pub key: &'static str,
    /// What to tell the maker, if it is not there.
    pub fault: Option<String>,
}

/// Makes those of `values` that are paths start at `folder`, and gives them.
fn start_at<'a>(folder: &Path, values: impl Iterator<Item = Keyed<'a>>) -> Vec<NamedFile> {
    let mut files = Vec::new();
    for (key, sort, value) in values.filter(|it| *it.2 != Path::new("")) {
        let (is_path, others) = match sort {
            PathOrName::Path => (true, String::new()),
            PathOrName::OneOf(all) => {
                let is_name = value.to_str().is_some_and(|name| built_in(all, name).is_some());
                (!is_name, format!(", and built in are {}", names(all)))
            }
            PathOrName::Symbols => (symbols::is_folder(value, folder), String::new()),
        };
        if is_path {
            *value = folder.join(&value);
            let cause = format!(
                "`{key}`: there is no {}; paths start at this file{others}",
                value.display()
            );
            files.push(NamedFile { key, fault: (!value.exists()).then_some(cause) });
        }
    }
    files
}

fn keyed<'a>(
    key: &'static str,
    sort: PathOrName,
    values: impl IntoIterator<Item = &'a mut PathBuf>,
) -> impl Iterator<Item = Keyed<'a>> {
    values.into_iter().map(move |value| (key, sort, value))
}

/// Makes the paths of `options` start at `folder`, as those of a recipe do.
pub fn start_paths_at(options: &mut BookOptions, folder: &Path) -> Vec<NamedFile> {
    let template = options.template.as_mut().filter(|it| it.text.is_none()).map(|it| &mut it.name);
    let values = keyed("template", PathOrName::OneOf(BOOKS), template)
        .chain(keyed("front", PathOrName::Path, &mut options.front))
        .chain(keyed("back", PathOrName::Path, &mut options.back))
        .chain(keyed("logo", PathOrName::Path, &mut options.logo))
        .chain(keyed("cover-art", PathOrName::Path, &mut options.cover_art))
        .chain(keyed("cover-wrap", PathOrName::Path, &mut options.cover_wrap))
        .chain(keyed("language", PathOrName::OneOf(LANGUAGES), &mut options.language))
        .chain(keyed("symbols", PathOrName::Symbols, &mut options.symbols));
    start_at(folder, values)
}

impl Template {
    /// The same for its own, of which it gives those under `[book]`.
    pub(super) fn start_paths_at(&mut self, folder: &Path) -> Vec<NamedFile> {
        let Self { book, typeface, .. } = self;
        let fonts = [&mut typeface.regular, &mut typeface.bold, &mut typeface.italic];
        start_at(folder, keyed("type", PathOrName::Path, fonts));
        let values = keyed("front", PathOrName::Path, &mut book.front)
            .chain(keyed("back", PathOrName::Path, &mut book.back))
            .chain([
                ("logo", PathOrName::Path, &mut book.logo),
                ("cover-art", PathOrName::Path, &mut book.cover_art),
                ("cover-wrap", PathOrName::Path, &mut book.cover_wrap),
                ("language", PathOrName::OneOf(LANGUAGES), &mut book.language),
                ("symbols", PathOrName::Symbols, &mut book.symbols),
            ]);
        start_at(folder, values)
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
            // It is set once the words are in their language.
            blurb: _,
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
            cover_colour,
            cover_text_colour,
            cover_accent_colour,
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
        let per_page = per_page.map(PerPage::try_from).transpose().map_err(|it| error!("{it}"));
        let per_page = per_page.blaming(&["per-page"])?;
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
        set(&mut self.cover.background, cover_colour.map(Into::into));
        set(&mut self.cover.text, cover_text_colour.map(Into::into));
        set(&mut self.cover.accent, cover_accent_colour.map(Into::into));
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
