//! The `build` command.

use std::path::{Path, PathBuf};

use sudoku_press_common::internal::{counted, ensure};
use sudoku_press_pack::internal::usual_folder;
use sudoku_press_pack::{Built, Differences, Recipe, Result, Shard};

use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::{exit, summary};

/// Make a pack folder from a recipe
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A recipe; `init book`, `init dataset` or `init daily` writes one to start from
    recipe: PathBuf,

    /// The pack folder [default: output/<the recipe's name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Change nothing; exit with 1, saying what differs, unless the folder is as the recipe makes
    /// it
    #[arg(long, conflicts_with = "shard")]
    check: bool,

    /// Refuse to change or remove a puzzle that the folder already holds; with --check, change
    /// nothing and only exit with 1 if the recipe would
    #[arg(long)]
    append_only: bool,

    /// Make only the Kth of N shares of the parts; a plain build then puts them together
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press init book && sudoku-press build book.toml
  sudoku-press build book.toml --check
  sudoku-press build daily.toml --append-only
  sudoku-press build daily.toml --check --append-only
  parallel sudoku-press build dataset.toml --shard {}/8 ::: 1 2 3 4 5 6 7 8
  sudoku-press build dataset.toml

An interrupted build goes on where it stopped when it is run again.";

pub fn run(args: Args, process: &Process) -> Result<()> {
    let recipe = Recipe::open(&args.recipe)?;
    let default = || usual_folder(&args.recipe);
    let (folder, report) =
        (args.out.clone().unwrap_or_else(default), Report::new(process, &args.run, false)?);
    if let Some(shard) = args.shard {
        let parts = recipe.build_shard(folder, shard, &report.run)?;
        let next = "once every shard has run, build without --shard".to_owned();
        report.close_made(&counted(parts.puzzles, "puzzle"), vec![summary::parts(parts), next]);
    } else if args.check && args.append_only {
        let additions = recipe.check_append_only(&folder, &report.run)?;
        drop(report);
        if !args.run.quiet {
            additions.iter().for_each(exit::say);
            let (folder, recipe) = (folder.display(), args.recipe.display());
            exit::say(format_args!("{recipe} changes no puzzle that {folder} holds"));
        }
    } else if args.check {
        let differences = recipe.check(&folder, &report.run)?;
        drop(report);
        judge(&differences, &folder, &args)?;
    } else {
        let build = if args.append_only { Recipe::build_append_only } else { Recipe::build };
        let Built { produced, parts, changes, removed, .. } = build(&recipe, folder, &report.run)?;
        let mut details = vec![summary::pack(recipe.pack(), &produced), summary::parts(parts)];
        details.extend(summary::outputs(&produced.written, "puzzle").into_iter().chain(changes));
        details.extend(removed.iter().map(|file| format!("removed {}", file.display())));
        report.close_made(&counted(recipe.pack().count(), "puzzle"), details);
    }
    Ok(())
}

fn judge(
    Differences { sections, files, .. }: &Differences,
    folder: &Path,
    args: &Args,
) -> Result<()> {
    let (folder, recipe) = (folder.display(), args.recipe.display());
    sections.iter().chain(files).for_each(exit::say);
    ensure!(
        files.is_empty(),
        Data: "{folder} differs from {recipe} in {}; build without --check to update it, and \
        with --append-only if its puzzles are published",
        counted(files.len() as u64, "file")
    );
    if !args.run.quiet {
        exit::say(format_args!("{folder} is as {recipe} makes it"));
    }
    Ok(())
}
