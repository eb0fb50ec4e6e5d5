//! What a request's level, ratings and technique ask for together.

use std::ops::RangeInclusive;

use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use super::request::Request;
use super::resistance;
use crate::ladder::Ladder;
use crate::{Level, Rating, Technique};

const HIGHEST_KNOWN: Rating = Rating::from_tenths(119);

#[derive(Clone, Debug)]
pub enum Difficulty {
    Any,
    /// Anything that the rungs below the chains cannot finish, however hard it is.
    Extreme,
    /// The hardest step has one of these ratings, and is this technique.
    Within(RangeInclusive<Rating>, Option<Technique>),
}

impl Difficulty {
    /// That of `request`, or else why no puzzle has it and what to change.
    pub fn new(request: &Request, kind: Kind, ladder: Ladder) -> Result<Self, String> {
        let Request { level, rating, technique, .. } = request;
        if let Some(range) = rating.as_ref().filter(|range| range.is_empty()) {
            let (high, low) = (range.start(), range.end());
            return Err(format!("the ratings {high}-{low} run backwards; write {low}-{high}"));
        }
        if let Some(technique) =
            technique.filter(|&it| ladder.techniques(kind).all(|own| own != it))
        {
            if technique == Technique::NestedForcingChain {
                return Err(format!("only a nested grade has a {technique}"));
            }
            return Err(format!(
                "no {} puzzle needs {technique}; choose another technique or variant",
                kind.variants()
            ));
        }
        if request.nested && rating.as_ref().is_some_and(|range| *range.start() > HIGHEST_KNOWN) {
            return Err(format!(
                "no known puzzle is rated above {HIGHEST_KNOWN}; try 10.5-{HIGHEST_KNOWN}"
            ));
        }
        let limits = [
            level.map(|level| (format!("level {level} is"), level.ratings())),
            technique.map(|technique| (format!("{technique} is"), technique.ratings())),
            rating.clone().map(|range| ("the request is for puzzles".to_owned(), range)),
        ];
        let limits: Vec<_> = limits.into_iter().flatten().collect();
        let is_allowed = |rating: &Rating| limits.iter().all(|(_, range)| range.contains(rating));
        let every_rating = || (0..=u8::MAX).map(Rating::from_tenths);
        let mut allowed =
            every_rating().filter(|&rating| occurs(rating, kind, ladder)).filter(is_allowed);
        let Some(lowest) = allowed.next() else {
            if let Some(wanted) = every_rating().find(is_allowed) {
                let real = || {
                    every_rating()
                        .filter(|&it| occurs(it, kind, ladder) && it <= resistance::HIGHEST)
                };
                let near = [real().rfind(|&it| it < wanted), real().find(|&it| it > wanted)];
                let near: Vec<String> = near.iter().flatten().map(Rating::to_string).collect();
                return Err(format!("no step has such a rating; try {}", near.join(" or ")));
            }
            let limits: Vec<String> = limits
                .iter()
                .map(|(what, range)| format!("{what} rated {}", in_words(range)))
                .collect();
            return Err(format!("{}; drop one of them", limits.join(", but ")));
        };
        Ok(match (level, rating, technique) {
            (None, None, None) => Self::Any,
            (Some(Level::Extreme), None, None) => Self::Extreme,
            _ => Self::Within(lowest..=allowed.next_back().unwrap_or(lowest), *technique),
        })
    }

    /// The value of the hardest step that it allows, if there is one.
    pub fn ceiling(&self) -> Option<Rating> {
        match self {
            Self::Within(ratings, _) => Some(*ratings.end()),
            Self::Any | Self::Extreme => None,
        }
    }

    /// The lowest rating that it allows, unless it allows any.
    pub fn floor(&self) -> Option<Rating> {
        match self {
            Self::Any => None,
            Self::Extreme => Some(*Level::Extreme.ratings().start()),
            Self::Within(ratings, _) => Some(*ratings.start()),
        }
    }

    pub fn lowest_level(&self) -> Option<Level> {
        self.floor().map(Rating::level)
    }

    pub fn needs_pencil_marks(&self) -> bool {
        self.lowest_level() >= Some(Level::Hard)
    }
}

/// Whether a step can have `rating`. Some techniques have gaps in their ranges, and on a classic
/// 9×9 a direct claiming (1.9) always has an easier step before it.
fn occurs(rating: Rating, kind: Kind, ladder: Ladder) -> bool {
    match rating.tenths() {
        11 | 13 | 14 | 16 | 18 => false,
        17 => kind.is_of_houses(),
        19 => kind != Kind::default() && kind.is_of_houses(),
        _ => ladder.techniques(kind).any(|technique| technique.ratings().contains(&rating)),
    }
}

fn in_words(range: &RangeInclusive<Rating>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) if low.tenths() == 0 => format!("up to {high}"),
        (low, high) if high.tenths() == u8::MAX => format!("{low} and up"),
        (low, high) => format!("{low} to {high}"),
    }
}
