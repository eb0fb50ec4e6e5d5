//! How hard a puzzle is.

use crate::{Level, Rating, Technique};

/// How hard a puzzle is, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    rating: Option<Rating>,
    techniques: Vec<Technique>,
    effort: u32,
}

impl Grade {
    /// Puts a stored grade together again.
    #[doc(hidden)]
    pub fn from_parts(rating: Option<Rating>, techniques: Vec<Technique>, effort: u32) -> Self {
        Self { rating, techniques, effort }
    }

    /// The value of the hardest step, or `None` beyond the top of the ladder.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The level that the rating falls in.
    pub fn level(&self) -> Level {
        self.rating.map_or(Level::Extreme, Rating::level)
    }

    /// The techniques used, hardest first.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    /// A score that predicts a person's solving time.
    pub fn effort(&self) -> u32 {
        self.effort
    }
}
