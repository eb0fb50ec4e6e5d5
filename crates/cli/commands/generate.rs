//! The `generate` command.

use sudoku_press_common::internal::counted;
use sudoku_press_pack::{Pack, PackOptions, Result};

use crate::flags::Flags;
use crate::help::FlagGroup;
use crate::process::Process;
use crate::report::{Report, RunArgs};
use crate::streams::OutputArgs;
use crate::summary;

/// Make puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    request: Flags<PackOptions>,

    #[command(flatten)]
    output: OutputArgs,
}

pub const GROUPS: &[FlagGroup] = &[
    FlagGroup::common(&[
        "count",
        "difficulty",
        "variant",
        "size",
        "seed",
        "output",
        "template",
        "title",
        "cover",
    ]),
    FlagGroup::under(
        "Finer difficulty",
        &["rating", "technique", "nested", "no-rating", "spread", "bins"],
    ),
    FlagGroup::under("Clues and grids", &["clues", "symmetry", "pattern", "box", "method"]),
    FlagGroup::under(
        "The pack",
        &["order", "exclude", "column", "allow-equivalent", "budget", "generator"],
    ),
];

const EXAMPLES: &str = "\
Examples:
  sudoku-press generate -d easy:20,medium:20,hard:20 --seed 1 -o first.pdf -o first.json
  sudoku-press generate -d easy,hard -n 120 --template kdp-6x9 -o book.pdf --cover cover.pdf
  sudoku-press generate -n 1000000 --no-rating --symmetry none -o puzzles.parquet
  sudoku-press generate -n 1300 --clues 22-34 --spread even -o curriculum.npz
  sudoku-press generate -n 10 --technique swordfish --exclude volume-1.jsonl
  sudoku-press generate -n 100 -d hard --variant diagonal+killer -o killers.jsonl
  sudoku-press generate -n 12 -d easy --size 6 --variant jigsaw -o sheet.pdf";

pub fn run(Args { run, request, output }: Args, process: &Process) -> Result<()> {
    let pack = Pack::new(&request.0)?;
    let report = Report::new(process, &run, output.paths.shares_screen())?;
    report.announce(pack.seed(), request.0.seed);
    let produced = pack.write(output.output(), &report.run)?;
    let details =
        [vec![summary::pack(&pack, &produced)], summary::outputs(&produced.written, "puzzle")];
    report.close_made(&counted(pack.count(), "puzzle"), details.concat());
    Ok(())
}
