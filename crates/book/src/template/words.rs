//! Every printed word, so that a book can be in any language.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::Deserialize;
use sudoku_press_core::{Kind, Variant};
use sudoku_press_puzzle::{Level, Technique};

use super::blanks::*;
use super::each::Each;
use super::phrase::Phrase;
use super::play::PlayWords;
use super::teaching::{LessonWords, Steps};
use crate::published::{Precision, PublicationDate};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Words {
    /// The keys whose texts are a template's own, unless a language has been put in.
    #[serde(skip)]
    pub own: BTreeSet<String>,
    pub puzzle: Phrase<OfNumber>,
    pub solution: Phrase<OfNumber>,
    pub to_solution: Phrase<OfPage>,
    pub to_hint: Phrase<OfPage>,
    pub to_puzzle: Phrase<OfPage>,
    date: Phrase<OfDate>,
    month_date: Phrase<OfMonth>,
    months: [String; 12],
    weekdays: [String; 7],
    pub yesterday: String,
    pub name_line: String,
    pub date_line: String,
    pub contents: String,
    pub how_to_play: String,
    pub rules_heading: String,
    pub puzzles: String,
    pub hints: String,
    pub solutions: String,
    pub notes: String,
    pub belongs_to: String,
    pub shape_section: Phrase<OfSection>,
    shape: Phrase<OfShape>,
    count: Phrase<OfCount>,
    count_one: String,
    pub level_range: Phrase<OfTwo>,
    pub number_range: Phrase<OfTwo>,
    pub back_cover: String,
    pub solutions_note: String,
    pub copyright: Phrase<OfAuthor>,
    pub rights: String,
    pub publisher: Phrase<OfPublisher>,
    pub edition: Phrase<OfNumber>,
    published: Phrase<OfPublication>,
    pub isbn: Phrase<OfIsbn>,
    pub digits: Phrase<OfLast>,
    pub digits_and_letters: Phrase<OfLast>,
    pub instructions: Phrase<OfDigits>,
    pub example: Phrase<OfDigit>,
    pub variant_rule: Phrase<OfRule>,
    pub advice: String,
    pub overlap: String,
    pub to_rules: String,
    pub levels: Each<Level>,
    pub level_notes: Each<Level>,
    pub variants: Each<Variant>,
    pub rules: Each<Variant, Phrase<OfDigits>>,
    pub mixes: Mixes,
    pub examples: Each<Variant>,
    pub houses: Houses,
    pub jigsaw: Jigsaw,
    pub markings: MarkingWords,
    pub symbols: SymbolWords,
    pub steps: Steps,
    pub lessons: LessonWords,
    pub techniques: Each<Technique>,
    pub play: PlayWords,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct Houses {
    pub row: String,
    pub column: String,
    pub r#box: String,
}

/// How to play, in a book whose puzzles have no boxes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct Jigsaw {
    pub instructions: Phrase<OfDigits>,
    pub region: String,
    pub advice: String,
}

/// What takes the place of other words where every puzzle has markings.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct MarkingWords {
    pub advice: String,
    pub level_notes: Each<Level>,
}

/// The words for several variants at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct Mixes {
    name: Phrase<OfTwo>,
    pub diagonal: Phrase<OfDigits>,
    pub windoku: Phrase<OfDigits>,
    pub undotted: String,
}

/// What takes the place of other words where grids hold symbols that are no numbers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct SymbolWords {
    pub range: Phrase<OfTwo>,
    pub instructions: Phrase<OfDigits>,
    pub jigsaw: Phrase<OfDigits>,
    pub example: Phrase<OfDigit>,
    pub advice: String,
}

impl Words {
    pub fn count(&self, count: usize) -> String {
        if count == 1 { self.count_one.clone() } else { self.count.fill([&count]) }
    }

    pub fn date(&self, date: Date) -> String {
        let month = &self.months[date.month() as usize - 1];
        let weekday = &self.weekdays[date.weekday().to_monday_zero_offset() as usize];
        self.date.fill([weekday, &date.day(), month, &format!("{:02}", date.month()), &date.year()])
    }

    /// The line of the copyright page that tells `date`, as exactly as that is known.
    pub fn published(&self, date: PublicationDate) -> String {
        let (first, month) =
            (date.first_day(), &self.months[date.first_day().month() as usize - 1]);
        self.published.fill([&match date.precision {
            Precision::Year => first.year().to_string(),
            Precision::Month => self.month_date.fill([month, &first.year()]),
            Precision::Day => self.date(first),
        }])
    }

    pub fn shape(&self, kind: Kind) -> String {
        self.shape.fill([&self.name(kind), &kind.size()])
    }

    /// The names of the variants of `kind`, as one.
    pub fn name(&self, kind: Kind) -> String {
        let names = kind.variants().iter().map(|variant| self.variants.of(variant).to_owned());
        let name = names.reduce(|first, last| self.mixes.name.fill([&first, &last]));
        name.unwrap_or_else(|| self.variants.of(Variant::Classic).to_owned())
    }
}
