//! Every way of writing one puzzle reads alike.

use sudoku_press_core::Shape;
use sudoku_press_pack::*;

use crate::samples::{read, *};

/// Files that each hold `P` twice.
pub fn files() -> Vec<String> {
    let z = with_blank("0");
    let ruled = |grid: &str, cell: &str, bar: &str, rule: &str| {
        let row = |row: &String| rows(row, cell).join(bar);
        let bands: Vec<_> = rows(grid, "")
            .chunks(3)
            .map(|band| band.iter().map(row).collect::<Vec<_>>().join("\n"))
            .collect();
        bands.join(&format!("\n{rule}\n"))
    };
    let labelled = |label: fn(usize, &str) -> String| {
        Vec::from_iter(rows(P, " ").iter().enumerate().map(|(at, row)| label(at, row))).join("\n")
    };
    let bare = rows(P, "").join("\n");
    let framed = ruled(P, "", "|", "---+---+---").replace('\n', "|\n|");
    let saved: String =
        z.chars().map(|c| if c == '0' { "5|0|1|".into() } else { format!("{c}|0|0|") }).collect();
    let mut singles: Vec<String> =
        ["0", "_", "*", "x", "X", "-", " ", "?", "·"].map(with_blank).into();
    singles.extend([
        P.into(),
        P.replace("...", "…"),
        format!("# 17 clues, 1234 5678\n  {P}\t"),
        format!("{P} # easy, like {S}"),
        format!("{P}; from the 2024-01-15 paper"),
        format!("{P}:1:{S}"),
        format!("{P}\n{S}\nThe solution to the puzzle is unique.\nDifficulty: Easy"),
        format!("123412341234 {z}  1.2"),
        format!("1234123412341234,\"{z}\",{S}"),
        format!("{S},{z}"),
        format!("Puzzle: {P}\nSolution: {S}"),
        rows(P, "").join(" "),
        rows(&z, ",").join(","),
        "3x3:b9a2a7d1_7b6b8a6d1e5_8c4d2_1_7e6a9_5_2d4i6_5_2d8c9_6".into(),
        bare.clone(),
        format!("Grid 01\n{}", rows(&z, "").join("\n")),
        format!("=========\n{bare}"),
        format!("{bare}\n---------"),
        format!("Monday's puzzle\n\n{}\n", rows(P, " ").join("\n\n")),
        format!(
            "#A Someone\n[Puzzle]\n{bare}\n[State]\n{}\n[PencilMarks]\n,29,29,145,,,,,",
            rows(S, "").join("\n")
        ),
        format!("{bare}\nSolution:\n{}", rows(S, "").join("\n")),
        ruled(P, "", "|", "-----------"),
        ruled(P, "", "|", "---|---|---"),
        ruled(P, " ", " | ", "------|-------|------"),
        ruled(&with_blank("-"), " ", " | ", "------+-------+------"),
        ruled(P, " ", " │ ", "──────┼───────┼──────"),
        format!("*-----------*\n|{framed}|\n*-----------*"),
        rows(&with_blank("X"), "").join("\n"),
        rows(&with_blank(" "), "").join("\n"),
        rows(P, ",").join("\n").replace('.', ""),
        format!("Title,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,", rows(P, ",").join("\n").replace('.', "")),
        rows(&with_blank("_"), ";").join(";\n"),
        rows(&z, "\t").join("\n"),
        format!("[[{}]]", rows(&z, " ").join("]\n [")),
        format!("{S}\n{P}"),
        format!("#7,{P}"),
        format!("No. 1{}\n{bare}", "今".repeat(27)),
        format!("Seed 8421938471923847 of\n01.01.2027\n{bare}"),
        format!("[code]+---+\n> {}[/code]", bare.replace('\n', "\n> ")),
        format!("|{}|", framed.replacen("|\n", "|  26 clues\n", 1)),
        format!("{bare}\n\n{}\n\nI005", rows(&(S[..9].to_owned() + &P[9..]), "").join("\n")),
        format!("[Puzzle]\n{bare}\n[Solution]\n{}", rows(S, "").join("\n")),
        labelled(|at, row| format!("{} {row}", 9 - at)),
        rows(&z, ".000e+00 ").join(".000e+00\n") + ".000e+00",
        format!("{{\"prompt\": \"Solve {P}. Thanks\", \"ideal\": \"{S}\"}}"),
        format!("{{\"prompt\": \"Is it **{z}**?\"}}"),
        format!("{{\"question\": \"What solves {}?\"}}", rows(&z, "").join("/")),
        format!("{{\"text\": \"Grid: {}\"}}", rows(P, " ").join("\\n")),
        format!("See https://example.org/play/{z}?from=7"),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(&z, ",").join("\n")),
        format!("   A B C D E F G H I\n{}", labelled(|at, row| format!("{}  {row}  {0}", at + 1))),
        labelled(|at, row| format!("Row {}: {row}", at + 1)),
        labelled(|at, row| {
            format!(
                "| {} | {} |",
                ["A", "B", "C", "D", "E", "F", "G", "H", "J"][at],
                row.replace(' ', " | ")
            )
        }),
        format!(
            "|{}|",
            ruled(&with_blank(" "), " ", "|", "-----+-----+-----").replace('\n', "|\n|")
        ),
        format!("|{}|", ruled(&with_blank(" "), "", "|", "---+---+---").replace('\n', "|\n|")),
        ruled(&with_blank(" "), " ", " | ", "------+-------+------").replace(" \n", "\n"),
        format!("|{}|", framed.replacen("|\n", "|   Level: easy\n", 1)),
        rows(&z, " 0")
            .iter()
            .map(|row| format!("0{}\n", row.replace("00", "__")))
            .collect::<String>()
            .replace("\n00", "\n__"),
        format!(",,,,,,,,,,,\n,,{},", rows(P, ",").join(",\n,,").replace('.', "")),
        format!("{{\"ideal\": \"{S}\", \"input\": \"Solve:\\n{}\"}}", rows(&z, " ").join("\\n")),
        format!("{{\"grid\": \"{S}\", \"start\": \"{P}\"}}"),
        nested(P, "0"),
        nested(P, "null"),
        nested(P, "-1"),
        nested(P, "\".\""),
        format!("[{}]", rows(&z, ",").join(",")),
        format!("[\"{}\"]", rows(P, "").join("\",\"")),
        format!("{{\"solution\": \"{S}\", \"Quiz\": \"{z}\", \"clues\": 26}}"),
        format!("{{\"mask\": {}, \"board\": {}}}", nested(S, "0"), nested(P, "0")),
        format!("{{\"clues\": \"{P}\", \"grid\": \"9x9\"}}"),
        format!("{{\"mission\": \"{z}\", \"answer\": \"{S}\", \"made\": \"2024-01-15 10.30.00\"}}"),
    ]);
    let mut files: Vec<String> = singles.iter().map(|one| format!("{one}\n{one}\n")).collect();
    let table = |head: &str, row: &str| format!("{head}\n{row}\n{row}\n");
    let grid = nested(P, "0");
    files.extend([
        table("quizzes,solutions", &format!("{z},{S}")),
        table("id,puzzle,solution,clues,difficulty", &format!("1,{P},{S},26,2.2")),
        table("source,question,answer,rating", &format!("a,{P},{S},18")),
        table(",Solution,CLUES", &format!("0,{S},{z}")),
        table("Puzzle,", &format!("{P},")),
        table("Puzzle,Solution,Givens,Difficulty", &format!("{P},{S},26,Easy,")),
        table("sep=;\nSudoku; volume 1\n;;\nRating;Solution;Puzzle", &format!("1,2;{S};=\"{z}\"\n;;\n# note")),
        table("solution\tcells", &format!("{S}\t'{z}")),
        table("puzzle,note", &format!("\"{bare}\",\"a \"\"b\"\"\nc\"")),
        table("puzzle,size", &format!("\"{grid}\",81")),
        table("puzzle", P),
        format!("{{\"puzzle\": [\"{P}\", \"{z}\"], \"clues\": [26, 26]}}"),
        format!("{{\"columns\": [\"solution\", \"quiz\"], \"data\": [[\"{S}\", \"{P}\"], [\"{S}\", \"{P}\"]]}}"),
        table("question,answer", &format!("\"Fill in {grid}, please\",\"It is {S}\"")),
        table("puzzle,n", &format!("\"{}\",1", grid.replace('[', "array([").replace(']', "], dtype=int8)"))),
        table("", &format!("puzzle,solution\n{P},{S}")),
        format!("[{grid},\n{grid}]"),
        format!("[\"{P}\", \"{z}\"]"),
        format!("{{\"puzzles\": [\"{P}\", \"{z}\"], \"solutions\": [\"{S}\", \"{S}\"], \"tags\": [1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7,8]}}"),
        format!("{{\"easy\": [{{\"sudoku\": {grid}}}], \"none\": [], \"hard\": [{{\"sudoku\": {grid}}}]}}"),
        format!("```json\n{{\"puzzle\": {{\"0\": \"{P}\", \"1\": \"{P}\"}}, \"solution\": {{\"0\": \"{S}\"}}}}\n```"),
        format!("<?xml version=\"1.0\"?>\n<opensudoku><name>A &amp; B</name>\n<game data=\"{z}\"/><!-- <game data=\"1\"/> --><game data='{z}'></game></opensudoku>"),
        format!("<opensudoku version=\"2\"><folder name=\"a\"><game data=\"{z}\"/><game data=\"version: 1\n{saved}\"/></folder></opensudoku>"),
    ]);
    files
}

