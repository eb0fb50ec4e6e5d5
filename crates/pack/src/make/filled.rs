//! What fills a position, and the fixed-length form in which it waits in a part.

use sudoku_press_common::Result;
use sudoku_press_common::internal::error;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Grid, Id, Kind, Shape};
use sudoku_press_puzzle::internal::{Ladder, Made, grade_from_parts, grade_proper};
use sudoku_press_puzzle::{Grade, Rating, Technique};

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

/// How a section's puzzles are stored. Parts never outlive a version of the program, so this is
/// free to change.
///
/// | Bytes | Content |
/// |---|---|
/// | 8 + 8 | attempt and id |
/// | one a cell | a jigsaw's region symbols |
/// | one a cell | the solution's digit, plus 128 for a clue |
/// | 1 + 4 + one a technique | if graded: rating or 0, effort, techniques padded with 255 |
#[derive(Clone, Copy, Debug)]
pub struct Codec {
    pub kind: Kind,
    pub graded: bool,
}

const CLUE: u8 = 128;

impl Codec {
    fn region_bytes(self) -> usize {
        if self.kind.has_regions() { self.kind.size().cell_count() } else { 0 }
    }

    /// The length of every puzzle.
    pub fn width(self) -> usize {
        let grade = if self.graded { 5 + Technique::ALL.len() } else { 0 };
        16 + self.region_bytes() + self.kind.size().cell_count() + grade
    }

    pub fn encode(self, filled: &Filled, out: &mut Vec<u8>) {
        let end = out.len() + self.width();
        out.extend(filled.attempt.to_le_bytes());
        out.extend(u64::from(filled.id).to_le_bytes());
        out.extend(filled.puzzle.shape().regions().unwrap_or_default().bytes());
        let cells = filled.solution.digits().iter().zip(filled.puzzle.digits());
        out.extend(
            cells.map(|(digit, clue)| digit.map_or(0, Digit::get) | clue.map_or(0, |_| CLUE)),
        );
        if let Some(grade) = &filled.grade {
            out.push(grade.rating().map_or(0, Rating::tenths));
            out.extend(grade.effort().to_le_bytes());
            out.extend(grade.techniques().iter().map(|&technique| technique as u8));
        }
        out.resize(end, u8::MAX);
    }

    pub fn decode_all(self, bytes: &[u8]) -> impl Iterator<Item = Result<Filled>> {
        let damaged =
            || error!(Unreadable: "a part is damaged; delete the folder `parts` and run again");
        bytes.chunks(self.width()).map(move |bytes| self.decode(bytes).ok_or_else(damaged))
    }

    fn decode(self, bytes: &[u8]) -> Option<Filled> {
        let (attempt, rest) = bytes.split_first_chunk()?;
        let (id, rest) = rest.split_first_chunk()?;
        let (regions, rest) = rest.split_at_checked(self.region_bytes())?;
        let (cells, rest) = rest.split_at_checked(self.kind.size().cell_count())?;
        let shape = match regions {
            [] => Shape::of(self.kind).ok()?,
            _ => Shape::jigsaw(str::from_utf8(regions).ok()?).ok()?,
        };
        let clue = |&byte: &u8| Digit::new(byte ^ CLUE);
        let grade = rest.split_first().and_then(|(&rating, rest)| {
            let (effort, techniques) = rest.split_first_chunk()?;
            let techniques = techniques.iter().map_while(|&at| Technique::ALL.get(usize::from(at)));
            let rating = (rating != 0).then_some(Rating::from_tenths(rating));
            Some(grade_from_parts(
                rating,
                techniques.copied().collect(),
                u32::from_le_bytes(*effort),
            ))
        });
        Some(Filled {
            attempt: u64::from_le_bytes(*attempt),
            id: u64::from_le_bytes(*id).into(),
            puzzle: Grid::from_digits(shape.clone(), cells.iter().map(clue)),
            solution: Grid::from_digits(shape, cells.iter().map(|byte| Digit::new(byte & !CLUE))),
            grade,
        })
    }
}
