//! The candidates of a board as a graph.
//!
//! A *node* is a candidate. A *group* is a set of nodes of which exactly one is true: those of a
//! cell, or those of a digit in a house. Links come from groups, and weak ones from markings too.

use std::ops::Not;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{
    CellSet, HouseIndex, HouseSet, MOST_HOUSES_OF_A_CELL, Set, Width,
};
use sudoku_press_core::{Cell, Digit, DigitSet};

use super::marked::forbidden_pairs;
use crate::board::Board;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern, Proof};
use crate::{Candidate, Cause, Chain, Link, Rating, Step, Technique};

/// A candidate. Nodes are numbered by cell, then by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub u16);

/// A set of nodes in `N` words.
pub type NodeSet<const N: usize> = Set<Node, [u64; N]>;

/// Evaluates `$body` with the constant `$words` set to the words that `$graph`'s nodes need.
macro_rules! for_nodes {
    ($graph:expr, |$words:ident| $body:expr) => {
        for_nodes!($graph, $words, $body, 2 4 16)
    };
    ($graph:expr, $words:ident, $body:expr, $($count:literal)+) => {
        $(if $graph.node_count() <= 64 * $count {
            const $words: usize = $count;
            $body
        } else)+ {
            const $words: usize = sudoku_press_core::internal::MOST_CANDIDATES / 64;
            $body
        }
    };
}
pub(super) use for_nodes;

