//! Boards as plain data. Places are in cells, as (column, row) from the grid's top left corner.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_press_core::ConstraintKind::{self, *};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Constraint, Digit, Grid, Kind, Shape, Size, Variant, VariantSet};

use crate::contour::Segment;
use crate::geometry::{Length, Point, Rect};
use crate::layout::design::Design;
use crate::layout::lattice::Lattice;
use crate::page::{Face, Ink, Mark, Nib, Page};

type Spot = (f64, f64);

/// A path, by the points that it passes through.
#[derive(Debug)]
struct Traced {
    spots: Vec<Spot>,
    fill: Option<Ink>,
    nib: Option<Nib>,
}

impl Traced {
    fn middle(&self) -> Spot {
        let middle = |axis: fn(&Spot) -> f64| {
            let all = self.spots.iter().map(axis);
            round((all.clone().fold(f64::MAX, f64::min) + all.fold(f64::MIN, f64::max)) / 2.0)
        };
        (middle(|it| it.0), middle(|it| it.1))
    }
}

/// What a grid shows.
#[derive(Default)]
struct Drawn {
    /// Each line of each path by itself.
    paths: Vec<Traced>,
    texts: Vec<(String, Spot, Length)>,
    /// The ends of the lines between cells, and the corners of grey areas.
    lines: Vec<[Spot; 2]>,
    shades: Vec<[Spot; 2]>,
}

impl Drawn {
    fn is_shaded(&self, (x, y): Spot) -> bool {
        self.shades.iter().any(|[from, to]| from.0 < x && x < to.0 && from.1 < y && y < to.1)
    }
}

fn round(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

fn design() -> Design {
    Design::built_in("kdp-6x9")
}

fn shape(variants: &str, markings: &[(ConstraintKind, &[usize], Option<u16>)]) -> Shape {
    let kind = Kind::new(Size::Nine, variants.parse::<VariantSet>().unwrap()).unwrap();
    let constraints = markings.iter().map(|&(kind, cells, value)| {
        Constraint::new(kind, cells.iter().map(|&it| Cell::from_index(it)), value)
    });
    Shape::of(kind).unwrap().with_constraints(constraints.collect()).unwrap()
}

/// An empty grid of `shape`, with cells of about `cell` points.
fn draw(design: &Design, shape: &Shape, face: Face, cell: f64) -> Drawn {
    let side = Length::points(cell * shape.tables().canvas.side as f64);
    let (mut page, area, grid) =
        (Page::default(), Rect::sized(side, side), Grid::empty(shape.clone()));
    design.grid(&mut page, area, &grid, (face == Face::Solution).then_some(&grid)).unwrap();
    let lattice = Lattice::new(area, shape, design.grid_style(face));
    let spot = |point: Point| {
        let Point { x, y } = point - lattice.corner(0, 0);
        (round(x / lattice.cell), round(y / lattice.cell))
    };
    let mut drawn = Drawn::default();
    for mark in page.marks {
        match mark {
            Mark::Fill { ink: Ink::WHITE, .. } => {}
            Mark::Fill { area, .. } => drawn.shades.push(
                [Point::new(area.left, area.top), Point::new(area.right(), area.bottom())]
                    .map(spot),
            ),
            Mark::Lines { segments, .. } => {
                drawn.lines.extend(segments.iter().map(|it| it.map(spot)));
            }
            Mark::Image { .. } => panic!("a board has no picture"),
            Mark::Text(run) => {
                let text = run.text.clone();
                drawn.texts.push((text, spot(run.origin), run.style.size));
            }
            Mark::Path { contour, fill, nib } => {
                for line in contour.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
                    let spots = line.iter().filter_map(|it| it.end()).map(spot).collect();
                    drawn.paths.push(Traced { spots, fill, nib });
                }
            }
        }
    }
    drawn
}

fn puzzle(variants: &str, markings: &[(ConstraintKind, &[usize], Option<u16>)]) -> Drawn {
    draw(&design(), &shape(variants, markings), Face::Puzzle, 36.0)
}

#[test]
fn a_sum_stands_in_a_gap_of_its_cage_in_the_first_cell() {
    let drawn = puzzle("killer", &[(Cage, &[19, 10, 11], Some(20)), (Cage, &[40], None)]);
    let [summed, bare] = &drawn.paths[..] else { panic!("{:?}", drawn.paths) };
    let corners = [(2.9, 1.1), (2.9, 1.9), (1.9, 1.9), (1.9, 2.9), (1.1, 2.9)];
    assert_eq!(summed.spots, [&[(1.5, 1.1)], &corners[..], &[(1.1, 1.5)]].concat());
    assert_eq!((bare.spots.len(), bare.middle()), (4, (4.5, 4.5)));
    assert!(drawn.paths.iter().all(|it| it.nib.unwrap().dashes.is_some()));
    let [(text, (x, y), _)] = &drawn.texts[..] else { panic!("{:?}", drawn.texts) };
    assert!(text == "20" && (1.0..1.2).contains(x) && (1.2..1.4).contains(y));
}

