//! The lengths of all plain chains at once, by sets of nodes.
//!
//! Two nodes have a *weak* link if they cannot both be true, and a *strong* link if they cannot
//! both be false. A chain takes the two in turns:
//!
//! ```text
//!   false  ==strong==>  true  --weak-->  false  ==strong==>  true  --weak-->  false
//!     p                                 round 1                              round 2
//! ```
//!
//! Round `k` has, for each node `p`, the nodes that are false within `k` strong links if `p` is.
//! Such a node that also has a weak link to `p` is false either way: it is a *victim*.

use sudoku_press_core::internal::MOST_DIGITS;
use sudoku_press_core::internal::prelude::*;

use super::graph::{Graph, Node, NodeSet};

/// The links that a pass may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// Those within one digit.
    X,
    /// Every weak link, and the strong links of cells with two candidates.
    Y,
    /// All of them.
    Mixed,
}

/// The links of one node.
#[derive(Clone, Copy)]
struct Links<const N: usize> {
    weak_across_digits: NodeSet<N>,
    weak_on_digit: NodeSet<N>,
    strong_in_cell: NodeSet<N>,
    strong_in_houses: NodeSet<N>,
}

pub struct Reach<'a, const N: usize> {
    graph: &'a Graph,
    links: Vec<Links<N>>,
    pass: Pass,
    /// The nodes with a strong link in this pass. Only they have rounds.
    live: Vec<Node>,
    live_set: NodeSet<N>,
    /// The strong links of this pass, both ways round.
    strong: Vec<(Node, Node)>,
    /// Each live node with the live nodes of its first round.
    edges: Vec<(Node, Node)>,
    /// Round after round, a set for each node.
    rounds: Vec<NodeSet<N>>,
    depth: usize,
    /// The pairs of nodes that are a cell's group, and those that are a house's.
    pairs: [Vec<(Node, Node)>; 2],
    pub work: usize,
}

