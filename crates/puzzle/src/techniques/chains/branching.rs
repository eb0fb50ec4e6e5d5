//! Nishio, cell, region and dynamic forcing chains: steps that compare whole runs.

use std::ops::BitAnd;

use sudoku_press_core::internal::Width;
use sudoku_press_core::internal::prelude::*;

use super::graph::{self, Fact, Graph, Node, NodeGroup, NodeSet, for_nodes};
use super::plus;
use super::propagate::RunRules;
use super::reach::Reach;
use super::runs::{ChainRun, ChainRuns};
use crate::board::Board;
use crate::step::Proof;
use crate::{Chain, Step, Technique};

/// The best step of `technique`. [`Technique::CellForcingChain`] includes the region chains.
pub fn find<W: Width>(
    board: &Board<W>,
    graph: &Graph,
    technique: Technique,
    with_chains: bool,
) -> Option<Step> {
    let patterns = |erased: &[Node]| plus::found_patterns(board, graph, erased);
    let rules = RunRules {
        across_digits: technique != Technique::NishioForcingChain,
        dynamic: technique != Technique::CellForcingChain,
        patterns: (technique == Technique::DynamicForcingChainPlus).then_some(&patterns),
    };
    let mut search = BranchSearch {
        graph,
        rules,
        runs: ChainRuns::new(graph, rules),
        if_true: vec![None; graph.node_count()],
        promising: vec![true; graph.groups().len()],
        with_chains,
        best: None,
    };
    if !rules.dynamic {
        search.promising = for_nodes!(graph, |N| promising::<N>(graph, &mut search.runs.work));
    }
    for node in graph.nodes() {
        search.examine(node);
        board.count_work(std::mem::take(&mut search.runs.work));
        if board.is_exhausted() {
            return None;
        }
    }
    let Best { length, proof, fact, chains } = search.best?;
    let technique = match proof {
        Proof::Region(_) if !rules.dynamic => Technique::RegionForcingChain,
        _ => technique,
    };
    Some(graph::step(technique, length, graph.effect(fact), proof, chains))
}

/// For each group, whether it may give the shortest of the chains that are not dynamic.
///
/// Their runs meet no contradiction, which would be a plain chain, so [`Reach`] knows the length
/// of each false conclusion. A true one is at most one fact shorter in each branch.
fn promising<const N: usize>(graph: &Graph, work: &mut usize) -> Vec<bool> {
    let mut reach = Reach::<N>::new(graph);
    let rounds = reach.rounds_from_true();
    *work += reach.work + graph.node_count();
    let shortest = |group| {
        let members = graph.members(group);
        // The Explainer passes over a group that starts in a cell with two candidates.
        members.first().filter(|&&first| graph.size(graph.groups_of(first)[0]) >= 3)?;
        let branches = members.iter().map(|node| &rounds[node.index()]);
        let common =
            branches.clone().filter_map(|rounds| rounds.last().copied()).reduce(NodeSet::bitand)?;
        let length = |end| -> usize {
            let links =
                |rounds: &Vec<NodeSet<N>>| rounds.iter().filter(|set| !set.contains(end)).count();
            branches.clone().map(|rounds| 2 * links(rounds) + 2).sum()
        };
        common.iter().map(length).min()
    };
    let lengths: Vec<_> = graph.groups().map(shortest).collect();
    let best = lengths.iter().flatten().min().copied().unwrap_or(0);
    let could_win = |(group, length): (_, Option<_>)| {
        length.is_some_and(|length| length <= best + graph.size(group))
    };
    graph.groups().zip(lengths).map(could_win).collect()
}

struct Best {
    length: usize,
    proof: Proof,
    fact: Fact,
    chains: Vec<Chain>,
}

/// The order among steps of equal length.
fn rank(proof: Proof) -> u8 {
    match proof {
        Proof::Double => 1,
        Proof::Cell => 2,
        Proof::Region(_) => 3,
        _ => 4,
    }
}

struct BranchSearch<'a> {
    graph: &'a Graph,
    rules: RunRules<'a>,
    runs: ChainRuns<'a>,
    /// The run from each node being true, once it was needed.
    if_true: Vec<Option<ChainRun>>,
    /// For each group, whether its runs are worth comparing.
    promising: Vec<bool>,
    with_chains: bool,
    best: Option<Best>,
}

