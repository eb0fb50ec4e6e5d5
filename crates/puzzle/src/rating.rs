//! Ratings on the scale of Sudoku Explainer 1.2.1, and the levels that group them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use sudoku_press_core::internal::named_enum;

/// The value of a solving step, or of a puzzle's hardest one. It prints with one decimal.
///
/// ```
/// use sudoku_press_puzzle::{Level, Rating};
///
/// let rating: Rating = "3.2".parse()?;
/// assert_eq!((rating.tenths(), rating.level()), (32, Level::Hard));
/// assert_eq!(format!("{rating} {rating:5.1}"), "3.2   3.2");
/// # Ok::<(), sudoku_press_puzzle::RatingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating that is a tenth of `tenths`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The next rating down, if there is one.
    pub(crate) const fn below(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The level of a puzzle with this rating.
    pub fn level(self) -> Level {
        let mut levels = Level::ALL.iter().copied();
        levels.find(|level| self <= *level.ratings().end()).unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unlike `pad`, this does not cut the text short at a precision such as `{:.1}`.
        f.pad_integral(true, "", &format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A text that is not a [`Rating`].
///
/// ```
/// for text in ["3.25", "+", "hard"] {
///     assert!(text.parse::<sudoku_press_puzzle::Rating>().is_err());
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{}` is not a rating; write a number with at most one decimal, such as 4.2",
    .0.escape_debug()
)]
pub struct RatingError(String);

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        let (whole, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let tenth = decimals.trim_end_matches('0');
        let tenths = format!("{whole}{tenth:0<1}").parse().ok();
        let tenths =
            tenths.filter(|_| whole.starts_with(|c: char| c.is_ascii_digit()) && tenth.len() <= 1);
        tenths.map(Self).ok_or_else(|| RatingError(text.to_owned()))
    }
}

named_enum! {
    /// A range of ratings, named for what a solver needs.
    ///
    /// ```
    /// use sudoku_press_puzzle::Level;
    ///
    /// assert_eq!("hard".parse(), Ok(Level::Hard));
    /// assert_eq!(Level::Hard.ratings().end().to_string(), "4.0");
    /// ```
    #[non_exhaustive]
    pub enum Level as "level" {
        /// Up to 1.2: scanning boxes.
        Easy = "easy",
        /// 1.5 to 2.3: all singles, and direct steps that need no pencil marks.
        Medium = "medium",
        /// 2.5 to 4.0: locked candidates, pairs, triples, X-wing and swordfish.
        Hard = "hard",
        /// 4.2 to 6.2: wings, uniqueness patterns and quads.
        Expert = "expert",
        /// 6.5 and up: chains.
        Extreme = "extreme",
    }
}

impl Level {
    /// The ratings that belong to the level.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = match self {
            Self::Easy => (0, 12),
            Self::Medium => (15, 23),
            Self::Hard => (25, 40),
            Self::Expert => (42, 62),
            Self::Extreme => (65, u8::MAX),
        };
        Rating(lowest)..=Rating(highest)
    }
}
