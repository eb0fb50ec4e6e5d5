//! Templates: all that a publisher decides.

pub mod blanks;
mod cover;
mod each;
mod inheritance;
mod language;
pub mod overrides;
pub mod phrase;
pub mod play;
mod printer;
mod settings;
pub mod source;
pub mod teaching;
pub mod values;
pub mod words;

pub use cover::CoverStyle;
pub use printer::Standard;
pub use settings::{GridStyle, Opening, PageStyle, Template};
