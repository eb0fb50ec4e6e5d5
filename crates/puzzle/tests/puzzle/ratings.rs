//! The ladder against puzzles that Sudoku Explainer 1.2.1 rated.

use std::collections::BTreeSet;

use sudoku_press_core::{Grid, Shape, Size, Variant};
use sudoku_press_puzzle::{Level, NotProper, Rating, Technique, explain, grade, grade_nested};

/// A diagonal puzzle that needs patterns inside its chains.
fn plus() -> Grid {
    let clues = "...2......75.....9......76.92.....5..6.......8.7......3.....1.....8.......25.3...";
    Grid::parse(Shape::new(Size::Nine, Variant::Diagonal).unwrap(), clues).unwrap()
}

/// A jigsaw that needs chains inside its chains.
pub fn beyond() -> Grid {
    let shape = "111112233411222335412226335414266355444663355446666555777899999777899889777888889";
    let clues = "..........3.............1.....1.5....25....1.4.9.....8..4.86......3.....7.....9..";
    Grid::parse(Shape::jigsaw(shape).unwrap(), clues).unwrap()
}

fn rows() -> impl Iterator<Item = (Grid, Rating, Technique)> {
    crate::rated_rows().map(|line| {
        let fields: Vec<&str> = line.split(',').collect();
        (fields[0].parse().unwrap(), fields[1].parse().unwrap(), technique(fields[2]))
    })
}

/// Our name for one of the Explainer's.
fn technique(step: &str) -> Technique {
    let words = step.split(' ').take_while(|&word| word != "type" && word.parse::<u8>().is_err());
    let name = match words.collect::<Vec<_>>()[..] {
        ["Dynamic", ..] => "dynamic-forcing-chain".to_owned(),
        ["Bidirectional", kind @ ("X-Cycle" | "Y-Cycle")] => kind.to_owned(),
        ref words => words.join("-").replace("Chains", "Chain"),
    };
    name.parse().unwrap()
}

#[test]
fn ratings_and_hardest_steps_are_the_explainers() {
    for (puzzle, rating, technique) in rows() {
        let grade = grade(&puzzle).unwrap();
        assert_eq!((grade.rating(), grade.techniques()[0]), (Some(rating), technique), "{puzzle}");
    }
}

#[test]
fn every_technique_is_the_hardest_step_of_some_puzzle() {
    let plus = grade(&plus()).unwrap().techniques()[0];
    let nested = grade_nested(&crate::nested::PUZZLES[0].parse().unwrap()).unwrap().techniques()[0];
    let met: BTreeSet<_> = rows().map(|(.., technique)| technique).chain([plus, nested]).collect();
    assert_eq!(met, crate::classic_techniques().collect());
}

#[test]
fn a_path_has_the_grade_and_the_techniques_that_grading_gives() {
    for (puzzle, rating, technique) in rows() {
        let path = explain(&puzzle).unwrap();
        assert_eq!(path.grade(), &grade(&puzzle).unwrap(), "{puzzle}");
        let hardest = path.hardest_step().unwrap();
        assert_eq!((hardest.rating(), hardest.technique()), (rating, technique), "{puzzle}");
        let used: BTreeSet<_> = path.steps().iter().map(|step| step.technique()).collect();
        assert_eq!(used, path.grade().techniques().iter().copied().collect(), "{puzzle}");
    }
}

#[test]
fn effort_rises_from_level_to_level() {
    let median = |level| {
        let rows = rows().filter(|(_, rating, _)| rating.level() == level);
        let mut efforts: Vec<_> =
            rows.map(|(puzzle, ..)| grade(&puzzle).unwrap().effort()).collect();
        efforts.sort_unstable();
        efforts[efforts.len() / 2]
    };
    let medians: Vec<_> = Level::ALL.iter().copied().map(median).collect();
    assert!(medians.is_sorted_by(|easier, harder| easier < harder), "{medians:?}");
}

#[test]
fn a_puzzle_beyond_the_ladder_is_extreme_without_a_rating() {
    let beyond = grade(&beyond()).unwrap();
    assert_eq!((beyond.rating(), beyond.level()), (None, Level::Extreme));
    assert!(rows().all(|(puzzle, ..)| grade(&puzzle).unwrap().effort() < beyond.effort()));
}

#[test]
fn a_full_grid_takes_no_step() {
    let path = explain(&"1234341221434321".parse().unwrap()).unwrap();
    assert_eq!((path.steps(), path.hardest_step()), (&[][..], None));
    let grade = path.grade();
    assert_eq!((grade.rating(), grade.effort()), (Some(Rating::from_tenths(0)), 0));
}

#[test]
fn only_proper_puzzles_are_graded() {
    assert_eq!(grade(&"11..............".parse().unwrap()), Err(NotProper::NoSolution));
    assert_eq!(explain(&"12..............".parse().unwrap()), Err(NotProper::SeveralSolutions));
}

#[test]
fn techniques_parse_by_their_names_and_common_spellings() {
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
    }
    assert_eq!("Hidden-Triple".parse(), Ok(Technique::HiddenTriplet));
    assert_eq!("nishio".parse(), Ok(Technique::NishioForcingChain));
    let error = "tripled".parse::<Technique>().unwrap_err().to_string();
    assert!(error.contains("`tripled`") && error.contains("x-wing"), "{error}");
}
