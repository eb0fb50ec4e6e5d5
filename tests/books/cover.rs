//! The wrap-around cover.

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
