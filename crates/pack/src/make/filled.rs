//! What fills a position, and the packed form in which it waits in a part.

use sudoku_press_common::Result;
use sudoku_press_common::internal::error;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Digit, Grid, Id, Kind, Shape};
use sudoku_press_puzzle::internal::{Ladder, Made, grade_from_parts, grade_proper};
use sudoku_press_puzzle::{Grade, Rating, Technique};

use crate::layouts::cell_count;

/// A puzzle that meets its section's request.
#[derive(Clone, Debug)]
pub struct Filled {
    pub attempt: u64,
    pub id: Id,
    pub puzzle: Grid,
    pub solution: Grid,
    pub grade: Option<Grade>,
}

impl Filled {
    pub fn new(Made { puzzle, solution, attempt }: Made, ladder: Option<Ladder>) -> Self {
        Self {
            attempt,
            id: puzzle.id(),
            grade: ladder.map(|ladder| grade_proper(&puzzle, ladder)),
            puzzle,
            solution,
        }
    }
}

/// How a section's puzzles are stored. Parts never outlive a [`Codec::LAYOUT`], so this is free to
/// change with it.
///
/// | Bytes | Content |
/// |---|---|
/// | 8 + 8 | attempt and id |
/// | one a cell | a jigsaw's region symbols |
/// | one a cell | the solution's digit, plus 128 for a clue |
/// | 2 each | if marked: how many constraints; of each its type, value, length and cells |
/// | 1 + 4 + 1 + one a technique | if graded: rating or 0, effort, how many techniques, and those |
#[derive(Clone, Copy, Debug)]
pub struct Codec {
    kind: Kind,
    cell_count: usize,
    is_marked: bool,
    pub graded: bool,
}

const CLUE: u8 = 128;
const NO_VALUE: u16 = u16::MAX;

impl Codec {
    /// The number of this way to store them.
    pub const LAYOUT: u32 = 2;

    pub fn new(kind: Kind, graded: bool) -> Self {
        Self { kind, cell_count: cell_count(kind), is_marked: kind.has_markings(), graded }
    }

    /// About how long a puzzle without markings is.
    pub fn usual_length(self) -> usize {
        32 + self.cell_count
    }

    pub fn encode(self, filled: &Filled, out: &mut Vec<u8>) {
        let shape = filled.puzzle.shape();
        out.extend(filled.attempt.to_le_bytes());
        out.extend(u64::from(filled.id).to_le_bytes());
        out.extend(shape.regions().unwrap_or_default().bytes());
        let cells = filled.solution.digits().iter().zip(filled.puzzle.digits());
        out.extend(
            cells.map(|(digit, clue)| digit.map_or(0, Digit::get) | clue.map_or(0, |_| CLUE)),
        );
        if self.is_marked {
            encode_constraints(shape.constraints(), out);
        }
        if let Some(grade) = filled.grade.as_ref().filter(|_| self.graded) {
            out.push(grade.rating().map_or(0, Rating::tenths));
            out.extend(grade.effort().to_le_bytes());
            out.push(grade.techniques().len() as u8);
            out.extend(grade.techniques().iter().map(|&technique| technique as u8));
        }
    }

    pub fn decode_all(self, mut bytes: &[u8]) -> impl Iterator<Item = Result<Filled>> {
        std::iter::from_fn(move || {
            let filled = (!bytes.is_empty()).then(|| self.decode(&mut bytes))?;
            Some(filled.ok_or_else(|| {
                bytes = &[];
                error!(Unreadable: "a part is damaged; delete the folder `parts` and run again")
            }))
        })
    }

    /// Takes one puzzle off the start of `bytes`.
    fn decode(self, bytes: &mut &[u8]) -> Option<Filled> {
        let (attempt, id) = (u64::from_le_bytes(take(bytes)?), u64::from_le_bytes(take(bytes)?));
        let mut shape = if self.kind.has_regions() {
            let regions = str::from_utf8(bytes.split_off(..self.cell_count)?).ok()?;
            Shape::jigsaw_with_variants(regions, self.kind.variants()).ok()?
        } else {
            Shape::of(self.kind).ok()?
        };
        let cells = bytes.split_off(..self.cell_count)?;
        if self.is_marked {
            shape = shape.with_constraints(decode_constraints(self.cell_count, bytes)?).ok()?;
        }
        let clue = |&byte: &u8| Digit::new(byte ^ CLUE);
        Some(Filled {
            attempt,
            id: id.into(),
            puzzle: Grid::from_digits(shape.clone(), cells.iter().map(clue)),
            solution: Grid::from_digits(shape, cells.iter().map(|byte| Digit::new(byte & !CLUE))),
            grade: if self.graded { Some(decode_grade(bytes)?) } else { None },
        })
    }
}

fn take<const LENGTH: usize>(bytes: &mut &[u8]) -> Option<[u8; LENGTH]> {
    bytes.split_off(..LENGTH)?.try_into().ok()
}

fn encode_constraints(constraints: &[Constraint], out: &mut Vec<u8>) {
    out.extend((constraints.len() as u16).to_le_bytes());
    for Constraint { kind, cells, value, .. } in constraints {
        let head = [*kind as u16, value.unwrap_or(NO_VALUE), cells.len() as u16];
        let cells = cells.iter().map(|&cell| Cell::index(cell) as u16);
        out.extend(head.into_iter().chain(cells).flat_map(u16::to_le_bytes));
    }
}

/// Those of a puzzle of `count` cells.
fn decode_constraints(count: usize, bytes: &mut &[u8]) -> Option<Vec<Constraint>> {
    let mut next = || take(bytes).map(u16::from_le_bytes);
    let constraints = (0..next()?).map(|_| {
        let (kind, value) = (*ConstraintKind::ALL.get(usize::from(next()?))?, next()?);
        let cells: Option<Vec<_>> = (0..next()?)
            .map(|_| next().map(usize::from).filter(|&it| it < count).map(Cell::from_index))
            .collect();
        Some(Constraint::new(kind, cells?, (value != NO_VALUE).then_some(value)))
    });
    constraints.collect()
}

fn decode_grade(bytes: &mut &[u8]) -> Option<Grade> {
    let ([rating], effort, [count]) = (take(bytes)?, take(bytes)?, take(bytes)?);
    let techniques = bytes.split_off(..count.into())?.iter();
    Some(grade_from_parts(
        (rating != 0).then_some(Rating::from_tenths(rating)),
        techniques
            .map(|&at| Technique::ALL.get(usize::from(at)).copied())
            .collect::<Option<_>>()?,
        u32::from_le_bytes(effort),
    ))
}
