//! The `verify` command.

use sudoku_press_common::internal::{bail, counted, ensure};
use sudoku_press_pack::internal::verify_each;
use sudoku_press_pack::{ErrorKind, Finding, Result, VerifyOptions};

use crate::flags::Flags;
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::InputArgs;
use crate::{chart, exit};

/// Check that puzzles are proper, all different, and what their files say they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    options: Flags<VerifyOptions>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press verify output/winter               a pack folder, against its manifest too
  sudoku-press verify train.csv test.csv          find leaks between two files
  sudoku-press verify volume-*.json               no volume repeats another

Findings go to standard output, one a line. The exit code is 1 if there is any.";

pub fn run(Args { input, run, options }: Args, process: &Process) -> Result<()> {
    let (report, mut count) = (Report::new(process, &run, false)?, 0);
    let mut print = |findings: Vec<Finding>| {
        count += findings.len() as u64;
        let line = |it: &Finding| format!("{}: {}\n", it.place, process.spelling.of(&it.fault));
        match exit::print(String::from_iter(findings.iter().map(line)).as_bytes()) {
            // A closed pipe must not turn findings into success.
            Err(error) if error.kind() == ErrorKind::Closed => bail!(Data: "there are findings"),
            result => result,
        }
    };
    let verified =
        verify_each(input.inputs()?, &input.options.0, &options.0, &report.run, &mut print)?;
    let (puzzles, found) = (counted(verified.count, "puzzle"), counted(count, "finding"));
    report.close(
        &format!("verified {puzzles} with {found}"),
        chart::charts(&verified.levels, &verified.clues),
    );
    ensure!(count == 0, Data: "{found}");
    Ok(())
}
