//! The clue counts that a kind of puzzle can have, and those that suit an easy one.

use std::ops::RangeInclusive;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Rule, Shown};
use sudoku_press_core::{Kind, Size};

use super::symmetry::{Orbit, Symmetry, possible_counts};

/// Enough to leave an easy puzzle several open steps at any time: about 42% to 50% of the cells,
/// and fewer the more that its rules tell.
pub fn easy_clues(kind: Kind) -> RangeInclusive<usize> {
    let share = |rule| match rule {
        Rule::Diagonal | Rule::Windoku => None,
        Rule::Killer => Some((5, 10)),
        Rule::GreaterThan | Rule::NonConsecutive | Rule::Pairs(_, Shown::All) => Some((22, 30)),
        Rule::AntiKnight
        | Rule::AntiKing
        | Rule::OddEven
        | Rule::Thermo
        | Rule::Arrow
        | Rule::Pairs(_, Shown::Some) => Some((32, 40)),
    };
    let share = kind.rules().filter_map(share).min().or(kind.is_overlapping().then_some((40, 46)));
    let cells = kind.canvas().cells().len();
    match (share, kind.size()) {
        (Some((fewest, most)), _) => cells * fewest / 100..=cells * most / 100,
        (_, Size::Four) => 6..=8,
        (_, Size::Six) => 16..=20,
        (_, Size::Eight) => 28..=34,
        (_, Size::Nine) => 34..=40,
        _ => cells * 15 / 32..=cells * 17 / 32,
    }
}

/// The counts among `clues` that whole `orbits` and a proper puzzle allow, in ascending order.
pub fn counts(
    symmetry: Symmetry,
    kind: Kind,
    orbits: &[Orbit],
    clues: &RangeInclusive<usize>,
) -> Result<Vec<usize>, String> {
    let size = kind.size();
    let (low, high) = (*clues.start(), *clues.end());
    // The classic minimums are proven. Elsewhere, two digits that are no clue could be exchanged,
    // unless a rule tells them apart.
    let fewest = match (kind.is_classic(), size) {
        (true, Size::Four) => 4,
        (true, Size::Six) => 8,
        (true, Size::Eight) => 14,
        (true, Size::Nine) => 17,
        _ => kind.relabelling().modulus.map_or(0, |classes| size.get() - usize::from(classes)),
    };
    let most = orbits.iter().map(Orbit::len).sum::<usize>() - 1;
    if low > high {
        return Err(format!("the clue counts {low}-{high} run backwards; write {high}-{low}"));
    }
    if high < fewest || low > most {
        let bound =
            if low > most { format!("at most {most}") } else { format!("at least {fewest}") };
        return Err(format!("a proper {size}×{size} {} puzzle has {bound} clues", kind.variants()));
    }
    let mut possible = possible_counts(orbits);
    possible.retain(|count| (fewest..=most).contains(count));
    let counts: Vec<usize> = possible.iter().copied().filter(|n| clues.contains(n)).collect();
    if counts.is_empty() {
        let near = [possible.iter().rfind(|&&n| n < low), possible.iter().find(|&&n| n > high)];
        let near: Vec<String> = near.into_iter().flatten().map(usize::to_string).collect();
        return Err(format!(
            "symmetry {symmetry} allows no such clue count; try {}, or another symmetry",
            near.join(" or ")
        ));
    }
    Ok(counts)
}
