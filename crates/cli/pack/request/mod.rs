//! The request flags, which are also a recipe's keys, and the sections that they stand for.

mod mix;
mod values;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use mix::Mix;
pub use mix::level_name;
use sudoku_press_core::{Method, Size, Variant};
use sudoku_press_puzzle::{Generator, Level, Rating, Request, Symmetry, Technique};
pub use values::{Budget, Count, Seed, Span};

use super::{Order, Planned};
use crate::record::Section;

/// What to make. What is `None` takes its default.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Request")]
pub struct RequestArgs {
    /// How many puzzles [default: 1]
    #[arg(short = 'n', long, value_name = "N", allow_hyphen_values = true)]
    pub count: Option<Count>,

    /// easy, medium, hard, expert, extreme or any; or a mix: easy:20,hard:40, or easy,hard and
    /// easy:20%,hard:80%, which share -n [default: medium, or easy for 4×4; any once --rating,
    /// --technique, --clues or --no-rating is given]
    #[arg(short, long, value_name = "LEVEL")]
    pub difficulty: Option<Mix>,

    /// Ratings on the Sudoku Explainer scale, such as 7.0-7.5
    #[arg(long, value_name = "A-B")]
    pub rating: Option<Span<Rating>>,

    /// The hardest step, such as x-wing; --help lists them
    #[arg(long, value_name = "NAME", long_help = technique_help())]
    pub technique: Option<Technique>,

    /// Clue counts, such as 28-32 [default: 34-40 for an easy 9×9; else as few as can be]
    #[arg(long, value_name = "A-B")]
    pub clues: Option<Span<usize>>,

    /// rotate180, rotate90, mirror, flip, diagonal, dihedral or none [default: rotate180]
    #[arg(long, value_name = "S")]
    pub symmetry: Option<Symmetry>,

    #[command(flatten)]
    pub grid: GridArgs,

    /// position; effort, rising inside each section; or mixed, sections interleaved [default:
    /// position]
    #[arg(long, value_name = "O")]
    pub order: Option<Order>,

    /// Make nothing equivalent to a puzzle in this file; repeatable
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,

    /// Drop only exact repeats, and keep puzzles that are others in disguise
    #[arg(long)]
    pub allow_equivalent: bool,

    /// Multiply the work tried before giving up; it never changes the puzzles [default: 1]
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    pub budget: Option<Budget>,

    /// Skip grading, and leave its fields out
    #[arg(long)]
    pub no_rating: bool,
}

/// The flags that decide the full grids.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct GridArgs {
    /// backtracking; or permutation, whose grids are all one and the same grid in disguise, so
    /// that a solver who spots the pattern needs no logic [default: backtracking]
    #[arg(long, value_name = "M")]
    pub method: Option<Method>,

    /// 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,

    /// classic, diagonal, windoku (9×9) or jigsaw (up to 9×9) [default: classic]
    #[arg(long, value_name = "V")]
    pub variant: Option<Variant>,

    /// The same seed and request always give the same result [default: drawn, and printed]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub seed: Option<Seed>,

    /// The version of the mapping from seeds to puzzles [default: 1]
    #[arg(long, value_name = "N")]
    pub generator: Option<GeneratorVersion>,
}

/// A generator version that this program has.
#[derive(Clone, Copy, Debug)]
pub struct GeneratorVersion;

impl std::str::FromStr for GeneratorVersion {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Generator::VERSION;
        (text.trim().parse() == Ok(known)).then_some(Self).ok_or_else(|| {
            let text = text.escape_debug();
            let advice = "a later sudoku-press may have it";
            format!("there is no generator version {text} here, only {known}; {advice}")
        })
    }
}

fn technique_help() -> String {
    let names: Vec<_> = Technique::ALL.iter().map(|technique| technique.name()).collect();
    format!("The hardest step: {}", names.join(", "))
}

/// What a recipe calls a section. On the command line, sections are named after their levels.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub name: Option<String>,
    pub title: Option<String>,
    pub split: Option<String>,
}

impl Naming {
    fn section(&self, level: Option<Level>, is_of_mix: bool) -> Section {
        let level = level_name(level);
        let suffixed = |text: &String, joint| {
            if is_of_mix { format!("{text}{joint}{level}") } else { text.clone() }
        };
        let name = self.name.as_ref().or(self.split.as_ref());
        Section {
            name: name.map_or(level.to_owned(), |name| suffixed(name, "-")),
            title: self.title.as_ref().map(|title| suffixed(title, ": ")),
            split: self.split.clone(),
        }
    }
}

impl RequestArgs {
    /// Whether the mix states the count of each level.
    pub fn has_counted_mix(&self) -> bool {
        self.difficulty.as_ref().is_some_and(Mix::is_counted)
    }

    /// One section for each level of the mix. Refuses a request that contradicts itself.
    pub fn sections(&self, seed: Seed, naming: &Naming) -> Result<Vec<Planned>> {
        let is_narrowed = self.rating.is_some() || self.technique.is_some();
        let is_open = is_narrowed || self.clues.is_some() || self.no_rating;
        // Every 4×4 is easy.
        let usual = if self.grid.size == Some(Size::Four) { Level::Easy } else { Level::Medium };
        let mix = self.difficulty.clone().unwrap_or(Mix::only((!is_open).then_some(usual)));
        ensure!(
            !(self.no_rating && self.order == Some(Order::Effort)),
            "the order `effort` needs grading, which --no-rating skips; leave one of them out"
        );
        let plan = |(level, count): (Option<Level>, u64)| {
            ensure!(
                !(self.no_rating && (level.is_some() || is_narrowed)),
                "a level, rating or technique needs grading, which --no-rating skips; leave one \
                 of them out"
            );
            let section = Arc::new(naming.section(level, mix.has_several()));
            Planned::new(section, self.request(level), count, seed, self)
        };
        mix.counts(self.count)?.into_iter().map(plan).collect()
    }

    fn request(&self, level: Option<Level>) -> Request {
        let mut request = Request::default();
        request.size = self.grid.size.unwrap_or_default();
        request.variant = self.grid.variant.unwrap_or_default();
        request.method = self.grid.method.unwrap_or_default();
        request.symmetry = self.symmetry.unwrap_or_default();
        request.level = level;
        request.rating = self.rating.clone().map(|span| span.0);
        request.technique = self.technique;
        request.clues = self.clues.clone().map(|span| span.0);
        request
    }
}
