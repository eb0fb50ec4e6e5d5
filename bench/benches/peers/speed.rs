//! Rates on one thread, in user CPU time of the whole process.

use std::fs::File;
use std::io::Write;

use anyhow::Result;

use crate::earlier::{self, CLOSE_ROUNDS, compare};
use crate::harness::{Bench, Job, Spread, report};

/// Single runs differ by a fifth on a shared machine, so a ratio is the median of so many.
const RACE_ROUNDS: usize = 5;

/// [`race_alone`], and then each of `ours` against the earlier release.
fn race(label: &str, mut ours: Vec<(&str, Job)>, peer: Job, target: f64) -> Result<()> {
    race_alone(label, &mut ours, peer, target)?;
    ours.iter_mut().try_for_each(|(name, job)| compare(name, job, CLOSE_ROUNDS))
}

/// Prints the rate of each of `ours` over that of `peer`: the median of the rounds, and the least and
/// the most. The first is held against `target`.
pub fn race_alone(label: &str, ours: &mut [(&str, Job)], mut peer: Job, target: f64) -> Result<()> {
    let (mut ratios, mut rates) = (vec![Vec::new(); ours.len()], Vec::new());
    for _ in 0..RACE_ROUNDS {
        let theirs = peer.rate()?;
        for (ratios, (_, job)) in ratios.iter_mut().zip(&mut *ours) {
            ratios.push(job.rate()? / theirs);
        }
        rates.extend(ratios[0].last().map(|ratio| ratio * theirs));
    }
    let ratios = Vec::from_iter(ratios.into_iter().map(Spread::of));
    let named = |(ratio, (name, _)): (&Spread, &(&str, Job))| format!("; {name} {ratio}");
    let others: String = ratios.iter().zip(&*ours).skip(1).map(named).collect();
    let figures = format!("{:.0}/s, {}{others}", Spread::of(rates).median, ratios[0]);
    report(label, &figures, ratios[0].median >= target, &format!("{target}×"));
    Ok(())
}

/// `args` with `--format line`, and beside it with jsonl.
fn line_and_jsonl<'a>(bench: &Bench, args: &str, count: u64) -> Vec<(&'a str, Job)> {
    let job = |format| bench.ours(&format!("{args} --threads 1 --format {format}"), count);
    vec![("line", job("line")), ("jsonl", job("jsonl"))]
}

pub fn minimal(bench: &Bench) -> Result<()> {
    for (symmetry, target) in [("none", 12.0), ("rotate180", 10.0)] {
        let args = format!("generate -n {{n}} --seed 1 --no-rating --symmetry {symmetry}");
        let peer = || bench.sudoku_crate(&format!("{symmetry} {{n}}"), 4_000);
        let mut ours = line_and_jsonl(bench, &args, 50_000);
        let line = || bench.ours(&format!("{args} --threads 1 --format line"), 50_000);
        if bench.path_under("avx512")? == "avx512" {
            ours.push(("avx512", line().capped("avx512")));
        }
        race(symmetry, ours, peer()?, target)?;
        race(
            &format!("{symmetry}, baseline"),
            vec![("", line().capped("baseline"))],
            peer()?,
            4.0,
        )?;
    }
    let ours =
        bench.ours("generate -n {n} --seed 1 --no-rating --symmetry none --threads 1", 50_000);
    let qqwing = bench.job("qqwing", "--generate {n} --one-line", 100);
    race_alone("none / qqwing", &mut [("", ours)], qqwing, 1.0)?;
    let grids = line_and_jsonl(bench, "grids -n {n} --seed 1", 1_000_000);
    race("grids", grids, bench.sudoku_crate("grids {n}", 40_000)?, 12.0)
}

