//! The commands, a file each.

mod build;
mod completions;
mod explain;
mod export;
mod generate;
mod grids;
mod init;
mod input;
mod rate;
mod solve;
mod verify;

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

/// Makes proper, graded, reproducible Sudoku puzzles, as data sets and print-ready books.
#[derive(Parser)]
#[command(name = "sudoku-press", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press generate                               one puzzle, on the screen
  sudoku-press generate -d easy:20,hard:20 -o a.pdf   a booklet
  sudoku-press rate puzzles.txt                       grade anyone's list
  sudoku-press help generate                          every flag of a command

Exit codes: 0 success; 1 the data fails; 2 usage, unreadable input or I/O; 130 interrupted.";

#[derive(Subcommand)]
pub enum Command {
    Generate(Box<generate::Args>),
    Grids(Box<grids::Args>),
    Solve(Box<solve::Args>),
    Rate(Box<rate::Args>),
    Explain(Box<explain::Args>),
    Export(Box<export::Args>),
    Verify(Box<verify::Args>),
    Build(Box<build::Args>),
    Init(init::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generate(args) => generate::run(*args),
            Self::Grids(args) => grids::run(*args),
            Self::Solve(args) => solve::run(*args),
            Self::Rate(args) => rate::run(*args),
            Self::Explain(args) => explain::run(*args),
            Self::Export(args) => export::run(*args),
            Self::Verify(args) => verify::run(*args),
            Self::Build(args) => build::run(*args),
            Self::Init(args) => init::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}

/// Reads the command line. A bad value becomes a one-line error; clap reports all else itself.
pub fn parse() -> Result<Command> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli.command),
        Err(error) => error,
    };
    let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    match (error.kind(), flag, std::error::Error::source(&error)) {
        (ErrorKind::ValueValidation, Some(flag), Some(cause)) => {
            bail!("{}: {cause}", flag.split(' ').next().unwrap_or_default())
        }
        _ => error.exit(),
    }
}
