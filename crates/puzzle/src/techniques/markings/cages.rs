//! The combinations of digits that fit a cage, on their own and beside houses and other cages.

use sudoku_press_core::internal::{CellSet, Width, combinations};
use sudoku_press_core::{Cell, Digit, DigitSet};

use super::sums;
use crate::board::Board;
use crate::board::markings::{Markings, OpenCage};
use crate::candidate::Effect;
use crate::ladder::Basic;
use crate::step::Inference;
use crate::{Candidate, Step, Technique};

fn digits_of<W: Width>(cage: &OpenCage<W>) -> DigitSet {
    cage.fit.candidates.iter().fold(DigitSet::EMPTY, |all, &own| all | own)
}

/// Removes the candidates that no combination of `cage` uses.
#[inline]
fn narrow<W: Width>(
    markings: &Markings<W>,
    cage: &OpenCage<W>,
    technique: Technique,
    digits: DigitSet,
    inference: Inference,
) -> Option<Step> {
    // Most cages have nothing to remove, which this tells sooner.
    cage.cells().find(|&(cell, used)| markings.digits()[cell.index()] != used)?;
    let effect = Effect::removing(markings.unused(cage.cells()))?;
    Some(sums::step(technique, effect, &cage.rest, digits, inference))
}

#[inline]
pub fn fit<W: Width>(
    markings: &Markings<W>,
    cage: &OpenCage<W>,
    technique: Technique,
) -> Option<Step> {
    narrow(
        markings,
        cage,
        technique,
        digits_of(cage),
        Inference::Fits { fitting: cage.fit.fitting },
    )
}

/// A cage with one combination places a digit of it, or keeps them all to itself.
pub fn sole<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    cage: &OpenCage<W>,
    basic: Basic,
) -> Option<Step> {
    let (fitting, digits) = (cage.fit.fitting, cage.sole()?);
    // A beginner knows the sums that can be made in only one way, whatever the cells see.
    let is_open =
        |&other: &DigitSet| other != digits && (other - (board.view.digits - cage.used)).is_empty();
    let all = combinations(cage.rest.cells.len(), cage.rest.total);
    if basic == Basic::SoleCombinations && all.iter().any(is_open) {
        return None;
    }
    let single =
        cage.cells().find_map(|(cell, used)| Some(Candidate { cell, digit: used.single()? }));
    let effect = single.map(Effect::Place).or_else(|| {
        let outside = board.marks(board.view.seeing_all(cage.rest.cells), digits);
        Effect::removing(markings.unused(cage.cells()).chain(outside))
    })?;
    let inference = Inference::Fits { fitting };
    Some(
        sums::step(Technique::SoleCombination, effect, &cage.rest, digits, inference)
            .rated(basic.rating()),
    )
}

/// A digit that every combination has leaves the cells that see all its places.
pub fn needed<W: Width>(
    board: &Board<W>,
    cage: &OpenCage<W>,
    technique: Technique,
) -> Option<Step> {
    cage.fit.needed.iter().find_map(|digit| {
        let seeing = board.view.seeing_all(board.places(digit) & cage.rest.cells);
        let digits = DigitSet::of(digit);
        let effect = Effect::removing(board.marks(seeing, digits))?;
        let inference = Inference::Needs { fitting: cage.fit.fitting };
        Some(sums::step(technique, effect, &cage.rest, digits, inference))
    })
}

/// A digit whose places in a house all lie in `cage` is in its combination.
fn held<W: Width>(board: &Board<W>, markings: &Markings<W>, cage: &OpenCage<W>) -> Option<Step> {
    let [_, houses] = board.view.tally(cage.rest.cells);
    let within = |digit: Digit| {
        let outside = board.places(digit) - cage.rest.cells;
        let mut houses = (houses & board.lacking(digit)).iter();
        let house = houses.find(|&house| !outside.meets(board.view.cells(house)))?;
        let with = OpenCage::new(cage.rest, markings.digits(), |it| it.contains(digit));
        let inference = Inference::Holds { house, fitting: with.fit.fitting };
        narrow(markings, &with, Technique::CageOverlap, DigitSet::of(digit), inference)
    };
    (digits_of(cage) - cage.fit.needed).iter().find_map(within)
}

fn open_cages<'a, W: Width>(markings: &'a Markings<W>) -> impl Iterator<Item = &'a OpenCage<W>> {
    markings.cages.iter().filter(|cage| !cage.rest.cells.is_empty())
}

pub fn overlap<W: Width>(board: &Board<W>, markings: &Markings<W>) -> Option<Step> {
    board.count_work(4 * markings.cages.len());
    let by_cage = open_cages(markings).find_map(|cage| needed(board, cage, Technique::CageOverlap));
    by_cage.or_else(|| open_cages(markings).find_map(|cage| held(board, markings, cage)))
}

/// Drops the combinations that take all that a cell or another cage in sight could have.
pub fn clash<W: Width>(board: &Board<W>, markings: &Markings<W>) -> Option<Step> {
    open_cages(markings).filter(|cage| !cage.fit.fitting.is_power_of_two()).find_map(|cage| {
        board.count_work(30);
        let seeing: CellSet<W> = board.view.seeing_all(cage.rest.cells) & board.empty();
        let against = |rival: Cell, is_cage, spares: &dyn Fn(DigitSet) -> bool| {
            cage.combinations().find(|&digits| !spares(digits))?;
            let left = OpenCage::new(cage.rest, markings.digits(), spares);
            let inference = Inference::Clashes { rival, is_cage, fitting: left.fit.fitting };
            narrow(markings, &left, Technique::CageClash, digits_of(&left), inference)
        };
        let with_cell = seeing.iter().find_map(|cell| {
            against(cell, false, &|digits| !(markings.digits()[cell.index()] - digits).is_empty())
        });
        with_cell.or_else(|| {
            let mut rivals = open_cages(markings).filter(|it| (it.rest.cells - seeing).is_empty());
            rivals.find_map(|rival| {
                let spares = |digits| rival.combinations().any(|own| (own & digits).is_empty());
                against(rival.rest.cells.first()?, true, &spares)
            })
        })
    })
}
