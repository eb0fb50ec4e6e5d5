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
    pub page_thickness: ByPaper<Length>,
    pub spine_extra: Length,
    pub spine_text_from: usize,
    pub spine_margin: Length,
    pub barcode_width: Length,
    pub barcode_height: Length,
    pub barcode_margin: Length,
}
