//! The words of the page that plays a pack.

use serde::{Deserialize, Serialize};

use super::blanks::*;
use super::phrase::Phrase;

/// The script fills in most of their blanks.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
#[serde(rename_all(deserialize = "kebab-case", serialize = "camelCase"))]
pub struct PlayWords {
    pub language: String,
    pub direction: String,
    pub needs_script: String,

    all: String,
    today: String,
    progress: Phrase<OfProgress>,
    new: String,
    started: String,
    solved: String,
    revealed: String,
    not_yet: Phrase<OfNumber>,
    unknown: Phrase<OfNumber>,
    none_yet: Phrase<OfPublication>,

    keypad: String,
    tools: String,
    undo: String,
    redo: String,
    erase: String,
    notes: String,
    hint: String,
    explain: String,
    apply: String,
    fill: String,
    check: String,
    reveal_cell: String,
    reveal_all: String,
    restart: String,
    zoom: String,
    time: String,
    pause: String,
    resume: String,
    next: String,
    keys_heading: String,
    keys: String,

    choose: String,
    fixed: Phrase<OfOneCell>,
    right: Phrase<OfCount>,
    wrongs: Phrase<OfCells>,
    mistake: Phrase<OfCellAndDigit>,
    lost: Phrase<OfOneCell>,
    stuck: Phrase<OfOneCell>,
    full: String,
    paused: String,
    finished: Phrase<OfTime>,
    unaided: String,
    aided: Phrase<OfCount>,
    shown: String,
    restarted: String,
    unsaved: String,

    place: Phrase<OfCell>,
    given: String,
    empty: String,
    noted: Phrase<OfDigits>,
    clash: String,
    wrong: String,
    pub odd: String,
    pub even: String,
    pub rising: Phrase<OfCells>,
    pub different: Phrase<OfCells>,
}
