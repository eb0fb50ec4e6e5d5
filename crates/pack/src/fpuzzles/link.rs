//! Links that hold a whole puzzle: its JSON, compressed with lz-string.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Text, ensure};

const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";

/// What stands before the data, in the links of f-puzzles and of SudokuPad.
const MARKERS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];

/// How every JSON object begins once it is compressed.
const START: &str = "N4";

/// Fewer characters hold no grid.
const SHORTEST: usize = 40;

/// What is unpacked can grow with the square of this, to some 60 MB.
const LONGEST: usize = 16_384;

/// The link that opens `json` in SudokuPad.
pub fn to(json: &str) -> String {
    let data = lz_str::compress_to_base64(json);
    // The crate pads more than lz-string does.
    let data = data.trim_end_matches('=');
    let data = format!("{data:=<width$}", width = data.len().next_multiple_of(4));
    format!("{SUDOKUPAD}{}", utf8_percent_encode(&data, NON_ALPHANUMERIC))
}

/// The data in `word`, if it is such a link or that data alone.
pub fn data_in(word: &str) -> Option<&str> {
    if word.len() < SHORTEST || !word.contains(START) {
        return None;
    }
    let after = |marker: &&str| Some(word.split_once(marker)?.1);
    let mut starts = [word].into_iter().chain(MARKERS.iter().filter_map(after));
    let rest = starts.find(|rest| rest.starts_with(START))?;
    let data = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"+/=%".contains(c)).next()?;
    // A grid in letters may begin in the same way.
    (data.len() >= SHORTEST && data.contains(char::is_lowercase)).then_some(data)
}

/// The JSON in the `data` of a link.
pub fn unpack(data: &str) -> Result<String> {
    let data = percent_decode_str(data).decode_utf8_lossy();
    ensure!(
        data.len() <= LONGEST,
        "this link is longer than the limit of {LONGEST} characters; give its JSON"
    );
    let units = lz_str::decompress_from_base64(&data).filter(|units| !units.is_empty());
    let units = units.context("this link is damaged or cut short")?;
    ensure!(
        units.len() <= Text::MAX_LINE_BYTES,
        "this link holds more than the limit of {} MiB",
        Text::MAX_LINE_BYTES >> 20
    );
    Ok(String::from_utf16_lossy(&units))
}
