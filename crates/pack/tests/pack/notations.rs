//! Variants in the notations of other programs.

use serde_json::{Value, json};
use sudoku_press_pack::{Grid, Record, Status};

use crate::samples::*;

/// The first cell of the cage of `cell`: dominoes along the rows, and triples down the last column.
fn first_of_cage(cell: usize) -> usize {
    if cell % 9 == 8 { cell / 27 * 27 + 8 } else { cell - cell % 9 % 2 }
}

fn cage(cell: usize) -> Vec<usize> {
    (0..81).filter(|&it| first_of_cage(it) == first_of_cage(cell)).collect()
}

fn sum(cell: usize) -> usize {
    cage(cell).iter().map(|&it| usize::from(S.as_bytes()[it] - b'0')).sum()
}

fn each_cell(text: impl Fn(usize, bool) -> String) -> String {
    (0..81).map(|cell| text(cell, first_of_cage(cell) == cell)).collect()
}

/// That killer as SudokuWiki, "PS" and SumoCue write it.
pub fn killer_strings() -> [String; 3] {
    let colour =
        |cell| if cell % 9 == 8 { 3 + cell / 27 % 2 } else { 1 + (cell % 9 / 2 + cell / 9) % 2 };
    let colours = each_cell(|cell, _| colour(cell).to_string());
    let sums = each_cell(|cell, is_first| format!("{:02}", if is_first { sum(cell) } else { 0 }));
    let ps = each_cell(|cell, _| format!("{}:", sum(cell) * 256 + first_of_cage(cell)));
    let sumocue = each_cell(|cell, is_first| match is_first {
        true => format!("={}", sum(cell)),
        false => format!("+{}", first_of_cage(cell)),
    });
    [format!("{colours},{sums}"), format!("3x3::k:{ps}"), format!("SumoCueV1{sumocue}")]
}

fn killer(variant: &str) -> Grid {
    let firsts = (0..81).filter(|&cell| first_of_cage(cell) == cell);
    let cages = firsts.map(|it| json!({"type": "cage", "cells": cage(it), "value": sum(it)}));
    let record = json!({
        "puzzle": ".".repeat(81), "variant": variant, "constraints": Value::from_iter(cages),
        "regions": each_cell(|cell, _| (cell / 9).to_string()),
    });
    read_one(&record.to_string(), None).0
}

#[test]
fn killer_strings_are_read_wherever_a_puzzle_may_stand() {
    let [wiki, ps, sumocue] = killer_strings();
    let link = format!("https://www.sudokuwiki.org/killersudoku.htm?bd={wiki}");
    let regions = sumocue.split_inclusive(['=', '+']).zip(0..).map(|(text, cell)| match cell {
        0 => text.to_owned(),
        _ => {
            text.replace(['=', '+'], "")
                + &format!("J{}", (cell - 1) / 9)
                + text.trim_start_matches(char::is_numeric)
        }
    });
    for (word, variant) in [
        (link.replace(',', "%2C"), "killer"),
        (link, "killer"),
        (wiki, "killer"),
        (ps.replace("::", ":d:"), "diagonal+killer"),
        (ps, "killer"),
        (regions.collect(), "jigsaw+killer"),
        (sumocue.replace("V1", "V1D"), "diagonal+killer"),
        (sumocue, "killer"),
    ] {
        for file in [
            format!("A title\n{word} the first\n"),
            format!("index,code\n1,\"{word}\"\n"),
            json!({"name": "first", "code": word}).to_string(),
            json!([word]).to_string(),
        ] {
            assert_eq!(read_one(&file, None), (killer(variant), String::new()), "{file}");
        }
    }
}

