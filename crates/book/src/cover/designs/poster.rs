//! A very large title on the accent colour, above a puzzle that runs off the edge.

use sudoku_press_common::Result;
use sudoku_press_core::Size;

use super::composition::Composition;
use crate::contour::Contour;
use crate::cover::back::BackStyle;
use crate::cover::badge::Seal;
use crate::cover::card::CardStyle;
use crate::cover::jacket::{Jacket, Legend};
use crate::cover::pose::Tilt;
use crate::cover::title::TitleStyle;
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::Align;
use crate::page::Page;

/// Where the accent gives way to the background, all round the cover.
const HORIZON: f64 = 0.63;
/// Where the words of the front end, and the maker's picture starts.
const PICTURE_TOP: f64 = 0.5;

/// The radius of the seal.
const SEAL: f64 = 14.5;

pub struct PosterCover;

impl Composition for PosterCover {
    fn ground(&self, jacket: &Jacket, page: &mut Page) {
        let paper = jacket.spread.paper;
        page.fill(paper, jacket.palette.background);
        page.fill(paper.above(horizon(jacket)), jacket.palette.accent);
    }

    fn back(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, gap) = (jacket.palette, jacket.unit * 4.0);
        jacket.imprint(page, palette.background)?;
        let (room, ink) = (jacket.back_room(), palette.on(palette.accent));
        let title = jacket.bold(10.0, ink);
        let style = BackStyle { title, text: ink, ground: palette.accent, align: Align::Start };
        let text = room.above(room.bottom().min(horizon(jacket) - gap));
        let rest = jacket.blurb(page, text, style)?;
        jacket.samples(page, room.below(rest.top + gap), horizon(jacket))
    }

    fn spine(&self, jacket: &Jacket, page: &mut Page, room: Rect) -> Result<()> {
        let (palette, gap) = (jacket.palette, jacket.unit * 3.0);
        let title = jacket.bold(10.0, palette.on(palette.accent));
        let size =
            jacket.down_the_spine(page, Legend::Title, title, room.above(horizon(jacket) - gap))?;
        let author = jacket.bold((size / jacket.unit).min(4.2), palette.text);
        jacket
            .down_the_spine(page, Legend::Author, author, room.below(horizon(jacket) + gap))
            .map(drop)
    }

    fn front(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, spread, unit) = (jacket.palette, jacket.spread, jacket.unit);
        let (room, claims) = (spread.front_room, jacket.claims());

        let extra = if jacket.front_art().is_some() { 0.0 } else { jacket.extra_for_heading() };
        let area = room.above(spread.level(PICTURE_TOP + extra) - unit * 4.0);
        let bottom = words(jacket, page, area, claims.levels.as_slice())?;

        let (ground, level) = match jacket.front_art() {
            Some(art) => {
                jacket.bleeding_art(
                    page,
                    art,
                    spread.front_to_edges().below(spread.level(PICTURE_TOP)),
                );
                (palette.accent, room.bottom() - unit * SEAL)
            }
            None => {
                let card = card(jacket, bottom + unit * 9.0);
                let shadow = Some(palette.shade(0.45));
                let style = CardStyle { tilt: Tilt(-0.055), shadow, ..CardStyle::PLAIN };
                jacket.first_puzzle(page, card, style)?;
                (palette.background, card.top + unit * (SEAL + 1.5))
            }
        };
        if let Some(count) = &claims.count {
            let (left, edge) = (Point::new(room.left, level), palette.on(ground));
            let seal = Seal { left, radius: unit * SEAL, ground, edge, form: Contour::circle };
            jacket.seal(page, count, seal)?;
        }
        Ok(())
    }
}

/// The puzzle's place, at `top` or lower.
fn card(jacket: &Jacket, top: Length) -> Rect {
    let (room, unit) = (jacket.spread.front_room, jacket.unit);
    // A small grid would lose too much over the edge, so it stays whole.
    if jacket.first_kind().size() < Size::Nine {
        let side = (room.bottom() - top).min(room.width - unit * SEAL * 1.6);
        return Rect::square(room.right() - side, (top + room.bottom() - side) / 2.0, side);
    }
    let left = room.left + unit * SEAL;
    let side = (jacket.spread.front.right() - left + unit * 8.0).max(room.bottom() - top);
    // Its tilt would swing a much larger card into the words.
    Rect::square(left, top, side.min(unit * 104.0))
}

/// It keeps above the imprint and the bar code's place, however short the page.
fn horizon(jacket: &Jacket) -> Length {
    jacket.spread.level(HORIZON).min(jacket.back_room().bottom())
}

/// Sets author, title, subtitle and `levels` in `area`, and returns where they end.
fn words(jacket: &Jacket, page: &mut Page, area: Rect, levels: &[String]) -> Result<Length> {
    let (palette, gap) = (jacket.palette, jacket.unit * 3.0);
    let ink = palette.on(palette.accent);
    let author = jacket.set(Legend::Author, jacket.bold(4.6, ink), area.band(0.0, 0.18))?;
    let pill = jacket.pill(levels, ink, area.width)?;
    let top = area.top + author.height + gap;
    let room = area.below(top).above(area.bottom() - pill.height_after(gap));
    let title = TitleStyle { has_capitals: true, ..jacket.bold(26.0, ink).into() };
    let heading = jacket.heading(title, jacket.bold(4.8, ink), room)?;
    author.put(page, area, Align::Start);
    let rest = heading.put(page, room, Align::Start);
    pill.put(page, rest.below(rest.top + gap), Align::Start);
    Ok(rest.top + pill.height_after(gap))
}
