//! The `init` command.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};

use sudoku_press_book::internal::written_out;
use sudoku_press_common::internal::{Context, bail, error};
use sudoku_press_pack::Result;
use sudoku_press_pack::internal::draw_seed;
use sudoku_press_templates::{BOOKS, BuiltIn, LANGUAGES, RECIPES};

use crate::exit;

/// Write a built-in recipe, book template or language to NAME.toml, or list them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A recipe, which gets a fresh seed, a book template or a language
    name: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press init
  sudoku-press init dataset && sudoku-press build dataset.toml
  sudoku-press init kdp-6x9 && sudoku-press generate -n 60 --template kdp-6x9.toml -o book.pdf";

pub fn run(Args { name }: Args) -> Result<()> {
    let Some(name) = name else {
        let row = |it: &BuiltIn| format!("  {:19}{}\n", it.name, it.description());
        let [recipes, books, languages] =
            [RECIPES, BOOKS, LANGUAGES].map(|all| String::from_iter(all.iter().map(row)));
        let list =
            format!("Recipes:\n{recipes}\nBook templates:\n{books}\nLanguages:\n{languages}");
        return exit::print(list.as_bytes());
    };

    let name = name.strip_suffix(".toml").unwrap_or(&name);
    let path = format!("{name}.toml");
    let (text, usage) = if let Some(recipe) = RECIPES.iter().find(|it| it.name == name) {
        let seed = format!("\nseed = {}\n", draw_seed()?);
        (recipe.text.replacen("\nseed = 1\n", &seed, 1), format!("run `sudoku-press build {path}`"))
    } else if let Some(&book) = BOOKS.iter().find(|it| it.name == name) {
        (
            written_out(book),
            format!("pass `--template {path}`, or write `template = \"{path}\"` in a recipe"),
        )
    } else if let Some(language) = LANGUAGES.iter().find(|it| it.name == name) {
        (
            language.text.to_owned(),
            format!("pass `--language {path}`, or write `language = \"{path}\"` in a recipe"),
        )
    } else {
        let names = Vec::from_iter(RECIPES.iter().chain(BOOKS).chain(LANGUAGES).map(|it| it.name))
            .join(", ");
        bail!("nothing built in is called `{}`; choose from {names}", name.escape_debug());
    };

    let mut file = File::create_new(&path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => error!(Io: "{path} is there already; move it away first"),
        _ => error!(Io: "cannot write {path}: {error}"),
    })?;
    let written = file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path));
    written.with_context(|| format!("cannot write {path}"))?;
    exit::say(format_args!("wrote {path}; edit it, then {usage}"));
    Ok(())
}
