//! What is too long flows or wraps, and what cannot be obeyed is named.

use super::reader::{self, Side, has_pdf_tools};
use crate::support::{Run, Scratch};

/// A quiet run that writes `b.pdf` with the template `toml`.
fn book(scratch: &Scratch, args: &str, toml: &str) -> Run {
    scratch.write("t.toml", toml);
    scratch.run(&format!("generate --seed 1 -q --template t.toml -o b.pdf {args}")).says(&[])
}

fn most_on_a_page(sides: &[Side], label: &str) -> usize {
    let count = |side: &Side| side.numbers_after(label, side.area).len();
    sides.iter().map(count).max().unwrap()
}

#[test]
fn a_long_reference_in_large_print_costs_no_page_and_collides_with_nothing() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let pages = ["", "to-puzzle = 'Rätsel auf Seite {page}'"].map(|words| {
        let run =
            book(&scratch, "-n 20 -d easy", &format!("base = 'large-print'\n[words]\n{words}"));
        let sides = reader::sides(&scratch, "b.pdf");
        assert_eq!((&*run.stderr, most_on_a_page(&sides, "Solution")), ("", 4));
        for side in &sides {
            for caption in
                side.words.iter().filter(|word| word.text == "Solution").map(|it| it.area)
            {
                let level =
                    side.words.iter().filter(|it| (it.area.bottom - caption.bottom).abs() < 4.0);
                let gaps = level.map(|word| caption.left - word.area.right);
                assert!(gaps.filter(|&gap| gap > 0.0).all(|gap| gap > 24.0));
            }
        }
        sides.len()
    });
    assert_eq!(pages[0], pages[1]);
}

#[test]
fn large_print_keeps_its_diagrams_digits_and_its_example() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    book(&scratch, "-n 20 -d easy", "base = 'large-print'");
    let text = reader::text(&scratch, "b.pdf");
    let start =
        &text[text.find("Fill the empty").unwrap()..text.find("Start with a digit").unwrap()];
    assert!(
        start.matches(char::is_numeric).count() >= 27
            && text.contains("The top left box needs a 3.")
    );
}

#[test]
fn a_count_that_is_not_obeyed_is_named_with_a_way_out_that_works() {
    let scratch = Scratch::new();
    let toml = "base = 'kdp-6x9'\n[solutions]\nper-page = 12\n";
    let run = book(&scratch, "-n 40 -d easy", toml).says(&["`per-page` under [solutions]"]);
    let way_out = run.stderr.split('`').find(|it| it.starts_with("least-cell")).unwrap();
    assert_eq!(book(&scratch, "-n 40 -d easy", &format!("{toml}{way_out}")).stderr, "");
    if has_pdf_tools() {
        assert_eq!(most_on_a_page(&reader::sides(&scratch, "b.pdf"), "Solution"), 12);
    }
}

#[test]
fn what_a_page_saves_on_captions_does_not_change_a_templates_count() {
    if !has_pdf_tools() {
        return;
    }
    // Version 1 gave these one to a page, with their rule below each.
    let scratch = Scratch::new();
    book(&scratch, "-n 2 -d easy --size 12", "base = 'letter'");
    assert_eq!(most_on_a_page(&reader::sides(&scratch, "b.pdf"), "Puzzle"), 1);
}

#[test]
fn options_that_make_a_poor_book_together_are_named() {
    let scratch = Scratch::new();
    for (args, base, doubt) in [
        ("--solutions previous", "a4", "stand on their puzzles' pages"),
        ("--hints", "newspaper", "`page-numbers`"),
        ("--cover-design poster", "a4", "is for a cover"),
        ("--cover c.pdf --spine 0.5in", "booklet-a4", "--spine is left out"),
        ("--cover c.pdf --spine 3in", "a4", "check its unit"),
    ] {
        book(&scratch, &format!("-n 2 -d hard {args}"), &format!("base = '{base}'")).says(&[doubt]);
    }
}

