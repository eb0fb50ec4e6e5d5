//! The small grids that show each variant at work. The template has the words that go with them.

use sudoku_press_core::ConstraintKind::{self, *};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Layout, PairRule, Rule, Shown, rule_of};
use sudoku_press_core::{Cell, Constraint, Digit, Grid, Kind, Shape, ShapeError, Size, Variant};

/// A first step under one rule.
pub struct Example {
    pub given: Grid,
    /// The digits that follow.
    pub found: Grid,
    /// The cells that its words point to.
    pub shaded: Vec<Cell>,
}

/// A row and a column from 1, as the tens and the units of a number.
type Spot = u8;

/// A sort of mark between neighbours, its value, and all that bear it.
type PairsOfSort = (ConstraintKind, Option<u16>, &'static [[Spot; 2]]);

/// An example as it is written down here.
struct Sketch {
    /// Its rows: given digits, `a` to `i` for 1 to 9 where they are found, and `x` for shade.
    rows: &'static str,
    markings: &'static [(ConstraintKind, &'static [Spot], Option<u16>)],
    pairs: &'static [PairsOfSort],
}

const REGIONS: &str = "aaababbbcccdcddd";

/// All neighbours that differ by 1 in the grid `1234 3412 2143 4321`.
#[rustfmt::skip]
const STEPS: &[[Spot; 2]] = &[
    [11, 12], [12, 13], [13, 14], [21, 22], [23, 24], [21, 31],
    [24, 34], [31, 32], [33, 34], [41, 42], [42, 43], [43, 44],
];

impl Example {
    pub fn of(variant: Variant) -> Result<Self, ShapeError> {
        let sketch = match rule_of(variant) {
            Some(rule) => Sketch::of(rule),
            None => match Kind::new(Size::Nine, variant)?.layout() {
                Layout::Classic => Sketch::bare("12c4 .... .... ...."),
                Layout::Jigsaw => Sketch::bare("12c. 4... .... ...."),
                Layout::Overlapping(_) => return Self::of_overlap(variant),
            },
        };
        let symbols = sketch.rows.replace(' ', "");
        let plain = match Size::from_cell_count(symbols.len()).unwrap_or_default() {
            _ if variant == Variant::Jigsaw => Shape::jigsaw(REGIONS)?,
            size => Shape::new(size, variant)?,
        };
        let shape = plain.with_constraints(sketch.constraints(&plain))?;
        let grid = |meant: &str| {
            let digit = |symbol| meant.find(symbol).map(Digit::from_index);
            Grid::from_digits(shape.clone(), symbols.chars().map(digit))
        };
        let shaded = shape.cells().zip(symbols.chars()).filter(|&(_, symbol)| symbol == 'x');
        let shaded = shaded.map(|(cell, _)| cell).collect();
        Ok(Self { given: grid("123456789"), found: grid("abcdefghi"), shaded })
    }

    /// The empty grids, with the first of them shaded.
    fn of_overlap(variant: Variant) -> Result<Self, ShapeError> {
        let empty = Grid::empty(Shape::new(Size::Nine, variant)?);
        let houses = empty.shape().houses().iter().filter(|house| house.grid() == Some(1));
        let shaded = houses.flat_map(|house| house.cells()).copied().collect();
        Ok(Self { given: empty.clone(), found: empty, shaded })
    }
}

impl Sketch {
    const fn bare(rows: &'static str) -> Self {
        Self { rows, markings: &[], pairs: &[] }
    }

