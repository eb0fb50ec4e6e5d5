//! A book and its covers, which are written once it has all its puzzles.

use sudoku_press_book::internal::{BookSpec, Covers, Item, Outline, PlannedBook};
use sudoku_press_book::{Measures, Solutions};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, option};

use super::destination::{Destination, Outlet};
use super::spec::OutputSpec;
use super::staging::Staging;
use super::target::Target;
use crate::format::Format;
use crate::fpuzzles;
use crate::run::Run;

fn is_front_picture(cover: &Destination) -> bool {
    cover.format == Some(Format::Png)
}

/// All that `target` asks of its book.
pub fn book_spec(target: &Target, spec: &OutputSpec) -> BookSpec {
    let mut forms = target.covers.iter().map(is_front_picture);
    let covers = Covers { wrap: forms.clone().any(|it| !it), front_picture: forms.any(|it| it) };
    // Unless something asks for another place, the template has its say.
    let is_asked = target.options.solutions.is_some() || spec.solutions != Solutions::End;
    BookSpec { options: target.book.clone(), solutions: is_asked.then_some(spec.solutions), covers }
}

/// Refuses a `book` that needs a link to a kind which has none.
pub fn check_links(book: &PlannedBook, outline: &Outline) -> Result<()> {
    for kind in outline.groups.iter().map(|it| it.kind).filter(|_| book.needs_links()) {
        if let Some(reason) = fpuzzles::obstacle(kind) {
            bail!("a {kind} has no link: {reason}; take {{link}} out of {}", option("qr"));
        }
    }
    Ok(())
}

pub struct BookSink<'a> {
    out: Outlet<'a>,
    /// Each with whether it is a picture of the front.
    covers: Vec<(Outlet<'a>, bool)>,
    book: PlannedBook,
    /// What to plan with again, where the first plan rested on an estimate.
    replan: Option<BookSpec>,
    pub items: Vec<Item>,
}

impl<'a> BookSink<'a> {
    pub fn open(
        book: PlannedBook,
        replan: Option<BookSpec>,
        out: Outlet<'a>,
        covers: Vec<Destination<'a>>,
        staging: &mut Staging,
    ) -> Result<Self> {
        let open = |cover| {
            let is_picture = is_front_picture(&cover);
            Ok((staging.open(cover)?, is_picture))
        };
        let covers = covers.into_iter().map(open).collect::<Result<_>>()?;
        Ok(Self { out, covers, book, replan, items: Vec::new() })
    }

    pub fn finish(self, run: &Run) -> Result<Measures> {
        let replan = |spec: BookSpec| spec.plan(&Outline::of(&self.items), false, run.cancel());
        let book = self.replan.map_or(Ok(self.book), replan)?;
        let rendered = book.lay_out(self.items.into(), run.cancel())?.render(run.cancel())?;
        self.out.end_with(&rendered.interior)?;
        for (out, is_picture) in self.covers {
            let bytes = if is_picture { &rendered.front_picture } else { &rendered.cover };
            out.end_with(bytes.as_deref().unwrap_or_default())?;
        }
        run.warn(rendered.warnings);
        Ok(rendered.measures)
    }
}
