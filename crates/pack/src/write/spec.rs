//! The resolved form of a target: all that decides its bytes.

use sudoku_press_book::Solutions;
use sudoku_press_book::internal::Outline;
use sudoku_press_common::internal::{Says, bail, blame, ensure, option, quoted, setting};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Kind, Variant};

use super::array_row::{ArrayRow, UNEVEN};
use super::description::{Description, Subject};
use super::target::{Selection, Target};
use crate::field::{Field, NamedField, is_among};
use crate::format::{Blank, Family, Format, is_gzip};
use crate::fpuzzles;
use crate::layouts::cell_count;

const MOST_PICTURES: u64 = 20_000;

pub struct OutputSpec {
    pub subject: Subject,
    pub format: Format,
    pub fields: Vec<NamedField>,
    /// Whether an option named them, so that every JSON record has them all.
    pub fields_are_named: bool,
    /// False for a csv that does not name its fields.
    pub has_header: bool,
    /// How many cells its first puzzle has.
    pub cell_count: usize,
    pub blank: u8,
    pub solutions: Solutions,
    pub selection: Selection,
    /// Whether it goes to anything but a file.
    pub is_stream: bool,
    pub is_gzip: bool,
    /// Whether steps may have inner chains.
    pub is_nested: bool,
}

impl OutputSpec {
    /// `outline` is the part of the description's that the target selects.
    pub fn new(target: &Target, description: &Description, outline: &Outline) -> Result<Self> {
        let (subject, options) = (description.subject, &target.options);
        let is_stream = target.destination.real_path()?.is_none();
        let format = match options.format {
            Some(format) => format,
            None if is_stream => stream_format(target, description, outline),
            None => {
                let names = Vec::from_iter(Format::ALL.iter().map(|it| it.name())).join(", ");
                bail!(
                    "{}unknown extension; use one of {names}, or give {}",
                    blame(&["path"]),
                    option("format")
                )
            }
        };
        ensure!(
            subject != Subject::Explanations
                || format.is_printed()
                || format.has_fields() && format != Format::Npz,
            "`{format}` has no place for steps; use txt, json, jsonl, csv, parquet, pdf, svg or png"
        );
        let named_fields = options.fields.clone().filter(|_| format.has_fields());
        let blank = if matches!(format, Format::Sdm | Format::OpenSudoku) {
            Blank::ZERO
        } else {
            options.blank.unwrap_or_default()
        };
        let spec = Self {
            subject,
            format,
            fields_are_named: named_fields.is_some(),
            fields: named_fields.unwrap_or_else(|| default_fields(description, format)),
            has_header: !(options.no_header && format == Format::Csv),
            cell_count: outline.groups.first().map_or(0, |group| cell_count(group.kind)),
            blank: blank.byte(),
            solutions: match subject {
                Subject::Grids => Solutions::None,
                Subject::Solutions => options.solutions.unwrap_or(Solutions::Only),
                _ => options.solutions.unwrap_or(Solutions::End),
            },
            selection: target.selection.clone(),
            is_stream,
            is_gzip: target.destination.path.as_deref().is_some_and(is_gzip),
            is_nested: description.nested,
        };
        spec.check_fields(description)?;
        for group in &outline.groups {
            spec.check_kind(group.kind)?;
            ensure!(format != Format::Npz || cell_count(group.kind) == spec.cell_count, "{UNEVEN}");
        }
        spec.check_format(target, outline.count())?;
        Ok(spec)
    }

    fn check_fields(&self, description: &Description) -> Result<()> {
        ensure!(!self.fields.is_empty(), "`fields` names no field");
        for (position, named) in self.fields.iter().enumerate() {
            let (field, name) = (&named.field(), named.name());
            let is_new = self.fields[..position].iter().all(|other| other.name() != name);
            ensure!(is_new, "the field {} is named twice", quoted(name));
            ensure!(
                self.format != Format::Npz || ArrayRow::of(*field).is_some(),
                "npz holds only numbers; take `{field}` out of {}, or use parquet",
                option("fields")
            );
            ensure!(
                !matches!(field, Field::Solutions | Field::SolutionList)
                    || description.extra_fields.contains(field),
                "the field `{field}` comes from solving with {}",
                option(if *field == Field::Solutions { "count" } else { "list" })
            );
            let from_solving = field.is_graded() || *field == Field::Steps;
            ensure!(
                self.subject != Subject::Grids
                    || !(from_solving || matches!(field, Field::Id | Field::Depth)),
                "a full grid has no `{field}`; take it out of {}",
                option("fields")
            );
            ensure!(
                self.subject != Subject::Puzzles || description.rated || !from_solving,
                "the field `{field}` needs grading, which {} skips; leave one of them out",
                option("no-rating")
            );
        }
        Ok(())
    }

