//! The names of the cover's compositions.

use sudoku_press_core::internal::named_enum;

named_enum! {
    /// How a cover is composed.
    #[non_exhaustive]
    pub enum CoverDesign as "cover design" {
        /// A puzzle on a card, before a band of tiles.
        Tiles = "tiles",
        /// For children.
        Kids = "kids",
    }
}
