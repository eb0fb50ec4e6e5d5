//! Templates: all that a publisher decides.

mod settings;
pub mod source;
pub mod values;
pub mod words;

pub use settings::{CoverStyle, GridStyle, Opening, PageStyle, Printer, Template, Typeface};
