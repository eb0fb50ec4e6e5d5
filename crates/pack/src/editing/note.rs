//! Errors and warnings, each with the fields that may have caused it.

use std::cmp::Reverse;

use serde::Serialize;
use sudoku_press_common::internal::{Suspect, suspects};
use sudoku_press_common::{Error, Message, Warning, WarningKind};

use super::draft::{DraftTable, RecipeDraft, TableAddress, TableList};
use crate::recipe::Recipe;
use crate::seed::whole_number;

/// What a message about a book is laid at, if it names no suspect.
const LAYOUT: [&str; 3] = ["template", "page", "per-page"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Severity {
    Error,
    Warning,
    Note,
}

/// A key of a table, whether or not it is stated there, or else the table as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct FormSpot {
    table: TableAddress,
    key: Option<String>,
}

/// Something that a maker should hear of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    severity: Severity,
    /// It spells options as a recipe does.
    text: String,
    /// The likeliest first. There is none where the text is no TOML.
    spots: Vec<FormSpot>,
    /// The line of the recipe that it is about, from 1.
    line: Option<usize>,
}

/// Takes down the notes on one draft.
pub struct NoteTaker<'a> {
    draft: &'a RecipeDraft,
    recipe: Option<&'a Recipe>,
    /// The output that is being worked on.
    pub output: Option<usize>,
    pub notes: Vec<Note>,
}

impl<'a> NoteTaker<'a> {
    /// `recipe` is what `draft` reads as, if it does.
    pub fn new(draft: &'a RecipeDraft, recipe: Option<&'a Recipe>) -> Self {
        Self { draft, recipe, output: None, notes: Vec::new() }
    }

    pub fn error(&mut self, error: &Error) {
        self.add(Severity::Error, error.message());
    }

    pub fn warnings(&mut self, warnings: impl IntoIterator<Item = Warning>) {
        for Warning { kind, message, .. } in warnings {
            let severity =
                if kind == WarningKind::Note { Severity::Note } else { Severity::Warning };
            self.add(severity, &message);
        }
    }

    fn add(&mut self, severity: Severity, message: &Message) {
        let (text, tables) = (message.to_string(), self.draft.tables().unwrap_or_default());
        let placed = self.draft.file.line_in(&text);
        let line = placed.map(|(line, _)| line + 1).filter(|_| !tables.is_empty());
        let (at_line, text) =
            match placed.and_then(|(line, rest)| Some((spot_at(&tables, line)?, rest))) {
                Some((spot, rest)) => (Some(spot), rest.to_owned()),
                None => (None, text),
            };
        let spots =
            if tables.is_empty() { Vec::new() } else { self.spots(message, at_line, &tables) };
        if self.notes.iter().all(|it| (&it.text, &it.spots) != (&text, &spots)) {
            self.notes.push(Note { severity, text, spots, line });
        }
    }

    /// Those that the draft states come first, since a default is seldom at fault.
    fn spots(
        &self,
        message: &Message,
        at_line: Option<FormSpot>,
        tables: &[DraftTable],
    ) -> Vec<FormSpot> {
        let mut scope =
            at_line.as_ref().map_or(self.output.map(|it| (TableList::Output, it)), |it| it.table);
        let (mut keys, mut stated) = (Vec::new(), Vec::new());
        for suspect in suspects(message) {
            match suspect {
                Suspect::Key(key) => keys.push(key),
                Suspect::Section(name) => scope = self.table_of_section(name).or(scope),
                Suspect::Text(text) => stated.extend(spots_with(tables, text)),
            }
        }
        keys.extend(at_line.as_ref().and_then(|spot| spot.key.as_deref()));
        if keys.is_empty() && at_line.is_none() && stated.is_empty() {
            let is_of_book = tables.iter().any(|it| it.address == scope && it.is_book);
            keys.extend(LAYOUT.into_iter().filter(|_| is_of_book));
        }
        // All sections have a say in an output, and none has in another section.
        let is_near = |table: &&DraftTable| match (table.address, scope) {
            (None, _) | (Some((TableList::Section, _)), None | Some((TableList::Output, _))) => {
                true
            }
            (address, _) => address == scope,
        };
        let mut near = Vec::from_iter(tables.iter().filter(is_near));
        // Of several sections, the largest is the likeliest.
        let count = |table: &DraftTable| table.text("count").and_then(whole_number);
        near.sort_by_key(|table| {
            (table.address != scope, table.address.is_some(), Reverse(count(table)))
        });
        let spot = |table, key: &str| FormSpot { table, key: Some(key.to_owned()) };
        for &key in &keys {
            let stating = near.iter().filter(|table| table.values.contains_key(key));
            stated.extend(stating.map(|table| spot(table.address, key)));
        }
        let unstated = keys.iter().map(|key| spot(scope, key));
        stated.into_iter().chain(unstated).chain([FormSpot { table: scope, key: None }]).collect()
    }

    fn table_of_section(&self, name: &str) -> TableAddress {
        let section = self.recipe?.pack.sections.iter().find(|it| it.label.name == name)?;
        Some((TableList::Section, section.table))
    }
}

/// The last key or header that starts no later than `line`.
fn spot_at(tables: &[DraftTable], line: usize) -> Option<FormSpot> {
    let starts = tables.iter().flat_map(|table| table.lines.iter().map(move |it| (table, it)));
    let (table, (_, key)) = starts.filter(|(_, it)| it.0 <= line).max_by_key(|(_, it)| it.0)?;
    Some(FormSpot { table: table.address, key: key.clone() })
}

/// The keys that have `text` in their values.
fn spots_with<'a>(tables: &'a [DraftTable], text: &'a str) -> impl Iterator<Item = FormSpot> {
    tables.iter().flat_map(move |table| {
        let having =
            table.values.iter().filter(move |it| it.1.iter().any(|item| item.contains(text)));
        having.map(|(key, _)| FormSpot { table: table.address, key: Some(key.clone()) })
    })
}
