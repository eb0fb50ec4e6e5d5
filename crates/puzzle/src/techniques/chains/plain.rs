//! Cycles and forcing chains without branches.
//!
//! [`Reach`] tells which chain wins; only cycles, and the chain to be shown, take a [`BreadthFirst`].

use sudoku_press_core::internal::Width;

use super::breadth_first::{BreadthFirst, Reached};
use super::graph::{self, Graph, Node, NodeSet, for_nodes};
use super::reach::{Pass, Reach};
use super::removals::{InnerStep, Removals, removed_by};
use crate::board::Board;
use crate::candidate::Effect;
use crate::step::Proof;
use crate::{Chain, Rating, Step, Technique};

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

/// Every step that is the best to remove some candidate, the best first.
pub fn find_all<W: Width>(board: &Board<W>, graph: &Graph) -> Vec<InnerStep> {
    let (steps, work) = for_nodes!(graph, |N| PlainSearch::<N>::run_for_all(graph));
    board.count_work(work);
    steps
}

/// A cycle has its chain. That of any other step is looked for once it has won.
type AllChains = Removals<Contender, Option<Chain>>;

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

    fn run_for_all(graph: &'a Graph) -> (Vec<InnerStep>, usize) {
        let mut search = Self { graph, reach: Reach::new(graph), with_chains: true, best: None };
        let mut removals = Removals::new(graph);
        // The other passes have only some of the links of the first.
        if search.pass_for_all(Pass::Mixed, &mut removals) {
            search.pass_for_all(Pass::X, &mut removals);
            search.pass_for_all(Pass::Y, &mut removals);
        }
        let step = |(found, cycle, removed): (Contender, Option<Chain>, _)| {
            let proof = if cycle.is_some() { Proof::Cycle } else { Proof::Reversal };
            let chains = Vec::from_iter(cycle.or_else(|| search.reversal(found)));
            InnerStep { technique: found.technique, proof, chains, length: found.length, removed }
        };
        let steps = Vec::from_iter(removals.settle(graph).map(step));
        let work = search.reach.work + 100 * steps.len();
        (steps, work)
    }

    /// Offers every step of `pass`, and tells whether it has any.
    fn pass_for_all(&mut self, pass: Pass, removals: &mut AllChains) -> bool {
        self.reach.start(pass);
        let (mut least, mut known) = (None, [NodeSet::EMPTY; 2]);
        loop {
            let (links, victims) = (self.reach.depth(), self.reach.victims());
            least = least.or((!victims.is_empty()).then_some(links));
            if least.is_some() && pass != Pass::Y {
                let starts = [
                    (Ending::FromTrue, victims),
                    (Ending::FromFalse, self.reach.inevitable().collect()),
                ];
                for ((ending, starts), known) in starts.into_iter().zip(&mut known) {
                    for start in (starts - std::mem::replace(known, starts)).iter() {
                        let removed = removed_by(self.graph, start.is(ending == Ending::FromFalse));
                        removals.offer(
                            Contender::new(pass, ending, 2 * links + 2, start),
                            removed,
                            || None,
                        );
                    }
                }
            }
            if !self.reach.deepen() {
                break;
            }
        }
        let Some(least) = least else { return false };
        // A cycle removes only victims, each of which has its step by now.
        let victims = self.reach.victims();
        let could_win = |&links: &usize| {
            let found = Contender::new(pass, Ending::Cycle, 2 * links, Node::default());
            links <= 2 * self.reach.depth() && victims.iter().any(|it| removals.is_open(it, found))
        };
        let Some(most) = (least..).take_while(could_win).last() else { return true };
        for start in self.reach.on_cycles(least, most).0.iter() {
            let (_, work) = self.each_cycle(pass, start, 2 * most, |search, last| {
                let found = Contender::new(pass, Ending::Cycle, last.length, start);
                let removed = self.cycle_victims(search.back_from(last));
                removals.offer(found, removed, || Some(search.chain(last, true)));
                None::<()>
            });
            self.reach.work += work;
        }
        true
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
            let found = match self.reach.inevitable().next() {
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
        let (cycle, work) = self.each_cycle(pass, start, longest, |search, last| {
            let victims = self.cycle_victims(search.back_from(last));
            let effect = Effect::removing(victims.map(|node| self.graph.candidate(node)))?;
            let found = Contender::new(pass, Ending::Cycle, last.length, start);
            let chains = self.with_chains.then(|| search.chain(last, true)).into_iter().collect();
            Some((
                found,
                Some(graph::step(found.technique, found.length, effect, Proof::Cycle, chains)),
            ))
        });
        self.reach.work += work;
        if cycle.is_some() {
            self.best = cycle;
        }
    }

    /// Shows `take` the last fact of each such cycle. Returns its first result, and the work done.
    fn each_cycle<T>(
        &self,
        pass: Pass,
        start: Node,
        longest: usize,
        mut take: impl FnMut(&BreadthFirst, Reached) -> Option<T>,
    ) -> (Option<T>, usize) {
        let closing = self.reach.strong(start);
        // A true fact leads to the start by as many links as the false start takes to deny it.
        let can_return = |Reached { fact, length, .. }| match fact.holds() {
            true => self.reach.denies(start, fact.node(), (longest + 1 - length) / 2),
            false => self.reach.is_live(fact.node()),
        };
        BreadthFirst::search(
            self.graph,
            pass,
            start.is(true),
            longest,
            can_return,
            |search, last| {
                let closes =
                    !last.fact.holds() && last.length >= 4 && closing.contains(last.fact.node());
                let repeats =
                    || search.back_from(last).skip(1).any(|earlier| earlier.fact == last.fact);
                (closes && !repeats()).then(|| take(search, last))?
            },
        )
    }

    /// The nodes off the cycle's cells that see a true and a false fact of their digit.
    fn cycle_victims(
        &self,
        reached: impl Iterator<Item = Reached> + Clone,
    ) -> impl Iterator<Item = Node> {
        let facts = reached.map(|it| it.fact);
        let mut seen = [NodeSet::EMPTY; 2];
        for fact in facts.clone() {
            seen[usize::from(fact.holds())] |= self.reach.seeing_both(fact.node(), fact.node());
        }
        let cell = |node| self.graph.candidate(node).cell;
        (seen[0] & seen[1])
            .iter()
            .filter(move |&it| facts.clone().all(|fact| cell(fact.node()) != cell(it)))
    }

    /// The chain of a step that is no cycle.
    fn reversal(&self, Contender { pass, start, ending, length, .. }: Contender) -> Option<Chain> {
        let start = start.is(ending == Ending::FromTrue);
        let reverses = |search: &BreadthFirst, last: Reached| {
            (last.fact == !start).then(|| search.chain(last, false))
        };
        let leads_on = |it: Reached| it.fact.holds() || self.graph.has_strong_link(it.fact.node());
        BreadthFirst::search(self.graph, pass, start, length, leads_on, reverses).0
    }

    fn forcing(&self, found: Contender) -> Step {
        let Contender { start, ending, length, technique, .. } = found;
        let effect = self.graph.effect(start.is(ending != Ending::FromTrue));
        let chains = self.with_chains.then(|| self.reversal(found)).flatten().into_iter().collect();
        graph::step(technique, length, effect, Proof::Reversal, chains)
    }
}
