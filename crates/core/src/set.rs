//! One bit set for cells, houses and the nodes of chains.

use std::fmt;
use std::hash::Hash;

/// A value that is numbered from 0, and so can be in a [`Set`] or index a table.
pub trait Indexed: Copy + Ord + Hash {
    /// Its number.
    fn index(self) -> usize;

    /// The value with this number, which must be within its type's limit.
    fn from_index(index: usize) -> Self;
}

/// The bits of a set, lowest word first.
pub trait SetWords: Copy + Ord + Hash + AsRef<[u64]> + AsMut<[u64]> {
    /// How many words there are.
    const COUNT: usize;
    /// No bit set.
    const ZERO: Self;

    /// The words that `word` gives for each index.
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self;
}

impl<const N: usize> SetWords for [u64; N] {
    const COUNT: usize = N;
    const ZERO: Self = [0; N];

    #[inline(always)]
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        std::array::from_fn(word)
    }
}

/// Says how many words a set of `T` has.
pub trait Room<T>: Copy + Ord + Hash {
    /// Those words.
    type SetWords: SetWords;
}

impl<T, const N: usize> Room<T> for [u64; N] {
    type SetWords = Self;
}

/// A set of the values that `R` has room for. To add any other is a fault of the caller's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<T, R: Room<T>>(R::SetWords);

impl<T: Indexed, R: Room<T>> Set<T, R> {
    /// The set without a member.
    pub const EMPTY: Self = Self(R::SetWords::ZERO);
    /// How many values there is room for.
    pub const ROOM: usize = 64 * R::SetWords::COUNT;

    /// The set whose members have their numbers set in the words that `word` gives.
    #[inline(always)]
    pub fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Self(R::SetWords::from_fn(word))
    }

    /// The inverse of [`Set::from_words`].
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        self.0.as_ref()
    }

    /// The set of one value.
    #[inline(always)]
    pub fn of(member: T) -> Self {
        debug_assert!(member.index() < Self::ROOM);
        let (word, bit) = (member.index() / 64, 1 << (member.index() % 64));
        Self::from_words(|index| if index == word || R::SetWords::COUNT == 1 { bit } else { 0 })
    }

    /// The values whose numbers are below `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        Self::from_words(|word| ((1u128 << end.saturating_sub(64 * word).min(64)) - 1) as u64)
    }

    /// The same set in other words, which must be enough for its members.
    #[inline(always)]
    pub fn resize<S: Room<T>>(&self) -> Set<T, S> {
        debug_assert!(self.words().iter().skip(S::SetWords::COUNT).all(|&word| word == 0));
        Set::from_words(|index| self.words().get(index).copied().unwrap_or(0))
    }

    /// How many members it has.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has no member.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether it has `member`.
    #[inline(always)]
    pub fn contains(&self, member: T) -> bool {
        self.words()[member.index() / 64] & 1 << (member.index() % 64) != 0
    }

    /// Whether it shares a member with `other`.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The same as `!=`, which calls a function for the wider sets.
    #[inline(always)]
    pub fn differs(self, other: Self) -> bool {
        !self.combine(other, |own, other| own ^ other).is_empty()
    }

    /// Adds `member`.
    #[inline(always)]
    pub fn insert(&mut self, member: T) {
        // Changing every word lets a small set stay in registers.
        if R::SetWords::COUNT <= 4 {
            *self |= Self::of(member);
        } else {
            self.0.as_mut()[member.index() / 64] |= 1 << (member.index() % 64);
        }
    }

    /// Takes `member` out.
    #[inline(always)]
    pub fn remove(&mut self, member: T) {
        if R::SetWords::COUNT <= 4 {
            *self -= Self::of(member);
        } else {
            self.0.as_mut()[member.index() / 64] &= !(1 << (member.index() % 64));
        }
    }

    /// The lowest member.
    #[inline(always)]
    pub fn first(self) -> Option<T> {
        let (index, word) = self.words().iter().enumerate().find(|(_, word)| **word != 0)?;
        Some(T::from_index(index * 64 + word.trailing_zeros() as usize))
    }

    /// The set itself if `condition` holds, and else the empty one, without a branch.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Self {
        Self::from_words(|index| self.words()[index] & u64::from(condition).wrapping_neg())
    }

    /// Whether it has two members or more.
    #[inline(always)]
    pub fn has_several(self) -> bool {
        let (mut any, mut several) = (false, false);
        for &word in self.words() {
            several |= (word & word.wrapping_sub(1) != 0) | (any & (word != 0));
            any |= word != 0;
        }
        several
    }

    /// The only member, if there is exactly one.
    #[inline(always)]
    pub fn single(self) -> Option<T> {
        if !self.is_empty() & !self.has_several() { self.first() } else { None }
    }

    /// The members in ascending order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        let (mut index, mut word) = (0, self.words()[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.words().get(index)?;
            }
            let member = T::from_index(index * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(member)
        })
    }

    #[inline(always)]
    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_words(|index| word(self.words()[index], other.words()[index]))
    }
}

/// Gives `&`, `|`, `-` and their assignments to a set that can `combine` its bits with another's.
macro_rules! set_operators {
    ($generics:tt $type:ty) => {
        set_operators!($generics $type, BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
        set_operators!($generics $type, BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
        set_operators!($generics $type, Sub sub SubAssign sub_assign |a, b| a & !b);
    };
    (
        [$($generics:tt)*] $type:ty,
        $trait:ident $method:ident $assign_trait:ident $assign:ident $bits:expr
    ) => {
        impl<$($generics)*> std::ops::$trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $bits)
            }
        }

        impl<$($generics)*> std::ops::$assign_trait for $type {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.combine(other, $bits);
            }
        }
    };
}
pub(crate) use set_operators;

set_operators!([T: Indexed, R: Room<T>] Set<T, R>);

impl<T: Indexed, R: Room<T>> Default for Set<T, R> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Indexed, R: Room<T>> FromIterator<T> for Set<T, R> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<T: Indexed, R: Room<T>> fmt::Debug for Set<T, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(T::index)).finish()
    }
}
