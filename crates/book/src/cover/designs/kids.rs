//! Sunbeams, smiling shapes and a puzzle in many colours, for children.

use sudoku_press_common::Result;

use super::composition::Composition;
use super::toys::{Toy, pencil};
use crate::contour::Contour;
use crate::cover::back::BackStyle;
use crate::cover::badge::Seal;
use crate::cover::card::CardStyle;
use crate::cover::forms::{burst, pen, rounded, spokes, waves};
use crate::cover::jacket::{Jacket, Legend};
use crate::cover::lockup::Lockup;
use crate::cover::pose::{Pose, Tilt, outlines};
use crate::cover::title::TitleStyle;
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::Align;
use crate::page::{Ink, Mark, Page};

/// Small shapes round the picture: across and down its room, their size in units, and their tilt.
const CONFETTI: [(f64, f64, f64, f64); 5] = [
    (0.02, 0.46, 4.0, 0.2),
    (0.98, 0.37, 3.6, -0.2),
    (0.09, 0.55, 3.6, -0.1),
    (0.0, 0.63, 4.0, 0.25),
    (0.99, 0.0, 3.5, 0.15),
];

pub struct KidsCover;

impl Composition for KidsCover {
    fn ground(&self, jacket: &Jacket, page: &mut Page) {
        let (palette, spread, unit) = (jacket.palette, jacket.spread, jacket.unit);
        page.fill(spread.paper, palette.background);
        let sun = Point::new(spread.front_room.centre().x, spread.level(0.64));
        let ends = Vec::from_iter(spokes(spread.paper.width + spread.paper.height));
        let beams = ends.chunks(2).map(|pair| {
            Contour::polygon([sun].into_iter().chain(pair.iter().map(|&end| sun + end)))
        });
        page.paint(beams.collect(), Some(palette.tint(0.11)), None);
        // The hills hold the logo and the bar code's place, which need a plain ground.
        let top = spread.level(0.84).min(jacket.back_room().bottom() + unit);
        let hills = waves(spread.paper.below(top), unit * 52.0, unit * 5.0);
        page.paint(hills, Some(hill(jacket)), None);
    }

    fn back(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, unit) = (jacket.palette, jacket.unit);
        jacket.imprint(page, hill(jacket))?;
        let room = jacket.back_room();
        let (ink, mut words) = (palette.on(Ink::WHITE), Page::default());
        let title = jacket.bold(8.0, ink);
        let style = BackStyle { title, text: ink, ground: Ink::WHITE, align: Align::Centre };
        let end = jacket.blurb(&mut words, room.inset(unit * 6.0), style)?.top + unit * 6.0;
        let edge = pen(unit * 1.2, palette.accent);
        page.paint(rounded(room.above(end), unit * 6.0), Some(Ink::WHITE), Some(edge));
        page.marks.extend(words.marks);

