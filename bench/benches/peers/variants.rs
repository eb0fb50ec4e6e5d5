//! Killers, samurai and the other variants, beside `sgt-solo` and OR-Tools.

use std::fs;

use anyhow::{Context, Result, ensure};
use sudoku_press_core::Variant;

use crate::harness::{Bench, report};
use crate::speed::race_alone;

pub fn making(bench: &Bench) -> Result<()> {
    let is_other =
        |it: &&Variant| ![Variant::Classic, Variant::Killer, Variant::Samurai].contains(it);
    let others = Variant::ALL
        .iter()
        .filter(is_other)
        .map(|it| (it.name(), "medium", 300, "3x3db", 300, 0.1));
    let first = [
        ("killer", "medium", 2_000, "3x3kdb", 200, 10.0),
        ("killer", "hard", 1_000, "3x3kdi", 100, 10.0),
        ("samurai", "medium", 1_000, "3x3db", 1_500, 0.5),
    ];
    for (variant, level, count, id, peer_count, target) in first.into_iter().chain(others) {
        let args = format!(
            "generate -n {{n}} --seed 1 -d {level} --variant {variant} --threads 1 --format jsonl"
        );
        let (ours, peer) = (bench.ours(&args, count), bench.solo(&format!("{id}#1"), peer_count));
        race_alone(&format!("{level} {variant} / {id}"), &mut [("", ours)], peer, target)?;
    }
    Ok(())
}

/// Our time is that of the whole process. CP-SAT's leaves out Python and the building of models.
pub fn solving(bench: &Bench) -> Result<()> {
    const SECONDS: u32 = 8;
    let published = ["killer-krazydad", "killer-others", "killer-solo"];
    for (label, names, repeats, target) in [
        ("published killers", &published[..], 30, 50.0),
        ("killer-extreme", &["killer-extreme"], 1, 10.0),
    ] {
        let lists = names.iter().map(|name| bench.list("variants", &format!("{name}.jsonl")));
        let Some(list) = lists.collect::<Option<String>>() else { continue };
        fs::write(bench.file("once.jsonl"), &list)?;
        fs::write(bench.file("often.jsonl"), list.repeat(repeats))?;
        let count = list.lines().count();
        // It fails unless each has exactly one solution.
        let ours = bench
            .ours("solve often.jsonl --threads 1 --format jsonl", (count * repeats) as u64)
            .rate()?;

        bench.cp_sat("once.jsonl", SECONDS).into_file(&bench.file("counts.txt"))?.run()?;
        let counts = fs::read_to_string(bench.file("counts.txt"))?;
        let (counts, seconds) =
            counts.trim_end().rsplit_once('\n').context("CP-SAT gave no time")?;
        ensure!(counts.lines().all(|it| ["1", "?"].contains(&it)), "CP-SAT disagrees on {label}");
        let (theirs, open) = (count as f64 / seconds.parse::<f64>()?, counts.matches('?').count());
        let figures = format!(
            "{ours:.1}/s against {theirs:.2}/s = {:.1}×; it left {open} of {count} open",
            ours / theirs
        );
        report(
            &format!("{label} / CP-SAT"),
            &figures,
            ours >= target * theirs,
            &format!("{target}×"),
        );
    }
    Ok(())
}

pub fn memory(bench: &Bench) -> Result<()> {
    let megabytes = |variant| {
        let args = format!("generate -n {{n}} --seed 1 --variant {variant} --format jsonl");
        anyhow::Ok(bench.ours(&args, 1_000_000).run()?.megabytes)
    };
    let (classic, killer) = (megabytes("classic")?, megabytes("killer")?);
    let figures = format!("{killer:.0} MB against {classic:.0} MB = {:.2}×", killer / classic);
    report("a million killers / classics", &figures, killer <= 2.0 * classic, "2×");
    Ok(())
}
