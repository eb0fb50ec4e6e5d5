//! What a page of rules says of one variant: its name, its rule, and an example beside them.

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Size, Variant};

use super::board::Easel;
use super::design::Design;
use super::frame::text_body;
use super::lattice::{Lattice, frame_width};
use super::text::{Align, Block};
use crate::examples::Example;
use crate::geometry::{Length, Rect};
use crate::page::{Folio, Page, Style};
use crate::template::Template;

/// The share of the page's width that an example takes: among many, among [`FEW`], and at most.
const AMONG_MANY: f64 = 0.28;
const AMONG_FEW: f64 = 0.48;
const WIDEST: f64 = 0.56;
const FEW: usize = 2;
/// The space beside an example, and between two paragraphs, in ems.
const GUTTER: f64 = 1.5;
const BREAK: f64 = 0.45;

/// One variant, measured and not placed yet.
pub struct Primer {
    /// With the side of its square. A page that is too narrow has none.
    example: Option<(Example, Length)>,
    /// How far the text stands from the left.
    indent: Length,
    paragraphs: Vec<Block>,
    space: Length,
}

impl Primer {
    /// One for each of a book's `variants`, which come with the size of their grids.
    pub fn all(design: &Design, variants: &[(Variant, Size)]) -> Result<Vec<Self>> {
        let share = if variants.len() <= FEW { AMONG_FEW } else { AMONG_MANY };
        variants.iter().map(|&(variant, size)| Self::new(design, variant, size, share)).collect()
    }

    fn new(design: &Design, variant: Variant, size: Size, share: f64) -> Result<Self> {
        let Template { words, typeface, solutions: style, .. } = &design.template;
        let (body, em) = (text_body(&design.template, Folio::at(0)), typeface.text_size);
        let example = Example::of(variant)?;
        let kind = example.given.shape().kind();
        let cells = if kind.is_overlapping() { 0 } else { kind.size().get() };
        let side = design.least_cell(kind) * cells as f64 + frame_width(kind, style.thick_line);
        let side = side.max(body.width.min(body.height) * share);
        let is_drawn = side.fits(body.width * WIDEST) && side.fits(body.height);

        let indent = if is_drawn { side + em * GUTTER } else { Length::ZERO };
        let column = Rect { width: body.width - indent, ..body };
        let rule = words.rule_of(variant, size);
        let worked = if is_drawn { words.examples.of(variant) } else { "" };
        let mut paragraphs = vec![
            design.fit(
                words.variants.of(variant),
                Style::bold(em * 1.2),
                column.band(0.0, 0.12),
            )?,
            design.fit(&rule, Style::regular(em), column.band(0.0, 0.4))?,
            design.fit(worked, Style::regular(em), column.band(0.0, 0.4))?,
        ];
        paragraphs.retain(|block| !block.lines.is_empty());
        let example = is_drawn.then_some((example, side));
        Ok(Self { example, indent, paragraphs, space: em * BREAK })
    }

    /// The height that it takes.
    pub fn height(&self) -> Length {
        let heights = self.paragraphs.iter().map(Block::height);
        let text = heights.reduce(|sum, height| sum + self.space + height).unwrap_or_default();
        self.example.as_ref().map_or(text, |&(_, side)| text.max(side))
    }

    /// The space between one and the next.
    pub fn gap(template: &Template) -> Length {
        template.typeface.text_size * 2.0
    }

    /// Puts it at the top of `area`.
    pub fn put(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        let mut rest =
            Rect { left: area.left + self.indent, width: area.width - self.indent, ..area };
        for paragraph in &self.paragraphs {
            rest = paragraph.put(page, rest, Align::Left);
            rest = rest.below(rest.top + self.space);
        }
        let Some((Example { given, found, shaded }, side)) = &self.example else { return Ok(()) };
        let square = Rect::square(area.left, area.top, *side);
        let lattice = Lattice::new(square, given.shape(), &design.template.solutions);
        let easel = Easel::new(design, &lattice);
        lattice.shade(page, easel.shade, |cell| shaded.contains(&cell));
        if given.shape().kind().is_overlapping() {
            lattice.sketch(page);
            return Ok(());
        }
        design.worked_grid(page, &easel, given, found)
    }
}