#[test]
fn the_pieces_of_a_cage_are_tied_together_and_a_hole_is_not() {
    let ties = |cells| {
        let paths = puzzle("killer", &[(Cage, cells, None)]).paths.into_iter();
        Vec::from_iter(paths.filter(|it| it.nib.unwrap().dashes.is_none()).map(|it| it.spots))
    };
    assert_eq!(ties(&[0, 10]), [[(0.9, 0.9), (1.1, 1.1)]]);
    assert!(ties(&[0, 1, 2, 9, 11, 18, 19, 20]).is_empty());
}

#[test]
fn a_small_solution_goes_without_its_cages() {
    let (design, shape) = (design(), shape("killer", &[(Cage, &[0, 1], Some(10))]));
    let [small, large] = [18.0, 22.0].map(|cell| draw(&design, &shape, Face::Solution, cell));
    assert!(small.paths.is_empty() && small.texts.is_empty());
    assert_eq!((large.paths.len(), large.texts[0].2), (1, Length::points(7.0)));
}

#[test]
fn a_digit_keeps_clear_of_the_largest_sum() {
    let (design, mut page) = (design(), Page::default());
    let mut grid = Grid::empty(shape("killer", &[(Cage, &[0, 1], Some(17))]));
    grid.set(Cell::from_index(0), Digit::from_symbol('8'));
    let side = design.least_cell(grid.shape().kind()) * 9.0 + design.template.puzzles.thick_line;
    design.grid(&mut page, Rect::sized(side, side), &grid, None).unwrap();
    let [.., Mark::Text(sum), Mark::Text(digit)] = &page.marks[..] else { panic!("{page:?}") };
    let font = design.fonts.get(digit.cut.font);
    let height = digit.style.size
        * font.ems(font.outline(digit.glyphs[0].index).unwrap().unwrap().bounds().bottom());
    assert!(digit.origin.y - height > sum.origin.y + Length::points(0.5));
}

#[test]
fn a_line_runs_from_its_bulb_or_circle_through_its_cells() {
    let drawn =
        puzzle("thermo+arrow", &[(Thermo, &[10, 1, 0], None), (Arrow, &[40, 41, 50], None)]);
    let [stem, bulb, circle, shaft, head] = &drawn.paths[..] else { panic!("{:?}", drawn.paths) };
    assert_eq!(stem.spots, [(1.5, 1.5), (1.5, 0.5), (0.5, 0.5)]);
    assert_eq!((bulb.middle(), bulb.fill.is_some()), ((1.5, 1.5), true));
    assert_eq!((circle.middle(), circle.fill), ((4.5, 4.5), None));
    assert_eq!(shaft.spots, [(4.89, 4.5), (5.5, 4.5), (5.5, 5.5), (5.5, 5.8)]);
    assert_eq!(head.spots, [(5.66, 5.6), (5.5, 5.8), (5.34, 5.6)]);
}

#[test]
fn odd_is_round_and_even_is_square() {
    let drawn = puzzle("odd-even", &[(Even, &[0], None), (Odd, &[1], None)]);
    let is_square = |it: &Traced| it.spots.iter().all(|spot| spot.1 != 0.5);
    let marks = Vec::from_iter(drawn.paths.iter().map(|it| (it.middle(), is_square(it))));
    assert_eq!(marks, [((1.5, 0.5), false), ((0.5, 0.5), true)]);
}

#[test]
fn a_sign_points_to_the_smaller_digit() {
    for (smaller, way) in [(41, (1, 0)), (39, (-1, 0)), (49, (0, 1)), (31, (0, -1))] {
        let drawn = puzzle("greater-than", &[(Greater, &[40, smaller], None)]);
        let &[one, tip, other] = &drawn.paths[1].spots[..] else { panic!("{:?}", drawn.paths) };
        let sign = |tip: f64, ends: f64| ((tip - ends / 2.0) * 8.0).round() as i32;
        assert_eq!((sign(tip.0, one.0 + other.0), sign(tip.1, one.1 + other.1)), way);
    }
}

