//! The breadth-first search for one plain chain, in the order that decides between equals.

use super::graph::{Fact, Graph, Group};
use super::reach::Pass;
use crate::Chain;

/// A fact, and how it first came about.
#[derive(Clone, Copy)]
pub struct Stop {
    pub fact: Fact,
    group: Group,
    /// The position of its reason in the trail.
    parent: usize,
    /// The number of facts from the start to this one.
    pub length: usize,
}

pub struct Trail<'a> {
    graph: &'a Graph,
    stops: Vec<Stop>,
}

impl<'a> Trail<'a> {
    /// Shows `check` each consequence of `start`, new or not, on chains of up to `longest` facts.
    ///
    /// Only promising facts are followed. Returns the first result, and the work done.
    pub fn search<T>(
        graph: &'a Graph,
        pass: Pass,
        start: Fact,
        longest: usize,
        is_promising: impl Fn(Stop) -> bool,
        mut check: impl FnMut(&Self, Stop) -> Option<T>,
    ) -> (Option<T>, usize) {
        let mut trail = Self { graph, stops: Vec::with_capacity(graph.node_count()) };
        let mut known = vec![false; 2 * graph.node_count()];
        trail.stops.push(Stop { fact: start, group: Group::default(), parent: 0, length: 1 });
        known[start.index()] = true;
        let mut parent = 0;
        while let Some(&Stop { fact, length, .. }) = trail.stops.get(parent)
            && length < longest
        {
            let groups = match graph.groups_of(fact.node()) {
                [_, houses @ ..] if pass == Pass::X => houses,
                [cell, ..] if pass == Pass::Y && !fact.holds() => std::slice::from_ref(cell),
                all => all,
            };
            for &group in groups.iter().filter(|&&group| fact.holds() || graph.size(group) == 2) {
                for node in graph.members(group).iter().filter(|&&node| node != fact.node()) {
                    let stop =
                        Stop { fact: node.is(!fact.holds()), group, parent, length: length + 1 };
                    if let Some(found) = check(&trail, stop) {
                        return (Some(found), 2 * trail.stops.len());
                    }
                    if is_promising(stop) && !std::mem::replace(&mut known[stop.fact.index()], true)
                    {
                        trail.stops.push(stop);
                    }
                }
            }
            parent += 1;
        }
        (None, 2 * trail.stops.len())
    }

    /// The stops from `last` back to the start.
    pub fn back_from(&self, last: Stop) -> impl Iterator<Item = Stop> + Clone {
        std::iter::successors(Some(last), |stop| (stop.length > 1).then(|| self.stops[stop.parent]))
    }

    /// The chain from the start to `last`, and on to the start again if it is `closed`.
    pub fn chain(&self, last: Stop, closed: bool) -> Chain {
        let mut stops: Vec<_> = self.back_from(last).map(|stop| (stop.fact, stop.group)).collect();
        stops.reverse();
        let (graph, start) = (self.graph, stops[0].0);
        let closing = graph.groups_of(start.node()).iter().find(|&&group| {
            closed && graph.size(group) == 2 && graph.members(group).contains(&last.fact.node())
        });
        stops.extend(closing.map(|&group| (start, group)));
        let links = stops.into_iter().enumerate().map(|(position, (fact, group))| {
            graph.link(fact, group, position.checked_sub(1).into_iter().collect())
        });
        Chain(links.collect())
    }
}
