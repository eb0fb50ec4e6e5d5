//! A very large book, against the time that it takes to read it; and a change in the editor.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::earlier::{CLOSE_ROUNDS, turn_about};
use crate::harness::{Bench, ROUNDS, report};

pub fn thousand_pages(bench: &Bench) -> Result<()> {
    // With their solutions, six to a page as well, these fill a little over a thousand pages.
    bench.ours("generate -n {n} -d easy --seed 1 -o book.line", 3_000).run()?;
    let mut write =
        bench.ours("export book.line --threads 1 --template a4 --per-page 6 -o book.pdf", 1);
    let mut read = bench.job("pdftotext", "book.pdf book.txt", 1);
    let (mut writing, mut reading, mut megabytes) = (Duration::MAX, Duration::MAX, 0f64);
    for _ in 0..ROUNDS {
        let usage = write.run()?;
        (writing, megabytes) = (writing.min(usage.wall), megabytes.max(usage.megabytes));
        reading = reading.min(read.run()?.wall);
    }
    let pages = fs::read_to_string(bench.file("book.txt"))?.matches('\x0c').count();
    let size = fs::metadata(bench.file("book.pdf")).context("no book")?.len() as f64 / 1e6;
    let times = format!(
        "{writing:.2?} to write, {reading:.2?} to read = {:.2}×",
        writing.div_duration_f64(reading)
    );
    report(
        &format!("{pages} pages"),
        &times,
        pages >= 1000 && writing < reading,
        "1,000 pages, under 1×",
    );
    report("memory", &format!("{megabytes:.0} MB"), megabytes < 200.0, "200 MB");
    report("file", &format!("{size:.1} MB"), size < 5.0, "5 MB");

    bench.ours("generate -n {n} -d hard --seed 1 -o hard.line", 1_500).run()?;
    let hinted = bench.ours("export hard.line --threads 1 --template a4 --hints -o book.pdf", 1);
    for (label, mut job) in [("  six to a page", write), ("  two, with hints", hinted)] {
        if let Some((ours, theirs)) = turn_about(&mut job, CLOSE_ROUNDS)? {
            let (time, memory) =
                (ours.wall.div_duration_f64(theirs.wall), ours.megabytes / theirs.megabytes);
            let figures = format!("{time:.2}× the earlier time, {memory:.2}× its memory");
            report(label, &figures, time.max(memory) <= 1.5, "1.5×");
        }
    }
    Ok(())
}

/// The script prints its own rows.
pub fn editor(bench: &Bench) -> Result<()> {
    bench.script("editor.js").run().map(drop)
}
