//! Files that are damaged at random.

use sudoku_press_core::Random;
use sudoku_press_core::internal::prelude::*;

use sudoku_press_pack::*;

use crate::samples::{read, *};

const FRAGMENTS: &[&str] = &[
    "\n", "\r", ",", ";", "\"", "[", "]", "{", "}", "<", ">", "|", ":", "#", " ", "0", "G", "é",
    "\u{feff}", "E+78", "x",
];

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let mut below = |bound: usize| random.below(bound);
    for _ in 0..=below(3) {
        let start = below(bytes.len() + 1);
        let end = bytes.len().min(start + below(40));
        match below(5) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(start..end)),
            2 => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
            3 => drop(bytes.splice(start..start, FRAGMENTS[below(FRAGMENTS.len())].bytes())),
            _ => bytes.get_mut(start).into_iter().for_each(|byte| *byte = below(256) as u8),
        }
    }
}

fn our_file(name: &str) -> Vec<u8> {
    let records = [1, 2].map(|index| Record::new(index, P.parse().unwrap()));
    let folder = tempfile::tempdir().unwrap();
    write(&records, Output::file(folder.path().join(name)), &Run::default()).unwrap();
    std::fs::read(folder.path().join(name)).unwrap()
}

fn variant_files() -> Vec<String> {
    let marked = made("killer+thermo+kropki-pairs", "4");
    let formats = [Format::Txt, Format::Csv, Format::Jsonl, Format::Fpuzzles];
    let mut files = Vec::from(formats.map(|format| written(marked.clone(), format)));
    files.push(lz_str::compress_to_base64(&files[3]));
    files.extend(super::notations::killer_strings());
    files.extend(super::notations::SOLO_IDS.map(|(id, _)| id.to_owned()));
    files.extend(super::overlapping::canvases(made("twin", "9").puzzle()));
    files
}

#[test]
fn mutated_files_end_in_puzzles_or_one_line_of_error() {
    let foreign = super::forms::files().into_iter().map(|file| (file.into_bytes(), 60));
    let ours = ["a.parquet", "a.txt", "a.json", "a.csv.gz"].map(|name| (our_file(name), 400));
    let variants = variant_files().into_iter().map(|file| (file.into_bytes(), 100));
    let mut random = Random::new(1);
    let (mut readable, mut refused) = (0, 0);
    for (file, rounds) in foreign.chain(ours).chain(variants) {
        for round in 0..rounds {
            let mut bytes = file.clone();
            mutate(&mut bytes, &mut random);
            let options = skipping(round % 2 == 0);
            match read_with(&bytes, options) {
                Ok((entries, _)) => readable += usize::from(!entries.is_empty()),
                Err(error) => {
                    assert!(!format!("{error:#}").contains('\n'), "{error:#}");
                    refused += 1;
                }
            }
        }
    }
    assert!(readable > 500 && refused > 500, "{readable} were read, and {refused} refused");
}

/// Losing or gaining a cell anywhere must never pass for a clean file.
#[test]
fn a_lost_or_doubled_cell_is_never_read_in_silence() {
    let z = with_blank("0");
    let forms = [
        format!("{P}\n"),
        format!("{z},{S}\n"),
        rows(P, "").join("\n") + "\n",
        rows(&z, " ").join("\n") + "\n\n",
        rows(&z, ",").join("\n") + "\n",
        format!("{{\"puzzle\":\"{P}\"}}\n"),
        nested(P, "0") + "\n",
    ];
    for form in forms {
        let cells = form.match_indices(|c: char| c == '.' || c.is_ascii_digit()).take(81);
        for (place, _) in cells {
            let step =
                if form[place + 1..].starts_with([' ', ',']) && !form.contains(S) { 2 } else { 1 };
            let (before, after) = (&form[..place], &form[place + step..]);
            let cell = &form[place..place + step];
            for damaged in [format!("{before}{after}"), format!("{before}{cell}{cell}{after}")] {
                for file in [format!("{damaged}{form}"), format!("{form}{damaged}")] {
                    // Only where `00` is read for `0` is nothing lost.
                    let is_right = |puzzles: Vec<String>| puzzles == [P, P];
                    assert!(read(&file).map_or(true, is_right), "{file}");
                }
            }
        }
    }
}