impl<'a, const N: usize> Reach<'a, N> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut sets = vec![NodeSet::EMPTY; graph.groups().len()];
        for node in graph.nodes() {
            graph.groups_of(node).iter().for_each(|group| sets[group.index()].insert(node));
        }
        let mut links: Vec<_> = (graph.nodes())
            .map(|node| {
                let (groups, mut own) = (graph.groups_of(node), NodeSet::EMPTY);
                own.insert(node);
                let houses = groups[1..].iter().fold(own, |all, group| all | sets[group.index()]);
                Links {
                    weak_across_digits: sets[groups[0].index()] - own,
                    weak_on_digit: houses - own,
                    strong_in_cell: NodeSet::EMPTY,
                    strong_in_houses: NodeSet::EMPTY,
                }
            })
            .collect();
        for &(node, other) in graph.all_forbidden() {
            let links = &mut links[node.index()];
            links.weak_across_digits.insert(other);
            if graph.candidate(node).digit == graph.candidate(other).digit {
                links.weak_on_digit.insert(other);
            }
        }
        let count = graph.node_count();
        let mut pairs = [Vec::with_capacity(count), Vec::with_capacity(2 * count)];
        for group in graph.groups() {
            if let [a, b] = *graph.members(group)
                && !links[a.index()].strong_in_houses.contains(b)
            {
                let in_house = graph.groups_of(a)[0] != group;
                for (from, to) in [(a, b), (b, a)] {
                    let links = &mut links[from.index()];
                    if in_house { &mut links.strong_in_houses } else { &mut links.strong_in_cell }
                        .insert(to);
                    pairs[usize::from(in_house)].push((from, to));
                }
            }
        }
        Self {
            graph,
            links,
            pass: Pass::X,
            live: Vec::with_capacity(count),
            live_set: NodeSet::EMPTY,
            strong: Vec::with_capacity(3 * count),
            edges: Vec::with_capacity(8 * count),
            rounds: Vec::with_capacity(8 * count),
            depth: 0,
            pairs,
            work: count * (N + 8) / 8,
        }
    }

    #[inline]
    fn weak(&self, node: Node) -> NodeSet<N> {
        let links = &self.links[node.index()];
        match self.pass {
            Pass::X => links.weak_on_digit,
            Pass::Y | Pass::Mixed => links.weak_on_digit | links.weak_across_digits,
        }
    }

    #[inline]
    pub fn strong(&self, node: Node) -> NodeSet<N> {
        let links = &self.links[node.index()];
        match self.pass {
            Pass::X => links.strong_in_houses,
            Pass::Y => links.strong_in_cell,
            Pass::Mixed => links.strong_in_houses | links.strong_in_cell,
        }
    }

    /// The nodes that have the digit of both `a` and `b`, and see both.
    #[inline]
    pub fn seeing_both(&self, a: Node, b: Node) -> NodeSet<N> {
        self.links[a.index()].weak_on_digit & self.links[b.index()].weak_on_digit
    }

    /// Starts a pass with its first round.
    pub fn start(&mut self, pass: Pass) {
        (self.pass, self.depth) = (pass, 1);
        self.strong.clear();
        let kinds = match pass {
            Pass::X => &self.pairs[1..],
            Pass::Y => &self.pairs[..1],
            Pass::Mixed => &self.pairs[..],
        };
        kinds.iter().for_each(|pairs| self.strong.extend(pairs));
        self.rounds.clear();
        self.rounds.resize(self.links.len(), NodeSet::EMPTY);
        self.live_set = NodeSet::EMPTY;
        for &(from, to) in &self.strong {
            let weak = self.weak(to);
            self.rounds[from.index()] |= weak;
            self.live_set.insert(from);
        }
        self.live.clear();
        self.live.extend(self.live_set.iter());
        self.edges.clear();
        for &from in &self.live {
            let next = (self.rounds[from.index()] & self.live_set).iter();
            self.edges.extend(next.filter(|&to| to != from).map(|to| (from, to)));
        }
        self.work += (self.strong.len() + self.edges.len()) * (N + 8) / 24;
    }

    /// How many rounds there are.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The round with this number, or the last if there are fewer.
    #[inline]
    fn round(&self, number: usize) -> &[NodeSet<N>] {
        let count = self.links.len();
        &self.rounds[(number.clamp(1, self.depth()) - 1) * count..][..count]
    }

    /// Adds a round, and tells whether it reaches any further.
    pub fn deepen(&mut self) -> bool {
        let start = self.rounds.len() - self.links.len();
        self.depth += 1;
        self.rounds.extend_from_within(start..);
        let (last, next) = self.rounds[start..].split_at_mut(self.links.len());
        for &(from, to) in &self.edges {
            next[from.index()] |= last[to.index()];
        }
        self.work += (self.links.len() + self.edges.len()) * (N + 4) / 40;
        next != last
    }

    /// The victims of the last round.
    pub fn victims(&self) -> NodeSet<N> {
        let round = self.round(usize::MAX);
        self.live
            .iter()
            .fold(NodeSet::EMPTY, |all, &node| all | self.weak(node) & round[node.index()])
    }

    /// The nodes that, if false, are true after one more strong link than the last round has.
    pub fn inevitable(&self) -> impl Iterator<Item = Node> {
        let round = self.round(usize::MAX);
        self.live.iter().copied().filter(|&node| round[node.index()].meets(self.strong(node)))
    }

    /// Whether `node` has a strong link.
    pub fn is_live(&self, node: Node) -> bool {
        self.live_set.contains(node)
    }

    /// Whether `to` is false within `links` strong links if `from` is.
    #[inline]
    pub fn denies(&self, from: Node, to: Node, links: usize) -> bool {
        self.round(links)[from.index()].contains(to)
    }

    /// The first round in which `from` denies `to`, or one more than there are.
    fn distance(&self, from: Node, to: Node) -> usize {
        (1..=self.depth).take_while(|&links| !self.denies(from, to, links)).count() + 1
    }

    /// Narrows the search for cycles that remove a candidate and have up to `most` strong links.
    /// Returns a set that has every node of such a cycle, and a count of links that none is below.
    ///
    /// Such a cycle has a false `p` and a true `q` with a common victim, and so takes `least`
    /// strong links from `p` to `q`, if that is the first round with victims.
    pub fn on_cycles(&mut self, least: usize, most: usize) -> (NodeSet<N>, usize) {
        let back = most + 1 - least;
        while self.depth < back.max(most - 1) && self.deepen() {}
        self.work += self.strong.len() * (N + 8) / 12;
        let mut of_digit = [NodeSet::EMPTY; MOST_DIGITS];
        for &node in &self.live {
            of_digit[self.graph.candidate(node).digit.index()].insert(node);
        }
        let (last, returning) = (self.round(self.depth), self.round(back));
        let (mut ends, mut shortest) = (NodeSet::<N>::EMPTY, most);
        for &(before, q) in &self.strong {
            let same_digit = of_digit[self.graph.candidate(q).digit.index()];
            for p in (returning[before.index()] & same_digit).iter() {
                if last[p.index()].contains(before) & (p != q) & !self.seeing_both(p, q).is_empty()
                {
                    let links = self.distance(p, before) + self.distance(before, p);
                    let links = if p == before { least } else { links };
                    if links <= most {
                        shortest = shortest.min(links);
                        ends.insert(p);
                        ends.insert(q);
                    }
                }
            }
        }
        // The false nodes of a cycle lead to its `p`; backwards, the others lead to its `q`.
        let mut nodes = NodeSet::EMPTY;
        for end in ends.iter() {
            for node in ((last[end.index()] & self.live_set) - nodes).iter() {
                let links = || self.distance(end, node) + self.distance(node, end);
                if last[node.index()].contains(end) && (node == end || links() <= most) {
                    nodes.insert(node);
                }
            }
        }
        (nodes, shortest)
    }

    /// For each node, those that are false within 0, 1, 2 and more strong links if it is true.
    pub fn rounds_from_true(&mut self) -> Vec<Vec<NodeSet<N>>> {
        self.start(Pass::Mixed);
        while self.deepen() {}
        self.work += self.depth * self.links.len() * (N + 4) / 6;
        let rounds_of = |node| {
            let weak = self.weak(node);
            let mut rounds = vec![weak; self.depth + 1];
            for denied in (weak & self.live_set).iter() {
                let further = self.rounds[denied.index()..].iter().step_by(self.links.len());
                rounds[1..].iter_mut().zip(further).for_each(|(round, set)| *round |= *set);
            }
            rounds
        };
        self.graph.nodes().map(rounds_of).collect()
    }
}
