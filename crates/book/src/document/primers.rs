//! The pages of rules: each variant's name and rule, with an example beside them.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use super::block::{Article, Block, HeadingRank, Illustration};
use crate::examples::Example;
use crate::geometry::{Length, Rect};
use crate::layout::board::Easel;
use crate::layout::design::Design;
use crate::layout::lattice::{Lattice, frame_width};
use crate::page::Page;
use crate::rules::explained;
use crate::symbols::Alphabet;

/// Among more variants than this, an example takes only a share of its room.
const FEW: usize = 2;
const AMONG_MANY: f64 = 0.58;

/// For a book whose chapters have `kinds`, unless a sentence for each is enough.
pub fn article(design: &Design, kinds: &[Kind]) -> Result<Option<Article>> {
    let (words, variants) = (&design.template.words, explained(kinds));
    let share = if variants.len() <= FEW { 1.0 } else { AMONG_MANY };
    let mut article = Article::titled(&words.rules_heading);
    for &(variant, kind) in &variants {
        let (name, rule) = (words.variants.of(variant), design.rule_of(variant, kind));
        let mut text = vec![Block::heading(HeadingRank::Minor, name)];
        text.extend(Block::paragraphs(&rule).chain(Block::paragraphs(words.examples.of(variant))));
        let primer = Primer { name: name.to_owned(), example: Example::of(variant)?, share };
        article.blocks.push(Block::Beside(Arc::new(primer), text));
    }
    Ok((!variants.is_empty()).then_some(article))
}

struct Primer {
    name: String,
    example: Example,
    share: f64,
}

impl Illustration for Primer {
    fn name(&self) -> String {
        format!("the example of {}", self.name)
    }

    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)> {
        let kind = self.example.given.shape().kind();
        let cells = if kind.is_overlapping() { 0 } else { kind.size().get() };
        let frame = frame_width(kind, design.template.solutions.thick_line);
        let least = design.least_cell(kind) * cells as f64 + frame;
        let side = (room.width.min(room.height / 2.0) * self.share).max(least);
        Ok((side, side))
    }

    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        let Example { given, found, shaded } = &self.example;
        let lattice = Lattice::new(area, given.shape(), &design.template.solutions);
        // Its words name its digits.
        let easel = Easel { alphabet: Alphabet::Digits, ..Easel::new(design, &lattice) };
        lattice.shade(page, easel.shade, &|cell| shaded.contains(&cell));
        if given.shape().kind().is_overlapping() {
            lattice.sketch(page);
            return Ok(());
        }
        easel.worked_grid(page, given, found)
    }
}
