//! What every design has to keep.

use super::pixels::{Inches, Picture};
use crate::books::reader::{self, has_pdf_tools};
use crate::books::run_with;
use crate::support::Scratch;

pub const DESIGNS: [&str; 5] = ["tiles", "poster", "classic", "mosaic", "kids"];
/// A 6×9 book with a spine of half an inch, which says nothing but its warnings.
pub const MAKE: &str = "generate -q -d easy:3,medium:3 --seed 1 --extra-pages 200 --spine 0.5in \
                        -o b.pdf --cover c.pdf";
pub const FRONT: Inches = [6.625, 0.125, 12.625, 9.125];
const BARCODE: Inches = [3.875, 7.675, 5.875, 8.875];

/// The words on the front of such a cover.
fn front(scratch: &Scratch) -> Vec<reader::Word> {
    let mut words = reader::sides(scratch, "c.pdf").remove(0).words;
    words.retain(|word| word.area.left > FRONT[0] * 72.0);
    words
}

#[test]
fn each_is_unlike_the_others_and_keeps_the_templates_colours_and_the_printers_rules() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let colours = "background = '#402030'\ntext = '#f0ffe0'\naccent = '#30e0c0'";
    scratch.write("t.toml", format!("base = 'kdp-6x9'\n[cover]\n{colours}"));
    let title = "The Big Book of Sudoku for Long Evenings";
    let mut fronts: Vec<Vec<[u8; 3]>> = Vec::new();
    for design in DESIGNS {
        let args = format!("{MAKE} --template t.toml --cover-design {design} --publisher Heron");
        let run = run_with(&scratch, &args, &["--title", title, "--author", "Jo Quigley"]);
        assert_eq!((run.code, &*run.stderr), (Some(0), ""), "{design}");

        let (words, picture) = (front(&scratch), Picture::of(&scratch, "c.pdf"));
        let find = |text: &str| words.iter().find(|it| it.text.eq_ignore_ascii_case(text));
        assert!(title.split(' ').chain(["Quigley"]).all(|it| find(it).is_some()), "{design}");
        // In a thumbnail of 120 px, that is 50.
        let keyword = find("Sudoku").unwrap().area;
        assert!(keyword.right - keyword.left > 2.5 * 72.0, "{design}: {keyword:?}");
        let is_safe = |it: &reader::Word| it.area.left > 495.0 && it.area.right < 891.0;
        assert!(words.iter().all(is_safe), "{design}");

        assert!(picture.is_plain(BARCODE), "{design}");
        for colour in [[0x40, 0x20, 0x30], [0x30, 0xe0, 0xc0]] {
            assert!(picture.share(FRONT, colour) > 0.002, "{design}: {colour:?}");
        }
        let pixels = picture.within(FRONT);
        for other in &fronts {
            let same = pixels.iter().zip(other).filter(|(one, other)| one == other).count();
            assert!(same * 2 < pixels.len(), "{design} shares {same} of {}", pixels.len());
        }
        fronts.push(pixels);
    }
}

#[test]
fn the_badge_leaves_out_what_the_subtitle_says() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (subtitle, badge) in [
        ("For you", "6 puzzles · Easy to Medium"),
        ("6 grids", "Easy to Medium"),
        ("From easy to medium", "6 puzzles"),
        ("6 puzzles, from easy to medium", ""),
    ] {
        run_with(&scratch, &format!("{MAKE} --template kdp-6x9"), &["--subtitle", subtitle])
            .success();
        let words = Vec::from_iter(front(&scratch).into_iter().map(|it| it.text));
        assert_eq!(words.join(" "), format!("Sudoku {subtitle} {badge}").trim());
    }
}

#[test]
fn words_that_suffer_on_the_cover_are_named() {
    let scratch = Scratch::new();
    let back = |count| format!("words.back-cover = '{}'", "Sharpen a pencil. ".repeat(count));
    scratch.write("t.toml", format!("base = 'kdp-6x9'\n{}", back(130)));
    let (title, author) = ("Wonderful Brainwork ".repeat(10), "Quigley ".repeat(12));
    let args = format!("{MAKE} --template t.toml --spine 0.25in").replace("--spine 0.5in", "");
    run_with(&scratch, &args, &["--title", &title, "--author", &author]).says(&[
        "`back-cover` under [words] was set at",
        "thumbnail; move some of its words to --subtitle",
        "--author is left off the spine",
    ]);
    scratch.write("t.toml", format!("base = 'kdp-6x9'\n{}", back(900)));
    scratch.run(&args).fails(2, &["`back-cover` under [words]", "shorten it"]);
}

#[test]
fn flags_give_the_colours_and_the_blurb_that_a_template_would() {
    let scratch = Scratch::new();
    let colours = "background = '#f4efe6'\ntext = '#000000'\naccent = '#c0392b'";
    scratch.write(
        "t.toml",
        format!("base = 'kdp-6x9'\nwords.back-cover = 'Hallo'\n[cover]\n{colours}"),
    );
    let cover = |args: &str| {
        scratch.ok(&format!("generate -n 40 --seed 1 --language de -o b.pdf --cover c.pdf {args}"));
        scratch.bytes("c.pdf")
    };
    let flags =
        "--template kdp-6x9 --blurb Hallo --cover-colour #F4EFE6 --cover-text-colour 000000";
    let of_template = cover("--template t.toml");
    assert!(cover(&format!("{flags} --cover-accent-colour #c0392b")) == of_template);
    assert!(cover(flags) != of_template);
}
