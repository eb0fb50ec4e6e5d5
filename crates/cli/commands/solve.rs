//! The `solve` command.

use anyhow::Result;

use super::input::{InputArgs, Task, convert};
use crate::write::{Content, OutputArgs};

/// Solve puzzles, and tell those with several solutions or none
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
  sudoku-press solve 1.....2..3.....4               a puzzle typed out
  sudoku-press solve puzzles.txt > solutions.txt    a line each: the solution, `multiple` or `none`
  sudoku-press solve big.csv.gz -o solved.parquet   with `index`, `puzzle`, `status` and `solution`

The exit code is 1 if any puzzle does not have exactly one solution.";

pub fn run(args: Args) -> Result<()> {
    let task = Task { content: Content::Solutions, rated: true, verb: "solved" };
    convert(&task, &args.input, args.output.targets()?)
}
