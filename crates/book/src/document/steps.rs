//! The steps of a solution, each with its figure.

use sudoku_press_common::Result;
use sudoku_press_core::Kind;
use sudoku_press_puzzle::internal::Start;
use sudoku_press_puzzle::{Explanation, Step};

use super::block::{Article, Block, HeadingRank, Paragraph, Tone};
use super::notes;
use super::worked_step::WorkedStep;
use crate::layout::design::Design;
use crate::teaching::snapshot::Snapshot;

/// The share of the column that a figure takes. Three steps then fit a sheet of A4.
const FIGURE_SHARE: f64 = 0.43;

/// A proper puzzle with its path.
pub struct Solving {
    /// Its place in the input, from 1.
    index: u64,
    start: Snapshot,
    path: Explanation,
}

impl Solving {
    /// The puzzle at `index`, whose `path` begins at `start`.
    pub fn new(index: u64, start: Start<'_>, path: Explanation) -> Self {
        Self { index, start: Snapshot::new(start), path }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.start.grid.shape().kind()
    }

    /// Whether the steps stop short of the solution.
    pub fn is_stuck(&self) -> bool {
        self.path.grade().rating().is_none()
    }

    /// Each step with its number, and the position before it.
    pub(crate) fn moments(&self) -> impl Iterator<Item = (usize, Snapshot, &Step)> {
        (1..).zip(self.path.steps()).scan(self.start.clone(), |snapshot, (number, step)| {
            let before = snapshot.clone();
            snapshot.take(step);
            Some((number, before, step))
        })
    }

    /// All its steps, after an `opening`.
    pub(crate) fn article(&self, design: &Design, opening: Vec<Block>) -> Result<Article> {
        let words = &design.template.words;
        let title = words.puzzle.fill([&design.template.number(self.index)]);
        let mut article = Article::titled(&title);
        article.blocks.extend(opening);
        article.blocks.extend(Block::paragraphs(&design.rule(self.kind())));
        for (number, snapshot, step) in self.moments() {
            let name = format!("the figure of step {number} of puzzle {}", self.index);
            let heading = vec![Block::heading(HeadingRank::Minor, &heading(design, number, step))];
            let worked = WorkedStep { name, snapshot: &snapshot, step, share: FIGURE_SHARE };
            article.blocks.extend(worked.blocks(design, heading, "")?);
        }
        article.blocks.extend(Block::paragraphs(&words.lessons.stuck).filter(|_| self.is_stuck()));
        Ok(article)
    }
}

pub fn heading(design: &Design, number: usize, step: &Step) -> String {
    let words = &design.template.words;
    words.lessons.step.fill([&number, &words.techniques.of(step.technique())])
}

/// The notes on how to read the steps of `all`.
pub fn opening(design: &Design, all: &[Solving]) -> Vec<Block> {
    let kinds = Vec::from_iter(all.iter().map(Solving::kind));
    let has_chains = all.iter().flat_map(|it| it.path.steps()).any(|it| !it.chains().is_empty());
    let texts = [notes::terms(design, &kinds), notes::key(design, has_chains)].concat();
    let small = |text: &String| Paragraph { tone: Tone::Small, ..Paragraph::of(text) };
    texts.iter().filter(|text| !text.is_empty()).map(small).map(Block::Paragraph).collect()
}
