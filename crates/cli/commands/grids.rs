//! The `grids` command.

use std::ops::Range;

use anyhow::Result;
use sudoku_press_puzzle::Generator;

use super::generate::shows_on_screen;
use crate::book::{Group, Outline};
use crate::pack::{Count, GridArgs, Progress, Seed};
use crate::parallel::Threads;
use crate::record::{Record, Status};
use crate::words::counted;
use crate::write::{Content, Description, OutputArgs, Outputs};

/// The grids that a worker makes at a time.
const CHUNK: u64 = 512;

/// Make full grids
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many grids; some may be equivalent
    #[arg(short = 'n', long, value_name = "N", default_value = "1", allow_hyphen_values = true)]
    count: Count,

    #[command(flatten)]
    grid: GridArgs,

    #[command(flatten)]
    threads: Threads,

    /// Print no progress and no summary
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press grids -n 1000000 --seed 1 -o grids.line
  sudoku-press grids --method permutation --size 6";

pub fn run(Args { count: Count(count), grid, threads, quiet, output }: Args) -> Result<()> {
    let method = grid.method.unwrap_or_default();
    let (size, variant) = (grid.size.unwrap_or_default(), grid.variant.unwrap_or_default());
    let kind = sudoku_press_core::Kind::new(size, variant)?;
    let seed = grid.seed.map_or_else(Seed::draw, Ok)?;
    let grid_at = sudoku_press_puzzle::internal::Version::V1.grids(seed.0, kind, method)?;
    let groups = vec![Group { section: None, count, size, variant, level: None }];
    let description = Description {
        seed: Some(seed.0),
        generator: Some(Generator::VERSION),
        rated: false,
        ..Description::new(Content::Grids, Outline { groups, mixed: false })
    };
    let targets = output.targets()?;
    let progress = Progress::new(count, quiet, shows_on_screen(&targets));
    let mut outputs = Outputs::open(targets, &description)?;
    if grid.seed.is_none() {
        progress.announce(seed);
    }

    let encoder = outputs.encoder();
    let make = |positions: Range<u64>| {
        let mut records = Vec::with_capacity(CHUNK as usize);
        for position in positions {
            let full = grid_at(position);
            records.push(Record {
                index: position + 1,
                puzzle: full.clone(),
                status: Status::Unique,
                solution: Some(full),
                id: None,
                grade: None,
                section: None,
                copy: None,
                date: None,
            });
        }
        anyhow::Ok((records.len() as u64, encoder.encode(&records)))
    };
    let chunks =
        (0..count).step_by(CHUNK as usize).map(|start| start..start + CHUNK.min(count - start));
    threads.map_ordered(chunks, make, |made| {
        let (count, piece) = made?;
        progress.advance(count);
        outputs.write(piece)
    })?;
    progress.close(&counted(count, "grid"), threads, &outputs.finish()?.summary)
}
