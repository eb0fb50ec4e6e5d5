//! Records, whether rows of a table or objects of JSON: which of their parts hold the puzzles.

use sudoku_press_common::internal::{bail, error, option, quoted};
use sudoku_press_common::{Error, Result};

use super::collect::{Collector, Remark};
use super::held::{content_of, grids_in, is_prose, read_puzzles};
use super::looks::{self, holds_grid};
use super::names::{Meaning, is_among, is_same};
use super::notation::Notation;
use super::options::{Purpose, Reading};
use super::text::Quoted;
use crate::field::Field;

/// How many rows are looked at to see what a column holds.
pub const SAMPLE_ROWS: usize = 20;
/// With more columns of puzzles than this, a record is only a group of them.
const MOST_WITH_FIELDS: usize = 32;

/// What the first rows have in one column.
struct Sample<'a> {
    name: &'a str,
    meaning: Meaning,
    /// Whether any value is a grid and nothing else, or is what is left of one.
    is_bare: bool,
    /// Whether any is in another program's notation.
    has_notation: bool,
    /// The grids of each row.
    grids: Vec<Vec<String>>,
}

impl Sample<'_> {
    fn any(&self, is: impl Fn(&str) -> bool) -> bool {
        self.grids.iter().flatten().any(|cells| is(cells))
    }

    fn has_maps(&self) -> bool {
        self.any(|cells| looks::region_map(cells).is_some())
    }

    fn has_puzzles(&self) -> bool {
        let is_named = self.meaning.puzzle_rank.is_some();
        let is_start = |it: &str| looks::is_puzzle(it) || is_named && looks::is_empty(it);
        self.has_notation || self.any(is_start) && !self.has_maps()
    }

    /// Whether it is named as what only repeats the puzzle of its record.
    fn is_link(&self) -> bool {
        self.meaning.field == Some(Field::Link)
    }

    fn solves(&self, puzzles: &Self) -> bool {
        self.grids.iter().zip(&puzzles.grids).any(|(own, puzzles)| {
            own.iter().any(|it| puzzles.iter().any(|puzzle| looks::solves(it, puzzle)))
        })
    }
}

/// A column that is read, and the fields that are about its puzzles.
#[derive(Clone)]
struct PuzzleColumn {
    column: usize,
    fields: Vec<(Field, usize)>,
}

#[derive(Clone)]
pub struct Columns {
    names: Vec<String>,
    puzzles: Vec<PuzzleColumn>,
    /// Those that nothing reads, which are watched for grids.
    others: Vec<usize>,
    /// Those that nothing reads, and that are named as no field or rule.
    foreign: Vec<usize>,
    /// Those with rules, and what is said of the choice once the first row is read.
    rules: Vec<usize>,
    remarks: Vec<Remark>,
}

