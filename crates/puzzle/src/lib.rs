#![doc = include_str!("../README.md")]

mod grade;
mod rating;
mod technique;

pub use grade::Grade;
pub use rating::{Level, Rating, RatingError};
pub use technique::Technique;
