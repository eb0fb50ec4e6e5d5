//! What the figure of a step points out, before it has a size.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, ConstraintIndex, SumReason, Wide};
use sudoku_press_core::{Cell, ConstraintKind, Digit, DigitSet, House, Shape};
use sudoku_press_puzzle::internal::own_chains;
use sudoku_press_puzzle::internal::{Argument, Escape, Inference, grounds_of, open_digits};
use sudoku_press_puzzle::{Candidate, Cause, Chain, Step, Technique};

use crate::teaching::snapshot::Snapshot;

/// What is drawn around a candidate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    /// In a chain, the cell is not this digit.
    Square,
    /// It is part of the pattern, or in a chain the cell's digit.
    Ring,
}

/// One candidate leads to another, which is then true or false.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Implication {
    pub from: Candidate,
    pub to: Candidate,
    pub holds: bool,
}

#[derive(Default)]
pub struct Scene {
    /// Where to look.
    pub lit: CellSet,
    /// The cells of the pattern.
    pub shaded: CellSet,
    /// The cells without which the step makes no sense.
    pub core: CellSet,
    /// Those, and the others that its sentences speak of.
    pub context: CellSet,
    /// The cells whose candidates are shown.
    pub pencilled: CellSet,
    /// Further candidates that are shown: those by which the links of a chain can be checked.
    traced: BTreeSet<Candidate>,
    /// The digit that is looked for, which is bold wherever it is filled in.
    pub sought: Option<Digit>,
    pub emphases: BTreeMap<Candidate, Emphasis>,
    /// Where chains start.
    pub starts: BTreeSet<Candidate>,
    pub arrows: BTreeSet<Implication>,
    pub struck: Vec<Candidate>,
    pub placed: Option<Candidate>,
}

impl Scene {
    pub fn new(snapshot: &Snapshot, step: &Step) -> Self {
        let (shape, (pattern, argument)) = (snapshot.grid.shape(), grounds_of(step));
        let mut scene = Self {
            lit: shape.tables().cells_of(pattern.houses),
            shaded: pattern.cells,
            struck: step.eliminations().to_vec(),
            placed: step.placement(),
            ..Self::default()
        };
        let all = shape.size().digits();
        let peers =
            step.placement().map_or(CellSet::EMPTY, |it| shape.tables().peers::<Wide>(it.cell));
        match *argument {
            Argument::LastCell => {}
            Argument::LastPlace => scene.sought = pattern.digits.single(),
            Argument::LastCandidate => scene.lit = peers,
            Argument::Confined { bases, covers, then } => {
                // Shading the crossing lines of a fish too would leave little else.
                scene.lit =
                    if bases.len() > 1 { shape.tables().cells_of(bases) } else { scene.lit };
                scene.context = shape.tables().cells_of(covers | then.into_iter().collect());
                scene.ring(snapshot, pattern.cells, pattern.digits);
            }
            Argument::NakedSet | Argument::HiddenSet | Argument::Wing { .. } | Argument::Sight => {
                scene.ring(snapshot, pattern.cells, pattern.digits);
            }
            Argument::Deadly { ref extras, escape } => {
                if step.technique() == Technique::Bug {
                    scene.pencilled = shape.tables().cells();
                }
                scene.emphases.extend(extras.iter().map(|&extra| (extra, Emphasis::Ring)));
                if let Escape::NakedSet(set) | Escape::HiddenSet(set) = escape {
                    scene.ring(snapshot, set.cells, set.digits);
                }
            }
            Argument::Exclusion { chosen } => {
                (scene.shaded, scene.lit) = (chosen, pattern.cells);
                scene.ring(snapshot, pattern.cells - chosen, all);
            }
            Argument::Sum { reason, inference, .. } => scene.sum(snapshot, step, reason, inference),
            Argument::Line(index) => {
                (scene.lit, scene.shaded) = (marked(shape, index), CellSet::EMPTY);
            }
            Argument::Pair { from, .. } => {
                // They tell why the other partners of a filled cell are gone.
                scene.context = peers;
                scene.ring(snapshot, CellSet::of(from), all);
            }
            Argument::Chains { ref chains, .. } => {
                if let Some(digit) = pattern.digits.single() {
                    scene.traced.extend(shape.cells().map(|cell| Candidate { cell, digit }));
                }
                (scene.lit, scene.shaded) = (scene.lit | pattern.cells, CellSet::EMPTY);
                own_chains(chains).iter().for_each(|chain| scene.follow(chain, shape));
            }
        }
        let changed = scene.struck.iter().chain(&scene.placed);
        scene.core =
            pattern.cells | changed.chain(scene.emphases.keys()).map(|it| it.cell).collect();
        scene.pencilled |= match argument {
            // Scanning needs no candidates, unless an earlier step has removed one of its digit.
            Argument::LastCell | Argument::LastPlace if scene.is_seen_by_scanning(snapshot) => {
                scene.core
            }
            Argument::LastCandidate | Argument::Pair { .. } => scene.core,
            Argument::Sum { inference, .. } if !matches!(inference, Inference::Holds { .. }) => {
                scene.core
            }
            _ => scene.core | scene.lit | scene.context,
        };
        scene.context |= scene.core | scene.lit | scene.pencilled | scene.blockers(snapshot);
        scene
    }

