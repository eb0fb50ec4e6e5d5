//! A puzzle on a card, before a band of tiles.

use std::ops::Range;

use sudoku_press_common::Result;

use super::composition::Composition;
use crate::cover::back::BackStyle;
use crate::cover::card::CardStyle;
use crate::cover::jacket::{Jacket, Legend};
use crate::cover::title::TitleStyle;
use crate::geometry::{Length, Rect};
use crate::layout::text::Align;
use crate::page::Page;

const ROWS: usize = 4;
/// How far each tile is from the background to the text, in turn.
const TINTS: [f64; 7] = [0.05, 0.13, 0.08, 0.2, 0.05, 0.1, 0.16];
/// A tile's side, as a share of the step from one to the next.
const TILE: f64 = 0.92;

pub struct TilesCover;

impl Composition for TilesCover {
    fn back(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, spread) = (jacket.palette, jacket.spread);
        jacket.imprint(page, palette.background)?;
        let room = jacket.back_room();
        let style = BackStyle {
            title: jacket.bold(7.0, palette.highlight()),
            text: palette.text,
            ground: palette.background,
            align: Align::Centre,
        };
        let column = room.narrowed(room.width * 0.86).below(room.top + jacket.unit * 4.0);
        let rest = jacket.blurb(page, column, style)?;
        // The tiles take the rows that lie between the text and the bar code.
        let band = band(jacket);
        let row = |y: Length| (y - band.top) / band.height * ROWS as f64;
        let first = row(rest.top + jacket.unit * 3.0).ceil() as usize;
        let start = (spread.back_room.right() + spread.back.right()) / 2.0;
        tiles(
            jacket,
            page,
            [start, spread.paper.left],
            first..ROWS.min(row(room.bottom()) as usize),
        );
        Ok(())
    }

    fn spine(&self, jacket: &Jacket, page: &mut Page, room: Rect) -> Result<()> {
        let palette = jacket.palette;
        let styles = [jacket.bold(6.0, palette.text), jacket.regular(4.2, palette.highlight())];
        jacket.title_and_author(page, room, styles)
    }

    fn front(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, spread, unit) = (jacket.palette, jacket.spread, jacket.unit);
        let (room, foot) = (spread.front_room, spread.front_room.band(0.91, 1.0));
        let text = foot.narrowed(foot.width - unit * 8.0);
        let author = jacket.set(Legend::Author, jacket.bold(5.0, palette.text), text)?;
        let split = 0.4 + jacket.extra_for_heading();
        if let Some(art) = jacket.front_art() {
            jacket.bleeding_art(page, art, spread.front_to_edges());
            let (mut words, top) = (Page::default(), room.band(0.0, split).inset(unit * 5.5));
            let bottom = heading(jacket, &mut words, top, 0.0)?;
            page.fill(room.above(bottom + unit * 5.0), palette.background);
            page.marks.extend(words.marks);
            if !author.is_empty() {
                let panel = foot.resized(author.width() + unit * 8.0, author.height + unit * 4.0);
                page.fill(panel, palette.background);
            }
        } else {
            let start = (spread.front.left + room.left) / 2.0;
            tiles(jacket, page, [start, spread.paper.right()], 0..ROWS);
            heading(jacket, page, room.band(0.0, split), 0.5)?;
            let card = room.band(split + 0.03, if author.is_empty() { 0.93 } else { 0.89 });
            jacket.first_puzzle(page, card, CardStyle::PLAIN)?;
        }
        author.put_midway(page, foot, Align::Centre);
        Ok(())
    }
}

/// Sets title, subtitle and badge with a `share` of the spare room above them. Returns their bottom.
fn heading(jacket: &Jacket, page: &mut Page, area: Rect, share: f64) -> Result<Length> {
    let (palette, gap) = (jacket.palette, jacket.unit * 3.0);
    let pill = jacket.pill(&jacket.claims().all(), palette.accent, area.width)?;
    let room = area.above(area.bottom() - pill.height_after(gap));
    let title = TitleStyle::from(jacket.bold(23.0, palette.text));
    let heading = jacket.heading(title, jacket.regular(4.6, palette.text), room)?;
    let top = area.top + (room.height - heading.height) * share;
    let rest = heading.put(page, area.below(top), Align::Centre);
    pill.put(page, rest.below(rest.top + gap), Align::Centre);
    Ok(rest.top + pill.height_after(gap))
}

/// Where the tiles run round the cover.
fn band(jacket: &Jacket) -> Rect {
    let top = 0.535 + jacket.extra_for_heading() / 2.0;
    jacket.spread.front_room.band(top, top + 0.25)
}

/// Some `rows` of tiles, from near a fold to the paper's edge.
fn tiles(jacket: &Jacket, page: &mut Page, [fold, edge]: [Length; 2], rows: Range<usize>) {
    let band = band(jacket);
    let (step, reach) = (band.height / ROWS as f64, (edge - fold).max(fold - edge));
    for row in rows {
        for column in 0..(reach / step).ceil() as usize {
            let offset = step * column as f64;
            let width = (step * TILE).min(reach - offset);
            let left = if edge > fold { fold + offset } else { fold - offset - width };
            let tile = Rect::new(left, band.top + step * row as f64, width, step * TILE);
            page.fill(tile, jacket.palette.tint(TINTS[(row * 3 + column * 2) % TINTS.len()]));
        }
    }
}
