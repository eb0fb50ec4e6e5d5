//! Which outputs hold which splits, and what is likely to be a mistake in that.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_book::internal::Label;
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use super::output::RecipeOutput;
use crate::field::Field;
use crate::format::Format;
use crate::make::{Pack, Section};

/// The split that `datasets` takes records to be in where they name none.
const DEFAULT_SPLIT: &str = "train";

pub type FilesBySplit<'a> = BTreeMap<&'a str, Vec<&'a RecipeOutput>>;

fn split_of(label: &Label) -> &str {
    label.split.as_deref().unwrap_or(DEFAULT_SPLIT)
}

fn labels(pack: &Pack) -> impl Iterator<Item = &Label> {
    pack.sections.iter().map(|section| &*section.label)
}

/// The split that `output` holds, unless it holds several.
fn only_split<'a>(pack: &'a Pack, output: &RecipeOutput) -> Option<&'a str> {
    let taken = labels(pack).filter(|label| output.selection.takes(Some(label)));
    let mut splits: BTreeSet<&str> = taken.map(split_of).collect();
    splits.pop_first().filter(|_| splits.is_empty())
}

/// The files from which `datasets` can load each split: parquet, or else jsonl. A file of several
/// splits is never among them, and nor is csv, whose grids it takes for numbers.
pub fn files_by_split<'a>(pack: &'a Pack, outputs: &'a [RecipeOutput]) -> FilesBySplit<'a> {
    let in_format = |format| {
        let mut files = FilesBySplit::new();
        for output in outputs.iter().filter(|it| it.options.format == Some(format)) {
            if let Some(split) = only_split(pack, output) {
                files.entry(split).or_default().push(output);
            }
        }
        files
    };
    let (parquet, jsonl) = (in_format(Format::Parquet), in_format(Format::Jsonl));
    if parquet.len() >= jsonl.len() { parquet } else { jsonl }
}

/// What is allowed, but would lose puzzles, mix splits or keep a data set from loading.
pub fn doubts(pack: &Pack, outputs: &[RecipeOutput], has_card: bool) -> Vec<String> {
    let mut doubts = Vec::new();
    for label in labels(pack) {
        if !outputs.iter().any(|output| output.selection.takes(Some(label))) {
            let (name, advice) = (&label.name, "check each output's `split` and `sections`");
            doubts.push(format!("no output takes section `{name}`; {advice}"));
        }
    }
    let splits: BTreeSet<&str> = labels(pack).map(split_of).collect();
    if has_card {
        doubts.extend(card_doubts(pack, &files_by_split(pack, outputs), &splits));
    } else if outputs.iter().any(|output| output.selection.split.is_some()) {
        let alone: Vec<_> = outputs.iter().filter_map(|it| only_split(pack, it)).collect();
        doubts.extend(splits.iter().filter(|split| !alone.contains(split)).map(|split| {
            format!("no output holds split `{split}` alone; give one `split = \"{split}\"`")
        }));
    }
    doubts
}

/// The fields that the records of `output` have, of those that JSON leaves out of some records.
fn occasional_fields(pack: &Pack, output: &RecipeOutput) -> BTreeSet<Field> {
    let of_section = |section: &Section| {
        let kind = section.maker.kind();
        let fields = [
            (Field::Size, kind != Kind::default()),
            (Field::Box, kind.unusual_box().is_some()),
            (Field::Regions, kind.has_regions()),
            (Field::Constraints, kind.has_markings()),
            (Field::Rating, !section.options.no_rating),
            (Field::Split, section.label.split.is_some()),
            (Field::Date, section.start.is_some()),
        ];
        fields.into_iter().filter_map(|(field, is_there)| is_there.then_some(field))
    };
    let taken = pack.sections.iter().filter(|it| output.selection.takes(Some(&it.label)));
    let is_written = |&field: &Field| {
        output.options.names(field).is_none_or(|is_named| is_named && field != Field::Size)
    };
    taken.flat_map(of_section).filter(is_written).collect()
}

fn card_doubts(pack: &Pack, files: &FilesBySplit, splits: &BTreeSet<&str>) -> Vec<String> {
    let mut doubts = Vec::new();
    for split in splits {
        if !files.contains_key(split) {
            doubts.push(format!(
                "the data card has no file for split `{split}`; give each split an output of its \
                 own, all parquet or all jsonl"
            ));
        }
        if split.eq_ignore_ascii_case("all") {
            doubts.push(format!(
                "`datasets` keeps the split name `{split}` for itself; choose another"
            ));
        }
        if split.split('.').any(str::is_empty)
            || !split.chars().all(|symbol| symbol.is_alphanumeric() || "_.".contains(symbol))
        {
            doubts.push(format!(
                "`datasets` refuses the split name `{split}`; use letters, digits and `_`"
            ));
        }
    }
    let fields: Vec<_> = files.values().flatten().map(|it| &it.options.fields).collect();
    if fields.windows(2).any(|pair| pair[0] != pair[1]) {
        doubts.push("`datasets` refuses splits whose `fields` differ; give all the same".into());
    }
    let outputs = Vec::from_iter(files.values().flatten().copied());
    doubts.extend(outputs.iter().filter_map(|output| path_doubt(output)));
    doubts.extend(jsonl_doubt(pack, &outputs));
    doubts
}

fn path_doubt(output: &RecipeOutput) -> Option<String> {
    let path = output.written_path();
    let ends_as = |format: Format| path.trim_end_matches(".gz").ends_with(&format!(".{format}"));
    if path.contains(['[', '*', '?']) || path.contains("::") {
        Some(format!(
            "`datasets` takes the path `{path}` for a pattern; leave out `[`, `*`, `?` and `::`"
        ))
    } else {
        let format =
            output.options.format.filter(|&it| !ends_as(it) && !path.ends_with(".ndjson"))?;
        Some(format!("`datasets` goes by the extension of `{path}`; end it with `.{format}`"))
    }
}

/// `datasets` takes the types of all splits from the first, where JSON does not state them.
fn jsonl_doubt(pack: &Pack, outputs: &[&RecipeOutput]) -> Option<String> {
    let jsonl =
        Vec::from_iter(outputs.iter().filter(|it| it.options.format == Some(Format::Jsonl)));
    let each = Vec::from_iter(jsonl.iter().map(|output| occasional_fields(pack, output)));
    let has_steps = jsonl.len() > 1 && jsonl[0].options.names(Field::Steps) == Some(true);
    let uneven = each.iter().flatten().find(|field| !each.iter().all(|it| it.contains(field)));
    let field = uneven.copied().or(has_steps.then_some(Field::Steps))?;
    Some(format!(
        "`datasets` may not load jsonl splits that differ in the field `{field}`; write them as parquet"
    ))
}
