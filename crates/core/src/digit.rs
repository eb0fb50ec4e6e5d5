//! Digits and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A value that a cell can hold: 1 to 16, written `1`-`9` and then `A`-`G`.
///
/// ```
/// use sudoku_press_core::Digit;
///
/// assert_eq!(Digit::new(10).map(Digit::symbol), Some('A'));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const COUNT: usize = 16;

    /// The digit with this value, if it is from 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= Self::COUNT => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit written as `symbol`, in either case.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(Self::COUNT as u32 + 1)? as u8)
    }

    /// The inverse of [`Digit::index`], wrapping past 15.
    #[doc(hidden)]
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((index % Self::COUNT) as u8))
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing tables.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares a bounds check in every table of 16.
        (self.get() as usize - 1) % Self::COUNT
    }

    /// The character that stands for the digit.
    #[inline]
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.symbol(), f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits, such as a cell's pencil marks. `&`, `|` and `-` combine sets.
///
/// ```
/// use sudoku_press_core::{Digit, DigitSet, Size};
///
/// let used: DigitSet = "134".chars().filter_map(Digit::from_symbol).collect();
/// assert_eq!((Size::Four.digits() - used).single(), Digit::new(2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set without a digit.
    pub const EMPTY: Self = Self(0);

    /// The set of one digit.
    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The set whose digits have their [`Digit::index`] set in `bits`.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The inverse of [`DigitSet::from_bits`].
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many digits the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has `digit`.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    /// Adds `digit`.
    #[inline]
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= Self::of(digit).0;
    }

    /// Takes `digit` out.
    #[inline]
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !Self::of(digit).0;
    }

    /// The lowest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The only digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// The digits in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $bits:expr) => {
        impl $trait for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign_trait for DigitSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u16::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u16::bitor);
set_operator!(Sub sub, SubAssign sub_assign, |a: u16, b: u16| a & !b);

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
