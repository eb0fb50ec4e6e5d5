//! The `rate` command.

use sudoku_press_pack::{RateOptions, Result, Task};

use super::convert;
use crate::flags::Flags;
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::{InputArgs, OutputArgs};

/// Grade puzzles by the hardest step that a person needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    options: Flags<RateOptions>,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press rate puzzles.txt -o rated.csv              the whole record of each puzzle
  sudoku-press rate puzzles.txt --fields puzzle,rating    two fields, as JSON Lines
  sudoku-press rate --variant diagonal x.txt              a list that does not state its variant
  sudoku-press rate --nested hardest.txt                  ratings up to 11.9, in place of null

In a pipe the format is jsonl.
The exit code is 1 if any puzzle does not have exactly one solution.";

pub fn run(args: Args, process: &Process) -> Result<()> {
    let report = Report::new(process, &args.run, args.output.paths.shares_screen())?;
    convert::run(Task::Rate(args.options.0), "rated", &args.input, args.output.output(), report)
}
