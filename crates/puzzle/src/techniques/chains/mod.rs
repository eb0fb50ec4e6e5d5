//! Cycles and forcing chains of every kind.

mod branching;
mod breadth_first;
mod graph;
mod marked;
mod nested;
mod plain;
mod plus;
mod propagate;
mod reach;
mod removals;
mod runs;
pub mod trials;

use std::cell::RefCell;

use graph::Graph;
use nested::Recall;
use sudoku_press_core::internal::Width;

use crate::board::Board;
use crate::{Step, Technique};

/// The searches for chains. They share the graph that [`Chains::plain`], the first of them, builds.
pub struct Chains {
    graph: Graph,
    /// Whether steps carry their chains, which only an explanation needs.
    with_chains: bool,
    recall: Option<RefCell<Recall>>,
}

impl Chains {
    pub fn new(with_chains: bool) -> Self {
        Self { graph: Graph::default(), with_chains, recall: None }
    }

    pub fn plain<W: Width>(&mut self, board: &Board<W>) -> Option<Step> {
        self.graph.rebuild(board);
        plain::find(board, &self.graph, self.with_chains)
    }

    pub fn nested<W: Width>(&mut self, board: &Board<W>) -> Option<Step> {
        nested::find(board, &self.graph, self.recall.get_or_insert_default(), self.with_chains)
    }

    pub fn branching<W: Width>(&self, board: &Board<W>, technique: Technique) -> Option<Step> {
        branching::find(board, &self.graph, technique, self.with_chains)
    }
}
