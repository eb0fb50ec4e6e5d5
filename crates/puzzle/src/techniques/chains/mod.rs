//! Cycles and forcing chains of every kind.

mod branching;
mod breadth_first;
mod graph;
mod marked;
mod plain;
mod plus;
mod propagate;
mod reach;
mod runs;
pub mod trials;

use graph::Graph;
use sudoku_press_core::internal::Width;

use crate::board::Board;
use crate::{Step, Technique};

/// The searches for chains. They share the graph that [`Chains::plain`], the first of them, builds.
pub struct Chains {
    graph: Graph,
    /// Whether steps carry their chains, which only an explanation needs.
    with_chains: bool,
}

impl Chains {
    pub fn new(with_chains: bool) -> Self {
        Self { graph: Graph::default(), with_chains }
    }

    pub fn plain<W: Width>(&mut self, board: &Board<W>) -> Option<Step> {
        self.graph.rebuild(board);
        plain::find(board, &self.graph, self.with_chains)
    }

    pub fn branching<W: Width>(&self, board: &Board<W>, technique: Technique) -> Option<Step> {
        branching::find(board, &self.graph, technique, self.with_chains)
    }
}
