//! A pack as one web page that plays it.
//!
//! The script knows no rule of any variant. All that it needs of a puzzle is worked out here, and
//! `templates/web/player/types.js` describes the same data from its side.

mod hints;
mod html;
mod playfield;
mod symbols;

use std::collections::{BTreeMap, HashMap};

use hints::{StagedSteps, StepBundles};
use playfield::Playfield;
use serde::Serialize;
use sha2::{Digest, Sha256};
use sudoku_press_common::internal::{Says, ensure, option};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Grid;
use sudoku_press_puzzle::{Explanation, Technique};

use crate::chapter::title;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::options::BookOptions;
use crate::outline::{Group, Item, Outline};
use crate::shelf::Shelf;
use crate::symbols::Symbols;
use crate::template::play::PlayWords;
use crate::template::source;

/// A browser holds the whole page in memory.
const MOST_PUZZLES: u64 = 10_000;

/// Prepares puzzles for a page, on any number of threads.
pub struct Player {
    design: Design,
}

/// One puzzle that is ready for its page.
pub struct Playable {
    group: Group,
    playfield: String,
    steps: StagedSteps,
    data: PuzzleData,
}

/// What the script is told of one puzzle.
#[derive(Serialize)]
struct PuzzleData {
    /// Text, because JavaScript rounds large numbers.
    number: String,
    level: Option<String>,
    date: Option<String>,
    day: Option<String>,
    /// Places in the pack's lists.
    section: usize,
    shape: usize,
    /// What progress is stored under. It must stay the same in every release.
    key: String,
    givens: String,
    solution: String,
    /// Its bundle, and where in that its steps start and end.
    steps: [usize; 3],
}

/// The puzzles of a page so far.
#[derive(Default)]
pub struct Playlist {
    puzzles: Vec<PuzzleData>,
    /// Each as JSON, with its place. Most packs have only one.
    playfields: HashMap<String, usize>,
    sections: Vec<Vec<Group>>,
    bundles: StepBundles,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageData<'a> {
    title: &'a str,
    byline: Vec<&'a str>,
    words: &'a PlayWords,
    /// Other words of the book, with their blanks.
    phrases: BTreeMap<&'a str, String>,
    /// The name of each, and what it is in a line.
    techniques: BTreeMap<&'a str, [&'a str; 2]>,
    emblems: BTreeMap<char, String>,
    sections: Vec<String>,
    shapes: Vec<Box<serde_json::value::RawValue>>,
    bundles: Vec<String>,
    puzzles: Vec<PuzzleData>,
}

impl Player {
    /// For the puzzles of `outline`. What it cannot obey goes to `warnings`.
    pub fn new(
        options: &BookOptions,
        outline: &Outline,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let count = outline.count();
        ensure!(
            count <= MOST_PUZZLES,
            "a page holds at most {MOST_PUZZLES} puzzles, and there are {count}; lower {}, or give \
             each section a page of its own",
            option("count")
        );
        let mut shelf = Shelf::default();
        let mut template = source::load(options, "a4", &mut shelf)?;
        (template.printer.least_type, template.printer.least_line) = (Length::ZERO, Length::ZERO);
        // The browser has the fonts for written symbols, so the book's need not.
        let own_symbols = std::mem::take(&mut template.book.symbols);
        let mut design = Design::new(template, options, &mut shelf)?;
        design.symbols =
            Symbols::new(&own_symbols, design.template.book.symbols_up_to, &mut shelf)?;
        warnings.append(&mut shelf.warnings);
        for doubt in outline.groups.iter().filter_map(|group| design.symbols.doubt(group.kind)) {
            let warning = WarningKind::Doubtful.says(doubt);
            warnings.extend((!warnings.contains(&warning)).then_some(warning));
        }
        Ok(Self { design })
    }

