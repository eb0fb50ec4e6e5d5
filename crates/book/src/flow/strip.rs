//! Strips: the slices of a column between which a page may end.

use std::sync::Arc;

use sudoku_press_common::Result;

use crate::document::block::Illustration;
use crate::geometry::{Length, Point, Rect};
use crate::layout::design::Design;
use crate::layout::frame::thin_rule;
use crate::layout::text::{Align, Line};
use crate::page::{Ink, Page};

/// How a strip stands among the others.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub height: Length,
    /// The least space to the strips before and after it.
    pub above: Length,
    pub below: Length,
    /// Whether `above` is all its space, whatever the one before asks for.
    pub hugs: bool,
    /// Whether it should share a page with the next.
    pub clings: bool,
    pub opens_page: bool,
    /// Whether it is a title, which takes the place of the running head.
    pub is_title: bool,
}

impl Extent {
    /// The space between it and the `next`.
    pub fn space_to(self, next: Self) -> Length {
        match next.hugs {
            _ if self.height == Length::ZERO => Length::ZERO,
            true => next.above,
            false => self.below.max(next.above),
        }
    }
}

#[derive(Default)]
pub struct Strip {
    pub extent: Extent,
    /// Each with its place, from the strip's top left.
    pub contents: Vec<(Rect, StripContent)>,
}

pub enum StripContent {
    Line(Line, Align),
    Figure(Arc<dyn Illustration>),
    Rule,
}

impl Strip {
    pub fn of(area: Rect, content: StripContent) -> Self {
        Self {
            extent: Extent { height: area.height, ..Extent::default() },
            contents: vec![(area, content)],
        }
    }

    /// Adds what `other` holds, moved by `way`.
    pub fn absorb(&mut self, other: Self, way: Point) {
        self.contents.extend(other.contents.into_iter().map(|(area, it)| (area.moved(way), it)));
    }

    pub fn draw(&self, design: &Design, page: &mut Page, top_left: Point) -> Result<()> {
        for (area, content) in &self.contents {
            let area = area.moved(top_left);
            match content {
                StripContent::Line(line, align) => {
                    line.put(page, area, area.top + line.style.size, *align);
                }
                StripContent::Figure(figure) => figure.draw(design, page, area)?,
                StripContent::Rule => page.rule(
                    area.left,
                    area.right(),
                    area.centre().y,
                    thin_rule(&design.template),
                    Ink::BLACK,
                ),
            }
        }
        Ok(())
    }
}

/// Where each of `extents` starts, if the first is at the top.
pub fn tops(extents: impl IntoIterator<Item = Extent>) -> Vec<Length> {
    let mut last: Option<(Extent, Length)> = None;
    let top = |next: Extent| {
        let top = last.map_or(Length::ZERO, |(last, top)| top + last.height + last.space_to(next));
        last = Some((next, top));
        top
    };
    extents.into_iter().map(top).collect()
}
