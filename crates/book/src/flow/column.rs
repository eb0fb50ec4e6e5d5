//! Setting blocks as strips.

use std::collections::BTreeMap;
use std::sync::Arc;

use sudoku_press_common::Result;

use super::strip::{Extent, Strip, StripContent, tops};
use crate::document::block::{
    Anchor, Block, Heading, HeadingRank, Illustration, Inline, Paragraph, Tone,
};
use crate::geometry::{Length, Point, Rect};
use crate::layout::design::Design;
use crate::layout::frame::HEAD_RULE;
use crate::layout::text::{Align, BODY_LEADING, LEADING, Line, TextSpan};
use crate::page::{Folio, Style};

const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
/// The spaces between blocks, in ems.
const BETWEEN_PARAGRAPHS: f64 = 0.65;
const BETWEEN_ITEMS: f64 = 0.25;
const AROUND_FIGURES: f64 = 1.3;
const BESIDE_FIGURE: f64 = 1.5;
/// The share of the column that a figure with text beside it is offered.
const FIGURE_SHARE: f64 = 0.48;
/// Text is not set beside a figure in less than this width, in ems.
const NARROWEST: f64 = 11.0;

/// The pages of the places that are known so far.
pub type Anchors = BTreeMap<Anchor, Folio>;

/// A column of text, as high as a page.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub design: &'a Design,
    pub anchors: &'a Anchors,
    /// At the origin.
    pub room: Rect,
}

