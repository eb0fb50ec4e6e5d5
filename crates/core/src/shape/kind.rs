//! What a puzzle is: its size, its layout and its rules.

use std::fmt;

use super::boxes::BoxSize;
use super::canvas::Canvas;
use super::error::ShapeError;
use super::rule::{Layout, Relabelling, Rule};
use super::size::Size;
use super::variant::{Aspect, Variant, VariantSet, rule_of};

/// What a puzzle is: all that its [`Shape`](crate::Shape) has in common with others of its kind.
///
/// The default is the classic 9×9.
///
/// ```
/// use sudoku_press_core::{Kind, Shape, Size, Variant, VariantSet};
///
/// let kind = Kind::new(Size::Six, Variant::Diagonal)?.with_box_size("3x2".parse()?)?;
/// assert_eq!(kind.to_string(), "6×6 diagonal with 3x2 boxes");
/// assert_eq!(Shape::of(kind)?.kind(), kind);
///
/// let mix = Kind::new(Size::Nine, "killer+samurai".parse::<VariantSet>()?)?;
/// assert_eq!(Shape::of(mix)?.cells().len(), 369);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    size: Size,
    variants: VariantSet,
    /// The boxes, or those that a jigsaw's regions grow from.
    pub(crate) boxes: BoxSize,
}

impl Kind {
    pub(crate) const fn classic(size: Size) -> Self {
        Self { size, variants: VariantSet(0), boxes: BoxSize::usual(size) }
    }

    /// A [`Variant`] or a [`VariantSet`] in `size`, with the usual boxes.
    pub fn new(size: Size, variants: impl Into<VariantSet>) -> Result<Self, ShapeError> {
        let variants: VariantSet = variants.into();
        if let Some(variant) = variants.iter().find(|variant| !variant.comes_in(size)) {
            return Err(ShapeError::NoSuchSize { size, variant });
        }
        let mut layouts = variants.iter().filter(|&it| rule_of(it).is_none());
        match (layouts.next(), layouts.next()) {
            (Some(one), Some(other)) => Err(ShapeError::TwoLayouts(one, other)),
            _ => Ok(Self { variants, ..Self::classic(size) }),
        }
    }

    /// The same kind with other boxes.
    pub fn with_box_size(self, box_size: BoxSize) -> Result<Self, ShapeError> {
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

    /// Its layout and rules.
    #[inline]
    pub fn variants(self) -> VariantSet {
        self.variants
    }

    /// Its boxes, unless it has regions in their place.
    #[inline]
    pub fn box_size(self) -> Option<BoxSize> {
        (!self.has_regions()).then_some(self.boxes)
    }

    /// The first of its variants.
    pub(crate) fn variant(self) -> Variant {
        self.variants.iter().next().unwrap_or_default()
    }

    /// What tells its variants from others in a hash. A single one is its place in their list.
    pub(crate) fn tag(self) -> u64 {
        match self.variants.0.count_ones() {
            0 | 1 => self.variant() as u64,
            _ => u64::from(self.variants.0) << 32,
        }
    }
}

/// The parts of a [`Kind`], and the questions that several crates ask of it.
pub trait KindParts: Copy {
    /// Its layout.
    fn layout(self) -> Layout;

    /// Its rules, in the order of their houses.
    fn rules(self) -> impl Iterator<Item = Rule> + Clone;

    /// The same kind with only the rules that are to be `kept`.
    fn keeping(self, kept: impl Fn(Rule) -> bool) -> Kind;

    /// Its boxes, where they are not the usual ones of its size.
    fn unusual_box(self) -> Option<BoxSize>;

    /// Where its cells lie.
    fn canvas(self) -> Canvas;

    /// Whether the vector solver takes it.
    fn fits_lanes(self) -> bool;

    /// Whether it has rows, columns and boxes alone, so that its lines may change places.
    fn is_classic(self) -> bool;

    /// Whether each puzzle has regions of its own, which must be stored with it.
    fn has_regions(self) -> bool;

    /// Whether each puzzle has constraints of its own, which must be stored with it.
    #[inline]
    fn has_markings(self) -> bool {
        self.rules().any(Rule::is_marked)
    }

    /// Whether its houses are all of its rules.
    #[inline]
    fn is_of_houses(self) -> bool {
        self.rules().all(Rule::is_of_houses)
    }

    /// The top row and left column of each of its grids.
    #[inline]
    fn origins(self) -> &'static [(u8, u8)] {
        match self.layout() {
            Layout::Classic | Layout::Jigsaw => &[(0, 0)],
            Layout::Overlapping(origins) => origins,
        }
    }

    /// Whether it has several grids.
    #[inline]
    fn is_overlapping(self) -> bool {
        self.origins().len() > 1
    }

    /// Whether it is one grid, whose houses are all of its rules.
    #[inline]
    fn is_one_grid_of_houses(self) -> bool {
        self.is_of_houses() && !self.is_overlapping()
    }

    /// The kind of its full grids, before anything is marked on them.
    fn unmarked(self) -> Kind {
        self.keeping(|rule| !rule.is_marked())
    }

    /// How its digits may be renamed.
    fn relabelling(self) -> Relabelling {
        self.rules().map(Rule::relabelling).fold(Relabelling::ANY, Relabelling::and)
    }

    /// Whether the number of its cells says all about it.
    fn is_told_by_length(self) -> bool {
        self.is_classic() && self.unusual_box().is_none()
    }
}

impl KindParts for Kind {
    #[inline]
    fn layout(self) -> Layout {
        match self.variant().aspect() {
            Aspect::Layout(layout) => layout,
            Aspect::Rule(_) => Layout::Classic,
        }
    }

    #[inline]
    fn rules(self) -> impl Iterator<Item = Rule> + Clone {
        self.variants.iter().filter_map(rule_of)
    }

    fn keeping(self, kept: impl Fn(Rule) -> bool) -> Kind {
        let variants = self.variants.iter().filter(|&it| rule_of(it).is_none_or(&kept));
        Self { variants: variants.collect(), ..self }
    }

    #[inline]
    fn unusual_box(self) -> Option<BoxSize> {
        Some(self.boxes).filter(|&boxes| boxes != BoxSize::usual(self.size))
    }

    fn canvas(self) -> Canvas {
        Canvas::new(self.size, self.origins())
    }

    #[inline]
    fn fits_lanes(self) -> bool {
        self == Self::default()
    }

    #[inline]
    fn is_classic(self) -> bool {
        self.variants == VariantSet::default()
    }

    #[inline]
    fn has_regions(self) -> bool {
        self.variants.contains(Variant::Jigsaw)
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
        write!(f, "{0}×{0} {1}", self.size, self.variants)?;
        self.unusual_box().map_or(Ok(()), |boxes| write!(f, " with {boxes} boxes"))
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
