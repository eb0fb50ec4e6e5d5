//! How to play, shown on the grid that comes first in the book.

use std::collections::BTreeSet;
use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{
    BoxSize, Cell, Digit, House, HouseKind, Kind, Method, Random, Shape, Variant,
};

use super::block::{Article, Block, Illustration};
use crate::geometry::{Length, Rect};
use crate::layout::board::Easel;
use crate::layout::design::Design;
use crate::layout::frame::flow_body;
use crate::layout::lattice::{Lattice, frame_width};
use crate::layout::text::Align;
use crate::page::{Folio, Page, Style};
use crate::rules::explained;
use crate::symbols::Alphabet;

/// Every digit, from 0, in an order that suggests no rule.
const JUMBLE: [usize; 16] = [4, 11, 2, 7, 14, 0, 9, 5, 13, 8, 3, 15, 1, 10, 6, 12];
/// The digit that the example looks for, from 0.
const SOUGHT: usize = 2;
/// The height of the line below a small grid, in ems.
const LABEL: f64 = 1.7;
/// The side of a cell that is large enough, in ems.
const AMPLE_CELL: f64 = 2.2;

/// For a book whose chapters have `kinds`.
pub fn article(design: &Design, kinds: &[Kind]) -> Result<Article> {
    let words = &design.template.words;
    let first = kinds.first().copied().unwrap_or_default();
    let (size, alphabet) = (first.size(), design.symbols.alphabet(first));
    let (has_boxes, usual) =
        (kinds.iter().any(|it| it.box_size().is_some()), Shape::classic(size).kind());
    let boxes = first.box_size().or(usual.box_size()).filter(|_| has_boxes);
    let shape = match boxes {
        Some(boxes) => Shape::of(usual.with_box_size(boxes)?)?,
        None => {
            Method::Backtracking.fill(size, Variant::Jigsaw, &mut Random::new(1))?.shape().clone()
        }
    };
    let is_numeric = alphabet.is_numeric();
    let (instructions, advice) = match (is_numeric, boxes.is_some()) {
        (true, true) => (&words.instructions, &words.advice),
        (true, false) => (&words.jigsaw.instructions, &words.jigsaw.advice),
        (false, true) => (&words.symbols.instructions, &words.symbols.advice),
        (false, false) => (&words.symbols.jigsaw, &words.symbols.advice),
    };
    let sample = SampleGrid { shape, alphabet };

    let mut article = Article::titled(&words.how_to_play);
    article.blocks.extend(Block::paragraphs(&instructions.fill([&design.all_symbols(first)])));
    let group = match boxes {
        Some(_) => (HouseKind::Box, words.houses.r#box.clone()),
        None => (HouseKind::Region, words.jigsaw.region.clone()),
    };
    let houses = [
        (HouseKind::Row, words.houses.row.clone()),
        (HouseKind::Column, words.houses.column.clone()),
        group,
    ];
    // Where three legible grids are too wide for the page, they take more rows.
    let across = (flow_body(&design.template, Folio::at(0), false).width
        / (sample.least_side(design) * 1.06)) as usize;
    let rows = houses.chunks(across.clamp(1, houses.len()));
    article
        .blocks
        .extend(rows.map(|row| Block::Figure(Arc::new(FilledHouses(sample.clone(), row.into())))));

    // A killer may have no given digit to start from.
    let is_marked = kinds.iter().all(|kind| kind.has_markings());
    if kinds.iter().any(|kind| kind.is_overlapping()) {
        article.blocks.extend(Block::paragraphs(&words.overlap));
    }
    article.blocks.extend(Block::paragraphs(if is_marked {
        &words.markings.advice
    } else {
        advice
    }));
    let example = if is_numeric { &words.example } else { &words.symbols.example };
    let example = Vec::from_iter(Block::paragraphs(
        &example.fill([&design.symbol(first, Digit::from_index(SOUGHT))]),
    ));
    if let Some(boxes) = boxes.filter(|_| !example.is_empty()) {
        article.blocks.push(Block::Beside(Arc::new(FirstStep(sample, boxes)), example));
    }
    article.blocks.extend(further_rules(design, kinds).iter().flat_map(|it| Block::paragraphs(it)));
    Ok(article)
}

/// The rule of each later size and of each variant, or where to find them.
fn further_rules(design: &Design, kinds: &[Kind]) -> Vec<String> {
    let words = &design.template.words;
    if !explained(kinds).is_empty() {
        return vec![words.to_rules.clone()];
    }
    let (mut rules, mut sizes) =
        (Vec::new(), BTreeSet::from_iter(kinds.first().map(|it| it.size())));
    for &kind in kinds.iter().filter(|kind| kind.is_classic() && sizes.insert(kind.size())) {
        rules.push(
            words.variant_rule.fill([&words.shape(kind), &design.rule_of(Variant::Classic, kind)]),
        );
    }
    for &variant in Variant::ALL.iter().filter(|_| kinds.iter().any(|it| it.box_size().is_some())) {
        let kind = kinds.iter().find(|kind| kind.variants().contains(variant));
        rules.extend(kind.map(|&kind| design.named_rule(kind)));
    }
    rules
}

/// The empty grid that the figures are drawn on.
#[derive(Clone)]
struct SampleGrid {
    shape: Shape,
    alphabet: Alphabet,
}

impl SampleGrid {
    fn least_side(&self, design: &Design) -> Length {
        let kind = self.shape.kind();
        design.least_cell(kind) * kind.size().get() as f64
            + frame_width(kind, design.template.solutions.thick_line)
    }

    /// Its side where it is `offered` so much. A few large cells explain no more than small ones.
    fn side(&self, design: &Design, offered: Length) -> Length {
        let ample =
            design.template.typeface.text_size * AMPLE_CELL * self.shape.size().get() as f64;
        offered.min(ample).max(self.least_side(design))
    }

    /// Draws it in `square`, with the digits that `filled` gives: in bold where it says so.
    fn draw(
        &self,
        design: &Design,
        page: &mut Page,
        square: Rect,
        is_shaded: &dyn Fn(Cell) -> bool,
        filled: &dyn Fn(Cell) -> Option<(Digit, bool)>,
    ) {
        let lattice = Lattice::new(square, &self.shape, &design.template.solutions);
        let easel = Easel { alphabet: self.alphabet, ..Easel::new(design, &lattice) };
        lattice.shade(page, easel.shade, is_shaded);
        lattice.lines(page);
        let size = easel.digit_size();
        for (style, is_bold) in [(Style::bold(size), true), (Style::regular(size), false)] {
            let digit = |cell| filled(cell).filter(|it| it.1 == is_bold).map(|it| it.0);
            easel.digits(page, style, &digit);
        }
    }
}

/// Small grids side by side, each with one sort of house filled in and named.
struct FilledHouses(SampleGrid, Vec<(HouseKind, String)>);

impl Illustration for FilledHouses {
    fn name(&self) -> String {
        "a diagram of how to play".to_owned()
    }

    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)> {
        let side = self.0.side(design, (room.width * 0.3).min(room.height * 0.25));
        let (count, label) = (self.1.len() as f64, design.template.typeface.text_size * LABEL);
        let gap = ((room.width - side * count) / (count - 1.0).max(1.0))
            .min(side * 0.25)
            .max(Length::ZERO);
        Ok((side * count + gap * (count - 1.0), side + label))
    }

    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        let (Self(sample, houses), size) = (self, design.template.typeface.text_size);
        let (shape, side) = (&sample.shape, area.height - size * LABEL);
        let step = (area.width - side) / (houses.len() - 1).max(1) as f64;
        for (index, (kind, name)) in houses.iter().enumerate() {
            let square = Rect::square(area.left + step * index as f64, area.top, side);
            let mut all = shape.houses().iter().filter(|house| house.kind() == *kind);
            let (house, turn) = match kind {
                HouseKind::Region => (all.max_by_key(|region| bounding_cells(region, shape)), 2),
                HouseKind::Row => (all.nth(1), 0),
                HouseKind::Column => (all.nth(1), 1),
                _ => (all.nth(1), 2),
            };
            let place = |cell: Cell| house?.cells().iter().position(|&other| other == cell);
            let mut order =
                Vec::from_iter(JUMBLE.into_iter().filter(|&it| it < shape.size().get()));
            order.rotate_left(turn);
            let filled = |cell| Some((Digit::from_index(order[place(cell)?]), false));
            sample.draw(design, page, square, &|cell| place(cell).is_some(), &filled);
            let name =
                design.short_line("a name under [words.houses]", name, Style::bold(size), side)?;
            name.put(page, square, square.bottom() + size * 1.35, Align::Centre);
        }
        Ok(())
    }
}

