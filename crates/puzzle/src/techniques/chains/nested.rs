//! Chains inside chains: what a run looks for once singles and patterns have run out.
//!
//! An inner search is a whole search for chains, among the candidates that the run has left. It knows
//! nothing of the run, so the reasons of its steps are the erased candidates that made their links.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{StreamKey, Width};

use super::branching;
use super::graph::{Graph, Node, NodeGroup};
use super::plain;
use super::plus::{self, InnerChains, InnerPattern};
use super::propagate::RunRules;
use super::removals::InnerStep;
use crate::board::Board;
use crate::step::Proof;
use crate::{Cause, Rating, Step, Technique};

/// The steps that are kept from earlier searches, in links: about 60 MB.
const MOST_KEPT_LINKS: usize = 400_000;

/// What an inner search looks for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Inner {
    Plain,
    CellsAndRegions,
    Dynamic,
    /// The first of the [`NESTINGS`].
    Nested,
}

/// The least value of a step, and the inner searches in the order tried.
type Nesting = (Rating, &'static [Inner]);

const NESTINGS: [Nesting; 4] = [
    (Rating::from_tenths(95), &[Inner::Plain]),
    (Rating::from_tenths(100), &[Inner::Plain, Inner::CellsAndRegions]),
    (Rating::from_tenths(105), &[Inner::Dynamic]),
    (Rating::from_tenths(110), &[Inner::Dynamic, Inner::Nested]),
];

/// What inner searches found, by the candidates that they had. Runs often come to the same ones,
/// within a step and from one step to the next.
#[derive(Default)]
pub struct Recall {
    steps: HashMap<(Inner, Vec<u16>), Rc<[InnerChains]>>,
    links: usize,
}

/// The best step of the first nesting that has any.
pub fn find<W: Width>(
    board: &Board<W>,
    graph: &Graph,
    recall: &RefCell<Recall>,
    with_chains: bool,
) -> Option<Step> {
    NESTINGS.into_iter().find_map(|(base, inner)| {
        let scratch = Scratch { board, graph, recall };
        let patterns = |erased: &[Node]| scratch.next_batch(inner, erased);
        let (rules, technique) = (RunRules::plus(&patterns), Technique::NestedForcingChain);
        let step = branching::search(board, graph, rules, technique, with_chains)?;
        let bonus = step.rating.tenths() - technique.least().tenths();
        Some(step.rated(Rating::from_tenths(base.tenths() + bonus).min(*technique.ratings().end())))
    })
}

/// The candidates that the runs of one search start from.
struct Scratch<'a, W: Width> {
    board: &'a Board<'a, W>,
    graph: &'a Graph,
    recall: &'a RefCell<Recall>,
}

impl<W: Width> Scratch<'_, W> {
    /// All that the first pattern or search that finds anything finds without the `erased` nodes.
    fn next_batch(&self, searches: &[Inner], erased: &[Node]) -> Vec<InnerPattern> {
        let Self { board, graph, .. } = *self;
        let patterns = plus::found_patterns(board, graph, erased);
        if !patterns.is_empty() || erased.is_empty() || board.is_exhausted() {
            return patterns;
        }
        let mut is_erased = vec![false; graph.node_count()];
        erased.iter().for_each(|node| is_erased[node.index()] = true);
        let (left, mut inner_graph) = (graph.candidates_left(&is_erased), None);
        for &inner in searches {
            let key = (inner, left.clone());
            let known = self.recall.borrow().steps.get(&key).cloned();
            let steps = known.unwrap_or_else(|| {
                let steps = self
                    .search(inner, inner_graph.get_or_insert_with(|| graph.without(&is_erased)));
                self.keep(key, steps)
            });
            let batch = Vec::from_iter(steps.iter().filter_map(|it| self.pattern(it, &is_erased)));
            board.count_work(graph.node_count() / 4 + 20 * batch.len());
            if !batch.is_empty() {
                return batch;
            }
        }
        Vec::new()
    }

    fn search(&self, inner: Inner, graph: &Graph) -> Vec<InnerStep> {
        let Self { board, recall, .. } = *self;
        board.count_work(graph.node_count());
        let patterns =
            |erased: &[Node]| Scratch { board, graph, recall }.next_batch(NESTINGS[0].1, erased);
        let (technique, rules) = match inner {
            Inner::Plain => return plain::find_all(board, graph),
            Inner::CellsAndRegions => (Technique::CellForcingChain, RunRules::STATIC),
            Inner::Dynamic => (Technique::DynamicForcingChain, RunRules::DYNAMIC),
            Inner::Nested => (Technique::NestedForcingChain, RunRules::plus(&patterns)),
        };
        branching::search_all(board, graph, rules, technique)
    }

    fn keep(&self, key: (Inner, Vec<u16>), steps: Vec<InnerStep>) -> Rc<[InnerChains]> {
        let links = |step: &InnerStep| step.chains.iter().map(|it| it.links().len()).sum::<usize>();
        let size = 2 + steps.iter().map(links).sum::<usize>();
        let identified = |step: InnerStep| {
            let facts = step.chains.iter().flat_map(|it| it.links()).map(|link| {
                let (cell, digit) = (link.candidate.cell.index(), link.candidate.digit.index());
                (cell << 8 | digit << 1 | usize::from(link.holds)) as u64
            });
            InnerChains {
                identity: facts.fold(StreamKey::new(0), StreamKey::with),
                step: Rc::new(step),
            }
        };
        let steps: Rc<[_]> = steps.into_iter().map(identified).collect();
        let recall = &mut *self.recall.borrow_mut();
        if recall.links > MOST_KEPT_LINKS {
            *recall = Recall::default();
        }
        recall.links += size;
        recall.steps.insert(key, Rc::clone(&steps));
        steps
    }

    /// `inner` as a link of the run, unless it owes nothing to the nodes that are erased.
    fn pattern(&self, inner: &InnerChains, is_erased: &[bool]) -> Option<InnerPattern> {
        let (graph, step) = (self.graph, &*inner.step);
        let mut reasons = Vec::new();
        for link in step.chains.iter().flat_map(|chain| chain.links()) {
            let (cell, digit) = (link.candidate.cell, link.candidate.digit);
            let group = match (link.cause, step.proof, link.house) {
                (Cause::LastCandidate, ..)
                | (Cause::Assumption, Proof::Cell, _)
                | (Cause::CellTaken, Proof::Cycle, _) => NodeGroup::of_cell(cell),
                (Cause::LastPlace, _, Some(house))
                | (Cause::Assumption, Proof::Region(house), _)
                | (Cause::DigitTaken, Proof::Cycle, Some(house)) => graph.group_in(house, digit),
                _ => continue,
            };
            reasons.extend(graph.members(group).iter().filter(|node| is_erased[node.index()]));
        }
        reasons.sort_unstable();
        reasons.dedup();
        let removed = step.removed.iter().filter_map(|&it| graph.node(it)).collect();
        let (technique, chains) = (step.technique, Some(inner.clone()));
        (!reasons.is_empty()).then_some(InnerPattern {
            technique,
            house: None,
            reasons,
            removed,
            chains,
        })
    }
}
