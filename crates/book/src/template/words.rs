//! Every printed word, so that a book can be in any language.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::marker::PhantomData;

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use sudoku_press_common::Result;
use sudoku_press_common::internal::unknown_key;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Kind, Size, Variant};
use sudoku_press_puzzle::{Level, Technique};

use crate::rules::{is_simple, told};

/// The names that a [`Phrase`] may have in braces.
pub trait Blanks {
    const NAMES: &[&str];
}

macro_rules! blanks {
    ($($type:ident: $($name:literal),+;)+) => {$(
        #[derive(Debug)]
        pub enum $type {}

        impl Blanks for $type {
            const NAMES: &[&str] = &[$($name),+];
        }
    )+};
}

blanks! {
    OfAuthor: "author";
    OfCell: "row", "column";
    OfCount: "count";
    OfDate: "day", "month", "month-number", "year";
    OfDigit: "digit";
    OfDigits: "digits";
    OfIsbn: "isbn";
    OfLast: "last";
    OfNumber: "number";
    OfPage: "page";
    OfPattern: "technique", "cells";
    OfRange: "first", "last";
    OfRule: "variant", "rule";
    OfSection: "shape", "level";
    OfShape: "variant", "size";
    OfStep: "technique", "digit", "row", "column";
}

/// A text with blanks, such as `Puzzle {number}`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String", bound = "B: Blanks")]
pub struct Phrase<B> {
    /// Each blank, as its place in `B::NAMES`, after the text that leads up to it.
    blanks: Vec<(String, usize)>,
    end: String,
    names: PhantomData<B>,
}

impl<B: Blanks> TryFrom<String> for Phrase<B> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (mut blanks, mut rest) = (Vec::new(), text.as_str());
        while let Some((before, after)) = rest.split_once('{') {
            let known = B::NAMES.iter().enumerate().find_map(|(place, name)| {
                Some((place, after.strip_prefix(name)?.strip_prefix('}')?))
            });
            let Some((place, after)) = known else {
                let blank = after.split_inclusive(['}', ' ']).next().unwrap_or_default().trim_end();
                let names = B::NAMES.join("}, {");
                return Err(format!("`{{{blank}` cannot be filled in here; use {{{names}}}"));
            };
            blanks.push((before.to_owned(), place));
            rest = after;
        }
        Ok(Self { blanks, end: rest.to_owned(), names: PhantomData })
    }
}

impl<B: Blanks> Phrase<B> {
    /// The text with `values`, given in the order of `B::NAMES`, in its blanks.
    pub fn fill<const N: usize>(&self, values: [&dyn Display; N]) -> String {
        const { assert!(N == B::NAMES.len()) };
        let filled = self.blanks.iter().map(|(text, place)| format!("{text}{}", values[*place]));
        filled.collect::<String>() + &self.end
    }
}

/// An enum whose values are keys in a template.
pub trait Key: Copy + Ord + 'static {
    const ALL: &[Self];

    fn key(self) -> &'static str;
}

macro_rules! keys {
    ($($type:ty),+) => {$(
        impl Key for $type {
            const ALL: &[Self] = <$type>::ALL;

            fn key(self) -> &'static str {
                self.name()
            }
        }
    )+};
}

keys!(Level, Technique, Variant);

#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Known<K>(K);

impl<'de, K: Key> Deserialize<'de> for Known<K> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let key = String::deserialize(from)?;
        K::ALL.iter().find(|value| value.key() == key).map(|&value| Self(value)).ok_or_else(|| {
            let known: Vec<_> = K::ALL.iter().map(|value| value.key()).collect();
            D::Error::custom(unknown_key(&key, &known))
        })
    }
}

/// A text for each level, variant or technique.
#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "K: Key, T: Deserialize<'de>")]
pub struct Each<K, T = String>(BTreeMap<Known<K>, T>);

