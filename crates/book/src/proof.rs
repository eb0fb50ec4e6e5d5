//! A book on a screen: single pages as they will print, and what a maker checks beside them.

use serde::Serialize;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, counted, ensure};
use sudoku_press_core::Cancel;

use crate::colour::{Colour, ColourModel};
use crate::document::block::Anchor;
use crate::drawing::Drawing;
use crate::geometry::{Length, Rect};
use crate::laid_out::LaidOutBook;
use crate::page::Folio;
use crate::plan::pagination::MOST_PAGES;
use crate::template::{Standard, Template};

/// What is drawn as one picture.
#[derive(Clone, Copy, Debug)]
pub enum BookView {
    /// The page with this number, from 1.
    Page(usize),
    /// As much of the cover as was asked for.
    Cover,
}

/// A measure or a rule: what it is called, and what it comes to.
pub type BookFact = (&'static str, String);

/// Where a cover is folded, as shares of its width from the left.
#[derive(Debug, Serialize)]
pub struct CoverFolds(Vec<f64>);

impl LaidOutBook {
    /// What is left of `view` after cutting, as SVG.
    pub fn svg(&self, view: BookView, cancel: &Cancel) -> Result<String> {
        let Template { page, printer, .. } = &self.design.template;
        let (marks, window, colours) = match view {
            BookView::Page(number) => {
                let index = number.checked_sub(1).filter(|&it| it < self.plan.pages.len());
                let folio = Folio::at(index.with_context(|| format!("there is no page {number}"))?);
                let window = Rect::sized(page.width, page.height);
                (self.interior(cancel).page(folio)?, window, printer.interior_colours())
            }
            BookView::Cover => {
                ensure!(self.covers.any(), "the book has no cover");
                let cover = self.cover();
                let window = if self.covers.wrap { cover.spread.trim } else { cover.spread.front };
                let marks = self.covers.page(&cover, Some(&self.items), &mut Vec::new())?;
                (marks, window, printer.cover_colours())
            }
        };
        Drawing::of(&marks, window, &self.design.fonts)?.printed_in(colours).svg(window.width)
    }

    /// Whether its pages are seen in pairs.
    pub fn has_spreads(&self) -> bool {
        let page = &self.design.template.page;
        page.facing || page.booklet
    }

    /// Those of its cover, if it has one.
    pub fn cover_folds(&self) -> Option<CoverFolds> {
        let spread = self.cover().spread;
        let folds = [spread.spine.left, spread.spine.right()].map(|it| it / spread.trim.width);
        self.covers.any().then(|| CoverFolds(if self.covers.wrap { folds.into() } else { vec![] }))
    }

    /// Each line of its contents, with the number of its page.
    pub fn contents(&self) -> Vec<(String, usize)> {
        self.plan.entries.iter().map(|it| (it.title.clone(), it.folio.index() + 1)).collect()
    }

    /// The number of the page on which the section called `name` has its first puzzle.
    pub fn page_of_section(&self, name: &str) -> Option<usize> {
        let mut sections = self.items.iter().map(|item| item.section.as_ref());
        let position = sections.position(|section| section.is_some_and(|it| it.name == name))?;
        Some(self.plan.page_of(Anchor::Puzzle(position))?.index() + 1)
    }

    /// What the template and the options together make of some options, by their keys.
    pub fn settings(&self) -> Vec<BookFact> {
        let Template { book, parts, puzzles, printer, cover, words, .. } = &self.design.template;
        let language = Some(book.language.display().to_string()).filter(|it| !it.is_empty());
        vec![
            ("title", book.title.clone()),
            ("blurb", words.back_cover.clone()),
            ("page", in_both_units(&self.measures().page)),
            ("language", language.unwrap_or("en".into())),
            ("hints", parts.hints.to_string()),
            ("lessons", book.lessons.to_string()),
            ("solutions", book.solutions.to_string()),
            ("per-page", puzzles.per_page.get().to_string()),
            ("paper", printer.paper.to_string()),
            ("cover-design", book.cover_design.to_string()),
            ("cover-colour", Colour(cover.background.rgb()).to_string()),
            ("cover-text-colour", Colour(cover.text.rgb()).to_string()),
            ("cover-accent-colour", Colour(cover.accent.rgb()).to_string()),
        ]
    }

    /// Its counts and sizes, in words.
    pub fn facts(&self) -> Vec<BookFact> {
        let measures = self.measures();
        let (pages, bound) = (measures.pages, measures.bound_pages);
        let extra = if bound > pages { format!(", {bound} with yours") } else { String::new() };
        let mut facts = vec![
            ("Puzzles", self.items.len().to_string()),
            ("Pages", format!("{pages}{extra}")),
            ("Page size", in_both_units(&measures.page)),
        ];
        if !measures.is_booklet && (self.covers.any() || measures.printer.is_some()) {
            facts.push(("Spine", in_both_units(&[measures.spine])));
            facts.push(("Cover with bleed", in_both_units(&measures.cover)));
        }
        facts
    }

    /// The rules of its print shop that apply to it, in words. Without a shop there are none.
    pub fn rules(&self) -> Vec<BookFact> {
        let Template { printer, cover, .. } = &self.design.template;
        if printer.name.is_empty() {
            return Vec::new();
        }
        let pages = self.plan.bound_pages(&self.design.template);
        let most = (printer.most_pages.on(printer.paper) as usize).min(MOST_PAGES);
        let (least, paper) = (printer.least_pages, printer.paper);
        let at_least = |length: Length| format!("at least {}", in_both_units(&[length]));
        let standard = match printer.standard {
            Standard::Pdf => "PDF",
            Standard::PdfX1a => "PDF/X-1a:2001",
        };
        let inks = if printer.interior_colours() == ColourModel::Grey { "black" } else { "colour" };
        vec![
            (
                "Pages",
                format!(
                    "{least} to {most} on {paper} paper, a multiple of {}",
                    printer.page_multiple
                ),
            ),
            ("Inside margin", at_least(printer.least_inside(pages))),
            ("Other margins", at_least(printer.least_margin)),
            ("Type", format!("at least {}", printer.least_type)),
            ("Lines", format!("at least {}", printer.least_line)),
            (
                "Spine text",
                format!("from {}, if it fits", counted(cover.spine_text_from as u64, "page")),
            ),
            ("Files", format!("{standard}, with {inks} pages")),
        ]
    }
}

fn in_both_units(lengths: &[Length]) -> String {
    let list = |unit: fn(Length) -> f64, scale: f64| {
        let rounded = lengths.iter().map(|&it| ((unit(it) * scale).round() / scale).to_string());
        Vec::from_iter(rounded).join(" × ")
    };
    format!("{} in ({} mm)", list(Length::in_inches, 1000.0), list(Length::in_mm, 10.0))
}
