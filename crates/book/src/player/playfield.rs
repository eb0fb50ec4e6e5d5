//! A shape as the script needs it: its figure, and its rules lowered to primitives.

use serde::Serialize;
use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, Sum, Wide, arrow_sums, cage_sums};
use sudoku_press_core::{Cell, Shape};

use crate::drawing::Drawing;
use crate::geometry::{Length, Rect};
use crate::layout::board::Easel;
use crate::layout::design::Design;
use crate::layout::lattice::Lattice;
use crate::page::{Ink, Mark, Page};
use crate::teaching::teller::Teller;

/// Lines have their printed weight on a board of this side, or on cells of at least this one.
const SIDE: Length = Length::points(290.0);
const LEAST_CELL: Length = Length::points(22.0);
/// The page turns greys round in the dark, but a white dot has to stay white.
const DOTS: [Ink; 2] = [Ink::Colour([255, 253, 248]), Ink::Colour([16, 18, 24])];

/// Cells are places in the puzzle, sets of digits are bits, and lengths are shares of a cell.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Playfield {
    name: String,
    rule: String,
    symbols: Vec<String>,
    /// How many rows the canvas has, and where on it each cell lies.
    side: usize,
    places: Vec<usize>,
    /// Each with its name.
    houses: Vec<(Vec<usize>, String)>,
    /// The peers that share no house.
    apart: Vec<[usize; 2]>,
    domains: Vec<(usize, u16)>,
    /// From, to, and the table of what each digit of the one leaves to the other.
    ties: Vec<[usize; 3]>,
    tables: Vec<Vec<u16>>,
    /// The cells that are added, those that are taken away, and what is left.
    sums: Vec<(Vec<usize>, Vec<usize>, i32)>,
    /// What the figure shows of some cells, for those who cannot see it.
    remarks: Vec<(Vec<usize>, String)>,
    #[serde(flatten)]
    figure: BoardFigure,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BoardFigure {
    figure: String,
    /// Sums and letters, with where their baselines start and their size. Outlines would be most of
    /// a page's bytes.
    labels: Vec<([f64; 3], String)>,
    digit_size: f64,
    /// How far below the middle of its cell a digit stands.
    drop: f64,
}

pub fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

impl Playfield {
    pub fn new(design: &Design, shape: &Shape) -> Result<Self> {
        let (kind, primitives) = (shape.kind(), &shape.tables().primitives);
        let (side, digits) = (kind.canvas().side, kind.size().digits());
        let (mut ties, mut tables) = (Vec::new(), Vec::new());
        for tie in &primitives.ties {
            let table = Vec::from_iter(digits.iter().map(|it| (tie.partners(it) & digits).bits()));
            let at = tables.iter().position(|it| *it == table).unwrap_or(tables.len());
            tables.extend((at == tables.len()).then_some(table));
            ties.push([tie.from.index(), tie.to.index(), at]);
        }
        let houses = shape.houses().iter().map(|house| house.cells().iter().copied().collect());
        let houses: Vec<CellSet> = houses.collect();
        let apart = |cell: Cell| {
            let own = houses.iter().filter(|house| house.contains(cell));
            let others = own.fold(shape.tables().peers::<Wide>(cell), |left, &house| left - house);
            others.iter().filter(move |&it| it > cell).map(move |it| [cell.index(), it.index()])
        };
        let sum = |it: Sum<Wide>| (indices(it.cells - it.minus), indices(it.minus), it.total);
        let teller = Teller { design, shape, step: () };
        let names = shape.houses().iter().map(|house| teller.house(house));
        Ok(Self {
            name: design.template.words.shape(kind),
            rule: design.rule(kind),
            symbols: digits.iter().map(|digit| design.symbol(kind, digit)).collect(),
            side,
            places: shape.cells().map(|it| shape.row(it) * side + shape.column(it)).collect(),
            apart: shape.cells().flat_map(apart).collect(),
            houses: houses.iter().copied().map(indices).zip(names).collect(),
            domains: primitives.domains.iter().map(|it| (it.0.index(), it.1.bits())).collect(),
            ties,
            tables,
            sums: cage_sums(shape).into_iter().chain(arrow_sums(shape)).map(sum).collect(),
            remarks: teller
                .remarks()
                .into_iter()
                .map(|(cells, text)| (indices(cells), text))
                .collect(),
            figure: BoardFigure::new(design, shape)?,
        })
    }
}

impl BoardFigure {
    fn new(design: &Design, shape: &Shape) -> Result<Self> {
        let count = shape.kind().canvas().side as f64;
        let extent = SIDE.max(LEAST_CELL * count);
        let lattice = Lattice::new(Rect::sized(extent, extent), shape, &design.template.puzzles);
        let (easel, mut page) =
            (Easel { dots: DOTS, ..Easel::new(design, &lattice) }, Page::default());
        easel.draw(&mut page)?;

        let (origin, size) = (lattice.corner(0, 0), easel.digit_size());
        let share = |length: Length| (length / lattice.cell * 1000.0).round() / 1000.0;
        let mut labels = Vec::new();
        page.marks.retain(|mark| {
            let Mark::Text(run) = mark else { return true };
            let start = run.glyphs.first().map_or(run.origin, |it| run.origin + it.offset) - origin;
            labels.push(([start.x, start.y, run.style.size].map(share), run.text.clone()));
            false
        });
        let window = Rect::square(origin.x, origin.y, lattice.cell * count);
        Ok(Self {
            figure: Drawing::of(&page, window, &design.fonts)?.svg(window.width)?,
            labels,
            digit_size: share(size),
            drop: share(easel.places_of_digits(size).corner(0, 0).y - origin.y),
        })
    }
}
