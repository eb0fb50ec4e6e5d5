//! How built-in files fill in what another leaves out.
//!
//! The template `a4` holds every key, with its comment. Each other built-in template names a base
//! and holds only what differs, as a publisher's own file may.

use sudoku_press_templates::{BOOKS, BuiltIn};
use toml::de::{DeTable, DeValue};

/// The template that has every key.
pub const ROOT: BuiltIn = BOOKS[0];

/// Adds to `table` what only `base` has.
pub fn fill_in<'a>(table: &mut DeTable<'a>, base: DeTable<'a>) {
    for (key, value) in base {
        match (table.get_mut(&key).map(|own| own.get_mut()), value.get_ref()) {
            (None, _) => drop(table.insert(key, value)),
            (Some(DeValue::Table(own)), DeValue::Table(base)) => fill_in(own, base.clone()),
            _ => {}
        }
    }
}

pub fn names(all: &[BuiltIn]) -> String {
    Vec::from_iter(all.iter().map(|it| it.name)).join(", ")
}

pub fn built_in(all: &[BuiltIn], name: &str) -> Option<BuiltIn> {
    all.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name))
}

pub fn base_of(table: &DeTable) -> Option<BuiltIn> {
    table.get("base").map_or(Some(ROOT), |base| built_in(BOOKS, base.get_ref().as_str()?))
}

/// A built-in template, its base and so on to the root, each with what it holds.
pub fn lineage(first: BuiltIn) -> impl Iterator<Item = (BuiltIn, DeTable<'static>)> {
    let parsed = |book: BuiltIn| Some((book, DeTable::parse(book.text).ok()?.into_inner()));
    std::iter::successors(parsed(first), move |(book, table)| {
        parsed(base_of(table).filter(|_| book.name != ROOT.name)?)
    })
}
