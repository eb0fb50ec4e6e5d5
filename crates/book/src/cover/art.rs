//! The maker's pictures on the cover.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::option;

use super::forms::rounded;
use super::jacket::Jacket;
use super::palette::{opposite, shows};
use crate::artwork::Artwork;
use crate::geometry::{DOTS_PER_INCH, Length, Rect};
use crate::page::{Ink, Page};

/// The share of a front's picture that is cut without a word. One that lacks the bleed loses less.
const SLIGHT_CUT: f64 = 0.02;
/// Finished art has to meet the folds, which a printer holds to this.
const PLAY_OF_FOLDS: Length = Length::inches(0.0625);
/// The share of a logo that has to show on the cover's own colour.
const ENOUGH_SHOWN: f64 = 0.9;

impl<'a> Jacket<'a> {
    pub fn front_art(&self) -> Option<&'a Arc<Artwork>> {
        self.design.art.cover_art.as_ref()
    }

    /// Covers the paper with the picture for the whole cover, and says whether there is one.
    pub fn finished_art(&self, page: &mut Page) -> bool {
        let Some(art) = &self.design.art.cover_wrap else { return false };
        let (wrap, front) = (option("cover-wrap"), option("cover-art"));
        if self.front_art().is_some() {
            self.design.doubt("two pictures for the cover", || {
                format!("{front} is left out, because {wrap} is the whole cover; give one of them")
            });
        }
        let paper = self.spread.paper;
        self.fill_with(page, (&wrap, art), paper, PLAY_OF_FOLDS / paper.width);
        true
    }

    /// Fills `area` with the front's picture.
    pub fn bleeding_art(&self, page: &mut Page, art: &Arc<Artwork>, area: Rect) {
        self.fill_with(page, (&option("cover-art"), art), area, SLIGHT_CUT);
    }

    /// Shows all of the front's picture within `area`, in a `frame` of some width and ink.
    pub fn framed_art(
        &self,
        page: &mut Page,
        art: &Arc<Artwork>,
        area: Rect,
        frame: (Length, Ink),
    ) {
        let (width, ink) = frame;
        let place = art.within(area.inset(width));
        page.fill(place.outset(width), ink);
        page.image(place, art, Ink::WHITE);
        self.design.check_resolution(art, place);
    }

    /// Warns where more than the `allowed` share of the picture of `key` is cut off.
    fn fill_with(
        &self,
        page: &mut Page,
        (key, art): (&str, &Arc<Artwork>),
        area: Rect,
        allowed: f64,
    ) {
        page.image(area, art, self.palette.background);
        self.design.check_resolution(art, area);
        let whole = art.covering(area);
        let [across, down] = [area.width / whole.width, area.height / whole.height];
        let cut = 1.0 - across.min(down);
        if cut > allowed {
            let side = if across < down { "width" } else { "height" };
            let [wide, high] = [area.width, area.height].map(|it| it.in_pixels(DOTS_PER_INCH));
            self.design.doubt(key, || {
                format!(
                    "{key}: {} has other proportions than its place, so {:.1}% of its {side} is cut \
                     off; make it {wide} × {high} px",
                    art.name,
                    cut * 100.0
                )
            });
        }
    }

    /// Puts the logo at the lower left of `area`, on a plate if it would vanish on `ground`, and
    /// returns the room that it took.
    pub fn logo(&self, page: &mut Page, area: Rect, ground: Ink) -> Result<Option<Rect>> {
        let Some(logo) = &self.design.art.logo else { return Ok(None) };
        let plate = opposite(ground);
        let needs_plate = shown(logo, ground)? < shown(logo, plate)? * ENOUGH_SHOWN;
        let (backdrop, edge) =
            if needs_plate { (plate, area.height * 0.12) } else { (ground, Length::ZERO) };
        let taken = logo.within(area.inset(edge)).outset(edge);
        let taken = Rect { left: area.left, top: area.bottom() - taken.height, ..taken };
        if needs_plate {
            page.paint(rounded(taken, edge), Some(plate), None);
        }
        page.image(taken.inset(edge), logo, backdrop);
        self.design.check_resolution(logo, taken.inset(edge));
        Ok(Some(taken))
    }
}

/// How many pixels of `logo` stand out from `ground`.
fn shown(logo: &Artwork, ground: Ink) -> Result<f64> {
    let pixels = logo.glance(ground.rgb())?;
    Ok(pixels.into_iter().filter(|&pixel| shows(Ink::Colour(pixel), ground)).count() as f64)
}
