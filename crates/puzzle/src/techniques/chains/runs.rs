//! The runs on one board, kept for comparing: what each knows, at what size, and why.

use std::ops::Range;
use std::rc::Rc;

use sudoku_press_core::internal::StreamKey;

use super::graph::{Fact, Graph, Node, NodeGroup};
use super::plus::{InnerChains, InnerPattern};
use super::propagate::{Deduction, Ground, Propagator, RunRules};
use super::removals::InnerStep;
use crate::chain::own_chains;
use crate::{Cause, Chain, Link};

/// A position in [`ChainRuns::deductions`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct At(u32);

/// The facts that one assumption led to.
#[derive(Clone, Copy)]
pub struct ChainRun {
    first: u32,
    end: u32,
    /// Where its table starts in [`ChainRuns::positions`].
    table: usize,
    /// The fact whose opposite was known. It does not count as known itself.
    pub clash: Option<At>,
}

impl ChainRun {
    pub fn facts(&self) -> impl Iterator<Item = At> + use<> {
        (self.first..self.end).map(At)
    }
}

/// All runs on one board.
pub struct ChainRuns<'a> {
    graph: &'a Graph,
    propagator: Propagator<'a>,
    deductions: Vec<Deduction>,
    /// For each run and fact, its position in the run from 1, or 0 if it is not known.
    positions: Vec<u16>,
    /// For each position in a run, the last measurement that counted it.
    stamps: Vec<u32>,
    stamp: u32,
    stack: Vec<At>,
    /// The steps of inner searches that the last measurement met, with their lengths.
    inner: Vec<(StreamKey, usize)>,
    pub work: usize,
}

impl<'a> ChainRuns<'a> {
    pub fn new(graph: &'a Graph, rules: RunRules<'a>) -> Self {
        Self {
            graph,
            propagator: Propagator::new(graph, rules),
            deductions: Vec::with_capacity(32 * graph.node_count()),
            positions: Vec::new(),
            stamps: vec![0; graph.node_count() + 1],
            stamp: 0,
            stack: Vec::new(),
            inner: Vec::new(),
            work: 0,
        }
    }

    #[inline]
    pub fn deduction(&self, at: At) -> Deduction {
        self.deductions[at.0 as usize]
    }

    /// Where `run` came to know `fact`, if it did.
    #[inline]
    pub fn find(&self, run: &ChainRun, fact: Fact) -> Option<At> {
        let position = self.positions[run.table + fact.index()].checked_sub(1)?;
        Some(At(run.first + u32::from(position)))
    }

    /// Follows `assumption`. Facts with a size above `largest` may be left out.
    pub fn run(&mut self, assumption: Fact, largest: usize) -> ChainRun {
        let (first, table) = (self.deductions.len(), self.positions.len());
        self.positions.resize(table + 2 * self.graph.node_count(), 0);
        let (deductions, has_clash) =
            self.propagator.run(assumption, largest, &mut self.positions[table..]);
        self.deductions.extend_from_slice(deductions);
        self.work += self.graph.node_count() / 32 + 2 * deductions.len();
        let end = (self.deductions.len() - usize::from(has_clash)) as u32;
        ChainRun { first: first as u32, end, table, clash: has_clash.then_some(At(end)) }
    }

    /// Frees the room of the latest run.
    pub fn discard(&mut self, run: ChainRun) {
        self.deductions.truncate(run.first as usize);
        self.positions.truncate(run.table);
    }

