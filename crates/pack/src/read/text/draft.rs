//! A puzzle that goes on below its first grid: with the other grids of its layout, or with markings.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure};
use sudoku_press_core::{Constraint, Shape, Size, Variant, VariantSet};

use super::caption::ReadCaption;
use crate::constraints;
use crate::field::Field;
use crate::layouts::{Overlap, size_of_count};
use crate::marking_lines::MarkingLine;
use crate::marks::PencilMarks;
use crate::read::symbols::is_blank;

const SIDE: usize = Size::Nine.get();
const CELLS: usize = Size::Nine.cell_count();

/// What a puzzle may have is far less. This only bounds the memory until that is checked.
const MOST_MARKINGS: usize = 1 << 16;

pub struct OpenPuzzle {
    pub line: u64,
    pub caption: Option<ReadCaption>,
    /// Whether a fault in it has been told.
    pub is_spoilt: bool,
    variants: VariantSet,
    cells: String,
    /// The layout that `cells` are the grids of, one after another.
    grids_of: Option<&'static Overlap>,
    markings: Vec<Constraint>,
}

impl OpenPuzzle {
    /// The draft that `cells` begin, unless they are the whole of a puzzle of `variants`.
    pub fn begin(line: u64, cells: &str, variants: VariantSet, is_solution: bool) -> Option<Self> {
        let grids_of =
            Overlap::among(variants).filter(|_| cells.len() == CELLS && cells.is_ascii());
        (grids_of.is_some() || constraints::are_needed_by(variants) && !is_solution).then(|| Self {
            line,
            caption: None,
            is_spoilt: false,
            variants,
            cells: cells.to_owned(),
            grids_of,
            markings: Vec::new(),
        })
    }

    pub fn lacks_grids(&self) -> bool {
        self.grids_of.is_some_and(|overlap| self.cells.len() < overlap.origins.len() * CELLS)
    }

    /// Takes `cells` if they are a grid that it lacks, and tells whether they are.
    pub fn add_grid(&mut self, cells: &str) -> bool {
        let is_taken = self.lacks_grids() && cells.len() == CELLS && cells.is_ascii();
        self.cells.extend(is_taken.then_some(cells));
        is_taken
    }

    pub fn add_markings(&mut self, line: &MarkingLine) -> Result<()> {
        let filled = PencilMarks::parse(&self.cells).map(|marks| marks.0.len());
        let count = filled.unwrap_or(self.cells.len());
        let shape = match Overlap::of(self.variants, count) {
            Some(overlap) => Shape::new(Size::Nine, overlap.variant)?,
            None => Shape::new(
                size_of_count(count).context("no grid stands above it")?,
                Variant::Classic,
            )?,
        };
        self.markings.extend(line.constraints(&shape)?);
        ensure!(self.markings.len() <= MOST_MARKINGS, "the puzzle has too many markings");
        Ok(())
    }

    /// Its cells, and its caption with the markings among the fields.
    pub fn finish(self) -> Result<(String, Option<ReadCaption>)> {
        let cells = self.grids_of.map(|overlap| joined(&self.cells, overlap)).transpose()?;
        let mut caption = self.caption;
        // Some kinds may have no marking at all, but only a caption shows that none is meant.
        if !self.markings.is_empty() || caption.as_ref().is_some_and(|it| it.variants().is_some()) {
            let markings = (Field::Constraints, constraints::to_text(&self.markings));
            caption.get_or_insert_default().fields.push(markings);
        }
        Ok((cells.unwrap_or(self.cells), caption))
    }
}

/// The cells of `overlap` from those of its `grids`. A clue in a shared box may be in only one.
fn joined(grids: &str, overlap: &Overlap) -> Result<String> {
    let Overlap { variant, origins, canvas } = overlap;
    let (found, needed) = (grids.len() / CELLS, origins.len());
    ensure!(found == needed, "this {variant} ends after {found} of its {needed} grids");
    let mut cells = vec![b'.'; overlap.cell_count()];
    for (grid, &(top, left)) in grids.as_bytes().chunks(CELLS).zip(*origins) {
        for (at, &symbol) in grid.iter().enumerate().filter(|it| !is_blank(*it.1)) {
            let place = (usize::from(top) + at / SIDE, usize::from(left) + at % SIDE);
            let Some(cell) = canvas.cell(place) else { continue };
            let other = std::mem::replace(&mut cells[cell.index()], symbol);
            if other != b'.' && other != symbol {
                let (name, [one, other]) = (canvas.name(cell), [other, symbol].map(char::from));
                bail!(
                    "two grids of this {variant} share {name}, and give it {one} and {other}; list \
                     them in the reading order of their top left corners"
                );
            }
        }
    }
    Ok(cells.into_iter().map(char::from).collect())
}
