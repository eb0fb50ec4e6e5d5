//! What every notation comes to: the cells and the fields that a record of ours would have.

use sudoku_press_common::Result;
use sudoku_press_common::internal::bail;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Constraint, ConstraintKind, Shape, Size, Variant, VariantSet};

use crate::constraints;
use crate::field::Field;
use crate::fpuzzles::Decoded;

#[derive(Default)]
pub struct Game {
    pub cells: String,
    pub fields: Vec<(Field, String)>,
    /// The keys of prose and drawings, which may stand for further rules.
    pub unread: Vec<&'static str>,
    /// What stands for its solution, and is not a digit for each cell.
    pub unused_solution: Option<String>,
    pub has_moves: bool,
}

impl Game {
    /// A game of `size` under these `variants` and `cages`. `regions` numbers those of a jigsaw.
    pub fn new(
        (cells, size): (String, Size),
        mut variants: VariantSet,
        regions: Option<&[usize]>,
        cages: &[Constraint],
    ) -> Self {
        let mut fields = vec![(Field::Size, size.to_string())];
        if let Some(regions) = regions {
            let symbol = |&number: &usize| char::from_digit(number as u32, 36).unwrap_or('?');
            fields.push((Field::Regions, regions.iter().map(symbol).collect()));
            variants = variants.with(Variant::Jigsaw);
        }
        if !cages.is_empty() {
            fields.push((Field::Constraints, constraints::to_text(cages)));
            variants = variants.with(Variant::Killer);
        }
        fields.push((Field::Variant, variants.to_string()));
        Self { cells, fields, ..Self::default() }
    }

    /// The rules that it names. If it does, it leaves none to the record around it.
    pub fn variants(&self) -> Option<VariantSet> {
        self.fields.iter().find(|(field, _)| *field == Field::Variant)?.1.parse().ok()
    }
}

impl From<Decoded> for Game {
    fn from(Decoded { puzzle, solution, unread, unused_solution, has_moves }: Decoded) -> Self {
        let (shape, kind) = (puzzle.shape(), puzzle.shape().kind());
        let fields = [
            (Field::Size, Some(kind.size().to_string())),
            (Field::Variant, Some(kind.variants().to_string())),
            (Field::Box, kind.unusual_box().map(|it| it.to_string())),
            (Field::Regions, shape.regions()),
            (Field::Constraints, Some(constraints::to_text(shape.constraints()))),
            (Field::Solution, solution.map(|it| it.to_string())),
        ];
        let fields = fields.into_iter().filter_map(|(field, text)| Some((field, text?))).collect();
        Self { cells: puzzle.to_string(), fields, unread, unused_solution, has_moves }
    }
}

/// A number for each of `count` cells, from 0 in reading order, which those that are `joined` share.
pub fn groups(count: usize, joined: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut firsts = Vec::from_iter(0..count);
    for (one, other) in joined {
        let (low, high) = (firsts[one].min(firsts[other]), firsts[one].max(firsts[other]));
        firsts.iter_mut().filter(|first| **first == high).for_each(|first| *first = low);
    }
    let number = |&first: &usize| (0..first).filter(|&cell| firsts[cell] == cell).count();
    firsts.iter().map(number).collect()
}

/// A cage for each of the `groups`, with the one sum that its cells state. 0 is no sum, and a cell
/// that is alone and has none is in no cage.
pub fn cages(size: Size, groups: &[usize], sums: &[u16]) -> Result<Vec<Constraint>> {
    let (shape, mut cages) = (Shape::classic(size), Vec::new());
    for group in 0..groups.len() {
        let cells = Vec::from_iter(shape.cells().filter(|it| groups[it.index()] == group));
        let mut stated = cells.iter().map(|it| sums[it.index()]).filter(|&sum| sum > 0);
        let sum = stated.next();
        if let Some((sum, other)) = sum.zip(stated.find(|&other| Some(other) != sum)) {
            bail!("the cage at {} has two sums, {sum} and {other}", shape.cell_name(cells[0]));
        } else if sum.is_some() || cells.len() > 1 {
            cages.push(Constraint::new(ConstraintKind::Cage, cells, sum));
        }
    }
    Ok(cages)
}
