//! One NumPy array, as a column of a table.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Stream, ensure, error};
use sudoku_press_core::{Digit, Size};

use super::element::Element;
use crate::field::Field;
use crate::layouts::size_of_count;
use crate::npy::ArrayHeader;
use crate::read::names::Meaning;

/// An array in Fortran order is turned round in memory.
const LARGEST_IN_FORTRAN_ORDER: u64 = 1 << 30;
/// How much of an array is looked at to see how its digits count.
const SAMPLE_BYTES: usize = 1 << 16;

pub struct Array<'a> {
    pub name: String,
    header: ArrayHeader,
    element: Element,
    values: BufReader<Stream<'a>>,
    /// How many rows it has, and how many values each of them.
    pub length: u64,
    width: usize,
    /// Whether each cell is one higher than its digit, so that 0 is free for padding.
    pub is_shifted: bool,
    /// What its name says that it holds.
    field: Option<Field>,
}

fn cut_short(cause: io::Error) -> sudoku_press_common::Error {
    match cause.kind() {
        io::ErrorKind::UnexpectedEof => error!(Unreadable: "it ends before its last value"),
        _ => cause.into(),
    }
}

fn product(sizes: &[u64]) -> u64 {
    sizes.iter().copied().fold(1, u64::saturating_mul)
}

/// Whether the cells of a `sample` are one higher than their digits, which go up to `side`.
fn is_shifted(sample: &[f64], side: f64) -> bool {
    let share = |of| sample.iter().filter(|&&it| it == of).count() as f64 / sample.len() as f64;
    // A digit fills one cell in `side` at most. A stray value is rarer, and a blank commoner.
    let top = share(side + 1.0) * side;
    sample.iter().all(|value| (1.0..=side + 1.0).contains(value))
        && top < 1.25
        && (top > 0.25 || share(1.0) > 1.0 / 3.0)
}

impl<'a> Array<'a> {
    pub fn open(name: &str, mut stream: Stream<'a>) -> Result<Self> {
        let header = ArrayHeader::read(&mut stream)?;
        let element = Element::of(&header.descr)?;
        if header.fortran_order {
            let turned = in_row_order(&mut stream, &header.shape, element.size)?;
            stream = Box::new(Cursor::new(turned).chain(stream));
        }
        let (length, rest) = header.shape.split_first().unwrap_or((&1, &[]));
        let (length, width) = (*length, product(rest).try_into().unwrap_or(usize::MAX));
        let mut start = Vec::new();
        stream.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut start)?;
        let values: Stream = Box::new(Cursor::new(start).chain(stream));
        let mut array = Self {
            name: name.to_owned(),
            values: BufReader::with_capacity(SAMPLE_BYTES, values),
            header,
            element,
            length,
            width,
            is_shifted: false,
            field: Meaning::of(name).field,
        };
        array.look()?;
        Ok(array)
    }

    /// Tells from the first values whether it is one grid, and how its digits count.
    fn look(&mut self) -> Result<()> {
        let element = self.element;
        let sample = self.values.fill_buf()?.chunks_exact(element.size);
        let sample = Vec::from_iter(sample.map(|bytes| element.number(bytes)));
        let highest = sample.iter().copied().fold(0.0, f64::max);
        // Sixteen rows of sixteen are as many small grids, or a large one.
        let is_large = (self.length, self.width) == (16, 16) && highest > 5.0;
        if is_large || self.header.shape.len() == 2 && self.grid_size().is_none() {
            self.take_as_one_grid();
        }
        let Some(side) = self.grid_size().map(Size::get) else { return Ok(()) };
        self.is_shifted = is_shifted(&sample, side as f64);
        Ok(())
    }

    /// Makes all its values one row, if they are as many as a grid's.
    pub fn take_as_one_grid(&mut self) {
        let count = usize::try_from(product(&self.header.shape)).unwrap_or(usize::MAX);
        if size_of_count(count).is_some() && !self.element.is_text() {
            (self.length, self.width) = (1, count);
        }
    }

    fn grid_size(&self) -> Option<Size> {
        size_of_count(self.width).filter(|_| !self.element.is_text())
    }

    /// Whether its rows are grids or texts.
    pub fn may_hold_puzzles(&self) -> bool {
        self.grid_size().is_some() || self.element.is_text() && self.is_column()
    }

    /// Whether its rows are grids or single values.
    pub fn is_column(&self) -> bool {
        self.width == 1 || size_of_count(self.width).is_some() && self.element.size <= 8
    }

    pub fn shape(&self) -> String {
        self.header.shape_in_python()
    }

    /// Fails if anything follows its last row.
    pub fn finish(&mut self) -> Result<()> {
        ensure!(
            self.values.fill_buf()?.is_empty(),
            Unreadable: "more follows the array, as when `numpy.save` is called twice on one file; \
            save the `numpy.concatenate` of them"
        );
        Ok(())
    }

    /// Whether `row` is what our archives have for a record that lacks the field.
    fn is_no_value(&self, row: &[u8]) -> bool {
        use Field::*;
        match (self.field, &*self.header.descr) {
            (Some(Solution | Regions), "|u1") | (Some(Id), "<u8") => row.iter().all(|&it| it == 0),
            (Some(Solutions | Effort | Copy | Depth), "<i8") => row == (-1i64).to_le_bytes(),
            _ => false,
        }
    }

    /// The next row of a column.
    pub fn next_text(&mut self) -> Result<String> {
        let (element, mut row) = (self.element, vec![0; self.width * self.element.size]);
        self.values.read_exact(&mut row).map_err(cut_short)?;
        if self.is_no_value(&row) {
            return Ok(String::new());
        }
        if self.field == Some(Field::Id) && self.header.descr == "<u8" && self.width == 1 {
            return Ok(format!("{:016x}", element.bits(&row)));
        }
        let values = row.chunks(element.size);
        let symbol = |bytes| match element.number(bytes) - f64::from(u8::from(self.is_shifted)) {
            0.0 => Some('.'),
            value => {
                Digit::new(value as u8).filter(|it| f64::from(it.get()) == value).map(Digit::symbol)
            }
        };
        let cells = self.grid_size().and_then(|_| values.clone().map(symbol).collect());
        Ok(cells.unwrap_or_else(|| Vec::from_iter(values.map(|it| element.text(it))).join(" ")))
    }
}

/// The values of an array of `shape` in Fortran order, with the last index changing fastest.
fn in_row_order(stream: &mut Stream, shape: &[u64], size: usize) -> Result<Vec<u8>> {
    let (length, mut all) = (product(shape).saturating_mul(size as u64), Vec::new());
    ensure!(
        length <= LARGEST_IN_FORTRAN_ORDER,
        Unreadable: "it is in Fortran order, and larger than the limit of {} GiB for that; save it \
        after `numpy.ascontiguousarray`",
        LARGEST_IN_FORTRAN_ORDER >> 30
    );
    if stream.take(length).read_to_end(&mut all)? < length as usize {
        return Err(cut_short(io::ErrorKind::UnexpectedEof.into()));
    }
    let value = |mut rest: u64| {
        let place = shape.iter().rev().fold(0, |place, &count| {
            let index = rest % count;
            rest /= count;
            place * count + index
        });
        &all[place as usize * size..][..size]
    };
    Ok((0..product(shape)).flat_map(value).copied().collect())
}
