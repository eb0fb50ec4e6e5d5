//! Putting another language in the place of the built-in English.
//!
//! A language file has `[words]` as a template has it. Where a built-in template has words of its
//! own, as `kids` has, a table of that name translates them.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::path::Path;

use sudoku_press_common::internal::{Says, TomlFile, bail, blame, error, option, unknown_key};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_templates::{BOOKS, FORMER_ENGLISH, LANGUAGES};
use toml::de::DeValue;
use toml::{Spanned, Table, Value};

use super::inheritance::{ROOT, built_in, fill_in, lineage, names};
use super::words::Words;
use crate::shelf::Shelf;

/// The table of a template or a language that has its words.
const WORDS: &str = "words";
/// How many keys a warning names.
const MOST_NAMED: usize = 8;

pub struct Language {
    name: String,
    /// `None` for the built-in English, in which every template's words stay as they are.
    tables: Option<Table>,
}

impl Language {
    /// The one with the code or at the path `name`, unless that is empty.
    pub fn find(name: &Path, shelf: &mut Shelf) -> Result<Option<Self>> {
        let known = name.to_str().and_then(|name| built_in(LANGUAGES, name));
        let file = match known {
            Some(known) => TomlFile::read(known.name, known.text.as_bytes())?,
            None if name == Path::new("") => return Ok(None),
            None if name.exists() => {
                shelf.record(name);
                TomlFile::open(name)?
            }
            None => bail!(
                "there is no language `{}`; give a TOML file, or one of {}",
                name.display(),
                names(LANGUAGES)
            ),
        };
        let is_english = known.is_some_and(|it| it.name == LANGUAGES[0].name);
        let tables = (!is_english).then(|| checked(&file)).transpose()?;
        Ok(Some(Self { name: file.name.clone(), tables }))
    }

    /// A template's `words` in this language, as far as they are built-in English.
    pub fn translate(&self, mut words: Value, warnings: &mut Vec<Warning>) -> Result<Words> {
        let english = english();
        let (mut kept, mut missing) = (Vec::new(), Vec::new());
        each_text(&mut words, &mut Vec::new(), &mut |path, text| {
            let voice = english.iter().find(|(_, words)| at(words, path) == Some(text));
            match (voice, &self.tables) {
                _ if text.as_str() == Some("") => {}
                (None, _) => kept.push(path.join(".")),
                (Some(_), None) => {}
                (Some((voice, _)), Some(tables)) => {
                    match [voice, WORDS].into_iter().find_map(|it| at(tables.get(it)?, path)) {
                        Some(translation) => *text = translation.clone(),
                        None => missing.push(path.join(".")),
                    }
                }
            }
        });
        let language = option("language");
        for (keys, doubt) in [
            (
                kept,
                format!(
                    "{language} leaves the template's own words as they are; under [words], translate or delete"
                ),
            ),
            (
                missing,
                format!(
                    "{}some words stay English; under [words] in {}, add",
                    blame(&["language"]),
                    self.name
                ),
            ),
        ] {
            warnings.extend(
                listed(&keys).map(|keys| WarningKind::Doubtful.says(format!("{doubt} {keys}"))),
            );
        }
        // By way of text, so that words are read by one piece of code.
        let text = toml::to_string(&words).map_err(|cause| error!("{}: {cause}", self.name))?;
        let file = TomlFile::read(&self.name, text.as_bytes())?;
        file.convert(file.table()?, PhantomData)
    }
}

/// The keys of those of a template's `words` that are no built-in English.
pub fn own_keys(mut words: Value) -> BTreeSet<String> {
    let (english, mut keys) = (english(), BTreeSet::new());
    each_text(&mut words, &mut Vec::new(), &mut |path, text| {
        keys.extend(
            english.iter().all(|(_, words)| at(words, path) != Some(text)).then(|| path.join(".")),
        );
    });
    keys
}

/// The tables of a language file, each of which is good as a template's words.
fn checked(file: &TomlFile) -> Result<Table> {
    let table = file.table()?;
    let english = lineage(ROOT).next().and_then(|(_, mut root)| root.remove(WORDS));
    let voices = Vec::from_iter([WORDS].into_iter().chain(BOOKS.iter().map(|it| it.name)));
    for (key, value) in table.get_ref() {
        let (key, place) = (&**key.get_ref(), file.place_of(&table, key.get_ref()));
        let (DeValue::Table(own), true) = (value.get_ref(), voices.contains(&key)) else {
            bail!(
                "{place}: {}; a language file starts with [words]",
                unknown_key(key, &[WORDS, "kids"])
            );
        };
        let mut whole = own.clone();
        let english = english.as_ref().and_then(|it| it.get_ref().as_table());
        fill_in(&mut whole, english.cloned().unwrap_or_default());
        file.convert(Spanned::new(value.span(), whole), PhantomData::<Words>)?;
    }
    file.convert(table, PhantomData)
}

/// All built-in English, each part with the table that translates it.
fn english() -> Vec<(&'static str, Value)> {
    let general = [ROOT.text, FORMER_ENGLISH].map(|text| (WORDS, text));
    let all = general.into_iter().chain(BOOKS[1..].iter().map(|book| (book.name, book.text)));
    all.filter_map(|(voice, text)| Some((voice, text.parse::<Table>().ok()?.remove(WORDS)?)))
        .collect()
}

fn at<'a>(value: &'a Value, path: &[String]) -> Option<&'a Value> {
    path.iter().try_fold(value, |value, key| value.get(key))
}

/// Visits each text or list in `value`, with the keys that lead to it.
fn each_text(
    value: &mut Value,
    path: &mut Vec<String>,
    visit: &mut impl FnMut(&[String], &mut Value),
) {
    let Value::Table(table) = value else { return visit(path, value) };
    for (key, value) in table {
        path.push(key.clone());
        each_text(value, path, visit);
        path.pop();
    }
}

fn listed(keys: &[String]) -> Option<String> {
    let (named, others) = keys.split_at(keys.len().min(MOST_NAMED));
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    (!keys.is_empty()).then(|| format!("`{}`{more}", named.join("`, `")))
}