impl<K: Key> Each<K> {
    pub fn of(&self, key: K) -> &str {
        self.0.get(&Known(key)).map_or(key.key(), String::as_str)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Words {
    pub puzzle: Phrase<OfNumber>,
    pub solution: Phrase<OfNumber>,
    pub to_solution: Phrase<OfPage>,
    pub to_hint: Phrase<OfPage>,
    pub to_puzzle: Phrase<OfPage>,
    date: Phrase<OfDate>,
    months: [String; 12],
    pub name_line: String,
    pub date_line: String,
    pub contents: String,
    pub how_to_play: String,
    pub rules_heading: String,
    pub puzzles: String,
    pub hints: String,
    pub solutions: String,
    pub notes: String,
    pub shape_section: Phrase<OfSection>,
    shape: Phrase<OfShape>,
    count: Phrase<OfCount>,
    count_one: String,
    pub level_range: Phrase<OfRange>,
    pub number_range: Phrase<OfRange>,
    pub back_cover: String,
    pub solutions_note: String,
    pub copyright: Phrase<OfAuthor>,
    pub rights: String,
    pub isbn: Phrase<OfIsbn>,
    digits: Phrase<OfLast>,
    digits_and_letters: Phrase<OfLast>,
    pub instructions: Phrase<OfDigits>,
    pub example: Phrase<OfDigit>,
    variant_rule: Phrase<OfRule>,
    pub advice: String,
    pub overlap: String,
    pub to_rules: String,
    pub levels: Each<Level>,
    pub level_notes: Each<Level>,
    pub variants: Each<Variant>,
    rules: Each<Variant, Phrase<OfDigits>>,
    mixes: Mixes,
    pub examples: Each<Variant>,
    pub houses: Houses,
    pub jigsaw: Jigsaw,
    pub markings: MarkingWords,
    pub steps: Steps,
    pub techniques: Each<Technique>,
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
struct Mixes {
    name: Phrase<OfRange>,
    diagonal: Phrase<OfDigits>,
    windoku: Phrase<OfDigits>,
    undotted: String,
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

impl Words {
    pub fn count(&self, count: usize) -> String {
        if count == 1 { self.count_one.clone() } else { self.count.fill([&count]) }
    }

    pub fn date(&self, date: Date) -> String {
        let month = &self.months[date.month() as usize - 1];
        self.date.fill([&date.day(), month, &format!("{:02}", date.month()), &date.year()])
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

    /// The digits that a grid of `size` holds.
    pub fn digits(&self, size: Size) -> String {
        let last = Digit::from_index(size.get() - 1);
        if size.get() > 9 {
            return self.digits_and_letters.fill([&last]);
        }
        // So short a range is kept on one line.
        self.digits.fill([&last]).replace(' ', "\u{a0}")
    }

    /// The rule of one variant, in a grid of `size`.
    pub fn rule_of(&self, variant: Variant, size: Size) -> String {
        let rule = self.rules.0.get(&Known(variant));
        rule.map(|rule| rule.fill([&self.digits(size)])).unwrap_or_default()
    }

    /// All the rules of `kind`. Those of the classic 9×9 go without saying.
    pub fn rule(&self, kind: Kind) -> String {
        let (size, variants) = (kind.size(), kind.variants());
        if let Some(only) = variants.iter().next().filter(|_| is_simple(kind)) {
            return self.rule_of(only, size);
        }
        let has_plain_houses = !kind.has_regions() && size != Size::Nine;
        let classic = has_plain_houses || (kind.is_classic() && kind != Kind::default());
        let sentence = |variant| match variant {
            Variant::Diagonal => self.mixes.diagonal.fill([&self.digits(size)]),
            Variant::Windoku => self.mixes.windoku.fill([&self.digits(size)]),
            _ => self.rule_of(variant, size),
        };
        let all = classic.then_some(Variant::Classic).into_iter().chain(told(kind));
        let mut sentences: Vec<_> = all.map(sentence).collect();
        // Its bars have become white dots, and of those none is missing.
        if variants.contains(Variant::Consecutive)
            && told(kind).any(|it| it == Variant::KropkiPairs)
        {
            sentences.push(self.mixes.undotted.clone());
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    pub fn named_rule(&self, kind: Kind) -> String {
        self.variant_rule.fill([&self.name(kind), &self.rule(kind)])
    }

    /// What stands below a puzzle of `kind`.
    pub fn below_grid(&self, kind: Kind) -> String {
        let rule = self.rule(kind);
        if is_simple(kind) || rule.is_empty() { rule } else { self.named_rule(kind) }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::VariantSet;

    use super::*;
    use crate::options::BookOptions;
    use crate::template::source;

    fn english() -> Words {
        source::load(&BookOptions::default(), "a4").unwrap().words
    }

    fn caption(size: Size, variants: &str) -> String {
        let kind = Kind::new(size, variants.parse::<VariantSet>().unwrap()).unwrap();
        english().below_grid(kind).replace('\u{a0}', " ")
    }

    #[test]
    fn every_variant_and_technique_has_its_words() {
        let words = english();
        assert_eq!(words.techniques.0.len(), Technique::ALL.len());
        assert_eq!([words.variants.0.len(), words.rules.0.len()], [Variant::ALL.len(); 2]);
        assert_eq!(words.examples.0.len(), Variant::ALL.len() - 1, "all but the classic");
    }

    #[test]
    fn a_mix_is_named_and_has_each_rule_once() {
        assert_eq!(
            caption(Size::Six, "killer+diagonal"),
            "Diagonal + Killer: Each row, column and box holds 1 to 6. Each marked diagonal holds \
             1 to 6. Digits in a cage all differ, and add up to its number."
        );
        assert_eq!(
            caption(Size::Nine, "diagonal+jigsaw"),
            "Jigsaw + Diagonal: Each row, column and outlined region holds 1 to 9. Each marked \
             diagonal holds 1 to 9."
        );
    }

    #[test]
    fn a_rule_says_once_whether_all_marks_of_a_sort_are_shown() {
        for (variants, all, some, bars) in [
            ("consecutive", 1, 0, true),
            ("consecutive-pairs", 0, 1, true),
            ("consecutive+consecutive-pairs", 1, 0, true),
            ("consecutive+kropki", 1, 0, false),
            ("consecutive-pairs+kropki-pairs", 0, 1, false),
            ("consecutive+kropki-pairs", 0, 1, false),
            ("kropki+kropki-pairs+xv-pairs", 1, 1, false),
            ("xv+xv-pairs", 1, 0, false),
        ] {
            let text = caption(Size::Nine, variants);
            let count = |phrase| text.matches(phrase).count();
            assert_eq!(
                (count("All possible"), count("Not all"), count("bar") > 0),
                (all, some, bars)
            );
            assert_eq!(text.contains("without a dot"), variants == "consecutive+kropki-pairs");
        }
    }
}
