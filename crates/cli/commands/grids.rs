//! The `grids` command.

use sudoku_press_common::internal::counted;
use sudoku_press_pack::internal::Grids;
use sudoku_press_pack::{PackOptions, Result};

use crate::flags::{FlagChoice, Flags};
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::OutputArgs;
use crate::summary;

/// Make full grids, of which some may be equivalent
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    request: Flags<PackOptions, Grids>,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press grids -n 1000000 --seed 1 -o grids.line
  sudoku-press grids --method permutation --size 6";

impl FlagChoice for Grids {
    fn has(key: &str) -> bool {
        Self::KEYS.contains(&key)
    }
}

pub fn run(Args { request, run, output }: Args, process: &Process) -> Result<()> {
    let grids = Grids::new(&request.0)?;
    let report = Report::new(process, &run, output.paths.shares_screen())?;
    report.announce(grids.seed, request.0.seed);
    let count = counted(grids.count, "grid");
    let written = grids.write(output.output(), &report.run)?;
    report.close_made(&count, summary::outputs(&written, "grid"));
    Ok(())
}
