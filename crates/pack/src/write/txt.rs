//! The `txt` format: captioned, boxed grids, with the solutions after all the puzzles.

use sudoku_press_book::Solutions;
use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{BoxSize, Digit, DigitSet, Grid, Kind, Shape};
use sudoku_press_puzzle::Explanation;

use super::description::Subject;
use super::spec::OutputSpec;
use super::text::{Passage, TextBackend};
use crate::format::Blank;
use crate::record::{Field, Record, Status};
use crate::run::Worker;

/// Each grid comes after an empty line.
pub const TXT: TextBackend = TextBackend { separator: 1, ..TextBackend::bare(encode) };

fn encode(spec: &OutputSpec, records: &[&Record], worker: &Worker) -> Result<Passage> {
    let (mut now, mut later) = (Vec::new(), Vec::new());
    for record in records {
        if spec.subject == Subject::Explanations
            && let Some(path) = record.path(worker.ladder())
        {
            explain(spec, record, &path, &mut now);
            continue;
        }
        let is_only_solution = spec.solutions == Solutions::Only && record.solution.is_some();
        if !is_only_solution {
            now.extend(caption(spec, record).as_bytes());
            draw_start(record, spec.blank, &mut now);
        }
        let listed = record.solutions.iter().flat_map(|it| it.list.iter().flatten());
        for solution in listed.filter(|_| record.solution.is_none()) {
            draw_solution(record.index, solution, &mut now);
        }
        if let Some(solution) = record.solution.as_ref()
            && spec.solutions != Solutions::None
        {
            let out = if is_only_solution { &mut now } else { &mut later };
            draw_solution(record.index, solution, out);
        }
    }
    Ok(Passage { now, later })
}

/// The puzzle, a line for each step, and the solution.
fn explain(spec: &OutputSpec, record: &Record, path: &Explanation, out: &mut Vec<u8>) {
    let graded = Record { grade: Some(path.grade().clone()), ..record.clone() };
    out.extend(caption(spec, &graded).bytes());
    draw_start(record, spec.blank, out);
    for (number, step) in (1..).zip(path.steps()) {
        let (title, words) = (step.technique().title(), step.describe(record.puzzle.shape()));
        out.extend(format!("{number}. {title} ({}): {words}\n", step.rating()).bytes());
    }
    if path.grade().rating().is_none() {
        out.extend(b"No technique on the ladder goes further: this puzzle is beyond its top.\n");
    }
    if let Some(solution) = &record.solution {
        draw_solution(record.index, solution, out);
    }
}

fn draw_solution(index: u64, solution: &Grid, out: &mut Vec<u8>) {
    let shape = shape_name(solution.shape()).map(|name| format!(": {name}"));
    out.extend(format!("\nSolution {index}{}\n", shape.unwrap_or_default()).bytes());
    draw(solution, Blank::default().byte(), out);
}

fn shape_name(shape: &Shape) -> Option<String> {
    let kind = Some(shape.kind()).filter(|&kind| kind != Kind::default())?;
    let box_size = kind.unusual_box().map(|it| format!(", box {it}")).unwrap_or_default();
    Some(format!("{0}x{0} {1}{box_size}", kind.size(), kind.variants()))
}

/// Such as `Puzzle 7: hard, rating 3.2, 26 clues`, and a line for each longer fact.
fn caption(spec: &OutputSpec, record: &Record) -> String {
    let shape = record.puzzle.shape();
    let shows = |field| spec.fields.contains(&field);
    let grade = record.grade.as_ref().filter(|_| shows(Field::Rating));
    let is_grid = spec.subject == Subject::Grids;
    let facts = [
        shape_name(shape),
        (record.status == Status::Multiple).then(|| match &record.solutions {
            Some(count) => format!("{count} solutions"),
            None => "multiple solutions".to_owned(),
        }),
        (record.status == Status::None).then(|| "no solution".to_owned()),
        grade.map(|grade| grade.level().to_string()),
        grade.and_then(|grade| Some(format!("rating {}", grade.rating()?))),
        (!is_grid).then(|| format!("{} clues", record.puzzle.clue_count())),
        record.copy.filter(|_| shows(Field::Copy)).map(|copy| format!("copy {copy}")),
        record.date.filter(|_| shows(Field::Date)).map(|date| date.to_string()),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let noun = if is_grid { "Grid" } else { "Puzzle" };
    let colon = if facts.is_empty() { "" } else { ": " };
    let mut caption = format!("\n{noun} {}{colon}{}\n", record.index, facts.join(", "));

    let section = record.section.as_deref();
    let lines = [
        ("Section", section.filter(|_| shows(Field::Section)).map(|it| it.name.clone())),
        ("Split", section.filter(|_| shows(Field::Split)).and_then(|it| it.split.clone())),
        ("Regions", shape.regions()),
    ];
    for (label, text) in lines {
        if let Some(text) = text {
            caption += &format!("{label}: {}\n", text.replace(char::is_control, " "));
        }
    }
    caption
}

/// The puzzle, or its pencil marks in the frame that forums use.
fn draw_start(record: &Record, blank: u8, out: &mut Vec<u8>) {
    let Some(marks) = &record.marks else { return draw(&record.puzzle, blank, out) };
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

fn draw(grid: &Grid, blank: u8, out: &mut Vec<u8>) {
    let mut symbols = Vec::new();
    grid.write_symbols(blank, &mut symbols);
    match grid.shape().kind().box_size() {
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