impl Columns {
    /// Finds the puzzles by the names and by the content of the first `rows`, unless there are none.
    pub fn choose(
        names: Vec<String>,
        rows: &[Vec<String>],
        reading: &Reading,
    ) -> Result<Option<Self>> {
        let sample = |column: usize| {
            let cells = rows.iter().map(|row| row.get(column).map_or("", String::as_str));
            let meaning = Meaning::of(&names[column]);
            // Lists of cells are no grids, however long.
            let cells = cells.filter(|_| meaning.field != Some(Field::Constraints));
            let is_bare = |text| holds_grid(text) && !is_prose(text) || looks::is_empty(text);
            Sample {
                name: &names[column],
                meaning,
                is_bare: cells.clone().any(is_bare),
                has_notation: cells.clone().any(|it| Notation::of(it).is_some()),
                grids: cells.map(grids_in).collect(),
            }
        };
        let samples = Vec::from_iter((0..names.len()).map(sample));
        let (usual, mut remarks) = (usual_column(&samples), Vec::new());
        let mut chosen = asked_columns(&samples, &reading.options.column, &mut remarks)?;
        if chosen.is_empty() {
            let Some(usual) = usual else { return Ok(None) };
            // To exclude too much does no harm, where a missed puzzle would be a leak.
            let is_taken = |it: &Sample| {
                reading.purpose == Purpose::Excluding && it.has_puzzles() && !it.is_link()
            };
            let more = (0..samples.len()).filter(|&it| it != usual && is_taken(&samples[it]));
            chosen.extend([usual].into_iter().chain(more));
            let is_surprise = named_column(&samples).is_some_and(|named| named != usual);
            let surprises = chosen.iter().skip(usize::from(!is_surprise));
            remarks.extend(surprises.map(|&it| Remark::ChosenColumn(names[it].clone())));
        }
        let with_fields = |&column: &usize| PuzzleColumn {
            column,
            fields: if chosen.len() <= MOST_WITH_FIELDS {
                fields_of(column, Some(column) == usual, &samples, &chosen)
            } else {
                Vec::new()
            },
        };
        let puzzles = Vec::from_iter(chosen.iter().map(with_fields));
        let is_read = |column: &usize| {
            chosen.contains(column)
                || puzzles.iter().flat_map(|it| &it.fields).any(|it| it.1 == *column)
        };
        // The caller who names columns knows of the others.
        let is_watched = |&it: &usize| {
            reading.options.column.is_empty()
                && samples[it].meaning.field != Some(Field::SolutionList)
        };
        let others = (0..names.len()).filter(|it| !is_read(it) && is_watched(it)).collect();
        let rules = (0..names.len()).filter(|&it| samples[it].meaning.is_rule).collect();
        // The items of a JSON list share one name, and one of them may be the puzzle.
        let is_foreign = |it: &usize| {
            let Meaning { field, is_rule, .. } = samples[*it].meaning;
            let is_namesake = chosen.iter().any(|&puzzle| names[puzzle] == names[*it]);
            field.is_none() && !is_rule && !is_namesake && !is_read(it)
        };
        let foreign = (0..names.len()).filter(is_foreign).collect();
        Ok(Some(Self { names, puzzles, others, foreign, rules, remarks }))
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The values that `row` has where puzzles are expected.
    pub fn puzzle_cells<'a>(&self, row: &[&'a str]) -> impl Iterator<Item = &'a str> {
        self.puzzles.iter().map(|it| row.get(it.column).copied().unwrap_or_default())
    }

    /// Reads `row`, and accounts for the rest of it.
    pub fn hand_over(&mut self, line: u64, row: &[&str], collector: &mut Collector) -> Result<()> {
        self.remarks.drain(..).for_each(|remark| collector.remark(remark, line, ""));
        let cell = |column: usize| row.get(column).copied().unwrap_or_default();
        for &column in &self.foreign {
            // Grids have words of their own.
            let has_value = || !cell(column).trim().is_empty() && grids_in(cell(column)).is_empty();
            collector.leave_out(line, &self.names[column], has_value);
        }
        for PuzzleColumn { column, fields } in &self.puzzles {
            if self.puzzles.len() == 1 || !cell(*column).trim().is_empty() {
                let fields = Vec::from_iter(fields.iter().map(|&(field, it)| (field, cell(it))));
                read_puzzles(line, cell(*column), fields, collector)?;
            }
        }
        for &column in
            self.rules.iter().filter(|&&it| cell(it).contains(|c: char| c.is_ascii_digit()))
        {
            collector.remark(Remark::OtherRules(self.names[column].clone()), line, "");
        }
        for column in self.others.iter().copied().chain(self.names.len()..row.len()) {
            let Quoted { grids, has_unread } = content_of(cell(column));
            if grids.is_empty() && !has_unread {
                continue;
            }
            let read = Vec::from_iter(self.puzzle_cells(row).flat_map(grids_in));
            // Many data sets spell one puzzle in two ways, and an id may look like a small grid.
            let is_id =
                |text: &str| read.iter().any(|it| text.len() * 3 < it.len() * 2 && text.len() < 36);
            let is_known = |grid: &String| {
                is_id(grid)
                    || read.iter().any(|it| looks::agree(it, grid) || looks::solves(grid, it))
            };
            if read.iter().all(|it| looks::is_full(it))
                && grids.iter().any(|it| !is_id(it) && looks::is_puzzle(it))
            {
                let (name, choose) =
                    (quoted(self.names.get(column).map_or("", |it| it)), option("column"));
                let cause = format!(
                    "the puzzle is full, and {name} beside it has blanks; {choose} says which to read"
                );
                return Err(collector.fatal(line, cause));
            } else if !grids.iter().all(is_known) {
                let name = self.names.get(column).filter(|name| !name.is_empty()).cloned();
                collector.remark(Remark::UnreadColumn(name), line, "");
            } else if has_unread && !is_id(cell(column)) && holds_grid(cell(column)) {
                collector.remark(Remark::NearlyPuzzle, line, cell(column));
            }
        }
        Ok(())
    }
}

