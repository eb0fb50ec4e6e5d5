//! The `txt` format: captioned, boxed grids, with the solutions after all the puzzles.

use sudoku_press_book::Solutions;
use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Kind, Shape};
use sudoku_press_puzzle::Explanation;

use super::description::Subject;
use super::drawing::{draw, draw_marks};
use super::spec::OutputSpec;
use super::text::{Passage, TextBackend};
use crate::field::{Field, is_among};
use crate::format::{Blank, REGIONS_OF_BOXES, REGIONS_OF_JIGSAW};
use crate::marking_lines;
use crate::record::{Record, Status};
use crate::run::Worker;

/// Each grid comes after an empty line.
pub const TXT: TextBackend = TextBackend { separator: 1, ..TextBackend::bare(encode) };

fn encode(spec: &OutputSpec, records: &[&Record], worker: &Worker) -> Result<Passage> {
    let Passage { mut now, mut later, mut is_stuck } = Passage::default();
    for record in records {
        if spec.subject == Subject::Explanations
            && let Some(path) = record.path(worker.ladder())
        {
            explain(spec, record, &path, &mut now);
            is_stuck |= path.grade().rating().is_none();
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
    Ok(Passage { now, later, is_stuck })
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
    let shows = |field| is_among(field, &spec.fields);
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
    // Those of overlapping grids are too wide to draw.
    let marks = record.marks.as_ref().filter(|_| shape.kind().is_overlapping());
    let lines = [
        ("Section", section.filter(|_| shows(Field::Section)).map(|it| it.name.clone())),
        ("Split", section.filter(|_| shows(Field::Split)).and_then(|it| it.split.clone())),
        ("Regions", regions(shape)),
        ("Marks", marks.map(ToString::to_string)),
    ];
    for (label, text) in lines {
        if let Some(text) = text {
            caption += &format!("{label}: {}\n", text.replace(char::is_control, " "));
        }
    }
    caption
}

/// The regions of a jigsaw, or the boxes of a kind that came after version 1.
fn regions(shape: &Shape) -> Option<String> {
    let kind = shape.kind();
    if kind.is_one_grid_of_houses() && kind.variants().iter().count() <= 1 {
        return shape.regions();
    }
    let boxes = kind.box_size().map(|it| format!("{it}{REGIONS_OF_BOXES}"));
    boxes.or_else(|| Some(format!("{REGIONS_OF_JIGSAW}{}", shape.regions()?)))
}

/// The puzzle or its pencil marks, and then its markings.
fn draw_start(record: &Record, blank: u8, out: &mut Vec<u8>) {
    let shape = record.puzzle.shape();
    match record.marks.as_ref().filter(|_| !shape.kind().is_overlapping()) {
        Some(marks) => draw_marks(marks, out),
        None => draw(&record.puzzle, blank, out),
    }
    marking_lines::write(shape, out);
}