/// A first step, worked through.
struct FirstStep(SampleGrid, BoxSize);

impl Illustration for FirstStep {
    fn name(&self) -> String {
        "the example of how to play".to_owned()
    }

    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)> {
        let side = self.0.side(design, room.width.min(room.height * 0.3));
        Ok((side, side))
    }

    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        let (Self(sample, boxes), shape) = (self, &self.0.shape);
        let (height, width) = (boxes.rows(), boxes.columns());
        let place = |cell| (shape.row(cell), shape.column(cell));
        // One digit in each other row and column of the first box, each in a box of its own.
        let is_given = |(row, column)| {
            ((1..height).contains(&row) && column == row * width + 1)
                || ((1..width).contains(&column) && row == column * height + 1)
        };
        let is_ruled_out =
            |(row, column)| (1..height).contains(&row) || (1..width).contains(&column);
        let filled = |cell| {
            (is_given(place(cell)) || place(cell) == (0, 0))
                .then(|| (Digit::from_index(SOUGHT), is_given(place(cell))))
        };
        sample.draw(design, page, area, &|cell| is_ruled_out(place(cell)), &filled);
        Ok(())
    }
}

/// The cells of the smallest rectangle around `region`: the more, the less it looks like a box.
fn bounding_cells(region: &House, shape: &Shape) -> usize {
    let lines = |line: fn(&Shape, Cell) -> usize| {
        region.cells().iter().map(|&cell| line(shape, cell)).collect::<BTreeSet<_>>().len()
    };
    lines(Shape::row) * lines(Shape::column)
}