fn named_column(samples: &[Sample]) -> Option<usize> {
    let named = samples.iter().enumerate().filter(|(_, it)| it.is_bare);
    named.filter_map(|(column, it)| Some((it.meaning.puzzle_rank?, column))).min().map(|it| it.1)
}

/// The column that is read unasked. Puzzles come before full grids, and then names before content.
fn usual_column(samples: &[Sample]) -> Option<usize> {
    let first = |is: &dyn Fn(&Sample) -> bool| {
        let with_puzzles =
            |bare| samples.iter().position(|it| it.is_bare == bare && it.has_puzzles() && is(it));
        with_puzzles(true).or_else(|| with_puzzles(false))
    };
    match named_column(samples) {
        Some(named) if samples[named].has_puzzles() => Some(named),
        Some(named) => first(&|it| samples[named].solves(it)).or(Some(named)),
        None => first(&|it| it.meaning.field.is_none()).or_else(|| first(&|it| it.is_link())),
    }
}

fn asked_columns(
    samples: &[Sample],
    asked: &[String],
    remarks: &mut Vec<Remark>,
) -> Result<Vec<usize>> {
    let is_asked = |&column: &usize| is_among(samples[column].name, asked);
    let columns = Vec::from_iter((0..samples.len()).filter(is_asked));
    let missing = asked.iter().filter(|name| !samples.iter().any(|it| is_same(name, it.name)));
    if let Some(name) = missing.clone().next().filter(|_| columns.is_empty()) {
        let names = samples.iter().filter(|it| !it.name.is_empty()).take(SAMPLE_ROWS);
        let names = Vec::from_iter(names.map(|it| quoted(it.name))).join(", ");
        bail!(Unreadable: "there is no column {}; give {} one of {names}", quoted(name), option("column"));
    }
    remarks.extend(missing.cloned().map(Remark::MissingColumn));
    Ok(columns)
}

/// The fields of the puzzles in `column`. Grades and numbers are those of the usual column alone.
fn fields_of(
    column: usize,
    is_usual: bool,
    samples: &[Sample],
    chosen: &[usize],
) -> Vec<(Field, usize)> {
    let others = || samples.iter().enumerate().filter(|(other, _)| !chosen.contains(other));
    let is_shared = |field: Field| {
        field.tells_shape() || matches!(field, Field::Section | Field::Split | Field::Date)
    };
    let is_puzzle_too = |it: &Sample| it.meaning.field == Some(Field::Clues) && it.any(|_| true);
    let named = others()
        .filter(|it| !is_puzzle_too(it.1))
        .filter_map(|(other, it)| Some((it.meaning.field?, other)));
    let mut fields = Vec::from_iter(named.filter(|&(field, _)| is_usual || is_shared(field)));
    let solution = others().find(|(_, it)| it.solves(&samples[column]));
    let regions = others().find(|(_, it)| it.has_maps());
    for (field, shown) in [(Field::Solution, solution), (Field::Regions, regions)] {
        let holds_grids =
            |&(other, at): &(Field, usize)| other == field && samples[at].any(|_| true);
        if let Some((other, _)) = shown.filter(|_| !fields.iter().any(holds_grids)) {
            fields.insert(0, (field, other));
        }
    }
    fields
}

pub fn no_puzzle_column(name: &str) -> Error {
    error!(NoPuzzles: "no puzzle in {name}: none of its columns holds puzzles")
}
