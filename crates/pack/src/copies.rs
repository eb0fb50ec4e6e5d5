//! Disguised copies of a puzzle, which a recipe and an export make alike.

use std::collections::HashSet;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{check_cancel, counted, ensure, option};
use sudoku_press_core::{Grid, Kind};
use sudoku_press_puzzle::internal::{Version, grade_proper};

use crate::record::Record;
use crate::run::Worker;

/// A family is kept in memory.
const MOST_COPIES: u32 = 10_000;

/// How many copies follow each puzzle, and what decides them.
#[derive(Clone, Copy)]
pub struct Copies {
    pub count: u32,
    pub seed: u64,
    pub version: Version,
}

impl Copies {
    pub fn check_count(count: u32) -> Result<()> {
        ensure!(count <= MOST_COPIES, "{} is at most {MOST_COPIES}", option("augment"));
        Ok(())
    }

    /// How many records each puzzle gives.
    pub fn records_each(self) -> u64 {
        1 + u64::from(self.count)
    }

    /// `original` and its copies, and whether any of them had to repeat another.
    pub fn family(self, original: Record, worker: &Worker) -> Result<(Vec<Record>, bool)> {
        let original = Record { copy: Some(0), family_depth: Some(Default::default()), ..original };
        let ladder = self.version.ladder.nested(original.is_nested);
        let ladder = original.grade.as_ref().map(|_| worker.at_work(ladder));
        let (mut family, mut taken) = (vec![original.clone()], HashSet::new());
        taken.insert(original.puzzle.clone());
        for copy in 1..=self.count {
            check_cancel(&worker.cancel)?;
            let is_new = |puzzle: &Grid| !taken.contains(puzzle);
            let disguise = self.version.disguise(self.seed, &original.puzzle, copy, is_new);
            let puzzle = disguise.apply(&original.puzzle);
            taken.insert(puzzle.clone());
            family.push(Record {
                index: original.index + u64::from(copy),
                solution: original.solution.as_ref().map(|solution| disguise.apply(solution)),
                grade: ladder.map(|ladder| grade_proper(&puzzle, ladder)),
                copy: Some(copy),
                puzzle,
                ..original.clone()
            });
        }
        let has_repeat = taken.len() < family.len();
        Ok((family, has_repeat))
    }

    /// What is said where a copy of a `kind` is the same as an earlier record.
    pub fn shortage(self, kind: Kind) -> String {
        format!(
            "some copies repeat an earlier record exactly, as a {kind} has too few disguises for \
             {}; lower {}",
            counted(self.records_each(), "record"),
            option("augment")
        )
    }
}
