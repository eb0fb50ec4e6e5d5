//! Sparing a search the markings that have not changed since they last gave nothing.

use std::mem::take;

use sudoku_press_core::internal::{CellSet, Width};

use crate::Step;

/// What one search knows about one list of markings.
pub struct Watch<W: Width> {
    changed: CellSet<W>,
    is_due: Vec<bool>,
}

impl<W: Width> Watch<W> {
    pub const fn new() -> Self {
        Self { changed: CellSet::EMPTY, is_due: Vec::new() }
    }

    #[inline]
    pub fn note(&mut self, changed: CellSet<W>) {
        self.changed |= changed;
    }

    /// The step of the first of `items` that has one.
    #[inline]
    pub fn first<T>(
        &mut self,
        items: &[T],
        cells: impl Fn(&T) -> CellSet<W>,
        mut search: impl FnMut(&T) -> Option<Step>,
    ) -> Option<Step> {
        let changed = take(&mut self.changed);
        self.is_due.resize(items.len(), true);
        if !changed.is_empty() {
            let all = self.is_due.iter_mut().zip(items);
            all.for_each(|(is_due, item)| *is_due |= cells(item).meets(changed));
        }
        self.is_due.iter_mut().zip(items).filter(|(is_due, _)| **is_due).find_map(
            |(is_due, item)| {
                let step = search(item);
                *is_due = step.is_some();
                step
            },
        )
    }
}
