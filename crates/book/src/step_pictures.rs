//! The steps of solutions as pictures: pages of them as PDF, or one by one as SVG and PNG.

use std::collections::BTreeSet;
use std::sync::Arc;

use sudoku_press_common::internal::{Says, check_cancel, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Cancel;
use sudoku_press_puzzle::Step;

use crate::diagram::Diagram;
use crate::document::steps::{Solving, heading, opening};
use crate::drawing::Drawing;
use crate::flow::{self, Anchors};
use crate::geometry::{Length, Point, Rect};
use crate::impose::Imposition;
use crate::layout::design::Design;
use crate::layout::frame::{Frame, check_room};
use crate::layout::text::Align;
use crate::options::BookOptions;
use crate::page::{Folio, Ink, Page, Style};
use crate::pdf::Pdf;
use crate::shelf::Shelf;
use crate::teaching::snapshot::Snapshot;
use crate::teaching::teller::Teller;
use crate::template::source;

/// A picture by itself has all the room that it wants.
const BOUNDLESS: Length = Length::inches(200.0);
/// Its margin, the space between its parts and the least width of its text, in ems.
const MARGIN: f64 = 1.0;
const SPACE: f64 = 0.8;
const LEAST_MEASURE: f64 = 24.0;

/// How a single step is written.
#[derive(Clone, Copy)]
pub enum PictureFormat {
    /// As paths alone.
    Svg,
    /// At 300 dpi, in shades of grey.
    Png,
}

/// Draws steps with a template's words, lines and fonts.
pub struct StepPictures {
    design: Design,
    warnings: Vec<Warning>,
}

impl StepPictures {
    /// Obeys the `template`, the `language`, the `symbols` and the `page` of `options`.
    pub fn new(options: &BookOptions) -> Result<Self> {
        let mut shelf = Shelf::default();
        let mut template = source::load(options, "sheet", &mut shelf)?;
        check_room(&template)?;
        // Loose pages of steps are not folded, and no part of a book with a title.
        template.page.booklet = false;
        template.parts.page_numbers = true;
        template.book.title.clone_from(&template.words.lessons.steps_heading);
        let design = Design::new(template, options, &mut shelf)?;
        Ok(Self { design, warnings: shelf.warnings })
    }

    /// One file with the steps of `all`, each puzzle from a new page on.
    pub fn pdf(&mut self, all: &[Solving], cancel: &Cancel) -> Result<Vec<u8>> {
        ensure!(!all.is_empty(), Data: "no puzzle has exactly one solution, so there are no steps");
        let (design, anchors) = (&self.design, Anchors::new());
        let (mut opening, mut excerpts) = (opening(design, all), Vec::new());
        for solving in all {
            let article = Arc::new(solving.article(design, std::mem::take(&mut opening))?);
            excerpts.extend(flow::excerpts(design, &article, &anchors, cancel)?);
        }
        let imposition = Imposition::new(&design.template.page, excerpts.len());
        let mut pdf =
            Pdf::new(&design.fonts, &imposition, design.template.printer.interior_colours());
        for (index, excerpt) in excerpts.iter().enumerate() {
            check_cancel(cancel)?;
            let mut frame = Frame::new(design, Folio::at(index));
            excerpt.draw(&mut frame, &anchors)?;
            pdf.add_side(&[(Folio::at(index), frame.page)])?;
        }
        pdf.finish(&mut self.warnings)
    }

    /// A file for each step of `solving`, with its heading and its sentences.
    pub fn each<'a>(
        &'a self,
        solving: &'a Solving,
        format: PictureFormat,
    ) -> impl Iterator<Item = Result<Vec<u8>>> + 'a {
        solving.moments().map(move |(number, snapshot, step)| {
            let (page, area) = self.card(number, snapshot, step)?;
            let drawing = Drawing::of(&page, area, &self.design.fonts)?;
            match format {
                PictureFormat::Svg => Ok(drawing.svg(area.width)?.into()),
                PictureFormat::Png => drawing.grey_png(area.width),
            }
        })
    }

    /// What was changed or guessed for `all`, once they are drawn.
    pub fn warnings(self, all: &[Solving]) -> Vec<Warning> {
        let Self { design, mut warnings } = self;
        let kinds = BTreeSet::from_iter(all.iter().map(Solving::kind));
        let mut doubts =
            Vec::from_iter(kinds.into_iter().filter_map(|it| design.symbols.doubt(it)));
        if all.iter().any(Solving::is_stuck) {
            doubts.push(
                "the pictures stop short of the solution, where no technique goes further".into(),
            );
        }
        warnings.extend(doubts.into_iter().map(|it| WarningKind::Doubtful.says(it)));
        warnings.extend(design.take_doubts());
        warnings
    }

    /// One step on a page that is just large enough.
    fn card(&self, number: usize, snapshot: Snapshot, step: &Step) -> Result<(Page, Rect)> {
        let (design, em) = (&self.design, self.design.template.typeface.text_size);
        let walk = Teller { design, shape: snapshot.grid.shape(), step }.walk(&snapshot);
        let diagram = Diagram::new(snapshot, step);
        let (width, height) = diagram.size(design, Rect::sized(BOUNDLESS, BOUNDLESS));
        let measure = width.max(em * LEAST_MEASURE);
        let heading = design.wrap(&heading(design, number, step), Style::bold(em), measure)?;
        let walk = design.wrap(&walk, Style::regular(em), measure)?;

        let inner = heading.height() + height + walk.height() + em * (SPACE * 2.0);
        let body = Rect::sized(measure, inner).moved(Point::new(em * MARGIN, em * MARGIN));
        let (mut page, area) = (Page::default(), body.inset(em * -MARGIN));
        page.fill(area, Ink::WHITE);
        heading.put(&mut page, body, Align::Start);
        let figure = body.below(body.top + heading.height() + em * SPACE).narrowed(width);
        diagram.draw(design, &mut page, Rect { height, ..figure })?;
        walk.put(&mut page, body.below(figure.top + height + em * SPACE), Align::Start);
        Ok((page, area))
    }
}
