//! Markings as lines of text, such as `Cage 15: r1c1 r1c2` and `Odd: r1c1, r2c5`.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure, quoted};
use sudoku_press_core::{Constraint, ConstraintKind, Shape};

use crate::cell_names::{cell_named, place_named};

/// How many cells a line of small markings names.
const CELLS_IN_A_LINE: usize = 12;

/// The lines of all the markings of `shape`. Small ones of one sort share theirs.
pub fn write(shape: &Shape, out: &mut Vec<u8>) {
    let names = |constraint: &Constraint| {
        Vec::from_iter(constraint.cells.iter().map(|&cell| shape.cell_name(cell))).join(" ")
    };
    let share_a_line = |one: &Constraint, next: &Constraint| {
        (one.kind, one.value) == (next.kind, next.value) && !has_any_length(one.kind)
    };
    for alike in shape.constraints().chunk_by(share_a_line) {
        let Constraint { kind, cells, value, .. } = &alike[0];
        let (initial, rest) = kind.name().split_at(1);
        let value = value.map(|value| format!(" {value}")).unwrap_or_default();
        for line in alike.chunks(CELLS_IN_A_LINE.div_ceil(cells.len())) {
            let lists = Vec::from_iter(line.iter().map(names)).join(", ");
            out.extend(format!("{}{rest}{value}: {lists}\n", initial.to_uppercase()).bytes());
        }
    }
}

fn has_any_length(kind: ConstraintKind) -> bool {
    matches!(kind, ConstraintKind::Cage | ConstraintKind::Thermo | ConstraintKind::Arrow)
}

fn names_a_cell(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| place_named(word).is_some())
}

/// Whether `line` may be meant as markings that are damaged, or of a sort that we lack. The steps of
/// an explanation name cells too, after their numbers.
pub fn resembles_markings(line: &str) -> bool {
    let first = line.split([' ', ':']).next().unwrap_or_default();
    let is_step = first.strip_suffix('.').is_some_and(|number| number.parse::<u32>().is_ok());
    first.parse::<ConstraintKind>().is_ok() || names_a_cell(line) && !is_step
}

/// A line of markings, whose value and cells are not checked yet.
pub struct MarkingLine<'a> {
    pub kind: ConstraintKind,
    value: &'a str,
    lists: &'a str,
}

impl<'a> MarkingLine<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let (head, lists) = line.split_once(':').filter(|it| names_a_cell(it.1))?;
        let (kind, value) = head.split_once(' ').unwrap_or((head, ""));
        Some(Self { kind: kind.parse().ok()?, value: value.trim(), lists })
    }

    /// Its markings, on the cells of `shape`.
    pub fn constraints(&self, shape: &Shape) -> Result<Vec<Constraint>> {
        let sum = |it: &str| it.parse().ok().with_context(|| format!("{} is no sum", quoted(it)));
        let value = Some(self.value).filter(|it| !it.is_empty()).map(sum).transpose()?;
        let constraint = |list: &str| {
            let cells = list.split_whitespace().map(|name| cell_named(shape, name));
            Ok(Constraint::new(self.kind, cells.collect::<Result<Vec<_>>>()?, value))
        };
        let lists = Vec::from_iter(self.lists.split(',').filter(|list| !list.trim().is_empty()));
        let is_one_cell = |list: &&str| list.split_whitespace().count() == 1;
        if has_any_length(self.kind) && lists.iter().any(is_one_cell) {
            ensure!(
                lists.iter().all(is_one_cell),
                "commas part only some of these cells; give each {} a line of its own",
                self.kind
            );
            return Ok(vec![constraint(&lists.join(" "))?]);
        }
        lists.into_iter().map(constraint).collect()
    }
}
