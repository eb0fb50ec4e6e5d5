//! One run: all that follows from an assumption, up to its first contradiction.

use sudoku_press_core::internal::prelude::*;

use super::graph::{Fact, Graph, Node, NodeGroup};
use super::plus::InnerPattern;

/// Finds patterns among the candidates that are left without some erased ones.
pub type Patterns<'a> = &'a dyn Fn(&[Node]) -> Vec<InnerPattern>;

/// What a run may use.
#[derive(Clone, Copy)]
pub struct RunRules<'a> {
    /// Whether cells link their candidates, rather than a run keeping to one digit.
    pub across_digits: bool,
    /// Whether false facts erase their candidates, and so make new strong links.
    pub dynamic: bool,
    pub patterns: Option<Patterns<'a>>,
}

impl<'a> RunRules<'a> {
    pub const STATIC: Self = Self { across_digits: true, dynamic: false, patterns: None };
    pub const DYNAMIC: Self = Self { dynamic: true, ..Self::STATIC };
    pub const NISHIO: Self = Self { across_digits: false, ..Self::DYNAMIC };

    pub fn plus(patterns: Patterns<'a>) -> Self {
        Self { patterns: Some(patterns), ..Self::DYNAMIC }
    }
}

/// A fact of a run, and how it first came about.
#[derive(Clone, Copy)]
pub struct Deduction {
    pub fact: Fact,
    /// No more than the size, and equal to it once `is_measured`.
    pub least_size: u16,
    pub is_measured: bool,
    pub ground: Ground,
}

#[derive(Clone, Copy)]
pub enum Ground {
    Assumed,
    /// False, because this other node of the group is true.
    Weak(NodeGroup, Node),
    /// True, because all other nodes of the group are false.
    Strong(NodeGroup),
    /// False, by this one of [`Propagator::found_patterns`].
    Pattern(u32),
}

/// The nodes of a group that are not erased.
#[derive(Clone, Copy)]
struct Left {
    count: u16,
    /// The exclusive or of their numbers, which tells the other one of two.
    mix: u16,
}

/// Makes runs on one graph.
pub struct Propagator<'a> {
    graph: &'a Graph,
    rules: RunRules<'a>,
    /// The weak links of one node after another, and where those of each start.
    rivals: Vec<(NodeGroup, Node)>,
    starts: Vec<usize>,
    whole: Vec<Left>,
    left: Vec<Left>,
    deductions: Vec<Deduction>,
    queues: [Vec<Waiting>; 2],
    /// The patterns of all runs so far.
    pub found_patterns: Vec<InnerPattern>,
    /// Whether any of them is the step of an inner search.
    pub has_inner_chains: bool,
}

/// A node with the least size of its fact.
type Waiting = (Node, u16);

/// A contradiction, whose second fact is the last deduction.
struct Contradiction;

/// What a run knows so far. Each list has room for all that can come.
struct Knowledge<'a> {
    positions: &'a mut [u16],
    deductions: &'a mut [Deduction],
    len: usize,
    /// The false facts and the true ones, each with how many there are.
    queues: [(&'a mut [Waiting], usize); 2],
    is_measured: bool,
}

impl Knowledge<'_> {
    /// Adds `fact` if it is new. Nobody can predict that, so it is always written,
    /// and only kept if so.
    #[inline(always)]
    fn add(&mut self, fact: Fact, least_size: u16, ground: Ground) -> Result<(), Contradiction> {
        let is_new = self.positions[fact.index()] == 0;
        self.deductions[self.len] =
            Deduction { fact, least_size, is_measured: self.is_measured, ground };
        self.len += usize::from(is_new);
        if is_new & (self.positions[(!fact).index()] != 0) {
            return Err(Contradiction);
        }
        self.positions[fact.index()] |= u16::from(is_new) * self.len as u16;
        let (queue, count) = &mut self.queues[usize::from(fact.holds())];
        queue[*count] = (fact.node(), least_size);
        *count += usize::from(is_new);
        Ok(())
    }

    /// Adds what the patterns remove.
    #[inline(always)]
    fn add_patterns(
        &mut self,
        patterns: Patterns,
        found_patterns: &mut Vec<InnerPattern>,
    ) -> Result<(), Contradiction> {
        let (denied, count) = &self.queues[0];
        let erased: Vec<_> = denied[..*count].iter().map(|&(node, _)| node).collect();
        for mut pattern in patterns(&erased) {
            let positions =
                pattern.reasons.iter().map(|node| self.positions[node.is(false).index()]);
            let sizes =
                positions.map(|position| self.deductions[usize::from(position) - 1].least_size);
            let (size, ground) =
                (sizes.max().unwrap_or(0) + 1, Ground::Pattern(found_patterns.len() as u32));
            let removed = std::mem::take(&mut pattern.removed);
            found_patterns.push(pattern);
            for node in removed {
                self.add(node.is(false), size, ground)?;
            }
        }
        Ok(())
    }
}

