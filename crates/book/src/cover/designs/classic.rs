//! Quiet type on a pale, framed plate.

use sudoku_press_common::Result;

use super::composition::Composition;
use crate::contour::Contour;
use crate::cover::back::BackStyle;
use crate::cover::card::CardStyle;
use crate::cover::forms::{corners, pen};
use crate::cover::jacket::{Jacket, Legend};
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::Align;
use crate::page::{Ink, Page};

/// How near a plate comes to the edges and folds. Nearer, a slip of the knife would show.
const BORDER: Length = Length::inches(0.3);

pub struct ClassicCover;

impl Composition for ClassicCover {
    fn back(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, unit) = (jacket.palette, jacket.unit);
        jacket.imprint(page, palette.background)?;
        let room = jacket.back_room();
        let (ground, ink) = (palette.plate(), palette.on(palette.plate()));
        let title = jacket.regular(7.5, ink);
        let style = BackStyle { title, text: ink, ground, align: Align::Centre };
        // The text is set twice: once to learn how large a plate it needs.
        let column = room.inset(unit * 8.0);
        let spare = jacket.blurb(&mut Page::default(), column, style)?.height;
        let label = room.resized(room.width, room.height - spare);
        plate(jacket, page, label);
        let way = Point::new(Length::ZERO, spare / 2.0);
        jacket.blurb(page, column.moved(way), style).map(drop)
    }

    fn spine(&self, jacket: &Jacket, page: &mut Page, room: Rect) -> Result<()> {
        let (palette, unit) = (jacket.palette, jacket.unit);
        let reach = (room.width / 2.0).min(unit * 1.8);
        for y in [room.top + reach, room.bottom() - reach] {
            diamond(page, Point::new(room.centre().x, y), reach, palette.accent);
        }
        let styles = [jacket.regular(5.5, palette.text), jacket.regular(3.8, palette.highlight())];
        jacket.title_and_author(page, room.resized(room.width, room.height - unit * 14.0), styles)
    }

    fn front(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, unit) = (jacket.palette, jacket.unit);
        let beyond = (jacket.design.template.cover.margin - BORDER).max(Length::ZERO);
        let label = jacket.spread.front_room.outset(beyond);
        plate(jacket, page, label);
        let (room, ink) = (label.inset(unit * 8.0), palette.on(palette.plate()));

        let small = room.band(0.0, 0.1);
        let author = jacket.set(Legend::Author, jacket.regular(4.6, ink), small)?;
        let publisher = jacket.set(Legend::Publisher, jacket.regular(3.0, ink), small)?;
        let claims = jacket.tagline(&jacket.claims().all(), jacket.bold(3.7, ink), room.width)?;
        let rest = author.put(page, room, Align::Centre);
        let rest = claims.then(unit * 3.0, publisher).put_low(page, rest, Align::Centre);

        let area = rest.band(0.03, if jacket.front_art().is_some() { 0.38 } else { 0.47 });
        let heading =
            jacket.heading(jacket.regular(21.0, ink).into(), jacket.regular(4.2, ink), area)?;
        let top = area.top + (area.height - heading.height) * 0.4;
        let rule = heading.put(page, area.below(top), Align::Centre).top + unit * 4.5;
        ornament(jacket, page, Point::new(room.centre().x, rule));

        let picture = rest.below(rule + unit * 6.0).above(rest.bottom() - unit * 5.0);
        match jacket.front_art() {
            Some(art) => jacket.framed_art(page, art, picture, (unit * 0.5, ink)),
            None => {
                let card = picture.narrowed(picture.width.min(unit * 58.0));
                jacket.first_puzzle(page, card, CardStyle::PLAIN)?;
            }
        }
        Ok(())
    }
}

/// A label with a thick rule and a thin one round it, and a square in each corner.
fn plate(jacket: &Jacket, page: &mut Page, area: Rect) {
    let (palette, unit) = (jacket.palette, jacket.unit);
    let ink = palette.on(palette.plate());
    page.fill(area, palette.plate());
    let (outer, inner) = (area.inset(unit * 2.2), area.inset(unit * 3.6));
    page.stroke(Contour::polygon(corners(outer)), pen(jacket.fine_line() * 3.5, palette.accent));
    page.stroke(Contour::polygon(corners(inner)), pen(jacket.fine_line(), ink));
    for Point { x, y } in corners(inner) {
        page.fill(Rect::square(x - unit * 0.7, y - unit * 0.7, unit * 1.4), ink);
    }
}

/// Three diamonds between two rules.
fn ornament(jacket: &Jacket, page: &mut Page, middle: Point) {
    let (palette, unit) = (jacket.palette, jacket.unit);
    let at = |units: f64| middle + Point::new(unit * units, Length::ZERO);
    diamond(page, middle, unit * 1.6, palette.accent);
    for side in [-1.0, 1.0] {
        diamond(page, at(side * 3.6), unit, palette.accent);
        let rule = Contour::through([at(side * 6.5), at(side * 24.0)]);
        page.stroke(rule, pen(jacket.fine_line(), palette.on(palette.plate())));
    }
}

fn diamond(page: &mut Page, middle: Point, reach: Length, ink: Ink) {
    let along = Point::new(reach, reach) * 0.5;
    page.paint(Contour::oblong(middle, along, along.turned()), Some(ink), None);
}
