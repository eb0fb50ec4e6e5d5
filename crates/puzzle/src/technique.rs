//! The names of the solving techniques.

use sudoku_press_core::named_enum;

named_enum! {
    /// A way to place a digit or remove a candidate.
    #[non_exhaustive]
    pub enum Technique as "technique" {
        /// A digit has one place left in a house.
        HiddenSingle = "hidden-single",
        /// A cell has one candidate left.
        NakedSingle = "naked-single",
    }
}
