//! The `generate` command.

use std::io::{self, IsTerminal};

use anyhow::Result;

use crate::pack::{self, Naming, Order, Pack, Parts, Progress, RequestArgs, Seed, Stored};
use crate::parallel::Threads;
use crate::words::counted;
use crate::write::{OutputArgs, Outputs, Target};

/// Make puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    threads: Threads,

    /// Print no progress and no summary
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    request: RequestArgs,

    #[command(flatten)]
    output: OutputArgs,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press generate -d easy:20,medium:20,hard:20 --seed 1 -o first.pdf -o first.json
  sudoku-press generate -d easy,hard -n 120 --template kdp-6x9 -o book.pdf --cover cover.pdf
  sudoku-press generate -n 1000000 --no-rating --symmetry none -o puzzles.parquet
  sudoku-press generate -n 10 --technique swordfish --exclude volume-1.jsonl
  sudoku-press generate -n 12 -d easy --size 6 --variant jigsaw -o sheet.pdf";

pub fn run(Args { threads, quiet, request, output }: Args) -> Result<()> {
    let seed = request.grid.seed.map_or_else(Seed::draw, Ok)?;
    let sections = request.sections(seed, &Naming::default())?;
    let pack = Pack::new(seed, sections, request.order == Some(Order::Mixed))?;
    let targets = output.targets()?;
    let progress = Progress::new(pack.count(), quiet, shows_on_screen(&targets));
    let mut outputs = Outputs::open(targets, &pack.description())?;
    let mut seen = pack::Seen::new(&pack)?;
    if request.grid.seed.is_none() {
        progress.announce(seed);
    }

    if pack.is_in_position_order() {
        pack::stream(&pack, &mut seen, &mut outputs, threads, &progress)?;
    } else {
        let folder = pack::scratch_folder()?;
        let parts = Parts::new(&pack, folder.path(), outputs.needs_grade());
        let stored = Stored::settle(parts, &mut seen, threads, &progress, |_, _| {})?;
        stored.write(&mut outputs, threads, &progress)?;
    }
    let mut details = outputs.finish()?.summary;
    details.insert(0, pack.summary(&seen));
    progress.close(&counted(pack.count(), "puzzle"), threads, &details)
}

pub fn shows_on_screen(targets: &[Target]) -> bool {
    io::stdout().is_terminal() && targets.iter().any(|target| target.path.is_none())
}
