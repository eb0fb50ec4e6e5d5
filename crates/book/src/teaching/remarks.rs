//! All that a board shows besides its rows and columns, in words.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Cell, Constraint, ConstraintKind, HouseKind};

use super::teller::Teller;

impl Teller<'_, ()> {
    /// Each other house and each marking, with the cells that it is on.
    pub fn remarks(self) -> Vec<(CellSet, String)> {
        let set = |cells: &[Cell]| cells.iter().copied().collect();
        let houses = self.shape.houses().iter();
        let houses = houses.filter(|it| !matches!(it.kind(), HouseKind::Row | HouseKind::Column));
        let markings = self.shape.constraints().iter();
        (houses.map(|house| (set(house.cells()), self.house(house))))
            .chain(markings.map(|marking| (set(&marking.cells), self.meaning(marking))))
            .collect()
    }

    fn meaning(self, Constraint { kind, cells, value, .. }: &Constraint) -> String {
        let (words, play) = (&self.words().markings, &self.design.template.words.play);
        let mut names = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell)));
        if *kind == ConstraintKind::Greater {
            names.reverse();
        }
        let from = |first: usize| self.all(names[first..].iter().cloned());
        match (kind, value) {
            (_, Some(sum)) => words.total.fill([&from(0), sum]),
            (ConstraintKind::Arrow, _) => words.total.fill([&from(1), &names[0]]),
            (ConstraintKind::Consecutive, _) => words.differ.fill([&from(0)]),
            (ConstraintKind::Double, _) => words.double.fill([&from(0)]),
            (ConstraintKind::Greater | ConstraintKind::Thermo, _) => play.rising.fill([&from(0)]),
            (ConstraintKind::Odd, _) => play.odd.clone(),
            (ConstraintKind::Even, _) => play.even.clone(),
            _ => play.different.fill([&from(0)]),
        }
    }
}
