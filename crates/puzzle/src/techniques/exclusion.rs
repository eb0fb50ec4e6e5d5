//! Aligned pair and triplet exclusion: try every way to fill two or three cells, and drop those
//! that would use up all candidates of an *excluder*, a small cell that they all see.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseSet, Width};
use sudoku_press_core::{Cell, DigitSet};

use crate::board::Board;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Step, Technique};

/// Works back from each candidate to the partners that would exclude it, which is far quicker than
/// trying all pairs.
pub fn pair<W: Width>(board: &Board<W>) -> Option<Step> {
    let (view, small) = (&board.view, board.with_up_to(2));
    board.count_work(20);
    let mut pairs = Vec::new();
    for digit in view.digits.iter() {
        let holders = small & board.places(digit);
        for cell in (view.seeing_two(holders) & board.places(digit)).iter() {
            board.count_work(4);
            let (peers, excluders) = (view.peers(cell), holders & view.peers(cell));
            // Each candidate of a partner must clash with the cell or complete an excluder.
            let mut partners = board.empty() - CellSet::of(cell) - (board.places(digit) - peers);
            let mut completing = DigitSet::of(digit);
            excluders.iter().for_each(|excluder| completing |= board.candidates(excluder));
            for other in (view.digits - completing).iter() {
                partners -= board.places(other);
            }
            for other in (completing - DigitSet::of(digit)).iter() {
                let seers = (excluders & board.places(other)).iter().map(|cell| view.peers(cell));
                partners -= seers.fold(board.places(other), |unseen, peers| unseen - peers);
            }
            pairs.extend(partners.iter().map(|partner| (partner.max(cell), partner.min(cell))));
        }
    }
    pairs.sort_unstable();
    pairs.into_iter().find_map(|(second, first)| {
        let excluders = small & view.peers(first) & view.peers(second);
        (excluders.len() >= 2).then(|| exclude(board, &[first, second], excluders))?
    })
}

pub fn triplet<W: Width>(board: &Board<W>) -> Option<Step> {
    let (view, small) = (&board.view, board.with_up_to(3));
    for second in board.empty().iter().take_while(|_| !board.is_exhausted()) {
        let earlier = board.empty() & CellSet::below(second.index());
        for first in (earlier & view.seeing_two(small & view.peers(second))).iter() {
            board.count_work(4);
            let common = small & view.peers(first) & view.peers(second);
            let thirds = (small & view.seeing_two(common)) - CellSet::from_iter([first, second]);
            // A triplet that an earlier pair of its cells led to needs no second try.
            let tried = |third: Cell, other: Cell, before: CellSet<W>| match small.contains(third) {
                true if view.peers(third).contains(other) => before,
                true => before & view.peers(third),
                false => CellSet::EMPTY,
            };
            let thirds = thirds
                - tried(second, first, earlier)
                - tried(first, second, CellSet::below(first.index()));
            let near_first = thirds & view.peers(first);
            let near_second = (thirds & view.peers(second)) - near_first;
            let with = |third| try_triplet(board, [first, second, third], common);
            // Triplets are rare, so the order matters only once one is known to exist.
            if (near_first | near_second).iter().any(|third| with(third).is_some()) {
                let thirds = view.in_peer_order(first, near_first);
                return thirds.chain(view.in_peer_order(second, near_second)).find_map(with);
            }
        }
    }
    None
}

/// `common` holds the excluders of the first two cells.
#[inline]
fn try_triplet<W: Width>(board: &Board<W>, cells: [Cell; 3], common: CellSet<W>) -> Option<Step> {
    board.count_work(2);
    let view = &board.view;
    let digits = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | board.candidates(cell));
    let houses = cells.iter().fold(view.all, |all, &cell| all & view.houses_of(cell));
    let (mut excluders, mut count, mut inside) = (CellSet::EMPTY, 0, houses);
    for cell in (common & view.peers(cells[2])).iter() {
        let is_useful = (board.candidates(cell) - digits).is_empty();
        excluders |= if is_useful { CellSet::of(cell) } else { CellSet::EMPTY };
        inside &= if is_useful { view.houses_of(cell) } else { view.all };
        count += usize::from(is_useful);
    }
    // One excluder makes a wing or a plain chain, and one house a set: those were tried before.
    (count >= 2 && inside.is_empty()).then(|| exclude(board, &cells, excluders))?
}

/// The step that removes the candidates of two or three `cells` that no way to fill them uses.
fn exclude<W: Width>(board: &Board<W>, cells: &[Cell], excluders: CellSet<W>) -> Option<Step> {
    board.count_work(12);
    let (&last, others) = cells.split_last()?;
    let (&first, &second) = (others.first()?, others.last()?);
    let clash = |a: Cell, b: Cell, digits| {
        if board.view.peers(a).contains(b) { digits } else { DigitSet::EMPTY }
    };
    let sets = excluders.iter().map(|cell| board.candidates(cell));
    let all = [first, second, last].map(|cell| board.candidates(cell));
    // A pair is a triplet whose first two cells are one and the same.
    let mut possible = [DigitSet::EMPTY; 3];
    for a in board.candidates(first).iter().map(DigitSet::of) {
        let seconds = if first == second { a } else { board.candidates(second) };
        for b in (seconds - clash(first, second, a)).iter().map(DigitSet::of) {
            let mut lasts = board.candidates(last) - clash(first, last, a) - clash(second, last, b);
            // Without branches, which would be mispredicted: one digit left is barred, and none
            // left bars all.
            for left in sets.clone().map(|set| (set - a - b).bits()) {
                let barred = if left & left.wrapping_sub(1) == 0 { left } else { 0 };
                lasts -= DigitSet::from_bits(if left == 0 { u16::MAX } else { barred });
            }
            if !lasts.is_empty() {
                possible = [possible[0] | a, possible[1] | b, possible[2] | lasts];
                if possible[1..] == all[1..] {
                    break;
                }
            }
        }
    }
    let impossible = |index: usize, cell| board.candidates(cell) - possible[index];
    let impossible = [impossible(0, first), impossible(1, second), impossible(2, last)];
    if impossible == [DigitSet::EMPTY; 3] {
        return None;
    }
    let removed = [first, second, last].into_iter().zip(impossible).skip(3 - cells.len());
    let effect = Effect::removing(
        removed
            .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit })),
    )?;
    let chosen: CellSet = cells.iter().copied().collect();
    let digits = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | board.candidates(cell));
    let used = excluders.iter().filter(|&cell| (board.candidates(cell) - digits).is_empty());
    let technique = match cells.len() {
        2 => Technique::AlignedPairExclusion,
        _ => Technique::AlignedTripletExclusion,
    };
    let pattern = Pattern::new(chosen | used.collect(), digits, HouseSet::EMPTY);
    Some(Step::new(technique, effect, pattern, Argument::Exclusion { chosen }))
}
