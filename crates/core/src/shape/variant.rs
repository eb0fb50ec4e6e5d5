//! The names of layouts and rules, alone and combined.

use std::fmt;
use std::str::FromStr;

use super::rule::{Layout, PairRule, Rule, Shown};
use super::size::Size;
use crate::bits::ones;
use crate::name::{UnknownName, named_enum};

// Ids are made from each variant's position in this list, so a new one goes last.
named_enum! {
    /// A layout, or a rule that holds besides those of rows, columns and boxes. A [`VariantSet`]
    /// combines them.
    ///
    /// ```
    /// use sudoku_press_core::{Size, Variant};
    ///
    /// assert!(Variant::Jigsaw.comes_in(Size::Six));
    /// assert!(!Variant::Windoku.comes_in(Size::Six));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant as "variant" {
        /// Boxes.
        #[default]
        Classic = "classic",
        /// Boxes and both long diagonals.
        Diagonal = "diagonal",
        /// Boxes and four more 3×3 windows, at rows and columns 2-4 and 6-8. Only 9×9.
        Windoku = "windoku",
        /// Irregular regions in place of boxes. Up to 9×9.
        Jigsaw = "jigsaw",
        /// Five 9×9 grids: each corner box of the middle one is a box of another.
        Samurai = "samurai",
        /// Two 9×9 grids that share a corner box.
        Twin = "twin",
        /// Four 9×9 grids on a square of 12×12.
        Butterfly = "butterfly",
        /// Four 9×9 grids in a ring, each sharing a corner box with the next.
        Sohei = "sohei",
        /// Five 9×9 grids: the outer four each share two boxes with the middle one.
        Windmill = "windmill",
        /// Cells a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Cells that touch at a corner differ.
        AntiKing = "anti-king",
        /// Cells that share a side never differ by 1.
        NonConsecutive = "non-consecutive",
        /// Cages, whose digits differ and add up to a sum.
        Killer = "killer",
        /// Cells marked as odd or even.
        OddEven = "odd-even",
        /// Signs between neighbours, which tell the larger.
        GreaterThan = "greater-than",
        /// Lines along which the digits rise from a bulb.
        Thermo = "thermo",
        /// Arrows whose digits add up to the one in their circle.
        Arrow = "arrow",
        /// A mark between all neighbours that differ by 1.
        Consecutive = "consecutive",
        /// A dot between all neighbours that differ by 1, or of which one is twice the other.
        Kropki = "kropki",
        /// A letter between all neighbours that add up to 5 or 10.
        Xv = "xv",
        /// A mark between some of the neighbours that differ by 1.
        ConsecutivePairs = "consecutive-pairs",
        /// Only some of a kropki's dots.
        KropkiPairs = "kropki-pairs",
        /// Only some of an XV's letters.
        XvPairs = "xv-pairs",
    }
}

/// What a [`Variant`] names.
#[derive(Clone, Copy)]
pub enum Aspect {
    Layout(Layout),
    Rule(Rule),
}

impl Variant {
    /// Whether the variant exists in `size`.
    pub const fn comes_in(self, size: Size) -> bool {
        match self.aspect() {
            Aspect::Layout(Layout::Classic) => true,
            Aspect::Layout(Layout::Jigsaw) => size.get() <= 9,
            Aspect::Layout(Layout::Overlapping(_)) | Aspect::Rule(Rule::Windoku) => size.get() == 9,
            Aspect::Rule(rule) => !rule.is_marked() || size.get() <= 9,
        }
    }

