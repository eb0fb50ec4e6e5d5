//! The names of the cover's compositions.

use sudoku_press_core::internal::named_enum;

named_enum! {
    /// How a cover is composed.
    #[non_exhaustive]
    pub enum CoverDesign as "cover design" {
        /// A puzzle on a card, before a band of tiles.
        Tiles = "tiles",
        /// A very large title on the accent colour, above a puzzle that runs off the edge.
        Poster = "poster",
        /// Quiet type on a pale, framed plate.
        Classic = "classic",
        /// Large digits among discs and arcs, above the title.
        Mosaic = "mosaic",
        /// Sunbeams, smiling shapes and a puzzle in many colours, for children.
        Kids = "kids",
    }
}
