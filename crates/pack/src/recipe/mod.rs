//! Recipes: the TOML files that describe a pack and its outputs.

mod keys;
mod load;
mod output;
mod section;
mod splits;

pub use keys::Keys;
pub use load::{Card, Recipe, usual_folder};
pub use output::{OutputExtras, RecipeOutput};
pub use section::{SectionExtras, SectionKeys, SectionNames};
