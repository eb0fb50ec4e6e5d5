//! Our variants in the terms of f-puzzles: as its switches, and as sentences for the player.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure, quoted};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{PairRule, Rule, Shown, rule_of};
use sudoku_press_core::{Cell, HouseKind, Kind, Shape, Size, Variant, VariantSet};

use super::board::Switches;

/// Why f-puzzles cannot hold `kind`, if it cannot.
pub fn obstacle(kind: Kind) -> Option<&'static str> {
    let is_dotted = |rule| matches!(rule, Rule::Pairs(PairRule::Consecutive | PairRule::Kropki, _));
    if kind.is_overlapping() {
        Some("f-puzzles has no grids that overlap")
    } else if kind.variants().contains(Variant::NonConsecutive) && kind.rules().any(is_dotted) {
        Some("in f-puzzles a dot lifts the non-consecutive rule")
    } else {
        None
    }
}

impl Switches {
    pub fn of(variants: VariantSet) -> Self {
        let mut switches = Self::default();
        for rule in variants.iter().filter_map(rule_of) {
            match rule {
                Rule::Diagonal => (switches.rising, switches.falling) = (true, true),
                Rule::AntiKnight => switches.antiknight = true,
                Rule::AntiKing => switches.antiking = true,
                Rule::NonConsecutive | Rule::Pairs(PairRule::Consecutive, Shown::All) => {
                    switches.nonconsecutive = true;
                }
                Rule::Pairs(PairRule::Kropki, Shown::All) => {
                    switches.nonconsecutive = true;
                    switches.negative.push("ratio".into());
                }
                Rule::Pairs(PairRule::Xv, Shown::All) => switches.negative.push("xv".into()),
                Rule::Windoku | Rule::Killer | Rule::OddEven | Rule::GreaterThan => {}
                Rule::Thermo | Rule::Arrow | Rule::Pairs(_, Shown::Some) => {}
            }
        }
        switches
    }

    /// The variants that they make of a puzzle that `has_dots`, or has none.
    pub fn variants(&self, has_dots: bool) -> Result<VariantSet> {
        let denies = |key| self.negative.iter().any(|it| it == key);
        if let Some(key) = self.negative.iter().find(|key| !["ratio", "xv"].contains(&key.as_str()))
        {
            bail!("a `negative` {} is a rule that Sudoku Press lacks", quoted(key));
        }
        ensure!(
            self.rising == self.falling,
            "`diagonal{}` alone is a rule that Sudoku Press lacks; a diagonal puzzle has both",
            if self.rising { '+' } else { '-' }
        );
        ensure!(
            self.nonconsecutive || !denies("ratio"),
            "a `negative` `ratio` without `nonconsecutive` is a rule that Sudoku Press lacks"
        );
        let neighbours = match (denies("ratio"), has_dots) {
            (true, _) => Variant::Kropki,
            (false, true) => Variant::Consecutive,
            (false, false) => Variant::NonConsecutive,
        };
        let all = [
            (Variant::Diagonal, self.rising),
            (Variant::AntiKnight, self.antiknight),
            (Variant::AntiKing, self.antiking),
            (neighbours, self.nonconsecutive),
            (Variant::Xv, denies("xv")),
        ];
        Ok(all.into_iter().filter_map(|(variant, is_on)| is_on.then_some(variant)).collect())
    }
}

/// The cells of each window of a windoku.
pub fn windows() -> Vec<Vec<Cell>> {
    let windoku = Shape::new(Size::Nine, Variant::Windoku);
    let houses = windoku.iter().flat_map(Shape::houses);
    houses.filter(|it| it.kind() == HouseKind::Window).map(|it| it.cells().to_vec()).collect()
}

/// The rules in words. SudokuPad draws no rule of the whole grid, so a player needs them.
pub fn ruleset(variants: VariantSet) -> String {
    let sentences = variants.iter().filter_map(rule_of).map(sentence);
    Vec::from_iter(["Normal Sudoku rules apply."].into_iter().chain(sentences)).join(" ")
}

/// The rules that `text` states, if it is a [`ruleset`] of ours.
pub fn stated_in(text: &str) -> Option<VariantSet> {
    let is_stated = |it: &Variant| rule_of(*it).is_some_and(|rule| text.contains(sentence(rule)));
    Some(Variant::ALL.iter().copied().filter(is_stated).collect()).filter(|&it| ruleset(it) == text)
}

/// Links are published with these words, and are read back by them, so they never change.
fn sentence(rule: Rule) -> &'static str {
    match rule {
        Rule::Diagonal => "Digits do not repeat on either long diagonal.",
        Rule::Windoku => "Digits do not repeat in a shaded window.",
        Rule::AntiKnight => "Cells a knight's move apart hold different digits.",
        Rule::AntiKing => "Cells that touch at a corner hold different digits.",
        Rule::NonConsecutive => "Cells that share a side never differ by 1.",
        Rule::Killer => "The digits in a cage differ, and add up to its sum.",
        Rule::OddEven => "A grey circle is odd, and a grey square is even.",
        Rule::GreaterThan => "Of two cells that a bulb and a stem join, the bulb is the smaller.",
        Rule::Thermo => "Digits rise along a thermometer, from its bulb.",
        Rule::Arrow => "The digits on an arrow add up to the one in its circle.",
        Rule::Pairs(PairRule::Consecutive, Shown::All) => {
            "A dot joins all neighbours that differ by 1."
        }
        Rule::Pairs(PairRule::Consecutive, Shown::Some) => {
            "A dot joins some of the neighbours that differ by 1."
        }
        Rule::Pairs(PairRule::Kropki, Shown::All) => {
            "Across a white dot digits differ by 1, and across a black dot one is twice the other; \
             all dots are shown."
        }
        Rule::Pairs(PairRule::Kropki, Shown::Some) => {
            "Across a white dot digits differ by 1, and across a black dot one is twice the other; \
             not all dots are shown."
        }
        Rule::Pairs(PairRule::Xv, Shown::All) => {
            "Digits add up to 10 across an X, and to 5 across a V; all are shown."
        }
        Rule::Pairs(PairRule::Xv, Shown::Some) => {
            "Digits add up to 10 across an X, and to 5 across a V; not all are shown."
        }
    }
}