impl BranchSearch<'_> {
    /// The greatest length with which a step of this kind would win.
    fn limit(&self, proof: Proof) -> usize {
        let limit = |best: &Best| best.length - usize::from(rank(proof) >= rank(best.proof));
        self.best.as_ref().map_or(usize::MAX, limit)
    }

    fn run(&mut self, assumption: Fact) -> ChainRun {
        self.runs.run(assumption, self.limit(Proof::Double) - 1)
    }

    fn run_if_true(&mut self, node: Node) -> ChainRun {
        let run = self.if_true[node.index()].unwrap_or_else(|| self.run(node.is(true)));
        *self.if_true[node.index()].insert(run)
    }

    /// Tries the steps that belong to `node`, in the Explainer's order.
    fn examine(&mut self, node: Node) {
        let graph = self.graph;
        let [cell, houses @ ..] = graph.groups_of(node) else { return };
        if self.rules.dynamic {
            let (yes, no) = (self.run_if_true(node), self.run(node.is(false)));
            self.contradiction(node.is(true), &yes);
            self.contradiction(node.is(false), &no);
            if graph.size(*cell) >= 3 && self.rules.across_digits {
                self.compare(Proof::Double, &[yes, no]);
            }
            self.runs.discard(if self.rules.across_digits { no } else { yes });
        }
        if !self.rules.across_digits {
            return;
        }
        for &group in houses.iter().filter(|&&group| graph.members(group).first() == Some(&node)) {
            self.branch(group);
        }
        if graph.members(*cell).last() == Some(&node) {
            self.branch(*cell);
        }
    }

    fn contradiction(&mut self, assumption: Fact, run: &ChainRun) {
        let Some(clash) = run.clash else { return };
        let Some(known) = self.runs.find(run, !self.runs.deduction(clash).fact) else { return };
        let (ends, proof) = ([known, clash], Proof::Contradiction);
        let least: usize =
            ends.iter().map(|&at| usize::from(self.runs.deduction(at).least_size)).sum();
        if least > self.limit(proof) {
            return;
        }
        let length = ends.iter().map(|&at| self.runs.size(run, at)).sum();
        if length <= self.limit(proof) {
            let chains =
                ends.iter().filter(|_| self.with_chains).map(|&at| self.runs.chain(run, at));
            self.best = Some(Best { length, proof, fact: !assumption, chains: chains.collect() });
        }
    }

    /// Compares the runs from each node of `group`, one of which is true.
    fn branch(&mut self, group: NodeGroup) {
        if !self.promising[group.index()] {
            return;
        }
        let branches: Vec<_> =
            self.graph.members(group).iter().map(|&node| self.run_if_true(node)).collect();
        self.compare(self.graph.house(group).map_or(Proof::Cell, Proof::Region), &branches);
    }

    /// Offers the facts that all `branches` know: first the true ones, then the false.
    fn compare(&mut self, proof: Proof, branches: &[ChainRun]) {
        let [first, others @ ..] = branches else { return };
        let mut limit = self.limit(proof);
        let mut winner: Option<(usize, Fact)> = None;
        self.runs.work += first.facts().count() / 2;
        for at in first.facts() {
            let deduction = self.runs.deduction(at);
            let least = others.iter().try_fold(usize::from(deduction.least_size), |sum, run| {
                Some(
                    sum + usize::from(
                        self.runs.deduction(self.runs.find(run, deduction.fact)?).least_size,
                    ),
                )
            });
            if least.is_none_or(|least| least > limit) {
                continue;
            }
            let sizes = branches.iter().filter_map(|run| {
                self.runs.find(run, deduction.fact).map(|at| self.runs.size(run, at))
            });
            let length: usize = sizes.sum();
            let order = |(length, fact): (usize, Fact)| (length, !fact.holds());
            if length <= limit
                && winner.is_none_or(|best| order((length, deduction.fact)) < order(best))
            {
                (winner, limit) = (Some((length, deduction.fact)), length);
            }
        }
        if let Some((length, fact)) = winner {
            let shown = branches.iter().filter(|_| self.with_chains);
            let chains =
                shown.filter_map(|run| Some(self.runs.chain(run, self.runs.find(run, fact)?)));
            self.best = Some(Best { length, proof, fact, chains: chains.collect() });
        }
    }
}
