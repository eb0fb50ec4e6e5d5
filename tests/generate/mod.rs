//! `generate` and `grids`: the five promises, and what a request can ask for.

mod boxes;
pub mod checker;
mod nested;
mod patterns;
mod promises;
mod refusals;
mod requests;
mod solvers;

use serde_json::Value;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Kind, Size, Variant};

use crate::support::{Scratch, records};

/// Every shape that is one grid of houses, as flags.
pub fn shapes() -> Vec<String> {
    let pairs = Variant::ALL.iter().flat_map(|&it| Size::ALL.iter().map(move |&size| (size, it)));
    let kinds = pairs.filter_map(|(size, variant)| Kind::new(size, variant).ok());
    let kinds = kinds.filter(|kind| kind.is_one_grid_of_houses());
    kinds.map(|kind| format!("--size {} --variant {}", kind.size(), kind.variants())).collect()
}

pub const SYMMETRIES: [&str; 7] =
    ["rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral", "none"];

pub type Move = fn(usize, usize) -> (usize, usize);

/// What a symmetry does to the row and the column of a cell of the 9×9.
pub fn moves(symmetry: &str) -> &'static [Move] {
    match symmetry {
        "rotate180" => &[|r, c| (8 - r, 8 - c)],
        "rotate90" => &[|r, c| (c, 8 - r)],
        "mirror" => &[|r, c| (r, 8 - c)],
        "flip" => &[|r, c| (8 - r, c)],
        "diagonal" => &[|r, c| (c, r)],
        "dihedral" => &[|r, c| (c, r), |r, c| (r, 8 - c)],
        _ => &[],
    }
}

/// The records that `generate` makes of `args`, with seed 1 unless they name another.
#[track_caller]
pub fn made(args: &str) -> Vec<Value> {
    let seed = if args.contains("--seed") { "" } else { "--seed 1" };
    records(&Scratch::new().ok(&format!("generate --format jsonl {seed} {args}")))
}

/// One text field of each record.
pub fn column<'a>(records: &'a [Value], field: &str) -> Vec<&'a str> {
    records.iter().map(|record| record[field].as_str().unwrap()).collect()
}