impl Column<'_> {
    fn em(self) -> Length {
        self.design.template.typeface.text_size
    }

    pub fn strips(self, block: &Block) -> Result<Vec<Strip>> {
        Ok(match block {
            Block::Heading(heading) => self.heading(heading)?,
            Block::Paragraph(paragraph) => self.paragraph(paragraph)?,
            Block::Figure(figure) => Vec::from_iter(self.figure(figure, self.room)?),
            Block::Beside(figure, blocks) => self.beside(figure, blocks)?,
            Block::Together(blocks) => together(self.all(blocks)?),
            Block::Anchor(_) => Vec::new(),
            Block::Rule => {
                let area =
                    Rect { height: self.em() * 2.0, ..self.room.narrowed(self.room.width * 0.2) };
                spaced(
                    vec![Strip::of(area, StripContent::Rule)],
                    [self.em() * BETWEEN_PARAGRAPHS; 2],
                )
            }
            Block::PageBreak => vec![Strip {
                extent: Extent { opens_page: true, ..Extent::default() },
                ..Strip::default()
            }],
        })
    }

    pub fn all(self, blocks: &[Block]) -> Result<Vec<Strip>> {
        let mut strips = Vec::new();
        for block in blocks {
            strips.extend(self.strips(block)?);
        }
        Ok(strips)
    }

    /// A strip for each line of `spans` in `area`.
    fn lines(
        self,
        spans: &[TextSpan],
        style: Style,
        area: Rect,
        align: Align,
    ) -> Result<Vec<Strip>> {
        let strip = |line| Strip::of(area, StripContent::Line(line, align));
        Ok(self.design.wrap_spans(spans, style, area.width)?.lines.into_iter().map(strip).collect())
    }

    fn heading(self, Heading { rank, spans, align }: &Heading) -> Result<Vec<Strip>> {
        let (em, largest) = (self.em(), self.design.template.typeface.heading_size);
        let (size, space) = match rank {
            HeadingRank::Title => (largest, [0.0, 1.5]),
            HeadingRank::Section => ((em * 1.3).min(largest.max(em)), [1.6, 0.4]),
            HeadingRank::Minor => ((em * 1.15).min(largest.max(em)), [1.4, 0.3]),
        };
        let mut strips = self.lines(
            spans,
            Style::bold(size),
            Rect { height: size * LEADING, ..self.room },
            *align,
        )?;
        if *rank == HeadingRank::Title {
            strips
                .push(Strip::of(Rect { height: HEAD_RULE * 2.0, ..self.room }, StripContent::Rule));
            (strips[0].extent.opens_page, strips[0].extent.is_title) = (true, true);
        }
        strips.iter_mut().for_each(|strip| strip.extent.clings = true);
        Ok(spaced(strips, space.map(|ems| em * ems)))
    }

    fn paragraph(self, paragraph: &Paragraph) -> Result<Vec<Strip>> {
        let (typeface, em) = (&self.design.template.typeface, self.em());
        let (size, space) = match paragraph.tone {
            Tone::Body => (em, BETWEEN_PARAGRAPHS),
            Tone::Tight => (em, BETWEEN_ITEMS),
            Tone::Small | Tone::Caption => (typeface.small_size.max(em * 0.85), BETWEEN_PARAGRAPHS),
        };
        let (style, indent) =
            (Style::regular(size), (em * paragraph.indent).min(self.room.width / 2.0));
        let spans = Vec::from_iter(paragraph.inlines.iter().filter_map(|it| self.span(it)));
        let text = self.design.wrap_spans(&spans, style, self.room.width - indent)?;
        // The indent is on the side where its script starts.
        let is_mirrored = text.lines.first().is_some_and(Line::is_right_to_left);
        let band = |start: Length, width: Length| {
            let left = if is_mirrored { self.room.width - start - width } else { start };
            Rect::new(left, Length::ZERO, width, size * BODY_LEADING)
        };
        let area = band(indent, self.room.width - indent);
        let strip = |line| Strip::of(area, StripContent::Line(line, paragraph.align));
        let mut strips = Vec::from_iter(text.lines.into_iter().map(strip));

        if let Some((marker, width)) = &paragraph.marker {
            let (width, side) =
                ((em * *width).min(indent), if is_mirrored { Align::Right } else { Align::Left });
            let direction = is_mirrored.then(|| TextSpan::plain(RIGHT_TO_LEFT_MARK));
            let spans = Vec::from_iter(direction.into_iter().chain(self.span(marker)));
            let lines = self.lines(&spans, style, band(indent - width, width), side)?;
            for (row, mut line) in lines.into_iter().enumerate() {
                strips.resize_with(strips.len().max(row + 1), Strip::default);
                // It comes first in the file too, for search and copying.
                line.absorb(std::mem::take(&mut strips[row]), Point::default());
                strips[row] = line;
            }
        }
        // No single line of it is left at the foot or the head of a page.
        let count = strips.len();
        for row in [0, count.wrapping_sub(2)].into_iter().filter(|_| count > 1) {
            strips[row].extent.clings = true;
        }
        let is_caption = paragraph.tone == Tone::Caption;
        strips.first_mut().into_iter().for_each(|first| first.extent.hugs = is_caption);
        Ok(spaced(strips, [em * space, em * if is_caption { AROUND_FIGURES } else { space }]))
    }

    fn span(self, inline: &Inline) -> Option<TextSpan> {
        Some(match inline {
            Inline::Text(span) => span.clone(),
            Inline::Link(span, to) => {
                TextSpan { link: self.anchors.get(to).copied(), ..span.clone() }
            }
            Inline::Reference(phrase, to) => {
                let page = *self.anchors.get(to)?;
                TextSpan { link: Some(page), ..TextSpan::plain(phrase.fill([&page])) }
            }
        })
    }

    /// The `figure` at the size that it takes in `offered`, unless no page can hold it.
    fn figure(self, figure: &Arc<dyn Illustration>, offered: Rect) -> Result<Option<Strip>> {
        let (width, height) = figure.size(self.design, offered)?;
        if !width.fits(self.room.width) || !height.fits(self.room.height) {
            self.design.doubt(&figure.name(), || {
                format!(
                    "{} was left out, as no page holds it in type of {}; use a larger page, or lower \
                     `least-type` under [printer]",
                    figure.name(),
                    self.design.template.printer.least_type
                )
            });
            return Ok(None);
        }
        let strip = Strip::of(
            Rect { height, ..self.room.narrowed(width) },
            StripContent::Figure(Arc::clone(figure)),
        );
        Ok(spaced(vec![strip], [self.em() * AROUND_FIGURES; 2]).pop())
    }

    fn beside(self, figure: &Arc<dyn Illustration>, blocks: &[Block]) -> Result<Vec<Strip>> {
        let offered = Rect { width: self.room.width * FIGURE_SHARE, ..self.room };
        let Some(mut strip) = self.figure(figure, offered)? else { return self.all(blocks) };
        let left = strip.contents[0].0.width + self.em() * BESIDE_FIGURE;
        let room = Rect { width: self.room.width - left, ..self.room };
        if room.width >= self.em() * NARROWEST {
            let text = Self { room, ..self }.all(blocks)?;
            let tops = tops(text.iter().map(|strip| strip.extent));
            let height = text
                .last()
                .zip(tops.last())
                .map_or(Length::ZERO, |(it, &top)| top + it.extent.height);
            if height.fits(self.room.height) {
                // Words without a heading stand level with the middle of their figure.
                let is_headed = matches!(blocks.first(), Some(Block::Heading(_)));
                let drop = ((strip.extent.height - height) / 2.0).max(Length::ZERO)
                    * f64::from(!is_headed);
                strip.contents[0].0.left = Length::ZERO;
                strip.extent.height = strip.extent.height.max(height);
                text.into_iter()
                    .zip(tops)
                    .for_each(|(line, top)| strip.absorb(line, Point::new(left, drop + top)));
                return Ok(vec![strip]);
            }
        }
        let mut strips = self.all(blocks)?;
        strips.push(strip);
        Ok(together(strips))
    }
}

fn spaced(mut strips: Vec<Strip>, [above, below]: [Length; 2]) -> Vec<Strip> {
    strips.first_mut().into_iter().for_each(|first| first.extent.above = above);
    strips.last_mut().into_iter().for_each(|last| last.extent.below = below);
    strips
}

fn together(mut strips: Vec<Strip>) -> Vec<Strip> {
    strips.iter_mut().rev().skip(1).for_each(|strip| strip.extent.clings = true);
    strips
}
