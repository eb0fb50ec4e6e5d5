//! The words of hints and lessons.

use serde::Deserialize;
use sudoku_press_puzzle::Technique;
use sudoku_press_templates::FORMER_ENGLISH;
use toml::Table;

use super::blanks::*;
use super::each::Each;
use super::inheritance::ROOT;
use super::phrase::Phrase;

/// Words whose characters can be checked before it is known which of them a book will print.
pub trait Printable {
    /// Every text, without its blanks.
    fn texts(&self) -> Vec<String>;
}

impl Printable for String {
    fn texts(&self) -> Vec<String> {
        vec![self.clone()]
    }
}

impl<B: Blanks> Printable for Phrase<B> {
    fn texts(&self) -> Vec<String> {
        vec![self.bare()]
    }
}

impl Printable for Each<Technique> {
    fn texts(&self) -> Vec<String> {
        Technique::ALL.iter().map(|&it| self.of(it).to_owned()).collect()
    }
}

macro_rules! tables {
    ($($table:ident { $($key:ident: $type:ty,)+ })+) => {$(
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
        pub struct $table {
            $(pub $key: $type,)+
        }

        impl Printable for $table {
            fn texts(&self) -> Vec<String> {
                [$(self.$key.texts()),+].concat()
            }
        }
    )+};
}

tables! {
    Steps {
        look: Phrase<OfPlaces>,
        look_within: Phrase<OfCellsAndPlaces>,
        place: Phrase<OfStep>,
        remove: Phrase<OfStep>,
        none: String,
        to_lesson: Phrase<OfPage>,
        cell: Phrase<OfCell>,
        cell_note: Phrase<OfOneCell>,
        terms_note: String,
        glossary: String,
        entry: Phrase<OfSummaryAndTechnique>,
        overlap_note: String,
        cage_note: String,
        symbols_note: String,
        pattern: Phrase<OfPattern>,
        lists: ListWords,
        places: PlaceWords,
        reasons: ReasonWords,
        markings: MarkingReasons,
        chains: ChainWords,
    }
    ListWords {
        comma: Phrase<OfTwo>,
        semicolon: Phrase<OfTwo>,
        and: Phrase<OfTwo>,
        or: Phrase<OfTwo>,
    }
    PlaceWords {
        row: Phrase<OfNumber>,
        rows: Phrase<OfNumbers>,
        column: Phrase<OfNumber>,
        columns: Phrase<OfNumbers>,
        row_from: Phrase<OfOneCell>,
        column_from: Phrase<OfOneCell>,
        r#box: Phrase<OfOneCell>,
        region: Phrase<OfOneCell>,
        window: Phrase<OfOneCell>,
        diagonal: Phrase<OfOneCell>,
        cage: Phrase<OfCellAndSum>,
        arrow: Phrase<OfOneCell>,
        thermometer: Phrase<OfOneCell>,
    }
    ReasonWords {
        last_cell: Phrase<OfOneCell>,
        last_candidate: Phrase<OfCellAndDigit>,
        fits_only: Phrase<OfChoiceAndDigit>,
        can_only_be: Phrase<OfCellAndChoice>,
        cover: Phrase<OfDigitAndPlaces>,
        covers: Phrase<OfDigitAndPlaces>,
        last_place: Phrase<OfDigitAndPlaces>,
        naked_set: Phrase<OfCellsAndDigits>,
        hidden_set: Phrase<OfCellsAndDigits>,
        left_over: Phrase<OfDigit>,
        wing: Phrase<OfCellAndFirstAndLast>,
        one_of: Phrase<OfChoiceAndDigit>,
        swap: Phrase<OfCellsAndDigits>,
        grave: String,
        extra: Phrase<OfCellAndChoice>,
        extras: Phrase<OfStatements>,
        with_naked_set: Phrase<OfCellsAndDigits>,
        with_hidden_set: Phrase<OfCellsAndDigits>,
        locked: String,
        exclusion: Phrase<OfCellsAndChoice>,
        sight: String,
        place: Phrase<OfCellAndDigit>,
        remove: Phrase<OfRemovals>,
        removal: Phrase<OfCellsAndDigits>,
    }
    MarkingReasons {
        uncaged: Phrase<OfTotal>,
        inside: Phrase<OfCagedAndRestAndTotal>,
        outside: Phrase<OfCagedAndRestAndTotal>,
        across: Phrase<OfCagedAndTotal>,
        equation: Phrase<OfEquation>,
        last: String,
        ways: Phrase<OfWays>,
        used_up: String,
        needed: Phrase<OfDigitAndPlaces>,
        clash_cell: Phrase<OfOneCell>,
        clash_cage: Phrase<OfOneCell>,
        bounds: String,
        unused: String,
        forced: Phrase<OfOneCell>,
        partner: Phrase<OfCellAndDigit>,
        differ: Phrase<OfCells>,
        double: Phrase<OfCells>,
        total: Phrase<OfCellsAndSum>,
        not_differ: Phrase<OfCells>,
        not_double: Phrase<OfCells>,
        not_total: Phrase<OfCells>,
    }
    ChainWords {
        is: Phrase<OfCellAndDigit>,
        is_not: Phrase<OfCellAndDigit>,
        suppose: Phrase<OfStatement>,
        links: Phrase<OfStatements>,
        far_end: Phrase<OfStatement>,
        alone: Phrase<OfStatement>,
        cycle: String,
        reversal: String,
        contradiction: String,
        cases: String,
    }
    LessonWords {
        heading: String,
        introduction: String,
        pencil_marks: String,
        figure_key: String,
        chain_key: String,
        other_shape: Phrase<OfOtherShape>,
        steps_heading: String,
        step: Phrase<OfNumberAndTechnique>,
        stuck: String,
        summaries: Each<Technique>,
        details: Each<Technique>,
    }
}

/// Whose words the hints are in. A template inherits in English whatever it leaves out, and one that
/// version 1 stored leaves out all but the sentence of the step itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    /// All the words are built in, or the template has those that go together.
    Whole,
    /// It has version 1's English, which English notes may stand beside.
    FormerEnglish,
    /// It has a sentence of its own, in any language, and nothing to go with it.
    Own,
}

impl Steps {
    pub fn voice(&self) -> Voice {
        let [present, former] = [ROOT.text, FORMER_ENGLISH].map(|it| it.parse::<Table>().ok());
        if !is_from(present.as_ref(), "look", &self.look)
            || is_from(present.as_ref(), "remove", &self.remove)
        {
            Voice::Whole
        } else if is_from(former.as_ref(), "remove", &self.remove) {
            Voice::FormerEnglish
        } else {
            Voice::Own
        }
    }
}

/// Whether `words` are the built-in English of `key` under `[words.steps]`.
pub fn is_english(key: &str, words: &impl Printable) -> bool {
    is_from(ROOT.text.parse().ok().as_ref(), key, words)
}

fn is_from(file: Option<&Table>, key: &str, words: &impl Printable) -> bool {
    let text = file.and_then(|file| file.get("words")?.get("steps")?.get(key)?.as_str());
    // Every other piece between braces is the name of a blank.
    text.is_some_and(|text| words.texts() == [String::from_iter(text.split(['{', '}']).step_by(2))])
}