    /// Refuses a format that does not suit the target's name, its place or its count.
    fn check_format(&self, target: &Target, count: u64) -> Result<()> {
        let (format, is_picture) = (self.format, self.format.family() == Family::Picture);
        ensure!(
            !self.is_gzip || !(format.is_binary() || format.is_drawn()),
            "`.gz` is for text formats, not for {format}; leave it out"
        );
        ensure!(
            !(format.is_binary() && target.destination.is_terminal),
            "{format} is not for a terminal; name a file with {}",
            option("output")
        );
        ensure!(
            target.covers.is_empty() || format.family() == Family::Book,
            "a cover needs a book; write one too, such as book.pdf"
        );
        ensure!(
            format.family() != Family::Player || self.subject != Subject::Grids,
            "a full grid leaves nothing to play; make puzzles for {format}"
        );
        if self.subject == Subject::Explanations {
            // Pictures of steps have limits of their own.
            ensure!(target.covers.is_empty(), "steps have no cover; leave it out");
            return Ok(());
        }
        ensure!(
            !(is_picture && self.is_stream && count > 1),
            "a stream holds one picture; name a file, such as puzzle.svg, to get one for each puzzle"
        );
        let count = count.saturating_mul(self.faces().len() as u64);
        ensure!(
            !is_picture || count <= MOST_PICTURES,
            "{count} image files are more than the limit of {MOST_PICTURES}; ask for fewer puzzles"
        );
        Ok(())
    }

    /// For each picture of a puzzle, whether it shows the solution.
    pub fn faces(&self) -> Vec<bool> {
        let is_shown = |&solved: &bool| {
            self.solutions != if solved { Solutions::None } else { Solutions::Only }
        };
        [false, true].into_iter().filter(is_shown).collect()
    }

    /// Refuses a kind that this output would not give back.
    pub fn check_kind(&self, kind: Kind) -> Result<()> {
        // A line of `solve` is an answer, and not a puzzle that could be misread.
        if (self.subject, self.format) == (Subject::Solutions, Format::Line) {
            return Ok(());
        }
        self.format.check_kind(kind)?;
        let lacks = |field| self.has(Field::Puzzle) && !self.has(field);
        ensure!(
            !(kind.has_regions() && lacks(Field::Regions) && lacks(Field::Rules)),
            "a jigsaw cannot be written without its regions; add `regions` to {}",
            option("fields")
        );
        ensure!(
            !(kind.has_markings()
                && [Field::Constraints, Field::Link, Field::Rules].into_iter().all(lacks)),
            "a {kind} cannot be written without its markings; add `constraints` to {}",
            option("fields")
        );
        ensure!(
            !(kind.unusual_box().is_some() && lacks(Field::Box) && self.has(Field::Variant)),
            "`variant` alone would misname a {kind}; add `box` to {}",
            option("fields")
        );
        if self.has(Field::Link)
            && let Some(reason) = fpuzzles::obstacle(kind)
        {
            bail!("a {kind} has no `link`: {reason}; take it out of {}", option("fields"));
        }
        Ok(())
    }

    /// What this output, called `name`, does not say of the puzzles of `outline`.
    pub fn note(&self, name: &str, outline: &Outline) -> Option<Warning> {
        if self.solutions == Solutions::Previous
            && matches!(self.format.family(), Family::Captioned | Family::Picture)
        {
            let previous = setting("solutions", self.solutions);
            return Some(
                WarningKind::Doubtful
                    .says(format!("{previous} is for books; {name} has its solutions as usual")),
            );
        }
        if self.format.family() == Family::Player && self.solutions == Solutions::None {
            let none = setting("solutions", self.solutions);
            let doubt =
                format!("{name} holds the solutions in spite of {none}, to check the player");
            return Some(WarningKind::Doubtful.says(doubt));
        }
        let is_bare = self.format.family() == Family::Bare && self.subject != Subject::Solutions;
        let splits = outline.groups.iter().filter_map(|it| it.section.as_ref()?.split.as_ref());
        if self.format == Format::Npz && splits.clone().min() != splits.max() {
            let doubt =
                format!("{name} has no place for `split`; give each split a file of its own");
            return Some(WarningKind::Doubtful.says(doubt));
        }
        let lacks = |field| is_bare || self.has(Field::Puzzle) && !self.states(field);
        let unstated = |kind: Kind| {
            let lost =
                [(kind.has_markings(), Field::Constraints), (kind.has_regions(), Field::Regions)];
            let lost =
                lost.iter().find(|&&(is_needed, it)| is_needed && lacks(it) && lacks(Field::Link));
            if let Some((_, field)) = lost {
                return Some(format!(
                    "{name} has no field called `{field}`, so it may not read back"
                ));
            }
            let is_plain = kind.is_classic() || kind.variants() == Variant::Jigsaw.into();
            let variant = (!is_plain && lacks(Field::Variant) && lacks(Field::Link))
                .then(|| setting("variant", kind.variants()));
            let box_size = kind.unusual_box().filter(|_| lacks(Field::Box));
            let what = if variant.is_some() { "variant" } else { "boxes" };
            let settings = variant.into_iter().chain(box_size.map(|it| setting("box", it)));
            let settings = settings.reduce(|one, other| format!("{one} {other}"))?;
            Some(format!("{name} does not name its {what}; read it with {settings}"))
        };
        Some(WarningKind::Note.says(outline.groups.iter().find_map(|it| unstated(it.kind))?))
    }

