//! What to make: the options that are also flags and a recipe's keys.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use sudoku_press_book::internal::Label;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Blame, Options, Slot, ensure, error, option, options};
use sudoku_press_core::{BoxSize, Method, Size, Variant, VariantSet};
use sudoku_press_puzzle::internal::Version;
use sudoku_press_puzzle::{Level, Rating, Request, Symmetry, Technique};

use super::mix::{Mix, level_name};
use super::order::Order;
use super::values::{self, Spread};
use crate::record::check_nested;
use crate::seed::seed_slot;

options! {
    /// What to make. What is `None` takes its default.
    ///
    /// With serde it is a table whose keys are a recipe's.
    pub struct PackOptions {
        /// How many to make [default: 1]
        count: Option<u64> = values::count(),
        /// easy, medium, hard, expert, extreme or any; or a mix: easy:20,hard:40, or easy,hard and
        /// easy:20%,hard:80%, which share the count [default: medium, or easy for 4×4; any once
        /// rating, technique, clues or no-rating is given]
        difficulty: Option<Mix> = Mix::slot(),
        /// Ratings on the Sudoku Explainer scale, such as 7.0-7.5
        rating: Option<RangeInclusive<Rating>> = values::range(),
        /// The hardest step, such as x-wing
        technique: Option<Technique> = Slot::text("NAME").among(Technique::ALL),
        /// Clue counts, such as 28-32 [default: 34-40 for an easy 9×9; else as few as can be]
        clues: Option<RangeInclusive<usize>> = values::range(),
        /// Put the givens exactly on a picture: a built-in one such as heart, or a file with rows of x
        /// and . ; repeatable, and taken in turn
        pattern: Vec<String> = Slot::texts("NAME|FILE").offering(values::pictures),
        /// even: an equal share for each count of the clues, and each level of the ratings; or
        /// natural, as the puzzles come [default: natural]
        spread: Option<Spread> = Slot::text("HOW").among(Spread::ALL),
        /// Spread evenly over bins with these lower ends: ratings such as 1.5,2.5,4.2, or clues
        bins: Option<Vec<f64>> = values::bins(),
        /// rotate180, rotate90, mirror, flip, diagonal, dihedral or none [default: rotate180; none
        /// with a pattern]
        symmetry: Option<Symmetry> = Slot::text("S").among(Symmetry::ALL),
        /// backtracking; or permutation, whose grids are all one and the same grid in disguise, so
        /// that a solver who spots the pattern needs no logic [default: backtracking]
        method: Option<Method> = Slot::text("M").among(Method::ALL),
        /// 4, 6, 8, 9, 12 or 16 [default: that of the box, or 9]
        size: Option<Size> = values::size(),
        /// The rules of each grid, joined by +, such as diagonal+killer. One layout: classic, jigsaw,
        /// samurai, twin, butterfly, sohei, windmill. Any rules: diagonal, windoku, anti-knight,
        /// anti-king, non-consecutive, killer, odd-even, greater-than, thermo, arrow, consecutive,
        /// kropki, xv, consecutive-pairs, kropki-pairs, xv-pairs [default: classic]
        variant: Option<VariantSet> = Slot::text("V").offering(|| Variant::ALL),
        /// The rows and columns of a box, such as 3x2 for tall ones [default: square or wide]
        box_size as "box": Option<BoxSize> = Slot::text("RxC"),
        /// The same seed and request always give the same result [default: drawn afresh]
        seed: Option<u64> = seed_slot(),
        /// The version of the mapping from seeds to puzzles [default: 1]
        generator: Option<u32> = values::generator(),
        /// position; effort, rising inside each section; mixed, sections interleaved; or date, for a
        /// recipe with dates [default: position]
        order: Option<Order> = Slot::text("O").among(Order::ALL),
        /// Make nothing equivalent to a puzzle in this file; repeatable
        exclude: Vec<PathBuf> = Slot::paths(),
        /// The key or column of the exclusions that holds the puzzle; repeatable [default: all that do]
        column: Vec<String> = Slot::texts("NAME"),
        /// Drop only exact repeats, and keep puzzles that are others in disguise
        allow_equivalent: bool = Slot::switch(),
        /// Multiply the work tried before giving up; it never changes the puzzles [default: 1]
        budget: Option<f64> = values::budget(),
        /// Skip grading, and leave its fields out
        no_rating: bool = Slot::switch(),
        /// Go on to chains nested in chains, which rate the hardest puzzles in seconds each
        nested: bool = Slot::switch(),
    }
}

