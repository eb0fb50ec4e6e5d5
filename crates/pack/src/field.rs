//! The fields of a record, and the names under which an output holds them.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use sudoku_press_common::internal::{ensure, quoted};
use sudoku_press_common::{Error, Result};
use sudoku_press_core::internal::named_enum;

/// The most characters of a field's name.
const LONGEST_NAME: usize = 64;

named_enum! {
    /// A key of json and jsonl, and a column of csv and parquet.
    #[non_exhaustive]
    pub enum Field as "field" {
        /// The place in the pack, from 1.
        Index = "index",
        /// What equivalent puzzles share.
        Id = "id",
        /// The clues, row by row.
        Puzzle = "puzzle",
        /// The candidates of each cell, where pencil marks were read.
        Marks = "marks",
        /// Whether there is one solution, several or none.
        Status = "status",
        /// The solution, row by row.
        Solution = "solution",
        /// How many solutions there are, up to the count that was asked for.
        Solutions = "solutions",
        /// Those solutions.
        SolutionList = "solution_list",
        /// How many cells are given.
        Clues = "clues",
        /// The level.
        Difficulty = "difficulty",
        /// The rating of the hardest step.
        Rating = "rating",
        /// The techniques used, hardest first.
        Techniques = "techniques",
        /// A score that predicts a person's solving time.
        Effort = "effort",
        /// The number of digits.
        Size = "size",
        /// The name of the layout and rules.
        Variant = "variant",
        /// The rows and columns of a box.
        Box = "box",
        /// The region of each cell of a jigsaw.
        Regions = "regions",
        /// The cages, lines, dots and other markings.
        Constraints = "constraints",
        /// The name of the section.
        Section = "section",
        /// The split of a data set.
        Split = "split",
        /// Which disguised copy it is.
        Copy = "copy",
        /// The day that it is for.
        Date = "date",
        /// The solving path.
        Steps = "steps",
        /// The address that opens it in SudokuPad.
        Link = "link",
        /// How deeply assumptions must nest before singles refute them.
        Depth = "depth",
        /// The rules and markings in words.
        Rules = "rules",
    }
}

impl Field {
    /// Whether the value comes from grading.
    pub(crate) fn is_graded(self) -> bool {
        matches!(self, Self::Difficulty | Self::Rating | Self::Techniques | Self::Effort)
    }

    /// Whether it is written only where it is named, as it takes work or room.
    pub(crate) fn is_on_request(self) -> bool {
        matches!(self, Self::Steps | Self::Link | Self::Depth | Self::Rules)
    }

    /// Whether it says what kind of puzzle the cells are of.
    pub(crate) fn tells_shape(self) -> bool {
        use Field::{Box, Constraints, Link, Regions, Size, Variant};
        matches!(self, Size | Variant | Box | Regions | Constraints | Link)
    }
}

/// A [`Field`] under the name that an output gives it. A field converts into one with its own name.
///
/// As text it is `puzzle`, or `question=puzzle` under another name.
///
/// ```
/// use sudoku_press_pack::{Field, NamedField, OutputOptions};
///
/// let question: NamedField = "question=puzzle".parse()?;
/// assert_eq!((question.name(), question.field()), ("question", Field::Puzzle));
/// OutputOptions::default().fields = Some(vec![question, Field::Rating.into()]);
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedField {
    field: Field,
    name: Cow<'static, str>,
}

impl NamedField {
    /// Where its values come from.
    #[inline]
    pub fn field(&self) -> Field {
        self.field
    }

    /// Its key, or the heading of its column.
    #[inline]
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn is_renamed(&self) -> bool {
        self.name != self.field.name()
    }
}

/// Whether `field` is among `fields`, under any name.
pub fn is_among(field: Field, fields: &[NamedField]) -> bool {
    fields.iter().any(|it| it.field == field)
}

impl From<Field> for NamedField {
    fn from(field: Field) -> Self {
        Self { field, name: field.name().into() }
    }
}

impl fmt::Display for NamedField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_renamed() {
            write!(f, "{}={}", self.name, self.field)
        } else {
            self.field.fmt(f)
        }
    }
}

impl FromStr for NamedField {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((name, field)) = text.rsplit_once('=') else {
            return Ok(text.parse::<Field>()?.into());
        };
        let (name, field) = (name.trim(), field.trim());
        ensure!(
            field.parse::<Field>().is_ok() || name.parse::<Field>().is_err(),
            "{} is no field; the new name comes first, as in {}",
            quoted(field),
            quoted(&format!("{field}={name}"))
        );
        ensure!(
            (1..=LONGEST_NAME).contains(&name.chars().count())
                && !name.contains(|symbol: char| symbol.is_control() || ",=/\\".contains(symbol)),
            "{} cannot name a field; give 1 to {LONGEST_NAME} characters, without , = / or \\",
            quoted(name)
        );
        Ok(Self { field: field.parse()?, name: name.to_owned().into() })
    }
}
