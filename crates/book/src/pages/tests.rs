//! Pages as plain data, for every built-in template.

use std::collections::BTreeSet;

use sudoku_press_core::internal::NEVER;
use sudoku_press_core::{Grid, Kind, Size, Variant};
use sudoku_press_puzzle::{Generator, Level, Request};
use sudoku_press_templates::BOOKS;

use super::interior::Interior;
use crate::cover::Covers;
use crate::document::block::Anchor;
use crate::examples::Example;
use crate::geometry::{Length, Point};
use crate::layout::design::Design;
use crate::options::{BookOptions, Solutions};
use crate::outline::{Item, Outline};
use crate::page::{Folio, Ink, Mark, Page, TextRun};
use crate::plan::pagination::{PageContent, Pagination};
use crate::plan::printer::PageLimits;
use crate::planned::BookSpec;
use crate::template::Template;

fn items(kind: Kind, count: u64) -> Vec<Item> {
    let mut request = Request::at(Level::Easy);
    (request.size, request.more_variants, request.box_size) =
        (kind.size(), kind.variants(), kind.box_size());
    let generator = Generator::new(&request, 1).unwrap();
    let item = |index| {
        let made = generator.puzzle(index - 1).unwrap();
        let (puzzle, solution) = (made.grid().clone(), made.solution().clone());
        Item {
            index,
            puzzle,
            solution,
            grade: Some(made.grade().clone()),
            section: None,
            date: None,
            link: None,
        }
    };
    (1..=count).map(item).collect()
}

/// A grid of every variant that bears the markings of its example, as if it were a puzzle.
fn variety() -> Vec<Item> {
    let item = |(&variant, index)| {
        let Example { given: puzzle, found: solution, .. } = Example::of(variant).unwrap();
        Item { index, puzzle, solution, grade: None, section: None, date: None, link: None }
    };
    Variant::ALL.iter().zip(1..).map(item).collect()
}

fn lay_out(template: &str, items: &[Item]) -> (Design, Pagination, Vec<Page>) {
    let options = BookOptions { template: Some(template.into()), ..BookOptions::default() };
    let spec = BookSpec { options, solutions: Some(Solutions::End), covers: Covers::default() };
    let mut book = spec.plan(&Outline::of(items), true, &NEVER).unwrap();
    let limits = PageLimits { least: false, most: true };
    let plan = book.paginate(Some(items), limits, &mut Vec::new(), &NEVER).unwrap();
    let interior = Interior { design: &book.design, plan: &plan, items, cancel: &NEVER };
    let pages = (0..plan.pages.len()).map(|it| interior.page(Folio::at(it)).unwrap()).collect();
    (book.design, plan, pages)
}

fn runs(page: &Page) -> impl Iterator<Item = &TextRun> {
    page.marks.iter().filter_map(|mark| if let Mark::Text(run) = mark { Some(run) } else { None })
}

/// The characters of each run, in the order of drawing.
fn texts(page: &Page) -> Vec<String> {
    runs(page).map(|run| run.text.clone()).collect()
}

/// The clues of each row that has any.
fn rows(grid: &Grid) -> Vec<String> {
    let text = grid.to_string();
    let rows = text.as_bytes().chunks(grid.shape().size().get());
    rows.map(|row| String::from_utf8_lossy(row).replace('.', ""))
        .filter(|it| !it.is_empty())
        .collect()
}

fn corners(mark: &Mark) -> Vec<Point> {
    match mark {
        Mark::Fill { area, .. } | Mark::Image { area, .. } => {
            vec![Point::new(area.left, area.top), Point::new(area.right(), area.bottom())]
        }
        Mark::Lines { segments, .. } => segments.concat(),
        Mark::Path { contour, .. } => contour.0.iter().filter_map(|it| it.end()).collect(),
        Mark::Text(run) => run.glyphs.iter().map(|it| run.origin + it.offset).collect(),
    }
}

