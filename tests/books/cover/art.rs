//! The maker's pictures on the cover, and the cover as a picture.

use super::designs::{DESIGNS, FRONT, MAKE};
use super::pixels::Picture;
use crate::books::pngs::plain_png;
use crate::books::reader::{self, has_pdf_tools};
use crate::support::Scratch;

const PINK: [u8; 3] = [255, 0, 200];

#[test]
fn every_design_shows_the_art_and_puts_no_word_on_it() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("art.png", plain_png(60, 90, PINK));
    for design in DESIGNS {
        let args = format!("{MAKE} --template kdp-6x9 --author Quigley --cover-art art.png");
        let run = scratch.run(&format!("{args} --cover-design {design}"));
        let said = run.says(&["art.png has 60 × 90 px", "px for 300 dpi"]).stderr;
        assert_eq!(said.contains("is cut off"), ["poster", "mosaic"].contains(&design), "{said}");
        assert!(design != "tiles" || said.contains("1838 × 2775 px"), "{said}");

        let picture = Picture::of(&scratch, "c.pdf");
        assert!(picture.share(FRONT, PINK) > 0.12, "{design}");
        for word in &reader::sides(&scratch, "c.pdf")[0].words {
            let reader::Area { left, top, right, bottom } = word.area;
            // A word's box reaches well above its letters.
            let area = [left, top + (bottom - top) * 0.2, right, bottom].map(|it| it / 72.0);
            assert!(!picture.within(area).contains(&PINK), "{design}: {word:?}");
        }
    }
}

#[test]
fn finished_art_is_the_whole_cover_and_is_told_the_size_that_it_needs() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let make = format!("{MAKE} --template kdp-6x9 --cover-wrap wrap.png");
    scratch.write("wrap.png", plain_png(255, 185, PINK));
    let said = scratch.run(&make).says(&["20 dpi", "3825 × 2775 px"]).stderr;
    assert!(!said.contains("cut off"), "{said}");
    assert_eq!(Picture::of(&scratch, "c.pdf").share([0.0, 0.0, 12.75, 9.25], PINK), 1.0);

    // That of a book with a thinner spine.
    scratch.write("wrap.png", plain_png(250, 185, PINK));
    scratch.run(&format!("{make} --cover-art wrap.png")).says(&[
        "2.0% of its height is cut off; make it 3825 × 2775 px",
        "--cover-art is left out",
    ]);
}

#[test]
fn a_logo_gets_a_plate_only_where_it_would_vanish() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let corner = [0.5, 7.7, 2.0, 8.7];
    for (fill, colour, has_plate) in
        [("#102040", [0x10, 0x20, 0x40], true), ("#ff0", [255, 255, 0], false)]
    {
        let svg = "svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'";
        scratch
            .write("logo.svg", format!("<{svg}><circle cx='1' cy='1' r='1' fill='{fill}'/></svg>"));
        scratch.ok(&format!("{MAKE} --template kdp-6x9 --logo logo.svg"));
        let picture = Picture::of(&scratch, "c.pdf");
        assert!(picture.share(corner, colour) > 0.08, "{fill}");
        assert_eq!(picture.share(corner, [255; 3]) > 0.0, has_plate, "{fill}");
    }
}

#[test]
fn the_picture_for_a_shop_is_the_trimmed_front_and_large_enough() {
    let scratch = Scratch::new();
    let args = "generate -q -n 3 --template a4 --page 5x8in --cover-design classic -o b.pdf";
    scratch.ok(&format!("{args} --cover front.png"));
    let file = std::io::Cursor::new(scratch.bytes("front.png"));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    assert_eq!(
        (reader.info().size(), reader.info().color_type),
        ((1600, 2560), png::ColorType::Rgb)
    );
    // The plate's border is as wide at the fold as at the edge.
    (0..1000).for_each(|_| drop(reader.next_row()));
    let row = reader.next_row().unwrap().unwrap().data().as_chunks::<3>().0.to_vec();
    let is_border = |pixel: &&[u8; 3]| **pixel == [0x17, 0x36, 0x5d];
    let sides =
        [row.iter().take_while(is_border).count(), row.iter().rev().take_while(is_border).count()];
    assert!(sides.iter().all(|side| side.abs_diff(96) <= 1), "{sides:?}");
}
