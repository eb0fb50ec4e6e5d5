//! Cycles and forcing chains without branches.
//!
//! [`Reach`] tells which chain wins; only cycles, and the chain to be shown, take a [`BreadthFirst`].

use sudoku_press_core::internal::Width;

use super::breadth_first::{BreadthFirst, Reached};
use super::graph::{self, Fact, Graph, Node, NodeSet, for_nodes};
use super::reach::{Pass, Reach};
use crate::board::Board;
use crate::candidate::Effect;
use crate::step::Proof;
use crate::{Rating, Step, Technique};

/// The ways in which a chain ends, in the order tried for each node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Cycle,
    FromTrue,
    FromFalse,
}

/// A chain that was found. The least is the one to take.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contender {
    rating: Rating,
    /// The Explainer adds in floating point, where two values of X-chains fall just short.
    is_exact: bool,
    length: usize,
    pass: Pass,
    start: Node,
    ending: Ending,
    technique: Technique,
}

impl Contender {
    fn new(pass: Pass, ending: Ending, length: usize, start: Node) -> Self {
        let technique = match (pass, ending) {
            (Pass::X, Ending::Cycle) => Technique::XCycle,
            (Pass::X, _) if length <= 6 => Technique::TurbotFish,
            (Pass::X, _) => Technique::ForcingXChain,
            (Pass::Y, _) => Technique::YCycle,
            (Pass::Mixed, Ending::Cycle) => Technique::BidirectionalCycle,
            (Pass::Mixed, _) => Technique::ForcingChain,
        };
        let rating = graph::rating(technique, length);
        let is_exact = technique != Technique::ForcingXChain || !matches!(rating.tenths(), 72 | 74);
        Self { rating, is_exact, length, pass, start, ending, technique }
    }
}

pub fn find<W: Width>(board: &Board<W>, graph: &Graph, with_chains: bool) -> Option<Step> {
    let (step, work) = for_nodes!(graph, |N| PlainSearch::<N>::run(graph, with_chains));
    board.count_work(work);
    step
}

struct PlainSearch<'a, const N: usize> {
    graph: &'a Graph,
    reach: Reach<'a, N>,
    with_chains: bool,
    best: Option<(Contender, Option<Step>)>,
}

impl<'a, const N: usize> PlainSearch<'a, N> {
    fn run(graph: &'a Graph, with_chains: bool) -> (Option<Step>, usize) {
        let mut search = Self { graph, reach: Reach::new(graph), with_chains, best: None };
        // Y goes last, as its cycles have no other limit than the best step so far.
        for pass in [Pass::X, Pass::Mixed, Pass::Y] {
            search.pass(pass);
        }
        let best = search.best.take();
        (
            best.map(|(found, cycle)| cycle.unwrap_or_else(|| search.forcing(found))),
            search.reach.work,
        )
    }

    fn would_win(&self, found: Contender) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| found < *best)
    }

    /// Whether a cycle of `links` strong links could win. A chain with as many is no better.
    fn is_worth(&self, pass: Pass, links: usize) -> bool {
        links <= self.graph.node_count()
            && self.would_win(Contender::new(pass, Ending::Cycle, 2 * links, Node::default()))
    }

    fn pass(&mut self, pass: Pass) {
        if !self.is_worth(pass, 1) {
            return;
        }
        self.reach.start(pass);
        let victim = loop {
            if let Some(victim) = self.reach.victims().iter().next() {
                break victim;
            }
            if !self.is_worth(pass, self.reach.depth() + 1) || !self.reach.deepen() {
                return;
            }
        };
        let least = self.reach.depth();
        if pass != Pass::Y {
            let found = |ending, start| Contender::new(pass, ending, 2 * least + 2, start);
            let found = match self.reach.first_inevitable() {
                Some(start) if start < victim => found(Ending::FromFalse, start),
                _ => found(Ending::FromTrue, victim),
            };
            if self.would_win(found) {
                self.best = Some((found, None));
            }
        }
        if let Some(most) = (least..).take_while(|&links| self.is_worth(pass, links)).last() {
            let (starts, least) = self.reach.on_cycles(least, most);
            for start in starts.iter() {
                let wins = |&links: &usize| {
                    self.would_win(Contender::new(pass, Ending::Cycle, 2 * links, start))
                };
                if let Some(most) = (least..=most).take_while(wins).last() {
                    self.cycle(pass, start, 2 * most);
                }
            }
        }
    }

    /// Takes the first cycle through `start` that removes a candidate, up to `longest` facts.
    fn cycle(&mut self, pass: Pass, start: Node, longest: usize) {
        let closing = self.reach.strong(start);
        // A true fact leads to the start by as many links as the false start takes to deny it.
        let can_return = |Reached { fact, length, .. }| match fact.holds() {
            true => self.reach.denies(start, fact.node(), (longest + 1 - length) / 2),
            false => self.reach.is_live(fact.node()),
        };
        let (cycle, work) = BreadthFirst::search(
            self.graph,
            pass,
            start.is(true),
            longest,
            can_return,
            |search, last| {
                let closes =
                    !last.fact.holds() && last.length >= 4 && closing.contains(last.fact.node());
                if !closes
                    || search.back_from(last).skip(1).any(|earlier| earlier.fact == last.fact)
                {
                    return None;
                }
                let effect = self.cycle_effect(search.back_from(last))?;
                let found = Contender::new(pass, Ending::Cycle, last.length, start);
                let chains =
                    self.with_chains.then(|| search.chain(last, true)).into_iter().collect();
                Some((
                    found,
                    Some(graph::step(found.technique, found.length, effect, Proof::Cycle, chains)),
                ))
            },
        );
        self.reach.work += work;
        if cycle.is_some() {
            self.best = cycle;
        }
    }

    /// Removes each digit from the cells off the cycle that see a true and a false fact of it.
    fn cycle_effect(&self, reached: impl Iterator<Item = Reached> + Clone) -> Option<Effect> {
        let facts = reached.map(|it| it.fact);
        let mut victims = NodeSet::EMPTY;
        for yes in facts.clone().filter(|fact| fact.holds()) {
            for no in facts.clone().filter(|fact| !fact.holds()) {
                victims |= self.reach.seeing_both(yes.node(), no.node());
            }
        }
        let cell = |fact: Fact| self.graph.candidate(fact.node()).cell;
        let victims = victims.iter().map(|node| self.graph.candidate(node));
        Effect::removing(
            victims.filter(|victim| facts.clone().all(|fact| cell(fact) != victim.cell)),
        )
    }

    fn forcing(&self, Contender { pass, start, ending, length, technique, .. }: Contender) -> Step {
        let start = start.is(ending == Ending::FromTrue);
        let reverses = |search: &BreadthFirst, last: Reached| {
            (last.fact == !start).then(|| search.chain(last, false))
        };
        let chain = self
            .with_chains
            .then(|| BreadthFirst::search(self.graph, pass, start, length, |_| true, reverses).0);
        let chains = chain.flatten().into_iter().collect();
        graph::step(technique, length, self.graph.effect(!start), Proof::Reversal, chains)
    }
}
