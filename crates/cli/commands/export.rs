//! The `export` command.

use sudoku_press_pack::{ExportOptions, Result, Task};

use super::convert;
use crate::flags::Flags;
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::{InputArgs, OutputArgs};

/// Solve, grade and write existing puzzles in any format, keeping order, numbers and sections
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    options: Flags<ExportOptions>,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press export list.txt -o book.pdf --title \"My Sudoku\"   a list becomes a book
  sudoku-press export a.csv b.json -o all.parquet                several files become one
  sudoku-press export pack.jsonl -o pictures/p.svg               p-001.svg, p-001-solution.svg, …
  sudoku-press export hard.txt --augment 100 --seed 1 -o a.npz   disguised copies, as NumPy arrays

A puzzle without exactly one solution stops the export, unless --skip-invalid leaves it out.";

pub fn run(args: Args, process: &Process) -> Result<()> {
    let task = Task::Export(args.options.0);
    let report = Report::new(process, &args.run, args.output.paths.shares_screen())?;
    convert::run(task, "exported", &args.input, args.output.output(), report)
}