        let rest = room.below(end + unit * 2.0);
        let step = rest.width / Toy::ALL.len() as f64;
        let size = (step * 0.72).min(rest.height * 0.55);
        if size >= unit * 6.0 {
            for (place, (toy, ink)) in Toy::ALL.into_iter().zip(palette.crayons()).enumerate() {
                let swing = if place % 2 == 0 { 1.0 } else { -1.0 };
                let x = rest.left + step * (place as f64 + 0.5);
                let centre = Point::new(x, rest.centre().y + size * 0.16 * swing);
                toy.smiling(page, pose(centre, size, swing * 0.08), ink);
            }
        }
        Ok(())
    }

    fn spine(&self, jacket: &Jacket, page: &mut Page, room: Rect) -> Result<()> {
        let (palette, size) = (jacket.palette, (room.width * 0.85).min(jacket.unit * 7.0));
        let centre = Point::new(room.centre().x, room.top + size / 2.0);
        Toy::Star.plain(page, pose(centre, size, 0.0), palette.accent);
        let styles = [jacket.bold(7.0, palette.highlight()), jacket.bold(4.0, palette.text)];
        jacket.title_and_author(page, room.below(room.top + size + jacket.unit * 3.0), styles)
    }

    fn front(&self, jacket: &Jacket, page: &mut Page) -> Result<()> {
        let (palette, room, unit) = (jacket.palette, jacket.spread.front_room, jacket.unit);
        let (claims, crayons) = (jacket.claims(), palette.crayons());
        let foot = room.band(0.92, 1.0);
        let author = jacket.set(Legend::Author, jacket.bold(4.8, palette.text), foot)?;
        let rest = author.put_low(page, room, Align::Centre);
        let bottom = heading(
            jacket,
            page,
            room.band(0.0, 0.42 + jacket.extra_for_heading()),
            claims.levels.as_slice(),
        )?;

        let scene = rest.below(bottom + unit * 6.0).above(rest.bottom() - unit * 6.0);
        let at = |across: f64, down: f64| {
            scene.top_left() + Point::new(scene.width * across, scene.height * down)
        };
        let looks = Toy::ALL.into_iter().cycle().zip(crayons.into_iter().cycle().skip(2));
        for ((across, down, size, tilt), (toy, ink)) in CONFETTI.into_iter().zip(looks) {
            toy.plain(page, pose(at(across, down), unit * size, tilt), ink);
        }
        let picture =
            scene.narrowed(scene.width * 0.72).moved(Point::new(unit * 2.0, Length::ZERO));
        match jacket.front_art() {
            Some(art) => jacket.framed_art(page, art, picture, (unit * 1.6, Ink::WHITE)),
            None => {
                let inks = crayons.map(|ink| ink.mixed(Ink::BLACK, 0.22));
                let inks = [inks[1], inks[2], inks[3], inks[4]];
                let shadow = Some(palette.shade(0.55));
                let style = CardStyle { tilt: Tilt(-0.04), rounding: 0.045, shadow, inks: &inks };
                jacket.first_puzzle(page, picture, style)?;
            }
        }
        pencil(page, pose(at(0.94, 0.76), (unit * 40.0).min(scene.height * 0.66), 0.2), palette);
        Toy::Heart.smiling(page, pose(at(0.94, 0.17), unit * 14.0, 0.12), crayons[1]);
        Toy::Triangle.smiling(page, pose(at(0.07, 0.86), unit * 16.0, -0.1), crayons[2]);
        match &claims.count {
            Some(count) => {
                let left = at(0.0, 0.0) + Point::new(unit * -1.5, unit * 9.0);
                let (radius, ground) = (unit * 12.0, palette.accent);
                jacket.seal(
                    page,
                    count,
                    Seal { left, radius, ground, edge: Ink::WHITE, form: burst },
                )?;
            }
            None => Toy::Star.smiling(page, pose(at(0.08, 0.16), unit * 18.0, -0.12), crayons[0]),
        }
        Ok(())
    }
}

fn hill(jacket: &Jacket) -> Ink {
    jacket.palette.shade(0.3)
}

fn pose(centre: Point, size: Length, tilt: f64) -> Pose {
    Pose { centre, scale: size.in_points(), tilt: Tilt(tilt) }
}

/// Sets title, subtitle and `levels` in `area`, and returns where they end.
fn heading(jacket: &Jacket, page: &mut Page, area: Rect, levels: &[String]) -> Result<Length> {
    let (palette, gap) = (jacket.palette, jacket.unit * 2.5);
    let pill = jacket.pill(levels, Ink::WHITE, area.width)?;
    let room = area.above(area.bottom() - pill.height_after(gap)).inset(jacket.unit * 1.5);
    let title = TitleStyle::from(jacket.bold(23.0, palette.highlight()));
    let (title, subtitle) =
        jacket.title_and_subtitle(title, jacket.bold(4.6, palette.text), room)?;
    let spare = room.height - title.height - subtitle.height - jacket.below_title();
    let rest = sticker(jacket, page, &title, room.below(room.top + spare.max(Length::ZERO) * 0.3))?;
    let rest = subtitle.put(page, rest.below(rest.top + jacket.below_title()), Align::Centre);
    pill.put(page, rest.below(rest.top + gap), Align::Centre);
    Ok(rest.top + pill.height_after(gap))
}

/// Puts `title` in plump letters with a thick edge and a shadow, and returns the area below it.
fn sticker(jacket: &Jacket, page: &mut Page, title: &Lockup, area: Rect) -> Result<Rect> {
    let (mut letters, dark) = (Page::default(), jacket.palette.shade(0.62));
    let (rest, mut faces) = (title.put(&mut letters, area, Align::Centre), Page::default());
    for mark in &letters.marks {
        let Mark::Text(run) = mark else { continue };
        let (edges, size) = (outlines(run, &jacket.design.fonts)?, run.style.size);
        let shadow = edges.mapped(|point| point + Point::new(size * 0.015, size * 0.05));
        for contour in [shadow, edges.clone()] {
            page.paint(contour, Some(dark), Some(pen(size * 0.19, dark)));
        }
        faces.paint(edges, Some(run.style.ink), Some(pen(size * 0.035, run.style.ink)));
    }
    page.marks.extend(faces.marks.into_iter().chain(letters.marks));
    Ok(rest)
}