#[test]
fn long_words_of_a_template_flow_on_at_their_size() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let heights = [1, 3000].map(|count| {
        let words = format!(
            "advice = '{}'\nrights = '{}'",
            "advice ".repeat(count),
            "right ".repeat(count)
        );
        assert_eq!(book(&scratch, "-n 2", &format!("[words]\n{words}")).stderr, "");
        let sides = reader::sides(&scratch, "b.pdf");
        ["advice", "right"].map(|text| {
            let printed =
                Vec::from_iter(sides.iter().flat_map(|it| &it.words).filter(|it| it.text == text));
            assert_eq!(printed.len(), count);
            printed[0].area.bottom - printed[0].area.top
        })
    });
    assert!(heights[1][0] > heights[0][0] - 0.01 && heights[1][1] > heights[0][1] - 0.01);
}

#[test]
fn a_title_that_is_set_smaller_or_cut_short_is_named() {
    let scratch = Scratch::new();
    let toml = format!("[book]\ntitle = '{}'", "The very long title ".repeat(12));
    book(&scratch, "-n 6", &toml).says(&[
        "--title was set at",
        "in place of 54 pt",
        "was cut short",
    ]);
}

#[test]
fn six_puzzles_to_a_page_reach_the_margins_and_are_as_large_as_their_solutions() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (base, between_margins) in [("kdp-6x9", 351.0), ("a4", 493.0)] {
        book(&scratch, "-n 12 -d easy --per-page 6 --extra-pages 12", &format!("base = '{base}'"));
        let sides = reader::sides(&scratch, "b.pdf");
        let [(puzzles, page), (solutions, _)] = ["Puzzle", "Solution"].map(|label| {
            let grids = sides.iter().map(|side| (side.grids(label, side.area), side));
            grids.into_iter().find(|it| it.0.len() == 6).unwrap()
        });
        let [puzzle, solution] =
            [&puzzles, &solutions].map(|it| it[0].area.right - it[0].area.left);
        let left = puzzles.iter().map(|it| it.area.left).fold(f64::MAX, f64::min);
        let right = puzzles.iter().map(|it| it.area.right).fold(0.0, f64::max);
        // They are measured in pixels of half a point.
        assert!(puzzle >= solution - 0.5, "{base}: {puzzle} against {solution}");
        assert!(right - left > between_margins * 0.98, "{base}: {left} to {right}");
        let pages = page.numbers_after("Solution: page", page.area);
        let shown = &sides[pages[0].1 as usize - 1];
        assert!(
            pages.len() == 1
                && shown.numbers_after("Solution", shown.area).iter().any(|it| it.1 == 1)
        );
    }
}

#[test]
fn a_rule_is_told_once_on_a_page_and_a_booklet_ends_without_notes() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    book(&scratch, "-n 4 -d easy --variant diagonal --solutions none", "base = 'sheet'");
    assert_eq!(reader::text(&scratch, "b.pdf").matches("shaded diagonal").count(), 1);

    book(&scratch, "-n 2 -d easy", "base = 'booklet-a4'\n[printer]\nleast-pages = 12");
    let (sides, text) = (reader::sides(&scratch, "b.pdf"), reader::text(&scratch, "b.pdf"));
    let middle = sides[0].area.centre().0;
    assert!(text.contains("Notes") && sides[0].words.iter().all(|word| word.area.left > middle));
}

#[test]
fn any_size_of_page_is_made() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (size, points) in [
        ("legal", [612, 1008]),
        ("A5", [420, 595]),
        ("8x10in", [576, 720]),
        ("170x240mm", [482, 680]),
    ] {
        scratch.ok(&format!("generate --seed 1 --page {size} -o b.pdf"));
        let area = reader::sides(&scratch, "b.pdf")[0].area;
        assert_eq!([area.right, area.bottom].map(|it| it.round() as i32), points);
    }
    scratch.run("generate --page 6x9 -o b.pdf").fails(2, &["8x10in"]);
}
