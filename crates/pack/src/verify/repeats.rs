//! Puzzles that come twice, as they are or in disguise, within and across the inputs.

use std::collections::{HashMap, hash_map};
use std::sync::Arc;

use sudoku_press_common::internal::quoted;
use sudoku_press_core::Id;

use super::fields::Checked;
use super::folder::PackFolder;
use crate::read::Origin;

#[derive(Default)]
pub struct Repeats {
    /// The first puzzle of each id.
    seen: HashMap<Id, First>,
    /// The puzzles of the pack in hand, by exact id. Its files may each hold them all.
    in_pack: HashMap<Id, InPack>,
    homes: Vec<Home>,
    /// The position in `homes` of each split of the file in hand.
    homes_of_file: HashMap<Option<String>, u32>,
    file: u32,
}

/// A split of a file.
struct Home {
    origin: Arc<Origin>,
    file: u32,
    split: Option<String>,
}

/// There is one for every puzzle, so it is kept small.
#[derive(Clone, Copy)]
struct First {
    line: u32,
    home: u32,
    /// Part of the exact id, to tell a repeat from a disguise.
    exact: u32,
    is_copy: bool,
}

#[derive(Clone, Copy)]
struct InPack {
    index: Option<u32>,
    /// Where it was first seen, and the file that it was last seen in.
    home: u32,
    file: u32,
}

pub struct Sighting {
    /// False where another file of the same pack has shown this very record.
    pub is_new: bool,
    pub finding: Option<String>,
}

impl Repeats {
    pub fn begin_pack(&mut self) {
        self.in_pack.clear();
    }

    pub fn begin_file(&mut self) {
        self.file += 1;
    }

    fn home(&mut self, origin: &Arc<Origin>, split: &Option<String>) -> u32 {
        // Each sheet of a workbook has an origin of its own.
        if self.homes.last().is_some_and(|home| !Arc::ptr_eq(&home.origin, origin)) {
            self.homes_of_file.clear();
        }
        self.homes_of_file.get(split).copied().unwrap_or_else(|| {
            let home = self.homes.len() as u32;
            self.homes.push(Home {
                origin: Arc::clone(origin),
                file: self.file,
                split: split.clone(),
            });
            self.homes_of_file.insert(split.clone(), home);
            home
        })
    }

    pub fn see(
        &mut self,
        puzzle: &Checked,
        origin: &Arc<Origin>,
        pack: Option<&PackFolder>,
        allows_equivalents: bool,
    ) -> Sighting {
        let home = self.home(origin, &puzzle.split);
        if pack.is_some() && self.is_in_another_format(puzzle, home) {
            return Sighting { is_new: false, finding: None };
        }
        let is_exact = allows_equivalents || pack.is_some_and(|it| it.allows_equivalents);
        // A file of a pack with copies need not show which they are.
        let may_be_copy = puzzle.copy.is_none() && pack.is_some_and(|it| it.has_copies);
        let this = First {
            line: puzzle.line.try_into().unwrap_or(u32::MAX),
            home,
            exact: u64::from(puzzle.exact_id) as u32,
            is_copy: may_be_copy || puzzle.copy.is_some_and(|copy| copy > 0),
        };
        let id = puzzle.id.filter(|_| !is_exact).unwrap_or(puzzle.exact_id);
        Sighting { is_new: true, finding: self.repeat(id, this) }
    }

    /// Whether an earlier file of the pack has this puzzle, with no other number or split.
    fn is_in_another_format(&mut self, puzzle: &Checked, home: u32) -> bool {
        fn agree<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
            one.is_none() || other.is_none() || one == other
        }
        let index = puzzle.index.map(|index| index as u32);
        let this = InPack { index, home, file: self.file };
        let known = self.in_pack.entry(puzzle.exact_id).or_insert(this);
        std::mem::replace(&mut known.file, self.file) != self.file
            && agree(&known.index, &index)
            && agree(&self.homes[known.home as usize].split, &puzzle.split)
    }

    fn repeat(&mut self, id: Id, this: First) -> Option<String> {
        let first = match self.seen.entry(id) {
            hash_map::Entry::Occupied(first) => first.into_mut(),
            hash_map::Entry::Vacant(place) => {
                place.insert(this);
                return None;
            }
        };
        let [there, here] = [first.home, this.home].map(|home| &self.homes[home as usize]);
        // Where no split is stated, each file is one.
        let shares_split =
            there.split == here.split && (here.split.is_some() || there.file == here.file);
        if shares_split && (first.is_copy || this.is_copy) {
            if !this.is_copy {
                // The original takes its copy's place, so that a second original is found.
                *first = this;
            }
            return None;
        }
        let how = if first.exact == this.exact { "the same puzzle as" } else { "equivalent to" };
        let leak = match (&there.split, &here.split) {
            (Some(there), Some(here)) if there != here => {
                format!("; splits {} and {} share it", quoted(there), quoted(here))
            }
            _ => String::new(),
        };
        Some(format!("{how} {}{leak}", there.origin.at(first.line.into())))
    }
}