    /// Whether `field` is a key or a column.
    pub fn has(&self, field: Field) -> bool {
        self.format.has_fields() && is_among(field, &self.fields)
    }

    /// Whether a reader finds `field` by its name.
    fn states(&self, field: Field) -> bool {
        self.format.has_fields() && self.has_header && self.fields.contains(&field.into())
    }

    /// Whether the output shows anything that comes from grading, where it is not a book.
    pub fn shows_grade(&self) -> bool {
        // An explanation in words takes the grade from its own path.
        let is_captioned = self.format == Format::Txt && self.subject != Subject::Explanations;
        (self.format.has_fields() || is_captioned)
            && self.fields.iter().any(|it| it.field().is_graded())
    }
}

/// The format of a terminal, pipe or device for which none was named.
fn stream_format(target: &Target, description: &Description, outline: &Outline) -> Format {
    let (subject, counts) =
        (description.subject, description.extra_fields.contains(&Field::Solutions));
    let (options, is_terminal) = (&target.options, target.destination.is_terminal);
    let fits_lines = outline.groups.iter().all(|group| group.kind.is_told_by_length());
    if options.no_header {
        Format::Csv
    } else if options.fields.is_some() {
        Format::Jsonl
    } else if is_terminal || options.solutions.is_some() || subject == Subject::Explanations {
        Format::Txt
    } else if !fits_lines || counts || subject == Subject::Ratings {
        Format::Jsonl
    } else {
        Format::Line
    }
}

fn default_fields(description: &Description, format: Format) -> Vec<NamedField> {
    let Description { subject, rated, outline, .. } = description;
    let whole_record = !matches!(subject, Subject::Grids | Subject::Solutions);
    // JSON leaves out, record by record, the shape's fields that a puzzle does not need.
    let is_needed = |needs: fn(Kind) -> bool| {
        format.family() != Family::Table || outline.groups.iter().any(|group| needs(group.kind))
    };
    let is_default = |field: &Field| match field {
        _ if format == Format::Npz && ArrayRow::of(*field).is_none_or(|it| it == ArrayRow::Id) => {
            false
        }
        Field::Index | Field::Solution => true,
        Field::Puzzle => *subject != Subject::Grids,
        Field::Status if description.extra_fields.contains(field) => true,
        Field::Status => !matches!(subject, Subject::Puzzles | Subject::Grids),
        Field::Id | Field::Clues => whole_record,
        Field::Difficulty | Field::Rating | Field::Techniques | Field::Effort => {
            whole_record && *rated
        }
        Field::Size | Field::Variant => is_needed(|kind| kind != Kind::default()),
        Field::Box => is_needed(|kind| kind.unusual_box().is_some()),
        Field::Regions => is_needed(Kind::has_regions),
        Field::Constraints => is_needed(Kind::has_markings),
        Field::Marks if format.family() == Family::Objects => {
            !matches!(subject, Subject::Puzzles | Subject::Grids)
        }
        Field::Section
        | Field::Split
        | Field::Copy
        | Field::Date
        | Field::Marks
        | Field::Solutions
        | Field::SolutionList => description.extra_fields.contains(field),
        Field::Steps => *subject == Subject::Explanations,
        Field::Link | Field::Depth | Field::Rules => false,
    };
    Field::ALL.iter().copied().filter(is_default).map(Into::into).collect()
}
