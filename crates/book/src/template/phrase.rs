//! Texts with blanks.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::blanks::{Blanks, OfAddress};

/// What a QR code holds.
pub type Address = Phrase<OfAddress>;

/// A text with blanks, such as `Puzzle {number}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String", bound = "B: Blanks")]
pub struct Phrase<B>(CutText, PhantomData<B>);

/// A text that is cut at its blanks. It does a phrase's work, which would otherwise be compiled for
/// each set of names.
#[derive(Clone, Debug)]
struct CutText {
    names: &'static [&'static str],
    /// Each blank, as its place in `names`, after the text that leads up to it.
    blanks: Vec<(String, usize)>,
    end: String,
}

impl<B: Blanks> Phrase<B> {
    /// Its words, without its blanks.
    pub fn bare(&self) -> String {
        self.0.bare()
    }

    /// Whether it has the blank called `name`.
    pub fn has(&self, name: &str) -> bool {
        self.0.blanks.iter().any(|&(_, place)| B::NAMES[place] == name)
    }

    /// The text with `values`, given in the order of `B::NAMES`, in its blanks.
    pub fn fill<const N: usize>(&self, values: [&dyn Display; N]) -> String {
        const { assert!(N == B::NAMES.len()) };
        self.0.fill(&values)
    }
}

impl<B: Blanks> FromStr for Phrase<B> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(CutText::new(text, B::NAMES)?, PhantomData))
    }
}

impl<B: Blanks> TryFrom<String> for Phrase<B> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// As it was written, with its blanks.
impl<B> Display for Phrase<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<B> Serialize for Phrase<B> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl CutText {
    fn new(text: &str, names: &'static [&'static str]) -> Result<Self, String> {
        let (mut blanks, mut rest) = (Vec::new(), text);
        while let Some((before, after)) = rest.split_once('{') {
            let known = names.iter().enumerate().find_map(|(place, name)| {
                Some((place, after.strip_prefix(name)?.strip_prefix('}')?))
            });
            let Some((place, after)) = known else {
                let blank = after.split_inclusive(['}', ' ']).next().unwrap_or_default().trim_end();
                let names = names.join("}, {");
                return Err(format!("`{{{blank}` cannot be filled in here; use {{{names}}}"));
            };
            blanks.push((before.to_owned(), place));
            rest = after;
        }
        Ok(Self { names, blanks, end: rest.to_owned() })
    }

    fn bare(&self) -> String {
        self.blanks.iter().map(|(text, _)| text.as_str()).chain([&*self.end]).collect()
    }

    fn fill(&self, values: &[&dyn Display]) -> String {
        let filled = self.blanks.iter().map(|(text, place)| format!("{text}{}", values[*place]));
        filled.collect::<String>() + &self.end
    }
}

impl Display for CutText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.blanks.iter().try_for_each(|(text, at)| write!(f, "{text}{{{}}}", self.names[*at]))?;
        f.write_str(&self.end)
    }
}