#[test]
fn dots_bars_and_letters_stand_on_their_edges_and_share_them() {
    let marks = |variants, markings| {
        let paths = puzzle(variants, markings).paths;
        Vec::from_iter(paths.iter().map(|it| (it.middle(), it.spots.len() == 4, it.fill.unwrap())))
    };
    let (step, double) = ((Consecutive, &[1, 0][..], None), (Double, &[0, 1][..], None));
    let (alone, both) = ([step], [step, double, step]);
    assert!(matches!(marks("consecutive", &alone)[..], [((1.0, 0.5), true, _)]));
    assert_eq!(marks("kropki", &alone), [((1.0, 0.5), false, Ink::WHITE)]);
    assert_eq!(
        marks("kropki", &both),
        [((1.0, 0.31), false, Ink::WHITE), ((1.0, 0.69), false, Ink::BLACK)]
    );
    let drawn = puzzle("xv", &[(Sum, &[0, 9], Some(5)), (Sum, &[1, 2], Some(10))]);
    let letters = drawn.texts.iter().zip(&drawn.paths).map(|(text, gap)| (&*text.0, gap.middle()));
    assert_eq!(Vec::from_iter(letters), [("V", (0.5, 1.0)), ("X", (2.0, 0.5))]);
}

#[test]
fn overlapping_grids_have_lines_round_their_cells_and_nowhere_else() {
    for layout in ["samurai", "twin", "butterfly", "sohei", "windmill"] {
        let (drawn, canvas) = (puzzle(layout, &[]), shape(layout, &[]).kind().canvas());
        let is_drawn = |(x, y): Spot| {
            let within = |it: f64, one: f64, other: f64| (it - one) * (it - other) <= 0.0;
            drawn.lines.iter().any(|[a, b]| within(x, a.0, b.0) && within(y, a.1, b.1))
        };
        for (line, along) in (0..=canvas.side).flat_map(|it| (0..canvas.side).map(move |x| (it, x)))
        {
            let (sides, middle) = ([line.wrapping_sub(1), line], along as f64 + 0.5);
            let has_row = sides.iter().any(|&row| canvas.cell((row, along)).is_some());
            let has_column = sides.iter().any(|&column| canvas.cell((along, column)).is_some());
            assert_eq!(is_drawn((middle, line as f64)), has_row, "{layout}");
            assert_eq!(is_drawn((line as f64, middle)), has_column, "{layout}");
        }
    }
}

#[test]
fn shading_has_one_meaning_and_diagonals_give_way() {
    // A corner, a window off the diagonals, and a box that a twin shares.
    let spots = [(0.5, 0.5), (2.5, 1.5), (8.5, 6.5)];
    for (variants, shaded, diagonals) in [
        ("diagonal+killer", [true, false, false], 0),
        ("diagonal+windoku", [false, true, false], 2),
        ("twin+diagonal", [false, false, true], 4),
        ("twin+windoku", [false, true, false], 0),
    ] {
        let drawn = puzzle(variants, &[]);
        assert_eq!(spots.map(|it| drawn.is_shaded(it)), shaded, "{variants}");
        assert_eq!(drawn.paths.len(), diagonals, "{variants}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), cases: 24, ..Default::default()
    })]

    #[test]
    fn any_markings_stay_within_their_grid_and_keep_the_printers_rules(
        layout in prop::sample::select(&[Variant::Classic, Variant::Windmill][..]),
        cell in 21.0..60.0,
        tries in prop::collection::vec(
            (prop::sample::select(ConstraintKind::ALL), prop::collection::vec(0..30usize, 1..9), any::<u16>()),
            60,
        ),
    ) {
        let mut shape = shape(&format!("{layout}+killer+odd-even+greater-than+thermo+arrow+kropki+xv"), &[]);
        for (kind, mut cells, value) in tries {
            match kind {
                Odd | Even => cells.truncate(1),
                Consecutive | Double | Sum | Greater => cells = vec![cells[0], cells[0] + 1],
                _ => {}
            }
            let value = [(Cage, value), (Sum, 5)].into_iter().find(|it| it.0 == kind).map(|it| it.1);
            let marking = Constraint::new(kind, cells.into_iter().map(Cell::from_index), value);
            shape = shape.with_constraints([shape.constraints(), &[marking]].concat()).unwrap_or(shape);
        }
        let (drawn, side) = (draw(&design(), &shape, Face::Puzzle, cell), shape.tables().canvas.side);
        let within = 0.0..=side as f64;
        for Traced { spots, fill, nib } in &drawn.paths {
            prop_assert!(spots.iter().all(|(x, y)| within.contains(x) && within.contains(y)));
            prop_assert!(nib.is_none_or(|it| Length::points(0.75).fits(it.width)));
            for ink in fill.iter().chain(nib.as_ref().map(|it| &it.ink)) {
                prop_assert!(matches!(*ink, Ink::Grey(share) if share == 0.0 || share >= 0.1));
            }
        }
        let sums = shape.constraints().iter().filter(|it| it.kind == Cage).count();
        let numbers = drawn.texts.iter().filter(|it| it.0.parse::<u16>().is_ok());
        prop_assert_eq!(numbers.count(), sums);
        prop_assert!(drawn.texts.iter().all(|it| Length::points(7.0).fits(it.2)));
    }
}
