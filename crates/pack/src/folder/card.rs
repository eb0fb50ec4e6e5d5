//! The data card: a `README.md` whose header tells Hugging Face's `datasets` where each split is.

use std::collections::BTreeSet;

use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use crate::field::Field;
use crate::inside_path::file_name;
use crate::make::{Section, level_name};
use crate::recipe::{Card, Recipe, RecipeOutput};

const BODY: &str = "\
Every puzzle has exactly one solution. `manifest.json` holds the recipe and each file's checksum,
and `sudoku-press verify` checks the folder against it.

## Fields

| Field | Value |
|---|---|
| `index` | position in the pack, from 1 |
| `id` | equal for equivalent puzzles, in any pack |
| `puzzle`, `solution` | the cells row by row |
| `clues` | how many cells are given |
| `difficulty`, `rating` | the level and the Sudoku Explainer 1.2.1 rating of the hardest step |
| `techniques` | those used, hardest first |
| `effort` | a score that predicts a person's solving time |
| `copy` | 0 for an original; its disguised copies share its `id` and its split |";

/// The rows of the fields that are there only where they are named.
const ON_REQUEST: [(Field, &str); 2] = [
    (Field::Depth, "how deeply assumptions must nest before singles refute them; 0 for singles"),
    (Field::Rules, "the rules and markings in words"),
];

const MARKINGS: &str = "\
`constraints` lists the markings of each puzzle, and `variant` names its rules. A marking has a
`type`, its `cells` as positions in `puzzle` from 0, and a `value`: the sum of a `cage` or a `sum`.
";

const OVERLAPS: &str = "\
Where grids overlap, `puzzle` and `solution` have only the cells that exist, row by row across all
of the grids.
";

const RATINGS: &str = "\
Steps that the Sudoku Explainer lacks have ratings of our own, placed between those of its steps.
";

pub fn text(recipe: &Recipe, card: &Card) -> String {
    let (pack, title) = (&recipe.pack, recipe.title.as_deref().unwrap_or("Sudoku puzzles"));
    let mut lines = vec!["---".to_owned(), format!("pretty_name: {}", yaml_string(title))];
    lines.extend(card.license.iter().map(|license| format!("license: {}", yaml_string(license))));
    lines.push(format!("size_categories: [{}]", size_category(pack.count())));
    lines.push("tags: [sudoku]".into());
    let splits = recipe.files_by_split();
    if !splits.is_empty() {
        lines.push("configs:\n- config_name: default\n  data_files:".into());
    }
    for (split, outputs) in splits {
        let paths: Vec<_> =
            outputs.iter().map(|output| yaml_string(output.written_path())).collect();
        lines.push(format!("  - split: {}\n    path: [{}]", yaml_string(split), paths.join(", ")));
    }
    lines.push(format!("---\n\n# {}\n", as_text(title)));
    lines.extend(card.description.iter().map(|description| format!("{}\n", description.trim())));
    lines.push(format!(
        "Made by Sudoku Press with generator version {} and seed {}.",
        pack.generator(),
        pack.seed()
    ));
    if pack.sections.iter().any(|section| section.seed != pack.seed()) {
        lines.push("Some sections have seeds of their own, which the manifest gives.".into());
    }
    if pack.sections.iter().all(|section| !section.options.allow_equivalent) {
        lines.push(
            "No two originals are the same puzzle in disguise, within a split or across splits."
                .into(),
        );
    }
    let exclusions = pack.sections.iter().flat_map(|section| &section.options.exclude);
    let exclusions: BTreeSet<String> = exclusions.map(|path| as_code(&file_name(path))).collect();
    if !exclusions.is_empty() {
        lines.push(format!(
            "The recipe excludes the puzzles of {}.",
            Vec::from_iter(exclusions).join(", ")
        ));
    }
    lines.push("\n| Section | Split | Shape | Level | Records |\n|---|---|---|---|---|".into());
    lines.extend(pack.sections.iter().map(section_row));
    lines.push(format!("\n{BODY}"));
    let is_named = |field| recipe.outputs.iter().any(|it| it.options.names(field) == Some(true));
    let named = ON_REQUEST.iter().filter(|it| is_named(it.0));
    lines.extend(named.map(|(field, value)| format!("| `{field}` | {value} |")));
    lines.push("\nA file has only those of them that its recipe calls for.\n".into());
    lines.extend(recipe.outputs.iter().filter_map(other_names));
    let any = |has: fn(Kind) -> bool| pack.sections.iter().any(|it| has(it.maker.kind()));
    let notes = [
        (MARKINGS, any(Kind::has_markings)),
        (OVERLAPS, any(Kind::is_overlapping)),
        (RATINGS, any(|kind| !kind.is_of_houses())),
    ];
    lines.extend(notes.iter().filter(|it| it.1).map(|it| it.0.to_owned()));
    lines.join("\n")
}

/// What the fields of `output` hold, where it calls any by another name.
fn other_names(output: &RecipeOutput) -> Option<String> {
    let renamed = output.options.fields.iter().flatten().filter(|it| it.is_renamed());
    let told = renamed.map(|it| format!("{} holds the field `{}`", as_code(it.name()), it.field()));
    let told = told.reduce(|one, other| format!("{one}, {other}"))?;
    Some(format!("In {}, {told}.\n", as_code(output.written_path())))
}

/// A JSON string is a YAML string too.
fn yaml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// `text` with all that Markdown would take for markup escaped, and on one line.
fn as_text(text: &str) -> String {
    let mut escaped = String::new();
    for (at, symbol) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + symbol.len_utf8()..]);
        match symbol {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' if after.split(' ').next().is_some_and(|word| word.contains(';')) => {
                escaped += "&amp;";
            }
            '_' if before.ends_with(char::is_alphanumeric)
                && after.starts_with(char::is_alphanumeric) =>
            {
                escaped.push(symbol);
            }
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' => escaped.extend(['\\', symbol]),
            '(' if before.ends_with(']') => escaped += "\\(",
            '\n' | '\r' => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}

/// A name in code, unless it would end that.
fn as_code(name: &str) -> String {
    if name.contains(['`', '\n', '\r']) { as_text(name) } else { format!("`{name}`") }
}

fn section_row(section: &Section) -> String {
    let (label, kind) = (&section.label, section.maker.kind());
    let [name, split] = [&label.name, label.split.as_deref().unwrap_or("")].map(as_text);
    let level = level_name(section.maker.request().level);
    format!("| {name} | {split} | {kind} | {level} | {} |", section.record_count())
}

fn size_category(count: u64) -> String {
    let bounds = ["1K", "10K", "100K", "1M", "10M", "100M", "1B"];
    match (count.max(1).ilog10() as usize).checked_sub(3) {
        None => "n<1K".to_owned(),
        Some(at) => bounds[at.min(5)..][..2].join("<n<"),
    }
}
