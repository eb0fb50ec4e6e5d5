//! A set of digits under each combination of a sum. Nothing here branches, so that the compiler
//! makes each operation one or two vector instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// All bits where a condition `holds`, and else none.
#[inline(always)]
pub fn mask(holds: bool) -> u16 {
    u16::from(holds).wrapping_neg()
}

/// The bits of each set. A test gives a [`mask`] for each.
#[derive(Clone, Copy)]
pub struct Combined<const N: usize>(pub [u16; N]);

impl<const N: usize> Combined<N> {
    #[inline(always)]
    pub fn all(bits: u16) -> Self {
        Self([bits; N])
    }

    #[inline(always)]
    fn zip(self, other: Self, bits: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| bits(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        self.zip(other, |own, other| mask(own == other))
    }

    #[inline(always)]
    pub fn is_empty(self) -> Self {
        self.equals(Self::all(0))
    }

    /// Where there is at most one digit.
    #[inline(always)]
    pub fn is_single(self) -> Self {
        self.zip(self, |own, _| own & own.wrapping_sub(1)).is_empty()
    }

    /// The bits that any set has.
    #[inline(always)]
    pub fn any(self) -> u16 {
        self.0.iter().fold(0, |any, own| any | own)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $bits:expr;)+) => {$(
        impl<const N: usize> $trait for Combined<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $bits)
            }
        }
    )+};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}
