//! That no ordinary grid takes long to decide, proper or not.

use std::time::{Duration, Instant};

use anyhow::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Grid, Kind, Method, Outcome, Random, Shape, Size, Variant, solve};

use crate::harness::{Bench, ROUNDS, report};

const COUNT: u32 = 100_000;
/// A grid may take this long, or a hundred times the mean.
const QUICK: Duration = Duration::from_millis(50);

pub fn worst_cases(_: &Bench) -> Result<()> {
    let sizes = Size::ALL.iter().filter(|&&size| size <= Size::Nine);
    let usual =
        sizes.flat_map(|&size| Variant::ALL.iter().flat_map(move |&it| Kind::new(size, it)));
    let usual = usual.filter(|kind| kind.is_one_grid_of_houses());
    for kind in usual.flat_map(|kind| [kind].into_iter().chain(with_tall_boxes(kind))) {
        let (random, mut counts) = (&mut Random::new(1), [0; 3]);
        let (mut total, mut worst) = (Duration::ZERO, Duration::ZERO);
        for _ in 0..COUNT {
            let grid = sparse_grid(kind, random)?;
            let (outcome, mut time) = timed(&grid);
            total += time;
            // A slow one is timed again, in case the machine was at fault.
            for _ in 1..if time > worst { ROUNDS } else { 0 } {
                time = time.min(timed(&grid).1);
            }
            worst = worst.max(time);
            counts[match outcome {
                Outcome::None => 0,
                Outcome::Unique(_) => 1,
                Outcome::Multiple => 2,
            }] += 1;
        }
        let (mean, [none, one, more]) = (total / COUNT, counts);
        let figures =
            format!("mean {mean:.1?}, worst {worst:.1?}; {none} none, {one} one, {more} more");
        report(
            &kind.to_string(),
            &figures,
            worst < QUICK.max(100 * mean),
            "50 ms or 100× the mean",
        );
    }
    Ok(())
}

fn with_tall_boxes(kind: Kind) -> Option<Kind> {
    let wide = kind.box_size().filter(|it| it.rows() < it.columns())?;
    kind.with_box_size(sudoku_press_core::BoxSize::new(wide.columns(), wide.rows())?).ok()
}

fn timed(grid: &Grid) -> (Outcome, Duration) {
    let started = Instant::now();
    (solve(grid), started.elapsed())
}

/// Up to a third of the cells are given, with no clash. In half of the grids the digits come from a
/// solution, and in the others from chance.
fn sparse_grid(kind: Kind, random: &mut Random) -> Result<Grid> {
    let variant = kind.variants().iter().next().unwrap_or_default();
    let is_usual = kind.unusual_box().is_none();
    let full = is_usual.then(|| Method::Backtracking.fill(kind.size(), variant, random));
    let full = full.transpose()?;
    let shape = full.as_ref().map_or_else(|| Shape::of(kind), |it| Ok(it.shape().clone()))?;
    let mut cells: Vec<Cell> = shape.cells().collect();
    random.shuffle(&mut cells);
    cells.truncate(1 + random.below(cells.len() / 3));
    let (mut grid, source) = (Grid::empty(shape), full.filter(|_| random.below(2) == 0));
    for cell in cells {
        let drawn = kind.size().digits().iter().nth(random.below(kind.size().get()));
        grid.set(cell, source.as_ref().map_or(drawn, |full| full.get(cell)));
        if grid.clash().is_some() {
            grid.set(cell, None);
        }
    }
    Ok(grid)
}
