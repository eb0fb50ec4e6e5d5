//! The steps of an inner search, which takes all that it finds: each candidate goes to the best step
//! that removes it.

use sudoku_press_core::internal::prelude::*;

use super::graph::{Fact, Graph, Node};
use crate::step::Proof;
use crate::{Candidate, Chain, Technique};

/// A step that was found inside a run.
pub struct InnerStep {
    pub technique: Technique,
    pub proof: Proof,
    /// Its chains first, and then those that their links rest on.
    pub chains: Vec<Chain>,
    pub length: usize,
    /// The candidates that no better step removes, in reading order.
    pub removed: Vec<Candidate>,
}

/// For each node, the step with the least `Rank` that removes it. Of equals the first stays.
pub struct Removals<Rank, T> {
    owners: Vec<Option<(Rank, usize)>>,
    steps: Vec<T>,
}

impl<Rank: Copy + Ord, T> Removals<Rank, T> {
    pub fn new(graph: &Graph) -> Self {
        Self { owners: vec![None; graph.node_count()], steps: Vec::new() }
    }

    /// Whether a step of `rank` would get `node`.
    #[inline]
    pub fn is_open(&self, node: Node, rank: Rank) -> bool {
        self.owners[node.index()].is_none_or(|(best, _)| rank < best)
    }

    /// Gives a step what it can get of the `nodes` that it removes. It is made only if it gets any.
    pub fn offer(
        &mut self,
        rank: Rank,
        nodes: impl Iterator<Item = Node>,
        step: impl FnOnce() -> T,
    ) {
        let mut has_any = false;
        for node in nodes {
            if self.is_open(node, rank) {
                (self.owners[node.index()], has_any) = (Some((rank, self.steps.len())), true);
            }
        }
        self.steps.extend(has_any.then(step));
    }

    /// The steps that got any node, best first, each with those.
    pub fn settle(
        self,
        graph: &Graph,
    ) -> impl Iterator<Item = (Rank, T, Vec<Candidate>)> + use<Rank, T> {
        let owned = self.owners.into_iter().zip(graph.nodes());
        let mut owned = Vec::from_iter(owned.filter_map(|(owner, node)| Some((owner?, node))));
        owned.sort_unstable();
        let mut steps = Vec::from_iter(self.steps.into_iter().map(Some));
        let settled = owned.chunk_by(|one, next| one.0 == next.0).filter_map(|nodes| {
            let ((rank, index), removed) =
                (nodes[0].0, nodes.iter().map(|it| graph.candidate(it.1)));
            Some((rank, steps[index].take()?, removed.collect()))
        });
        Vec::from_iter(settled).into_iter()
    }
}

/// The nodes that go if `fact` is concluded.
pub fn removed_by(graph: &Graph, fact: Fact) -> impl Iterator<Item = Node> + Clone {
    let cell = graph.members(graph.groups_of(fact.node())[0]).iter().copied();
    cell.filter(move |&node| (node == fact.node()) != fact.holds())
}
