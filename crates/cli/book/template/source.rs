//! Finding a template, and filling in what it leaves out.
//!
//! `a4.toml` holds every key, with its comment. Each other built-in template names a base and
//! holds only what differs, as a publisher's own file may.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use toml::de::{DeTable, DeValue};

use super::Template;
use crate::toml_file;
use crate::words::other_format;

/// The newest version of the template format.
const FORMAT: i64 = 1;
/// The template that has every key.
const ROOT: &str = "a4";

macro_rules! embed {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../../templates/books/", $name, ".toml")))),+]
    };
}

const FILES: &[(&str, &str)] = embed![
    "a4",
    "letter",
    "sheet",
    "booklet-a4",
    "booklet-letter",
    "kids",
    "kdp-6x9",
    "kdp-8.5x11",
    "large-print",
    "lulu-a5"
];

/// A template that is compiled into the program.
pub struct BuiltIn {
    pub name: &'static str,
    pub description: &'static str,
    /// The whole template: every key, with its comment.
    pub text: String,
}

/// Every built-in template.
pub fn built_in_templates() -> Result<Vec<BuiltIn>> {
    let built_in = |&(name, file): &(&'static str, &'static str)| {
        let description = first_line(file).trim_start_matches("# ");
        Ok(BuiltIn { name, description, text: whole_text(name, file)? })
    };
    FILES.iter().map(built_in).collect()
}

/// Loads the built-in template called `name`, or else the file.
pub fn load(name: &Path) -> Result<Template> {
    if let Some(text) = name.to_str().map(built_in_text).transpose()?.flatten() {
        return toml_file::parse(name.display(), &text);
    }
    ensure!(
        name.exists(),
        "there is no template `{}`; give a TOML file, or one of {}",
        name.display(),
        names()
    );
    let mut template = parse(&name.display().to_string(), &toml_file::read(name)?)?;
    for font in [&mut template.typeface.regular, &mut template.typeface.bold] {
        if *font != PathBuf::new() {
            *font = name.with_file_name("").join(&font);
        }
    }
    Ok(template)
}

fn parse(name: &str, text: &str) -> Result<Template> {
    let mut table = toml_file::table(name, text)?;
    ensure!(
        !table.get_ref().is_empty(),
        "{name} is empty; `sudoku-press init a4` writes a template to start from"
    );
    ensure!(
        !table.get_ref().contains_key("section"),
        "{name} is a recipe and not a book template; pass it to `sudoku-press build`"
    );
    let place =
        |span: Range<usize>| format!("{name}, line {}", toml_file::line_at(text, span.start));
    if let Some(format) = table.get_ref().get("format") {
        let place = place(format.span());
        match format.get_ref().as_integer().and_then(|number| number.as_str().parse().ok()) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => {
                bail!("{place}: {}", other_format("template", newer, FORMAT))
            }
            _ => bail!("{place}: unknown format; write `format = {FORMAT}`"),
        }
    }
    let base = table.get_ref().get("base");
    let base_name = base.map_or(ROOT, |base| base.get_ref().as_str().unwrap_or_default());
    let base_text = built_in_text(base_name)?.with_context(|| {
        let place = place(base.map_or(0..0, |base| base.span()));
        format!("{place}: `base` must name a built-in template: {}", names())
    })?;
    fill_in(table.get_mut(), toml_file::table(ROOT, &base_text)?.into_inner());
    toml_file::from_table(name, text, table)
}

/// Adds to `table` what only `base` has.
fn fill_in<'a>(table: &mut DeTable<'a>, base: DeTable<'a>) {
    for (key, value) in base {
        match table.get_mut(&key).map(|own| own.get_mut()) {
            None => drop(table.insert(key, value)),
            Some(DeValue::Table(own)) => {
                if let DeValue::Table(base) = value.into_inner() {
                    fill_in(own, base);
                }
            }
            Some(_) => {}
        }
    }
}

fn names() -> String {
    FILES.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

fn built_in_text(name: &str) -> Result<Option<String>> {
    let found = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(name, file)| whole_text(name, file)).transpose()
}

/// The text of the base of `file`, with the values of `file` in their places.
fn whole_text(name: &str, file: &str) -> Result<String> {
    if name == ROOT {
        return Ok(file.to_owned());
    }
    let changes = toml_file::table(name, file)?.into_inner();
    let base = changes.get("base").and_then(|base| base.get_ref().as_str()).unwrap_or(ROOT);
    let mut text = built_in_text(base)?.with_context(|| format!("{name} has no base"))?;
    let mut edits = vec![(0..first_line(&text).len(), first_line(file))];
    find_edits(toml_file::table(base, &text)?.get_ref(), &changes, file, &mut edits)?;
    edits.sort_by_key(|(place, _)| place.start);
    for (place, value) in edits.into_iter().rev() {
        text.replace_range(place, value);
    }
    Ok(text.replacen(&format!("base = \"{base}\""), &format!("base = \"{name}\""), 1))
}

fn find_edits<'a>(
    base: &DeTable<'_>,
    changes: &DeTable<'_>,
    file: &'a str,
    edits: &mut Vec<(Range<usize>, &'a str)>,
) -> Result<()> {
    for (key, new) in changes {
        let key: &str = key.get_ref();
        let old = base.get(key).with_context(|| format!("unknown key `{key}`"))?;
        match (old.get_ref(), new.get_ref()) {
            (DeValue::Table(old), DeValue::Table(new)) => find_edits(old, new, file, edits)?,
            _ => edits.push((old.span(), &file[new.span()])),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_text_means_the_same_as_the_changes_it_was_made_from() {
        for (built_in, (name, file)) in built_in_templates().unwrap().iter().zip(FILES) {
            let whole: Template = toml_file::parse(name, &built_in.text).unwrap();
            assert_eq!(format!("{whole:?}"), format!("{:?}", parse(name, file).unwrap()));
            assert!(built_in.text.contains(&format!("base = \"{name}\"")));
        }
    }
}
