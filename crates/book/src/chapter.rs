//! The sections of a book, and their titles.

use std::ops::Range;

use sudoku_press_core::Kind;
use sudoku_press_puzzle::Level;

use crate::outline::{Group, Item, Outline};
use crate::template::words::Words;
use crate::template::{Opening, Template};

/// A section as a book prints it. It may stand for several sections of the pack.
pub struct Chapter {
    pub title: String,
    pub positions: Range<usize>,
    groups: Vec<Group>,
    hinted: Hinted,
}

/// Which puzzles of a chapter have a hint.
#[derive(Clone, Copy)]
enum Hinted {
    None,
    From(Level),
    /// Their levels are not known yet, and the pages have to be counted now.
    All,
}

impl Hinted {
    fn takes(self, level: Option<Level>) -> bool {
        match self {
            Self::None => false,
            Self::From(lowest) => level >= Some(lowest),
            Self::All => true,
        }
    }
}

impl Chapter {
    pub fn all(outline: &Outline, template: &Template) -> Vec<Self> {
        let parts = &template.parts;
        let groups: Vec<_> =
            outline.groups.iter().filter(|group| group.count > 0).cloned().collect();
        let undivided = outline.mixed || parts.sections == Opening::None;
        let several_kinds = kinds(&groups).len() > 1;
        let mut start = 0;
        let chapter = |groups: &[Group]| {
            let positions = start..start + count(groups);
            start = positions.end;
            let hinted = match groups.iter().all(|group| group.level.is_some()) {
                _ if !parts.hints => Hinted::None,
                true => Hinted::From(parts.hints_from),
                false => Hinted::All,
            };
            let title = title(groups, several_kinds, &template.words);
            Self { title, positions, groups: groups.to_vec(), hinted }
        };
        groups.chunk_by(|a, b| undivided || a.shares_section_with(b)).map(chapter).collect()
    }

    /// Its kinds, each once.
    pub fn kinds(&self) -> Vec<Kind> {
        kinds(&self.groups)
    }

    /// The lowest and the highest level, where all are known.
    pub fn levels(&self) -> Option<(Level, Level)> {
        levels(&self.groups)
    }

    /// The level of all its puzzles, if they have just one.
    pub fn level(&self) -> Option<Level> {
        level(&self.groups)
    }

    pub fn is_dated(&self) -> bool {
        self.groups.iter().any(|group| group.is_dated)
    }

    /// How many puzzles its sections ask for on a page, if they all ask for the same.
    pub fn per_page(&self) -> Option<usize> {
        let mut counts = self.groups.iter().map(|group| group.section.as_ref()?.per_page);
        let first = counts.next()??;
        counts.all(|count| count == Some(first)).then_some(first as usize)
    }

    pub fn hint_count(&self) -> usize {
        count(self.groups.iter().filter(|group| self.hinted.takes(group.level)))
    }

    pub fn has_hint(&self, item: &Item) -> bool {
        self.hinted.takes(item.grade.as_ref().map(|grade| grade.level()))
    }
}

/// The kinds of each of `chapters` in turn.
pub fn kinds_of(chapters: &[Chapter]) -> Vec<Kind> {
    chapters.iter().flat_map(Chapter::kinds).collect()
}

fn count<'a>(groups: impl IntoIterator<Item = &'a Group>) -> usize {
    groups.into_iter().map(|group| group.count as usize).sum()
}

fn kinds(groups: &[Group]) -> Vec<Kind> {
    let mut kinds: Vec<_> = groups.iter().map(|group| group.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

fn levels(groups: &[Group]) -> Option<(Level, Level)> {
    let levels = groups.iter().map(|group| group.level);
    levels.clone().min()?.zip(levels.max()?)
}

fn level(groups: &[Group]) -> Option<Level> {
    levels(groups).filter(|(low, high)| low == high).map(|(level, _)| level)
}

/// The title that the pack gives to `groups`, or else one made of their level and shape.
pub fn title(groups: &[Group], several_kinds: bool, words: &Words) -> String {
    let is_one = groups.windows(2).all(|pair| pair[0].shares_section_with(&pair[1]));
    let section = groups.first().and_then(|group| group.section.as_ref());
    if let Some(section) = section.filter(|it| is_one && (it.title.is_some() || !it.hides_name)) {
        // A section of a mix of levels is named after its level too.
        let (stem, level) =
            match section.name.rsplit_once('-').map(|(stem, end)| (stem, end.parse::<Level>())) {
                Some((stem, Ok(level))) => (stem, Some(level)),
                _ => (section.name.as_str(), None),
            };
        let with_level = |name: &str| {
            level.map_or(name.to_owned(), |it| {
                words.shape_section.fill([&name, &words.levels.of(it)])
            })
        };
        if let Some(title) = &section.title {
            let own = level.and_then(|level| title.strip_suffix(&format!(": {level}")));
            return own.map_or(title.clone(), with_level);
        }
        let name = match kinds(groups)[..] {
            [kind] if stem.parse().ok() == Some(kind.variants()) => Some(words.name(kind)),
            _ => (stem != "any" && stem.parse::<Level>().is_err()).then(|| capitalised(stem)),
        };
        if let Some(name) = name {
            return with_level(&name);
        }
    }
    let level = level(groups).map(|level| words.levels.of(level));
    let shape = match kinds(groups)[..] {
        [kind] if several_kinds => Some(words.shape(kind)),
        _ => None,
    };
    match (shape, level) {
        (Some(shape), Some(level)) => words.shape_section.fill([&shape, &level]),
        (Some(shape), None) => shape,
        (None, level) => level.unwrap_or(&words.puzzles).to_owned(),
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
