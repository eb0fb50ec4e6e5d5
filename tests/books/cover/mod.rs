//! The wrap-around cover.

mod art;
mod designs;
mod pixels;

use super::reader::{self, has_pdf_tools, tool};
use crate::support::Scratch;

/// The book has 10 pages of its own.
const MAKE: &str =
    "generate -n 3 --seed 1 --title Brainwork --author Quigley -o b.pdf --cover c.pdf";

#[test]
fn its_size_follows_the_printers_formula() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let kdp = format!("{MAKE} --template kdp-6x9 --extra-pages 190");
    scratch.run(&kdp).says(&[
        "200 pages",
        "0.450 in, 11.4 mm, 135 px",
        "12.700 × 9.250 in",
        "3810 × 2775 px",
    ]);
    for (args, inches) in [
        (kdp.clone(), 12.7),
        (format!("{kdp} --paper cream"), 12.75),
        (format!("{MAKE} --template lulu-a5 --extra-pages 434"), 296.0 / 25.4 + 1.06 + 0.25),
    ] {
        scratch.ok(&args);
        tool(&scratch, "qpdf --check c.pdf");
        assert_eq!(reader::info(&scratch, "c.pdf", 1, "Pages"), [1.0]);
        let width = reader::info(&scratch, "c.pdf", 1, "MediaBox")[2];
        assert!((width / 72.0 - inches).abs() < 0.001, "{args}: {width}");
    }
}

#[test]
fn the_spine_has_text_only_where_it_is_allowed_and_fits() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (pages, has_text) in [(78, false), (106, false), (108, true), (400, true)] {
        let run = scratch.run(&format!("{MAKE} --template kdp-6x9 --extra-pages {}", pages - 10));
        assert_eq!(run.stderr.contains("from 108 pages"), !has_text, "{}", run.stderr);
        run.success();
        let cover = &reader::sides(&scratch, "c.pdf")[0];
        let spine = reader::Area { left: 441.0, right: cover.area.right - 441.0, ..cover.area };
        let words = cover.words.iter().filter(|word| spine.holds(word.area));
        let words: Vec<_> = words.map(|word| word.text.as_str()).collect();
        assert_eq!(words.join(" "), if has_text { "Brainwork Quigley" } else { "" });
    }
}

#[test]
fn the_barcode_area_and_the_folds_are_plain() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok(&format!("{MAKE} --template kdp-6x9 --extra-pages 100"));
    // In thousandths of an inch. The folds are at 6125 and 6373.
    let shades = |x: u32, y: u32, width: u32, height: u32| {
        tool(
            &scratch,
            &format!(
                "pdftoppm -gray -singlefile -r 1000 -x {x} -y {y} -W {width} -H {height} c.pdf part"
            ),
        );
        let picture = scratch.bytes("part.pgm");
        let pixels = &picture[picture.len() - (width * height) as usize..];
        pixels.iter().any(|&pixel| pixel != pixels[0])
    };
    assert!(!shades(3875, 7675, 2000, 1200), "the barcode area");
    assert!(!shades(6063, 0, 124, 9250) && !shades(6311, 0, 124, 9250), "a fold");
    assert!(shades(6190, 0, 120, 9250), "the spine's text");
}

#[test]
fn a_hardcover_has_the_measures_of_kdps_calculator_and_keeps_text_off_its_hinges() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (pages, spine, width) in [(232, 0.71144, 14.28624), (116, 0.450, 14.025)] {
        let args = format!("{MAKE} --template kdp-hardcover-6x9 --extra-pages {}", pages - 10);
        scratch.run(&args).says(&[&format!("{spine:.3} in"), &format!("for {pages} pages")]);
        let paper = reader::info(&scratch, "c.pdf", 1, "MediaBox");
        assert!((paper[2] / 72.0 - width).abs() < 0.001, "{paper:?}");
        assert!((paper[3] / 72.0 - 10.41732).abs() < 0.001, "{paper:?}");

        let (middle, edge, hinge) = (paper[2] / 2.0, 0.716 * 72.0, 10.0 / 25.4 * 72.0);
        for word in &reader::sides(&scratch, "c.pdf")[0].words {
            let reader::Area { left, top, right, bottom } = word.area;
            assert!(left.min(top).min(paper[2] - right).min(paper[3] - bottom) > edge, "{word:?}");
            let [one, other] = [left, right].map(|x| (x - middle).abs() - spine * 36.0);
            assert!(one.max(other) < 0.0 || one.min(other) > hinge, "{word:?}");
        }
    }
}

#[test]
fn the_printers_own_figure_replaces_the_spine() {
    let run =
        Scratch::new().run(&format!("{MAKE} --template kdp-6x9 --extra-pages 90 --spine 0.5in"));
    assert!(!run.says(&["spine: 0.500 in", "12.750 × 9.250 in"]).stderr.contains("no text"));
}

#[test]
fn a_booklets_cover_is_one_of_its_sheets() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    // Version 1 wrote the bleed of a paperback into a booklet's template.
    scratch.write("stored.toml", "base = 'booklet-a4'\ncover.bleed = '0.125in'");
    for template in ["booklet-a4", "booklet-letter", "stored.toml"] {
        let said = scratch.run(&format!("{MAKE} --template {template}")).says(&["c.pdf"]).stderr;
        assert!(!said.contains("the spine has no text"), "{said}");
        assert_eq!(said.contains("`bleed` under [cover]"), template == "stored.toml", "{said}");
        let [sheet, cover] = ["b.pdf", "c.pdf"].map(|it| reader::info(&scratch, it, 1, "MediaBox"));
        assert_eq!(cover, sheet, "{template}");
    }
}

#[test]
fn long_names_keep_out_of_lulus_barcode_area() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let stored = "base = 'lulu-a5'\ncover.barcode-width = '2in'\ncover.barcode-height = '1.2in'";
    scratch.write("stored.toml", stored);
    let name = "Professor Maximiliana Featherstonehaugh-Cholmondeley";
    for template in ["lulu-a5", "stored.toml"] {
        let args =
            format!("generate -n 3 --extra-pages 40 --template {template} -o b.pdf --cover c.pdf");
        super::run_with(&scratch, &args, &["--author", name, "--publisher", name]).success();
        assert_eq!(reader::text(&scratch, "c.pdf").matches("Maximiliana").count(), 3);
        let [right, bottom] = [148.0, 210.0].map(|mm| mm / 25.4 + 0.125 - 0.5);
        let area = [right - 3.622, bottom - 1.26, right, bottom];
        assert!(pixels::Picture::of(&scratch, "c.pdf").is_plain(area), "{template}");
    }
}
