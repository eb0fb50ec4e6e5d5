//! The `rate` command.

use anyhow::Result;

use super::input::{InputArgs, Task, convert};
use crate::write::{Content, OutputArgs};

/// Grade puzzles by the hardest step that a person needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press rate puzzles.txt -o rated.csv              the whole record of each puzzle
  sudoku-press rate puzzles.txt --fields puzzle,rating    two fields, as JSON Lines
  sudoku-press rate --variant diagonal x.txt              a list that does not state its variant

In a pipe the format is jsonl.
The exit code is 1 if any puzzle does not have exactly one solution.";

pub fn run(args: Args) -> Result<()> {
    let task = Task { content: Content::Ratings, rated: true, verb: "rated" };
    convert(&task, &args.input, args.output.targets()?)
}
