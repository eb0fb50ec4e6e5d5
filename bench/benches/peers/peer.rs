//! The `sudoku` crate as a process of its own, so that it is measured as we are.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, bail};
use sudoku::{Sudoku, Symmetry};

/// The first argument that turns the benchmark into the peer.
pub const MARK: &str = "as-peer";

pub fn run(task: &[String]) -> Result<()> {
    let [kind, argument] = task else { bail!("the peer takes a task and its argument") };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = |grid: Sudoku| writeln!(out, "{}", &*grid.to_str_line());
    if kind == "solve" {
        for line in std::fs::read_to_string(argument)?.lines() {
            print(Sudoku::from_str_line(line)?.solution().context("a puzzle is not proper")?)?;
        }
        return Ok(());
    }
    for _ in 0..argument.parse::<u64>()? {
        print(match &**kind {
            "none" => Sudoku::generate_with_symmetry(Symmetry::None),
            "rotate180" => Sudoku::generate_with_symmetry(Symmetry::HalfRotation),
            _ => Sudoku::generate_solved(),
        })?;
    }
    Ok(())
}
