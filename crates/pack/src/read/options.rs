//! How to read what a file does not say itself.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Slot, bail, ensure, option, options};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{BoxSize, Kind, Shape, Size, Variant};

use super::dates::DateOrder;
use super::{symbols, values};
use crate::record::Field;

options! {
    /// How to read what an input does not say itself.
    pub struct ReadOptions {
        /// The size that the puzzles must have: 4, 6, 8, 9, 12 or 16 [default: told by their
        /// length]
        size: Option<Size> = Slot::text("N"),
        /// The variant of puzzles that do not state theirs: classic, diagonal, windoku or jigsaw
        variant: Option<Variant> = Slot::text("V"),
        /// The boxes of puzzles that do not state theirs, as rows × columns, such as 3x2
        box_size as "box": Option<BoxSize> = Slot::text("RxC"),
        /// The key or column that holds the puzzle; repeatable [default: told by names and content]
        column: Vec<String> = Slot::texts("NAME"),
        /// dmy or mdy: how to read a date such as 1/2/2027 [default: as the other dates show]
        date_order: Option<DateOrder> = Slot::text("ORDER"),
        /// Go on past puzzles that cannot be read, and count them
        skip_invalid: bool = Slot::switch(),
    }
}

/// What the puzzles are read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// To be solved, so their fields are not needed.
    #[default]
    Solving,
    /// To be checked, or shown to a caller, with all that is said of them.
    Checking,
    /// To be written again as puzzles, with their fields.
    Exporting,
    /// To be kept out of a pack.
    Excluding,
}

/// All that a reader is told.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub options: ReadOptions,
    pub purpose: Purpose,
    /// What a puzzle of each of these sizes is, if neither it nor the options name a variant.
    pub assumed: Vec<Kind>,
}

impl Reading {
    pub fn new(options: &ReadOptions, purpose: Purpose) -> Self {
        Self { options: options.clone(), purpose, assumed: Vec::new() }
    }

    pub fn keeps_fields(&self) -> bool {
        matches!(self.purpose, Purpose::Checking | Purpose::Exporting)
    }

    pub fn takes_marks(&self) -> bool {
        matches!(self.purpose, Purpose::Solving | Purpose::Checking)
    }

    /// Whether the caller has the option to go on past a fault.
    pub fn can_skip(&self) -> bool {
        self.purpose != Purpose::Excluding
    }

    /// Whether each puzzle that states no variant must have a map of regions beside it.
    pub fn needs_maps(&self) -> bool {
        self.options.variant == Some(Variant::Jigsaw)
    }

    /// The size that every puzzle is expected to have.
    pub fn size(&self) -> Option<Size> {
        let assumed = Some(&self.assumed).filter(|kinds| kinds.len() == 1).map(|it| it[0].size());
        self.options.size.or(self.options.box_size.map(BoxSize::size)).or(assumed)
    }

    /// The shape of a grid of `size`: what its fields say, or else what the options say.
    pub fn shape(&self, size: Size, fields: &[(Field, &str)]) -> Result<Shape> {
        let stated = |field| values::stated(fields, field);
        // Other people's `size` may be 81 or 3, which says nothing against the grid.
        let stated_size = stated(Field::Size)
            .and_then(|it| it.split(['x', 'X', '×', '.', ',']).next()?.parse().ok());
        if let Some(other) = stated_size.or(self.options.size).filter(|&it: &Size| it != size) {
            let source = stated_size.map_or(option("size"), |_| "its `size`".into());
            bail!(
                "found a grid of {} cells, where {source} says {other}×{other}",
                size.cell_count()
            );
        }
        let regions = stated(Field::Regions);
        let assumed = self.assumed.iter().find(|it| it.size() == size && !it.has_regions());
        let usual = match (stated(Field::Variant), self.options.variant) {
            (Some(name), _) => match name.to_ascii_lowercase().as_str() {
                "standard" | "normal" | "regular" => Kind::new(size, Variant::Classic)?,
                name => Kind::new(size, name.parse()?)?,
            },
            (None, _) if regions.is_some() => Kind::new(size, Variant::Jigsaw)?,
            // Its map may follow.
            (None, _) if self.needs_maps() => Kind::new(size, Variant::Classic)?,
            (None, Some(variant)) => Kind::new(size, variant)?,
            (None, None) => assumed.copied().map_or(Kind::new(size, Variant::Classic), Ok)?,
        };
        if usual.has_regions() {
            let regions =
                regions.context("a jigsaw needs a `regions` field, in JSON or a table")?;
            let shape = Shape::jigsaw(&symbols::squeeze(regions))?;
            ensure!(
                shape.size() == size,
                "the regions are those of a {shape}, and the puzzle is not"
            );
            return Ok(shape);
        }
        // Other people's `box` may be a number or a label.
        let stated_box = stated(Field::Box).and_then(|it| it.parse().ok());
        // A record of ours that states its kind has the usual boxes, unless it states others.
        let is_whole = stated_size.is_some() && stated(Field::Variant).is_some();
        let box_size = stated_box
            .filter(|it: &BoxSize| it.size() == size)
            .or(self.options.box_size.filter(|_| !is_whole));
        Ok(Shape::of(box_size.map_or(Ok(usual), |box_size| usual.with_box(box_size))?)?)
    }
}
