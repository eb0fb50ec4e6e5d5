//! A laid-out page as plain data, which PDF, SVG and PNG each only translate.

use std::ops::Range;
use std::sync::Arc;

use crate::artwork::Artwork;
use crate::colour::Colour;
use crate::contour::Contour;
use crate::geometry::{Length, Point, Rect};

/// A page of a book, counted from 1 at the title page. Odd pages are on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Folio(usize);

impl Folio {
    /// The page that has `index` pages before it.
    pub fn at(index: usize) -> Self {
        Self(index + 1)
    }

    pub fn index(self) -> usize {
        self.0 - 1
    }

    pub fn is_right_hand(self) -> bool {
        self.0 % 2 == 1
    }
}

impl std::fmt::Display for Folio {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// Which of an item's two grids is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Puzzle,
    Solution,
}

impl Face {
    /// The table of a template that styles such grids.
    pub fn table(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzles",
            Self::Solution => "solutions",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// A share of black ink, from 0 to 1. A book's text and grids have no other.
    Grey(f64),
    Colour([u8; 3]),
}

impl From<Colour> for Ink {
    /// Black is printed in black ink alone.
    fn from(Colour(rgb): Colour) -> Self {
        if rgb == [0; 3] { Self::BLACK } else { Self::Colour(rgb) }
    }
}

impl Ink {
    pub const BLACK: Self = Self::Grey(1.0);
    pub const WHITE: Self = Self::Grey(0.0);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Grey(share) => [((1.0 - share) * 255.0).round() as u8; 3],
            Self::Colour(rgb) => rgb,
        }
    }

    /// This ink with a `share` of `other` stirred in.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let (from, to) = (self.rgb().map(f64::from), other.rgb().map(f64::from));
        Self::Colour(std::array::from_fn(|i| (from[i] + (to[i] - from[i]) * share).round() as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: Length,
    pub weight: Weight,
    pub ink: Ink,
}

impl Style {
    pub fn regular(size: Length) -> Self {
        Self { size, weight: Weight::Regular, ink: Ink::BLACK }
    }

    pub fn bold(size: Length) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }
}

/// One of a book's fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontIndex(pub usize);

/// A font, as it is or leaning to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub font: FontIndex,
    pub is_slanted: bool,
}

impl Cut {
    /// How far a glyph leans for each unit of its height.
    pub fn lean(self) -> f64 {
        if self.is_slanted { 0.2 } else { 0.0 }
    }
}

/// Glyphs of one font on one baseline: words, or the digits of a grid's row.
#[derive(Clone, Debug)]
pub struct TextRun {
    /// Where the baseline starts.
    pub origin: Point,
    pub style: Style,
    pub cut: Cut,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    /// What they show, in the same order.
    pub text: String,
    /// Whether it reads from top to bottom, as on a spine.
    pub downwards: bool,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub index: u16,
    /// From the run's origin: along the baseline, and below it.
    pub offset: Point,
    /// Its part of the run's text, which its neighbours share where they show it together.
    pub meaning: Range<usize>,
}

/// What a [`Contour`] is drawn with. Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nib {
    pub width: Length,
    pub ink: Ink,
    pub dashes: Option<Dashes>,
}

/// The lengths of dashes and of the gaps between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dashes {
    pub on: Length,
    pub off: Length,
}

impl Dashes {
    /// How far into its first dash a line starts.
    pub fn phase(self) -> Length {
        self.on / 2.0
    }
}

/// One thing drawn. Later marks cover earlier ones.
#[derive(Clone, Debug)]
pub enum Mark {
    Fill {
        area: Rect,
        ink: Ink,
    },
    /// Straight lines with square ends, which reach half their width past their end points.
    Lines {
        segments: Vec<[Point; 2]>,
        width: Length,
        ink: Ink,
    },
    /// A contour that is filled, and then drawn along.
    Path {
        contour: Contour,
        fill: Option<Ink>,
        nib: Option<Nib>,
    },
    Text(TextRun),
    /// A picture that fills `area`, and is cut about its middle where their proportions differ.
    Image {
        area: Rect,
        art: Arc<Artwork>,
        /// What its transparent parts show. Print shops take no transparency.
        backdrop: Ink,
    },
}

/// An area that leads to another page.
#[derive(Clone, Copy, Debug)]
pub struct PageLink {
    pub area: Rect,
    pub target: Folio,
}

/// All that is on a page, measured from the top left of its finished size.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub marks: Vec<Mark>,
    pub links: Vec<PageLink>,
}

impl Page {
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.marks.push(Mark::Fill { area, ink });
    }

    pub fn image(&mut self, area: Rect, art: &Arc<Artwork>, backdrop: Ink) {
        self.marks.push(Mark::Image { area, art: Arc::clone(art), backdrop });
    }

    /// The ink of the last fill that covers `point`, or else the paper's.
    pub fn ink_at(&self, point: Point) -> Ink {
        let covers = |area: &Rect| {
            (area.left..area.right()).contains(&point.x)
                && (area.top..area.bottom()).contains(&point.y)
        };
        let fill = self.marks.iter().rev().find_map(|mark| match mark {
            Mark::Fill { area, ink } if covers(area) => Some(*ink),
            _ => None,
        });
        fill.unwrap_or(Ink::WHITE)
    }

    pub fn lines(&mut self, segments: Vec<[Point; 2]>, width: Length) {
        self.marks.push(Mark::Lines { segments, width, ink: Ink::BLACK });
    }

    /// Adds `contour`, unless it is empty.
    pub fn paint(&mut self, contour: Contour, fill: Option<Ink>, nib: Option<Nib>) {
        self.marks.extend((!contour.0.is_empty()).then_some(Mark::Path { contour, fill, nib }));
    }

    pub fn stroke(&mut self, contour: Contour, nib: Nib) {
        self.paint(contour, None, Some(nib));
    }

    /// A level line that covers `left` to `right`, ends included.
    pub fn rule(&mut self, left: Length, right: Length, y: Length, width: Length, ink: Ink) {
        let ends = [Point::new(left + width / 2.0, y), Point::new(right - width / 2.0, y)];
        self.marks.push(Mark::Lines { segments: vec![ends], width, ink });
    }
}
