//! That the speed costs no quality: our minimal puzzles are spread as plain random blanking's are.

use std::fs;

use anyhow::Result;

use crate::harness::{Bench, Job, report};

const COUNT: u64 = 30_000;
const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];

/// The mean clue count, and the percentage at each level.
fn sample(bench: &Bench, maker: Job) -> Result<(f64, [f64; 5])> {
    maker.into_file(&bench.file("sample.txt"))?.run()?;
    bench.ours("rate sample.txt --fields clues,difficulty -o sample.csv", COUNT).run()?;
    let table = fs::read_to_string(bench.file("sample.csv"))?;
    let rows: Vec<_> = table.lines().skip(1).filter_map(|row| row.split_once(',')).collect();
    let clues: f64 = rows.iter().map(|(clues, _)| clues.parse::<f64>()).sum::<Result<_, _>>()?;
    let share = |level| rows.iter().filter(|row| row.1 == level).count() as f64 / COUNT as f64;
    Ok((clues / COUNT as f64, LEVELS.map(|level| 100.0 * share(level))))
}

pub fn spread(bench: &Bench) -> Result<()> {
    let args = "generate -n {n} --seed 1 --no-rating --symmetry none --format line";
    let ours = sample(bench, bench.ours(args, COUNT))?;
    let theirs = sample(bench, bench.sudoku_crate("none {n}", COUNT)?)?;
    let figures = format!("{:.2} against {:.2}", ours.0, theirs.0);
    report("mean clues", &figures, (ours.0 - theirs.0).abs() < 0.1, "within 0.1");
    for (level, (ours, theirs)) in LEVELS.iter().zip(ours.1.into_iter().zip(theirs.1)) {
        let figures = format!("{ours:.1}% against {theirs:.1}%");
        report(level, &figures, (ours - theirs).abs() < 1.5, "within 1.5 points");
    }
    Ok(())
}
