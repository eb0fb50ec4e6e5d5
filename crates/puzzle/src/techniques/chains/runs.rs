//! The runs on one board, kept for comparing: what each knows, at what size, and why.

use super::graph::{Fact, Graph, Group, Node};
use super::plus::Finding;
use super::spread::{Entry, Rules, Source, Spreader};
use crate::{Cause, Chain, Link};

/// A position in [`Runs::entries`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct At(u32);

/// The facts that one assumption led to.
#[derive(Clone, Copy)]
pub struct Run {
    first: u32,
    end: u32,
    /// Where its table starts in [`Runs::positions`].
    table: usize,
    /// The fact whose opposite was known. It does not count as known itself.
    pub clash: Option<At>,
}

impl Run {
    pub fn facts(&self) -> impl Iterator<Item = At> + use<> {
        (self.first..self.end).map(At)
    }
}

/// All runs on one board.
pub struct Runs<'a> {
    graph: &'a Graph,
    spreader: Spreader<'a>,
    entries: Vec<Entry>,
    /// For each run and fact, its position in the run from 1, or 0 if it is not known.
    positions: Vec<u16>,
    /// For each position in a run, the last measurement that counted it.
    stamps: Vec<u32>,
    stamp: u32,
    stack: Vec<At>,
    pub work: usize,
}

impl<'a> Runs<'a> {
    pub fn new(graph: &'a Graph, rules: Rules<'a>) -> Self {
        Self {
            graph,
            spreader: Spreader::new(graph, rules),
            entries: Vec::with_capacity(32 * graph.node_count()),
            positions: Vec::new(),
            stamps: vec![0; graph.node_count() + 1],
            stamp: 0,
            stack: Vec::new(),
            work: 0,
        }
    }

    #[inline]
    pub fn entry(&self, at: At) -> Entry {
        self.entries[at.0 as usize]
    }

    /// Where `run` came to know `fact`, if it did.
    #[inline]
    pub fn find(&self, run: &Run, fact: Fact) -> Option<At> {
        let position = self.positions[run.table + fact.index()].checked_sub(1)?;
        Some(At(run.first + u32::from(position)))
    }

    /// Follows `assumption`. Facts with a size above `largest` may be left out.
    pub fn run(&mut self, assumption: Fact, largest: usize) -> Run {
        let (first, table) = (self.entries.len(), self.positions.len());
        self.positions.resize(table + 2 * self.graph.node_count(), 0);
        let (entries, has_clash) =
            self.spreader.run(assumption, largest, &mut self.positions[table..]);
        self.entries.extend_from_slice(entries);
        self.work += self.graph.node_count() / 32 + 2 * entries.len();
        let end = (self.entries.len() - usize::from(has_clash)) as u32;
        Run { first: first as u32, end, table, clash: has_clash.then_some(At(end)) }
    }

    /// Frees the room of the latest run.
    pub fn discard(&mut self, run: Run) {
        self.entries.truncate(run.first as usize);
        self.positions.truncate(run.table);
    }

    fn reasons<'s>(&'s self, run: &'s Run, own: Node, source: Source) -> impl Iterator<Item = At> {
        let (cause, erased) = match source {
            Source::Assumed => (None, &[][..]),
            Source::Weak(_, node) => (Some(node.is(true)), &[][..]),
            Source::Strong(group) => (None, self.graph.members(group)),
            Source::Pattern(finding) => {
                (None, &self.spreader.findings[finding as usize].reasons[..])
            }
        };
        let is_pattern = matches!(source, Source::Pattern(_));
        let erased = erased.iter().filter(move |&&node| is_pattern || node != own);
        cause
            .into_iter()
            .chain(erased.map(|node| node.is(false)))
            .filter_map(|fact| self.find(run, fact))
    }

    /// The number of distinct facts among this one, its reasons, their reasons and so on.
    pub fn size(&mut self, run: &Run, at: At) -> usize {
        let Entry { fact, least_size, is_measured, source } = self.entry(at);
        if is_measured {
            return least_size.into();
        }
        let only_reason = {
            let mut reasons = self.reasons(run, fact.node(), source);
            reasons.next().filter(|_| reasons.next().is_none())
        };
        let size = match only_reason {
            Some(reason) => self.size(run, reason) + 1,
            None => self.count(run, at),
        };
        let entry = &mut self.entries[at.0 as usize];
        (entry.least_size, entry.is_measured) = (size as u16, true);
        size
    }

    fn count(&mut self, run: &Run, at: At) -> usize {
        self.stamp += 1;
        let (mut stack, mut stamps) =
            (std::mem::take(&mut self.stack), std::mem::take(&mut self.stamps));
        stack.push(at);
        let mut count = 0;
        while let Some(Entry { fact, source, .. }) = stack.pop().map(|at| self.entry(at)) {
            count += 1;
            self.reasons(run, fact.node(), source).for_each(|reason| {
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

    /// The chain that ends in the fact `at`.
    pub fn chain(&self, run: &Run, at: At) -> Chain {
        let mut links = Vec::new();
        self.write(run, at, &mut links);
        Chain(links.into_iter().map(|(_, link)| link).collect())
    }

    /// Writes a fact after its reasons, so that each branch stays in one piece.
    fn write(&self, run: &Run, at: At, links: &mut Vec<(At, Link)>) -> usize {
        if let Some(position) = links.iter().position(|(other, _)| *other == at) {
            return position;
        }
        let Entry { fact, source, .. } = self.entry(at);
        let reasons = self.reasons(run, fact.node(), source);
        let reasons = reasons.map(|reason| self.write(run, reason, links)).collect();
        let link = match source {
            Source::Assumed => self.graph.link(fact, Group::default(), reasons),
            Source::Weak(group, _) | Source::Strong(group) => self.graph.link(fact, group, reasons),
            Source::Pattern(finding) => {
                let Finding { technique, house, .. } = self.spreader.findings[finding as usize];
                let (candidate, cause) =
                    (self.graph.candidate(fact.node()), Cause::Pattern(technique));
                Link { candidate, holds: false, cause, house, reasons }
            }
        };
        links.push((at, link));
        links.len() - 1
    }
}
