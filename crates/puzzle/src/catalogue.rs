//! The names of the solving techniques, and the values that their steps can have.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Rule, find_by_name};
use sudoku_press_core::{Kind, UnknownName};

use crate::Rating;

macro_rules! techniques {
    ($(
        $(#[$doc:meta])*
        $value:ident = $name:literal, $title:literal, $least:literal..=$most:literal;
    )+) => {
        /// A way to place a digit or remove a candidate. Techniques are ordered from easy to hard.
        ///
        /// ```
        /// use sudoku_press_puzzle::Technique;
        ///
        /// let technique: Technique = "naked-triple".parse()?;
        /// assert_eq!((technique.name(), technique.title()), ("naked-triplet", "Naked triplet"));
        /// assert_eq!(technique.ratings().start().to_string(), "3.6");
        /// # Ok::<(), sudoku_press_puzzle::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $value,)+
        }

        impl Technique {
            /// Every technique, from easy to hard.
            pub const ALL: &'static [Self] = &[$(Self::$value),+];

            /// The name used in flags, recipes and records.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }

            /// The name as it starts a sentence.
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$value => $title,)+
                }
            }

            /// The values that a step can have. Those of chains grow with their length.
            pub const fn ratings(self) -> RangeInclusive<Rating> {
                match self {
                    $(Self::$value => Rating::from_tenths($least)..=Rating::from_tenths($most),)+
                }
            }
        }
    };
}

techniques! {
    /// A digit has one place left in a house.
    HiddenSingle = "hidden-single", "Hidden single", 10..=15;
    /// A cage or an arrow has one empty cell left.
    SumRemainder = "sum-remainder", "Sum remainder", 12..=12;
    /// A dot or a letter beside a filled cell leaves one digit.
    SolePartner = "sole-partner", "Sole partner", 12..=12;
    /// Only one combination of digits makes the sum of a cage, or fits its candidates.
    SoleCombination = "sole-combination", "Sole combination", 12..=20;
    /// The length and the filled cells of a thermometer, an arrow or a sign limit its digits.
    LineBounds = "line-bounds", "Line bounds", 12..=12;
    /// The rule of 45 leaves one cell inside some houses.
    Innie = "innie", "Innie", 12..=15;
    /// The rule of 45 leaves one cell outside some houses.
    Outie = "outie", "Outie", 12..=15;
    /// Pointing or claiming that at once leaves a hidden single.
    DirectPointing = "direct-pointing", "Direct pointing", 17..=19;
    /// A hidden pair that at once leaves a hidden single.
    DirectHiddenPair = "direct-hidden-pair", "Direct hidden pair", 20..=20;
    /// A cell has one candidate left.
    NakedSingle = "naked-single", "Naked single", 23..=23;
    /// No combination that fits a cage uses a candidate.
    CageCombinations = "cage-combinations", "Cage combinations", 23..=23;
    /// A candidate has no partner across a dot or a letter.
    DotPair = "dot-pair", "Dot pair", 23..=23;
    /// A candidate would call for a mark that is missing, whatever its neighbour holds.
    UnmarkedPair = "unmarked-pair", "Unmarked pair", 23..=23;
    /// No way to fill a thermometer, an arrow or a sign uses a candidate.
    LineFit = "line-fit", "Line fit", 23..=23;
    /// A hidden triplet that at once leaves a hidden single.
    DirectHiddenTriplet = "direct-hidden-triplet", "Direct hidden triplet", 25..=25;
    /// A digit's places in a box all lie in one line.
    Pointing = "pointing", "Pointing", 26..=26;
    /// A digit's places in a line all lie in one box.
    Claiming = "claiming", "Claiming", 28..=28;
    /// A cage needs a digit and keeps it from a house, or a house's digit lies in a cage.
    CageOverlap = "cage-overlap", "Cage overlap", 28..=28;
    /// A cell sees all places of a digit in a house, some by a knight's move.
    KnightElimination = "knight-elimination", "Knight's elimination", 28..=28;
    /// A cell sees all places of a digit in a house, some by a king's move.
    KingElimination = "king-elimination", "King's elimination", 28..=28;
    /// Every place of a digit in a house rules out a neighbour's candidate.
    NeighbourElimination = "neighbour-elimination", "Neighbour elimination", 28..=28;
    /// The rule of 45 gives the sum of two cells.
    InnieOutiePair = "innie-outie-pair", "Innie or outie pair", 29..=29;
    /// Two cells of a house have two candidates between them.
    NakedPair = "naked-pair", "Naked pair", 30..=30;
    /// A digit's places in two lines lie in two crossing lines.
    XWing = "x-wing", "X-wing", 32..=32;
    /// Two digits have two places between them in a house.
    HiddenPair = "hidden-pair", "Hidden pair", 34..=34;
    /// Three cells of a house have three candidates between them.
    NakedTriplet = "naked-triplet", "Naked triplet", 36..=36;
    /// The rule of 45 gives the sum of several cells, which act as a cage.
    InnieOutieSet = "innie-outie-set", "Innie or outie set", 37..=37;
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish = "swordfish", "Swordfish", 38..=38;
    /// Three digits have three places between them in a house.
    HiddenTriplet = "hidden-triplet", "Hidden triplet", 40..=40;
    /// Either candidate of a cell puts the same digit in one of two peers.
    XyWing = "xy-wing", "XY-wing", 42..=42;
    /// The rule of 45 gives the difference between cells inside some houses and cells outside.
    InnieOutieDifference = "innie-outie-difference", "Innie-outie difference", 43..=43;
    /// An XY-wing whose middle cell can hold that digit too.
    XyzWing = "xyz-wing", "XYZ-wing", 44..=44;
    /// Four cells must not be left with two digits that could be swapped.
    UniqueRectangle = "unique-rectangle", "Unique rectangle", 45..=48;
    /// A unique rectangle's argument on six or more cells.
    UniqueLoop = "unique-loop", "Unique loop", 46..=53;
    /// A combination of a cage would leave a cell or another cage without any.
    CageClash = "cage-clash", "Cage clash", 47..=47;
    /// Four cells of a house have four candidates between them.
    NakedQuad = "naked-quad", "Naked quad", 50..=50;
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish = "jellyfish", "Jellyfish", 52..=52;
    /// Four digits have four places between them in a house.
    HiddenQuad = "hidden-quad", "Hidden quad", 54..=54;
    /// Bivalue universal grave: the grid must not be left with two of everything.
    Bug = "bug", "BUG", 56..=62;
    /// Every way to fill two cells with some candidate leaves a third cell without any.
    AlignedPairExclusion = "aligned-pair-exclusion", "Aligned pair exclusion", 62..=62;
    /// A closed chain on one digit.
    XCycle = "x-cycle", "X-cycle", 65..=85;
    /// A closed chain through cells with two candidates.
    YCycle = "y-cycle", "Y-cycle", 65..=85;
    /// The shortest forcing chain on one digit: a skyscraper or a kite.
    TurbotFish = "turbot-fish", "Turbot fish", 66..=66;
    /// A longer forcing chain on one digit.
    ForcingXChain = "forcing-x-chain", "Forcing X-chain", 67..=86;
    /// A closed chain with links of any kind.
    BidirectionalCycle = "bidirectional-cycle", "Bidirectional cycle", 70..=90;
    /// An assumption leads, link by link, to its own opposite.
    ForcingChain = "forcing-chain", "Forcing chain", 70..=90;
    /// Aligned exclusion on three cells.
    AlignedTripletExclusion = "aligned-triplet-exclusion", "Aligned triplet exclusion", 75..=75;
    /// An assumption leads to a contradiction on its own digit.
    NishioForcingChain = "nishio-forcing-chain", "Nishio forcing chain", 75..=95;
    /// Every candidate of a cell leads to the same result.
    CellForcingChain = "cell-forcing-chain", "Cell forcing chain", 80..=100;
    /// Every place of a digit in a house leads to the same result.
    RegionForcingChain = "region-forcing-chain", "Region forcing chain", 80..=100;
    /// Forcing chains whose links build on all that was found before them.
    DynamicForcingChain = "dynamic-forcing-chain", "Dynamic forcing chain", 85..=105;
    /// Dynamic chains with pointing, claiming, pairs and X-wings among their links.
    DynamicForcingChainPlus = "dynamic-forcing-chain-plus", "Dynamic forcing chain plus", 90..=110;
    /// Dynamic chains with whole chains among their links. Only a nested grade has them.
    NestedForcingChain = "nested-forcing-chain", "Nested forcing chain", 95..=130;
}

