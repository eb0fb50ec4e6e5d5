//! The solver for shapes with sums or ties: depth first, with a set of candidates for each cell.
//!
//! It branches where it has failed most for the fewest candidates, and starts afresh at growing
//! intervals until it has a solution. From there it goes on to the end, so that it shows each once.
//!
//! It fills the grids of such shapes, and its node count decides which of their clues are too
//! costly to remove. So it may get cheaper, but a smarter one belongs beside it.

mod loose;
mod network;

use network::{Candidates, Network};

use super::outcome::End;
use crate::cancel::Cancel;
use crate::random::Draw;
use crate::width::{CellSet, Width, for_width};
use crate::{Cell, Digit, DigitSet, Grid, Random};

/// The nodes before the first restart. Each later run gets so many times more.
const FIRST_RUN: u64 = 300;
const GROWTH: u64 = 4;
/// After so many nodes it is known where to branch. A run that then refutes one of its first few
/// guesses is getting somewhere, and is not thrown away.
const NODES_TO_LEARN: u64 = 1500;
const SHALLOW: usize = 6;
/// How much more each failure counts than the one before, in choosing where to branch.
const RECENCY: f32 = 1.0001;

/// One question about a puzzle with sums or ties.
pub struct Inquiry<'a> {
    pub puzzle: &'a Grid,
    /// The candidates that no solution may have.
    pub eliminated: &'a [(Cell, Digit)],
    pub node_limit: u64,
    /// What orders the digits. Without it they are tried lowest first.
    pub random: Option<&'a mut Random>,
    pub cancel: &'a Cancel,
}

impl Inquiry<'_> {
    /// Shows solutions to `wants_more` until it says no. Returns the nodes too.
    pub fn run(self, wants_more: &mut dyn FnMut(Grid) -> bool) -> (End, u64) {
        for_width!(self.puzzle.shape(), |W| {
            let network = Network::<W>::new(self.puzzle.shape());
            let mut walk =
                Walk { inquiry: self, network, blame: W::per_cell(1.0), step: 1.0, nodes: 0 };
            (walk.restart(wants_more), walk.nodes)
        })
    }
}

struct Walk<'a, W: Width> {
    inquiry: Inquiry<'a>,
    network: Network<'a, W>,
    /// Each cell's share in recent failures, and what the next failure adds.
    blame: W::PerCell<f32>,
    step: f32,
    nodes: u64,
}

impl<W: Width> Walk<'_, W> {
    fn restart(&mut self, wants_more: &mut dyn FnMut(Grid) -> bool) -> End {
        let Inquiry { puzzle, eliminated, node_limit, .. } = self.inquiry;
        let (mut root, mut run) = (Candidates::new(puzzle, eliminated), FIRST_RUN);
        if self.network.start(&mut root).is_err() {
            return End::Exhausted;
        }
        loop {
            let end = self.descend(root, self.nodes.saturating_add(run), wants_more);
            if end != End::OutOfNodes || self.nodes >= node_limit {
                return end;
            }
            run = run.saturating_mul(GROWTH);
        }
    }

    /// One run from the root. It gives up at the node `limit`, unless it is getting somewhere.
    fn descend(
        &mut self,
        mut state: Candidates<W>,
        mut limit: u64,
        wants_more: &mut dyn FnMut(Grid) -> bool,
    ) -> End {
        let mut untried: Vec<(Candidates<W>, Cell)> = Vec::new();
        let mut changed = CellSet::EMPTY;
        while self.nodes < limit.min(self.inquiry.node_limit) {
            self.nodes += 1;
            match self.network.propagate(&mut state, changed).map(|()| self.choose(&state)) {
                Ok(Some((cell, digit))) => {
                    let mut without = state;
                    without[cell].remove(digit);
                    untried.push((without, cell));
                    (state[cell], changed) = (DigitSet::of(digit), CellSet::of(cell));
                    continue;
                }
                Ok(None) if wants_more(state.grid(self.inquiry.puzzle.shape())) => limit = u64::MAX,
                Err(cells) if !self.inquiry.cancel.is_set() => self.note_failure(cells, changed),
                Ok(None) | Err(_) => return End::Stopped,
            }
            let Some((earlier, cell)) = untried.pop() else { return End::Exhausted };
            (state, changed) = (earlier, CellSet::of(cell));
            if untried.len() < SHALLOW && self.nodes > NODES_TO_LEARN {
                limit = limit.max(self.nodes.saturating_mul(GROWTH));
            }
        }
        End::OutOfNodes
    }

    fn choose(&mut self, state: &Candidates<W>) -> Option<(Cell, Digit)> {
        let (mut best, mut best_blame, mut best_count) = (None, 0.0, 1.0);
        for cell in state.open.iter() {
            let (blame, count) =
                (self.blame.as_ref()[cell.index()], (state[cell].len() - 1) as f32);
            if blame * best_count > best_blame * count {
                (best, best_blame, best_count) = (Some(cell), blame, count);
            }
        }
        let candidates = state[best?];
        let choice = self.inquiry.random.as_mut().map_or(0, |it| it.below(candidates.len()));
        best.zip(candidates.iter().nth(choice))
    }

    /// Blames the `cells` of what broke, and those that were `guessed` last.
    fn note_failure(&mut self, cells: CellSet<W>, guessed: CellSet<W>) {
        let (blame, share) = (self.blame.as_mut(), self.step / cells.len() as f32);
        cells.iter().for_each(|cell| blame[cell.index()] += share);
        guessed.iter().for_each(|cell| blame[cell.index()] += self.step);
        self.step *= RECENCY;
        if self.step > 1e20 {
            blame.iter_mut().for_each(|it| *it = (*it / self.step).max(f32::MIN_POSITIVE));
            self.step = 1.0;
        }
    }
}
