//! Nishio, cell, region and dynamic forcing chains: steps that compare whole runs.

use std::ops::BitAnd;

use sudoku_press_core::internal::Width;
use sudoku_press_core::internal::prelude::*;

use super::graph::{self, Fact, Graph, Node, NodeGroup, NodeSet, for_nodes};
use super::plus;
use super::propagate::RunRules;
use super::reach::Reach;
use super::removals::{InnerStep, Removals, removed_by};
use super::runs::{At, ChainRun, ChainRuns};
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
    let rules = match technique {
        Technique::NishioForcingChain => RunRules::NISHIO,
        Technique::CellForcingChain => RunRules::STATIC,
        Technique::DynamicForcingChainPlus => RunRules::plus(&patterns),
        _ => RunRules::DYNAMIC,
    };
    search(board, graph, rules, technique, with_chains)
}

/// The best step that runs under `rules` give.
pub fn search<W: Width>(
    board: &Board<W>,
    graph: &Graph,
    rules: RunRules,
    technique: Technique,
    with_chains: bool,
) -> Option<Step> {
    let Best { length, proof, fact, chains } =
        BranchSearch::run_on(board, graph, rules, with_chains, None)?.best?;
    Some(graph::step(named(technique, proof), length, graph.effect(fact), proof, chains))
}

/// Every step that they give and that is the best to remove some candidate, the best first.
pub fn search_all<W: Width>(
    board: &Board<W>,
    graph: &Graph,
    rules: RunRules,
    technique: Technique,
) -> Vec<InnerStep> {
    let search = BranchSearch::run_on(board, graph, rules, false, Some(Removals::new(graph)));
    let Some(BranchSearch { runs, removals: Some(removals), .. }) = search else {
        return Vec::new();
    };
    let step = |((length, _), (proof, ends), removed): (_, (_, Vec<_>), _)| InnerStep {
        technique: named(technique, proof),
        proof,
        chains: runs.chains(&ends),
        length,
        removed,
    };
    removals.settle(graph).map(step).collect()
}

fn named(technique: Technique, proof: Proof) -> Technique {
    match (technique, proof) {
        (Technique::CellForcingChain, Proof::Region(_)) => Technique::RegionForcingChain,
        _ => technique,
    }
}

/// For each group, whether it may give the shortest of the chains that are not dynamic, or
/// `any` of them.
///
/// Their runs meet no contradiction, which would be a plain chain, so [`Reach`] knows the length
/// of each false conclusion. A true one is at most one fact shorter in each branch.
fn promising<const N: usize>(graph: &Graph, any: bool, work: &mut usize) -> Vec<bool> {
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
        length.is_some_and(|length| any || length <= best + graph.size(group))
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
    /// Present where every step is wanted, in place of the best.
    removals: Option<AllSteps>,
}

/// Steps by their lengths and ranks, each as its proof and the ends of its chains.
type AllSteps = Removals<(usize, u8), (Proof, Vec<(ChainRun, At)>)>;

impl<'a> BranchSearch<'a> {
    /// Examines every node, unless the work runs out.
    fn run_on<W: Width>(
        board: &Board<W>,
        graph: &'a Graph,
        rules: RunRules<'a>,
        with_chains: bool,
        removals: Option<AllSteps>,
    ) -> Option<Self> {
        let (mut work, any) = (0, removals.is_some());
        let promising = match rules.dynamic {
            true => vec![true; graph.groups().len()],
            false => for_nodes!(graph, |N| promising::<N>(graph, any, &mut work)),
        };
        board.count_work(work);
        if !promising.contains(&true) {
            return None;
        }
        let (runs, if_true) = (ChainRuns::new(graph, rules), vec![None; graph.node_count()]);
        let mut search =
            Self { graph, rules, runs, if_true, promising, with_chains, best: None, removals };
        for node in graph.nodes() {
            search.examine(node);
            board.count_work(std::mem::take(&mut search.runs.work));
            if board.is_exhausted() {
                return None;
            }
        }
        Some(search)
    }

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
        // What a run has settled starts nothing in an inner search.
        if self.removals.is_some() && graph.size(*cell) < 2 {
            return;
        }
        if self.rules.dynamic {
            let (yes, no) = (self.run_if_true(node), self.run(node.is(false)));
            self.contradiction(node.is(true), &yes);
            self.contradiction(node.is(false), &no);
            if graph.size(*cell) >= 3 && self.rules.across_digits {
                self.compare(Proof::Double, &[yes, no]);
            }
            if self.removals.is_none() {
                self.runs.discard(if self.rules.across_digits { no } else { yes });
            }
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
        let (ends, proof) = ([(*run, known), (*run, clash)], Proof::Contradiction);
        if self.removals.is_some() {
            return self.claim(proof, !assumption, ends.into_iter());
        }
        let least: usize =
            ends.iter().map(|&(_, at)| usize::from(self.runs.deduction(at).least_size)).sum();
        if least > self.limit(proof) {
            return;
        }
        let length = self.runs.length(ends.into_iter());
        if length <= self.limit(proof) {
            let chains = self.runs.chains(if self.with_chains { &ends } else { &[] });
            self.best = Some(Best { length, proof, fact: !assumption, chains });
        }
    }

    /// Lets the step that concludes `fact` from chains with these `ends` claim what it removes.
    fn claim(
        &mut self,
        proof: Proof,
        fact: Fact,
        ends: impl Iterator<Item = (ChainRun, At)> + Clone,
    ) {
        let Some(removals) = &mut self.removals else { return };
        let least =
            ends.clone().map(|(_, at)| usize::from(self.runs.deduction(at).least_size)).sum();
        let removed = removed_by(self.graph, fact);
        if removed.clone().any(|node| removals.is_open(node, (least, rank(proof)))) {
            let length = self.runs.length(ends.clone());
            removals.offer((length, rank(proof)), removed, || (proof, ends.collect()));
        }
    }

    /// Puts into `ends` where each of `branches` knows `fact`.
    #[inline]
    fn find_ends(&self, branches: &[ChainRun], fact: Fact, ends: &mut Vec<(ChainRun, At)>) {
        ends.clear();
        ends.extend(branches.iter().filter_map(|run| Some((*run, self.runs.find(run, fact)?))));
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
        let mut ends = Vec::new();
        if self.removals.is_some() {
            let facts = first.facts().map(|at| self.runs.deduction(at).fact);
            let is_common =
                |&fact: &Fact| others.iter().all(|run| self.runs.find(run, fact).is_some());
            let mut common = Vec::from_iter(facts.filter(is_common));
            common.sort_by_key(|fact| !fact.holds());
            for fact in common {
                self.find_ends(branches, fact, &mut ends);
                self.claim(proof, fact, ends.iter().copied());
            }
            return;
        }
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
            self.find_ends(branches, deduction.fact, &mut ends);
            let length = self.runs.length(ends.iter().copied());
            let order = |(length, fact): (usize, Fact)| (length, !fact.holds());
            if length <= limit
                && winner.is_none_or(|best| order((length, deduction.fact)) < order(best))
            {
                (winner, limit) = (Some((length, deduction.fact)), length);
            }
        }
        if let Some((length, fact)) = winner {
            self.find_ends(if self.with_chains { branches } else { &[] }, fact, &mut ends);
            self.best = Some(Best { length, proof, fact, chains: self.runs.chains(&ends) });
        }
    }
}
