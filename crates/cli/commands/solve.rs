//! The `solve` command.

use sudoku_press_pack::{Result, SolveOptions, Task};

use super::convert;
use crate::flags::Flags;
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::{InputArgs, OutputArgs};

/// Solve puzzles, and tell those with several solutions or none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    options: Flags<SolveOptions>,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press solve 1.....2..3.....4               a puzzle typed out
  sudoku-press solve puzzles.txt > solutions.txt    a line each: the solution, `multiple` or `none`
  sudoku-press solve big.csv.gz -o solved.parquet   with `index`, `puzzle`, `status` and `solution`
  sudoku-press solve typed.txt --count 100 --list   the solutions of a puzzle that has lost a given

The exit code is 1 if any puzzle does not have exactly one solution.";

pub fn run(args: Args, process: &Process) -> Result<()> {
    let report = Report::new(process, &args.run, args.output.paths.shares_screen())?;
    convert::run(Task::Solve(args.options.0), "solved", &args.input, args.output.output(), report)
}
