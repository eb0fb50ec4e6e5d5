//! OpenSudoku's XML, of both versions.

use std::io::{Read, Take};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Text, bail, error, quoted};
use sudoku_press_core::Size;

use super::collect::{Collector, Remark};
use super::looks;
use super::parser::Parser;
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;

pub struct Games<'a> {
    /// The limit is renewed for each element.
    reader: quick_xml::Reader<Take<Text<'a>>>,
    buffer: Vec<u8>,
    depth: usize,
    root: Option<String>,
}

const MAX_NESTING: usize = 64;

/// The roots of XML that we know, and cannot read.
const FOREIGN: [(&str, &str); 4] = [
    ("ksudoku", "a saved game of KSudoku"),
    ("html", "a web page"),
    ("svg", "a picture"),
    ("workbook", "a spreadsheet in XML"),
];
const ADVICE: &str = "give the puzzle as text, or as OpenSudoku's XML";

impl<'a> Games<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            reader: quick_xml::Reader::from_reader(text.take(0)),
            buffer: Vec::new(),
            depth: 0,
            root: None,
        }
    }
}

impl Parser<'_> for Games<'_> {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        let line = self.reader.get_ref().get_ref().line();
        self.reader.get_mut().set_limit(MAX_RECORD_BYTES as u64);
        self.buffer.clear();
        let event = self.reader.read_event_into(&mut self.buffer);
        if self.reader.get_ref().limit() == 0 {
            return Err(collector.fatal(line, too_long("element")));
        }
        let event =
            event.map_err(|it| collector.fatal(line, format!("this is not valid XML: {it}")))?;
        match &event {
            Event::Start(_) if self.depth == MAX_NESTING => {
                let cause = format!("the XML is nested deeper than the limit of {MAX_NESTING}");
                return Err(collector.fatal(line, cause));
            }
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => {
                return Err(collector.fatal(line, "the XML ends too soon; the file was cut short"));
            }
            Event::Eof if collector.count() == 0 && self.root.as_deref() != Some("opensudoku") => {
                let (name, root) =
                    (&collector.origin().name, quoted(self.root.as_deref().unwrap_or("")));
                bail!(NoPuzzles: "no puzzle in {name}, which is XML with the root {root}; {ADVICE}");
            }
            Event::Eof => return Ok(false),
            _ => {}
        }
        match &event {
            Event::Start(element) | Event::Empty(element) => {
                let name = element.local_name().as_ref().to_ascii_lowercase();
                let root = self.root.get_or_insert_with(|| name.clone());
                if let Some((_, what)) = FOREIGN.iter().find(|(known, _)| known == root) {
                    return Err(collector
                        .fatal(line, format!("this is {what}, which is not read; {ADVICE}")));
                } else if name == "game" {
                    game(line, element, collector)?;
                } else {
                    account_for(line, element.attributes_raw(), collector);
                }
            }
            Event::Comment(text) => collector.comment(line, text.as_ref()),
            Event::Text(text) => account_for(line, text.as_ref(), collector),
            Event::CData(text) => account_for(line, text.as_ref(), collector),
            _ => {}
        }
        Ok(true)
    }
}

fn account_for(line: u64, text: &str, collector: &mut Collector) {
    let is_near = |word: &&str| word.len() > 2 * symbols::MIN_CELLS && looks::looks_like_grid(word);
    looks::words(text)
        .filter(is_near)
        .for_each(|it| collector.remark(Remark::NearlyPuzzle, line, it));
}

fn game(line: u64, element: &BytesStart, collector: &mut Collector) -> Result<()> {
    let data = || {
        let data = element.try_get_attribute("data").map_err(|it| error!("{it}"))?;
        let data = data.context("this game has no `data`")?;
        data.normalized_value(XmlVersion::Implicit1_0).map_err(|it| error!("{it}"))
    };
    let cells = data().and_then(|data| match data.trim_start().strip_prefix("version:") {
        Some(saved) => {
            collector.remark(Remark::Progress, line, "");
            givens_of(saved)
                .context("this saved game does not have a value and a flag for 81 cells")
        }
        None => Ok(symbols::squeeze(&data).into_owned()),
    });
    match cells {
        Ok(cells) => collector.record(line, &cells, &[]),
        Err(cause) => collector.fault(line, cause),
    }
}

/// A saved game has three to five fields for each cell, as its version has it. The first is the
/// value, and one says that the cell may be edited, which only a given may not.
fn givens_of(saved: &str) -> Option<String> {
    let (_, fields) = saved.trim_start().split_once(char::is_whitespace)?;
    let fields = Vec::from_iter(fields.trim().trim_end_matches('|').split('|').map(str::trim));
    let width = (3..=5).find(|width| width * Size::Nine.cell_count() == fields.len())?;
    (2..width).rev().find_map(|flag| {
        let cell = |fields: &[&str]| match fields[flag] {
            "0" => symbols::cell(fields[0]).filter(|&it| !symbols::is_blank(it)).map(char::from),
            "1" => Some('.'),
            _ => None,
        };
        fields.chunks(width).map(cell).collect()
    })
}
