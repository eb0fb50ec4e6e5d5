//! Writers: records become files, all of them or none.
//!
//! [`Outputs::open`] refuses what can be refused before any work. Workers turn records into
//! [`Piece`]s with an [`Encoder`], the ordered thread hands those to [`Outputs::write`], and
//! [`Outputs::finish`] puts the files in place. No byte depends on where the pieces were cut.

mod array_row;
mod backend;
mod book;
mod description;
mod destination;
mod drawing;
mod encoder;
mod gzip;
mod json;
mod lines;
mod npz;
mod output;
mod outputs;
mod parquet;
mod rules;
mod sink;
mod spec;
mod staging;
mod step_pictures;
mod steps;
mod target;
mod text;
mod txt;
mod value;

pub use book::{book_spec, check_links};
pub use description::{Description, Subject};
pub use destination::Destination;
pub use encoder::{Encoder, Piece, book_item};
pub use output::{Output, output_to};
pub use outputs::{Outputs, Written, check_each, select};
pub use staging::Staging;
pub use steps::StepData;
pub use target::{OutputOptions, Selection, Target, unobeyed};