/// Made by `sgt-solo --generate`.
pub const SOLO_IDS: [(&str, &str); 6] = [
    ("3x3x:b2d9b9b3d1a6_8g1e5_6a5c4a2_4e7g3_8a1d2b4b5d9b", "9×9 diagonal"),
    ("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "4×4 killer"),
    ("6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab", "6×6 jigsaw"),
    ("4jx:d3a1b2a4d,dbda_a_a_a_", "4×4 jigsaw+diagonal"),
    (
        "6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa,\
         14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e",
        "6×6 jigsaw+killer",
    ),
    (
        "3x2k:zj,a_a_aa_a__a___a_aaaaa_______a_a__a__aaaaa,11a7_7a4_5b13c7a5a11_6a7a12a8d9_7a7c",
        "6×6 killer with 3x2 boxes",
    ),
];

#[test]
fn solo_ids_of_every_kind_are_proper_puzzles() {
    for (id, kind) in SOLO_IDS {
        let (puzzle, _) = read_one(id, None);
        assert_eq!(puzzle.shape().to_string(), kind);
        assert_eq!(Record::new(1, puzzle).status(), Status::Unique, "{id}");
    }
}

#[test]
fn a_damaged_string_is_refused() {
    let ([wiki, ps, sumocue], solo) = (killer_strings(), SOLO_IDS[1].0);
    for (word, phrase) in [
        (format!("?bd={}", &wiki[1..]), "81 digits for colours"),
        (wiki.replacen(",0700", ",0701", 1), "the cage at r1c1 has two sums, 7 and 1"),
        (format!("{ps}1792:"), "a number for each of 81 cells"),
        (ps.replace("::", ":w:"), "the flag `w` is a rule"),
        (sumocue.replacen("+0", "+81", 1), "`+81` is no cell"),
        (sumocue.replacen("+0", "", 1), "does not have 81 cells"),
        (solo.replace(",aaa", ",aa"), "walls of this Solo id do not fit"),
        (solo.replace("2x2k", "2x2"), "more parts"),
        ("https://sudokupad.app/abc123xyz".into(), "only SudokuPad's server has"),
        (P.repeat(6)[..441].into(), "for a samurai, give only its 369 cells"),
        (format!("https://sudokupad.app/scl{}", "N4Ig".repeat(20)), "own form `scl`"),
        (format!("https://sudokupad.app/fpuz{}", "N4Ig".repeat(20)), "line 1: this"),
        (format!("https://sudokupad.app/fpuz{}", "N4Ig".repeat(5000)), "limit of 16384"),
    ] {
        assert_refused(word, phrase);
    }
}

/// A 4×4 of f-puzzles with one given, and `more` keys.
fn board(more: Value) -> String {
    let mut board = json!({"size": 4, "title": "A", "grid": vec![vec![json!({}); 4]; 4]});
    board["grid"][0][1] = json!({"value": 2, "given": true});
    board.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    board.to_string()
}

#[test]
fn the_keys_of_fpuzzles_become_variants_and_constraints() {
    let pair = json!([{"cells": ["R1C1", "R1C2"]}]);
    let one = |kind: &str, cells: &[u8], value: Option<u8>| json!({"type": kind, "cells": cells, "value": value});
    for (keys, variant, constraints) in [
        (json!({"antiking": false, "renban": []}), "classic", vec![]),
        (
            json!({"diagonal+": true, "diagonal-": true, "antiknight": true}),
            "diagonal+anti-knight",
            vec![],
        ),
        (json!({"nonconsecutive": true}), "non-consecutive", vec![]),
        (
            json!({"nonconsecutive": true, "difference": pair}),
            "consecutive",
            vec![one("consecutive", &[0, 1], None)],
        ),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"], "ratio": pair}),
            "kropki",
            vec![one("double", &[0, 1], None)],
        ),
        (json!({"ratio": pair}), "kropki-pairs", vec![one("double", &[0, 1], None)]),
        (
            json!({"negative": ["xv"], "xv": [{"cells": ["R2C1", "R1C1"], "value": "V"}]}),
            "xv",
            vec![one("sum", &[0, 4], Some(5))],
        ),
        (json!({"even": [{"cell": "R2C3"}]}), "odd-even", vec![one("even", &[6], None)]),
        (
            json!({"killercage": [{"cells": ["R4C4"], "value": "3"}]}),
            "killer",
            vec![one("cage", &[15], Some(3))],
        ),
        (
            json!({"thermometer": [{"lines": [["R2C2", "R1C1"], ["R2C2", "R3C2"]]}]}),
            "thermo",
            vec![one("thermo", &[5, 0], None), one("thermo", &[5, 9], None)],
        ),
        (
            json!({"arrow": [{"cells": ["R3C1"], "lines": [["R3C1", "R2C1", "R1C1"]]}]}),
            "arrow",
            vec![one("arrow", &[8, 4, 0], None)],
        ),
    ] {
        let (json, data) = (board(keys.clone()), lz_str::compress_to_base64(&board(keys)));
        let record =
            json!({"puzzle": ".2..............", "variant": variant, "constraints": constraints});
        let escaped = data.replace('+', "%2B").replace('/', "%2F");
        for file in [
            json,
            format!("https://www.f-puzzles.com/?load={data}"),
            format!("Mine: https://sudokupad.app/fpuz{escaped}?setting-nogrid=1"),
            format!("title,link\nMine,https://sudokupad.app/fpuzzles{data}\n"),
            json!({"load": data}).to_string(),
        ] {
            assert_eq!(read_one(&file, None), read_one(&record.to_string(), None), "{file}");
        }
    }
}