    pub(super) const fn aspect(self) -> Aspect {
        const fn grids(origins: &'static [(u8, u8)]) -> Aspect {
            Aspect::Layout(Layout::Overlapping(origins))
        }
        Aspect::Rule(match self {
            Self::Classic => return Aspect::Layout(Layout::Classic),
            Self::Jigsaw => return Aspect::Layout(Layout::Jigsaw),
            Self::Samurai => return grids(&[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]),
            Self::Twin => return grids(&[(0, 0), (6, 6)]),
            Self::Butterfly => return grids(&[(0, 0), (0, 3), (3, 0), (3, 3)]),
            Self::Sohei => return grids(&[(0, 6), (6, 0), (6, 12), (12, 6)]),
            Self::Windmill => return grids(&[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)]),
            Self::Diagonal => Rule::Diagonal,
            Self::Windoku => Rule::Windoku,
            Self::AntiKnight => Rule::AntiKnight,
            Self::AntiKing => Rule::AntiKing,
            Self::NonConsecutive => Rule::NonConsecutive,
            Self::Killer => Rule::Killer,
            Self::OddEven => Rule::OddEven,
            Self::GreaterThan => Rule::GreaterThan,
            Self::Thermo => Rule::Thermo,
            Self::Arrow => Rule::Arrow,
            Self::Consecutive => Rule::Pairs(PairRule::Consecutive, Shown::All),
            Self::Kropki => Rule::Pairs(PairRule::Kropki, Shown::All),
            Self::Xv => Rule::Pairs(PairRule::Xv, Shown::All),
            Self::ConsecutivePairs => Rule::Pairs(PairRule::Consecutive, Shown::Some),
            Self::KropkiPairs => Rule::Pairs(PairRule::Kropki, Shown::Some),
            Self::XvPairs => Rule::Pairs(PairRule::Xv, Shown::Some),
        })
    }
}

/// The rule that `variant` names, unless it is a layout.
#[inline]
pub fn rule_of(variant: Variant) -> Option<Rule> {
    match variant.aspect() {
        Aspect::Layout(_) => None,
        Aspect::Rule(rule) => Some(rule),
    }
}

/// Variants that hold together. It is written as their names joined by `+`, the layout first.
///
/// The classic Sudoku is what no variant is added to, so it is the empty set.
///
/// ```
/// use sudoku_press_core::{Variant, VariantSet};
///
/// let both: VariantSet = "Killer + jigsaw".parse()?;
/// assert_eq!(both, VariantSet::from(Variant::Jigsaw).with(Variant::Killer));
/// assert_eq!(both.to_string(), "jigsaw+killer");
/// assert_eq!(VariantSet::default().to_string(), "classic");
/// # Ok::<(), sudoku_press_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariantSet(pub(crate) u32);

impl VariantSet {
    /// The bits of the layouts.
    const LAYOUTS: u32 = {
        let (mut bits, mut rest) = (0, Variant::ALL);
        while let [variant, others @ ..] = rest {
            bits |= (matches!(variant.aspect(), Aspect::Layout(_)) as u32) << *variant as u32;
            rest = others;
        }
        bits
    };

    /// The set that has `variant` too.
    #[must_use]
    pub const fn with(self, variant: Variant) -> Self {
        Self((self.0 | 1 << variant as u32) & !(1 << Variant::Classic as u32))
    }

    /// Whether it has `variant`. No set has [`Variant::Classic`].
    pub const fn contains(self, variant: Variant) -> bool {
        self.0 & 1 << variant as u32 != 0
    }

    /// Its variants, in the order in which they are written.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Variant> + Clone {
        let (layouts, rules) = (self.0 & Self::LAYOUTS, self.0 & !Self::LAYOUTS);
        ones(u64::from(rules) << 32 | u64::from(layouts)).map(|bit| Variant::ALL[bit % 32])
    }
}

impl From<Variant> for VariantSet {
    fn from(variant: Variant) -> Self {
        Self(0).with(variant)
    }
}

impl FromIterator<Variant> for VariantSet {
    fn from_iter<I: IntoIterator<Item = Variant>>(variants: I) -> Self {
        variants.into_iter().fold(Self(0), Self::with)
    }
}

impl fmt::Display for VariantSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Vec::from_iter(self.iter().map(Variant::name)).join("+").as_str() {
            "" => Variant::Classic.fmt(f),
            names => f.pad(names),
        }
    }
}

impl fmt::Debug for VariantSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for VariantSet {
    type Err = UnknownName;

    /// Takes the names in any order and letter case, with or without their hyphens.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let letters = |name: &str| name.replace(['-', '_', ' ', '/'], "");
        let find = |name: &str| {
            name.parse().or_else(|unknown| {
                let is_meant =
                    |it: &Variant| letters(it.name()).eq_ignore_ascii_case(&letters(name));
                Variant::ALL.iter().copied().find(is_meant).ok_or(unknown)
            })
        };
        let set: Result<Self, UnknownName> = text.split('+').map(find).collect();
        set.map_err(|it| if text.contains(',') { it.advising("join several with +") } else { it })
    }
}
