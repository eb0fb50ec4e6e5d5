//! OpenSudoku's XML, of both versions.

use std::io::{Read, Take};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Text, bail, error};

use super::collector::{Collector, Parser};
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;

pub struct Games<'a> {
    /// The limit is renewed for each element.
    reader: quick_xml::Reader<Take<Text<'a>>>,
    buffer: Vec<u8>,
    depth: usize,
}

const MAX_NESTING: usize = 64;

impl<'a> Games<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { reader: quick_xml::Reader::from_reader(text.take(0)), buffer: Vec::new(), depth: 0 }
    }
}

impl Parser for Games<'_> {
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
            Event::Eof => return Ok(false),
            _ => {}
        }
        if let Event::Start(element) | Event::Empty(element) = &event
            && element.local_name().as_ref().eq_ignore_ascii_case("game")
        {
            match cells_of(element) {
                Ok(cells) => collector.record(line, &cells, &[])?,
                Err(cause) => collector.fault(line, cause)?,
            }
        }
        Ok(true)
    }
}

fn cells_of(game: &BytesStart) -> Result<String> {
    let Some(data) = game.try_get_attribute("data").map_err(|it| error!("{it}"))? else {
        bail!("this game has no `data`");
    };
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(|it| error!("{it}"))?;
    let Some(saved) = data.trim_start().strip_prefix("version:") else {
        return Ok(symbols::squeeze(&data).into_owned());
    };
    // A saved game has `value|notes|editable|` for each cell. Only givens are not editable.
    let saved = saved.trim_start().split_once(char::is_whitespace).map_or("", |(_, cells)| cells);
    let parts: Vec<&str> = saved.split('|').map(str::trim).collect();
    let cell = |&[value, _, editable]: &[&str; 3]| match editable {
        "0" => symbols::cell(value).map(char::from),
        "1" => Some('.'),
        _ => None,
    };
    let cells: Option<String> = parts.as_chunks().0.iter().map(cell).collect();
    cells.ok_or_else(|| error!("this saved game has a cell that is not value|notes|editable"))
}