#[test]
fn every_form_reads_however_it_was_saved() {
    for file in files() {
        let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{file}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let saved = [
            file.clone().into_bytes(),
            file.trim_end_matches('\n').into(),
            format!("\u{feff}{}\r\n", file.replace('\n', "\r\n")).into(),
            file.replace('\n', "\r").into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            gzip(&utf16("\u{feff}", u16::to_le_bytes)),
        ];
        for (way, bytes) in saved.iter().enumerate() {
            let puzzles = read(bytes).unwrap_or_else(|error| panic!("way {way}: {error}\n{file}"));
            assert_eq!(puzzles, [P, P], "way {way}:\n{file}");
        }
    }
}

#[test]
fn line_numbers_hold_across_buffers() {
    // The comments shift the line ends, so that a CRLF is cut in two by some buffer.
    for shift in 0..83 {
        let file = format!("#{}\r\n{}", "c".repeat(shift), format!("{P}\r\n").repeat(800));
        let (entries, _) = read_with(file, ReadOptions::default()).unwrap();
        assert!(entries.iter().map(|entry| entry.line).eq(2..802));
    }
}

#[test]
fn a_json_file_larger_than_a_record_is_walked() {
    let record = format!("{{\"puzzle\":\"{P}\",\"note\":\"{}\"}}", "n".repeat(100_000));
    let file = format!("{{\"format\": 1, \"puzzles\": [\n{}\n]}}", vec![record; 50].join(",\n"));
    let (entries, _) = read_with(file, ReadOptions::default()).unwrap();
    assert!(entries.iter().map(|entry| entry.line).eq(2..52));
}

