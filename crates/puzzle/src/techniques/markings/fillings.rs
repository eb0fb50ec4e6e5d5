//! Every way to make a sum in which a digit may come twice, or some are taken away.

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::{MOST_ADDENDS, Sum, Width, between, bounds};

use crate::board::view::ShapeView;

/// An arrow and its circle.
const MOST_CELLS: usize = MOST_ADDENDS + 1;

#[derive(Clone, Copy, Default)]
struct Addend {
    digits: DigitSet,
    sign: i32,
    /// A bit for each earlier one that it sees.
    sees: u16,
    /// The least and the most that the later ones come to.
    later: (i32, i32),
}

#[derive(Default)]
struct Fillings {
    addends: [Addend; MOST_CELLS],
    count: usize,
    chosen: [DigitSet; MOST_CELLS],
    used: [DigitSet; MOST_CELLS],
}

/// For each cell of `sum` in reading order, those of its `digits` that some filling uses.
pub fn used_digits<W: Width>(
    view: &ShapeView<W>,
    sum: &Sum<W>,
    digits: &[DigitSet],
) -> [DigitSet; MOST_CELLS] {
    let mut all = Fillings::default();
    for (place, (addend, cell)) in all.addends.iter_mut().zip(sum.cells.iter()).enumerate() {
        let earlier = sum.cells.iter().take(place).enumerate();
        addend.sees =
            earlier.map(|(bit, it)| u16::from(view.peers(cell).contains(it)) << bit).sum();
        addend.sign = if sum.minus.contains(cell) { -1 } else { 1 };
        (addend.digits, all.count) = (digits[cell.index()], place + 1);
    }
    let mut later = (0, 0);
    for addend in all.addends[..all.count].iter_mut().rev() {
        let (low, high) = bounds(addend.digits);
        let (least, most) = if addend.sign < 0 { (-high, -low) } else { (low, high) };
        (addend.later, later) = (later, (later.0 + least, later.1 + most));
    }
    all.fill(0, sum.total);
    all.used
}

impl Fillings {
    /// Whether the addends from `place` on can come to `total`.
    fn fill(&mut self, place: usize, total: i32) -> bool {
        let Some(&Addend { digits, sign, sees, later }) = self.addends[..self.count].get(place)
        else {
            return total == 0;
        };
        let (least, most) = (total - later.1, total - later.0);
        let mut digits =
            digits & if sign < 0 { between(-most, -least) } else { between(least, most) };
        (0..place).filter(|bit| sees >> bit & 1 == 1).for_each(|it| digits -= self.chosen[it]);
        let mut has_any = false;
        for digit in digits.iter() {
            self.chosen[place] = DigitSet::of(digit);
            if self.fill(place + 1, total - sign * i32::from(digit.get())) {
                self.used[place].insert(digit);
                has_any = true;
            }
        }
        has_any
    }
}
