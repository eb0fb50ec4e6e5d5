//! The commands, a file each.

mod build;
mod completions;
mod convert;
mod edit;
mod explain;
mod export;
mod generate;
mod grids;
mod init;
mod patterns;
mod rate;
mod solve;
mod verify;

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use sudoku_press_common::internal::bail;
use sudoku_press_pack::Result;

use crate::flags::FlagSpelling;
use crate::help::{FlagGroup, grouped};
use crate::process::Process;
use crate::streams::InputArgs;

/// Makes proper, graded, reproducible Sudoku puzzles, as data sets and print-ready books.
#[derive(Parser)]
#[command(name = "sudoku-press", version, max_term_width = 100, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press generate                               one puzzle, on the screen
  sudoku-press generate -d easy:20,hard:20 -o a.pdf   a booklet
  sudoku-press edit                                   design a book in the browser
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
    Edit(edit::Args),
    Init(init::Args),
    Patterns(patterns::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, process: &Process) -> Result<()> {
        match self {
            Self::Generate(args) => generate::run(*args, process),
            Self::Grids(args) => grids::run(*args, process),
            Self::Solve(args) => solve::run(*args, process),
            Self::Rate(args) => rate::run(*args, process),
            Self::Explain(args) => explain::run(*args, process),
            Self::Export(args) => export::run(*args, process),
            Self::Verify(args) => verify::run(*args, process),
            Self::Build(args) => build::run(*args, process),
            Self::Edit(args) => edit::run(args, process),
            Self::Init(args) => init::run(args),
            Self::Patterns(args) => patterns::run(args),
            Self::Completions(args) => completions::run(args, Cli::definition()),
        }
    }
}

impl Cli {
    /// The commands and their flags, as help lists them.
    fn definition() -> clap::Command {
        Self::command().mut_subcommands(|command| match command.get_name() {
            "generate" => grouped(command, generate::GROUPS),
            "grids" => grouped(command, &[FlagGroup::common(&["count", "output"])]),
            _ => grouped(command, &[FlagGroup::common(&["output"]), InputArgs::GROUP]),
        })
    }

    /// Reads the command line. A bad value becomes a one-line error; clap reports all else itself.
    pub fn read(args: Vec<OsString>) -> Result<(Command, FlagSpelling)> {
        let mut definition = Self::definition();
        let parsed = definition.try_get_matches_from_mut(args).and_then(|matches| {
            let chosen =
                matches.subcommand_name().and_then(|name| definition.find_subcommand(name));
            Ok((Self::from_arg_matches(&matches)?.command, FlagSpelling::for_command(chosen)))
        });
        parsed.or_else(|error| {
            let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string);
            match (error.kind(), flag, std::error::Error::source(&error)) {
                (ErrorKind::ValueValidation, Some(flag), Some(cause)) => {
                    bail!("{}: {cause}", flag.split(' ').next().unwrap_or_default())
                }
                _ => error.exit(),
            }
        })
    }
}
