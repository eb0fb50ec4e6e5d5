//! What an editor does with a recipe: start it, change it, show its book, and keep its files.
//!
//! A [`Draft`] is a recipe's text, and the only state. A [`Proofer`] remembers nothing but what
//! saves it work, so its [`Proof`] of a draft is the book that `build` makes of the same text.

mod change;
mod comments;
mod desk;
mod draft;
mod form;
mod note;
mod proof;
mod proofer;
mod start;

pub use change::Change;
pub use desk::{BuiltPack, Desk};
pub use draft::Draft;
pub use form::FormField;
pub use note::Note;
pub use proof::Proof;
pub use proofer::Proofer;
pub use start::StartingPoint;
