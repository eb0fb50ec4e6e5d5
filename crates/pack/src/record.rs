//! One puzzle with all that is known of it: what every writer is given.

use std::fmt;
use std::sync::{Arc, OnceLock};

use jiff::civil::Date;
use sudoku_press_book::internal::Label;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{ensure, option, setting};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{each_solution, named_enum, solve_without};
use sudoku_press_core::{BoxSize, Cancel, Grid, Id, Kind, Outcome, Shape, solve};
use sudoku_press_puzzle::internal::{
    Ladder, Start, depth_proper, explain_proper, grade_proper, level_proper,
};
use sudoku_press_puzzle::{Explanation, Grade, Level};

use crate::marks::PencilMarks;

named_enum! {
    /// How many solutions a puzzle has.
    #[non_exhaustive]
    pub enum Status as "status" {
        /// One, so that it is proper.
        Unique = "unique",
        /// More than one.
        Multiple = "multiple",
        /// None.
        None = "none",
    }
}

/// One puzzle of a pack or an output. With serde it is the object that `jsonl` holds.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) index: u64,
    pub(crate) puzzle: Grid,
    pub(crate) status: Status,
    pub(crate) solution: Option<Grid>,
    /// This and `grade` are computed only where an output needs them.
    pub(crate) id: Option<Id>,
    pub(crate) grade: Option<Grade>,
    /// Whether its grade and its steps may have nested chains.
    pub(crate) is_nested: bool,
    pub(crate) section: Option<Arc<Label>>,
    /// Whether the level or the split says as much, so that the field is not written unasked.
    pub(crate) is_section_implied: bool,
    pub(crate) copy: Option<u32>,
    pub(crate) date: Option<Date>,
    /// Where it is a position, and not a puzzle at its start.
    pub(crate) marks: Option<Arc<PencilMarks>>,
    pub(crate) solutions: Option<Box<SolutionCount>>,
    /// The depth that it shares with its copies, which is then found only once.
    pub(crate) family_depth: Option<Arc<OnceLock<Option<u8>>>>,
}

/// About how many classic puzzles take the memory and the time of one of `kind`.
#[inline]
pub fn weight(kind: Kind) -> usize {
    if kind.is_classic() || kind.is_one_grid_of_houses() { 1 } else { 16 }
}

/// Refuses the options `nested` and `no-rating` together.
pub fn check_nested(nested: bool, no_rating: bool) -> Result<()> {
    let (nesting, skipping) = (option("nested"), option("no-rating"));
    ensure!(
        !(nested && no_rating),
        "{nesting} needs grading, which {skipping} skips; leave one of them out"
    );
    Ok(())
}

/// The solutions of a puzzle, up to a limit.
#[derive(Clone, Debug)]
pub(crate) struct SolutionCount {
    pub count: u32,
    /// Whether there are more.
    pub is_cut_short: bool,
    /// Sorted, if they were asked for.
    pub list: Option<Vec<Grid>>,
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_cut_short { "more than " } else { "" }, self.count)
    }
}

impl Record {
    /// Solves and grades `puzzle`, which gets the number `index`.
    pub fn new(index: u64, puzzle: Grid) -> Self {
        let mut record = Self::solved(index, solve(&puzzle), puzzle);
        record.appraise(true, Some(Ladder::V1));
        record
    }

    /// A record with nothing but what solving shows.
    #[inline]
    pub(crate) fn solved(index: u64, outcome: Outcome, puzzle: Grid) -> Self {
        let (status, solution) = match outcome {
            Outcome::Unique(solution) => (Status::Unique, Some(solution)),
            Outcome::Multiple => (Status::Multiple, None),
            Outcome::None => (Status::None, None),
        };
        let (id, grade, section, is_section_implied, copy, date) = Default::default();
        let (marks, solutions, family_depth) = (None, None, None);
        Self {
            index,
            puzzle,
            status,
            solution,
            id,
            grade,
            is_nested: false,
            section,
            is_section_implied,
            copy,
            date,
            marks,
            solutions,
            family_depth,
        }
    }

    /// Gives a proper puzzle its id, and its grade on `ladder`.
    #[inline]
    pub(crate) fn appraise(&mut self, with_id: bool, ladder: Option<Ladder>) {
        if self.status == Status::Unique {
            // An id is of the filled cells, which need not be a puzzle without the marks.
            let is_puzzle =
                || self.marks.is_none() || matches!(solve(&self.puzzle), Outcome::Unique(_));
            self.id = (with_id && is_puzzle()).then(|| self.puzzle.id());
            let ladder = ladder.map(|it| it.nested(self.is_nested));
            self.grade = ladder.map(|ladder| self.with_start(|start| grade_proper(start, ladder)));
        }
    }

