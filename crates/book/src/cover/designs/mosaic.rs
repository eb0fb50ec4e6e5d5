//! Large digits among discs and arcs, above the title.

use sudoku_press_common::Result;
use sudoku_press_core::Digit;
use sudoku_press_core::internal::prelude::*;

use super::composition::Composition;
use crate::contour::Contour;
use crate::cover::back::BackStyle;
use crate::cover::forms::{corners, leaf, quadrant};
use crate::cover::jacket::{Jacket, Legend};
use crate::cover::title::TitleStyle;
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::Align;
use crate::page::{Ink, Page, Style, Weight};

/// How far down the front the mosaic may reach, and the maker's picture does.
const DEPTH: f64 = 0.52;

#[derive(Clone, Copy)]
enum Glaze {
    Dark,
    Mid,
    Pale,
    Bright,
}

/// What a tile shows. Numbers are places among the symbols, or among the corners from the top left.
#[derive(Clone, Copy)]
enum Motif {
    Symbol(usize),
    Disc(usize),
    Arc(usize),
    Leaf,
}

/// The columns from the fold outwards, each from the top: a motif, its glaze, and that of its ground.
/// The first has the background as its ground, so that the fold has no edge. No arc lies along
/// the top or the right of a tile that may be cut there.
const PATTERN: [[(Motif, Glaze, Glaze); 3]; 5] = {
    use Glaze::{Bright, Dark, Mid, Pale};
    use Motif::{Arc, Disc, Leaf, Symbol};
    [
        [(Arc(2), Bright, Dark), (Symbol(3), Pale, Dark), (Arc(1), Mid, Dark)],
        [(Symbol(0), Dark, Pale), (Leaf, Pale, Mid), (Disc(6), Dark, Bright)],
        [(Arc(3), Mid, Dark), (Symbol(5), Dark, Bright), (Arc(0), Pale, Dark)],
        [(Disc(2), Dark, Pale), (Arc(3), Mid, Dark), (Symbol(8), Dark, Bright)],
        [(Symbol(1), Pale, Mid), (Disc(4), Pale, Dark), (Leaf, Bright, Mid)],
    ]
};
const ROWS: usize = PATTERN[0].len();

pub struct MosaicCover;

impl Composition for MosaicCover {
    fn back(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, spread) = (jacket.palette, jacket.spread);
        jacket.imprint(page, palette.background)?;
        let room = jacket.back_room();
        let title = jacket.bold(8.0, palette.highlight());
        let style = BackStyle {
            title,
            text: palette.text,
            ground: palette.background,
            align: Align::Start,
        };
        let rest = jacket.blurb(page, room, style)?;
        // A frieze takes the room that the text leaves.
        let (count, free) = (PATTERN.len(), rest.height - jacket.unit * 8.0);
        let side = spread.back_room.width / count as f64;
        let rows = ((free / side) as usize).min(2);
        for (column, row) in (0..count).flat_map(|it| (0..rows).map(move |row| (it, row))) {
            let top = rest.centre().y + side * (row as f64 - rows as f64 / 2.0);
            let place = Rect::square(room.left + side * column as f64, top, side);
            tile(jacket, page, [place; 2], PATTERN[column][row]);
        }
        Ok(())
    }

    fn spine(&self, jacket: &Jacket, page: &mut Page, room: Rect) -> Result<()> {
        let (palette, side) = (jacket.palette, room.width.min(jacket.unit * 7.0));
        let tiles = [PATTERN[0][0], PATTERN[1][1], PATTERN[2][2]];
        let top = room.bottom() - side * tiles.len() as f64;
        for (row, look) in tiles.into_iter().enumerate() {
            let place = Rect::square(room.narrowed(side).left, top + side * row as f64, side);
            tile(jacket, page, [place; 2], look);
        }
        let rest = room.above(top - jacket.unit * 4.0);
        let styles = [jacket.bold(6.5, palette.highlight()), jacket.regular(4.0, palette.text)];
        jacket.title_and_author(page, rest, styles)
    }

    fn front(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, spread, unit) = (jacket.palette, jacket.spread, jacket.unit);
        let bottom = match jacket.front_art() {
            Some(art) => {
                jacket.bleeding_art(page, art, spread.front_to_edges().above(spread.level(DEPTH)));
                spread.level(DEPTH)
            }
            None => mosaic(jacket, page),
        };
        let room = spread.front_room.below(bottom + unit * 5.0);
        let author = jacket.bold(4.4, palette.text);
        let author = jacket.set(Legend::Author, author, room.band(0.0, 0.2))?;
        let claims = jacket.bold(4.0, palette.highlight());
        let claims = jacket.tagline(&jacket.claims().all(), claims, room.width)?;
        let rest = claims.then(unit * 1.8, author).put_low(page, room, Align::Start);

        let area = rest.above(rest.bottom() - unit * 3.0);
        let title = jacket.bold(23.0, palette.text);
        let title = TitleStyle { lead_ink: palette.highlight(), ..title.into() };
        let heading = jacket.heading(title, jacket.regular(4.4, palette.text), area)?;
        let top = area.top + (area.height - heading.height) * 0.4;
        heading.put(page, area.below(top), Align::Start);
        Ok(())
    }
}

