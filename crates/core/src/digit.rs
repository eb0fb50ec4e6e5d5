//! Digits and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use crate::set::{Indexed, set_operators};

/// The most digits of any size.
pub const MOST_DIGITS: usize = 16;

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
    /// The digit with this value, if it is from 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= MOST_DIGITS => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit written as `symbol`, in either case.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(MOST_DIGITS as u32 + 1)? as u8)
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The character that stands for the digit.
    #[inline]
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.get() as usize - 1] as char
    }
}

/// The index is the value less one.
impl Indexed for Digit {
    #[inline(always)]
    fn index(self) -> usize {
        // The remainder changes nothing, but spares a bounds check in every table of 16.
        (usize::from(self.get()) - 1) % MOST_DIGITS
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        debug_assert!(index < MOST_DIGITS);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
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
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    /// The set without a digit.
    pub const EMPTY: Self = Self(0);

    /// The set of one digit.
    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << (digit.get() - 1))
    }

    /// The digits from 1 to `last`, which is from 1 to 16.
    pub(crate) const fn up_to(last: usize) -> Self {
        Self(u16::MAX >> (MOST_DIGITS - last))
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
    pub fn iter(self) -> DigitIter {
        DigitIter(self)
    }

    #[inline(always)]
    fn combine(self, other: Self, bits: impl Fn(u16, u16) -> u16) -> Self {
        Self(bits(self.0, other.0))
    }
}

set_operators!([] DigitSet);

/// A [`DigitSet`] as a bit for each digit's index.
pub trait DigitBits {
    /// The set of these bits.
    fn from_bits(bits: u16) -> Self;

    /// The bits of the set.
    fn bits(self) -> u16;
}

impl DigitBits for DigitSet {
    #[inline(always)]
    fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline(always)]
    fn bits(self) -> u16 {
        self.0
    }
}

/// The digits of a [`DigitSet`], in ascending order.
///
/// ```
/// let digits = sudoku_press_core::Size::Four.digits();
/// assert_eq!(digits.into_iter().map(|digit| digit.get()).sum::<u8>(), 10);
/// ```
#[derive(Clone, Debug)]
pub struct DigitIter(DigitSet);

impl Iterator for DigitIter {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = DigitIter;

    #[inline]
    fn into_iter(self) -> DigitIter {
        self.iter()
    }
}

impl IntoIterator for &DigitSet {
    type Item = Digit;
    type IntoIter = DigitIter;

    fn into_iter(self) -> DigitIter {
        self.iter()
    }
}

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
