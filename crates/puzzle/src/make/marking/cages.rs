//! A full grid cut into cages, which keep a symmetry and never hold a digit twice.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Canvas, CellSet};
use sudoku_press_core::{Cell, Constraint, ConstraintKind, DigitSet, Grid, Random};

use crate::make::symmetry::Symmetry;

/// What all the cuts of one canvas under one symmetry have in common.
#[derive(Clone, Debug)]
pub struct Tiling {
    /// The cells that share a side with each.
    around: Vec<Vec<Cell>>,
    /// Each cell, and then where each move of the symmetry takes it.
    images: Vec<Vec<Cell>>,
}

impl Tiling {
    pub fn new(canvas: &Canvas, symmetry: Symmetry) -> Self {
        let images =
            |cell| [cell].into_iter().chain(symmetry.images(cell, canvas).flatten()).collect();
        Self {
            around: canvas.cells().map(|cell| canvas.around(cell).collect()).collect(),
            images: canvas.cells().map(images).collect(),
        }
    }
}

/// How large cages come out.
#[derive(Clone, Copy)]
pub struct CageSizes {
    /// Of a hundred cages of two or more cells, how many take one more.
    pub growth: usize,
    pub largest: usize,
    /// Of a hundred cells that are added, how many are chosen for a sum with few combinations.
    pub plainness: usize,
}

/// One cut. Each cage is a tree of cells, whose root has the digits of them all.
#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Grid,
    tiling: &'a Tiling,
    nodes: Vec<(Cell, DigitSet)>,
}

impl<'a> Cages<'a> {
    /// Every cell on its own.
    pub fn new(solution: &'a Grid, tiling: &'a Tiling) -> Self {
        let nodes = solution.clues().map(|(cell, digit)| (cell, DigitSet::of(digit))).collect();
        Self { solution, tiling, nodes }
    }

    fn root(&self, mut cell: Cell) -> Cell {
        while self.nodes[cell.index()].0 != cell {
            cell = self.nodes[cell.index()].0;
        }
        cell
    }

    /// The digits of the cage of `cell`.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.nodes[self.root(cell).index()].1
    }

    fn size(&self, cell: Cell) -> usize {
        self.digits(cell).len()
    }

    /// Joins the cages of two cells, and those of their images, if all of them can be.
    fn join(&mut self, one: Cell, other: Cell, largest: usize) -> bool {
        let (images, mut joined) = (&self.tiling.images, [None; 8]);
        let pairs = images[one.index()].iter().zip(&images[other.index()]);
        let is_allowed = pairs.zip(&mut joined).all(|((&one, &other), joined)| {
            let (root, branch) = (self.root(one), self.root(other));
            let (own, added) = (self.nodes[root.index()].1, self.nodes[branch.index()].1);
            let fits = (own & added).is_empty() && (own | added).len() <= largest;
            if fits {
                (self.nodes[root.index()].1, self.nodes[branch.index()].0) = (own | added, root);
                *joined = Some((root, branch));
            }
            fits || root == branch
        });
        for (root, branch) in joined.into_iter().rev().flatten().filter(|_| !is_allowed) {
            let added = self.nodes[branch.index()].1;
            self.nodes[root.index()].1 -= added;
            self.nodes[branch.index()].0 = branch;
        }
        is_allowed
    }

    /// Joins `cell` to a random neighbour whose cage has at most `most` cells, and returns that.
    fn join_any(
        &mut self,
        cell: Cell,
        most: usize,
        largest: usize,
        random: &mut Random,
    ) -> Option<Cell> {
        let around = &self.tiling.around[cell.index()];
        let mut around =
            around.iter().copied().cycle().skip(random.below(around.len())).take(around.len());
        around.find(|&other| self.size(other) <= most && self.join(cell, other, largest))
    }

    /// The loose neighbour of `cell` that would take the sum of its cage furthest from the middle.
    fn plainest(&self, cell: Cell) -> Option<Cell> {
        let middle = self.solution.shape().size().get() as i32 + 1;
        let lean =
            |cell| self.digits(cell).iter().map(|it| 2 * i32::from(it.get()) - middle).sum::<i32>();
        let loose = self.tiling.around[cell.index()].iter().filter(|&&it| self.size(it) == 1);
        loose.copied().max_by_key(|&other| (lean(cell) + lean(other)).abs())
    }

    /// Puts every cell that is on its own into a cage, and returns one that it cannot.
    pub fn carve(&mut self, sizes: CageSizes, random: &mut Random) -> Option<Cell> {
        let mut loose =
            Vec::from_iter(self.solution.shape().cells().filter(|&it| self.size(it) == 1));
        random.shuffle(&mut loose);
        for &cell in &loose {
            let mut ends = [cell; 2];
            while self.size(cell) == 1 || ends[0] != ends[1] && random.below(100) < sizes.growth {
                let end = if ends[0] == ends[1] { 1 } else { random.below(2) };
                let plainest =
                    (random.below(100) < sizes.plainness).then(|| self.plainest(ends[end]));
                let plainest =
                    plainest.flatten().filter(|&it| self.join(ends[end], it, sizes.largest));
                let next = plainest.or_else(|| self.join_any(ends[end], 1, sizes.largest, random));
                let Some(next) = next else { break };
                ends[end] = next;
            }
        }
        // A cell that a turn leaves in place has a large cage, or none.
        let side = self.solution.shape().size().get();
        loose.into_iter().find(|&cell| {
            let is_axis = self.tiling.images[cell.index()].iter().all(|&image| image == cell);
            let largest = if is_axis { side } else { sizes.largest };
            self.size(cell) == 1
                && [2, largest]
                    .iter()
                    .all(|&most| self.join_any(cell, most, largest, random).is_none())
        })
    }

    /// Dissolves the cages at and around `cell`, and their images.
    pub fn dissolve(&mut self, cell: Cell) {
        let Tiling { around, images } = self.tiling;
        let near = around[cell.index()]
            .iter()
            .flat_map(|it| &images[it.index()])
            .chain(&images[cell.index()]);
        let roots: CellSet = near.map(|&cell| self.root(cell)).collect();
        let cells: CellSet =
            self.solution.shape().cells().filter(|&it| roots.contains(self.root(it))).collect();
        for cell in cells.iter() {
            self.nodes[cell.index()] = (cell, self.solution.get(cell).into_iter().collect());
        }
    }

    /// Of a hundred cages, how many have two cells, rounded up.
    pub fn domino_share(&self) -> usize {
        let roots =
            self.solution.shape().cells().filter(|&cell| self.nodes[cell.index()].0 == cell);
        let dominoes = roots.clone().filter(|&root| self.size(root) == 2).count();
        (100 * dominoes).div_ceil(roots.count())
    }

    /// The solution with these cages before its other markings.
    pub fn marked(&self) -> Grid {
        let shape = self.solution.shape();
        let mut constraints = Vec::with_capacity(self.nodes.len() / 2 + shape.constraints().len());
        let mut numbers = vec![None; self.nodes.len()];
        for cell in shape.cells() {
            let root = self.root(cell).index();
            let number = *numbers[root].get_or_insert_with(|| {
                let sum = self.nodes[root].1.iter().map(|digit| u16::from(digit.get())).sum();
                constraints.push(Constraint::new(ConstraintKind::Cage, [], Some(sum)));
                constraints.len() - 1
            });
            constraints[number].cells.push(cell);
        }
        constraints.extend_from_slice(shape.constraints());
        self.solution.in_shape(shape.with_rules(shape.kind(), constraints))
    }
}