    /// Its digits stay under 5 where they can, so that it suits a book of any size.
    fn of(rule: Rule) -> Self {
        let marked = |rows, markings| Self { markings, ..Self::bare(rows) };
        let paired = |rows, pairs| Self { pairs, ..Self::bare(rows) };
        match rule {
            Rule::Diagonal => Self::bare("1... .4.. ..2. ...c"),
            Rule::Windoku => Self::bare(
                "......... .527..... .81f..... .394..... ......... \
                 ......... ......... ......... .........",
            ),
            Rule::AntiKnight => Self::bare(".x.x.. x...x. ..3... x...x. .x.x.. ......"),
            Rule::AntiKing => Self::bare("...... .xxx.. .x3x.. .xxx.. ...... ......"),
            Rule::NonConsecutive => Self::bare("...... ..x... .x3x.. ..x... ...... ......"),
            Rule::Killer => marked(
                "ab.. .... 2... ....",
                &[
                    (Cage, &[11, 12], Some(3)),
                    (Cage, &[13, 14, 24], Some(9)),
                    (Cage, &[21, 22], Some(7)),
                    (Cage, &[23, 33], Some(5)),
                    (Cage, &[31, 41], Some(6)),
                    (Cage, &[32, 42, 43], Some(6)),
                    (Cage, &[34, 44], Some(4)),
                ],
            ),
            Rule::OddEven => marked(
                "1bc4 .... .... ....",
                &[(Even, &[12], None), (Odd, &[13], None), (Odd, &[32], None), (Even, &[43], None)],
            ),
            Rule::GreaterThan => paired(
                "a2.. .... .... ....",
                &[(Greater, None, &[[12, 11], [14, 24], [22, 32], [33, 34], [41, 42]])],
            ),
            Rule::Thermo => marked(
                "ab3. .... .... ....",
                &[(Thermo, &[11, 12, 13], None), (Thermo, &[44, 43, 42, 41], None)],
            ),
            Rule::Arrow => marked(
                ".... .41. ...c ....",
                &[(Arrow, &[22, 23, 34], None), (Arrow, &[42, 43, 44], None)],
            ),
            Rule::Pairs(PairRule::Consecutive, Shown::All) => {
                paired(".... ..1b ..x. ....", &[(Consecutive, None, STEPS)])
            }
            Rule::Pairs(PairRule::Consecutive, Shown::Some) => paired(
                ".... ..1b .... ....",
                &[(Consecutive, None, &[[11, 12], [21, 31], [23, 24], [42, 43]])],
            ),
            Rule::Pairs(PairRule::Kropki, Shown::All) => paired(
                ".b.. c4a. .... ....",
                &[
                    (Consecutive, None, STEPS),
                    (Double, None, &[[12, 22], [14, 24], [31, 41], [33, 43]]),
                ],
            ),
            Rule::Pairs(PairRule::Kropki, Shown::Some) => paired(
                ".b.. c4.. .... ....",
                &[
                    (Consecutive, None, &[[21, 22], [24, 34]]),
                    (Double, None, &[[12, 22], [33, 43]]),
                ],
            ),
            Rule::Pairs(PairRule::Xv, Shown::All) => paired(
                "...... ...... ..a... .f4... ...... ......",
                &[
                    (Sum, Some(5), &[[11, 21], [12, 13], [14, 24], [25, 26], [31, 32]]),
                    (Sum, Some(5), &[[33, 43], [36, 46], [44, 45], [52, 62], [55, 65]]),
                    (Sum, Some(10), &[[35, 36], [42, 43], [54, 55], [61, 62]]),
                ],
            ),
            Rule::Pairs(PairRule::Xv, Shown::Some) => paired(
                "...... ...... ..a... .f4... ...... ......",
                &[(Sum, Some(5), &[[14, 24], [33, 43]]), (Sum, Some(10), &[[42, 43], [54, 55]])],
            ),
        }
    }

    fn constraints(&self, shape: &Shape) -> Vec<Constraint> {
        let cell =
            |&spot: &Spot| shape.cell(usize::from(spot / 10 - 1), usize::from(spot % 10 - 1));
        let pairs = self.pairs.iter().flat_map(|&(kind, value, pairs)| {
            pairs.iter().map(move |pair| (kind, pair.as_slice(), value))
        });
        let all = self.markings.iter().copied().chain(pairs);
        all.map(|(kind, spots, value)| Constraint::new(kind, spots.iter().filter_map(cell), value))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::{Outcome, solve};

    use super::*;

    /// Whether `grid` has a solution with `digit` in `cell`.
    fn allows(grid: &Grid, cell: Cell, digit: Digit) -> bool {
        let mut tried = grid.clone();
        tried.set(cell, Some(digit));
        solve(&tried) != Outcome::None
    }

    /// The same digits under the classic rules alone.
    fn classic(grid: &Grid) -> Grid {
        Grid::from_digits(Shape::classic(grid.shape().size()), grid.digits().iter().copied())
    }

    #[test]
    fn what_is_found_follows_from_the_rule_and_not_without_it() {
        let mut checked = 0;
        for &variant in &Variant::ALL[1..] {
            let Example { given, found, .. } = Example::of(variant).unwrap();
            for (cell, digit) in found.clues() {
                let digits = given.shape().size().digits();
                let left =
                    |grid| Vec::from_iter(digits.iter().filter(|&it| allows(grid, cell, it)));
                let classic = classic(&given);
                assert_eq!(left(&given), [digit], "{variant}");
                assert!(left(&classic).len() > 1, "{variant}");
                checked += 1;
            }
        }
        assert!(checked > 20);
    }

    #[test]
    fn shaded_cells_cannot_hold_the_digits_that_the_words_name() {
        for (variant, symbols) in [
            (Variant::AntiKnight, "3"),
            (Variant::AntiKing, "3"),
            (Variant::NonConsecutive, "24"),
            (Variant::Consecutive, "2"),
        ] {
            let Example { given, shaded, .. } = Example::of(variant).unwrap();
            let digits = symbols.chars().filter_map(Digit::from_symbol);
            let tries =
                Vec::from_iter(digits.flat_map(|it| shaded.iter().map(move |&at| (at, it))));
            assert_ne!(solve(&given), Outcome::None, "{variant}");
            assert!(tries.iter().all(|&(at, it)| !allows(&given, at, it)), "{variant}");
            assert!(tries.iter().any(|&(at, it)| allows(&classic(&given), at, it)), "{variant}");
        }
    }
}