    /// Does `work` on its clues, less the candidates that its marks have lost.
    #[inline]
    pub(crate) fn with_start<T>(&self, work: impl FnOnce(Start) -> T) -> T {
        let eliminated = self.marks.as_deref().map(PencilMarks::eliminated).unwrap_or_default();
        work(Start { grid: &self.puzzle, eliminated: &eliminated })
    }

    /// The steps of a proper puzzle.
    pub(crate) fn path(&self, ladder: Ladder) -> Option<Explanation> {
        let ladder = ladder.nested(self.is_nested);
        (self.status == Status::Unique).then(|| self.with_start(|it| explain_proper(it, ladder)))
    }

    /// Whether it has no rating, and nested chains might give it one.
    #[inline]
    pub(crate) fn wants_nested(&self) -> bool {
        !self.is_nested && self.grade.as_ref().is_some_and(|grade| grade.rating().is_none())
    }

    /// The level of a proper puzzle, which is quick to find even where its grade is not.
    pub(crate) fn level(&self, ladder: Ladder) -> Option<Level> {
        (self.status == Status::Unique).then(|| self.with_start(|it| level_proper(it, ladder)))
    }

    /// The trial-and-error depth of a proper puzzle, unless that takes too much work.
    pub(crate) fn depth(&self, cancel: &Cancel) -> Option<u8> {
        let find = || self.with_start(|it| depth_proper(it, self.solution.as_ref()?, cancel));
        self.family_depth.as_ref().map_or_else(find, |shared| *shared.get_or_init(find))
    }

    pub(crate) fn count_solutions(&mut self, limit: u32, lists: bool, cancel: &Cancel) {
        let mut found = SolutionCount { count: 0, is_cut_short: false, list: lists.then(Vec::new) };
        let mut wants_more = |solution| {
            found.is_cut_short = found.count == limit;
            if !found.is_cut_short {
                found.count += 1;
                if let Some(list) = &mut found.list {
                    list.push(solution);
                }
            }
            !found.is_cut_short
        };
        match (self.status, &self.solution) {
            (Status::Multiple, _) => {
                self.with_start(|it| {
                    each_solution(it.grid, it.eliminated, cancel, &mut wants_more);
                });
            }
            (_, solution) => solution.iter().for_each(|only| _ = wants_more(only.clone())),
        }
        found
            .list
            .iter_mut()
            .for_each(|list| list.sort_by(|one, other| one.digits().cmp(other.digits())));
        self.solutions = Some(found.into());
    }

    /// Why the puzzle is not proper, if it is not.
    #[inline]
    pub(crate) fn flaw(&self, cancel: &Cancel) -> Option<String> {
        let clash = || self.puzzle.clash().map(|clash| format!(": {clash}")).unwrap_or_default();
        let count = || self.solutions.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
        let flaw = match self.status {
            Status::Unique => return None,
            Status::Multiple => format!("the puzzle has multiple solutions{}", count()),
            Status::None => format!("the puzzle has no solution{}", clash()),
        };
        let advice = self
            .boxes_that_suit(cancel)
            .map(|it| format!("; it is proper with {}", setting("box", it)));
        Some(flaw + &advice.unwrap_or_default())
    }

    /// Other boxes, in which its clues have one solution.
    fn boxes_that_suit(&self, cancel: &Cancel) -> Option<BoxSize> {
        let (kind, side) = (self.puzzle.shape().kind(), self.puzzle.shape().size().get());
        let marked =
            |shape: Shape| shape.with_constraints(self.puzzle.shape().constraints().into());
        let all = (2..side).filter_map(|rows| BoxSize::new(rows, side / rows));
        all.filter(|&it| kind.box_size() != Some(it)).find(|&other| {
            kind.with_box_size(other).and_then(Shape::of).and_then(marked).is_ok_and(|shape| {
                let grid = Grid::from_digits(shape, self.puzzle.digits().iter().copied());
                matches!(solve_without(&grid, &[], cancel), Outcome::Unique(_))
            })
        })
    }

    /// Its place in the pack, from 1.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The clues.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// How many solutions it has.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The solution of a proper puzzle.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// The id of a proper puzzle, which it shares with all that are equivalent.
    pub fn id(&self) -> Option<Id> {
        self.id
    }

    /// The grade of a proper puzzle, unless grading was skipped.
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    /// The name of its section, even where its level or split implies that.
    pub fn section(&self) -> Option<&str> {
        Some(&self.section.as_ref()?.name)
    }

    /// The split of a data set that it belongs to.
    pub fn split(&self) -> Option<&str> {
        self.section.as_ref()?.split.as_deref()
    }

    /// 0 for an original and from 1 for its disguised copies, in a pack that has copies.
    pub fn copy(&self) -> Option<u32> {
        self.copy
    }

    /// The day that it is for, as `2027-01-31`.
    pub fn date(&self) -> Option<String> {
        self.date.map(|date| date.to_string())
    }
}
