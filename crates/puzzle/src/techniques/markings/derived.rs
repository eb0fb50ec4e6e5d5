//! The rule of 45: innies and outies, alone, in sets and set against each other.

use sudoku_press_core::internal::{Span, Sum, SumReason, Width};

use super::fillings::used_digits;
use super::{cages, sums};
use crate::board::Board;
use crate::board::markings::{Markings, OpenCage};
use crate::candidate::Effect;
use crate::ladder::Basic;
use crate::step::Inference;
use crate::{Step, Technique};

/// The most empty cells that a person adds up: where they all differ, and where they need not.
const MOST_DISTINCT: usize = 5;
const MOST_LOOSE: usize = 4;

/// A sum with one empty cell.
pub fn single<W: Width>(board: &Board<W>, markings: &Markings<W>, basic: Basic) -> Option<Step> {
    let span = if basic == Basic::InniesOfOneHouse { Span::OneHouse } else { Span::Several };
    let (sums, empty) = (markings.derived(span), board.empty());
    board.count_budget_work(sums.len() / 4);
    sums.iter().filter(|sum| (sum.cells & empty).single().is_some()).find_map(|sum| {
        let rest = markings.rest(sum);
        let is_outside = matches!(sum.reason, SumReason::Outside(_)) || !rest.minus.is_empty();
        let technique = if is_outside { Technique::Outie } else { Technique::Innie };
        Some(sums::last(board, &rest, technique)?.rated(basic.rating()))
    })
}

/// The step of `technique` that `sum` gives with two or more empty cells.
pub fn several<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    sum: &Sum<W>,
    technique: Technique,
) -> Option<Step> {
    let open = sum.cells & board.empty();
    let (count, is_difference) = (open.len(), sum.minus.meets(open));
    let most = match technique {
        Technique::InnieOutiePair => 2,
        _ => MOST_DISTINCT,
    };
    if !(2..=most).contains(&count)
        || is_difference != (technique == Technique::InnieOutieDifference)
    {
        return None;
    }
    board.count_work(5 * count);
    let rest = markings.rest(sum);
    if !is_difference && board.view.see_each_other(open) {
        let cage = OpenCage::new(rest, markings.digits(), |_| true);
        return cages::fit(markings, &cage, technique)
            .or_else(|| cages::needed(board, &cage, technique));
    }
    let used = (count <= MOST_LOOSE).then(|| used_digits(&board.view, &rest, markings.digits()))?;
    let effect = Effect::removing(markings.unused(open.iter().zip(used)))?;
    let digits = used.into_iter().flatten().collect();
    Some(sums::step(technique, effect, &rest, digits, Inference::Loose))
}