impl Indexed for Node {
    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

impl Node {
    #[inline]
    pub const fn is(self, holds: bool) -> Fact {
        Fact(self.0 * 2 + holds as u16)
    }
}

/// The statement that a node is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn node(self) -> Node {
        Node(self.0 / 2)
    }

    #[inline]
    pub const fn holds(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A group: first those of the cells, then those of each house, digit by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NodeGroup(u16);

impl NodeGroup {
    /// What stands for the group of a link that a marking gives.
    pub const MARKING: Self = Self(u16::MAX);

    pub const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The groups of one node: that of its cell, then those of its houses.
#[derive(Clone, Copy, Default)]
struct NodeGroups {
    groups: [NodeGroup; 1 + MOST_HOUSES_OF_A_CELL],
    len: u8,
}

#[derive(Default)]
pub struct Graph {
    side: usize,
    cell_count: usize,
    candidates: Vec<Candidate>,
    groups_of: Vec<NodeGroups>,
    /// Room for `side` nodes of each group.
    members: Vec<Node>,
    sizes: Vec<u8>,
    /// The pairs that markings forbid and no group does, both ways round and in order.
    forbidden: Vec<(Node, Node)>,
}

impl Graph {
    /// Makes this the graph of `board`.
    pub fn rebuild<W: Width>(&mut self, board: &Board<W>) {
        let (view, side) = (&board.view, board.view.side);
        let group_count = view.cell_count() + view.all.len() * side;
        (self.side, self.cell_count) = (side, view.cell_count());
        self.candidates.clear();
        self.groups_of.clear();
        self.members.resize(group_count * side, Node::default());
        self.sizes.clear();
        self.sizes.resize(group_count, 0);
        for cell in board.empty().iter() {
            let mut own = NodeGroups { groups: [NodeGroup(cell.index() as u16); _], len: 1 };
            let houses = view.rows_first(view.houses_of(cell));
            for (group, house) in own.groups[1..].iter_mut().zip(houses) {
                *group = NodeGroup((self.cell_count + house.index() * side) as u16);
                own.len += 1;
            }
            for digit in board.candidates(cell).iter() {
                let mut own = own;
                own.groups[1..].iter_mut().for_each(|group| group.0 += digit.index() as u16);
                self.add(Candidate { cell, digit }, own);
            }
        }
        let pairs = forbidden_pairs(board).into_iter();
        let pairs = pairs.filter_map(|(one, other)| self.node(one).zip(self.node(other)));
        self.forbidden = pairs.flat_map(|(one, other)| [(one, other), (other, one)]).collect();
        self.forbidden.sort_unstable();
        self.forbidden.dedup();
        board.count_work(self.node_count() + 2 * self.forbidden.len());
    }

    /// The graph of the other nodes, which are numbered afresh.
    pub fn without(&self, is_erased: &[bool]) -> Self {
        let Self { side, cell_count, .. } = *self;
        let (members, sizes) =
            (vec![Node::default(); self.members.len()], vec![0; self.sizes.len()]);
        let (candidates, groups_of) =
            (Vec::with_capacity(is_erased.len()), Vec::with_capacity(is_erased.len()));
        let mut rest =
            Self { side, cell_count, candidates, groups_of, members, sizes, forbidden: Vec::new() };
        for node in self.nodes().filter(|node| !is_erased[node.index()]) {
            rest.add(self.candidate(node), self.groups_of[node.index()]);
        }
        let kept = |node| rest.node(self.candidate(node));
        let pairs = self.forbidden.iter().filter_map(|&(one, other)| kept(one).zip(kept(other)));
        rest.forbidden = pairs.collect();
        rest
    }

    #[inline]
    fn add(&mut self, candidate: Candidate, own: NodeGroups) {
        let node = Node(self.candidates.len() as u16);
        for group in &own.groups[..own.len.into()] {
            let size = &mut self.sizes[group.index()];
            self.members[group.index() * self.side + usize::from(*size)] = node;
            *size += 1;
        }
        self.candidates.push(candidate);
        self.groups_of.push(own);
    }

    /// The digits that each cell has without the erased nodes, as bits.
    pub fn candidates_left(&self, is_erased: &[bool]) -> Vec<u16> {
        let mut left = vec![0; self.cell_count];
        for (Candidate { cell, digit }, &is_erased) in self.candidates.iter().zip(is_erased) {
            left[cell.index()] |= u16::from(!is_erased) << digit.index();
        }
        left
    }

    /// The group of `digit` in `house`.
    pub fn group_in(&self, house: HouseIndex, digit: Digit) -> NodeGroup {
        NodeGroup((self.cell_count + house.index() * self.side + digit.index()) as u16)
    }

    /// The nodes that markings forbid beside `node`: all, or only those of its digit.
    #[inline]
    pub fn forbidden(&self, node: Node, across_digits: bool) -> impl Iterator<Item = Node> {
        let own = self.forbidden[self.forbidden.partition_point(|it| it.0 < node)..].iter();
        let own = own.take_while(move |it| it.0 == node).map(|it| it.1);
        own.filter(move |&it| {
            across_digits || self.candidate(it).digit == self.candidate(node).digit
        })
    }

    /// The same for every node, across digits.
    pub fn all_forbidden(&self) -> &[(Node, Node)] {
        &self.forbidden
    }

    pub fn node_count(&self) -> usize {
        self.candidates.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.candidates.len() as u16).map(Node)
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = NodeGroup> + use<> {
        (0..self.sizes.len() as u16).map(NodeGroup)
    }

    #[inline]
    pub fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node.index()]
    }

    pub fn node(&self, candidate: Candidate) -> Option<Node> {
        self.candidates.binary_search(&candidate).ok().map(|index| Node(index as u16))
    }

    /// The group of the node's cell, then those of its houses: blocks, rows, columns, diagonals.
    #[inline]
    pub fn groups_of(&self, node: Node) -> &[NodeGroup] {
        let NodeGroups { groups, len } = &self.groups_of[node.index()];
        &groups[..usize::from(*len)]
    }

    /// Whether `node` is one of two in some group.
    #[inline]
    pub fn has_strong_link(&self, node: Node) -> bool {
        self.groups_of(node).iter().any(|&group| self.size(group) == 2)
    }

    #[inline]
    pub fn size(&self, group: NodeGroup) -> usize {
        self.sizes[group.index()].into()
    }

    #[inline]
    pub fn members(&self, group: NodeGroup) -> &[Node] {
        &self.members[group.index() * self.side..][..self.size(group)]
    }

    /// The house of a group, unless it is a cell's.
    pub fn house(&self, group: NodeGroup) -> Option<HouseIndex> {
        Some(HouseIndex::from_index(group.index().checked_sub(self.cell_count)? / self.side))
    }

    /// A link that follows from `reasons` in `group`, or is assumed if there are none.
    pub fn link(&self, fact: Fact, group: NodeGroup, reasons: Vec<usize>) -> Link {
        let is_marking = group == NodeGroup::MARKING;
        let house = if is_marking || reasons.is_empty() { None } else { self.house(group) };
        let cause = match (fact.holds(), house) {
            _ if reasons.is_empty() => Cause::Assumption,
            _ if is_marking => Cause::Marking,
            (true, None) => Cause::LastCandidate,
            (true, Some(_)) => Cause::LastPlace,
            (false, None) => Cause::CellTaken,
            (false, Some(_)) => Cause::DigitTaken,
        };
        let (candidate, holds) = (self.candidate(fact.node()), fact.holds());
        Link { candidate, holds, cause, house, reasons, inner: 0..0 }
    }

    /// What it does to the board to conclude `fact`.
    pub fn effect(&self, fact: Fact) -> Effect {
        let candidate = self.candidate(fact.node());
        if fact.holds() { Effect::Place(candidate) } else { Effect::Remove(vec![candidate]) }
    }
}

/// The value of a step with `length` facts: a tenth more for each of 4, 6, 8, 12, 16, 24, 32 and
/// so on that the length less two exceeds.
pub fn rating(technique: Technique, length: usize) -> Rating {
    let thresholds = (1..16).flat_map(|shift| [2 << shift, 3 << shift]);
    let bonus = thresholds.take_while(|threshold| length > threshold + 2).count();
    // An X-chain too short for a bonus has a name of its own.
    let base =
        if technique == Technique::ForcingXChain { Technique::TurbotFish } else { technique };
    Rating::from_tenths(base.least().tenths() + bonus as u8).min(*technique.ratings().end())
}

/// A step whose pattern is all that its `chains` mention.
pub fn step(
    technique: Technique,
    length: usize,
    effect: Effect,
    proof: Proof,
    chains: Vec<Chain>,
) -> Step {
    let mut pattern = Pattern::new(<CellSet>::EMPTY, DigitSet::EMPTY, HouseSet::EMPTY);
    for link in chains.iter().flat_map(Chain::links) {
        pattern.cells.insert(link.candidate.cell);
        pattern.digits.insert(link.candidate.digit);
    }
    if let Proof::Region(house) = proof {
        pattern.houses = HouseSet::of(house);
    }
    let argument = Argument::Chains { proof, chains };
    Step::new(technique, effect, pattern, argument).rated(rating(technique, length))
}
