//! Recipes: the TOML files that describe a pack and its outputs.

mod keys;
mod load;
mod output;
mod section;
mod splits;

pub use load::{Card, Recipe};
pub use output::RecipeOutput;
pub use section::{SectionExtras, SectionKeys, SectionNames};
