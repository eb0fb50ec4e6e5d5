//! A cover's colours and measures, as a template states them.

use serde::Deserialize;

use super::printer::ByPaper;
use super::values::colour;
use crate::geometry::Length;
use crate::page::Ink;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct CoverStyle {
    #[serde(deserialize_with = "colour")]
    pub background: Ink,
    #[serde(deserialize_with = "colour")]
    pub text: Ink,
    #[serde(deserialize_with = "colour")]
    pub accent: Ink,
    pub bleed: Length,
    pub margin: Length,
    pub board_extra_width: Length,
    pub board_extra_height: Length,
    pub hinge: Length,
    pub page_thickness: ByPaper<Length>,
    pub spine_extra: Length,
    pub spine_is_estimate: bool,
    pub spine_text_from: usize,
    pub spine_margin: Length,
    pub thin_spine: ThinSpine,
    pub print_barcode: bool,
    pub barcode_width: Length,
    pub barcode_height: Length,
    pub barcode_margin: Length,
}

/// The margin that a printer allows on spines `under` some width.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, as in { under = …, margin = … }")]
pub struct ThinSpine {
    under: Length,
    margin: Length,
}

impl CoverStyle {
    /// How far text keeps from each fold of a spine of `width`.
    pub fn margin_of_spine(&self, width: Length) -> Length {
        if width < self.thin_spine.under { self.thin_spine.margin } else { self.spine_margin }
    }
}
