//! What is pencilled into a figure: candidates, rings, strokes and the arrows of chains.
//!
//! Sizes are shares of a candidate's slot, unless they are said to be of a cell.

use sudoku_press_core::Digit;
use sudoku_press_puzzle::Candidate;

use super::drafting::Drafting;
use super::fit::Pencilling;
use super::scene::{Emphasis, Implication};
use crate::contour::{Contour, Segment};
use crate::geometry::{Length, Point};
use crate::page::{Dashes, Ink, Nib, Page, Style};

const RING: f64 = 0.53;
/// Half the side of a square.
const SQUARE: f64 = 0.46;
/// The widths of outlines, of that at the start of a chain, of strokes and of arrows.
const OUTLINE: f64 = 0.07;
const START_OUTLINE: f64 = 0.16;
const STROKE: f64 = 0.085;
const SHAFT: f64 = 0.09;
/// How far a stroke reaches to each side, and up and down.
const STROKE_REACH: f64 = 0.5;
/// The length and half the width of an arrow's head.
const HEAD: (f64, f64) = (0.55, 0.22);
/// An arrow bends aside by this share of its length, up to a limit, to clear the digits in its line.
const BEND: f64 = 0.2;
const MOST_BEND: f64 = 2.4;
/// Candidates that are closer than this have no room for an arrow.
const SHORTEST_ARROW: f64 = 1.7;
const DASHES: (f64, f64) = (0.22, 0.26);
/// The radius of the ring around a digit that is found, in shares of a cell.
const FOUND_RING: f64 = 0.41;
/// The type size of that digit, as a multiple of its ring's radius.
const FOUND_DIGIT: f64 = 1.4;
/// The ink of candidates that play no part.
const BYSTANDER: Ink = Ink::Grey(0.7);
const ARROW_INK: Ink = Ink::Grey(0.8);

impl Drafting<'_> {
    pub fn pencil(&self, page: &mut Page) {
        let scene = self.scene;
        scene.arrows.iter().for_each(|&arrow| self.arrow(page, arrow));
        if self.gauge.pencilling != Pencilling::None {
            self.marks(page);
        }
        scene.placed.into_iter().for_each(|placed| self.found(page, placed));
    }

    /// The candidates, with their rings, squares and strokes.
    fn marks(&self, page: &mut Page) {
        let (scene, slot) = (self.scene, self.gauge.slot);
        for (&candidate, &emphasis) in &scene.emphases {
            let width = if scene.starts.contains(&candidate) { START_OUTLINE } else { OUTLINE };
            // A heavier line grows outwards, away from the digit.
            let (centre, growth) = (self.spot(candidate), width - OUTLINE);
            let reach = Point::new(slot * (SQUARE + growth), Length::ZERO);
            let outline = match emphasis {
                Emphasis::Ring => Contour::circle(centre, slot * (RING + growth)),
                Emphasis::Square => Contour::oblong(centre, reach, reach.turned()),
            };
            page.paint(outline, Some(Ink::WHITE), Some(self.nib(slot * width, Ink::BLACK)));
        }
        self.candidates(page);
        let reach = Point::new(slot * STROKE_REACH, slot * -STROKE_REACH);
        let strokes = scene.struck.iter().map(|&it| self.spot(it));
        let strokes = strokes.map(|centre| Contour::through([centre - reach, centre + reach]));
        page.stroke(strokes.collect(), self.nib(slot * STROKE, Ink::BLACK));
    }

    fn candidates(&self, page: &mut Page) {
        let em = self.gauge.em;
        for cell in self.lattice.shape.cells() {
            let marked = self.scene.marked_digits(cell);
            let ink = if self.scene.core.contains(cell) { Ink::BLACK } else { BYSTANDER };
            for digit in self.gauge.shown(self.snapshot, self.scene, cell).iter() {
                let is_struck = self.scene.struck.contains(&Candidate { cell, digit });
                // A stroke would blot out a bold digit.
                let style = match marked.contains(digit) && !is_struck {
                    true => Style::bold(em),
                    false => Style::regular(em).in_ink(ink),
                };
                self.symbol(page, self.spot(Candidate { cell, digit }), style, digit);
            }
        }
    }

    fn symbol(&self, page: &mut Page, middle: Point, style: Style, digit: Digit) {
        let alphabet = self.design.symbols.alphabet(self.lattice.shape.kind());
        let signs = self.design.signs(alphabet, style.weight);
        signs.put_row(page, middle, style, [(Length::ZERO, digit)]);
    }

    fn found(&self, page: &mut Page, Candidate { cell, digit }: Candidate) {
        let nib = self.nib(self.gauge.slot * START_OUTLINE, Ink::BLACK);
        if !self.scene.is_found(cell) && self.gauge.pencilling != Pencilling::None {
            // The chain runs through the candidates of this cell, so they stay in view.
            let reach = self.gauge.slot * (RING + START_OUTLINE * 2.0);
            return page.stroke(Contour::circle(self.spot(Candidate { cell, digit }), reach), nib);
        }
        let (drop, most) = self.gauge.clear_disc();
        let (centre, radius) =
            (self.lattice.centre(cell) + drop, most.min(self.lattice.cell * FOUND_RING));
        page.paint(Contour::circle(centre, radius), Some(Ink::WHITE), Some(nib));
        self.symbol(page, centre, Style::bold((radius * FOUND_DIGIT).max(self.gauge.em)), digit);
    }

    fn arrow(&self, page: &mut Page, Implication { from, to, holds }: Implication) {
        let (slot, start, end) = (self.gauge.slot, self.spot(from), self.spot(to));
        let length = (end - start).length();
        if length < slot * SHORTEST_ARROW {
            return;
        }
        let aside = (end - start).turned().with_length((length * BEND).min(slot * MOST_BEND));
        // It bends towards the middle of the figure, and so stays within it.
        let cutout = &self.gauge.cutout;
        let corners =
            [(cutout.rows.start, cutout.columns.start), (cutout.rows.end, cutout.columns.end)];
        let [near, far] = corners.map(|(row, column)| self.lattice.corner(row, column));
        let [one, other] = [1.0, -1.0].map(|side| (start + end) * 0.5 + aside * side);
        let gap = |point: Point| (point - (near + far) * 0.5).length();
        let via = if gap(one) <= gap(other) { one } else { other };

        let tail = start + (via - start).with_length(slot * RING);
        let back = (via - end).with_length(slot);
        let (tip, neck) = (end + back * RING, end + back * (RING + HEAD.0));
        let handle = |end: Point| end + (via - end) * (2.0 / 3.0);
        let shaft = vec![Segment::Move(tail), Segment::Curve([handle(tail), handle(neck), neck])];
        let dashes = (!holds).then_some(Dashes { on: slot * DASHES.0, off: slot * DASHES.1 });
        page.stroke(Contour(shaft), Nib { dashes, ..self.nib(slot * SHAFT, ARROW_INK) });
        let barb = back.turned() * HEAD.1;
        page.paint(Contour::polygon([neck - barb, tip, neck + barb]), Some(ARROW_INK), None);
    }
}
