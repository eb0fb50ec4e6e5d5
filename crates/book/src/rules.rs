//! Which rules a book has to tell its reader.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Rule, rule_of};
use sudoku_press_core::{Kind, Variant};

/// Whether `kind` is one grid with at most one sort of house added or replaced, so that a single
/// sentence tells all of its rules.
pub fn is_simple(kind: Kind) -> bool {
    kind.is_one_grid_of_houses() && kind.variants().iter().count() <= 1
}

/// The variants of `kind`, but for those whose marks are explained with those of another.
pub fn told(kind: Kind) -> impl Iterator<Item = Variant> {
    let is_covered = move |rule| kind.rules().any(|other| covers(other, rule));
    kind.variants().iter().filter(move |&variant| !rule_of(variant).is_some_and(is_covered))
}

/// The variants of `kinds` that pages of rules explain, each with the kind that first has it. There
/// are none where a sentence for each kind is enough.
pub fn explained(kinds: &[Kind]) -> Vec<(Variant, Kind)> {
    if kinds.iter().copied().all(is_simple) {
        return Vec::new();
    }
    let mut variants = Vec::new();
    for &kind in kinds {
        for variant in told(kind) {
            if variants.iter().all(|&(known, _)| known != variant) {
                variants.push((variant, kind));
            }
        }
    }
    variants
}

/// Whether `wider` has the marks of `rule` and more, or the same ones and shows them all.
fn covers(wider: Rule, rule: Rule) -> bool {
    let breadth = |rule: Rule| (rule.markings().len(), rule.denied().len());
    rule.is_marked()
        && rule.markings().iter().all(|mark| wider.markings().contains(mark))
        && breadth(wider) > breadth(rule)
}
