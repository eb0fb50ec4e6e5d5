//! The same commands on an earlier release, to show that a change has cost nothing.

use std::env;
use std::path::{self, Path};
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::harness::{Job, Usage, report};

/// The variable that names the earlier release's program.
const PROGRAM: &str = "SUDOKU_PRESS_EARLIER";
/// Differences of a few percent need more rounds than those from a peer do.
pub const CLOSE_ROUNDS: usize = 7;

/// What `job` takes here and in the earlier release, run turn about, if one is named.
pub fn turn_about(job: &mut Job, rounds: usize) -> Result<Option<(Usage, Usage)>> {
    let Some(mut earlier) = job_like(job)? else { return Ok(None) };
    let (mut ours, mut theirs) = (job.run()?, earlier.run()?);
    for _ in 1..rounds {
        (ours, theirs) = (least(ours, job.run()?), least(theirs, earlier.run()?));
    }
    Ok(Some((ours, theirs)))
}

/// Prints the ratios of that.
pub fn compare(label: &str, job: &mut Job, rounds: usize) -> Result<()> {
    let Some((ours, theirs)) = turn_about(job, rounds)? else { return Ok(()) };
    let (user, wall) =
        (theirs.user.div_duration_f64(ours.user), theirs.wall.div_duration_f64(ours.wall));
    let memory = format!("{:.0} MB against {:.0}", ours.megabytes, theirs.megabytes);
    let figures = format!("{user:.2}× the earlier rate, {wall:.2}× by the clock; {memory}");
    report(&format!("  {label}"), &figures, user.min(wall) >= 0.95, "0.95×");
    Ok(())
}

/// `job` in the earlier release, if one is named.
pub fn job_like(job: &Job) -> Result<Option<Job>> {
    let Some(program) = env::var_os(PROGRAM) else { return Ok(None) };
    let mut command = Command::new(path::absolute(program)?);
    command.args(job.command.get_args()).stdout(Stdio::null()).stderr(Stdio::null());
    command.envs(job.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.current_dir(job.command.get_current_dir().unwrap_or(Path::new(".")));
    Ok(Some(Job { command, count: job.count }))
}

fn least(one: Usage, other: Usage) -> Usage {
    Usage {
        user: one.user.min(other.user),
        system: one.system.min(other.system),
        wall: one.wall.min(other.wall),
        megabytes: one.megabytes.min(other.megabytes),
    }
}
