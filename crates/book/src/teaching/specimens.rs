//! The examples of lessons: puzzles in which the ladder takes a certain step.

use sudoku_press_common::Result;
use sudoku_press_core::{Cancel, Constraint, Digit, Grid, Kind, Shape, Size, Variant};
use sudoku_press_puzzle::{Step, Technique};

use super::snapshot::Snapshot;
use crate::layout::design::Design;

const TABLE: &str = include_str!("../../data/specimens.txt");

pub struct Specimen {
    pub puzzle: Grid,
    /// How many steps come before the one that it shows.
    earlier: usize,
    is_nested: bool,
}

impl Specimen {
    /// Those of `technique`, the clearest first.
    pub fn all(technique: Technique) -> impl Iterator<Item = Self> {
        let rows = TABLE.lines().filter_map(|line| line.split_once(' '));
        rows.filter(move |row| row.0 == technique.name())
            .filter_map(move |row| Self::parse(technique, row.1))
    }

    /// The one that is most like the `kinds` that need it, and none of `puzzles` in any disguise.
    pub fn choose(technique: Technique, kinds: &[Kind], puzzles: &[&Grid]) -> Option<Self> {
        let mut all = Vec::from_iter(Self::all(technique));
        all.sort_by_key(|it| kinds.iter().map(|&kind| distance(it.kind(), kind)).min());
        all.into_iter().find(|specimen| !specimen.is_among(puzzles))
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.shape().kind()
    }

    /// Its step, and the position just before that.
    pub fn moment(&self, design: &Design, cancel: &Cancel) -> Result<Option<(Snapshot, Step)>> {
        let path = design.path(&self.puzzle, self.is_nested, cancel)?;
        let mut snapshot = Snapshot::new((&self.puzzle).into());
        path.steps().iter().take(self.earlier).for_each(|earlier| snapshot.take(earlier));
        Ok(path.steps().get(self.earlier).map(|step| (snapshot, step.clone())))
    }

    fn is_among(&self, puzzles: &[&Grid]) -> bool {
        // No disguise changes these, and they cost far less than an id.
        let traits = |grid: &Grid| {
            let shape = grid.shape();
            (shape.size(), shape.kind().variants(), shape.constraints().len(), grid.clue_count())
        };
        let (own, id) = (traits(&self.puzzle), self.puzzle.id());
        puzzles.iter().any(|other| traits(other) == own && other.id() == id)
    }

    fn parse(technique: Technique, row: &str) -> Option<Self> {
        let mut fields = row.split(' ');
        let earlier = fields.next()?.parse::<usize>().ok()?.checked_sub(1)?;
        let size: Size = fields.next()?.parse().ok()?;
        let mut shape = Shape::new(size, fields.next()?.parse().ok()?).ok()?;
        let digits = fields.next()?.chars().map(Digit::from_symbol);
        let markings: Vec<_> = fields.map(|it| marking(it, &shape)).collect::<Option<_>>()?;
        if !markings.is_empty() {
            shape = shape.with_constraints(markings).ok()?;
        }
        Some(Self {
            puzzle: Grid::from_digits(shape, digits),
            earlier,
            is_nested: technique == Technique::NestedForcingChain,
        })
    }
}

/// One such as `cage=15:0.1.9`.
fn marking(text: &str, shape: &Shape) -> Option<Constraint> {
    let (head, cells) = text.split_once(':')?;
    let (kind, value) = head.split_once('=').unwrap_or((head, ""));
    let cells = cells.split('.').map(|index| shape.cells().nth(index.parse().ok()?));
    Some(Constraint::new(
        kind.parse().ok()?,
        cells.collect::<Option<Vec<_>>>()?,
        value.parse().ok(),
    ))
}

/// Whether the reader of a puzzle of `kind` knows every rule of an `example`.
pub fn is_familiar(example: Kind, kind: Kind) -> bool {
    example.variants().iter().all(|it| it == Variant::Classic || kind.variants().contains(it))
}

/// How strange an `example` is to the reader of a puzzle of `kind`.
fn distance(example: Kind, kind: Kind) -> (bool, usize) {
    (!is_familiar(example, kind), example.size().get().abs_diff(kind.size().get()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sudoku_press_core::{Outcome, solve};
    use sudoku_press_puzzle::internal::applies_to;

    use super::*;

    #[test]
    fn each_shows_its_technique_in_a_proper_puzzle_and_has_a_spare() {
        let (design, mut ids) = (Design::built_in("a4"), BTreeSet::new());
        for &technique in Technique::ALL {
            assert!(Specimen::all(technique).count() >= 2, "{technique}");
            for specimen in Specimen::all(technique) {
                let Outcome::Unique(solution) = solve(&specimen.puzzle) else {
                    panic!("{technique}")
                };
                let (snapshot, step) =
                    specimen.moment(&design, &Cancel::default()).unwrap().unwrap();
                assert_eq!(step.technique(), technique);
                for (cell, digit) in solution.clues() {
                    let is_open = snapshot.candidates(cell).contains(digit);
                    assert!(is_open || snapshot.grid.get(cell) == Some(digit), "{technique}");
                }
                ids.insert(u64::from(specimen.puzzle.id()));
            }
        }
        assert_eq!(ids.len(), TABLE.lines().filter(|line| !line.starts_with('#')).count());
    }

    #[test]
    fn every_variant_has_examples_whose_rules_its_reader_knows() {
        for &variant in Variant::ALL {
            let kind = Kind::new(Size::Nine, variant).unwrap();
            for &technique in Technique::ALL.iter().filter(|&&it| applies_to(it, kind)) {
                let chosen = Specimen::choose(technique, &[kind], &[]).unwrap();
                assert!(is_familiar(chosen.kind(), kind), "{technique} in {variant}");
            }
        }
    }

    #[test]
    fn a_puzzle_of_the_book_is_passed_over_in_disguise() {
        let choose = |taken: &[&Grid]| {
            Specimen::choose(Technique::XWing, &[Kind::default()], taken).map(|it| it.puzzle)
        };
        let first = choose(&[]).unwrap();
        let turned = Grid::from_digits(first.shape().clone(), first.digits().iter().rev().copied());
        let spare = choose(&[&turned]).unwrap();
        assert!(turned != first && spare.id() != first.id());
        assert!(choose(&[&turned, &spare]).is_none());
    }
}
