//! Text and figures as they are before any page is known.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_puzzle::Technique;

use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::layout::text::{Align, TextSpan};
use crate::page::Page;
use crate::template::blanks::OfPage;
use crate::template::phrase::Phrase;

/// Blocks that start on a new page, and flow over as many as they need.
#[derive(Clone, Default)]
pub struct Article {
    pub blocks: Vec<Block>,
    /// Whether it starts on a right-hand page, where pages face each other.
    pub opens_right: bool,
}

/// A place that others can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Anchor {
    Contents,
    Lesson(Technique),
    /// These three by the puzzle's position in the book, from 0.
    Puzzle(usize),
    Hint(usize),
    Solution(usize),
}

#[derive(Clone)]
pub enum Block {
    Heading(Heading),
    Paragraph(Paragraph),
    /// In the middle of the column.
    Figure(Arc<dyn Illustration>),
    /// A figure with blocks on its right, or below it where the column is too narrow.
    Beside(Arc<dyn Illustration>, Vec<Block>),
    /// Blocks that stay on one page, if one can hold them.
    Together(Vec<Block>),
    /// It marks the page of what follows it.
    Anchor(Anchor),
    /// A short line between two passages.
    Rule,
    PageBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeadingRank {
    /// It opens a page, and heads those that follow.
    Title,
    /// It is in the contents too, under its title.
    Section,
    /// It is not.
    Minor,
}

#[derive(Clone)]
pub struct Heading {
    pub rank: HeadingRank,
    pub spans: Vec<TextSpan>,
    pub align: Align,
}

#[derive(Clone, Default)]
pub struct Paragraph {
    pub inlines: Vec<Inline>,
    pub tone: Tone,
    pub align: Align,
    /// In ems.
    pub indent: f64,
    /// What hangs in the indent, such as a bullet, with its width in ems.
    pub marker: Option<(Inline, f64)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Body,
    /// Close to its neighbours, as in a list.
    Tight,
    Small,
    /// In small type, close below a figure.
    Caption,
}

#[derive(Clone)]
pub enum Inline {
    Text(TextSpan),
    /// Words that lead to an earlier place.
    Link(TextSpan, Anchor),
    /// Words with the page of an earlier place, which they lead to. Without one they are left out.
    Reference(Phrase<OfPage>, Anchor),
}

/// Anything drawn among text.
pub trait Illustration: Send + Sync {
    /// What a warning calls it.
    fn name(&self) -> String;

    /// Its width and its height. It takes no more than `room`, unless it would not be legible.
    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)>;

    /// Draws it in an `area` of that size.
    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()>;
}

impl Heading {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }
}

impl Paragraph {
    pub fn of(text: &str) -> Self {
        Self { inlines: vec![Inline::Text(TextSpan::plain(text))], ..Self::default() }
    }
}

impl Block {
    pub fn heading(rank: HeadingRank, text: &str) -> Self {
        Self::Heading(Heading { rank, spans: vec![TextSpan::plain(text)], align: Align::Start })
    }

    /// A paragraph for each line of a template's `text` that is not empty.
    pub fn paragraphs(text: &str) -> impl Iterator<Item = Self> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        lines.map(|line| Self::Paragraph(Paragraph::of(line)))
    }

    /// Calls `visit` with itself and with all that it holds.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        if let Self::Beside(_, blocks) | Self::Together(blocks) = self {
            blocks.iter().for_each(|block| block.walk(visit));
        }
    }
}

impl Article {
    /// One that has only its `title` so far.
    pub fn titled(title: &str) -> Self {
        Self { blocks: vec![Block::heading(HeadingRank::Title, title)], opens_right: false }
    }

    /// Its headings that belong in the contents.
    pub fn listed(&self) -> Vec<&Heading> {
        let mut listed = Vec::new();
        for block in &self.blocks {
            block.walk(&mut |block| listed.extend(listed_heading(block)));
        }
        listed
    }
}

pub fn listed_heading(block: &Block) -> Option<&Heading> {
    match block {
        Block::Heading(heading) if heading.rank <= HeadingRank::Section => Some(heading),
        _ => None,
    }
}
