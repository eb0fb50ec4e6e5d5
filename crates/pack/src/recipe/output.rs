//! The keys of an `[[output]]`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use sudoku_press_book::BookOptions;
use sudoku_press_book::internal::start_paths_at;
use sudoku_press_common::internal::{Blame, Context, Says, Slot, options};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::keys::Keys;
use super::section::Families;
use crate::format::Format;
use crate::inside_path::{InsidePath, file_name};
use crate::make::Pack;
use crate::write::{Destination, OutputOptions, Selection, Target, unobeyed};

options! {
    /// What only a recipe can ask of an output.
    pub struct OutputExtras {
        /// Its file in the pack folder
        path: Option<InsidePath> = Slot::text("FILE"),
        /// The files of a book's cover: a PDF of all of it, or a PNG of its front
        cover: Vec<InsidePath> = Slot::texts("FILE").offering(|| ["cover.pdf", "front.png"]),
        /// The split that it takes
        split: Option<String> = Slot::text("NAME"),
        /// The sections that it takes
        sections: Vec<String> = Slot::texts("NAME"),
    }
}

/// One `[[output]]`.
#[derive(Debug)]
pub struct RecipeOutput {
    pub path: InsidePath,
    pub covers: Vec<InsidePath>,
    /// With the format that it or its extension names.
    pub options: OutputOptions,
    pub book: BookOptions,
    pub selection: Selection,
    /// Its keys and their values as they were written, for the manifest.
    pub keys: BTreeMap<String, String>,
}

impl RecipeOutput {
    pub(super) fn read(
        keys: &Keys,
        top: &Keys,
        defaults: &BookOptions,
        pack: &Pack,
        families: &Families,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let (extras, (mut options, mut book)) =
            keys.fill((OutputExtras::default(), (OutputOptions::default(), defaults.clone())))?;
        let files = start_paths_at(&mut book, keys.folder);
        let selection = selection(&extras, keys, pack, families)?;
        let path = extras.path.context("an [[output]] needs a `path`, such as \"puzzles.jsonl\"");
        let path = path.with_context(|| keys.place("")).blaming(&["path"])?;
        options.format = options.format.or(Format::of_path(path.as_ref()));
        options.check(&[options.format]).with_context(|| keys.place(""))?;
        for file in
            files.iter().filter(|it| options.format.is_some_and(|format| format.obeys(it.key)))
        {
            let table = if keys.has(file.key) { keys } else { top };
            file.fault.iter().try_for_each(|fault| table.ensure(false, file.key, fault))?;
        }
        // Book keys at the top are for whichever outputs can use them.
        let idle = unobeyed(&book, &[options.format]).into_iter().filter(|(key, _)| keys.has(key));
        let doubts = idle.map(|(key, cause)| format!("{}: {cause}", keys.place(&key)));
        warnings.extend(doubts.map(|doubt| WarningKind::Doubtful.says(doubt)));
        // A manifest does not tell where its inputs lay.
        let keys = keys.texts_with(&|key, text| match files.iter().any(|file| file.key == key) {
            true => file_name(text.as_ref()),
            false => text.to_owned(),
        });
        Ok(Self { path, covers: extras.cover, options, book, selection, keys })
    }

    /// Its path as the recipe wrote it.
    pub fn written_path(&self) -> &str {
        self.keys.get("path").map_or("", String::as_str)
    }

    /// What writes it in `stage`, on its way to `folder`.
    pub fn target(&self, folder: &Path, stage: &Path) -> Target<'static> {
        let staged = |path| Destination::staged(folder.join(path), stage.join(path));
        Target {
            destination: staged(&self.path),
            options: self.options.clone(),
            book: self.book.clone(),
            covers: self.covers.iter().map(staged).collect(),
            selection: self.selection.clone(),
        }
    }
}

fn selection(
    extras: &OutputExtras,
    keys: &Keys,
    pack: &Pack,
    families: &Families,
) -> Result<Selection> {
    let labels = || pack.sections.iter().map(|section| &*section.label);
    if let Some(split) = &extras.split {
        let known: BTreeSet<&str> = labels().filter_map(|it| it.split.as_deref()).collect();
        let advice = match Vec::from_iter(known.clone()).join(", ") {
            names if names.is_empty() => "give a section that `split`".to_owned(),
            names => format!("there are {names}"),
        };
        let cause = format!("no section has the split `{split}`; {advice}");
        keys.ensure(known.contains(&**split), "split", cause)?;
    }
    let (known, mut names) = (Vec::from_iter(labels().map(|label| &*label.name)), Vec::new());
    for name in &extras.sections {
        let own = known.contains(&&**name).then(|| std::slice::from_ref(name));
        let meant = own.or(families.get(name).map(Vec::as_slice)).unwrap_or_default();
        let cause = format!("there is no section `{name}`; there are {}", known.join(", "));
        keys.ensure(!meant.is_empty(), "sections", cause)?;
        names.extend_from_slice(meant);
    }
    Ok(Selection { split: extras.split.clone(), sections: keys.has("sections").then_some(names) })
}