pub fn solve(bench: &Bench) -> Result<()> {
    for (name, repeats) in [("17-clue.txt", 50), ("top1465.txt", 80), ("hardest.txt", 10)] {
        let Some(list) = bench.list("benchmarks", name) else { continue };
        // A child's peak memory starts at this process's own, which must therefore stay small.
        let mut file = File::create(bench.file(name))?;
        (0..repeats).try_for_each(|_| file.write_all(list.as_bytes()))?;
        let count = (list.lines().count() * repeats) as u64;
        let ours = line_and_jsonl(bench, &format!("solve {name}"), count);
        race(name, ours, bench.sudoku_crate(&format!("solve {name}"), count)?, 4.5)?;
    }
    Ok(())
}

pub fn levels(bench: &Bench) -> Result<()> {
    for (level, count, id, peer_count, target) in [
        ("easy", 50_000, "3x3dt", 2_000, 30.0),
        ("medium", 30_000, "3x3db", 1_000, 30.0),
        ("hard", 4_000, "3x3di", 150, 80.0),
        ("expert", 4_000, "3x3de", 120, 130.0),
        ("extreme", 2_000, "3x3du", 30, 100.0),
    ] {
        let mut ours =
            line_and_jsonl(bench, &format!("generate -n {{n}} --seed 1 -d {level}"), count);
        ours.reverse();
        // The seed after `#` gives the peer the same work in every round.
        race(&format!("{level} / {id}"), ours, bench.solo(&format!("{id}#1"), peer_count), target)?;
    }
    Ok(())
}

pub fn rate(bench: &Bench) -> Result<()> {
    const COUNT: u64 = 10_000;
    bench.sudoku_crate("none {n}", COUNT)?.into_file(&bench.file("minimal.txt"))?.run()?;
    let ours = bench.ours("rate minimal.txt --threads 1 --format jsonl", COUNT);
    race("rate / making them", vec![("", ours)], bench.sudoku_crate("none {n}", 8_000)?, 2.0)
}

/// What a data set of the hardest puzzles needs, against grading them.
pub fn hardest(bench: &Bench) -> Result<()> {
    let Some(list) = bench.list("benchmarks", "hardest.txt") else { return Ok(()) };
    std::fs::write(bench.file("hardest.txt"), &list)?;
    let job =
        |args| bench.ours(&format!("{args} hardest.txt --threads 1"), list.lines().count() as u64);
    let mut ours = [
        ("", job("rate --fields puzzle,rating,depth")),
        ("depth alone", job("rate --fields puzzle,depth")),
        ("verify", job("verify")),
    ];
    race_alone("with depth / rate", &mut ours, job("rate"), 0.5)
}

pub fn shapes(bench: &Bench) -> Result<()> {
    for (flags, count, id, peer_count, target) in [
        ("--size 6", 5_000, "2x3db", 1_500, 15.0),
        ("--size 12", 2_000, "3x4db", 250, 15.0),
        ("--size 16", 500, "4x4db", 50, 15.0),
        ("--variant diagonal", 5_000, "3x3xdb", 1_000, 15.0),
        ("--variant jigsaw", 2_000, "9jdb", 100, 15.0),
    ] {
        // Only jsonl holds every shape, so these are graded in full as well.
        let args =
            format!("generate -n {{n}} --seed 1 -d medium --threads 1 --format jsonl {flags}");
        let peer = bench.solo(&format!("{id}#1"), peer_count);
        race(&format!("{flags} / {id}"), vec![("", bench.ours(&args, count))], peer, target)?;
    }
    Ok(())
}

/// Drawing pictures, against the earlier release, which is its only peer.
pub fn pictures(bench: &Bench) -> Result<()> {
    bench.ours("generate -n {n} --seed 1 -o drawn.line", 100).run()?;
    let ours = bench.ours("export drawn.line --threads 1 --no-rating -o drawn/p.png", 200);
    let Some(peer) = earlier::job_like(&ours)? else {
        println!("  skipped: no earlier release is named");
        return Ok(());
    };
    race_alone("png / the earlier release", &mut [("", ours)], peer, 4.0)
}