impl Technique {
    /// The value of the technique's easiest steps.
    pub(crate) const fn least(self) -> Rating {
        *self.ratings().start()
    }
}

/// Whether puzzles of `kind` have what `technique` works on.
pub fn applies_to(technique: Technique, kind: Kind) -> bool {
    use Technique::*;
    let has = |wanted: &[Rule]| kind.rules().any(|rule| wanted.contains(&rule));
    let has_lines = has(&[Rule::GreaterThan, Rule::Thermo, Rule::Arrow]);
    let has_dots = kind.rules().any(|rule| matches!(rule, Rule::Pairs(..)));
    let denies = kind.rules().any(|rule| !rule.denied().is_empty());
    match technique {
        DirectPointing | DirectHiddenPair | DirectHiddenTriplet => kind.is_of_houses(),
        SumRemainder => has(&[Rule::Killer, Rule::Arrow]),
        SoleCombination | CageCombinations | CageOverlap | CageClash | Innie | Outie
        | InnieOutiePair | InnieOutieSet | InnieOutieDifference => has(&[Rule::Killer]),
        LineBounds | LineFit => has_lines,
        SolePartner | DotPair => has_dots,
        UnmarkedPair => denies,
        NeighbourElimination => has_dots || denies || has(&[Rule::GreaterThan, Rule::Thermo]),
        KnightElimination => has(&[Rule::AntiKnight]),
        KingElimination => has(&[Rule::AntiKing]),
        _ => true,
    }
}

sudoku_press_core::internal::serde_as_text!(Technique);

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Besides the names, takes `triple` for `triplet` and `nishio` on its own.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let find = |name: &str| find_by_name("technique", name, Self::ALL, Self::name);
        find(text).or_else(|unknown| {
            let spelled = text.trim().to_ascii_lowercase().replace("triple", "triplet");
            find(&spelled.replace("nishio", Self::NishioForcingChain.name())).or(Err(unknown))
        })
    }
}