#[test]
fn a_full_grid_is_a_puzzle_unless_it_solves_the_one_before() {
    let other = S.replace('1', "a").replace('2', "1").replace('a', "2");
    assert_eq!(read(format!("{P}\n{other}\n{S}\n{S}\n")).unwrap(), [P, &other, S, S]);
    let (entries, _) = read_with(format!("{P}\n{S}\n"), ReadOptions::default()).unwrap();
    assert_eq!(entries[0].stated(Field::Solution), Some(S));
}

#[test]
fn sixteen_cells_are_a_small_grid_or_a_row_of_a_large_one() {
    let small = "1.....2..3.....4";
    assert_eq!(read(format!("{small}\n").repeat(16)).unwrap(), [small; 16]);
    let flat = format!("[{}]", rows(small, ",").join(",")).replace('.', "0");
    assert_eq!(read(format!("[{}]", vec![flat; 16].join(","))).unwrap(), [small; 16]);
    assert_eq!(read(rows(small, " ").join("\n")).unwrap(), [small]);
}

#[test]
fn every_alphabet_of_a_large_grid_gives_the_same_puzzle() {
    let values =
        || (0..256).map(|cell| (cell % 7 > 0).then_some((cell + cell / 16 * 4 + cell / 64) % 16));
    let spell = |alphabet: &str, blank: char| -> String {
        values()
            .map(|value| value.and_then(|it| alphabet.chars().nth(it)).unwrap_or(blank))
            .collect()
    };
    let ours = spell("123456789ABCDEFG", '.');
    let numbers: Vec<_> = values().map(|value| value.map_or(0, |it| it + 1).to_string()).collect();
    let in_rows = |between| numbers.chunks(16).map(|row| row.join(between)).collect::<Vec<_>>();
    let files = [
        spell("123456789abcdefg", '0'),
        spell("0123456789ABCDEF", '.'),
        spell("ABCDEFGHIJKLMNOP", '-'),
        rows(&spell("0123456789abcdef", '.'), "").join("\n"),
        rows(&ours, " ").join("\n"),
        in_rows(",").join("\n"),
        in_rows("  ").join("\n"),
        format!("[[{}]]", in_rows(",").join("],[")),
    ];
    for file in files {
        assert_eq!(read(&file).unwrap(), [&*ours], "{file}");
    }

    // The first puzzle has no 0 to show that it is hexadecimal; the second has.
    let hex = spell("0123456789ABCDEF", '.');
    let file = format!("{}\n{hex}\n", hex.replace('0', "."));
    assert_eq!(read(file).unwrap(), [ours.replace('1', "."), ours.clone()]);
    let mixed = read(format!("{hex}\n{ours}\n")).unwrap_err().to_string();
    assert!(mixed.contains("line 2: this grid uses other symbols"), "{mixed}");
}