    /// `item`, with the hints of its `path`.
    pub fn prepare(&self, item: &Item, path: &Explanation) -> Result<Playable> {
        let (design, words) = (&self.design, &self.design.template.words);
        let data = PuzzleData {
            number: design.template.number(item.index).to_string(),
            level: item.grade.as_ref().map(|grade| words.levels.of(grade.level()).to_owned()),
            date: item.date.map(|date| date.to_string()),
            day: item.date.map(|date| words.date(date)),
            section: 0,
            shape: 0,
            key: key_of(item),
            givens: cells(&item.puzzle),
            solution: cells(&item.solution),
            steps: [0; 3],
        };
        let playfield = Playfield::new(design, item.puzzle.shape())?;
        let playfield = serde_json::to_string(&playfield).map_err(std::io::Error::from)?;
        let steps = StagedSteps::new(design, &item.puzzle, path);
        Ok(Playable { group: Group::of(item), playfield, steps, data })
    }

    /// The whole file.
    pub fn page(&self, playlist: Playlist) -> Result<String> {
        let Playlist { puzzles, playfields, sections, bundles } = playlist;
        let (book, words) = (&self.design.template.book, &self.design.template.words);
        let first_kind = sections.first().and_then(|groups| Some(groups.first()?.kind));
        let has_several_kinds = sections.iter().flatten().any(|it| Some(it.kind) != first_kind);
        let technique = |&it: &Technique| {
            (it.name(), [words.techniques.of(it), words.lessons.summaries.of(it)])
        };
        let in_order = BTreeMap::from_iter(playfields.into_iter().map(|(json, at)| (at, json)));
        let shapes = in_order.into_values().map(serde_json::value::RawValue::from_string);
        let data = PageData {
            title: &book.title,
            byline: [&*book.subtitle, &book.author]
                .into_iter()
                .filter(|it| !it.is_empty())
                .collect(),
            words: &words.play,
            phrases: BTreeMap::from([
                ("puzzle", words.puzzle.to_string()),
                ("cell", words.steps.cell.to_string()),
                ("look", words.steps.look.to_string()),
                ("fitsOnly", words.steps.reasons.fits_only.to_string()),
                ("lastCandidate", words.steps.reasons.last_candidate.to_string()),
                ("place", words.steps.reasons.place.to_string()),
            ]),
            techniques: Technique::ALL.iter().map(technique).collect(),
            emblems: symbols::emblems(&self.design)?,
            sections: sections.iter().map(|it| title(it, has_several_kinds, words)).collect(),
            shapes: shapes.collect::<Result<_, _>>().map_err(std::io::Error::from)?,
            bundles: bundles.finish()?,
            puzzles,
        };
        let data = serde_json::to_string(&data).map_err(std::io::Error::from)?;
        Ok(html::assemble(&book.title, &words.play, &data))
    }
}

impl Playlist {
    /// Adds the next puzzle.
    pub fn add(&mut self, Playable { group, playfield, steps, data }: Playable) -> Result<()> {
        let next = self.playfields.len();
        let shape = *self.playfields.entry(playfield).or_insert(next);
        let known = self.sections.iter().position(|it| it[0].shares_section_with(&group));
        let section = known.unwrap_or(self.sections.len());
        self.sections.resize(self.sections.len().max(section + 1), Vec::new());
        let groups = &mut self.sections[section];
        groups.extend((!groups.contains(&group)).then_some(group));
        self.puzzles.push(PuzzleData { section, shape, steps: self.bundles.add(steps)?, ..data });
        Ok(())
    }
}

fn cells(grid: &Grid) -> String {
    grid.digits().iter().map(|digit| digit.map_or('0', |it| it.symbol())).collect()
}

/// Puzzles that share their givens, their solution and their markings are one to a player.
fn key_of(Item { puzzle, solution, .. }: &Item) -> String {
    let mut hash = Sha256::new_with_prefix(cells(puzzle) + &cells(solution));
    for cell in puzzle.shape().constraints().iter().flat_map(|marking| &marking.cells) {
        hash.update((cell.index() as u16).to_le_bytes());
    }
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
