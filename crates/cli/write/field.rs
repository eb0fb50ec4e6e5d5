//! The fields of a record, and their values.

use jiff::civil::Date;
use sudoku_press_core::{Grid, Id, named_enum};
use sudoku_press_puzzle::{Rating, Technique};

use super::steps::{self, StepData};
use crate::record::Record;

named_enum! {
    /// A key of json and jsonl, and a column of csv and parquet.
    pub enum Field as "field" {
        Index = "index",
        Id = "id",
        Puzzle = "puzzle",
        Status = "status",
        Solution = "solution",
        Clues = "clues",
        Difficulty = "difficulty",
        Rating = "rating",
        Techniques = "techniques",
        Effort = "effort",
        Size = "size",
        Variant = "variant",
        Regions = "regions",
        Section = "section",
        Split = "split",
        Copy = "copy",
        Date = "date",
        Steps = "steps",
    }
}

/// The value of a field, before a format spells it.
pub enum Value<'a> {
    Integer(u64),
    Id(Id),
    Grid(&'a Grid),
    /// One of our own names, which needs no escaping.
    Name(&'static str),
    /// Text from the user.
    Text(&'a str),
    Regions(String),
    /// `None` is beyond the top of the ladder.
    Rating(Option<Rating>),
    Techniques(&'a [Technique]),
    Date(Date),
    Steps(Vec<StepData>),
}

impl Field {
    /// Whether the value comes from grading.
    pub fn is_graded(self) -> bool {
        matches!(self, Self::Difficulty | Self::Rating | Self::Techniques | Self::Effort)
    }

    /// The value, where `record` has one.
    #[inline(always)]
    pub(super) fn of(self, record: &Record) -> Option<Value<'_>> {
        let (shape, grade) = (record.puzzle.shape(), record.grade.as_ref());
        Some(match self {
            Self::Index => Value::Integer(record.index),
            Self::Id => Value::Id(record.id?),
            Self::Puzzle => Value::Grid(&record.puzzle),
            Self::Status => Value::Name(record.status.name()),
            Self::Solution => Value::Grid(record.solution.as_ref()?),
            Self::Clues => Value::Integer(record.puzzle.clue_count() as u64),
            Self::Difficulty => Value::Name(grade?.level().name()),
            Self::Rating => Value::Rating(grade?.rating()),
            Self::Techniques => Value::Techniques(grade?.techniques()),
            Self::Effort => Value::Integer(grade?.effort().into()),
            Self::Size => Value::Integer(shape.size().get() as u64),
            Self::Variant => Value::Name(shape.variant().name()),
            Self::Regions => Value::Regions(shape.regions()?),
            Self::Section => Value::Text(&record.section.as_ref()?.name),
            Self::Split => Value::Text(record.section.as_ref()?.split.as_ref()?),
            Self::Copy => Value::Integer(record.copy?.into()),
            Self::Date => Value::Date(record.date?),
            Self::Steps => Value::Steps(steps::of_record(record)?),
        })
    }
}

impl Value<'_> {
    /// Appends the value as plain text: no quotes or escapes, and nothing for a null.
    #[inline(always)]
    pub fn spell(&self, blank: u8, out: &mut Vec<u8>) {
        match self {
            Self::Integer(number) => out.extend(itoa::Buffer::new().format(*number).as_bytes()),
            Self::Id(id) => {
                let digit =
                    |place| b"0123456789abcdef"[(u64::from(*id) >> (4 * place)) as usize % 16];
                out.extend(std::array::from_fn::<_, 16, _>(|index| digit(15 - index)));
            }
            Self::Grid(grid) => grid.write_symbols(blank, out),
            Self::Name(name) => out.extend(name.as_bytes()),
            Self::Text(text) => out.extend(text.as_bytes()),
            Self::Regions(regions) => out.extend(regions.as_bytes()),
            Self::Rating(None) => {}
            Self::Rating(Some(rating)) => {
                out.extend(itoa::Buffer::new().format(rating.tenths() / 10).as_bytes());
                out.extend([b'.', b'0' + rating.tenths() % 10]);
            }
            Self::Techniques(techniques) => {
                for (position, technique) in techniques.iter().enumerate() {
                    out.extend((position > 0).then_some(b' '));
                    out.extend(technique.name().as_bytes());
                }
            }
            Self::Date(date) => out.extend(date.to_string().as_bytes()),
            Self::Steps(steps) => super::text::push_json(steps, out),
        }
    }
}
