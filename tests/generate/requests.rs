//! Symmetries, clue counts, ratings and techniques come as they were ordered.

use serde_json::Value;
use sudoku_press_puzzle::internal::applies_to;
use sudoku_press_puzzle::{Kind, Size, Technique, Variant};

use super::checker::{assert_proper, solutions};
use super::{SYMMETRIES, column, made, moves};

/// Where a symmetry of the 9×9 takes a cell, when applied again and again.
fn orbit(symmetry: &str, cell: usize) -> Vec<usize> {
    let mut cells = vec![cell];
    for at in 0..8 {
        let Some(&cell) = cells.get(at) else { break };
        for (row, column) in moves(symmetry).iter().map(|image| image(cell / 9, cell % 9)) {
            cells.extend(Some(row * 9 + column).filter(|image| !cells.contains(image)));
        }
    }
    cells
}

#[test]
fn every_symmetry_holds_and_leaves_no_group_of_clues_to_spare() {
    for symmetry in SYMMETRIES {
        for record in made(&format!("-d any -n 2 --symmetry {symmetry}")) {
            assert_proper(&record);
            let puzzle = record["puzzle"].as_str().unwrap().as_bytes();
            for cell in (0..81).filter(|&cell| puzzle[cell] != b'.') {
                let (orbit, mut fewer) = (orbit(symmetry, cell), puzzle.to_vec());
                assert!(orbit.iter().all(|&image| puzzle[image] != b'.'), "{symmetry}: {record}");
                if orbit.iter().all(|&image| image >= cell) {
                    orbit.iter().for_each(|&image| fewer[image] = b'.');
                    assert_eq!(
                        solutions(&record, str::from_utf8(&fewer).unwrap()).len(),
                        2,
                        "{record}"
                    );
                }
            }
        }
    }
}

#[test]
fn minimal_puzzles_have_the_known_mean_of_clues() {
    let records = made("-n 4000 --no-rating --symmetry none --fields clues");
    let mean = records.iter().map(|record| record["clues"].as_f64().unwrap()).sum::<f64>() / 4000.0;
    assert!((24.3..24.5).contains(&mean), "{mean}");
}

fn clues(record: &Value) -> u64 {
    record["clues"].as_u64().unwrap()
}

#[test]
fn clue_counts_are_met_alone_and_with_a_level() {
    for (args, range) in [
        ("--clues 21 --symmetry none", 21..=21),
        ("--clues 31", 31..=31),
        ("--clues 28-33 --symmetry dihedral", 28..=33),
        ("--clues 80", 80..=80),
        ("--clues 28-30 -d easy", 28..=30),
        ("--clues 45-48 -d hard", 45..=48),
        ("--clues 40 -d extreme", 40..=40),
        ("--clues 36-38 --technique swordfish --symmetry mirror", 36..=38),
        ("--clues 28-30 --rating 9.3-9.4", 28..=30),
        ("--clues 14 --size 6 --variant jigsaw", 14..=14),
    ] {
        for record in made(&format!("-n 3 {args}")) {
            assert!(range.contains(&clues(&record)), "{args}: {record}");
            assert!(!args.contains("-d") || args.contains(record["difficulty"].as_str().unwrap()));
            assert!(!args.contains("--technique") || record["techniques"][0] == "swordfish");
            let rating = record["rating"].as_f64().unwrap_or(f64::INFINITY);
            assert!(!args.contains("--rating") || (9.3..=9.4).contains(&rating), "{record}");
            assert_proper(&record);
        }
    }
    let spread: Vec<u64> = made("-n 200 --clues 30-35").iter().map(clues).collect();
    assert!((30..=35).all(|count| spread.contains(&count)));
}

#[test]
fn ratings_are_met() {
    for (range, lowest, highest) in
        [("1.0", 1.0, 1.0), ("1.7", 1.7, 1.7), ("7.0-7.5", 7.0, 7.5), ("8.8-9.0", 8.8, 9.0)]
    {
        for record in made(&format!("-n 2 --rating {range}")) {
            assert!((lowest..=highest).contains(&record["rating"].as_f64().unwrap()), "{record}");
        }
    }
}

#[test]
fn every_technique_can_be_ordered() {
    let variants = ["classic", "killer", "kropki", "thermo", "anti-knight", "anti-king"];
    for &technique in Technique::ALL {
        let kind = |name: &str| Kind::new(Size::Nine, name.parse::<Variant>().unwrap()).unwrap();
        let variant = variants.into_iter().find(|it| applies_to(technique, kind(it))).unwrap();
        let is_nested = technique == Technique::NestedForcingChain;
        let more = if is_nested { " --nested --symmetry none" } else { "" };
        let record = &made(&format!("--variant {variant} --technique {technique}{more}"))[0];
        assert_eq!(record["techniques"][0], technique.name());
        if variant == "classic" {
            assert_proper(record);
        }
    }
}

#[test]
fn the_top_technique_comes_in_every_symmetry() {
    let top = Technique::DynamicForcingChainPlus;
    for symmetry in SYMMETRIES {
        let record = &made(&format!("--technique {top} --symmetry {symmetry}"))[0];
        assert_eq!(record["techniques"][0], top.name());
        assert_proper(record);
        let puzzle = record["puzzle"].as_str().unwrap().as_bytes();
        let is_whole = |cell| orbit(symmetry, cell).iter().all(|&image| puzzle[image] != b'.');
        assert!((0..81).filter(|&cell| puzzle[cell] != b'.').all(is_whole), "{record}");
    }
}

#[test]
fn giants_come_at_every_level() {
    for size in [12, 16] {
        let records = made(&format!(
            "--size {size} -d easy,medium,hard,expert,extreme -n 5 --fields difficulty"
        ));
        assert_eq!(column(&records, "difficulty"), ["easy", "medium", "hard", "expert", "extreme"]);
    }
}
