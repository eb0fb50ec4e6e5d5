//! What is said of markings, and what tells one puzzle with them from another.

use sudoku_press_puzzle::{
    Constraint, ConstraintKind, Generator, Grid, Level, Outcome, Request, Technique, Variant,
    explain, solve,
};

fn made(variant: Variant, position: u64) -> Grid {
    let mut request = Request::at(Level::Medium);
    request.variant = variant;
    Generator::new(&request, 1).unwrap().puzzle(position).unwrap().grid().clone()
}

fn edited(puzzle: &Grid, edit: impl Fn(&mut Vec<Constraint>)) -> Grid {
    let mut constraints = puzzle.shape().constraints().to_vec();
    edit(&mut constraints);
    Grid::parse(puzzle.shape().with_constraints(constraints).unwrap(), &puzzle.to_string()).unwrap()
}

#[test]
fn marks_that_say_nothing_new_keep_the_id() {
    let puzzle = made(Variant::OddEven, 0);
    let (cell, digit) = puzzle.clues().next().unwrap();
    let parity = if digit.get() % 2 == 1 { ConstraintKind::Odd } else { ConstraintKind::Even };
    assert_eq!(
        edited(&puzzle, |all| all.push(Constraint::new(parity, [cell], None))).id(),
        puzzle.id()
    );
    assert_eq!(edited(&puzzle, |all| all.push(all[0].clone())).id(), puzzle.id());
    assert_ne!(edited(&puzzle, |all| drop(all.pop())).id(), puzzle.id());
}

#[test]
fn a_mistyped_sum_shows_in_the_total() {
    let wrong = edited(&made(Variant::Killer, 0), |cages| {
        let cage = cages.iter_mut().find(|cage| cage.value == Some(11)).unwrap();
        cage.value = Some(12);
    });
    assert_eq!(solve(&wrong), Outcome::None);
    assert_eq!(
        wrong.clash().unwrap().to_string(),
        "the cages add up to 406, but the digits of a full grid to 405"
    );
}

#[test]
fn the_working_of_the_rule_of_45_comes_to_its_digit() {
    let mut checked = 0;
    for puzzle in (0..20).map(|position| made(Variant::Killer, position)) {
        for step in explain(&puzzle).unwrap().steps() {
            let words = step.describe(puzzle.shape());
            let number =
                |after| words.split_once(after)?.1.split([' ', '.']).next()?.parse::<u8>().ok();
            let is_innie = matches!(step.technique(), Technique::Innie | Technique::Outie);
            if let Some(left) = number("which leaves ").or(number(", so ")).filter(|_| is_innie) {
                let filled = number("With ").unwrap_or(0);
                assert_eq!(left - filled, step.placement().unwrap().digit.get(), "{words}");
                checked += 1;
            }
        }
    }
    assert!(checked > 40, "{checked}");
}
