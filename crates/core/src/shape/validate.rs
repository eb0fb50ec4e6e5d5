//! What makes a list of constraints one that a shape can have.

use super::canvas::Canvas;
use super::error::ShapeError;
use super::kind::{Kind, KindParts};
use super::variant::{Variant, rule_of};
use crate::constraint::{Constraint, ConstraintKind};
use crate::width::CellSet;

/// Far more than fit on a page.
const MOST_CONSTRAINTS: usize = 2048;

/// Refuses the first constraint that is malformed. One that is merely impossible passes.
pub fn check(kind: Kind, canvas: &Canvas, constraints: &[Constraint]) -> Result<(), ShapeError> {
    if constraints.len() > MOST_CONSTRAINTS {
        return Err(ShapeError::TooManyConstraints(MOST_CONSTRAINTS));
    }
    let mut caged = CellSet::EMPTY;
    for (index, constraint) in constraints.iter().enumerate() {
        let fault = stray(kind, constraint)
            .or_else(|| misplaced(canvas, constraint, &mut caged))
            .or_else(|| malformed(canvas, constraint));
        if let Some(cause) = fault {
            return Err(ShapeError::Constraint { number: index + 1, kind: constraint.kind, cause });
        }
    }
    Ok(())
}

fn stray(kind: Kind, constraint: &Constraint) -> Option<String> {
    if kind.rules().any(|rule| rule.markings().contains(&constraint.kind)) {
        return None;
    }
    let has_it =
        |it: &&Variant| rule_of(**it).is_some_and(|it| it.markings().contains(&constraint.kind));
    let names = Vec::from_iter(Variant::ALL.iter().filter(has_it).map(|it| it.name()));
    Some(format!("is no part of a {kind}; add {} to the variant", names.join(" or ")))
}

fn misplaced(canvas: &Canvas, constraint: &Constraint, caged: &mut CellSet) -> Option<String> {
    let (count, mut own) = (canvas.cells().len(), <CellSet>::EMPTY);
    for &cell in &constraint.cells {
        if cell.index() >= count {
            return Some(format!(
                "has cell {}, where the cells are 0 to {}",
                cell.index(),
                count - 1
            ));
        } else if own.contains(cell) {
            return Some(format!("has {} twice", canvas.name(cell)));
        }
        own.insert(cell);
    }
    if constraint.kind != ConstraintKind::Cage {
        return None;
    }
    let shared = (own & *caged).first();
    *caged |= own;
    shared.map(|cell| format!("overlaps another at {}", canvas.name(cell)))
}

fn malformed(canvas: &Canvas, Constraint { kind, cells, value }: &Constraint) -> Option<String> {
    use ConstraintKind::*;
    let is_pair = matches!(cells[..], [one, other] if canvas.share_side(one, other));
    let cause = match (kind, value) {
        (Cage, _) if cells.is_empty() => "has no cell",
        (Odd | Even, _) if cells.len() != 1 => "must have one cell",
        (Consecutive | Double | Sum | Greater, _) if !is_pair => {
            "must have two cells that share a side"
        }
        (Thermo | Arrow, _) if cells.len() < 2 => "must have two cells or more",
        (Cage, _) | (Sum, Some(5 | 10)) => return None,
        (Sum, _) => "must have the value 5 or 10",
        (_, Some(_)) => "takes no value",
        (_, None) => return None,
    };
    Some(cause.to_owned())
}