    fn reasons<'s>(
        &'s self,
        run: &'s ChainRun,
        own: Node,
        ground: Ground,
    ) -> impl Iterator<Item = At> {
        let (cause, erased) = match ground {
            Ground::Assumed => (None, &[][..]),
            Ground::Weak(_, node) => (Some(node.is(true)), &[][..]),
            Ground::Strong(group) => (None, self.graph.members(group)),
            Ground::Pattern(pattern) => {
                (None, &self.propagator.found_patterns[pattern as usize].reasons[..])
            }
        };
        let is_pattern = matches!(ground, Ground::Pattern(_));
        let erased = erased.iter().filter(move |&&node| is_pattern || node != own);
        cause
            .into_iter()
            .chain(erased.map(|node| node.is(false)))
            .filter_map(|fact| self.find(run, fact))
    }

    /// The number of distinct facts among this one, its reasons, their reasons and so on.
    fn size(&mut self, run: &ChainRun, at: At) -> usize {
        let Deduction { fact, least_size, is_measured, ground } = self.deduction(at);
        if is_measured {
            return least_size.into();
        }
        let only_reason = {
            let mut reasons = self.reasons(run, fact.node(), ground);
            reasons.next().filter(|_| reasons.next().is_none())
        };
        let size = match only_reason {
            Some(reason) => self.size(run, reason) + 1,
            None => self.count(run, at),
        };
        let deduction = &mut self.deductions[at.0 as usize];
        (deduction.least_size, deduction.is_measured) = (size as u16, true);
        size
    }

    /// The length of a step with these `ends`: their sizes, and each inner step that they rest on.
    pub fn length(&mut self, ends: impl Iterator<Item = (ChainRun, At)>) -> usize {
        if !self.propagator.has_inner_chains {
            return ends.map(|(run, at)| self.size(&run, at)).sum();
        }
        self.inner.clear();
        let sizes: usize = ends.map(|(run, at)| self.count(&run, at)).sum();
        sizes + self.inner.iter().map(|(_, length)| length).sum::<usize>()
    }

    fn count(&mut self, run: &ChainRun, at: At) -> usize {
        self.stamp += 1;
        let (mut stack, mut stamps) =
            (std::mem::take(&mut self.stack), std::mem::take(&mut self.stamps));
        stack.push(at);
        let mut count = 0;
        while let Some(Deduction { fact, ground, .. }) = stack.pop().map(|at| self.deduction(at)) {
            count += 1;
            if let Ground::Pattern(pattern) = ground
                && let Some(InnerChains { step, identity }) =
                    &self.propagator.found_patterns[pattern as usize].chains
                && self.inner.iter().all(|(other, _)| other != identity)
            {
                self.inner.push((*identity, step.length));
            }
            self.reasons(run, fact.node(), ground).for_each(|reason| {
                let stamp = &mut stamps[(reason.0 - run.first) as usize];
                if std::mem::replace(stamp, self.stamp) != self.stamp {
                    stack.push(reason);
                }
            });
        }
        (self.stack, self.stamps) = (stack, stamps);
        self.work += count;
        count
    }

    /// The chain to each of `ends`, and after those the chains of the inner steps that they rest on.
    pub fn chains(&self, ends: &[(ChainRun, At)]) -> Vec<Chain> {
        let mut inner = Appendix { chains: Vec::new(), first: ends.len(), places: Vec::new() };
        let chain = |(run, at): &(ChainRun, At)| {
            let mut links = Vec::new();
            self.write(run, *at, &mut links, &mut inner);
            Chain(links.into_iter().map(|(_, link)| link).collect())
        };
        let own = Vec::from_iter(ends.iter().map(chain));
        own.into_iter().chain(inner.chains).collect()
    }

    /// Writes a fact after its reasons, so that each branch stays in one piece.
    fn write(
        &self,
        run: &ChainRun,
        at: At,
        links: &mut Vec<(At, Link)>,
        appendix: &mut Appendix,
    ) -> usize {
        if let Some(position) = links.iter().position(|(other, _)| *other == at) {
            return position;
        }
        let Deduction { fact, ground, .. } = self.deduction(at);
        let reasons = self.reasons(run, fact.node(), ground);
        let reasons = reasons.map(|reason| self.write(run, reason, links, appendix)).collect();
        let link = match ground {
            Ground::Assumed => self.graph.link(fact, NodeGroup::default(), reasons),
            Ground::Weak(group, _) | Ground::Strong(group) => self.graph.link(fact, group, reasons),
            Ground::Pattern(pattern) => {
                let InnerPattern { technique, house, ref chains, .. } =
                    self.propagator.found_patterns[pattern as usize];
                let (candidate, cause) =
                    (self.graph.candidate(fact.node()), Cause::Pattern(technique));
                let inner = chains.as_ref().map_or(0..0, |it| appendix.place_of(&it.step));
                Link { candidate, holds: false, cause, house, reasons, inner }
            }
        };
        links.push((at, link));
        links.len() - 1
    }
}

/// The chains of inner steps, as they follow a step's own.
struct Appendix {
    chains: Vec<Chain>,
    /// The position of the first among all chains of the step.
    first: usize,
    places: Vec<(Rc<InnerStep>, Range<u32>)>,
}

impl Appendix {
    /// Where the own chains of `step` stand. They are added unless they are there.
    fn place_of(&mut self, step: &Rc<InnerStep>) -> Range<u32> {
        if let Some((_, place)) = self.places.iter().find(|(known, _)| known.chains == step.chains)
        {
            return place.clone();
        }
        let start = (self.first + self.chains.len()) as u32;
        for mut chain in step.chains.iter().cloned() {
            for Link { inner, .. } in chain.0.iter_mut().filter(|link| !link.inner.is_empty()) {
                *inner = start + inner.start..start + inner.end;
            }
            self.chains.push(chain);
        }
        let place = start..start + own_chains(&step.chains).len() as u32;
        self.places.push((Rc::clone(step), place.clone()));
        place
    }
}
