//! Pictures of clues and nested chains, against the `sudoku` crate making minimal puzzles.

use std::fs;

use anyhow::Result;

use crate::harness::{Bench, Job, report};
use crate::speed::race_alone;

fn minimal(bench: &Bench) -> Result<Job> {
    bench.sudoku_crate("none {n}", 4_000)
}

pub fn patterns(bench: &Bench) -> Result<()> {
    for (name, count, target) in
        [("heart-32.txt", 10_000, 1.0), ("tree-26.txt", 1_500, 0.15), ("game-22.txt", 800, 0.1)]
    {
        let Some(mask) = bench.list("../masks", name) else { continue };
        fs::write(bench.file(name), mask)?;
        let args = "generate -n {n} --seed 1 --no-rating --threads 1 --format line --pattern";
        let ours = bench.ours(&format!("{args} {name}"), count);
        race_alone(name, &mut [("", ours)], minimal(bench)?, target)?;
    }
    Ok(())
}

/// Runs `job` once, and tells how many minimal puzzles the peer makes while it does one.
fn cost(bench: &Bench, label: &str, mut job: Job, most: f64) -> Result<()> {
    let (before, usage, after) = (minimal(bench)?.rate()?, job.run()?, minimal(bench)?.rate()?);
    let seconds = usage.user.as_secs_f64() / job.count as f64;
    let cost = seconds * (before + after) / 2.0;
    let figures = format!("{seconds:.2} s each, or {cost:.0} minimal; {:.0} MB", usage.megabytes);
    report(label, &figures, cost <= most, &most.to_string());
    Ok(())
}

/// The time for the published puzzles of 10.6 to 11.3, and the agreement on all.
pub fn rating(bench: &Bench) -> Result<()> {
    let Some(table) = bench.list("hardest", "se-top.csv") else { return Ok(()) };
    let mut rows = Vec::new();
    for line in table.lines().skip(1) {
        let fields = Vec::from_iter(line.split(','));
        rows.push((fields[0], fields[1].parse::<f64>()?));
    }
    let (timed, others): (Vec<_>, _) = rows.iter().partition(|it| (10.6..=11.3).contains(&it.1));
    let job = |name: &str, rows: &[&(&str, f64)], threads: &str| {
        fs::write(bench.file("top.txt"), Vec::from_iter(rows.iter().map(|it| it.0)).join("\n"))?;
        let args = format!("rate --nested top.txt --fields rating -o {name} {threads}");
        anyhow::Ok(bench.ours(&args, rows.len() as u64))
    };
    cost(bench, "rating 10.6 to 11.3", job("timed.csv", &timed, "--threads 1")?, 20_000.0)?;
    let usage = job("others.csv", &others, "")?.run()?;
    println!(
        "  {:30} {:.0} s in all; {:.0} MB",
        "the others",
        usage.user.as_secs_f64(),
        usage.megabytes
    );
    let mut gaps = Vec::new();
    for (name, rows) in [("timed.csv", timed), ("others.csv", others)] {
        for (ours, row) in fs::read_to_string(bench.file(name))?.lines().skip(1).zip(rows) {
            gaps.push((ours.parse().unwrap_or(0.0) - row.1).abs());
        }
    }
    for (label, most, target) in [("the same rating", 0.05, 90.0), ("within 0.1", 0.15, 98.0)] {
        let count = gaps.iter().filter(|&&gap| gap < most).count();
        let is_met = 100.0 * count as f64 >= target * rows.len() as f64;
        report(label, &format!("{count} of {}", rows.len()), is_met, &format!("{target}%"));
    }
    Ok(())
}

pub fn making(bench: &Bench) -> Result<()> {
    for (flags, count) in
        [("10.5-11.9", 8), ("10.5-11.9 --symmetry none", 10), ("11.0-11.9 --symmetry none", 5)]
    {
        let args = format!("generate -n {{n}} --seed 1 --threads 1 --nested --rating {flags}");
        cost(bench, flags, bench.ours(&args, count), 300_000.0)?;
    }
    Ok(())
}
