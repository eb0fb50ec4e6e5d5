//! Generator version 1. If this fails, the change needs a new generator version: never edit the
//! files.

use std::fs;

use sha2::{Digest, Sha256};
use sudoku_press_pack::{Level, Method, Symmetry, Variant};

use super::in_checkout;
use crate::generate::shapes;
use crate::support::Scratch;

/// Each line: a hash of all that the arguments print, the first grid in clear, and the arguments.
fn pins() -> Vec<[String; 3]> {
    let read = |name| fs::read_to_string(in_checkout("tests/fixtures").join(name)).unwrap();
    let text = [
        "v1/generator.txt",
        "v1/ceilings.txt",
        "v2/variants.txt",
        "v2/spreads.txt",
        "v2/frontier.txt",
    ]
    .map(read)
    .concat();
    let fields = |line: &str| line.splitn(3, ' ').map(String::from).collect::<Vec<_>>().try_into();
    text.lines().map(|line| fields(line).unwrap()).collect()
}

#[test]
fn seeds_give_the_puzzles_that_they_always_gave() {
    let scratch = Scratch::new();
    for [hash, first, args] in pins() {
        let table = scratch.ok(&format!("{args} --generator 1 --format csv"));
        assert_eq!(table.lines().nth(1).unwrap().split(',').next().unwrap(), first, "{args}");
        let digest: String =
            Sha256::digest(&table)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(digest, hash, "{args}");
    }
}

#[test]
fn the_pins_cover_every_method_symmetry_level_and_shape() {
    let methods = Method::ALL.iter().map(|method| format!("--method {method}"));
    let symmetries = Symmetry::ALL.iter().map(|symmetry| format!("--symmetry {symmetry}"));
    let levels = Level::ALL.iter().map(|level| format!("{level}:")).chain(["any:".into()]);
    let variants = Variant::ALL.iter().map(|variant| format!("--variant {variant} "));
    let pins = pins();
    for flag in shapes().into_iter().chain(variants).chain(methods).chain(symmetries).chain(levels)
    {
        assert!(pins.iter().any(|[_, _, args]| args.contains(&flag)), "{flag}");
    }
}

#[rustfmt::skip]
#[path = "../fixtures/v1/program.rs"]
mod program_1;
#[rustfmt::skip]
#[path = "../fixtures/v2/program.rs"]
mod program_2;

#[test]
fn a_program_for_version_1_compiles_and_finds_what_it_found() {
    assert_eq!(program_1::run().unwrap(), include_str!("../fixtures/v1/program.txt"));
}

#[test]
fn a_program_for_version_2_compiles_and_finds_what_it_found() {
    let found = program_2::run(&Scratch::new().path("")).unwrap();
    assert_eq!(found, include_str!("../fixtures/v2/program.txt"));
}
