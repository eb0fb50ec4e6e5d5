//! The names of cells, digits and places in the template's words.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, ConstraintIndex, HouseSet};
use sudoku_press_core::{Cell, ConstraintKind, Digit, DigitSet, House, HouseKind, Shape};
use sudoku_press_puzzle::Step;

use crate::layout::design::Design;
use crate::template::blanks::OfTwo;
use crate::template::phrase::Phrase;
use crate::template::teaching::Steps;

/// Puts one step into words. With `()` for a step, it only names the parts of a shape.
#[derive(Clone, Copy)]
pub struct Teller<'a, S = &'a Step> {
    pub design: &'a Design,
    pub shape: &'a Shape,
    pub step: S,
}

/// `sentences` as a paragraph, in which no line ends between a word and a number: "row 5".
pub fn passage(sentences: &[String]) -> String {
    let spoken = Vec::from_iter(sentences.iter().map(String::as_str).filter(|it| !it.is_empty()));
    let letters = Vec::from_iter(spoken.join(" ").chars());
    let binds = |at: usize| {
        let before = at.checked_sub(1).is_some_and(|before| letters[before].is_alphabetic());
        letters[at] == ' ' && before && letters.get(at + 1).is_some_and(char::is_ascii_digit)
    };
    (0..letters.len()).map(|at| if binds(at) { '\u{a0}' } else { letters[at] }).collect()
}

impl<'a, S: Copy> Teller<'a, S> {
    pub(super) fn words(self) -> &'a Steps {
        &self.design.template.words.steps
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        self.words().cell.fill([&(self.shape.row(cell) + 1), &(self.shape.column(cell) + 1)])
    }

    pub(super) fn digit(self, digit: Digit) -> String {
        self.design.symbol(self.shape.kind(), digit)
    }

    pub(super) fn cells(self, cells: CellSet) -> String {
        self.all(cells.iter().map(|cell| self.cell(cell)))
    }

    pub(super) fn any_cell(self, cells: CellSet) -> String {
        self.any(cells.iter().map(|cell| self.cell(cell)))
    }

    pub(super) fn digits(self, digits: DigitSet) -> String {
        self.all(digits.iter().map(|digit| self.digit(digit)))
    }

    pub(super) fn any_digit(self, digits: DigitSet) -> String {
        self.any(digits.iter().map(|digit| self.digit(digit)))
    }

    /// `a, b and c`.
    pub(super) fn all(self, items: impl Iterator<Item = String>) -> String {
        list(items, &self.words().lists.comma, &self.words().lists.and)
    }

    /// `a, b or c`.
    pub(super) fn any(self, items: impl Iterator<Item = String>) -> String {
        list(items, &self.words().lists.comma, &self.words().lists.or)
    }

    /// `a; b; c`.
    pub(super) fn series(self, items: impl Iterator<Item = String>) -> String {
        list(items, &self.words().lists.semicolon, &self.words().lists.semicolon)
    }

    pub(super) fn look_at(self, houses: HouseSet) -> String {
        self.words().look.fill([&self.houses(houses)])
    }

    pub(super) fn houses(self, houses: HouseSet) -> String {
        let words = &self.words().places;
        let houses = Vec::from_iter(houses.iter().map(|it| &self.shape.houses()[it.index()]));
        let are_all = |kind| {
            let is_plain = houses.len() > 1 && !self.shape.kind().is_overlapping();
            is_plain && houses.iter().all(|house| house.kind() == kind)
        };
        let numbers = self.all(houses.iter().map(|house| house.number().to_string()));
        if are_all(HouseKind::Row) {
            words.rows.fill([&numbers])
        } else if are_all(HouseKind::Column) {
            words.columns.fill([&numbers])
        } else {
            self.all(houses.iter().map(|house| self.house(house)))
        }
    }

    /// Only rows and columns have numbers that a reader can count off.
    pub fn house(self, house: &House) -> String {
        let (words, is_plain) = (&self.words().places, !self.shape.kind().is_overlapping());
        let named_by_cell = match house.kind() {
            HouseKind::Row if is_plain => return words.row.fill([&house.number()]),
            HouseKind::Column if is_plain => return words.column.fill([&house.number()]),
            HouseKind::Row => &words.row_from,
            HouseKind::Column => &words.column_from,
            HouseKind::Region => &words.region,
            HouseKind::Window => &words.window,
            HouseKind::Diagonal => &words.diagonal,
            _ => &words.r#box,
        };
        named_by_cell.fill([&self.cells(house.cells().iter().copied().min().into_iter().collect())])
    }

    /// A cage or a line by its first cell, and any other marking by all its cells.
    pub(super) fn marking(self, index: ConstraintIndex) -> String {
        let (words, marking) =
            (&self.words().places, &self.shape.constraints()[usize::from(index)]);
        let cells: CellSet = marking.cells.iter().copied().collect();
        let name = |cell: Option<Cell>| self.cells(cell.into_iter().collect());
        let start = name(marking.cells.first().copied());
        match (marking.kind, marking.value) {
            (ConstraintKind::Cage, Some(sum)) => words.cage.fill([&name(cells.first()), &sum]),
            (ConstraintKind::Arrow, _) => words.arrow.fill([&start]),
            (ConstraintKind::Thermo, _) => words.thermometer.fill([&start]),
            _ => self.cells(cells),
        }
    }
}

fn list(items: impl Iterator<Item = String>, link: &Phrase<OfTwo>, end: &Phrase<OfTwo>) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    let others = items.into_iter().reduce(|all, next| link.fill([&all, &next]));
    others.map_or(last.clone(), |others| end.fill([&others, &last]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_stays_with_the_word_before_it() {
        let sentences = ["In Zeile 5, 7 fehlt.", "", "3 auch."].map(str::to_owned);
        assert_eq!(passage(&sentences), "In Zeile\u{a0}5, 7 fehlt. 3 auch.");
    }
}
