//! The field `rules`: all that a solver must be told besides the cells, as one paragraph.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{PairRule, Rule, Shown};
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Digit, HouseKind, Shape};

pub fn in_words(shape: &Shape) -> String {
    let mut sentences = vec![task(shape), board(shape)];
    sentences.extend(houses(shape, HouseKind::Region, "The regions"));
    for rule in shape.kind().rules() {
        sentences.extend(unmarked(rule, shape));
    }
    for &kind in ConstraintKind::ALL {
        let listing = shape.kind().rules().flat_map(listings).find(|it| it.0 == kind);
        sentences.extend(listing.and_then(|it| markings(it, shape)));
    }
    sentences.extend(shape.kind().rules().filter_map(denial).map(str::to_owned));
    sentences.join(" ")
}

fn names(cells: &[Cell], shape: &Shape, between: &str) -> String {
    Vec::from_iter(cells.iter().map(|&cell| shape.cell_name(cell))).join(between)
}

fn task(shape: &Shape) -> String {
    let (kind, side) = (shape.kind(), shape.size().get());
    let digits = match kind.size().digits().iter().last().map(Digit::symbol) {
        Some(last @ 'A'..) => format!("the symbols 1 to 9 and A to {last}, which are 10 to {side}"),
        _ => format!("the digits 1 to {side}"),
    };
    let blocks = match kind.box_size() {
        Some(it) => format!("box of {} rows and {} columns", it.rows(), it.columns()),
        None => "region".to_owned(),
    };
    let (grids, within) = match kind.origins().len() {
        1 => (format!("the {side}×{side} grid"), ""),
        count => (format!("{count} overlapping {side}×{side} grids"), " of each grid"),
    };
    format!(
        "Fill {grids} with {digits}, so that each row, each column and each {blocks}{within} holds \
         each of them once. Any other sign on the board stands for an empty cell."
    )
}

/// How the cells are written and named.
fn board(shape: &Shape) -> String {
    let naming = "r2c3 is the cell in row 2 from the top and column 3 from the left";
    let kind = shape.kind();
    if kind.is_overlapping() {
        let corner = |&(top, left): &(u8, u8)| shape.cell(top.into(), left.into());
        let corners = Vec::from_iter(kind.origins().iter().filter_map(corner));
        let (corners, count) = (names(&corners, shape, ", "), shape.cells().len());
        format!(
            "Across all the grids, {naming}, and their top left cells are {corners}. The board \
             lists their {count} cells row by row, each once, and leaves out the gaps between grids."
        )
    } else if kind.is_classic() {
        "The board lists the cells row by row.".to_owned()
    } else {
        format!("The board lists the cells row by row, and {naming}.")
    }
}

fn houses(shape: &Shape, kind: HouseKind, what: &str) -> Option<String> {
    let own = shape.houses().iter().filter(|house| house.kind() == kind);
    let listed = Vec::from_iter(own.map(|house| names(house.cells(), shape, " "))).join("; ");
    (!listed.is_empty()).then(|| format!("{what} are: {listed}."))
}

/// A rule that needs no markings.
fn unmarked(rule: Rule, shape: &Shape) -> Option<String> {
    let sentence = match rule {
        Rule::Diagonal if shape.kind().is_overlapping() => {
            "No digit repeats on either long diagonal of a grid."
        }
        Rule::Diagonal => "No digit repeats on either long diagonal.",
        Rule::Windoku => {
            return houses(shape, HouseKind::Window, "No digit repeats in a window. The windows");
        }
        Rule::AntiKnight => "Cells a chess knight's move apart hold different digits.",
        Rule::AntiKing => "Cells a chess king's move apart hold different digits.",
        Rule::NonConsecutive => "Cells that share a side never differ by 1.",
        Rule::Killer | Rule::OddEven | Rule::GreaterThan | Rule::Thermo | Rule::Arrow => {
            return None;
        }
        Rule::Pairs(..) => return None,
    };
    Some(sentence.to_owned())
}

/// A type of marking, what it means, and what stands between the names of its cells.
type Listing = (ConstraintKind, &'static str, &'static str);

/// The types of marking that `rule` has.
fn listings(rule: Rule) -> &'static [Listing] {
    use ConstraintKind::*;
    const CONSECUTIVE: Listing =
        (Consecutive, "The cells of each of these pairs differ by 1", " and ");
    const DOUBLE: Listing =
        (Double, "In each of these pairs, one cell is twice the other", " and ");
    const ARROW: &str = "The circle of each arrow is the sum of its other cells, which may repeat \
                         a digit where the other rules allow";
    match rule {
        Rule::Killer => {
            &[(Cage, "The digits in each of these cages differ, and have its sum", " + ")]
        }
        Rule::OddEven => &[(Odd, "These cells are odd", ""), (Even, "These cells are even", "")],
        Rule::GreaterThan => &[(Greater, "These inequalities hold", " > ")],
        Rule::Thermo => &[(Thermo, "The digits rise along each of these thermometers", " < ")],
        Rule::Arrow => &[(Arrow, ARROW, " + ")],
        Rule::Pairs(PairRule::Consecutive, _) => &[CONSECUTIVE],
        Rule::Pairs(PairRule::Kropki, _) => &[CONSECUTIVE, DOUBLE],
        Rule::Pairs(PairRule::Xv, _) => &[(Sum, "These pairs have these sums", " + ")],
        Rule::Diagonal | Rule::Windoku | Rule::AntiKnight | Rule::AntiKing => &[],
        Rule::NonConsecutive => &[],
    }
}

fn markings(&(kind, meaning, between): &Listing, shape: &Shape) -> Option<String> {
    let one = |Constraint { cells, value, .. }: &Constraint| {
        let cells = names(cells, shape, between);
        match (kind, value) {
            (_, Some(sum)) => format!("{cells} = {sum}"),
            (ConstraintKind::Cage, None) => format!("{cells} = any sum"),
            (ConstraintKind::Arrow, None) => cells.replacen('+', "=", 1),
            _ => cells,
        }
    };
    let own = shape.constraints().iter().filter(|it| it.kind == kind);
    let listed = Vec::from_iter(own.map(one)).join("; ");
    (!listed.is_empty()).then(|| format!("{meaning}: {listed}."))
}

/// What a rule says of the neighbours that have no mark.
fn denial(rule: Rule) -> Option<&'static str> {
    let Rule::Pairs(pairs, Shown::All) = rule else { return None };
    Some(match pairs {
        PairRule::Consecutive => {
            "Cells that share a side differ by 1 only where they are listed so."
        }
        PairRule::Kropki => {
            "Cells that share a side differ by 1, or one is twice the other, only where they are \
             listed as one of the two."
        }
        PairRule::Xv => "Cells that share a side add up to 5 or 10 only where they are listed so.",
    })
}
