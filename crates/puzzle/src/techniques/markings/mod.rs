//! The techniques for cages, lines, dots and the rules about moves.
//!
//! The Explainer has none of them, so their values and their order are ours. Each search takes its
//! first step in a fixed order, however the position came about.

mod cages;
mod derived;
pub mod fillings;
mod lines;
mod pairs;
mod sight;
mod sums;
pub mod sweep;
mod watch;

use std::mem::take;

use sudoku_press_core::internal::{CellSet, MOST_DIGITS, Span, Sum, Width};
use watch::Watch;

use super::singles;
use crate::board::Board;
use crate::board::markings::{MarkedLine, Markings, OpenCage};
use crate::board::singles::Scope;
use crate::ladder::Basic;
use crate::{Rating, Step, Technique};

/// The searches, with what they remember from step to step.
pub struct MarkedSearches<W: Width> {
    /// Those for sums with one combination, and for cages with one that fits.
    sole: [Watch<W>; 2],
    combinations: Watch<W>,
    bounds: Watch<W>,
    fits: Watch<W>,
    /// Those for pairs, sets and differences, in each span.
    derived: [[Watch<W>; 2]; 3],
    /// The cells whose ties have not been followed since they changed.
    untied: CellSet<W>,
    /// Those that have changed since the last sweep.
    unswept: CellSet<W>,
    /// The empty cells when there last was no innie of one house, and none at all.
    without_innies: [CellSet<W>; 2],
    /// The places of each digit when it last had no single in a line.
    scanned: [CellSet<W>; MOST_DIGITS],
}

impl<W: Width> MarkedSearches<W> {
    /// The searches for a board that has not been looked at.
    pub fn new(board: &Board<W>) -> Self {
        Self {
            sole: [Watch::new(), Watch::new()],
            combinations: Watch::new(),
            bounds: Watch::new(),
            fits: Watch::new(),
            derived: [const { [const { Watch::new() }; _] }; _],
            untied: board.empty(),
            unswept: board.empty(),
            without_innies: [CellSet::EMPTY; 2],
            scanned: [CellSet::EMPTY; MOST_DIGITS],
        }
    }

    fn update(&mut self, board: &mut Board<W>) {
        let Some(markings) = &mut board.markings else { return };
        let changed = markings.update(&board.singles);
        let watches = [&mut self.combinations, &mut self.bounds, &mut self.fits];
        let watches =
            watches.into_iter().chain(&mut self.sole).chain(self.derived.as_flattened_mut());
        watches.for_each(|watch| watch.note(changed));
        self.untied |= changed;
        self.unswept |= changed;
        board.count_budget_work(20 + 3 * changed.len());
    }

    /// The next basic step up to `ceiling`, on a board without singles in boxes.
    pub fn basic(&mut self, board: &mut Board<W>, ceiling: Rating) -> Option<Step> {
        self.update(board);
        board.ladder.basics_up_to(ceiling).iter().find_map(|&basic| self.search_basic(basic, board))
    }

    /// Takes the singles and the basic steps up to `ceiling`, in whatever order is quickest.
    pub fn exhaust(&mut self, board: &mut Board<W>, ceiling: Rating) {
        let Some(scope) = singles::widest_within(ceiling) else { return };
        if scope == Scope::All {
            return self.sweep_out(board);
        }
        let basics = board.ladder.basics_up_to(ceiling);
        while !board.singles.fill(scope, board.empty()) {
            self.update(board);
            let mut use_up = |&basic: &Basic| {
                let mut has_stepped = false;
                while let Some(step) = self.search_basic(basic, board) {
                    board.singles.apply(&step.effect);
                    self.update(board);
                    has_stepped = true;
                }
                has_stepped
            };
            if !basics.iter().any(&mut use_up) {
                return;
            }
        }
    }

    /// Sweeps until no basic step is left. The rule of 45 is dear, so it waits until it is needed.
    fn sweep_out(&mut self, board: &mut Board<W>) {
        while !board.singles.fill(Scope::All, board.empty()) {
            self.update(board);
            let Board { singles, markings: Some(markings), .. } = board else { return };
            if !self.unswept.is_empty() {
                sweep::sweep(singles, markings, take(&mut self.unswept));
            } else if !Span::ALL.iter().any(|&span| sweep::sweep_innies(singles, markings, span)) {
                return;
            }
        }
    }

    fn search_basic(&mut self, basic: Basic, board: &Board<W>) -> Option<Step> {
        let markings: &Markings<W> = board.markings.as_ref()?;
        let Markings { cages, lines, .. } = markings;
        let of_cage = |cage: &OpenCage<W>| cage.rest.cells;
        let of_line = |line: &MarkedLine<W>| line.cells;
        match basic {
            Basic::Remainders => sums::remainder(board, markings),
            Basic::SolePartners => pairs::sole_partner(board, markings),
            Basic::SoleCombinations | Basic::SoleFits => {
                let watch = &mut self.sole[usize::from(basic == Basic::SoleFits)];
                watch.first(cages, of_cage, |cage| cages::sole(board, markings, cage, basic))
            }
            Basic::LineBounds => {
                self.bounds.first(lines, of_line, |line| lines::bounds(board, markings, line))
            }
            Basic::InniesOfOneHouse | Basic::Innies => {
                let known = &mut self.without_innies[usize::from(basic == Basic::Innies)];
                let step =
                    (*known != board.empty()).then(|| derived::single(board, markings, basic))?;
                if step.is_none() {
                    *known = board.empty();
                }
                step
            }
            Basic::SinglesInLines => singles::in_lines(board, &mut self.scanned),
            Basic::NakedSingles => singles::naked(board),
            Basic::Combinations => self.combinations.first(cages, of_cage, |cage| {
                cages::fit(markings, cage, Technique::CageCombinations)
            }),
            Basic::Pairs => pairs::pair(board, markings, &mut self.untied),
            Basic::LineFits => {
                self.fits.first(lines, of_line, |line| lines::fit(board, markings, line))
            }
        }
    }

    /// Runs the search that finds `technique`, on a board without a basic step.
    pub fn search(&mut self, technique: Technique, board: &Board<W>) -> Option<Step> {
        let markings: &Markings<W> = board.markings.as_ref()?;
        let watches = match technique {
            Technique::CageOverlap => return cages::overlap(board, markings),
            Technique::CageClash => return cages::clash(board, markings),
            Technique::InnieOutiePair => &mut self.derived[0],
            Technique::InnieOutieSet => &mut self.derived[1],
            Technique::InnieOutieDifference => &mut self.derived[2],
            _ => return sight::find(board, markings),
        };
        let search = |sum: &Sum<W>| derived::several(board, markings, sum, technique);
        let mut watches = watches.iter_mut().zip(Span::ALL);
        watches
            .find_map(|(watch, span)| watch.first(markings.derived(span), |sum| sum.cells, search))
    }
}
