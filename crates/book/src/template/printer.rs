//! A print shop's rules, as a template states them.

use serde::Deserialize;
use sudoku_press_common::internal::option;

use super::values::{Share, optional, parsed, positive};
use crate::colour::ColourModel;
use crate::geometry::Length;
use crate::options::Paper;
use crate::page_size::PageSize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Printer {
    pub name: String,
    #[serde(deserialize_with = "parsed")]
    pub paper: Paper,
    pub standard: Standard,
    pub colour: bool,
    pub most_ink: InkLimit,
    pub sizes: Vec<PageSize>,
    #[serde(deserialize_with = "optional")]
    pub smallest_page: Option<PageSize>,
    #[serde(deserialize_with = "optional")]
    pub largest_page: Option<PageSize>,
    pub least_pages: u16,
    pub most_pages: ByPaper<u32>,
    pub page_multiple: std::num::NonZeroU8,
    pub last_page_blank: bool,
    pub most_notes_pages: u16,
    #[serde(deserialize_with = "positive")]
    pub least_type: Length,
    #[serde(deserialize_with = "positive")]
    pub least_line: Length,
    pub least_shade: Share,
    pub least_margin: Length,
    pub inside_margins: Vec<InsideMargin>,
}

/// What a book's files conform to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Standard {
    #[serde(rename = "pdf")]
    Pdf,
    #[serde(rename = "pdf/x-1a", alias = "PDF/X-1a", alias = "PDF/X-1a:2001")]
    PdfX1a,
}

/// The most ink on one spot, in per cent.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "u16")]
pub struct InkLimit(u16);

impl TryFrom<u16> for InkLimit {
    type Error = String;

    fn try_from(limit: u16) -> Result<Self, String> {
        let refusal = || format!("most-ink is {limit}; give per cent, from 100 to 400");
        (100..=400).contains(&limit).then_some(Self(limit)).ok_or_else(refusal)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct InsideMargin {
    pub up_to: usize,
    pub margin: Length,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a value for each paper, as in { white = …, cream = … }")]
pub struct ByPaper<T> {
    white: T,
    cream: T,
}

impl<T> ByPaper<T> {
    pub fn on(self, paper: Paper) -> T {
        match paper {
            Paper::White => self.white,
            Paper::Cream => self.cream,
        }
    }
}

impl Printer {
    /// Who sets the rules, for messages.
    pub fn who(&self) -> &str {
        if self.name.is_empty() { "this template" } else { &self.name }
    }

    /// Says so, if it prints no page with these `sides`.
    pub fn doubt_of_size(&self, sides: [Length; 2]) -> Option<String> {
        // A4 is 11.693 in high, and counts as 11.69.
        let exceeds = |one: [Length; 2], other: [Length; 2]| {
            (0..2).any(|at| (one[at] - other[at]).in_mm() > 0.5)
        };
        let least = self.smallest_page.as_ref().filter(|it| exceeds(it.sides(), sides));
        let most = self.largest_page.as_ref().filter(|it| exceeds(sides, it.sides()));
        let limit = least.map(|it| format!("under {it}")).or(most.map(|it| format!("over {it}")))?;
        Some(format!("{} prints no page {limit}; choose another {}", self.who(), option("page")))
    }

    pub fn least_inside(&self, pages: usize) -> Length {
        let rules = || self.inside_margins.iter();
        let rule = rules().filter(|rule| pages <= rule.up_to).min_by_key(|rule| rule.up_to);
        rule.or(rules().max_by_key(|rule| rule.up_to)).map_or(Length::ZERO, |rule| rule.margin)
    }

    pub fn cover_colours(&self) -> ColourModel {
        match self.standard {
            Standard::Pdf => ColourModel::Rgb,
            Standard::PdfX1a => ColourModel::Cmyk { most_ink: self.most_ink.0 },
        }
    }

    pub fn interior_colours(&self) -> ColourModel {
        if self.colour { self.cover_colours() } else { ColourModel::Grey }
    }
}
