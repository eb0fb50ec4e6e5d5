//! The `export` command.

use anyhow::Result;

use super::input::{InputArgs, Task, convert};
use crate::write::{Content, OutputArgs};

/// Solve, grade and write existing puzzles in any format, keeping order, numbers and sections
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Skip grading, and its fields
    #[arg(long)]
    no_rating: bool,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press export list.txt -o book.pdf --title \"My Sudoku\"   a list becomes a book
  sudoku-press export a.csv b.json -o all.parquet                several files become one
  sudoku-press export pack.jsonl -o pictures/p.svg               p-001.svg, p-001-solution.svg, …

A puzzle without exactly one solution stops the export, unless --skip-invalid leaves it out.";

pub fn run(args: Args) -> Result<()> {
    let task = Task { content: Content::Puzzles, rated: !args.no_rating, verb: "exported" };
    convert(&task, &args.input, args.output.targets()?)
}
