//! One of the maker's pictures among text.

use std::str::FromStr;
use std::sync::Arc;

use sudoku_press_common::internal::{Context, quoted};
use sudoku_press_common::{Error, Result};

use super::block::Illustration;
use crate::artwork::Artwork;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::page::{Ink, Page};

/// The share of a page's height that a picture takes at most: by itself, and where a width is given.
const USUAL_HEIGHT: f64 = 0.5;
const MOST_HEIGHT: f64 = 0.85;

pub struct OwnPicture {
    pub art: Arc<Artwork>,
    pub width: Option<AskedWidth>,
}

#[derive(Clone, Copy)]
pub enum AskedWidth {
    Share(f64),
    Exact(Length),
}

impl FromStr for AskedWidth {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let width = match text.strip_suffix('%') {
            Some(number) => (number.trim().parse().ok().filter(|it| (1.0..=100.0).contains(it)))
                .map(|per_cent: f64| Self::Share(per_cent / 100.0)),
            None => text.parse().ok().filter(|&it| it >= Length::mm(1.0)).map(Self::Exact),
        };
        width.with_context(|| {
            format!("{} is no width; write {{width=50%}} or {{width=6cm}}", quoted(text))
        })
    }
}

impl Illustration for OwnPicture {
    fn name(&self) -> String {
        self.art.name.clone()
    }

    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)> {
        let (asked, height) = match self.width {
            Some(AskedWidth::Share(share)) => (room.width * share, MOST_HEIGHT),
            Some(AskedWidth::Exact(width)) => (width, MOST_HEIGHT),
            None => (room.width, USUAL_HEIGHT),
        };
        let place = self.art.within(Rect::sized(asked.min(room.width), room.height * height));
        if self.width.is_some() && !asked.fits(place.width) {
            design.doubt(&format!("the width of {}", self.art.name), || {
                let (name, width) = (&self.art.name, place.width.in_mm());
                format!("{name} was made {width:.0} mm wide, to fit its page; lower its `width`")
            });
        }
        Ok((place.width, place.height))
    }

    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        design.check_resolution(&self.art, area);
        page.image(area, &self.art, Ink::WHITE);
        Ok(())
    }
}
