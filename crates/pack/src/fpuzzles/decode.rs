//! The puzzle in the JSON of f-puzzles. A rule that we lack is refused by its name.

use std::collections::BTreeSet;

use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure, error, quoted};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::tidy;
use sudoku_press_core::{
    BoxSize, Cell, Constraint, ConstraintKind, Digit, Grid, Kind, Shape, Size, Variant, VariantSet,
};

use super::board::{Drawn, FpuzzlesBoard, REGION, Square, Switches};
use super::rules::{obstacle, stated_in, windows};
use crate::cell_names::cell_named;
use crate::constraints::with_rules_for;
use crate::json_error::cause_of;

/// The keys of the board, and of its cells, that say nothing of the puzzle.
const IDLE_KEYS: &[&str] = &[
    "title",
    "author",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "candidates",
    "centerPencilMarks",
    "cornerPencilMarks",
    "highlight",
    "highlightArray",
    REGION,
];

/// The keys of colours and drawings, which only the prose can give a meaning.
const COSMETIC_KEYS: &[&str] = &["c", "cArray", "cage", "circle", "line", "rectangle", "text"];

/// The keys of a marking that only say how it is drawn.
const STYLE_KEYS: &[&str] =
    &["angle", "baseC", "color", "fontC", "height", "isNewConstraint", "outlineC", "size", "width"];

/// How many unknown keys a message names.
const MOST_NAMED: usize = 10;

pub struct Decoded {
    pub puzzle: Grid,
    pub solution: Option<Grid>,
    /// The keys of the prose and the drawings, which may stand for further rules.
    pub unread: Vec<&'static str>,
    /// What stands under `solution`, if that is neither empty nor a digit for each cell.
    pub unused_solution: Option<String>,
    /// Whether any cell has a digit that is not given.
    pub has_moves: bool,
}

pub fn decode(json: &str) -> Result<Decoded> {
    let board: FpuzzlesBoard = serde_json::from_str(json)
        .map_err(|error| error!("this is not the JSON of f-puzzles: {}", cause_of(&error)))?;
    let (mut unread, side) = (cosmetics(&board)?, board.size);
    let size = Size::new(side);
    let size =
        size.with_context(|| format!("its `size` is {side}, and ours are 4, 6, 8, 9, 12 and 16"))?;
    ensure!(
        board.grid.len() == side && board.grid.iter().all(|row| row.len() == side),
        "its `grid` does not have {side} rows of {side} cells"
    );
    let constraints = constraints(&board, &Shape::classic(size))?;
    let stated = stated_rules(&board, size);
    if stated.is_none() && !board.ruleset.trim().is_empty() {
        unread.push("ruleset");
    }
    let variants = stated.map_or_else(|| shown_rules(&board, size), Ok)?;
    let shape = unmarked_shape(&board, size, with_rules_for(variants, &constraints))?;
    let shape = shape.with_constraints(constraints)?;

    let digit = |value: &Value| {
        let number = number(value).and_then(|it| u8::try_from(it).ok());
        number.and_then(Digit::new).filter(|&digit| size.digits().contains(digit))
    };
    let given = |Square { value, given, .. }: &Square| {
        let no_digit =
            || format!("the given {} is no digit of a {size}×{size}", quoted(&text(value)));
        given.then(|| digit(value).with_context(no_digit)).transpose()
    };
    let givens = squares(&board).map(given).collect::<Result<Vec<_>>>()?;
    let listed = board.solution.as_array().filter(|all| all.len() == size.cell_count());
    let solution = listed.map(|all| Grid::from_digits(shape.clone(), all.iter().map(digit)));
    // Setters leave a solution partly blank, or fill it with zeros.
    let solution = solution.filter(|it| it.clue_count() == size.cell_count());
    let unused_solution = solution.is_none().then(|| text(&board.solution));
    Ok(Decoded {
        puzzle: Grid::from_digits(shape, givens),
        solution,
        unread,
        unused_solution: unused_solution.filter(|it| !matches!(it.as_str(), "" | "[]")),
        has_moves: squares(&board).any(|it| !it.given && digit(&it.value).is_some()),
    })
}

