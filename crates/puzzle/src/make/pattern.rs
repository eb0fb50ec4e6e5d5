//! Pictures of clues: where a puzzle's givens must stand.

use std::fmt;
use std::str::FromStr;

use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, serde_as_text};

use super::clues::counts;
use super::symmetry::Symmetry;

/// Shelves of pictures side by side, each under its name. Seeds depend on them, so none may change.
const BUILT_IN: &str = include_str!("../../data/patterns.txt");
/// The columns from one picture of a shelf to the next.
const PITCH: usize = 12;

/// More rows or columns than any puzzle has.
const MOST_LINES: usize = 32;
const GIVENS: &str = "xX*#█■●123456789";
const BLANKS: &str = ".0_-·oO□○";

/// The cells that a puzzle's givens stand on.
///
/// It is read from the name of a built-in picture, or from rows of `x` and `.`. It prints as such
/// rows with `/` between them, and with `{:#}` a line to each.
///
/// ```
/// use sudoku_press_puzzle::{CluePattern, Generator, Request, Symmetry};
///
/// let heart: CluePattern = "heart".parse()?;
/// let mut request = Request::default();
/// (request.patterns, request.symmetry) = (vec![heart.clone()], Symmetry::None);
/// let puzzle = Generator::new(&request, 7)?.puzzle(0)?;
/// assert_eq!(puzzle.grid().to_string().parse::<CluePattern>()?, heart);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CluePattern {
    /// As many as each has cells.
    rows: Vec<Vec<bool>>,
}

/// Why a text is not a [`CluePattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CluePatternError(String);

impl CluePattern {
    /// The built-in pictures with their names. All are 9×9.
    pub fn built_in() -> impl Iterator<Item = (&'static str, Self)> {
        let lines = Vec::from_iter(BUILT_IN.lines().filter(|line| !line.is_empty()));
        (0..lines.len()).step_by(10).flat_map(move |first| {
            let rows = lines[first + 1..][..9].to_vec();
            lines[first].split_whitespace().enumerate().map(move |(place, name)| {
                let row = |row: &&str| {
                    row.bytes().skip(place * PITCH).take(9).map(|it| it == b'x').collect()
                };
                (name, Self { rows: rows.iter().map(row).collect() })
            })
        })
    }

    /// Its cells in a puzzle of `kind`, unless no proper puzzle with this `symmetry` has those.
    pub(super) fn cells(&self, kind: Kind, symmetry: Symmetry) -> Result<CellSet, String> {
        let (canvas, side) = (kind.canvas(), self.rows.len());
        if side != canvas.side {
            return Err(format!("it is {side}×{side}, where a {kind} needs {0}×{0}", canvas.side));
        }
        let cell = |(row, column)| {
            canvas.cell((row, column)).ok_or_else(|| {
                format!(
                    "its given at r{}c{} lies outside the grids of a {kind}",
                    row + 1,
                    column + 1
                )
            })
        };
        let cells: CellSet = self.givens().map(cell).collect::<Result<_, _>>()?;
        let count = cells.len();
        counts(Symmetry::None, kind, &Symmetry::None.orbits(&canvas), &(count..=count))
            .map_err(|bound| format!("it has {count} givens, and {bound}"))?;
        if !self.has(symmetry) {
            return Err(format!(
                "it lacks the symmetry {symmetry}; use none, or leave the symmetry out"
            ));
        }
        self.exchangeable_lines(kind).map_or(Ok(cells), Err)
    }

    /// The row and the column of each given, in reading order.
    fn givens(&self) -> impl Iterator<Item = (usize, usize)> {
        let side = self.rows.len();
        let places = (0..side * side).map(move |it| (it / side, it % side));
        places.filter(|&(row, column)| self.rows[row][column])
    }

    fn has(&self, symmetry: Symmetry) -> bool {
        let mut images = self.givens().flat_map(|place| symmetry.places(place, self.rows.len()));
        images.all(|(row, column)| self.rows[row][column])
    }

    /// Two empty lines that could change places in any solution, in words.
    fn exchangeable_lines(&self, kind: Kind) -> Option<String> {
        let (boxes, side) = (kind.box_size().filter(|_| kind.is_classic())?, self.rows.len());
        let rows = Vec::from_iter((0..side).filter(|&row| !self.rows[row].contains(&true)));
        let columns = Vec::from_iter((0..side).filter(|&it| self.rows.iter().all(|row| !row[it])));
        [("rows", "band", rows, boxes.rows()), ("columns", "stack", columns, boxes.columns())]
            .into_iter()
            .find_map(|(lines, group, empty, length)| {
                let pair = empty.windows(2).find(|pair| pair[0] / length == pair[1] / length)?;
                let (one, other) = (pair[0] + 1, pair[1] + 1);
                Some(format!(
                    "{lines} {one} and {other} are empty and in one {group}, so they could change \
                     places in any solution; put a given in one of them"
                ))
            })
    }
}