#[test]
fn every_mark_is_in_black_ink_within_the_margins_of_its_side() {
    let classics = items(Kind::default(), 60);
    let variety = variety();
    for (template, items) in BOOKS.iter().flat_map(|it| [(it, &classics), (it, &variety)]) {
        let (design, _, pages) = lay_out(template.name, items);
        let (size, slack) = (&design.template.page, Length::points(0.01));
        for (index, page) in pages.iter().enumerate() {
            let left = if index % 2 == 1 && size.facing { size.outside } else { size.inside };
            let across = left - slack..left + size.width - size.inside - size.outside + slack;
            let down = size.top - slack..size.height - size.bottom + slack;
            for mark in &page.marks {
                let is_inside = |it: &Point| across.contains(&it.x) && down.contains(&it.y);
                assert!(
                    corners(mark).iter().all(is_inside),
                    "{}, page {index}: {mark:?}",
                    template.name
                );
                let (Mark::Fill { ink, .. } | Mark::Lines { ink, .. }) = mark else { continue };
                assert!(matches!(ink, Ink::Grey(_)));
            }
        }
    }
}

#[test]
fn each_puzzle_is_on_its_page_before_any_solution_and_links_lead_to_pages() {
    let items = items(Kind::default(), 60);
    for template in BOOKS {
        let (_, plan, pages) = lay_out(template.name, &items);
        let [puzzles, solutions] = [Anchor::Puzzle, Anchor::Solution].map(|anchor| {
            Vec::from_iter((0..items.len()).map(|it| plan.page_of(anchor(it)).unwrap()))
        });
        assert!(puzzles.is_sorted() && puzzles.last() < solutions.first());
        for (position, item) in items.iter().enumerate() {
            let clues = rows(&item.puzzle);
            let shows = |page: &Page| texts(page).windows(clues.len()).any(|it| it == clues);
            assert_eq!(pages.iter().position(shows).map(Folio::at), Some(puzzles[position]));
            assert!(shows(&pages[solutions[position].index()]), "{}", template.name);
        }
        assert!(
            pages.iter().flat_map(|page| &page.links).all(|it| it.target.index() < pages.len())
        );
    }
}

#[test]
fn thick_lines_bound_the_boxes_of_the_kind() {
    for (boxes, across, down) in [("2x3", 3, 4), ("3x2", 4, 3)] {
        let kind =
            Kind::new(Size::Six, Variant::Classic).unwrap().with_box_size(boxes.parse().unwrap());
        let (design, _, pages) = lay_out("sheet", &items(kind.unwrap(), 1));
        let style = &design.template.puzzles;
        let thick = pages[0].marks.iter().filter_map(|mark| match mark {
            Mark::Lines { segments, width, .. } if *width == style.thick_line => Some(segments),
            _ => None,
        });
        let places = |axis: fn(&Point) -> Length| {
            let along = thick.clone().flatten().filter(|[from, to]| axis(from) == axis(to));
            BTreeSet::from_iter(along.map(|[from, _]| axis(from).in_points() as i32)).len()
        };
        assert_eq!((places(|it| it.x), places(|it| it.y)), (across, down), "{boxes}");
    }
}

#[test]
fn each_variant_is_explained_with_its_example_in_every_template() {
    for template in BOOKS.iter().filter(|it| !["sheet", "newspaper"].contains(&it.name)) {
        let (design, plan, pages) = lay_out(template.name, &variety());
        let Template { words, printer, .. } = &design.template;
        let is_rules = |it: &(&Page, &PageContent)| matches!(it.1, PageContent::Text(_));
        let rules = pages.iter().zip(&plan.pages).filter(is_rules);
        let text = rules.flat_map(|(page, _)| texts(page)).collect::<Vec<_>>().join(" ");
        for &variant in &Variant::ALL[1..] {
            let name = words.variants.of(variant);
            assert!(text.contains(&format!(" {name} ")), "{name} in {}", template.name);
            let example = words.examples.of(variant).replace([' ', '\n'], "");
            assert!(text.replace(' ', "").contains(&example), "{name} in {}", template.name);
        }
        assert!(pages.iter().flat_map(runs).all(|run| printer.least_type.fits(run.style.size)));
    }
}