fn squares(board: &FpuzzlesBoard) -> impl Iterator<Item = &Square> {
    board.grid.iter().flatten()
}

/// A value, which may be a number or a string. A null is empty.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

fn number(value: &Value) -> Option<u16> {
    text(value).parse().ok()
}

/// The cosmetic keys that are used. Any other that we do not know is a rule, and is refused.
fn cosmetics(board: &FpuzzlesBoard) -> Result<Vec<&'static str>> {
    let is_used = |value: &Value| {
        !value.is_null() && *value != false && value.as_array().is_none_or(|all| !all.is_empty())
    };
    let others = board.others.iter().chain(squares(board).flat_map(|it| &it.others));
    let keys = BTreeSet::from_iter(others.filter(|it| is_used(it.1)).map(|it| it.0.as_str()));
    let unknown =
        keys.iter().filter(|key| !IDLE_KEYS.contains(key) && !COSMETIC_KEYS.contains(key));
    match &Vec::from_iter(unknown.take(MOST_NAMED).map(|key| quoted(key)))[..] {
        [] => Ok(COSMETIC_KEYS.iter().copied().filter(|key| keys.contains(key)).collect()),
        [name] => bail!("{name} is a rule that Sudoku Press lacks"),
        names => bail!("{} are rules that Sudoku Press lacks", names.join(", ")),
    }
}

/// Refuses a marking with a key that may change its rule.
fn check_keys(drawn: &Drawn) -> Result<()> {
    let is_idle = |key: &str, value: &Value| {
        value.is_null() || STYLE_KEYS.contains(&key) || key == "unique" && *value == true
    };
    match drawn.others.iter().find(|(key, value)| !is_idle(key, value)) {
        Some((key, _)) => {
            bail!("with the key {} it is a rule that Sudoku Press lacks", quoted(key))
        }
        None => Ok(()),
    }
}

/// The rules that a `ruleset` of ours states, if the board agrees. It tells apart those that the
/// board draws alike, such as a kropki's white dots and consecutive pairs.
fn stated_rules(board: &FpuzzlesBoard, size: Size) -> Option<VariantSet> {
    let stated = stated_in(&board.ruleset)?;
    let has_windows = has_windows(board, size).ok()?;
    let is_lifted = stated.contains(Variant::NonConsecutive) && has_dots(board);
    (Switches::of(stated) == board.switches
        && stated.contains(Variant::Windoku) == has_windows
        && !is_lifted
        && obstacle(Kind::new(size, stated).ok()?).is_none())
    .then_some(stated)
}

fn shown_rules(board: &FpuzzlesBoard, size: Size) -> Result<VariantSet> {
    let variants = board.switches.variants(has_dots(board))?;
    Ok(if has_windows(board, size)? { variants.with(Variant::Windoku) } else { variants })
}

fn has_dots(board: &FpuzzlesBoard) -> bool {
    !board.difference.is_empty() || !board.ratio.is_empty()
}

fn has_windows(board: &FpuzzlesBoard, size: Size) -> Result<bool> {
    let shape = Shape::classic(size);
    let region = |it: &Drawn| {
        check_keys(it).context("`extraregion`")?;
        Ok(BTreeSet::from_iter(cells(&shape, &it.cells)?))
    };
    let regions = board.extraregion.iter().map(region).collect::<Result<BTreeSet<_>>>()?;
    ensure!(
        regions.is_empty()
            || size == Size::Nine
                && regions == windows().into_iter().map(BTreeSet::from_iter).collect(),
        "an `extraregion` other than the four of a windoku is a rule that Sudoku Press lacks"
    );
    Ok(!regions.is_empty())
}

