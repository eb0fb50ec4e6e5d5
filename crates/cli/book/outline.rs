//! What a pack will hold, known before any puzzle is made.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use sudoku_press_core::{Size, Variant};
use sudoku_press_puzzle::{Grade, Level};

use crate::record::{Record, Section};

/// The puzzles of a pack, in groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// In the order of the pack. Neighbours with the same section share it in a book.
    pub groups: Vec<Group>,
    /// Whether the groups are interleaved, so that a book cannot keep them apart.
    pub mixed: bool,
}

/// Puzzles that are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub section: Option<Arc<Section>>,
    pub count: u64,
    pub size: Size,
    pub variant: Variant,
    /// The level of all of them, where that is known.
    pub level: Option<Level>,
}

/// What tells one section of a book from the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Division<'a> {
    Named(&'a str),
    Unnamed(Size, Variant, Option<Level>),
}

impl Group {
    fn of(record: &Record) -> Self {
        let (section, shape) = (record.section.clone(), record.puzzle.shape());
        let level = record.grade.as_ref().map(Grade::level);
        Self { section, count: 0, size: shape.size(), variant: shape.variant(), level }
    }

    fn division(&self) -> Division<'_> {
        let unnamed = Division::Unnamed(self.size, self.variant, self.level);
        self.section.as_ref().map_or(unnamed, |section| Division::Named(&section.name))
    }

    pub(super) fn shares_section_with(&self, other: &Self) -> bool {
        self.division() == other.division()
    }

    /// Whether `next` is easier, with nothing else to mark a new section.
    fn falls_to(&self, next: &Self) -> bool {
        self.section.is_none()
            && next.section.is_none()
            && (self.size, self.variant) == (next.size, next.variant)
            && next.level < self.level
    }
}

impl Outline {
    /// The outline of a finished list. Without sections, levels make them if they only rise.
    pub fn of(records: &[Record]) -> Self {
        let alike: Vec<Group> = records.iter().map(Group::of).collect();
        let mut opened = HashSet::new();
        let mixed = alike.windows(2).any(|pair| pair[0].falls_to(&pair[1]))
            || !alike
                .chunk_by(Group::shares_section_with)
                .all(|run| opened.insert(run[0].division()));
        let mut groups = Vec::new();
        let mut places = HashMap::new();
        for group in &alike {
            let key = (group.division(), group.size, group.variant, group.level);
            let place = *places.entry(key).or_insert(groups.len());
            if place == groups.len() {
                groups.push(group.clone());
            }
            groups[place].count += 1;
        }
        Self { groups, mixed }
    }

    /// The number of puzzles.
    pub fn count(&self) -> u64 {
        self.groups.iter().fold(0, |sum, group| sum.saturating_add(group.count))
    }
}
