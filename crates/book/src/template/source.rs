//! Finding a template, and filling in what it leaves out.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{
    Context, Options, Table, TomlFile, bail, ensure, other_format,
};
use sudoku_press_templates::{BOOKS, BuiltIn};
use toml::de::{DeTable, DeValue};

use super::inheritance::{ROOT, base_of, built_in, fill_in, lineage, names};
use super::language::{Language, own_keys};
use super::overrides::NamedFile;
use super::settings::Template;
use crate::options::{BookOptions, TemplateSource};
use crate::shelf::Shelf;

/// The newest version of the template format.
const FORMAT: i64 = 1;

/// The template that `options` name, or else the built-in `default`, with the options applied.
pub fn load(options: &BookOptions, default: &str, shelf: &mut Shelf) -> Result<Template> {
    let TemplateSource { name, text, .. } = options.template.clone().unwrap_or(default.into());
    let file = match text.as_deref().or_else(|| Some(built_in(BOOKS, name.to_str()?)?.text)) {
        Some(text) => TomlFile::read(name.display(), text.as_bytes())?,
        None if name.exists() => {
            shelf.record(&name);
            TomlFile::open(&name)?
        }
        None => bail!(
            "there is no template `{}`; give a TOML file, or one of {}",
            name.display(),
            names(BOOKS)
        ),
    };
    let table = filled_in(&file)?;
    let mut template: Template = file.convert(table.clone(), PhantomData)?;
    let (files, given) = (template.start_paths_at(&name.with_file_name("")), options.given());
    for NamedFile { key, fault } in files.iter().filter(|it| !given.iter().any(|key| key == it.key))
    {
        let value = table.get_ref().get("book").and_then(|book| book.get_ref().get(key));
        if let Some(fault) = fault {
            bail!("{}: {fault}", file.place(value.map_or(0, |value| value.span().start)));
        }
    }
    template.apply(options.clone())?;
    let words = || -> Result<_> {
        let mut all: toml::Table = file.convert(table, PhantomData)?;
        all.remove("words").context("the template has no words")
    };
    if let Some(language) =
        shelf.read_for("language", |it| Language::find(&template.book.language, it))?
    {
        template.words = language.translate(words()?, &mut shelf.warnings)?;
    } else if !is_built_in(options) {
        template.words.own = own_keys(words()?);
    }
    options.blurb.iter().for_each(|blurb| template.words.back_cover.clone_from(blurb));
    Ok(template)
}

/// Whether `options` name no template but a built-in one.
pub fn is_built_in(options: &BookOptions) -> bool {
    let is_named = |name: &str| built_in(BOOKS, name).is_some();
    options
        .template
        .as_ref()
        .is_none_or(|it| it.text.is_none() && it.name.to_str().is_some_and(is_named))
}

/// Whether `book` keeps the rules of a print shop.
pub fn has_printer(book: BuiltIn) -> bool {
    let name = |(_, table): (_, DeTable)| {
        Some(!table.get("printer")?.get_ref().get("name")?.get_ref().as_str()?.is_empty())
    };
    lineage(book).find_map(name).unwrap_or(false)
}

/// What `file` holds, and what it inherits.
fn filled_in(file: &TomlFile) -> Result<Table<'_>> {
    let (name, mut table) = (&file.name, file.table()?);
    ensure!(
        !table.get_ref().is_empty(),
        "{name} is empty; `sudoku-press init a4` writes a template to start from"
    );
    ensure!(
        !table.get_ref().contains_key("section"),
        "{name} is a recipe and not a book template; pass it to `sudoku-press build`"
    );
    if let Some(format) = table.get_ref().get("format") {
        let place = file.place_of(&table, "format");
        match format.get_ref().as_integer().and_then(|number| number.as_str().parse().ok()) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => {
                bail!("{place}: {}", other_format("template", newer, FORMAT))
            }
            _ => bail!("{place}: unknown format; write `format = {FORMAT}`"),
        }
    }
    let base = base_of(table.get_ref()).with_context(|| {
        format!(
            "{}: `base` must name a built-in template: {}",
            file.place_of(&table, "base"),
            names(BOOKS)
        )
    })?;
    lineage(base).for_each(|(_, inherited)| fill_in(table.get_mut(), inherited));
    Ok(table)
}

/// A built-in template as a file to edit: the root's keys and comments, with its own values.
pub fn written_out(book: BuiltIn) -> String {
    let first_line = |text: &'static str| text.lines().next().unwrap_or_default();
    // What takes the place of each value of the root's, by where that starts and ends.
    let mut edits = BTreeMap::from([((0, first_line(ROOT.text).len()), first_line(book.text))]);
    let own_base = format!("\"{}\"", book.name);
    for (_, root) in lineage(ROOT) {
        edits.extend(
            root.get("base").map(|base| ((base.span().start, base.span().end), &*own_base)),
        );
        lineage(book).for_each(|(book, table)| find_edits(&root, &table, book.text, &mut edits));
    }
    let mut text = ROOT.text.to_owned();
    edits.into_iter().rev().for_each(|((start, end), value)| text.replace_range(start..end, value));
    text
}

fn find_edits<'a>(
    root: &DeTable,
    own: &DeTable,
    text: &'a str,
    edits: &mut BTreeMap<(usize, usize), &'a str>,
) {
    for (old, new) in own.iter().filter_map(|(key, new)| Some((root.get(key)?, new))) {
        match (old.get_ref(), new.get_ref()) {
            (DeValue::Table(old), DeValue::Table(new)) => find_edits(old, new, text, edits),
            _ => _ = edits.entry((old.span().start, old.span().end)).or_insert(&text[new.span()]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_that_is_written_out_needs_no_base_and_means_the_same() {
        for &book in BOOKS {
            let whole = TomlFile::read(book.name, written_out(book).as_bytes()).unwrap();
            let alone: Template = whole.convert(whole.table().unwrap(), PhantomData).unwrap();
            let inherited =
                load(&BookOptions::default(), book.name, &mut Shelf::default()).unwrap();
            assert_eq!(format!("{alone:?}"), format!("{inherited:?}"));
            assert!(whole.text.contains(&format!("base = \"{}\"", book.name)));
        }
    }
}
