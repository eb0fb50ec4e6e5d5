//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use sudoku_press_core::{BoxSize, FillError, Kind, Method, ShapeError, Size, Variant, VariantSet};

use super::pattern::CluePattern;
use super::symmetry::Symmetry;
use crate::{Level, Rating, Technique};

/// What kind of puzzle is wanted. The default is a classic 9×9 of any level, with the symmetry of a
/// half turn and no pair of clues to spare.
///
/// Every field but the usual boxes is part of what a seed's puzzles depend on, even where it
/// narrows nothing.
///
/// ```
/// use sudoku_press_puzzle::{Level, Request, Symmetry};
///
/// let mut request = Request::at(Level::Hard);
/// request.symmetry = Symmetry::Mirror;
/// request.clues = Some(28..=32);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Request {
    /// The number of digits.
    pub size: Size,
    /// The layout, or a rule.
    pub variant: Variant,
    /// More variants, which hold together with that one. Which of them is `variant` is all one.
    pub more_variants: VariantSet,
    /// The boxes, where they are not the usual ones. `size` must be theirs.
    #[cfg_attr(feature = "serde", serde(rename = "box"))]
    pub box_size: Option<BoxSize>,
    /// How the full grid is built.
    pub method: Method,
    /// The symmetry of the clues.
    pub symmetry: Symmetry,
    /// The level, if it matters.
    pub level: Option<Level>,
    /// The ratings to accept.
    pub rating: Option<RangeInclusive<Rating>>,
    /// The technique of the hardest step.
    pub technique: Option<Technique>,
    /// The clue counts to accept. Without them an easy puzzle keeps plenty of clues, and any other
    /// is blanked as far as the rest of the request allows.
    pub clues: Option<RangeInclusive<usize>>,
    /// The cells of the givens, if they matter. The positions take these in turn, and each must have
    /// the `symmetry`.
    pub patterns: Vec<CluePattern>,
    /// Whether ratings are those of [`grade_nested`](crate::grade_nested). It changes the puzzles
    /// only where the ratings or the technique ask for a nested step.
    pub nested: bool,
}

impl Request {
    /// The default request, at `level`.
    pub fn at(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }

    /// Whether a puzzle with a nested step may meet it, other than as any extreme one does.
    pub(crate) fn is_for_nested(&self) -> bool {
        let nesting = Technique::NestedForcingChain;
        self.nested
            && (self.rating.is_some() || self.technique.is_some())
            && self.rating.as_ref().is_none_or(|range| *range.end() >= nesting.least())
            && self.technique.is_none_or(|it| it == nesting)
            && self.level.is_none_or(|it| it == Level::Extreme)
    }

    /// What its puzzles are: its size, variant and boxes as one value.
    pub fn kind(&self) -> Result<Kind, ShapeError> {
        let usual = Kind::new(self.size, self.more_variants.with(self.variant))?;
        self.box_size.map_or(Ok(usual), |box_size| usual.with_box_size(box_size))
    }
}

/// Why no puzzle can meet a [`Request`]. The message says what to change.
///
/// ```
/// use sudoku_press_puzzle::{Generator, Level, Request, RequestError, Technique};
///
/// let mut request = Request::at(Level::Easy);
/// request.technique = Some(Technique::XWing);
/// assert!(matches!(Generator::new(&request, 1), Err(RequestError::Difficulty { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// There is no full grid of this shape by this method.
    #[error(transparent)]
    Fill(#[from] FillError),
    /// The level, the ratings and the technique have no rating in common.
    #[non_exhaustive]
    #[error("{0}")]
    Difficulty(String),
    /// No proper puzzle of this shape and symmetry has such a clue count.
    #[non_exhaustive]
    #[error("{0}")]
    Clues(String),
    /// The grids do not lie in this symmetry.
    #[non_exhaustive]
    #[error("{0}")]
    Symmetry(String),
    /// No proper puzzle of this kind has its givens on a pattern.
    #[non_exhaustive]
    #[error("the pattern cannot be used: {cause}")]
    Pattern {
        /// Its place among the patterns, from 0.
        index: usize,
        /// The reason.
        cause: String,
    },
    /// The variants rule each other out.
    #[non_exhaustive]
    #[error("{0}")]
    Variants(String),
}