/// Tiles the top of the front, and returns how far down.
fn mosaic(jacket: &Jacket, page: &mut Page) -> Length {
    let (front, paper) = (jacket.spread.front, jacket.spread.paper);
    let columns = (front.width / (jacket.spread.level(DEPTH) / ROWS as f64)).ceil() as usize;
    let side = front.width / columns as f64;
    for (column, row) in (0..columns).flat_map(|it| (0..ROWS).map(move |row| (it, row))) {
        let place = Rect::square(front.left + side * column as f64, side * row as f64, side);
        // Each ground reaches under the tiles that follow, so that no seam shows, and into the bleed.
        let right = if column + 1 == columns { paper.right() } else { place.right() + side / 2.0 };
        let ground = Rect { width: right - place.left, ..place };
        let ground = if row == 0 { ground.below(paper.top) } else { ground };
        tile(jacket, page, [place, ground], PATTERN[column % PATTERN.len()][row]);
    }
    side * ROWS as f64
}

fn tile(jacket: &Jacket, page: &mut Page, [place, ground]: [Rect; 2], look: (Motif, Glaze, Glaze)) {
    let palette = jacket.palette;
    let [ink, under] = [look.1, look.2].map(|glaze| match glaze {
        Glaze::Dark => palette.background,
        Glaze::Mid => palette.tint(0.3),
        Glaze::Pale => palette.plate(),
        Glaze::Bright => palette.accent,
    });
    page.fill(ground, under);
    let corners = corners(place);
    let arc = |at: usize| quadrant(corners[at], corners[(at + 1) % 4] - corners[at]);
    match look.0 {
        Motif::Symbol(index) => symbol(jacket, page, place, index, ink),
        Motif::Disc(index) => {
            page.paint(Contour::circle(place.centre(), place.width * 0.44), Some(ink), None);
            symbol(jacket, page, place.inset(place.width * 0.12), index, under);
        }
        Motif::Arc(at) => page.paint(arc(at), Some(ink), None),
        Motif::Leaf => page.paint(leaf(place), Some(ink), None),
    }
}

/// One of the symbols of the book's first grid.
fn symbol(jacket: &Jacket, page: &mut Page, place: Rect, index: usize, ink: Ink) {
    let kind = jacket.first_kind();
    let signs = jacket.design.signs(jacket.design.symbols.alphabet(kind), Weight::Bold);
    let style = Style::bold(place.width * 0.74 * signs.scale(kind.size())).in_ink(ink);
    let digit = Digit::from_index(index % kind.size().get());
    let start = Point::new(place.left, place.centre().y);
    signs.put_row(page, start, style, [(place.width / 2.0, digit)]);
}
