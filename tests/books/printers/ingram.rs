//! IngramSpark: its ink limit, its bar code, and the spine that only it can tell.

use crate::books::pngs;
use crate::books::reader::{self, has_pdf_tools, tool};
use crate::support::{Scratch, has_programs};

pub const MAKE: &str = "generate -q -n 3 --seed 1 --extra-pages 100 --published 2027-03-01 \
                        -o b.pdf --cover c.pdf";

/// A book in colour whose every picture is of another sort, and as dark and vivid as can be.
pub fn make_dark_book(scratch: &Scratch, design: &str, colour: bool) {
    let png = |colour_type, pixel: &dyn Fn(u32, u32) -> Vec<u8>| {
        let samples = Vec::from_iter((0..64 * 64).flat_map(|at| pixel(at % 64, at / 64)));
        pngs::encoded(64, 64, colour_type, &samples)
    };
    let dark = |x: u32, y: u32| {
        let mut pixel = vec![x as u8 * 2, 0, (y / 3) as u8];
        pixel.rotate_left(y as usize % 3);
        pixel
    };
    scratch.write("art.png", png(png::ColorType::Rgb, &dark));
    scratch.write("logo.png", png(png::ColorType::Rgba, &|x, y| vec![0, 0, 9, (x + y) as u8 * 2]));
    let svg = "svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 1'";
    scratch.write(
        "rule.svg",
        format!("<{svg}><path d='M0 0H40V1H0' fill='#100' opacity='0.99'/></svg>"),
    );
    scratch.write("front.md", "# Welcome\n\n![](rule.svg)\n\n![](art.png)");
    let colours = "background = '#000008'\ntext = '#001000'\naccent = '#200000'";
    scratch.write(
        "t.toml",
        format!("base = 'ingram-6x9'\nprinter.colour = {colour}\n[cover]\n{colours}"),
    );
    let pictures = "--cover-art art.png --logo logo.png --front front.md";
    scratch.ok(&format!(
        "{MAKE} --template t.toml --isbn 9780306406157 {pictures} --cover-design {design}"
    ));
}

/// The four inks of each pixel of each page of `file`, by Ghostscript.
fn inks(scratch: &Scratch, file: &str, options: &str) -> Vec<[u8; 4]> {
    tool(scratch, &format!("gs -q -sDEVICE=pamcmyk32 {options} -o inks.pam {file}"));
    let (bytes, mut pixels) = (scratch.bytes("inks.pam"), Vec::new());
    let mut rest = &bytes[..];
    while let Some(end) = memchr::memmem::find(rest, b"ENDHDR\n") {
        let header = String::from_utf8_lossy(&rest[..end]);
        let number =
            |key| header.lines().find_map(|it| it.strip_prefix(key)?.parse::<usize>().ok());
        let size = number("WIDTH ").unwrap() * number("HEIGHT ").unwrap() * 4;
        let (page, later) = rest[end + "ENDHDR\n".len()..].split_at(size);
        pixels.extend(page.as_chunks::<4>().0);
        rest = later;
    }
    pixels
}

#[test]
fn no_pixel_takes_more_than_240_per_cent_of_ink() {
    if !has_programs(&["gs"]) {
        return;
    }
    let scratch = Scratch::new();
    make_dark_book(&scratch, "kids", true);
    for file in ["c.pdf", "b.pdf"] {
        let sum = |pixel: [u8; 4]| pixel.map(u32::from).iter().sum::<u32>();
        let most = inks(&scratch, file, "-r30").into_iter().map(sum).max().unwrap();
        let per_cent = f64::from(most) / 2.55;
        assert!((235.0..=240.0).contains(&per_cent), "{file}: {per_cent}");
    }
}

#[test]
fn the_bar_code_reads_as_the_isbn_in_thirteen_digits_and_is_of_black_ink_alone() {
    if !has_pdf_tools() || !has_programs(&["gs", "zbarimg"]) {
        return;
    }
    let scratch = Scratch::new();
    for (isbn, code) in [("0-8044-2957-X", "9780804429573"), ("979-10-90636-07-1", "9791090636071")]
    {
        let run =
            scratch.run(&format!("{MAKE} --template ingram-6x9 --spine 0.25in --isbn {isbn}"));
        assert_eq!((run.code, &*run.stderr), (Some(0), ""));
        tool(
            &scratch,
            "pdftoppm -gray -singlefile -r 300 -x 1100 -y 2150 -W 700 -H 500 c.pdf code",
        );
        assert_eq!(tool(&scratch, "zbarimg -q --nodbus code.pgm"), format!("EAN-13:{code}\n"));
        assert!(reader::text(&scratch, "c.pdf").replace(' ', "").contains(code));
    }
    // The cover is 12.5 × 9.25 in, and the bar code's place runs from 4 to 5.75 and 7.45 to 8.75.
    let pixels = inks(&scratch, "c.pdf", "-r40");
    let place =
        Vec::from_iter(pixels.chunks(500).take(349).skip(299).flat_map(|row| &row[161..229]));
    assert!(place.iter().all(|pixel| pixel[..3] == [0; 3]));
    assert!(place.contains(&&[0, 0, 0, 255]) && place.contains(&&[0; 4]));
}

#[test]
fn an_estimated_spine_and_a_missing_isbn_are_told() {
    let scratch = Scratch::new();
    scratch.run(&format!("{MAKE} --template ingram-6x9")).says(&[
        "only an estimate",
        "--spine",
        "no bar code",
        "--isbn",
    ]);
    scratch.write("t.toml", "base = 'ingram-6x9'\ncover.barcode-width = '1in'");
    let args = format!("{MAKE} --template t.toml --isbn 9780306406157");
    scratch.run(&args).fails(2, &["30 × 25 mm", "`barcode-width`"]);
}