/// The shape of `variants` with the boxes or the regions that the cells state.
fn unmarked_shape(board: &FpuzzlesBoard, size: Size, variants: VariantSet) -> Result<Shape> {
    let (usual, side) = (Shape::classic(size), size.get());
    let region = |(cell, square): (Cell, &Square)| match square.others.get(REGION) {
        None => Ok(usual.block(cell)),
        Some(region) => {
            number(region).map(usize::from).filter(|&it| it < side).with_context(|| {
                format!("{} has no `region` from 0 to {}", usual.cell_name(cell), side - 1)
            })
        }
    };
    let regions = usual.cells().zip(squares(board)).map(region).collect::<Result<Vec<_>>>()?;
    let are_boxes = |shape: &Shape| {
        let pairs = shape.cells().map(|cell| shape.block(cell)).zip(&regions);
        BTreeSet::from_iter(pairs).len() == side && BTreeSet::from_iter(&regions).len() == side
    };
    let kind = Kind::new(size, variants)?;
    let boxes = (2..side).filter_map(|rows| BoxSize::new(rows, side / rows));
    let mut shapes = boxes.filter_map(|it| kind.with_box_size(it).and_then(Shape::of).ok());
    let symbols = String::from_iter(regions.iter().map(|&it| Digit::from_index(it).symbol()));
    Ok(shapes
        .find(are_boxes)
        .map_or_else(|| Shape::jigsaw_with_variants(&symbols, variants), Ok)?)
}

fn cells(shape: &Shape, names: &[String]) -> Result<Vec<Cell>> {
    names.iter().map(|name| cell_named(shape, name)).collect()
}

/// Every marking. `shape` gives the cells their names.
fn constraints(board: &FpuzzlesBoard, shape: &Shape) -> Result<Vec<Constraint>> {
    use ConstraintKind::*;
    let keys = [
        ("killercage", Cage, &board.killercage),
        ("odd", Odd, &board.odd),
        ("even", Even, &board.even),
        ("difference", Consecutive, &board.difference),
        ("ratio", Double, &board.ratio),
        ("xv", Sum, &board.xv),
        ("thermometer", Thermo, &board.thermometer),
        ("arrow", Arrow, &board.arrow),
    ];
    let mut all = Vec::new();
    for (key, kind, markings) in keys {
        for (number, drawn) in (1..).zip(markings) {
            all.extend(lowered(kind, drawn, shape).with_context(|| format!("`{key}` {number}"))?);
        }
    }
    tidy(&mut all);
    Ok(all)
}

/// The constraints that one marking stands for. Lines may fork.
fn lowered(kind: ConstraintKind, drawn: &Drawn, shape: &Shape) -> Result<Vec<Constraint>> {
    use ConstraintKind::*;
    check_keys(drawn)?;
    let sum = number(&drawn.value);
    let value = match (kind, text(&drawn.value).to_uppercase().as_str()) {
        (Sum, "V") => Some(5),
        (Sum, "X") => Some(10),
        (Cage, _) if sum.is_some() => sum,
        (Consecutive, "1") | (Double, "2") => None,
        (_, "") if kind != Sum => None,
        (_, other) => {
            bail!("with the value {} it is a rule that Sudoku Press lacks", quoted(other))
        }
    };
    let own =
        cells(shape, if drawn.cell.is_some() { drawn.cell.as_slice() } else { &drawn.cells })?;
    let line = |names: &Vec<String>| {
        let line = cells(shape, names)?;
        match (kind, &own[..]) {
            (Thermo, _) if drawn.sign => Ok(Constraint::new(Greater, line.into_iter().rev(), None)),
            (Thermo, _) => Ok(Constraint::new(Thermo, line, None)),
            (_, [circle]) if line.first() == Some(circle) => Ok(Constraint::new(Arrow, line, None)),
            (_, [_, _, ..]) => {
                bail!("with a pill of several digits it is a rule that Sudoku Press lacks")
            }
            _ => bail!("its line does not begin in its circle"),
        }
    };
    if matches!(kind, Thermo | Arrow) {
        ensure!(!drawn.lines.is_empty(), "it has no `lines`");
        return drawn.lines.iter().map(line).collect();
    }
    Ok(vec![Constraint::new(kind, own, value)])
}