    fn is_seen_by_scanning(&self, snapshot: &Snapshot) -> bool {
        let is_open = |cell| {
            self.sought.is_some_and(|digit| open_digits(&snapshot.grid, cell).contains(digit))
        };
        !(self.lit - self.core).iter().any(is_open)
    }

    /// The cells whose digit keeps the sought one from an empty cell of the house.
    fn blockers(&self, snapshot: &Snapshot) -> CellSet {
        let (grid, tables) = (&snapshot.grid, snapshot.grid.shape().tables());
        let empty = self.lit - grid.clue_set();
        let same = grid.clues().filter(|it| Some(it.1) == self.sought).map(|it| it.0);
        same.filter(|&cell| tables.peers::<Wide>(cell).meets(empty)).collect()
    }

    fn ring(&mut self, snapshot: &Snapshot, cells: CellSet, digits: DigitSet) {
        for cell in cells.iter() {
            let ringed = (snapshot.candidates(cell) & digits).iter();
            self.emphases.extend(ringed.map(|digit| (Candidate { cell, digit }, Emphasis::Ring)));
        }
    }

    fn sum(
        &mut self,
        snapshot: &Snapshot,
        step: &Step,
        reason: SumReason<Wide>,
        inference: Inference,
    ) {
        let shape = snapshot.grid.shape();
        if let SumReason::Cage(index) | SumReason::Arrow(index) = reason {
            self.lit |= marked(shape, index);
        }
        // A sum can be checked only where all its cages show.
        let cages = shape.constraints().iter().filter(|it| it.kind == ConstraintKind::Cage);
        let cages = cages.map(|cage| CellSet::from_iter(cage.cells.iter().copied()));
        let houses = shape.tables().cells_of(reason.houses());
        self.context = cages.filter(|it| it.meets(houses)).fold(CellSet::EMPTY, |all, it| all | it);
        match inference {
            Inference::Needs { .. } | Inference::Holds { .. } => {
                self.ring(snapshot, self.shaded, step.digits());
            }
            Inference::Clashes { rival, .. } => {
                self.ring(snapshot, CellSet::of(rival), shape.size().digits());
            }
            Inference::Last | Inference::Fits { .. } | Inference::Loose => {}
        }
    }

    fn follow(&mut self, chain: &Chain, shape: &Shape) {
        let links = chain.links();
        self.starts.extend(links.first().map(|link| link.candidate()));
        for link in links {
            let (to, holds) = (link.candidate(), link.holds());
            // Where a chain comes to deny itself, what it said first is shown.
            self.emphases.entry(to).or_insert(if holds {
                Emphasis::Ring
            } else {
                Emphasis::Square
            });
            let house = link.house(shape).filter(|_| link.cause() != Cause::DigitTaken);
            let cells = house.into_iter().flat_map(House::cells);
            self.traced.extend(cells.map(|&cell| Candidate { cell, ..to }));
            let reasons = link.reasons().iter().filter_map(|&reason| links.get(reason));
            self.arrows.extend(reasons.map(|it| Implication { from: it.candidate(), to, holds }));
        }
    }

    /// Whether the digit that is found stands in `cell`, in place of its candidates. A chain needs those.
    pub fn is_found(&self, cell: Cell) -> bool {
        self.arrows.is_empty() && self.placed.is_some_and(|it| it.cell == cell)
    }

    /// Those of `all` the candidates of `cell` that matter.
    pub fn wanted_digits(&self, cell: Cell, all: DigitSet) -> DigitSet {
        let is_wanted = |&digit: &Digit| {
            self.pencilled.contains(cell) || self.traced.contains(&Candidate { cell, digit })
        };
        all.iter().filter(is_wanted).collect()
    }

    /// The digits of `cell` that are ringed, squared or struck.
    pub fn marked_digits(&self, cell: Cell) -> DigitSet {
        let all = self.emphases.keys().chain(&self.struck);
        all.filter(|it| it.cell == cell).map(|it| it.digit).collect()
    }
}

fn marked(shape: &Shape, index: ConstraintIndex) -> CellSet {
    shape.constraints()[usize::from(index)].cells.iter().copied().collect()
}
