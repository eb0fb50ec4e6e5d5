//! The `explain` command.

use sudoku_press_pack::{OutputOptions, Result, Task};

use super::convert;
use crate::flags::{FlagChoice, Flags};
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::{InputArgs, OutputPaths};

/// Show the steps of a solution, in words or as data
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("format", |it| it.help("txt for words; json, jsonl, csv or parquet for data [default: txt]")))]
#[command(mut_arg("fields", |it| it.help("The fields of the data, in order [default: those of `rate`, and steps]")))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    paths: OutputPaths,

    #[command(flatten)]
    options: Flags<OutputOptions, ForSteps>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press explain today.sdk                   a step a line
  sudoku-press explain today.sdk --format json     the same steps, for an app
  sudoku-press generate -d hard | sudoku-press explain";

/// An explanation always ends with the solution.
struct ForSteps;

impl FlagChoice for ForSteps {
    fn has(key: &str) -> bool {
        key != "solutions"
    }
}

pub fn run(Args { input, run, paths, options }: Args, process: &Process) -> Result<()> {
    let report = Report::new(process, &run, paths.shares_screen())?;
    convert::run(
        Task::Explain,
        "explained",
        &input,
        paths.output(&[]).with_options(options.0),
        report,
    )
}
