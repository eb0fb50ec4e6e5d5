//! The `init` command.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result, anyhow};

use crate::pack::Seed;
use crate::{book, exit, recipe};

/// Write a built-in recipe or book template to NAME.toml, or list them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A recipe, which gets a fresh seed, or a book template
    name: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press init
  sudoku-press init dataset && sudoku-press build dataset.toml
  sudoku-press init kdp-6x9 && sudoku-press generate -n 60 --template kdp-6x9.toml -o book.pdf";

pub fn run(Args { name }: Args) -> Result<()> {
    let templates = book::built_in_templates()?;
    let Some(name) = name else {
        let row = |name: &str, description: &str| format!("  {name:16}{description}\n");
        let recipes = recipe::BUILT_IN.map(|(name, text)| {
            row(name, text.lines().next().unwrap_or_default().trim_start_matches("# "))
        });
        let templates: String = templates.iter().map(|it| row(it.name, it.description)).collect();
        let recipes = recipes.concat();
        return exit::print(
            format!("Recipes:\n{recipes}\nBook templates:\n{templates}").as_bytes(),
        );
    };

    let name = name.strip_suffix(".toml").unwrap_or(&name);
    let path = format!("{name}.toml");
    let (text, usage) = if let Some((_, text)) = recipe::BUILT_IN.iter().find(|it| it.0 == name) {
        let seed = format!("\nseed = {}\n", Seed::draw()?.0);
        (text.replacen("\nseed = 1\n", &seed, 1), format!("run `sudoku-press build {path}`"))
    } else if let Some(template) = templates.iter().find(|it| it.name == name) {
        (template.text.clone(), format!("pass `--template {path}`"))
    } else {
        let names =
            recipe::BUILT_IN.iter().map(|it| it.0).chain(templates.iter().map(|it| it.name));
        let (name, names) = (name.escape_debug(), names.collect::<Vec<_>>().join(", "));
        return Err(anyhow!("nothing built in is called `{name}`; choose from {names}"));
    };

    let mut file = File::create_new(&path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => anyhow!("{path} is there already; move it away first"),
        _ => anyhow!("cannot write {path}: {error}"),
    })?;
    let written = file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path));
    written.with_context(|| format!("cannot write {path}"))?;
    exit::say(format_args!("wrote {path}; edit it, then {usage}"));
    Ok(())
}
