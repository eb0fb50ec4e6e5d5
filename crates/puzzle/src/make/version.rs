//! Generator versions: all that turns a seed into puzzles, besides the steps of making them.
//!
//! Nothing here may change for a request that a release could make. A request that none could make
//! adds to its key only what is new about it.

use std::fmt;
use std::str::FromStr;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Disguise, Filler, SearchOrder, StreamKey, exact_id};
use sudoku_press_core::{Cancel, FillError, Grid, Kind, Method};

use super::request::Request;
use crate::Level;
use crate::ladder::Ladder;

/// The draws for a disguised copy that differs from the others. A tiny grid may have none left.
const DISGUISE_DRAWS: usize = 32;

/// One mapping from seeds to puzzles. It prints as its number.
#[derive(Clone, Copy, Debug)]
pub struct Version {
    /// What flags, recipes and manifests call it.
    pub number: u32,
    /// It gives the grades that decide which puzzles are kept.
    pub ladder: Ladder<'static>,
    pub(super) order: SearchOrder,
}

impl Version {
    /// The first version, and the default.
    pub const V1: Self = Self { number: 1, ladder: Ladder::V1, order: SearchOrder::V1 };

    /// What a section is called, which keys its streams: the `name` that it was given, with its
    /// level where it `is_of_mix`, or else its level.
    pub fn section_name(name: Option<&str>, level: Option<Level>, is_of_mix: bool) -> String {
        let level = level.map_or("any", Level::name);
        match name {
            Some(name) if is_of_mix => format!("{name}-{level}"),
            name => name.unwrap_or(level).to_owned(),
        }
    }

    /// The key from which those of a section's positions and attempts derive.
    pub(super) fn section_key(
        self,
        seed: u64,
        name: &str,
        request: &Request,
        kind: Kind,
    ) -> StreamKey {
        // `kind` stands for the first four.
        let Request {
            size: _,
            variant: _,
            more_variants: _,
            box_size: _,
            method,
            symmetry,
            level,
            rating,
            technique,
            clues,
            patterns,
            nested: _,
        } = request;
        let narrowing = [
            level.map(|level| format!(" level={level}")),
            rating.as_ref().map(|range| format!(" rating={}-{}", range.start(), range.end())),
            technique.map(|technique| format!(" technique={technique}")),
            clues.as_ref().map(|range| format!(" clues={}-{}", range.start(), range.end())),
            request.is_for_nested().then(|| " nested".to_owned()),
        ];
        let patterns = patterns.iter().map(|pattern| format!(" pattern={pattern}"));
        let narrowing = String::from_iter(narrowing.into_iter().flatten().chain(patterns));
        let words = key_words(kind, format_args!("{method} {symmetry}{narrowing}"));
        StreamKey::new(seed).with_text(name).with_text(&words)
    }

    /// What gives the full grid at each position of `seed`, unless it finds none or is cancelled.
    pub fn grids(
        self,
        seed: u64,
        kind: Kind,
        method: Method,
    ) -> Result<impl Fn(u64, &Cancel) -> Result<Grid, FillError> + Send + Sync + use<>, FillError>
    {
        let filler = Filler::new(method, kind, self.order)?;
        let key = StreamKey::new(seed).with_text("grids").with_text(&key_words(kind, method));
        Ok(move |position, cancel: &Cancel| filler.insist(&mut key.with(position).stream(), cancel))
    }

    /// The disguise for copy number `copy` of `original`: if it can be, one whose puzzle `is_new`.
    pub fn disguise(
        self,
        seed: u64,
        original: &Grid,
        copy: u32,
        is_new: impl Fn(&Grid) -> bool,
    ) -> Disguise {
        let key = StreamKey::new(seed).with_text("copy").with(exact_id(original).into());
        let random = &mut key.with(copy.into()).stream();
        let mut draw = || Disguise::draw(original.shape(), random);
        let new = (1..DISGUISE_DRAWS).map(|_| draw()).find(|it| is_new(&it.apply(original)));
        new.unwrap_or_else(draw)
    }
}

fn key_words(kind: Kind, rest: impl fmt::Display) -> String {
    let boxes = kind.unusual_box().map(|boxes| format!(" box={boxes}")).unwrap_or_default();
    format!("{} {} {rest}{boxes}", kind.size(), kind.variants())
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (known, shown) = (Self::V1, text.escape_debug());
        (text.trim().parse() == Ok(known.number)).then_some(known).ok_or_else(|| {
            let advice = "a later sudoku-press may have it";
            format!("there is no generator version {shown} here, only {known}; {advice}")
        })
    }
}
