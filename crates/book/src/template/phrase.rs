//! Texts with blanks, and tables that have a text for each value of an enum.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_press_common::Result;
use sudoku_press_common::internal::unknown_key;
use sudoku_press_core::Variant;
use sudoku_press_puzzle::{Level, Technique};

/// The names that a [`Phrase`] may have in braces.
pub trait Blanks {
    const NAMES: &[&str];
}

macro_rules! blanks {
    ($($type:ident: $($name:literal),+;)+) => {$(
        #[derive(Clone, Debug)]
        pub enum $type {}

        impl $crate::template::phrase::Blanks for $type {
            const NAMES: &[&str] = &[$($name),+];
        }
    )+};
}
pub(super) use blanks;

blanks! {
    OfAddress: "number", "link";
    OfCount: "count";
    OfDigits: "digits";
    OfNumber: "number";
    OfPublication: "date";
    OfPage: "page";
}

/// What a QR code holds.
pub type Address = Phrase<OfAddress>;

/// A text with blanks, such as `Puzzle {number}`.
#[derive(Clone, Debug, Deserialize)]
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

impl<B: Blanks> FromStr for Phrase<B> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.to_owned().try_into()
    }
}

/// As it was written, with its blanks.
impl<B: Blanks> Display for Phrase<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.blanks.iter().try_for_each(|(text, at)| write!(f, "{text}{{{}}}", B::NAMES[*at]))?;
        f.write_str(&self.end)
    }
}

impl<B: Blanks> Serialize for Phrase<B> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<B: Blanks> Phrase<B> {
    /// Its words, without its blanks.
    pub fn bare(&self) -> String {
        self.blanks.iter().map(|(text, _)| text.as_str()).chain([&*self.end]).collect()
    }

    /// Whether it has the blank called `name`.
    pub fn has(&self, name: &str) -> bool {
        self.blanks.iter().any(|&(_, place)| B::NAMES[place] == name)
    }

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

impl<K: Key, T> Each<K, T> {
    pub fn get(&self, key: K) -> Option<&T> {
        self.0.get(&Known(key))
    }
}

impl<K: Key> Each<K> {
    pub fn of(&self, key: K) -> &str {
        self.get(key).map_or(key.key(), String::as_str)
    }
}
