//! Sharing an article among pages.

mod column;
mod strip;

use std::ops::Range;
use std::sync::Arc;

pub use column::Anchors;
use column::Column;
use strip::{Extent, tops};
use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;
use sudoku_press_core::Cancel;

use crate::document::block::{Article, Block, HeadingRank};
use crate::geometry::{Length, Point, Rect};
use crate::layout::design::Design;
use crate::layout::frame::{Frame, flow_body};
use crate::layout::text::Align;
use crate::page::Folio;

/// The share of a page's spare height that goes above a dedication.
const SINK: f64 = 0.3;

/// What one page shows of an article. It is set again when it is drawn, which saves holding its lines.
#[derive(Clone)]
pub struct Excerpt {
    pub article: Arc<Article>,
    /// The blocks that it has a part of.
    blocks: Range<usize>,
    /// Its own among their strips.
    strips: Range<usize>,
    /// The first of `blocks` that begins here.
    first_begun: usize,
}

fn column<'a>(design: &'a Design, anchors: &'a Anchors) -> Column<'a> {
    let body = flow_body(&design.template, Folio::at(0), false);
    Column { design, anchors, room: Rect::sized(body.width, body.height) }
}

/// The pages of `article`, which refers only to `anchors` that come before it.
pub fn excerpts(
    design: &Design,
    article: &Arc<Article>,
    anchors: &Anchors,
    cancel: &Cancel,
) -> Result<Vec<Excerpt>> {
    // Each strip with its block, and the place of each block's first strip.
    let (mut extents, mut owners, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    for (index, block) in article.blocks.iter().enumerate() {
        check_cancel(cancel)?;
        starts.push(extents.len());
        extents.extend(column(design, anchors).strips(block)?.iter().map(|strip| strip.extent));
        owners.resize(extents.len(), index);
    }
    let (mut excerpts, mut start, mut begun) = (Vec::new(), 0, 0);
    while start < extents.len() {
        let room = flow_body(&design.template, Folio::at(0), extents[start].is_title).height;
        let end = start + on_one_page(&extents[start..], room);
        // A page break at the end, or before a title, makes no empty page.
        if extents[start..end].iter().any(|extent| extent.height > Length::ZERO) {
            let blocks = owners[start].min(begun)..owners[end - 1] + 1;
            let skipped = starts[blocks.start];
            let (article, strips) = (Arc::clone(article), start - skipped..end - skipped);
            let first_begun = std::mem::replace(&mut begun, blocks.end);
            excerpts.push(Excerpt { article, blocks, strips, first_begun });
        }
        start = end;
    }
    Ok(excerpts)
}

/// How many of `extents` go on a page that has so much `room`. It takes at least one.
fn on_one_page(extents: &[Extent], room: Length) -> usize {
    let mut bottom = extents[0].height;
    for (count, pair) in (1..).zip(extents.windows(2)) {
        bottom += pair[0].space_to(pair[1]) + pair[1].height;
        if pair[1].opens_page {
            return count;
        }
        if !bottom.fits(room) {
            let loose = extents[..count]
                .iter()
                .rposition(|extent| !extent.clings && extent.height > Length::ZERO);
            return loose.map_or(count, |last| last + 1);
        }
    }
    extents.len()
}

impl Excerpt {
    /// The blocks that begin on its page.
    pub fn begun(&self) -> &[Block] {
        self.article.blocks.get(self.first_begun..self.blocks.end).unwrap_or_default()
    }

    pub fn draw(&self, frame: &mut Frame<'_>, anchors: &Anchors) -> Result<()> {
        let (design, blocks) = (frame.design, &self.article.blocks);
        let strips = column(design, anchors).all(&blocks[self.blocks.clone()])?;
        let strips = strips.get(self.strips.clone()).unwrap_or_default();
        let tops = tops(strips.iter().map(|strip| strip.extent));
        let title = blocks[..self.blocks.end].iter().rev().find_map(|block| match block {
            Block::Heading(heading) if heading.rank == HeadingRank::Title => Some(heading.text()),
            _ => None,
        });
        let is_opening = strips.first().is_some_and(|strip| strip.extent.is_title);
        let mut body = frame.around_flow(title.as_deref().filter(|_| !is_opening), is_opening)?;

        let is_centred = |block: &Block| match block {
            Block::Paragraph(paragraph) => paragraph.align == Align::Centre,
            _ => !matches!(block, Block::Heading(_)),
        };
        if title.is_none() && blocks[self.blocks.clone()].iter().all(is_centred) {
            let used = strips.last().zip(tops.last()).map(|(last, &top)| top + last.extent.height);
            body.top += (body.height - used.unwrap_or_default()).max(Length::ZERO) * SINK;
        }
        let place = |top| Point::new(body.left, body.top + top);
        strips
            .iter()
            .zip(tops)
            .try_for_each(|(strip, top)| strip.draw(design, &mut frame.page, place(top)))
    }
}
