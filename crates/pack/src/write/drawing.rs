//! Grids and pencil marks, drawn in characters.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{BoxSize, Digit, DigitSet, Grid, Shape};

use crate::marks::PencilMarks;

/// The marks of one 9×9, in the frame that forums use.
pub fn draw_marks(marks: &PencilMarks, out: &mut Vec<u8>) {
    let cell = |marks: &DigitSet| match String::from_iter(marks.iter().map(Digit::symbol)) {
        digits if digits.is_empty() => ".".to_owned(),
        digits => digits,
    };
    let cells = Vec::from_iter(marks.0.iter().map(cell));
    let width = cells.iter().map(String::len).max().unwrap_or(1);
    let rule = format!("+{}", "-".repeat(3 * width + 4)).repeat(3) + "+\n";
    for band in cells.chunks(27) {
        out.extend(rule.as_bytes());
        for row in band.chunks(9) {
            let part =
                |it: &[String]| format!("| {:width$} {:width$} {:width$} ", it[0], it[1], it[2]);
            out.extend((String::from_iter(row.chunks(3).map(part)) + "|\n").as_bytes());
        }
    }
    out.extend(rule.as_bytes());
}

pub fn draw(grid: &Grid, blank: u8, out: &mut Vec<u8>) {
    let mut symbols = Vec::new();
    grid.write_symbols(blank, &mut symbols);
    match grid.shape().kind().box_size() {
        Some(box_size) if grid.shape().kind().is_overlapping() => {
            draw_overlapping(grid.shape(), box_size, &symbols, out);
        }
        Some(box_size) => draw_boxes(box_size, &symbols, out),
        None => draw_regions(grid.shape(), &symbols, out),
    }
}

fn draw_boxes(box_size: BoxSize, symbols: &[u8], out: &mut Vec<u8>) {
    let size = box_size.size();
    let edge = format!("+{}", "-".repeat(2 * box_size.columns() + 1));
    let rule = edge.repeat(size.get() / box_size.columns()) + "+\n";
    for band in symbols.chunks(size.get() * box_size.rows()) {
        out.extend(rule.as_bytes());
        for row in band.chunks(size.get()) {
            for part in row.chunks(box_size.columns()) {
                out.extend(b"| ");
                out.extend(part.iter().flat_map(|&symbol| [symbol, b' ']));
            }
            out.extend(b"|\n");
        }
    }
    out.extend(rule.as_bytes());
}

/// Draws as [`draw_boxes`] does, with spaces where the canvas has no box.
fn draw_overlapping(shape: &Shape, box_size: BoxSize, symbols: &[u8], out: &mut Vec<u8>) {
    let (side, width) = (shape.tables().canvas.side, box_size.columns());
    // Row and column -1 wrap around, to where there is no cell.
    let exists = |row: usize, column: usize| shape.cell(row, column).is_some();
    let mut line =
        |wall: u8, is_there: &dyn Fn(usize) -> bool, inside: &dyn Fn(usize) -> [u8; 2]| {
            for left in (0..=side).step_by(width) {
                let has_wall = is_there(left) || is_there(left.wrapping_sub(1));
                out.push(if has_wall { wall } else { b' ' });
                let inside = |column| if is_there(column) { inside(column) } else { *b"  " };
                out.extend((left..left + width).flat_map(inside).chain([inside(left)[0]]));
            }
            out.truncate(out.trim_ascii_end().len());
            out.push(b'\n');
        };
    for row in 0..=side {
        if row % box_size.rows() == 0 {
            let has_edge = |column| exists(row, column) || exists(row.wrapping_sub(1), column);
            line(b'+', &has_edge, &|_| *b"--");
        }
        if row < side {
            let symbol = |column| shape.cell(row, column).map_or(b' ', |it| symbols[it.index()]);
            line(b'|', &|column| exists(row, column), &|column| [b' ', symbol(column)]);
        }
    }
}

/// Draws a wall wherever two regions meet.
fn draw_regions(shape: &Shape, symbols: &[u8], out: &mut Vec<u8>) {
    let side = shape.size().get();
    // Outside the grid is no region. That includes row and column -1, which wrap around.
    let region = |row, column| shape.cell(row, column).map(|cell| shape.block(cell));
    let wall_above =
        |row: usize, column| region(row.wrapping_sub(1), column) != region(row, column);
    let wall_left = |row, column: usize| region(row, column.wrapping_sub(1)) != region(row, column);
    for row in 0..=side {
        for column in 0..side {
            let is_corner = wall_above(row, column)
                || wall_above(row, column.wrapping_sub(1))
                || wall_left(row, column);
            out.push(if is_corner { b'+' } else { b' ' });
            out.extend(if wall_above(row, column) { b"---" } else { b"   " });
        }
        out.extend(b"+\n");
        if let Some(symbols) = symbols.chunks(side).nth(row) {
            for (column, &symbol) in symbols.iter().enumerate() {
                out.extend([if wall_left(row, column) { b'|' } else { b' ' }, b' ', symbol, b' ']);
            }
            out.extend(b"|\n");
        }
    }
}