impl PackOptions {
    /// Refuses a value that was set in code, and that could not have been typed.
    pub(super) fn check(&self) -> Result<()> {
        for mut slot in (Self { exclude: Vec::new(), ..self.clone() }).slots() {
            let typed = slot.value.map(|value| (slot.set)(value.to_string().as_ref()));
            typed.transpose().map_err(|cause| error!("{}: {cause}", option(&slot.key)))?;
        }
        Ok(())
    }

    pub(super) fn version(&self) -> Result<Version> {
        let parse = |number: u32| number.to_string().parse().map_err(|cause| error!("{cause}"));
        self.generator.map_or(Ok(Version::V1), parse)
    }

    /// The factor on the work that is tried. It is rounded up, so that none is too small to try.
    pub(super) fn budget(&self) -> f64 {
        (self.budget.unwrap_or(1.0) * 1000.0).ceil() / 1000.0
    }

    /// Each level of the mix with its count. Refuses options that contradict each other.
    pub(super) fn levels(&self) -> Result<Vec<(Option<Level>, u64)>> {
        let is_narrowed = self.rating.is_some() || self.technique.is_some();
        let is_open = is_narrowed || self.clues.is_some() || self.no_rating;
        // Every 4×4 is easy.
        let usual = if self.request(None).size == Size::Four { Level::Easy } else { Level::Medium };
        let mix = self.difficulty.clone().unwrap_or(Mix::only((!is_open).then_some(usual)));
        let skipped =
            format!("needs grading, which {} skips; leave one of them out", option("no-rating"));
        ensure!(
            !(self.no_rating && self.order == Some(Order::Effort)),
            "the order `effort` {skipped}"
        );
        check_nested(self.nested, self.no_rating)?;
        let levels = mix.counts(self.count).blaming(&["count", "difficulty"])?;
        let is_graded =
            is_narrowed || levels.iter().any(|&(level, count)| level.is_some() && count > 0);
        ensure!(!(self.no_rating && is_graded), "a level, rating or technique {skipped}");
        Ok(levels)
    }

    pub(crate) fn request(&self, level: Option<Level>) -> Request {
        let mut request = Request::default();
        request.size = self.size.or(self.box_size.map(BoxSize::size)).unwrap_or_default();
        request.more_variants = self.variant.unwrap_or_default();
        request.box_size = self.box_size;
        request.method = self.method.unwrap_or_default();
        // Files have given way to their rows before a puzzle is made.
        request.patterns = self.pattern.iter().flat_map(|value| value.parse()).collect();
        let usual = if self.pattern.is_empty() { Symmetry::default() } else { Symmetry::None };
        request.symmetry = self.symmetry.unwrap_or(usual);
        request.nested = self.nested;
        request.level = level;
        request.rating = self.rating.clone();
        request.technique = self.technique;
        request.clues = self.clues.clone();
        request
    }
}

/// What a recipe calls a section. Without any of it, sections are named after their levels.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub name: Option<String>,
    pub title: Option<String>,
    pub hides_name: bool,
    pub split: Option<String>,
    pub per_page: Option<u32>,
}

impl Naming {
    /// The label of a bin of a spread, which `names` tell from the others of its level.
    pub(super) fn bin_label(
        &self,
        level: Option<Level>,
        is_of_mix: bool,
        names: &[String],
    ) -> Label {
        let mut label = self.label(level, is_of_mix);
        if !names.is_empty() {
            let is_bare =
                level.is_none() && !is_of_mix && self.name.is_none() && self.split.is_none();
            let own = names.join("-");
            label.name = if is_bare { own } else { format!("{}-{own}", label.name) };
            label.title = label.title.map(|title| format!("{title}: {}", names.join(", ")));
        }
        label
    }

    pub(super) fn label(&self, level: Option<Level>, is_of_mix: bool) -> Label {
        let name = self.name.as_deref().or(self.split.as_deref());
        let suffix = if is_of_mix { format!(": {}", level_name(level)) } else { String::new() };
        Label {
            name: Version::section_name(name, level, is_of_mix),
            title: self.title.clone().map(|title| title + &suffix),
            hides_name: self.hides_name,
            split: self.split.clone(),
            per_page: self.per_page,
        }
    }
}
