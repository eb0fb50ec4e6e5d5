//! The keys of an `[[output]]`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, ensure};

use super::Output;
use super::keys::Keys;
use super::section::Families;
use crate::inside_path::{InsidePath, file_name};
use crate::pack::Pack;
use crate::record::Field;
use crate::write::{OutputArgs, Selection};
use crate::{book, exit};

struct Fields(Vec<Field>);

impl FromStr for Fields {
    type Err = <Field as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// Reads the book keys, which may also stand at the top of a recipe as defaults.
pub fn update_book(book: &mut book::Options, keys: &mut Keys, folder: &Path) -> Result<()> {
    if let Some(template) = keys.get::<String>("template")? {
        let is_built_in = book::built_in_templates()?.iter().any(|it| it.name == template);
        book.template = Some(if is_built_in { template.into() } else { folder.join(template) });
    }
    keys.update("title", &mut book.title)?;
    keys.update("subtitle", &mut book.subtitle)?;
    keys.update("author", &mut book.author)?;
    keys.update("isbn", &mut book.isbn)?;
    keys.update("per-page", &mut book.per_page)?;
    keys.update("page", &mut book.page)?;
    keys.update("paper", &mut book.paper)?;
    keys.update("first-number", &mut book.first_number)?;
    keys.update("extra-pages", &mut book.extra_pages)?;
    keys.update("grid-size", &mut book.grid_size)?;
    keys.switch("hints", &mut book.hints)
}

pub fn read(
    mut keys: Keys,
    defaults: &book::Options,
    folder: &Path,
    pack: &Pack,
    families: &Families,
) -> Result<Output> {
    let path = keys.get::<InsidePath>("path")?;
    let args = OutputArgs {
        output: path.iter().map(PathBuf::from).collect(),
        format: keys.get("format")?,
        fields: keys.joined("fields")?.map(|Fields(fields)| fields),
        blank: keys.get("blank")?,
        solutions: keys.get("solutions")?,
        cover: keys.get::<InsidePath>("cover")?.as_ref().map(PathBuf::from),
        book: book::Options::default(),
    };
    let mut book = defaults.clone();
    update_book(&mut book, &mut keys, folder)?;
    let selection = selection(&mut keys, pack, families)?;
    keys.refuse_unknown()?;
    ensure!(
        path.is_some(),
        keys.error("", "an [[output]] needs a `path`, such as \"puzzles.jsonl\"")
    );

    // Book keys at the top are for whichever outputs can use them, so they go in after the check.
    let mut target = args.targets().map_err(|cause| keys.error("", cause))?.swap_remove(0);
    let unobeyed = book.unobeyed(target.named_format().as_slice());
    for (key, cause) in unobeyed.iter().filter(|(key, _)| keys.read.contains_key(key)) {
        exit::warn(keys.error(key, format_args!("`{key}` {cause}")));
    }
    (target.book, target.selection) = (book, selection);
    if let Some(template) = keys.read.get_mut("template") {
        *template = file_name(Path::new(template));
    }
    Ok(Output { target, keys: keys.read })
}

fn selection(keys: &mut Keys, pack: &Pack, families: &Families) -> Result<Selection> {
    let sections = || pack.sections.iter().map(|planned| &*planned.section);
    let split = keys.get::<String>("split")?;
    if let Some(split) = &split {
        let known: BTreeSet<&str> = sections().filter_map(|it| it.split.as_deref()).collect();
        if !known.contains(&**split) {
            let advice = match Vec::from_iter(known).join(", ") {
                names if names.is_empty() => "give a section that `split`".to_owned(),
                names => format!("there are {names}"),
            };
            return Err(
                keys.error("split", format!("no section has the split `{split}`; {advice}"))
            );
        }
    }
    let Some(wanted) = keys.list("sections")? else {
        return Ok(Selection { split, sections: None });
    };
    let mut names = Vec::new();
    for name in wanted {
        if sections().any(|section| section.name == name) {
            names.push(name);
        } else if let Some(family) = families.get(&name) {
            names.extend(family.iter().cloned());
        } else {
            let known = sections().map(|section| &*section.name).collect::<Vec<_>>().join(", ");
            return Err(
                keys.error("sections", format!("there is no section `{name}`; there are {known}"))
            );
        }
    }
    Ok(Selection { split, sections: Some(names) })
}
