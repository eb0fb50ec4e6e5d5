//! Variants are good puzzles, and not merely proper ones.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Kind, Size, Variant};

use super::counts;
use super::rules::{Place, constraints, corners, places};
use crate::generate::{Move, SYMMETRIES, made, moves};

fn cages(record: &Value) -> BTreeSet<BTreeSet<Place>> {
    let places = places(record);
    let cages = constraints(record).into_iter().filter(|(kind, ..)| *kind == "cage");
    cages.map(|(_, cells, _)| cells.iter().map(|&cell| places[cell]).collect()).collect()
}

fn is_connected(cage: &BTreeSet<Place>) -> bool {
    let mut reached = Vec::from_iter(cage.first());
    while let Some(next) = cage.iter().find(|it| {
        !reached.contains(it)
            && reached.iter().any(|own| (own.0 - it.0).abs() + (own.1 - it.1).abs() == 1)
    }) {
        reached.push(next);
    }
    reached.len() == cage.len()
}

#[track_caller]
fn assert_good_killer(record: &Value) {
    let (cages, is_easy) = (cages(record), record["difficulty"] == "easy");
    let cells = places(record).len();
    assert_eq!(cages.iter().map(BTreeSet::len).sum::<usize>(), cells, "{record}");
    assert!(cages.iter().all(|cage| cage.len() > 1 && is_connected(cage)), "{record}");
    let dominoes = cages.iter().filter(|cage| cage.len() == 2).count();
    assert!(is_easy || 100 * dominoes <= 65 * cages.len(), "{record}");
    assert!(
        record["clues"].as_u64().unwrap() as usize <= if is_easy { cells / 9 } else { 0 },
        "{record}"
    );
}

#[test]
fn killers_have_no_givens_and_harder_ones_have_larger_cages() {
    let cages_of_twenty = ["easy", "medium", "hard", "expert"].map(|level| {
        let killers = made(&format!("--variant killer -d {level} -n 20"));
        killers.iter().for_each(assert_good_killer);
        killers.iter().map(|record| cages(record).len()).sum::<usize>()
    });
    assert!(cages_of_twenty.is_sorted_by(|easier, harder| easier > harder), "{cages_of_twenty:?}");
    for flags in ["killer --size 6", "killer --size 8", "jigsaw+killer", "samurai+killer"] {
        made(&format!("--variant {flags} -n 2")).iter().for_each(assert_good_killer);
    }
}

#[test]
fn cages_follow_the_symmetry() {
    for symmetry in SYMMETRIES {
        for record in made(&format!("--variant killer --symmetry {symmetry} -n 2")) {
            assert_good_killer(&record);
            let cages = cages(&record);
            let keeps = |image: &Move| {
                let moved = |&(row, column): &Place| image(row as usize, column as usize);
                let moved = |cage: &BTreeSet<Place>| {
                    cage.iter().map(moved).map(|it| (it.0 as i32, it.1 as i32)).collect()
                };
                cages.iter().all(|cage| cages.contains(&moved(cage)))
            };
            assert!(moves(symmetry).iter().all(keeps), "{symmetry}: {record}");
            assert!(symmetry != "none" || !moves("rotate180").iter().all(keeps), "{record}");
        }
    }
}

#[test]
fn no_grid_of_a_samurai_can_be_solved_alone() {
    let mut grids = Vec::new();
    for record in made("--variant samurai -d medium:20,hard:4,expert:1,extreme:2") {
        for (top, left) in corners(&record) {
            let cells = places(&record).into_iter().zip(record["puzzle"].as_str().unwrap().chars());
            let own = cells.filter(|((row, column), _)| {
                [row - top, column - left].iter().all(|it| (0..9).contains(it))
            });
            grids.push(json!({ "puzzle": String::from_iter(own.map(|(_, symbol)| symbol)) }));
        }
    }
    assert_eq!(counts(&grids, 2), [2; 5 * 27]);
}

#[test]
fn lines_never_meet_or_cross() {
    for variant in ["thermo", "arrow", "thermo+arrow"] {
        for record in made(&format!("--variant {variant} -n 30")) {
            let (places, lines) = (places(&record), constraints(&record));
            let links = lines
                .iter()
                .flat_map(|(_, cells, _)| cells.windows(2))
                .map(|it| (places[it[0]], places[it[1]]));
            assert!(
                links
                    .clone()
                    .all(|(from, to)| (from.0 - to.0).abs().max((from.1 - to.1).abs()) == 1),
                "{record}"
            );
            // Twice the place of each cell and of the middle of each link, where two would cross.
            let cells =
                lines.iter().flat_map(|(_, cells, _)| cells).map(|&it| (places[it], places[it]));
            let points =
                Vec::from_iter(links.chain(cells).map(|(from, to)| (from.0 + to.0, from.1 + to.1)));
            assert_eq!(BTreeSet::from_iter(&points).len(), points.len(), "{record}");
            assert!(
                variant.split('+').all(|name| lines.iter().any(|(kind, ..)| *kind == name)),
                "{record}"
            );
        }
    }
}

#[test]
fn every_puzzle_needs_its_markings_and_its_rules() {
    let mut bare = Vec::new();
    for &variant in
        Variant::ALL.iter().filter(|&&it| !Kind::new(Size::Nine, it).unwrap().is_of_houses())
    {
        let puzzles = made(&format!("--variant {variant} -d easy:8,medium:4,hard:1"));
        bare.extend(puzzles.iter().map(|record| json!({ "puzzle": record["puzzle"] })));
    }
    assert_eq!(counts(&bare, 2), [2; 14 * 13]);
}

#[test]
fn a_mix_needs_each_of_its_rules() {
    let mut lesser = Vec::new();
    for (one, other, level) in [
        ("killer", "thermo", "medium"),
        ("thermo", "arrow", "easy"),
        ("thermo", "anti-knight", "easy"),
    ] {
        for record in made(&format!("--variant {one}+{other} -d {level} -n 10")) {
            let mut markings = record["constraints"].as_array().unwrap().clone();
            markings.retain(|marking| marking["type"] != other);
            lesser.push(
                json!({ "puzzle": record["puzzle"], "variant": one, "constraints": markings }),
            );
        }
    }
    assert_eq!(counts(&lesser, 2), [2; 30]);
}

#[test]
fn an_easy_puzzle_has_the_technique_that_was_ordered() {
    let puzzles = made("--variant kropki-pairs -d easy --technique sole-partner -n 10");
    assert!(puzzles.iter().all(|record| record["techniques"][0] == "sole-partner"));
}