#[test]
fn a_rule_of_fpuzzles_that_we_lack_is_named() {
    let (pair, line) = (["R1C1", "R1C2"], [["R1C2", "R2C2"]]);
    for (keys, phrase) in [
        (
            json!({"renban": [{"lines": line}], "disjointgroups": true}),
            "`disjointgroups`, `renban` are rules",
        ),
        (json!({"diagonal-": true}), "`diagonal-` alone"),
        (json!({"negative": ["ratio"]}), "without `nonconsecutive`"),
        (json!({"negative": ["foo"]}), "a `negative` `foo`"),
        (json!({"ratio": [{"cells": pair, "value": "3"}]}), "`ratio` 1: with the value `3`"),
        (json!({"arrow": [{"cells": pair, "lines": line}]}), "`arrow` 1: with a pill"),
        (json!({"extraregion": [{"cells": pair}]}), "an `extraregion` other than"),
        (
            json!({"killercage": [{"cells": ["R0C1"]}]}),
            "`killercage` 1: the grid has no cell `R0C1`",
        ),
        (json!({"killercage": [{"cells": pair}, {"cells": pair}]}), "overlaps another at r1c1"),
        (
            json!({"killercage": [{"cells": pair, "unique": false}]}),
            "`killercage` 1: with the key `unique`",
        ),
        (json!({"size": 6}), "does not have 6 rows"),
    ] {
        assert_refused(board(keys), phrase);
    }
    let with_cell = |cell| board(json!({})).replacen("{}", cell, 1);
    assert_refused(with_cell(r#"{"givenPencilMarks":[1,2]}"#), "`givenPencilMarks` is a rule");
    assert_refused(with_cell(r#"{"region":null}"#), "r1c1 has no `region`");
    assert_eq!(read_one(&with_cell(r#"{"value":1}"#), None).0.clue_count(), 1);

    let (_, warnings) = read_one(&board(json!({"ruleset": "Lines are odd.", "line": [{}]})), None);
    assert!(warnings.contains("`ruleset` is not read") && warnings.contains("`line` is not read"));
}

#[test]
fn a_notation_in_a_prompt_does_not_lose_its_rules() {
    let prompt = |id: &str| json!({"question": format!("Solve this one:\n{id}\nThank you.")});
    assert!(read(prompt(SOLO_IDS[0].0).to_string()).is_err());
    assert_eq!(read(prompt(&SOLO_IDS[0].0.replace("x:", ":")).to_string()).unwrap().len(), 1);
}

#[test]
fn what_fpuzzles_holds_in_vain_is_named_unless_it_is_a_style() {
    let warnings = |file: String| read_one(&file, None).1;
    let short = warnings(board(json!({"solution": [1, 2, 3]})));
    assert!(short.contains("`[1,2,3]` cannot be used as the `solution`"), "{short}");
    let full = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    assert_eq!(warnings(board(json!({"solution": full}))), "");
    for solution in [json!(vec![0; 16]), json!(vec!["."; 16]), json!(full.map(|it| it % 4))] {
        let blank = warnings(board(json!({"solution": solution})));
        assert!(blank.contains("cannot be used as the `solution`"), "{solution}: {blank}");
    }
    let coloured = warnings(board(json!({})).replacen("{}", r##"{"c":"#FFA0A0"}"##, 1));
    assert!(coloured.contains("the cell colours under `c`"), "{coloured}");
    let cage = json!({"cells": ["R1C1", "R1C2"], "outlineC": "#000000", "unique": true});
    assert_eq!(warnings(board(json!({"killercage": [cage], "solution": []}))), "");
}

#[test]
fn a_variant_that_a_notation_overrules_is_named() {
    let [_, ps, _] = killer_strings();
    let data = board(json!({"killercage": [{"cells": ["R4C4"], "value": "3"}]}));
    let link = format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(&data));
    let record = |variant| {
        json!({"puzzle": ".2..............", "variant": variant, "link": link}).to_string()
    };
    for (file, asked, unused) in [
        (record("anti-knight+killer"), None, Some("anti-knight+killer")),
        (record("killer"), Some("diagonal"), None),
        (ps.clone(), Some("diagonal+killer"), Some("diagonal+killer")),
        (ps, Some("killer"), None),
    ] {
        let (puzzle, warnings) = read_one(&file, asked);
        assert_eq!(puzzle.shape().kind().variants().to_string(), "killer");
        match unused {
            Some(name) => {
                assert!(warnings.contains(&format!("`{name}` is not used")), "{warnings}");
            }
            None => assert_eq!(warnings, ""),
        }
    }
}
