//! Scripts that join, reorder or have no spaces, in the maker's font.

use super::reader::{self, has_pdf_tools, tool};
use crate::support::{Scratch, has_programs, skip};

const TEXT_SIZE: f64 = 12.0;

/// Makes a sheet that starts with `text` in the font `family`, and gives the path of that.
fn set(scratch: &Scratch, family: &str, text: &str) -> Option<String> {
    if !has_pdf_tools() || !has_programs(&["fc-list", "hb-shape"]) {
        return None;
    }
    let pattern = format!("{family}:style=Regular");
    let found = scratch.program("fc-list").args(["-f", "%{file}\n", &pattern]).output().unwrap();
    let Some(font) = String::from_utf8(found.stdout).unwrap().lines().min().map(String::from)
    else {
        skip(family);
        return None;
    };
    scratch.write("t.toml", format!("base = 'sheet'\n[type]\nregular = '{font}'"));
    scratch.write("a.md", text);
    scratch.ok("generate --seed 1 --template t.toml --front a.md -o b.pdf");
    Some(font)
}

/// The width of `text` in points, as HarfBuzz shapes it.
fn width(scratch: &Scratch, font: &str, text: &str) -> f64 {
    let glyphs = tool(scratch, &format!("hb-shape --font-size=1000 -O json {font} {text}"));
    let glyphs: Vec<serde_json::Value> = serde_json::from_str(&glyphs).unwrap();
    glyphs.iter().map(|glyph| glyph["ax"].as_f64().unwrap()).sum::<f64>() / 1000.0 * TEXT_SIZE
}

#[test]
fn words_are_as_wide_as_harfbuzz_makes_them_and_run_in_their_direction() {
    for (family, words, is_right_to_left) in [
        ("Noto Naskh Arabic", ["مستشفى", "لعبة"], true),
        ("Noto Sans Hebrew", ["סודוקו", "לחורף"], true),
        ("Noto Sans Devanagari", ["क्षत्रिय", "हिन्दी"], false),
    ] {
        let scratch = Scratch::new();
        let Some(font) = set(&scratch, family, &words.join(" ")) else { continue };
        let page = reader::sides(&scratch, "b.pdf").remove(0);
        let mut printed =
            Vec::from_iter(page.words.iter().map(|it| it.area).filter(|it| it.top < 200.0));
        printed.sort_by(|one, other| one.left.total_cmp(&other.left));
        if is_right_to_left {
            printed.reverse();
        }
        assert_eq!((printed.len(), printed[0].left > 400.0), (2, is_right_to_left), "{family}");
        for (area, word) in printed.iter().zip(words) {
            let (shown, shaped) = (area.right - area.left, width(&scratch, &font, word));
            assert!((shown - shaped).abs() < 0.3, "{word} is {shown} pt wide, not {shaped}");
        }
        assert!(reader::text(&scratch, "b.pdf").contains(&words.join(" ")), "{family}");
    }
}

#[test]
fn japanese_wraps_at_full_size_and_no_line_starts_with_a_stop() {
    let (scratch, text) =
        (Scratch::new(), "数独は、空いたマスに数字を入れる「パズル」です。".repeat(20));
    if set(&scratch, "IPAGothic", &text).is_none() {
        return;
    }
    let page = reader::sides(&scratch, "b.pdf").remove(0);
    let lines = &page.words[..page.words.len() - 1];
    assert_eq!(String::from_iter(lines.iter().map(|line| &*line.text)), text);
    for line in lines {
        let each = (line.area.right - line.area.left) / line.text.chars().count() as f64;
        assert!((each - TEXT_SIZE).abs() < 0.01 && line.area.right < 552.0);
        assert!(!line.text.starts_with(['、', '。', '」']) && !line.text.ends_with('「'));
    }
}

#[test]
fn what_a_font_lacks_is_set_in_the_built_in_one_and_named() {
    let scratch = Scratch::new();
    if set(&scratch, "Noto Sans Hebrew", "שלום").is_some() {
        let run = scratch.run("generate --seed 1 -q --template t.toml --front a.md -o b.pdf");
        run.says(&["NotoSansHebrew-Regular lacks", "NotoSans-Regular stands in"]);
        assert!(reader::text(&scratch, "b.pdf").contains("Puzzle 1"));
    }
    if set(&scratch, "Inter", "Words").is_some() {
        let run = scratch.run("generate -q --template t.toml --blurb Ꙗ -o b.pdf --cover c.pdf");
        run.says(&["lacks `Ꙗ`"]);
    }
}
