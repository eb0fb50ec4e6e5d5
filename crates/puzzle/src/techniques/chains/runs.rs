//! Runs: all that follows from one assumption, up to its first contradiction.

use super::graph::{Fact, Graph, Group, Node};
use super::plus::Finding;
use crate::{Cause, Chain, Link};

/// What a run may use.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// Whether cells link their candidates, rather than a run keeping to one digit.
    pub across_digits: bool,
    /// Whether false facts erase their candidates, and so make new strong links.
    pub dynamic: bool,
    /// Finds patterns among the candidates that are left without some erased ones.
    pub patterns: Option<&'a dyn Fn(&[Node]) -> Vec<Finding>>,
}

/// A position in [`Runs::entries`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct At(u32);

/// A fact of a run, and how it first came about.
#[derive(Clone, Copy)]
pub struct Entry {
    pub fact: Fact,
    /// No more than the size, and equal to it once `is_measured`.
    pub least_size: u16,
    is_measured: bool,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Assumed,
    /// False, because this other node of the group is true.
    Weak(Group, Node),
    /// True, because all other nodes of the group are false.
    Strong(Group),
    /// False, by this one of [`Runs::findings`].
    Pattern(u32),
}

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

/// The nodes of a group that are not erased.
#[derive(Clone, Copy)]
struct Left {
    count: u16,
    /// The exclusive or of their numbers, which tells the other one of two.
    mix: u16,
}

/// All runs on one board.
pub struct Runs<'a> {
    graph: &'a Graph,
    rules: Rules<'a>,
    entries: Vec<Entry>,
    /// For each run and fact, its position in the run from 1, or 0 if it is not known.
    positions: Vec<u16>,
    findings: Vec<Finding>,
    whole: Vec<Left>,
    left: Vec<Left>,
    /// The facts that wait for their turn: the false, and the true.
    queues: [Vec<At>; 2],
    /// For each position in a run, the last measurement that counted it.
    stamps: Vec<u32>,
    stamp: u32,
    stack: Vec<At>,
    pub work: usize,
}

impl<'a> Runs<'a> {
    pub fn new(graph: &'a Graph, rules: Rules<'a>) -> Self {
        let left = |group| Left {
            count: graph.size(group) as u16,
            mix: graph.members(group).iter().fold(0, |mix, node| mix ^ node.0),
        };
        let whole: Vec<_> = graph.groups().map(left).collect();
        Self {
            graph,
            rules,
            entries: Vec::new(),
            positions: Vec::new(),
            findings: Vec::new(),
            left: whole.clone(),
            whole,
            queues: Default::default(),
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
        let (first, table) = (self.entries.len() as u32, self.positions.len());
        let mut run = Run { first, end: first, table, clash: None };
        self.positions.resize(table + 2 * self.graph.node_count(), 0);
        if self.rules.dynamic {
            self.left.copy_from_slice(&self.whole);
        }
        self.queues.iter_mut().for_each(Vec::clear);
        run.clash = self.spread(&run, assumption, largest).err();
        run.end = run.clash.map_or(self.entries.len() as u32, |clash| clash.0);
        self.work += self.graph.node_count() / 32 + 3 * (run.end - first) as usize;
        run
    }

    /// Frees the room of the latest run.
    pub fn discard(&mut self, run: Run) {
        self.entries.truncate(run.first as usize);
        self.positions.truncate(run.table);
    }

    /// Takes a true fact if one waits, otherwise one false fact. A contradiction is the error.
    fn spread(&mut self, run: &Run, assumption: Fact, largest: usize) -> Result<(), At> {
        let graph = self.graph;
        self.add(run, assumption, 1, Source::Assumed)?;
        let mut taken = [0; 2];
        loop {
            let holds = taken[1] < self.queues[1].len();
            let Some(&at) = self.queues[usize::from(holds)].get(taken[usize::from(holds)]) else {
                if self.add_patterns(run)? {
                    continue;
                }
                return Ok(());
            };
            taken[usize::from(holds)] += 1;
            let Entry { fact, least_size, .. } = self.entry(at);
            // Without patterns, the false facts come in the order of their least sizes.
            if !holds && usize::from(least_size) >= largest && self.rules.patterns.is_none() {
                return Ok(());
            }
            let (node, size) = (fact.node(), least_size + 1);
            for &group in &graph.groups_of(node)[usize::from(!self.rules.across_digits)..] {
                if holds {
                    for other in graph.members(group).iter().filter(|&&other| other != node) {
                        self.add(run, other.is(false), size, Source::Weak(group, node))?;
                    }
                    continue;
                }
                let Left { count, mix } = self.left[group.index()];
                if self.rules.dynamic {
                    self.left[group.index()] = Left { count: count - 1, mix: mix ^ node.0 };
                }
                if count == 2 {
                    self.add(run, Node(mix ^ node.0).is(true), size, Source::Strong(group))?;
                }
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, run: &Run, fact: Fact, least_size: u16, source: Source) -> Result<(), At> {
        if self.find(run, fact).is_some() {
            return Ok(());
        }
        let at = At(self.entries.len() as u32);
        self.entries.push(Entry { fact, least_size, is_measured: !self.rules.dynamic, source });
        if self.find(run, !fact).is_some() {
            return Err(at);
        }
        self.positions[run.table + fact.index()] = (at.0 - run.first + 1) as u16;
        self.queues[usize::from(fact.holds())].push(at);
        Ok(())
    }

    /// Adds what the patterns remove, and tells whether there were any.
    #[cold]
    fn add_patterns(&mut self, run: &Run) -> Result<bool, At> {
        let Some(patterns) = self.rules.patterns else { return Ok(false) };
        let erased: Vec<_> = self.queues[0].iter().map(|&at| self.entry(at).fact.node()).collect();
        for mut finding in patterns(&erased) {
            let source = Source::Pattern(self.findings.len() as u32);
            let removed = std::mem::take(&mut finding.removed);
            self.findings.push(finding);
            let sizes =
                self.reasons(run, Node::default(), source).map(|at| self.entry(at).least_size);
            let size = sizes.max().unwrap_or(0) + 1;
            removed.iter().try_for_each(|node| self.add(run, node.is(false), size, source))?;
        }
        Ok(self.queues[0].len() > erased.len())
    }

    fn reasons<'s>(&'s self, run: &'s Run, own: Node, source: Source) -> impl Iterator<Item = At> {
        let (cause, erased) = match source {
            Source::Assumed => (None, &[][..]),
            Source::Weak(_, node) => (Some(node.is(true)), &[][..]),
            Source::Strong(group) => (None, self.graph.members(group)),
            Source::Pattern(finding) => (None, &self.findings[finding as usize].reasons[..]),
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
                let Finding { technique, house, .. } = self.findings[finding as usize];
                let (candidate, cause) =
                    (self.graph.candidate(fact.node()), Cause::Pattern(technique));
                Link { candidate, holds: false, cause, house, reasons }
            }
        };
        links.push((at, link));
        links.len() - 1
    }
}
