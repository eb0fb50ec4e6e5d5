//! The values of a record's fields.

use jiff::civil::Date;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Constraint, Grid, Id};
use sudoku_press_puzzle::{Rating, Technique};

use super::rules;
use super::steps::{self, StepData};
use crate::field::Field;
use crate::fpuzzles;
use crate::record::Record;
use crate::run::Worker;

/// The value of a field, before a format spells it.
pub enum FieldValue<'a> {
    Integer(u64),
    Id(Id),
    Grid(&'a Grid),
    /// One of our own names, which needs no escaping.
    Name(&'static str),
    /// Text from the user.
    Text(&'a str),
    /// Text of our own that no record holds.
    Built(String),
    /// `None` is beyond the top of the ladder.
    Rating(Option<Rating>),
    Techniques(&'a [Technique]),
    Grids(&'a [Grid]),
    Constraints(&'a [Constraint]),
    Date(Date),
    Steps(Vec<StepData>),
}

impl<'a> FieldValue<'a> {
    /// The value of `field`, where `record` has one.
    #[inline(always)]
    pub fn of(field: Field, record: &'a Record, worker: &Worker) -> Option<Self> {
        let (shape, grade) = (record.puzzle.shape(), record.grade.as_ref());
        Some(match field {
            Field::Index => Self::Integer(record.index),
            Field::Id => Self::Id(record.id?),
            Field::Puzzle => Self::Grid(&record.puzzle),
            Field::Marks => Self::Built(record.marks.as_ref()?.to_string()),
            Field::Solutions => Self::Integer(record.solutions.as_ref()?.count.into()),
            Field::SolutionList => Self::Grids(record.solutions.as_ref()?.list.as_ref()?),
            Field::Status => Self::Name(record.status.name()),
            Field::Solution => Self::Grid(record.solution.as_ref()?),
            Field::Clues => Self::Integer(record.puzzle.clue_count() as u64),
            Field::Difficulty => Self::Name(grade?.level().name()),
            Field::Rating => Self::Rating(grade?.rating()),
            Field::Techniques => Self::Techniques(grade?.techniques()),
            Field::Effort => Self::Integer(grade?.effort().into()),
            Field::Size => Self::Integer(shape.size().get() as u64),
            Field::Variant if shape.kind().variants() == shape.variant().into() => {
                Self::Name(shape.variant().name())
            }
            Field::Variant => Self::Built(shape.kind().variants().to_string()),
            Field::Box => Self::Built(shape.kind().box_size()?.to_string()),
            Field::Regions => Self::Built(shape.regions()?),
            Field::Constraints if !shape.kind().has_markings() => return None,
            Field::Constraints => Self::Constraints(shape.constraints()),
            Field::Section => Self::Text(&record.section.as_ref()?.name),
            Field::Split => Self::Text(record.section.as_ref()?.split.as_ref()?),
            Field::Copy => Self::Integer(record.copy?.into()),
            Field::Date => Self::Date(record.date?),
            Field::Steps => Self::Steps(steps::of_record(record, worker.ladder())?),
            Field::Link => Self::Built(link_to(record)),
            Field::Depth => Self::Integer(record.depth(&worker.cancel)?.into()),
            Field::Rules => Self::Built(rules::in_words(shape)),
        })
    }

    /// Appends the value as plain text: no quotes or escapes, and nothing for a null.
    ///
    /// Each format spells every field of every record, so this keeps clear of `fmt`.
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
            Self::Built(text) => out.extend(text.as_bytes()),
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
            Self::Grids(grids) => {
                for (position, grid) in grids.iter().enumerate() {
                    out.extend((position > 0).then_some(b' '));
                    grid.write_symbols(blank, out);
                }
            }
            Self::Date(date) => out.extend(date.to_string().as_bytes()),
            // Neither memory nor these, which have no maps, can fail to serialise.
            Self::Constraints(constraints) => _ = serde_json::to_writer(out, constraints),
            Self::Steps(steps) => _ = serde_json::to_writer(out, steps),
        }
    }
}

pub fn link_to(record: &Record) -> String {
    fpuzzles::link::to(&fpuzzles::encode(&record.puzzle, record.solution.as_ref()))
}
