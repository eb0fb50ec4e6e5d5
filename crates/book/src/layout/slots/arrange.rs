//! Placing a given number of grids on a page, as large as they can be.

use sudoku_press_common::Result;

use super::annex::{Annex, AnnexPlaces, AnnexSide, GAP};
use crate::geometry::{Length, Rect};
use crate::layout::caption::{Caption, CaptionFit, CaptionForm};
use crate::layout::design::Design;
use crate::page::Face;

/// A caption's lower lines stand beside an annex where that leaves them this width, in ems.
const NARROWEST_FOOT: f64 = 9.0;
/// The least space between the captions of neighbours, in ems.
const APART: f64 = 1.1;

/// What is to be placed.
pub struct Demand<'a> {
    pub design: &'a Design,
    pub face: Face,
    /// The widest captions that the grids can have.
    pub captions: &'a [Caption],
    pub form: CaptionForm,
    pub annex: Option<Annex>,
    /// The side past which a grid gains nothing.
    pub largest: Length,
    /// At the origin.
    pub body: Rect,
}

/// One grid with all that goes with it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Berth {
    pub side: Length,
    /// How wide the lines below the grid may be, and how far down they start.
    pub foot_width: Length,
    pub foot_drop: Length,
    pub annex: AnnexPlaces,
    /// With its annex.
    width: Length,
    /// The height of all that is below the grid.
    below: Length,
    pub captions_fit: bool,
}

impl Demand<'_> {
    /// The squares of `count` grids, in the number of columns that makes them largest.
    pub fn arrange(&self, count: usize) -> Result<(Vec<Rect>, Berth)> {
        let (gap, above) =
            (self.design.grid_style(self.face).gap, Caption::height_above(self.design, self.face));
        let share = |whole: Length, parts: usize| (whole - gap * (parts - 1) as f64) / parts as f64;
        let sides =
            &[AnnexSide::Below, AnnexSide::Right][..if self.annex.is_some() { 2 } else { 1 }];
        let (mut columns, mut best) = (1, Berth::default());
        for across in 1..=count {
            let room = Rect::sized(
                share(self.body.width, across),
                share(self.body.height, count.div_ceil(across)) - above,
            );
            for &annex_side in sides {
                let berth = self.berth(room, annex_side)?;
                if !berth.side.fits(best.side) {
                    (columns, best) = (across, berth);
                }
            }
        }

        let (rows, height) = (count.div_ceil(columns), above + best.side + best.below);
        let (left, step_x) = spread(self.body.width, best.width, columns, [gap, gap * 3.5]);
        let (top, step_y) = spread(self.body.height, height, rows, [gap, gap * 1.5]);
        // What stands at the right of one caption must not read on into the next.
        let is_apart = columns == 1
            || step_x - best.side >= self.design.grid_style(self.face).caption_size * APART;
        best.captions_fit &= is_apart || self.form.fit != CaptionFit::Whole;
        let grid = |index: usize| {
            let (row, column) = ((index / columns) as f64, (index % columns) as f64);
            // A little above the middle looks like the middle.
            Rect::square(left + step_x * column, top * 0.8 + step_y * row + above, best.side)
        };
        Ok(((0..count).map(grid).collect(), best))
    }

    /// The largest in `room`. A smaller grid can wrap the lines below it, and so get smaller again.
    fn berth(&self, room: Rect, annex_side: AnnexSide) -> Result<Berth> {
        let (wide, high) = self.annex.map_or_else(Default::default, |annex| annex.size(annex_side));
        let is_below = annex_side == AnnexSide::Below;
        let beside = if is_below { Length::ZERO } else { wide };
        let mut side = (room.width - beside).min(room.height).min(self.largest);
        while side > Length::ZERO && (if is_below { wide } else { high }).fits(side) {
            let narrowest = self.design.template.typeface.small_size * NARROWEST_FOOT;
            let shares_rows = self.annex.is_some()
                && is_below
                && side - wide >= narrowest
                && self.foot(side, side - wide)?.1;
            let (foot_width, foot_drop) =
                if shares_rows { (side - wide, GAP * 0.75) } else { (side, Length::ZERO) };
            let (lines, captions_fit) = self.foot(side, foot_width)?;
            let top = if shares_rows { Length::ZERO } else { lines };
            let below = if is_below { (foot_drop + lines).max(top + high) } else { lines };
            if (side + below).fits(room.height) {
                let annex = self
                    .annex
                    .map(|it| it.places(annex_side, side, side + top))
                    .unwrap_or_default();
                return Ok(Berth {
                    side,
                    foot_width,
                    foot_drop,
                    annex,
                    width: side + beside,
                    below,
                    captions_fit,
                });
            }
            side = room.height - below;
        }
        Ok(Berth::default())
    }

    /// The height of the lines below a grid of `side`, and whether all captions keep to their widths.
    fn foot(&self, side: Length, width: Length) -> Result<(Length, bool)> {
        let (mut height, mut fits) = (Length::ZERO, true);
        for caption in self.captions {
            let set = caption.set(self.design, self.form, side, width)?;
            height = height.max(set.height_below());
            fits &= set.width_above().fits(side) && set.width_below().fits(width);
        }
        Ok((height, fits))
    }
}

/// The start of `count` items centred in `room`, and the step between them. Spare room widens
/// the `gap` up to `wide`, and is then shared with the margins.
fn spread(room: Length, item: Length, count: usize, [gap, wide]: [Length; 2]) -> (Length, Length) {
    let (spare, gaps) = (room - item * count as f64, (count - 1) as f64);
    let gap = if count > 1 { (spare / gaps).min(wide.max(spare / (gaps + 2.0))) } else { gap };
    ((spare - gap * gaps) / 2.0, item + gap)
}
