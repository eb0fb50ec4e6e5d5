//! What a puzzle is: its size, its layout and its rules.
//!
//! Code that treats kinds differently asks a question here, or matches on [`Layout`] and [`Rule`]
//! without a wildcard. A new one then does not compile until it has answered everywhere.

use std::fmt;

use super::boxes::BoxSize;
use super::canvas::Canvas;
use super::error::ShapeError;
use super::size::{Size, Variant};

/// How the cells lie, and which of them form blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layout {
    /// One grid of boxes.
    Classic,
    /// One grid of regions, which differ from puzzle to puzzle.
    Jigsaw,
}

/// A rule that holds besides those of rows, columns and blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Both long diagonals are houses.
    Diagonal,
    /// Four windows are houses.
    Windoku,
}

impl Rule {
    pub(super) const ALL: [Self; 2] = [Self::Diagonal, Self::Windoku];

    const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// Whether it still holds once digits have changed places.
    pub fn treats_digits_alike(self) -> bool {
        match self {
            Self::Diagonal | Self::Windoku => true,
        }
    }
}

/// What a puzzle is: all that its [`Shape`](crate::Shape) has in common with others of its kind.
///
/// The default is the classic 9×9.
///
/// ```
/// use sudoku_press_core::{Kind, Shape, Size, Variant};
///
/// let kind = Kind::new(Size::Six, Variant::Diagonal)?.with_box("3x2".parse()?)?;
/// assert_eq!(kind.to_string(), "6×6 diagonal with 3x2 boxes");
/// assert_eq!(Shape::of(kind)?.kind(), kind);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    size: Size,
    layout: Layout,
    /// A bit for each [`Rule`].
    pub(super) rules: u8,
    /// The boxes, or those that a jigsaw's regions grow from.
    pub(crate) boxes: BoxSize,
}

impl Kind {
    pub(crate) const fn classic(size: Size) -> Self {
        Self { size, layout: Layout::Classic, rules: 0, boxes: BoxSize::usual(size) }
    }

    /// The `variant` in `size`, with the usual boxes.
    pub fn new(size: Size, variant: Variant) -> Result<Self, ShapeError> {
        let (layout, rules) = match variant {
            _ if !variant.comes_in(size) => return Err(ShapeError::NoSuchSize { size, variant }),
            Variant::Classic => (Layout::Classic, 0),
            Variant::Diagonal => (Layout::Classic, Rule::Diagonal.bit()),
            Variant::Windoku => (Layout::Classic, Rule::Windoku.bit()),
            Variant::Jigsaw => (Layout::Jigsaw, 0),
        };
        Ok(Self { layout, rules, ..Self::classic(size) })
    }

    /// The same kind with other boxes.
    pub fn with_box(self, box_size: BoxSize) -> Result<Self, ShapeError> {
        match self.box_size() {
            None => Err(ShapeError::NoBoxes(self.variant())),
            Some(_) if box_size.size() == self.size => Ok(Self { boxes: box_size, ..self }),
            Some(_) => Err(ShapeError::WrongBox { size: self.size, box_size }),
        }
    }

    /// The number of digits.
    #[inline]
    pub fn size(self) -> Size {
        self.size
    }

    /// The name of its layout and rules.
    #[inline]
    pub fn variant(self) -> Variant {
        match (self.layout, self.rules().next()) {
            (Layout::Classic, None) => Variant::Classic,
            (Layout::Classic, Some(Rule::Diagonal)) => Variant::Diagonal,
            (Layout::Classic, Some(Rule::Windoku)) => Variant::Windoku,
            (Layout::Jigsaw, _) => Variant::Jigsaw,
        }
    }

    /// Its boxes, unless it has regions in their place.
    #[inline]
    pub fn box_size(self) -> Option<BoxSize> {
        (!self.has_regions()).then_some(self.boxes)
    }

    /// The top row and left column of each of its grids.
    pub(super) fn origins(self) -> &'static [(usize, usize)] {
        match self.layout {
            Layout::Classic | Layout::Jigsaw => &[(0, 0)],
        }
    }
}

/// The parts of a [`Kind`], and the questions that several crates ask of it.
pub trait KindParts: Copy {
    /// Its layout.
    fn layout(self) -> Layout;

    /// Its rules, in the order of their houses.
    fn rules(self) -> impl Iterator<Item = Rule>;

    /// Its boxes, where they are not the usual ones of its size.
    fn unusual_box(self) -> Option<BoxSize>;

    /// Where its cells lie.
    fn canvas(self) -> Result<Canvas, ShapeError>;

    /// Whether the vector solver takes it.
    fn fits_lanes(self) -> bool;

    /// Whether each puzzle has regions of its own, which must be stored with it.
    #[inline]
    fn has_regions(self) -> bool {
        match self.layout() {
            Layout::Classic => false,
            Layout::Jigsaw => true,
        }
    }

    /// Whether it has rows, columns and boxes alone, so that its lines may change places.
    #[inline]
    fn is_classic(self) -> bool {
        match self.layout() {
            Layout::Classic => self.rules().next().is_none(),
            Layout::Jigsaw => false,
        }
    }

    /// Whether the number of its cells says all about it.
    fn is_told_by_length(self) -> bool {
        self.is_classic() && self.unusual_box().is_none()
    }
}

impl KindParts for Kind {
    #[inline]
    fn layout(self) -> Layout {
        self.layout
    }

    #[inline]
    fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(move |rule| self.rules & rule.bit() != 0)
    }

    #[inline]
    fn unusual_box(self) -> Option<BoxSize> {
        Some(self.boxes).filter(|&boxes| boxes != BoxSize::usual(self.size))
    }

    fn canvas(self) -> Result<Canvas, ShapeError> {
        Canvas::new(self.size, self.origins())
    }

    #[inline]
    fn fits_lanes(self) -> bool {
        self == Self::default()
    }
}

impl Default for Kind {
    #[inline]
    fn default() -> Self {
        const { Self::classic(Size::Nine) }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} {1}", self.size, self.variant())?;
        self.unusual_box().map_or(Ok(()), |boxes| write!(f, " with {boxes} boxes"))
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
