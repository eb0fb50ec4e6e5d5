//! What an editor does with a recipe: start it, change it, show its book, and keep its files.
//!
//! A [`RecipeDraft`] is a recipe's text, and the only state. A [`Proofer`] remembers nothing but what
//! saves it work, so its [`BookProof`] of a draft is the book that `build` makes of the same text.

mod change;
mod checking;
mod comments;
mod desk;
mod draft;
mod form;
mod note;
mod proof;
mod proofer;
mod start;

pub use change::RecipeChange;
pub use desk::{BuiltPack, Desk};
pub use draft::RecipeDraft;
pub use form::FormField;
pub use proof::BookProof;
pub use proofer::Proofer;
pub use start::StartingPoint;
