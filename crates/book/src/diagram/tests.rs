//! Every stored example, drawn for the printers with the least room.

use sudoku_press_core::Cancel;
use sudoku_press_core::{Outcome, solve};
use sudoku_press_puzzle::Technique;

use super::*;
use crate::geometry::Point;
use crate::layout::frame::flow_body;
use crate::page::{Folio, Ink, Mark};
use crate::teaching::specimens::Specimen;

/// The points of `mark`, once it has been found to keep the printer's rules.
fn checked(mark: &Mark, design: &Design) -> Vec<Point> {
    let printer = &design.template.printer;
    let is_grey = |ink| matches!(ink, Ink::Grey(_));
    match mark {
        Mark::Text(run) => {
            assert!(printer.least_type.fits(run.style.size) && is_grey(run.style.ink));
            run.glyphs.iter().map(|glyph| run.origin + glyph.offset).collect()
        }
        Mark::Path { contour, nib, .. } => {
            assert!(nib.is_none_or(|it| printer.least_line.fits(it.width) && is_grey(it.ink)));
            contour.0.iter().filter_map(|segment| segment.end()).collect()
        }
        Mark::Lines { segments, .. } => segments.concat(),
        Mark::Fill { area, .. } | Mark::Image { area, .. } => vec![area.centre()],
    }
}

#[test]
fn a_figure_marks_real_candidates_and_keeps_to_its_room_and_to_the_printer() {
    let designs = ["lulu-a5", "large-print"].map(Design::built_in);
    for specimen in Technique::ALL.iter().flat_map(|&it| Specimen::all(it)) {
        let (snapshot, step) = specimen.moment(&designs[0], &Cancel::default()).unwrap().unwrap();
        let (diagram, technique) = (Diagram::new(snapshot.clone(), &step), step.technique());
        let (Outcome::Unique(solution), scene) = (solve(&specimen.puzzle), &diagram.scene) else {
            panic!("{technique}")
        };
        assert!(scene.struck.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
        assert!(scene.placed.iter().all(|it| solution.get(it.cell) == Some(it.digit)));
        for design in &designs {
            let room = flow_body(&design.template, Folio::at(0), false);
            let (width, height) = diagram.size(design, room);
            assert!(width.fits(room.width) && height.fits(room.height), "{technique}");

            let (mut page, area) = (Page::default(), Rect::sized(width, height));
            let gauge = Gauge::best(design, &snapshot, scene, area);
            assert_eq!(gauge.pencilling, Pencilling::All, "{technique}");
            for marked in scene.emphases.keys().chain(&scene.struck) {
                let shown = gauge.shown(&snapshot, scene, marked.cell);
                assert!(shown.contains(marked.digit), "{technique}");
            }
            diagram.draw(design, &mut page, area).unwrap();
            // A dot on the edge of a part stands out by half its width.
            let area = area.inset(gauge.cell * -0.2);
            for Point { x, y } in page.marks.iter().flat_map(|mark| checked(mark, design)) {
                let is_level = area.top.fits(y) && y.fits(area.bottom());
                assert!(is_level && area.left.fits(x) && x.fits(area.right()), "{technique}");
            }
        }
    }
}
