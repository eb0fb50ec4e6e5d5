//! What `solve`, `rate`, `explain` and `export` share.

use sudoku_press_common::internal::{counted, ensure};
use sudoku_press_pack::{Converted, Output, Result, Task, convert};

use crate::report::Report;
use crate::streams::InputArgs;
use crate::summary;

/// `verb` is for the summary, such as `solved`.
pub fn run(
    task: Task,
    verb: &str,
    input: &InputArgs,
    output: Output,
    report: Report,
) -> Result<()> {
    let is_export = matches!(task, Task::Export(_));
    let Converted { unique, multiple, none, levels, written, .. } =
        convert(task, input.inputs()?, &input.options.0, output, &report.run)?;
    // An export has left the others out, as it was told to.
    let improper = if is_export { 0 } else { multiple + none };
    let total = counted(unique + improper, "puzzle");
    let levels = levels.iter().map(|(level, count)| format!("{count} {level}"));
    let levels = levels.reduce(|all, next| format!("{all}, {next}"));
    let details = levels.into_iter().chain(summary::outputs(&written, "puzzle"));
    report.close(&format!("{verb} {total}"), details.collect());

    let advice = "; for a variant that the input does not state, pass --variant";
    ensure!(
        improper == 0,
        Data: "{improper} of {total} not proper: {multiple} with multiple solutions, {none} with none{}",
        if unique + none == 0 { advice } else { "" }
    );
    Ok(())
}
