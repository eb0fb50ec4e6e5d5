//! One thing to write: where, how, and which puzzles.

use sudoku_press_book::internal::Label;
use sudoku_press_book::{BookOptions, Solutions};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Form, Options, Slot, Spelled, ensure, option, options};

use super::destination::Destination;
use crate::field::{Field, NamedField, is_among};
use crate::format::{Blank, Format};

options! {
    /// How records are written. What is `None` takes its default.
    pub struct OutputOptions {
        /// json, jsonl, txt, line, sdm, csv, parquet, npz, opensudoku, fpuzzles, pdf, svg, png or html
        /// [default: txt on a terminal; in a pipe line, or jsonl where a line would lose something]
        format: Option<Format> = Slot::text("F").among(Format::ALL),
        /// The fields of json, jsonl, csv, parquet and npz, in order: index, id, puzzle, marks, status,
        /// solution, solutions, solution_list, clues, difficulty, rating, techniques, effort, size,
        /// variant, box, regions, constraints, section, split, copy, date, steps, link, depth, rules.
        /// question=puzzle gives one another name
        fields: Option<Vec<NamedField>> = fields_slot(),
        /// Leave out the header of a csv
        no_header: bool = Slot::switch(),
        /// The character of an empty cell [default: .]
        blank: Option<Blank> = Slot::text("C"),
        /// Whether txt, pdf and pictures show solutions: end, none or only; or in a book previous, each
        /// with the next puzzle [default: end]
        solutions: Option<Solutions> = Slot::text("WHERE").among(Solutions::ALL),
    }
}

fn fields_slot(fields: &mut Option<Vec<NamedField>>) -> Slot<'_> {
    let name = |field: &NamedField| Spelled::Text(field.to_string());
    let read = |text: &str| text.split(',').map(str::parse).collect::<Result<Vec<_>, _>>();
    Slot::custom(fields, Form::Commas("A,B"), read, move |it| {
        Spelled::List(it.iter().map(name).collect())
    })
}

impl OutputOptions {
    /// Whether `field` is among those that are named, if any are.
    pub(crate) fn names(&self, field: Field) -> Option<bool> {
        Some(is_among(field, self.fields.as_ref()?))
    }

    /// Refuses an option that would have changed the data, and that none of `formats` obeys.
    pub(crate) fn check(&self, formats: &[Option<Format>]) -> Result<()> {
        let any = |obeys: fn(Format) -> bool| formats.iter().any(|it| it.is_none_or(obeys));
        let [format, fields, solutions] = ["format", "fields", "solutions"].map(option);
        ensure!(
            self.format.is_none() || formats.contains(&self.format),
            "{format} changes none of several outputs that each have an extension; leave it out"
        );
        ensure!(
            self.fields.is_none() || any(Format::has_fields),
            "{fields} is for json, jsonl, csv, parquet and npz, and no output is one of them"
        );
        ensure!(
            !self.no_header || any(|format| format == Format::Csv),
            "{} is for csv, and no output is one",
            option("no-header")
        );
        ensure!(
            self.solutions.is_none() || any(Format::is_printed),
            "{solutions} is for txt, pdf and pictures; elsewhere choose the columns with {fields}"
        );
        Ok(())
    }
}

/// The key of each option of `book` that none of `formats` obeys, with a sentence that says so.
pub fn unobeyed(book: &BookOptions, formats: &[Option<Format>]) -> Vec<(String, String)> {
    unobeyed_by(book, formats, Format::obeys)
}

/// The same by another account of which format `obeys` which key.
pub fn unobeyed_by(
    book: &BookOptions,
    formats: &[Option<Format>],
    obeys: fn(Format, &str) -> bool,
) -> Vec<(String, String)> {
    let is_idle = |key: &String| !formats.iter().flatten().any(|&format| obeys(format, key));
    let explain = |key: String| {
        let obeying = Format::ALL.iter().filter(|&&format| obeys(format, &key));
        let names = Vec::from_iter(obeying.map(|format| format.name())).join(", ");
        let advice =
            if names.is_empty() { "leave it out".into() } else { format!("it is for {names}") };
        let sentence = format!("{} changes no output; {advice}", option(&key));
        (key, sentence)
    };
    book.given().into_iter().filter(is_idle).map(explain).collect()
}

/// One output. Its `format` is the one that an option or its extension names, if either does.
pub struct Target<'a> {
    pub destination: Destination<'a>,
    pub options: OutputOptions,
    pub book: BookOptions,
    pub covers: Vec<Destination<'a>>,
    pub selection: Selection,
}

/// Which puzzles of a pack an output takes: those that meet both conditions. By default, all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub split: Option<String>,
    /// Names of sections.
    pub sections: Option<Vec<String>>,
}

impl Selection {
    pub fn takes(&self, section: Option<&Label>) -> bool {
        let in_split = |split| section.is_some_and(|it| it.split.as_ref() == Some(split));
        let is_named = |names: &Vec<_>| section.is_some_and(|it| names.contains(&it.name));
        self.split.as_ref().is_none_or(in_split) && self.sections.as_ref().is_none_or(is_named)
    }
}