#[test]
fn a_stated_shape_beats_the_options() {
    let (file, mut options) =
        (format!("puzzle,variant\n{P},windoku\n{P},\n"), ReadOptions::default());
    (options.size, options.variant) = (Some(Size::Nine), Some(Variant::Diagonal.into()));
    let (entries, _) = read_with(&file, options.clone()).unwrap();
    let variants: Vec<_> = entries.iter().map(|entry| entry.puzzle.shape().variant()).collect();
    assert_eq!(variants, [Variant::Windoku, Variant::Diagonal]);
    let small = read_with(file + "1.....2..3.....4,\n", options).unwrap_err();
    assert!(small.to_string().contains("line 4: found a grid of 16 cells, where `size` says 9×9"));
}

#[test]
fn a_solution_finds_its_puzzle_across_the_end_of_a_batch() {
    let (entries, _) =
        read_with(format!("{P}\n{S}\n").repeat(1100), ReadOptions::default()).unwrap();
    assert!(entries.iter().map(|entry| entry.stated(Field::Solution)).eq([Some(S); 1100]));
}

#[test]
fn digits_count_from_zero_only_beside_another_blank() {
    let lower = |cells: &str| -> String {
        cells.bytes().map(|it| char::from(if it == b'.' { it } else { it - 1 })).collect()
    };
    // The first has neither a 0 nor a 9, so only the second shows how both count.
    let first = P.replace('1', ".");
    assert_eq!(read(format!("{}\n{}\n", lower(&first), lower(P))).unwrap(), [&*first, P]);
    let file = format!("puzzle,solution\n{},{}\n", lower(P), lower(S));
    assert_eq!(
        read_with(file, ReadOptions::default()).unwrap().0[0].stated(Field::Solution),
        Some(S)
    );
    let without_nine = P.replace('9', ".");
    assert_eq!(read(without_nine.replacen('.', "0", 2)).unwrap(), [without_nine]);
}

#[test]
fn a_map_of_regions_is_found_on_either_side_and_in_any_symbols() {
    let (puzzle, map) = ("1.....2..3.....4", "1112132233423444");
    let letters: String = map.bytes().map(|it| char::from(it - b'1' + b'a')).collect();
    let block = |cells: &str| rows(cells, " ").join("\n");
    for file in [
        format!("{puzzle}\n{map}\n"),
        format!("{map}\n{puzzle}\n"),
        format!("{puzzle} {letters}\n"),
        format!("{}\n\n{}\n", block(puzzle), block(&letters)),
        format!("puzzle,layout\n{puzzle},{}\n", map.replace('4', "0")),
        format!("{{\"grid\": \"{puzzle}\", \"blocks\": {}}}", nested(map, "")),
    ] {
        let (entries, _) = read_with(&file, ReadOptions::default()).unwrap();
        let shapes = Vec::from_iter(entries.iter().map(|entry| entry.puzzle.shape().clone()));
        assert_eq!(shapes, [Shape::jigsaw(map).unwrap()], "{file}");
    }
}