impl<'a> Propagator<'a> {
    pub fn new(graph: &'a Graph, rules: RunRules<'a>) -> Self {
        let (mut rivals, mut starts) = (Vec::with_capacity(16 * graph.node_count()), vec![0]);
        let mut listed_for = vec![None; graph.node_count()];
        for node in graph.nodes() {
            listed_for[node.index()] = Some(node);
            for &group in &graph.groups_of(node)[usize::from(!rules.across_digits)..] {
                let members = graph.members(group).iter();
                let new =
                    members.filter(|other| listed_for[other.index()].replace(node) != Some(node));
                rivals.extend(new.map(|&other| (group, other)));
            }
            let forbidden = graph.forbidden(node, rules.across_digits);
            rivals.extend(forbidden.map(|other| (NodeGroup::MARKING, other)));
            starts.push(rivals.len());
        }
        let left = |group| Left {
            count: graph.size(group) as u16,
            mix: graph.members(group).iter().fold(0, |mix, node| mix ^ node.0),
        };
        let whole: Vec<_> = graph.groups().map(left).collect();
        let (fact, ground) = (Node::default().is(false), Ground::Assumed);
        let room = graph.node_count() + 1;
        Self {
            graph,
            rules,
            rivals,
            starts,
            left: whole.clone(),
            whole,
            deductions: vec![Deduction { fact, least_size: 0, is_measured: false, ground }; room],
            queues: [(); 2].map(|()| vec![(Node::default(), 0); room]),
            found_patterns: Vec::new(),
            has_inner_chains: false,
        }
    }

    /// The facts that follow from `assumption`, and whether the last contradicts another.
    ///
    /// Each other fact's position, from 1, is noted in `positions`. Facts with a size above
    /// `largest` may be left out.
    pub fn run(
        &mut self,
        assumption: Fact,
        largest: usize,
        positions: &mut [u16],
    ) -> (&[Deduction], bool) {
        let Self {
            graph,
            rules,
            rivals,
            starts,
            whole,
            left,
            deductions,
            queues,
            found_patterns,
            ..
        } = self;
        let known_patterns = found_patterns.len();
        left.copy_from_slice(whole);
        let queues = queues.each_mut().map(|queue| (&mut queue[..], 0));
        let mut known =
            Knowledge { positions, deductions, len: 0, queues, is_measured: !rules.dynamic };
        let (left, erases) = (&mut left[..], u16::from(rules.dynamic));
        let mut propagate = || {
            known.add(assumption, 1, Ground::Assumed)?;
            let (mut denied, mut granted) = (0, 0);
            loop {
                // Every true fact that waits goes before the next false one.
                while granted < known.queues[1].1 {
                    let (node, size) = known.queues[1].0[granted];
                    granted += 1;
                    for &(group, other) in &rivals[starts[node.index()]..starts[node.index() + 1]] {
                        known.add(other.is(false), size + 1, Ground::Weak(group, node))?;
                    }
                }
                if denied == known.queues[0].1 {
                    if let Some(patterns) = rules.patterns {
                        known.add_patterns(patterns, found_patterns)?;
                    }
                    if denied == known.queues[0].1 {
                        return Ok(());
                    }
                }
                let (node, size) = known.queues[0].0[denied];
                denied += 1;
                // Without patterns, the false facts come in the order of their least sizes.
                if usize::from(size) >= largest && rules.patterns.is_none() {
                    return Ok(());
                }
                for &group in &graph.groups_of(node)[usize::from(!rules.across_digits)..] {
                    let Left { count, mix } = left[group.index()];
                    left[group.index()] =
                        Left { count: count - erases, mix: mix ^ (node.0 * erases) };
                    if count == 2 {
                        known.add(Node(mix ^ node.0).is(true), size + 1, Ground::Strong(group))?;
                    }
                }
            }
        };
        let has_clash = matches!(propagate(), Err(Contradiction));
        let len = known.len;
        self.has_inner_chains |=
            found_patterns[known_patterns..].iter().any(|it| it.chains.is_some());
        (&deductions[..len], has_clash)
    }
}
