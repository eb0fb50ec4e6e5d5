//! The resolved form of a target: all that decides its bytes.

use anyhow::{Result, bail, ensure};
use sudoku_press_core::{Size, Variant};

use super::destination::Place;
use super::{Content, Description, Selection, Target};
use crate::book::{Outline, Solutions};
use crate::format::{Blank, Format};
use crate::record::Field;

pub struct Layout {
    pub content: Content,
    pub format: Format,
    pub fields: Vec<Field>,
    /// Whether `--fields` named them, so that every JSON record has them all.
    pub fields_are_named: bool,
    pub blank: u8,
    pub solutions: Solutions,
    pub selection: Selection,
}

impl Layout {
    /// `outline` is the part of the description's that the target selects.
    pub fn new(
        target: &Target,
        place: &Place,
        description: &Description,
        outline: &Outline,
    ) -> Result<Self> {
        let content = description.content;
        let format = match target.named_format() {
            Some(format) => format,
            None if place.is_stream() => stream_format(target, place, content, outline),
            None => {
                let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
                bail!("unknown extension; use one of {}, or give --format", names.join(", "))
            }
        };
        ensure!(
            content != Content::Explanations || format == Format::Txt || format.has_fields(),
            "`{format}` has no place for steps; use txt, json, jsonl, csv or parquet"
        );
        let named_fields = target.fields.clone().filter(|_| format.has_fields());
        let blank = if matches!(format, Format::Sdm | Format::OpenSudoku) {
            Blank::ZERO
        } else {
            target.blank.unwrap_or_default()
        };
        let layout = Self {
            content,
            format,
            fields_are_named: named_fields.is_some(),
            fields: named_fields.unwrap_or_else(|| default_fields(description, format)),
            blank: blank.byte(),
            solutions: match content {
                Content::Grids => Solutions::None,
                Content::Solutions => target.solutions.unwrap_or(Solutions::Only),
                _ => target.solutions.unwrap_or(Solutions::End),
            },
            selection: target.selection.clone(),
        };
        layout.check_fields(description)?;
        for group in &outline.groups {
            layout.check_shape(group.size, group.variant)?;
        }
        Ok(layout)
    }

    fn check_fields(&self, description: &Description) -> Result<()> {
        ensure!(!self.fields.is_empty(), "`fields` names no field");
        for (position, field) in self.fields.iter().enumerate() {
            ensure!(!self.fields[..position].contains(field), "the field `{field}` is named twice");
            let from_solving = field.is_graded() || *field == Field::Steps;
            ensure!(
                self.content != Content::Grids || !(from_solving || *field == Field::Id),
                "a full grid has no `{field}`; take it out of --fields"
            );
            ensure!(
                self.content != Content::Puzzles || description.rated || !from_solving,
                "the field `{field}` needs grading, which --no-rating skips; leave one of them out"
            );
        }
        Ok(())
    }

    pub fn check_shape(&self, size: Size, variant: Variant) -> Result<()> {
        ensure!(
            variant != Variant::Jigsaw || !self.has(Field::Puzzle) || self.has(Field::Regions),
            "a jigsaw cannot be written without its regions; add `regions` to --fields"
        );
        // A line of `solve` is an answer, and not a puzzle that could be misread.
        if (self.content, self.format) == (Content::Solutions, Format::Line) {
            return Ok(());
        }
        self.format.check_shape(size, variant)
    }

    /// A variant in `outline` whose puzzles this output holds without saying what they are.
    pub fn unstated_variant(&self, outline: &Outline) -> Option<Variant> {
        let is_bare = self.format == Format::Line && self.content != Content::Solutions
            || self.has(Field::Puzzle) && !self.has(Field::Variant);
        let mut variants = outline.groups.iter().map(|group| group.variant);
        variants.find(|it| is_bare && !matches!(it, Variant::Classic | Variant::Jigsaw))
    }

    /// Whether `field` is a key or a column.
    pub fn has(&self, field: Field) -> bool {
        self.format.has_fields() && self.fields.contains(&field)
    }

    /// Whether the output shows anything that comes from grading, where it is not a book.
    pub fn shows_grade(&self) -> bool {
        // An explanation in words takes the grade from its own path.
        let is_captioned = self.format == Format::Txt && self.content != Content::Explanations;
        (self.format.has_fields() || is_captioned)
            && self.fields.iter().any(|field| field.is_graded())
    }
}

/// The format of a terminal, pipe or device for which none was named.
fn stream_format(target: &Target, place: &Place, content: Content, outline: &Outline) -> Format {
    let has_variant = outline.groups.iter().any(|group| group.variant != Variant::Classic);
    if target.fields.is_some() {
        Format::Jsonl
    } else if place.is_terminal() || target.solutions.is_some() || content == Content::Explanations
    {
        Format::Txt
    } else if has_variant || content == Content::Ratings {
        Format::Jsonl
    } else {
        Format::Line
    }
}

fn default_fields(description: &Description, format: Format) -> Vec<Field> {
    let Description { content, rated, outline, .. } = description;
    let whole_record = !matches!(content, Content::Grids | Content::Solutions);
    // JSON leaves out, record by record, the shape's fields that a puzzle does not need.
    let is_table = format.is_table();
    let mut shapes = outline.groups.iter().map(|group| (group.size, group.variant));
    let has_other_shapes = shapes.clone().any(|shape| shape != (Size::Nine, Variant::Classic));
    let has_jigsaws = shapes.any(|(_, variant)| variant == Variant::Jigsaw);
    let is_default = |field: &Field| match field {
        Field::Index | Field::Solution => true,
        Field::Puzzle => *content != Content::Grids,
        Field::Status => !matches!(content, Content::Puzzles | Content::Grids),
        Field::Id | Field::Clues => whole_record,
        Field::Difficulty | Field::Rating | Field::Techniques | Field::Effort => {
            whole_record && *rated
        }
        Field::Size | Field::Variant => !is_table || has_other_shapes,
        Field::Regions => !is_table || has_jigsaws,
        Field::Section | Field::Split | Field::Copy | Field::Date => {
            description.extra_fields.contains(field)
        }
        Field::Steps => *content == Content::Explanations,
    };
    Field::ALL.iter().copied().filter(is_default).collect()
}
