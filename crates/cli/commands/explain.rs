//! The `explain` command.

use std::path::PathBuf;

use anyhow::Result;

use super::input::{InputArgs, Task, convert};
use crate::format::{Blank, Format};
use crate::record::Field;
use crate::write::{Content, OutputArgs};

/// Show the steps of a solution, in words or as data
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// A file to write, or `-` for standard output; repeatable
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,

    /// txt for words; json, jsonl, csv or parquet for data [default: txt]
    #[arg(long, value_name = "F")]
    format: Option<Format>,

    /// The fields of the data, in order [default: those of `rate`, and steps]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    fields: Option<Vec<Field>>,

    /// The character of an empty cell [default: .]
    #[arg(long, value_name = "C", allow_hyphen_values = true)]
    blank: Option<Blank>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press explain today.sdk                   a step a line
  sudoku-press explain today.sdk --format json     the same steps, for an app
  sudoku-press generate -d hard | sudoku-press explain";

pub fn run(Args { input, output, format, fields, blank }: Args) -> Result<()> {
    let targets =
        OutputArgs { output, format, fields, blank, ..OutputArgs::default() }.targets()?;
    convert(
        &Task { content: Content::Explanations, rated: true, verb: "explained" },
        &input,
        targets,
    )
}
