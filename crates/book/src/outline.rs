//! What a pack will hold, known before any puzzle is made.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;
use sudoku_press_core::{Grid, Kind};
use sudoku_press_puzzle::{Grade, Level};

/// What a part of a pack or a book is called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// What tells it from the others.
    pub name: String,
    /// The heading in a book, where it is not made from the name.
    pub title: Option<String>,
    /// Whether a heading tells of the puzzles, where it would be made from the name.
    pub hides_name: bool,
    /// The split of a data set that it belongs to.
    pub split: Option<String>,
    /// How many of its puzzles share a page, where that is not the book's number.
    pub per_page: Option<u32>,
}

/// A proper puzzle as a book prints it.
#[derive(Clone, Debug)]
pub struct Item {
    /// Its place in the pack, from 1.
    pub index: u64,
    /// The clues.
    pub puzzle: Grid,
    /// The one solution.
    pub solution: Grid,
    /// Present unless grading was skipped.
    pub grade: Option<Grade>,
    /// Without one, levels make the sections.
    pub section: Option<Arc<Label>>,
    /// The day that it is for.
    pub date: Option<Date>,
    /// The address that opens it in a player, where the book asked for that.
    pub link: Option<String>,
}

/// What a book is to hold.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub outline: &'a Outline,
    /// Its puzzles, once they are made.
    pub items: Option<&'a [Item]>,
    /// Whether a page must hold the template's number of puzzles, however small that makes them.
    pub is_exact: bool,
    /// Whether the template is a built-in one, whose number the manual qualifies.
    pub is_built_in: bool,
}

impl Brief<'_> {
    /// The highest index that its puzzles have, or are likely to.
    pub fn last_index(self) -> u64 {
        let indices = self.items.unwrap_or_default().iter().map(|item| item.index);
        indices.max().unwrap_or(self.outline.count())
    }

    /// The levels that the book has, or may come to have, from the easiest.
    pub fn levels(self) -> Vec<Level> {
        let has = |level: &&Level| match self.items {
            Some(items) => {
                items.iter().any(|it| it.grade.as_ref().map(Grade::level) == Some(**level))
            }
            None => self.outline.groups.iter().any(|it| it.level.is_none_or(|own| own == **level)),
        };
        Level::ALL.iter().filter(has).copied().collect()
    }
}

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
    /// The section that they are in.
    pub section: Option<Arc<Label>>,
    /// How many they are.
    pub count: u64,
    /// What they are.
    pub kind: Kind,
    /// The level of all of them, where that is known.
    pub level: Option<Level>,
    /// Whether they have dates.
    pub is_dated: bool,
}

/// What tells one section of a book from the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SectionMark<'a> {
    Named(&'a str),
    Unnamed(Kind, Option<Level>),
}

impl Group {
    pub(crate) fn of(item: &Item) -> Self {
        let (section, kind) = (item.section.clone(), item.puzzle.shape().kind());
        let level = item.grade.as_ref().map(Grade::level);
        Self { section, count: 0, kind, level, is_dated: item.date.is_some() }
    }

    fn section_mark(&self) -> SectionMark<'_> {
        let unnamed = SectionMark::Unnamed(self.kind, self.level);
        self.section.as_ref().map_or(unnamed, |section| SectionMark::Named(&section.name))
    }

    pub(crate) fn shares_section_with(&self, other: &Self) -> bool {
        self.section_mark() == other.section_mark()
    }

    /// Whether `next` is easier, with nothing else to mark a new section.
    fn falls_to(&self, next: &Self) -> bool {
        self.section.is_none()
            && next.section.is_none()
            && self.kind == next.kind
            && next.level < self.level
    }
}

impl Outline {
    /// The outline of a finished list. Without sections, levels make them if they only rise.
    pub fn of(items: &[Item]) -> Self {
        let alike: Vec<Group> = items.iter().map(Group::of).collect();
        let mut opened = HashSet::new();
        let mixed = alike.windows(2).any(|pair| pair[0].falls_to(&pair[1]))
            || !alike
                .chunk_by(Group::shares_section_with)
                .all(|run| opened.insert(run[0].section_mark()));
        let mut groups = Vec::new();
        let mut places = HashMap::new();
        for group in &alike {
            let key = (group.section_mark(), group.kind, group.level);
            let place = *places.entry(key).or_insert(groups.len());
            if place == groups.len() {
                groups.push(group.clone());
            }
            groups[place].count += 1;
            groups[place].is_dated |= group.is_dated;
        }
        Self { groups, mixed }
    }

    /// The number of puzzles.
    pub fn count(&self) -> u64 {
        self.groups.iter().fold(0, |sum, group| sum.saturating_add(group.count))
    }
}
