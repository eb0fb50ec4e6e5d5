//! More cores and more puzzles: what the second thread gains, and what memory does.

use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::earlier::{self, CLOSE_ROUNDS, compare};
use crate::harness::{Bench, Job, ROUNDS, report};

const UNRATED: &str = "generate -n {n} --seed 1 --no-rating --symmetry none";

pub fn threads(bench: &Bench) -> Result<()> {
    let rated = "generate -n {n} --seed 1 -d any --symmetry none";
    for (label, args, count) in [("unrated", UNRATED, 200_000), ("rated", rated, 20_000)] {
        let job = |threads, file, count| {
            bench.ours(&format!("{args} --threads {threads} -o {file}"), count)
        };
        let (mut apart, mut together) = (Duration::MAX, Duration::MAX);
        for _ in 0..ROUNDS {
            let started = Instant::now();
            let first = job(1, "one.jsonl", count).start()?;
            job(1, "other.jsonl", count).run().and(first.end())?;
            apart = apart.min(started.elapsed());
            together = together.min(job(2, "both.jsonl", 2 * count).run()?.wall);
            // Replacing a large file takes time of its own.
            ["one", "other", "both"]
                .iter()
                .try_for_each(|it| fs::remove_file(bench.file(&format!("{it}.jsonl"))))?;
        }
        let ratio = apart.div_duration_f64(together);
        report(
            &format!("two threads, {label} jsonl"),
            &format!("{ratio:.2}× two processes"),
            ratio >= 0.95,
            "0.95×",
        );
        compare("", &mut job(2, "both.jsonl", count), CLOSE_ROUNDS)?;
    }
    for (label, args, file, count) in [
        ("unrated line", UNRATED, "a.line", 1_000_000),
        ("unrated jsonl", UNRATED, "a.jsonl", 1_000_000),
        ("rated jsonl", rated, "b.jsonl", 50_000),
    ] {
        let [user, all] =
            ordered_share(bench.ours(&format!("{args} --threads 2 -o {file}"), count))?;
        let figures = format!("{user:.1}% of user time, {all:.1}% with the kernel's");
        report(&format!("ordered part, {label}"), &figures, user.max(all) < 2.0, "2%");
    }
    Ok(())
}

/// How much of the work on a file is left to the one thread that reads it.
pub fn reading(bench: &Bench) -> Result<()> {
    bench.ours(&format!("{UNRATED} -o a.line -o a.jsonl -o a.csv"), 500_000).run()?;
    for (command, file) in ["solve --format line", "verify --no-rating"]
        .into_iter()
        .flat_map(|command| ["a.line", "a.jsonl", "a.csv"].map(|file| (command, file)))
    {
        let job = bench.ours(&format!("{command} {file} --threads 2"), 500_000);
        let earlier = earlier::job_like(&job)?.map(ordered_share).transpose()?;
        let [user, all] = ordered_share(job)?;
        let earlier = earlier.map(|[_, all]| format!("; earlier {all:.1}%")).unwrap_or_default();
        let label =
            format!("ordered part, {} {file}", command.split(' ').next().unwrap_or_default());
        println!("  {label:30} {user:.1}% of user time, {all:.1}% with the kernel's{earlier}");
    }
    Ok(())
}

/// The main thread's percentage of user time and of all CPU time. It does all the ordered work.
fn ordered_share(mut job: Job) -> Result<[f64; 2]> {
    let running = job.start()?;
    let task = format!("/proc/{0}/task/{0}", running.child.id());
    // A process that has ended keeps its figures until it is waited for.
    let status = loop {
        match fs::read_to_string(format!("{task}/stat"))?.split_once(") Z ") {
            Some((_, fields)) => break fields.to_owned(),
            None => thread::sleep(Duration::from_millis(50)),
        }
    };
    let user =
        Duration::from_millis(10) * status.split(' ').nth(10).context("no user time")?.parse()?;
    let schedule = fs::read_to_string(format!("{task}/schedstat"))?;
    let all = Duration::from_nanos(schedule.split(' ').next().context("no run time")?.parse()?);
    let usage = running.end()?;
    Ok([user.div_duration_f64(usage.user), all.div_duration_f64(usage.user + usage.system)]
        .map(|it| 100.0 * it))
}

pub fn memory(bench: &Bench) -> Result<()> {
    let mut job = bench.ours(&format!("{UNRATED} -o million.jsonl"), 1_000_000);
    let usage = job.run()?;
    report(
        "a million to jsonl",
        &format!("{:.0} MB", usage.megabytes),
        usage.megabytes < 100.0,
        "100 MB",
    );
    compare("", &mut job, ROUNDS)?;

    for (command, per_puzzle) in [("solve", 0.0), ("verify", 48.0)] {
        let mut job = bench.ours(&format!("{command} million.jsonl"), 1_000_000);
        let usage = job.run()?;
        let cores = (usage.user + usage.system).div_duration_f64(usage.wall);
        let (figures, most) =
            (format!("{:.0} MB on {cores:.1} cores", usage.megabytes), 64.0 + per_puzzle);
        report(
            &format!("{command} a million"),
            &figures,
            usage.megabytes < most,
            &format!("{most} MB"),
        );
        compare("", &mut job, ROUNDS)?;
    }

    let outputs = "[[output]]\npath = 'a.parquet'\n[[output]]\npath = 'a.jsonl'";
    for command in [
        format!("{UNRATED} -o pack/a.parquet -o pack/a.jsonl"),
        "build recipe.toml --out pack".into(),
    ] {
        let job = |count: u64| {
            let section =
                format!("[[section]]\ncount = {count}\nno-rating = true\nsymmetry = 'none'");
            fs::write(bench.file("recipe.toml"), format!("seed = 1\n{section}\n{outputs}"))?;
            anyhow::Ok(bench.ours(&command, count))
        };
        let run = |count| {
            let usage = job(count)?.run()?;
            fs::remove_dir_all(bench.file("pack"))?;
            anyhow::Ok((count as f64 / usage.wall.as_secs_f64(), usage.megabytes))
        };
        let ((small, _), (large, megabytes)) = (run(1_000_000)?, run(10_000_000)?);
        let label = format!("{} ten million", command.split(' ').next().unwrap_or_default());
        let figures = format!(
            "{megabytes:.0} MB, {large:.0}/s = {:.2}× the rate of a million",
            large / small
        );
        report(&label, &figures, megabytes < 64.0 + 240.0 && large >= 0.9 * small, "304 MB, 0.9×");
        compare("a million", &mut job(1_000_000)?, ROUNDS)?;
        // Without an earlier release there is no such folder.
        fs::remove_dir_all(bench.file("pack")).ok();
    }
    Ok(())
}
