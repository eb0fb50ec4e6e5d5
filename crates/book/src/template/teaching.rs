//! The words of hints and lessons.

use serde::Deserialize;

use super::phrase::{Phrase, blanks};

blanks! {
    OfCell: "row", "column";
    OfPattern: "technique", "cells";
    OfStep: "technique", "digit", "row", "column";
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Steps {
    pub pattern: Phrase<OfPattern>,
    pub cell: Phrase<OfCell>,
    pub place: Phrase<OfStep>,
    pub remove: Phrase<OfStep>,
    pub none: String,
    pub overlap_note: String,
    pub cage_note: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct LessonWords {
    pub heading: String,
}
