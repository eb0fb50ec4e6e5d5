//! The breadth-first search for one plain chain, in the order that decides between equals.

use super::graph::{Fact, Graph, Node, NodeGroup};
use super::reach::Pass;
use crate::Chain;

/// A fact, and how it first came about.
#[derive(Clone, Copy)]
pub struct Reached {
    pub fact: Fact,
    group: NodeGroup,
    /// The position of its reason in the search.
    parent: usize,
    /// The number of facts from the start to this one.
    pub length: usize,
}

pub struct BreadthFirst<'a> {
    graph: &'a Graph,
    reached: Vec<Reached>,
}

impl<'a> BreadthFirst<'a> {
    /// Shows `check` each consequence of `start`, new or not, on chains of up to `longest` facts.
    ///
    /// Only promising facts are followed. Returns the first result, and the work done.
    pub fn search<T>(
        graph: &'a Graph,
        pass: Pass,
        start: Fact,
        longest: usize,
        is_promising: impl Fn(Reached) -> bool,
        mut check: impl FnMut(&Self, Reached) -> Option<T>,
    ) -> (Option<T>, usize) {
        let mut search = Self { graph, reached: Vec::with_capacity(graph.node_count()) };
        let mut known = vec![false; 2 * graph.node_count()];
        search.reached.push(Reached {
            fact: start,
            group: NodeGroup::default(),
            parent: 0,
            length: 1,
        });
        known[start.index()] = true;
        let mut parent = 0;
        while let Some(&Reached { fact, length, .. }) = search.reached.get(parent)
            && length < longest
        {
            let groups = match graph.groups_of(fact.node()) {
                [_, houses @ ..] if pass == Pass::X => houses,
                [cell, ..] if pass == Pass::Y && !fact.holds() => std::slice::from_ref(cell),
                all => all,
            };
            let mut follow = |group, node: Node| {
                let next =
                    Reached { fact: node.is(!fact.holds()), group, parent, length: length + 1 };
                let found = check(&search, next);
                if found.is_none()
                    && is_promising(next)
                    && !std::mem::replace(&mut known[next.fact.index()], true)
                {
                    search.reached.push(next);
                }
                found
            };
            let mut groups = groups.iter().filter(|&&it| fact.holds() || graph.size(it) == 2);
            let found = groups.find_map(|&group| {
                let mut others = graph.members(group).iter().filter(|&&node| node != fact.node());
                others.find_map(|&node| follow(group, node))
            });
            let found = found.or_else(|| {
                let mut others =
                    fact.holds().then(|| graph.forbidden(fact.node(), pass != Pass::X))?;
                others.find_map(|node| follow(NodeGroup::MARKING, node))
            });
            if found.is_some() {
                return (found, 2 * search.reached.len());
            }
            parent += 1;
        }
        (None, 2 * search.reached.len())
    }

    /// The facts from `last` back to the start.
    pub fn back_from(&self, last: Reached) -> impl Iterator<Item = Reached> + Clone {
        std::iter::successors(Some(last), |it| (it.length > 1).then(|| self.reached[it.parent]))
    }

    /// The chain from the start to `last`, and on to the start again if it is `closed`.
    pub fn chain(&self, last: Reached, closed: bool) -> Chain {
        let mut reached: Vec<_> = self.back_from(last).map(|it| (it.fact, it.group)).collect();
        reached.reverse();
        let (graph, start) = (self.graph, reached[0].0);
        let closing = graph.groups_of(start.node()).iter().find(|&&group| {
            closed && graph.size(group) == 2 && graph.members(group).contains(&last.fact.node())
        });
        reached.extend(closing.map(|&group| (start, group)));
        let links = reached.into_iter().enumerate().map(|(position, (fact, group))| {
            graph.link(fact, group, position.checked_sub(1).into_iter().collect())
        });
        Chain(links.collect())
    }
}
