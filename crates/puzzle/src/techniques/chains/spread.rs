//! One run: all that follows from an assumption, up to its first contradiction.

use super::graph::{Fact, Graph, Group, Node};
use super::plus::Finding;

/// Finds patterns among the candidates that are left without some erased ones.
pub type Patterns<'a> = &'a dyn Fn(&[Node]) -> Vec<Finding>;

/// What a run may use.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// Whether cells link their candidates, rather than a run keeping to one digit.
    pub across_digits: bool,
    /// Whether false facts erase their candidates, and so make new strong links.
    pub dynamic: bool,
    pub patterns: Option<Patterns<'a>>,
}

/// A fact of a run, and how it first came about.
#[derive(Clone, Copy)]
pub struct Entry {
    pub fact: Fact,
    /// No more than the size, and equal to it once `is_measured`.
    pub least_size: u16,
    pub is_measured: bool,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub enum Source {
    Assumed,
    /// False, because this other node of the group is true.
    Weak(Group, Node),
    /// True, because all other nodes of the group are false.
    Strong(Group),
    /// False, by this one of [`Spreader::findings`].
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
pub struct Spreader<'a> {
    graph: &'a Graph,
    rules: Rules<'a>,
    /// The weak links of one node after another, and where those of each start.
    rivals: Vec<(Group, Node)>,
    starts: Vec<usize>,
    whole: Vec<Left>,
    left: Vec<Left>,
    entries: Vec<Entry>,
    queues: [Vec<Waiting>; 2],
    /// The patterns of all runs so far.
    pub findings: Vec<Finding>,
}

/// A node with the least size of its fact.
type Waiting = (Node, u16);

/// A contradiction, whose second fact is the last entry.
struct Clash;

/// What a run knows so far. Each list has room for all that can come.
struct Knowledge<'a> {
    positions: &'a mut [u16],
    entries: &'a mut [Entry],
    len: usize,
    /// The false facts and the true ones, each with how many there are.
    queues: [(&'a mut [Waiting], usize); 2],
    is_measured: bool,
}

impl Knowledge<'_> {
    /// Adds `fact` if it is new. Nobody can predict that, so it is always written,
    /// and only kept if so.
    #[inline(always)]
    fn add(&mut self, fact: Fact, least_size: u16, source: Source) -> Result<(), Clash> {
        let is_new = self.positions[fact.index()] == 0;
        self.entries[self.len] = Entry { fact, least_size, is_measured: self.is_measured, source };
        self.len += usize::from(is_new);
        if is_new & (self.positions[(!fact).index()] != 0) {
            return Err(Clash);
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
        findings: &mut Vec<Finding>,
    ) -> Result<(), Clash> {
        let (denied, count) = &self.queues[0];
        let erased: Vec<_> = denied[..*count].iter().map(|&(node, _)| node).collect();
        for mut finding in patterns(&erased) {
            let positions =
                finding.reasons.iter().map(|node| self.positions[node.is(false).index()]);
            let sizes =
                positions.map(|position| self.entries[usize::from(position) - 1].least_size);
            let (size, source) =
                (sizes.max().unwrap_or(0) + 1, Source::Pattern(findings.len() as u32));
            let removed = std::mem::take(&mut finding.removed);
            findings.push(finding);
            for node in removed {
                self.add(node.is(false), size, source)?;
            }
        }
        Ok(())
    }
}

impl<'a> Spreader<'a> {
    pub fn new(graph: &'a Graph, rules: Rules<'a>) -> Self {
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
            starts.push(rivals.len());
        }
        let left = |group| Left {
            count: graph.size(group) as u16,
            mix: graph.members(group).iter().fold(0, |mix, node| mix ^ node.0),
        };
        let whole: Vec<_> = graph.groups().map(left).collect();
        let (fact, source) = (Node::default().is(false), Source::Assumed);
        let room = graph.node_count() + 1;
        Self {
            graph,
            rules,
            rivals,
            starts,
            left: whole.clone(),
            whole,
            entries: vec![Entry { fact, least_size: 0, is_measured: false, source }; room],
            queues: [(); 2].map(|()| vec![(Node::default(), 0); room]),
            findings: Vec::new(),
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
    ) -> (&[Entry], bool) {
        let Self { graph, rules, rivals, starts, whole, left, entries, queues, findings } = self;
        left.copy_from_slice(whole);
        let queues = queues.each_mut().map(|queue| (&mut queue[..], 0));
        let mut known =
            Knowledge { positions, entries, len: 0, queues, is_measured: !rules.dynamic };
        let (left, erases) = (&mut left[..], u16::from(rules.dynamic));
        let mut spread = || {
            known.add(assumption, 1, Source::Assumed)?;
            let (mut denied, mut granted) = (0, 0);
            loop {
                // Every true fact that waits goes before the next false one.
                while granted < known.queues[1].1 {
                    let (node, size) = known.queues[1].0[granted];
                    granted += 1;
                    for &(group, other) in &rivals[starts[node.index()]..starts[node.index() + 1]] {
                        known.add(other.is(false), size + 1, Source::Weak(group, node))?;
                    }
                }
                if denied == known.queues[0].1 {
                    if let Some(patterns) = rules.patterns {
                        known.add_patterns(patterns, findings)?;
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
                        known.add(Node(mix ^ node.0).is(true), size + 1, Source::Strong(group))?;
                    }
                }
            }
        };
        let has_clash = matches!(spread(), Err(Clash));
        let len = known.len;
        (&entries[..len], has_clash)
    }
}
