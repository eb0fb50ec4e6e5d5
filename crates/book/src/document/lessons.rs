//! The chapter that teaches the techniques of a book's puzzles.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_common::Result;
use sudoku_press_common::internal::option;
use sudoku_press_core::{Cancel, Kind};
use sudoku_press_puzzle::{Step, Technique};

use super::block::{Anchor, Article, Block, HeadingRank};
use super::notes;
use super::worked_step::WorkedStep;
use crate::layout::design::Design;
use crate::outline::{Brief, Item};
use crate::teaching::snapshot::Snapshot;
use crate::teaching::specimens::{Specimen, is_familiar};
use crate::teaching::teller::passage;
use crate::template::teaching::Voice;

/// The share of the column that a figure takes.
const FIGURE_SHARE: f64 = 0.52;

/// For a book whose chapters have `kinds`. Until the puzzles are made, it has only its introduction.
pub fn article(
    design: &Design,
    kinds: &[Kind],
    brief: Brief<'_>,
    cancel: &Cancel,
) -> Result<Article> {
    let (words, items) = (&design.template.words, brief.items.unwrap_or_default());
    notes::check_characters(design, &[&words.steps, &words.lessons])?;
    if words.steps.voice() == Voice::Own {
        design.doubt("the language of lessons", || {
            format!(
                "the template has its own words for hints but none for lessons, which are in \
                 English; give {}, or add [words.steps] and [words.lessons] as `init a4` has them",
                option("language")
            )
        });
    }
    let puzzles = Vec::from_iter(items.iter().map(|item| &item.puzzle));
    let (mut lessons, mut has_chains) = (Vec::new(), false);
    for (technique, kinds) in needed(items) {
        let kinds = Vec::from_iter(kinds);
        let specimen = Specimen::choose(technique, &kinds, &puzzles);
        let example =
            specimen.map(|specimen| specimen.moment(design, cancel)).transpose()?.flatten();
        has_chains |= example.as_ref().is_some_and(|(_, step)| !step.chains().is_empty());
        lessons.extend(lesson(design, technique, &kinds, example)?);
    }

    let mut article = Article::titled(&words.lessons.heading);
    let mut opening = vec![words.lessons.introduction.clone()];
    opening.extend(notes::terms(design, kinds));
    opening.push(words.lessons.pencil_marks.clone());
    opening.extend(notes::key(design, has_chains));
    article.blocks.extend(opening.iter().flat_map(|text| Block::paragraphs(text)).chain(lessons));
    Ok(article)
}

/// The techniques of `items` from easy to hard, each with the kinds of the puzzles that need it.
fn needed(items: &[Item]) -> BTreeMap<Technique, BTreeSet<Kind>> {
    let mut needed = BTreeMap::<_, BTreeSet<_>>::new();
    for item in items {
        for &technique in item.grade.iter().flat_map(|grade| grade.techniques()) {
            needed.entry(technique).or_default().insert(item.puzzle.shape().kind());
        }
    }
    needed
}

/// For readers of puzzles of these `kinds`.
fn lesson(
    design: &Design,
    technique: Technique,
    kinds: &[Kind],
    example: Option<(Snapshot, Step)>,
) -> Result<Vec<Block>> {
    let (words, name) =
        (&design.template.words, format!("the figure of the lesson on {technique}"));
    let mut heading = vec![
        Block::heading(HeadingRank::Minor, words.techniques.of(technique)),
        Block::Anchor(Anchor::Lesson(technique)),
    ];
    let idea = [&words.lessons.summaries, &words.lessons.details].map(|it| it.of(technique).into());
    let mut lead = passage(&idea);
    let Some((snapshot, step)) = &example else {
        design.doubt(&name, || {
            format!("{name} was left out, as the book holds all its examples; take one of them out")
        });
        heading.extend(Block::paragraphs(&lead));
        return Ok(vec![Block::Together(heading)]);
    };
    let kind = snapshot.grid.shape().kind();
    if !kinds.iter().any(|&own| is_familiar(kind, own) && own.size() == kind.size()) {
        let note = words.lessons.other_shape.fill([&words.shape(kind)]);
        lead = format!("{lead}\n{}", passage(&[note, design.rule(kind)]));
    }
    WorkedStep { name, snapshot, step, share: FIGURE_SHARE }.blocks(design, heading, &lead)
}
