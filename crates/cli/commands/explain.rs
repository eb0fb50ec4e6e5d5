//! The `explain` command.

use sudoku_press_pack::{BookOptions, OutputOptions, RateOptions, Result, Task};

use super::convert;
use crate::flags::{FlagChoice, Flags};
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::{InputArgs, OutputPaths};

/// Show the steps of a solution, in words, as data or in pictures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("format", |it| it.help("txt for words; json, jsonl, csv or parquet for data; pdf, svg or png for pictures [default: txt]")))]
#[command(mut_arg("fields", |it| it.help("The fields of the data, in order [default: those of `rate`, and steps]")))]
#[command(mut_arg("template", |it| it.help("A built-in template (`init` lists them) or a TOML file, for words, fonts and pages [default: sheet]")))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    grading: Flags<RateOptions>,

    #[command(flatten)]
    paths: OutputPaths,

    #[command(flatten)]
    options: Flags<OutputOptions, ForSteps>,

    #[command(flatten)]
    book: Flags<BookOptions, ForPictures>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press explain today.sdk                   a step a line
  sudoku-press explain today.sdk --format json     the same steps, for an app
  sudoku-press explain today.sdk -o steps.pdf      each step drawn, for up to 50 puzzles
  sudoku-press explain today.sdk -o steps.svg      steps-001.svg, steps-002.svg, … of one puzzle
  sudoku-press generate -d hard | sudoku-press explain";

/// An explanation always ends with the solution.
struct ForSteps;

impl FlagChoice for ForSteps {
    fn has(key: &str) -> bool {
        key != "solutions"
    }
}

/// Steps are no book, and have no title page, cover or solutions.
struct ForPictures;

impl FlagChoice for ForPictures {
    fn has(key: &str) -> bool {
        matches!(key, "template" | "language" | "symbols" | "page")
    }
}

pub fn run(
    Args { input, run, grading, paths, options, book }: Args,
    process: &Process,
) -> Result<()> {
    let report = Report::new(process, &run, paths.shares_screen())?;
    convert::run(
        Task::Explain(grading.0),
        "explained",
        &input,
        paths.output(&[]).with_options(options.0).with_book(book.0),
        report,
    )
}
