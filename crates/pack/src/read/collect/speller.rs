//! From the symbols of cells to a grid, in the alphabet that the input has shown.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure};
use sudoku_press_core::internal::parse_symbols;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Grid, Outcome, Shape, Size, solve};

use crate::read::symbols::is_blank;

/// The symbols of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputAlphabet {
    /// `1`-`9`, then `A`-`G`, as we write it.
    FromOne,
    /// `0`-`9`, then `A`-`F`.
    FromZero,
    /// `A`-`P`.
    Letters,
}

impl InputAlphabet {
    /// The alphabet that `cells` must be in, if only one fits.
    fn of(cells: &str, size: Size) -> Option<Self> {
        let has = |is: &dyn Fn(u8) -> bool| cells.bytes().any(|c| is(c.to_ascii_uppercase()));
        let highest = Digit::from_index(size.get() - 1).symbol() as u8;
        let zeros = cells.matches('0').count();
        if !has(&|c| matches!(c, b'1'..=b'9')) {
            (size > Size::Nine && has(&|c| c > highest && c <= b'P')).then_some(Self::Letters)
        } else if has(&|c| c == highest) || zeros > size.get() {
            Some(Self::FromOne)
        } else {
            (zeros > 0).then_some(Self::FromZero)
        }
    }

    /// Our symbols for `cells`. What is no symbol stays, for the grid's parser to name.
    pub fn translate(self, cells: &str) -> String {
        let ours = |symbol: char| {
            let index = match self {
                Self::FromOne => None,
                Self::FromZero => symbol.to_digit(16),
                Self::Letters => symbol.to_digit(26).and_then(|value| value.checked_sub(10)),
            };
            match index {
                Some(index) => Digit::from_index(index as usize).symbol(),
                None if symbol != '0' && u8::try_from(symbol).is_ok_and(is_blank) => '.',
                None => symbol,
            }
        };
        cells.chars().map(ours).collect()
    }
}

/// What spelling a grid has shown of the input.
pub enum Spelling {
    Usual,
    /// It is the first of its sizes to show its alphabet, which is that of those before it too.
    Shows(InputAlphabet),
    /// It looks as if it counted from 0, and the input does not.
    Doubtful,
}

/// An input has one alphabet for its grids up to 9×9, and one for the larger.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Speller {
    alphabets: [Option<InputAlphabet>; 2],
    /// Whether any grid of those sizes was read before one showed the alphabet.
    has_assumed: [bool; 2],
}

pub fn is_large(size: Size) -> bool {
    size > Size::Nine
}

impl Speller {
    pub fn alphabet(&self, size: Size) -> Option<InputAlphabet> {
        self.alphabets[usize::from(is_large(size))]
    }

    /// Whether a grid that is still to come may change one that was read.
    pub fn is_undecided(&self) -> bool {
        self.alphabets.iter().zip(self.has_assumed).any(|(it, assumed)| assumed && it.is_none())
    }

    /// Keeps to what was assumed.
    pub fn decide(&mut self) {
        let assumed = self.alphabets.iter_mut().zip(self.has_assumed).filter(|it| it.1);
        assumed.for_each(|(alphabet, _)| _ = alphabet.get_or_insert(InputAlphabet::FromOne));
    }

    pub fn grid(&mut self, cells: &str, shape: Shape) -> Result<(Grid, Spelling)> {
        let (size, class) = (shape.size(), usize::from(is_large(shape.size())));
        let read = |alphabet: InputAlphabet| match parse_symbols(shape.clone(), cells) {
            Ok(grid) if alphabet == InputAlphabet::FromOne => Ok(grid),
            _ => parse_symbols(shape.clone(), &alphabet.translate(cells)),
        };
        ensure!(
            !is_mask(cells, size),
            "this is a mask of 0 and 1, and no puzzle; apply it to its solution first"
        );
        let (known, mut shown) = (self.alphabets[class], InputAlphabet::of(cells, size));
        if !is_large(size) && shown == Some(InputAlphabet::FromZero) && known != shown {
            // Here 0 is the usual blank. It takes another blank, and a solution, to make it a digit.
            let is_digit = cells.bytes().any(|symbol| symbol != b'0' && is_blank(symbol))
                && read(InputAlphabet::FromZero).is_ok_and(|grid| solve(&grid) != Outcome::None);
            if is_digit && known.is_some() {
                return Ok((read(InputAlphabet::FromOne)?, Spelling::Doubtful));
            }
            shown = shown.filter(|_| is_digit).or(Some(InputAlphabet::FromOne));
        }
        ensure!(
            known.zip(shown).is_none_or(|(known, shown)| known == shown),
            "this grid uses other symbols than the rest; a file counts from 1, from 0 or from A"
        );
        let grid = match read(known.or(shown).unwrap_or(InputAlphabet::FromOne)) {
            Err(_) if !is_large(size) && is_in_letters(cells) => bail!("{}", in_letters(size)),
            grid => grid?,
        };
        self.has_assumed[class] = true;
        self.alphabets[class] = known.or(shown);
        Ok((grid, shown.filter(|_| known.is_none()).map_or(Spelling::Usual, Spelling::Shows)))
    }
}

fn is_mask(cells: &str, size: Size) -> bool {
    cells.bytes().all(|it| matches!(it, b'0' | b'1'))
        && ['0', '1'].iter().all(|&it| cells.matches(it).count() > size.get())
}

fn is_in_letters(cells: &str) -> bool {
    cells.bytes().all(|symbol| symbol.is_ascii_alphabetic() || is_blank(symbol))
}

pub fn in_letters(size: Size) -> String {
    format!("this is a {size}×{size} grid in letters; write it in digits from 1")
}
