//! Makes packs of Sudoku puzzles on all cores, and reads, writes, builds and verifies them.
//!
#![doc = concat!("```\n", include_str!("../examples/data_set.rs"), "```")]
#![doc = include_str!("../README.md")]

mod cell_names;
mod checksum;
mod constraints;
mod convert;
mod copies;
mod editing;
mod field;
mod folder;
mod format;
mod fpuzzles;
mod id_set;
mod identity;
mod inside_path;
mod json_error;
mod layouts;
mod make;
mod marking_lines;
mod marks;
mod npy;
mod numbers;
mod read;
mod recipe;
mod record;
mod run;
mod seed;
mod verify;
mod write;

pub use convert::{Converted, ExportOptions, RateOptions, SolveOptions, Task, convert, write};
pub use field::{Field, NamedField};
pub use folder::{Built, Differences};
pub use format::{Blank, Format};
pub use make::{Mix, Order, Pack, PackOptions, PartCount, Produced, Shard, Spread};
pub use read::{DateOrder, Entry, Input, ReadOptions, read};
pub use recipe::Recipe;
pub use record::{Record, Status};
pub use run::{Activity, Event, Run};
pub use sudoku_press_book::{
    BookOptions, Colour, CoverDesign, Isbn, Length, Measures, PageSize, Paper, PublicationDate,
    Solutions, TemplateSource,
};
pub use sudoku_press_common::{Error, ErrorKind, Message, Result, Warning, WarningKind};
pub use sudoku_press_core::{
    BoxSize, Cancel, DigitSet, Grid, Id, Method, Size, Variant, VariantSet,
};
pub use sudoku_press_puzzle::{CluePattern, Grade, Level, Rating, Symmetry, Technique};
pub use verify::{Finding, Verified, VerifyOptions, verify};
pub use write::{Output, OutputOptions, Written};

/// What the command line, its editor and the Python package need besides. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::convert::read_whole;
    pub use crate::editing::{
        BookProof, BuiltPack, Desk, FormField, Proofer, RecipeChange, RecipeDraft, StartingPoint,
    };
    pub use crate::make::{Grids, Supply};
    pub use crate::read::{is_typed_puzzle, with_identity};
    pub use crate::recipe::usual_folder;
    pub use crate::run::{abandon, parse_threads, with_lanes};
    pub use crate::seed::draw_seed;
    pub use crate::verify::verify_each;
    pub use crate::write::{Destination, StepData, output_to};
}
