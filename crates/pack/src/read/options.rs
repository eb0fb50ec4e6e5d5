//! How to read what a file does not say itself.

use sudoku_press_common::internal::{Slot, options};
use sudoku_press_core::{BoxSize, Kind, Size, Variant, VariantSet};

use super::dates::DateOrder;

options! {
    /// How to read what an input does not say itself.
    pub struct ReadOptions {
        /// The size that the puzzles must have: 4, 6, 8, 9, 12 or 16 [default: told by their
        /// length]
        size: Option<Size> = Slot::text("N"),
        /// The variant of puzzles that do not state theirs, such as diagonal, butterfly or
        /// anti-knight+anti-king
        variant: Option<VariantSet> = Slot::text("V"),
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
    /// What a puzzle with as many cells as one of these is, if neither it nor the options name a variant.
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
        self.options.variant.is_some_and(|it| it.contains(Variant::Jigsaw))
    }

    /// The variants that the options name, if any of them is not among `variants`.
    pub fn variant_beyond(&self, variants: VariantSet) -> Option<VariantSet> {
        self.options.variant.filter(|asked| !asked.iter().all(|it| variants.contains(it)))
    }

    /// The size that every puzzle is expected to have.
    pub fn size(&self) -> Option<Size> {
        let assumed = Some(&self.assumed).filter(|kinds| kinds.len() == 1).map(|it| it[0].size());
        self.options.size.or(self.options.box_size.map(BoxSize::size)).or(assumed)
    }
}
