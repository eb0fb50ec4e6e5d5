//! A request that has been checked, in the form that puzzles are held against.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Kind, Variant};

use super::clues::{counts, easy_clues};
use super::difficulty::Difficulty;
use super::request::{Request, RequestError};
use super::resistance::{self, Resistance};
use super::symmetry::Orbit;
use super::tools::Tools;
use super::work::Work;
use crate::ladder::Ladder;
use crate::{Level, Rating, Technique, path};

#[derive(Clone, Debug)]
pub struct Goal {
    pub difficulty: Difficulty,
    /// The clue counts to accept, in ascending order. Empty where any count will do.
    counts: Vec<usize>,
    /// The clue counts to aim for. Empty for as few as possible.
    pub targets: Vec<usize>,
}

/// How a proper puzzle's difficulty compares with the goal's.
#[derive(Clone, Copy, Debug)]
pub struct Assessment {
    /// The hardest step is a wanted one.
    pub fits: bool,
    /// Some step is a wanted one, though others may be harder.
    pub has_step: bool,
    /// The hardest step up to the goal's ceiling.
    pub reached: Option<Rating>,
    /// The sum over the steps above [`SCORED_ABOVE`], each worth four of those a tenth lower. It
    /// tells puzzles of one rating apart. For the hardest goals, it is the [`Resistance`].
    pub score: u64,
    /// The cells that the ladder left empty below the goal's ceiling.
    pub left: CellSet,
}

impl Assessment {
    /// That of a puzzle which is known to fit without a look.
    pub const FITTING: Self =
        Self { fits: true, has_step: true, reached: None, score: 0, left: CellSet::EMPTY };
}

/// Up to this rating, fresh grids come near a goal as often as a puzzle's neighbours do.
const SCORED_ABOVE: Rating = Rating::from_tenths(75);

impl Goal {
    pub fn new(
        request: &Request,
        kind: Kind,
        orbits: &[Orbit],
        ladder: Ladder,
    ) -> Result<Self, RequestError> {
        let difficulty =
            Difficulty::new(request, kind, ladder).map_err(RequestError::Difficulty)?;
        let is_plain_easy = request.level == Some(Level::Easy) && request.rating.is_none();
        // A killer is not blanked until it fits, so any easy one starts from its few givens.
        let is_easy_killer = kind.variants().contains(Variant::Killer)
            && difficulty.ceiling().is_some_and(|ceiling| ceiling.level() == Level::Easy);
        let has_usual_clues = (is_plain_easy || is_easy_killer) && request.patterns.is_empty();
        let clues = request.clues.clone().or(has_usual_clues.then(|| easy_clues(kind)));
        let targets =
            clues.map_or(Ok(Vec::new()), |clues| counts(request.symmetry, kind, orbits, &clues));
        // The usual clues of an easy puzzle yield to what its rules need.
        let is_binding = request.clues.is_some() || kind.is_of_houses();
        let targets = if is_binding {
            targets.map_err(RequestError::Clues)?
        } else {
            targets.unwrap_or_default()
        };
        Ok(Self {
            difficulty,
            counts: if is_binding { targets.clone() } else { Vec::new() },
            targets,
        })
    }

    pub fn fewest_clues(&self) -> usize {
        self.counts.first().copied().unwrap_or(0)
    }

    pub fn most_clues(&self) -> usize {
        self.counts.last().copied().unwrap_or(usize::MAX)
    }

    pub fn accepts(&self, clues: usize) -> bool {
        (self.fewest_clues()..=self.most_clues()).contains(&clues)
    }

    /// How many of `clues` are too many.
    pub fn excess(&self, clues: CellSet) -> usize {
        clues.len().saturating_sub(self.most_clues())
    }

    /// Whether the goal lies among the hardest puzzles, which have a search of their own.
    pub fn is_among_hardest(&self) -> bool {
        let Difficulty::Within(ratings, technique) = &self.difficulty else { return false };
        *ratings.start() >= resistance::LOWEST
            || *technique >= Some(Technique::DynamicForcingChainPlus)
    }

    pub fn assess(&self, puzzle: &Grid, tools: Tools, work: &mut Work) -> Assessment {
        match &self.difficulty {
            Difficulty::Any => Assessment::FITTING,
            Difficulty::Extreme => {
                let survey =
                    path::survey(puzzle, tools.ladder(), Level::Expert.ratings(), |_, _| {});
                *work += Work::of_survey(&survey);
                let (fits, reached, left) = (!survey.finished, survey.reached(), survey.left);
                Assessment { fits, has_step: fits, reached, score: 0, left }
            }
            Difficulty::Within(ratings, wanted) => {
                let resistance =
                    self.is_among_hardest().then(|| Resistance::of(puzzle, tools.ladder(), work));
                if let Some(resistance) = resistance
                    && !resistance.is_worth_grading(*ratings.start(), *wanted)
                {
                    let score = resistance.score;
                    return Assessment {
                        fits: false,
                        has_step: false,
                        score,
                        ..Assessment::FITTING
                    };
                }
                let is_wanted = |technique, rating| {
                    ratings.contains(&rating) && wanted.is_none_or(|wanted| wanted == technique)
                };
                let (mut has_step, mut score) = (false, 0u64);
                let survey =
                    path::survey(puzzle, tools.ladder(), ratings.clone(), |technique, rating| {
                        has_step |= is_wanted(technique, rating);
                        let tenths = rating.tenths().saturating_sub(SCORED_ABOVE.tenths());
                        score = score.saturating_add(4u64.saturating_pow(tenths.into()) - 1);
                    });
                *work += Work::of_survey(&survey);
                let fits = survey.finished && survey.hardest.is_some_and(|(t, r)| is_wanted(t, r));
                Assessment {
                    fits,
                    has_step,
                    reached: survey.reached(),
                    score: resistance.map_or(score, |it| it.score),
                    left: survey.left,
                }
            }
        }
    }
}
