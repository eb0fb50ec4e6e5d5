//! Sets of nodes.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::graph::Node;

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
            const $words: usize = 64;
            $body
        }
    };
}
pub(super) use for_nodes;

/// A set of nodes in `N` words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeSet<const N: usize>([u64; N]);

impl<const N: usize> NodeSet<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const ALL: Self = Self([u64::MAX; N]);

    #[inline]
    pub fn insert(&mut self, node: Node) {
        self.0[node.index() / 64 % N] |= 1 << (node.index() % 64);
    }

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        self.0[node.index() / 64 % N] & 1 << (node.index() % 64) != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The nodes in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Node> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let node = Node((index * 64) as u16 + word.trailing_zeros() as u16);
            word &= word - 1;
            Some(node)
        })
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| words(self.0[index], other.0[index])))
    }
}

impl<const N: usize> BitAnd for NodeSet<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const N: usize> BitOr for NodeSet<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const N: usize> Sub for NodeSet<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const N: usize> BitOrAssign for NodeSet<N> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
