//! How to read what a file does not say itself.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Slot, bail, ensure, option, options};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{BoxSize, Kind, Shape, Size, Variant};

use super::symbols;
use crate::record::Field;

options! {
    /// How to read what an input does not say itself.
    pub struct ReadOptions {
        /// The size that the puzzles must have: 4, 6, 8, 9, 12 or 16 [default: told by their
        /// length]
        size: Option<Size> = Slot::text("N"),
        /// The variant of puzzles that do not state theirs: classic, diagonal or windoku
        variant: Option<Variant> = Slot::text("V"),
        /// The boxes of puzzles that do not state theirs, as rows × columns, such as 3x2
        box_size as "box": Option<BoxSize> = Slot::text("RxC"),
        /// Go on past puzzles that cannot be read, and count them
        skip_invalid: bool = Slot::switch(),
    }
}

/// All that a reader is told.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub options: ReadOptions,
    /// Whether the caller chose the options, and so should hear how they were used.
    pub is_asked: bool,
    /// Whether to keep the fields that stand beside a puzzle.
    pub keep_fields: bool,
    /// What a puzzle of each of these sizes is, if neither it nor the options name a variant.
    pub assumed: Vec<Kind>,
}

impl Reading {
    pub fn as_asked(options: &ReadOptions, keep_fields: bool) -> Self {
        Self { options: options.clone(), is_asked: true, keep_fields, assumed: Vec::new() }
    }

    /// The size that every puzzle is expected to have.
    pub fn size(&self) -> Option<Size> {
        let assumed = Some(&self.assumed).filter(|kinds| kinds.len() == 1).map(|it| it[0].size());
        self.options.size.or(self.options.box_size.map(BoxSize::size)).or(assumed)
    }

    /// The shape of a grid of `size`: what its fields say, or else what the options say.
    pub fn shape(&self, size: Size, fields: &[(Field, &str)]) -> Result<Shape> {
        let stated = |field| {
            let text = fields.iter().find(|(name, _)| *name == field)?.1.trim();
            (!text.is_empty()).then_some(text)
        };
        // Other people's `size` may be 81 or 3, which says nothing against the grid.
        let stated_size =
            stated(Field::Size).and_then(|it| it.split(['x', '.']).next()?.parse().ok());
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
