//! The candidates of a board as a graph.
//!
//! A *node* is a candidate. A *group* is a set of nodes of which exactly one is true: those of a
//! cell, or those of a digit in a house. All links of all chains come from groups.

use std::ops::Not;

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::CellSet;

use crate::board::{Board, HouseIndex, HouseSet};
use crate::step::{Argument, Effect, Pattern, Proof};
use crate::{Candidate, Cause, Chain, Link, Rating, Step, Technique};

/// A candidate. Nodes are numbered by cell, then by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u16);

impl Node {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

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
pub struct Group(u16);

impl Group {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The groups of one node: that of its cell, then up to five of houses.
#[derive(Clone, Copy, Default)]
struct Groups {
    groups: [Group; 6],
    len: u8,
}

#[derive(Default)]
pub struct Graph {
    side: usize,
    candidates: Vec<Candidate>,
    groups_of: Vec<Groups>,
    /// Room for `side` nodes of each group.
    members: Vec<Node>,
    sizes: Vec<u8>,
}

impl Graph {
    /// Makes this the graph of `board`.
    pub fn rebuild<const W: usize>(&mut self, board: &Board<W>) {
        let (layout, side) = (&board.layout, board.layout.side);
        let group_count = (side + layout.all.len()) * side;
        self.side = side;
        self.candidates.clear();
        self.groups_of.clear();
        self.members.resize(group_count * side, Node::default());
        self.sizes.clear();
        self.sizes.resize(group_count, 0);
        for cell in board.empty().iter() {
            let mut own = Groups { groups: [Group(cell.index() as u16); 6], len: 1 };
            let houses = layout.rows_first(layout.houses_of(cell));
            for (group, house) in own.groups[1..].iter_mut().zip(houses) {
                *group = Group(((side + house.get()) * side) as u16);
                own.len += 1;
            }
            for digit in board.candidates(cell).iter() {
                let (node, mut own) = (Node(self.candidates.len() as u16), own);
                own.groups[1..].iter_mut().for_each(|group| group.0 += digit.index() as u16);
                for group in &own.groups[..own.len.into()] {
                    let size = &mut self.sizes[group.index()];
                    self.members[group.index() * side + usize::from(*size)] = node;
                    *size += 1;
                }
                self.candidates.push(Candidate { cell, digit });
                self.groups_of.push(own);
            }
        }
        board.spend(self.node_count());
    }

    pub fn node_count(&self) -> usize {
        self.candidates.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.candidates.len() as u16).map(Node)
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group> + use<> {
        (0..self.sizes.len() as u16).map(Group)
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
    pub fn groups_of(&self, node: Node) -> &[Group] {
        let Groups { groups, len } = &self.groups_of[node.index()];
        &groups[..usize::from(*len)]
    }

    #[inline]
    pub fn size(&self, group: Group) -> usize {
        self.sizes[group.index()].into()
    }

    #[inline]
    pub fn members(&self, group: Group) -> &[Node] {
        &self.members[group.index() * self.side..][..self.size(group)]
    }

    /// The house of a group, unless it is a cell's.
    pub fn house(&self, group: Group) -> Option<HouseIndex> {
        (group.index() / self.side).checked_sub(self.side).map(HouseIndex::new)
    }

    /// A link that follows from `reasons` in `group`, or is assumed if there are none.
    pub fn link(&self, fact: Fact, group: Group, reasons: Vec<usize>) -> Link {
        let house = self.house(group).filter(|_| !reasons.is_empty());
        let cause = match (fact.holds(), house) {
            _ if reasons.is_empty() => Cause::Assumption,
            (true, None) => Cause::LastCandidate,
            (true, Some(_)) => Cause::LastPlace,
            (false, None) => Cause::CellTaken,
            (false, Some(_)) => Cause::DigitTaken,
        };
        Link { candidate: self.candidate(fact.node()), holds: fact.holds(), cause, house, reasons }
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
