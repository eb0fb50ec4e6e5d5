//! Runs Sudoku Press beside its peers, and prints ratios. It needs Linux, `sgt-solo`, `qqwing`,
//! `pdftotext`, Python with `ortools`, and Chromium with `npm ci`.
//!
//! ```text
//! cargo bench --manifest-path bench/Cargo.toml                 every group
//! cargo bench --manifest-path bench/Cargo.toml -- minimal      some of them
//! ```

mod book;
mod earlier;
mod frontier;
mod harness;
mod peer;
mod quality;
mod scale;
mod sparse;
mod speed;
mod variants;

use anyhow::{Result, ensure};
use harness::Bench;

type Group = (&'static str, fn(&Bench) -> Result<()>);

const GROUPS: [Group; 20] = [
    ("minimal", speed::minimal),
    ("solve", speed::solve),
    ("sparse", sparse::worst_cases),
    ("levels", speed::levels),
    ("rate", speed::rate),
    ("hardest", speed::hardest),
    ("shapes", speed::shapes),
    ("pictures", speed::pictures),
    ("patterns", frontier::patterns),
    ("nested-rating", frontier::rating),
    ("nested-making", frontier::making),
    ("variants", variants::making),
    ("killers", variants::solving),
    ("killer-memory", variants::memory),
    ("quality", quality::spread),
    ("threads", scale::threads),
    ("reading", scale::reading),
    ("memory", scale::memory),
    ("book", book::thousand_pages),
    ("editor", book::editor),
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [first, task @ ..] = &args[..]
        && first == peer::MARK
    {
        return peer::run(task);
    }
    let names = GROUPS.map(|(name, _)| name);
    ensure!(args.iter().all(|arg| names.contains(&&**arg)), "the groups are {}", names.join(", "));
    let bench = Bench::new()?;
    for (name, group) in GROUPS {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            println!("\n{name}");
            group(&bench)?;
        }
    }
    Ok(())
}