/// The cells of `line`, or else the symbol in it that is no cell. An empty field is a blank.
fn row_of(line: &str) -> Result<Vec<bool>, char> {
    let cell = |symbol: char| match symbol {
        _ if GIVENS.contains(symbol) => Ok(true),
        _ if BLANKS.contains(symbol) => Ok(false),
        _ => Err(symbol),
    };
    let symbols =
        |text: &'_ str| Vec::from_iter(text.chars().filter(|it| !" |\"\u{a0}".contains(*it)));
    if !line.contains([',', ';', '\t']) {
        return symbols(line).into_iter().map(cell).collect();
    }
    let fields = line.split([',', ';', '\t']).map(symbols);
    fields.flat_map(|it| if it.is_empty() { vec!['.'] } else { it }).map(cell).collect()
}

impl FromStr for CluePattern {
    type Err = CluePatternError;

    fn from_str(text: &str) -> Result<Self, CluePatternError> {
        if let Some((_, known)) = Self::built_in().find(|it| it.0.eq_ignore_ascii_case(text.trim()))
        {
            return Ok(known);
        }
        let fail =
            |line: usize, cause: String| Err(CluePatternError(format!("line {line}: {cause}")));
        let (mut rows, mut title) = (Vec::<(usize, Vec<bool>)>::new(), None);
        let lines = (1..)
            .zip(text.lines())
            .flat_map(|(number, line)| line.split('/').map(move |it| (number, it)));
        for (number, line) in lines.filter(|(_, line)| !line.trim_matches(' ').is_empty()) {
            let is_rule = line.contains('+') && line.chars().all(|it| "+-=| ".contains(it));
            match row_of(line) {
                _ if is_rule => {}
                Err(symbol)
                    if line.contains(char::is_alphabetic)
                        && rows.iter().all(|it| !it.1.contains(&true)) =>
                {
                    rows.clear();
                    title = title.or(Some((number, symbol)));
                }
                Err(symbol) => return fail(number, no_cell(symbol)),
                Ok(_) if rows.len() == MOST_LINES => {
                    return fail(number, "too many rows for any puzzle".into());
                }
                Ok(row) => rows.push((number, row)),
            }
        }
        // A title such as a year reads as a row, but of another length than the square below it.
        if let [first, rest @ ..] = &rows[..]
            && first.1.len() != rest.len()
            && rest.len() > 1
            && rest.iter().all(|it| it.1.len() == rest.len())
        {
            rows.remove(0);
        }
        let width = rows.first().map_or(0, |it| it.1.len());
        if let Some((place, (number, row))) = (1..).zip(&rows).find(|it| it.1.1.len() != width) {
            let (length, advice) = (row.len(), "write `.` for each blank");
            return fail(
                *number,
                format!("row {place} has {length} cells, and the first {width}; {advice}"),
            );
        }
        let rows = without_margins(Vec::from_iter(rows.into_iter().map(|it| it.1)), width);
        let width = rows.first().map_or(0, Vec::len);
        match (rows.len(), title) {
            (1, _) if width > 1 && width.isqrt().pow(2) == width => {
                Ok(Self { rows: rows[0].chunks(width.isqrt()).map(<[_]>::to_vec).collect() })
            }
            (height, _) if height == width && height > 1 => Ok(Self { rows }),
            (height, Some((number, symbol))) if height + 1 == width => {
                fail(number, no_cell(symbol))
            }
            (0, _) => Err(CluePatternError("it has no rows of `x` and `.`".into())),
            (height, _) => Err(CluePatternError(format!(
                "it has {height} rows of {width} cells, and must be square"
            ))),
        }
    }
}

/// `rows` without the empty lines that a spreadsheet adds, if just that makes them square.
fn without_margins(mut rows: Vec<Vec<bool>>, width: usize) -> Vec<Vec<bool>> {
    let columns = Vec::from_iter((0..width).filter(|&it| rows.iter().any(|row| row[it])));
    if rows.iter().filter(|row| row.contains(&true)).count() == width {
        rows.retain(|row| row.contains(&true));
    } else if columns.len() == rows.len() {
        rows.iter_mut().for_each(|row| *row = columns.iter().map(|&it| row[it]).collect());
    }
    rows
}

fn no_cell(symbol: char) -> String {
    format!("`{}` is no cell; write `x` for a given and `.` for a blank", symbol.escape_debug())
}

impl fmt::Display for CluePattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row =
            |row: &Vec<bool>| String::from_iter(row.iter().map(|&it| if it { 'x' } else { '.' }));
        let between = if f.alternate() { "\n" } else { "/" };
        f.write_str(&Vec::from_iter(self.rows.iter().map(row)).join(between))
    }
}

serde_as_text!(CluePattern);
