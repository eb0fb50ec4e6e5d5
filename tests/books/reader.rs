//! Reading a PDF as an outsider does: through Poppler and qpdf, with no code of ours.

use crate::support::{Run, Scratch, has_programs};

/// Pixels to a point in rendered pages.
const SCALE: f64 = 2.0;

pub fn has_pdf_tools() -> bool {
    has_programs(&["qpdf", "pdfinfo", "pdffonts", "pdftotext", "pdftoppm"])
}

/// Runs a PDF tool, which must have nothing to complain of.
#[track_caller]
pub fn tool(scratch: &Scratch, line: &str) -> String {
    let (program, args) = line.split_once(' ').unwrap();
    let run = Run::of(scratch.program(program).args(args.split(' ')));
    // That is how `pdftotext -bbox` remarks on a blank page.
    assert_eq!(run.stderr.replace("no word list\n", ""), "", "{line}");
    run.success()
}

/// All the text of `file`, with one space between words.
pub fn text(scratch: &Scratch, file: &str) -> String {
    let text = tool(scratch, &format!("pdftotext -layout {file} -"));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text of each page, with one space between words. `args` are a file, after any flags.
pub fn pages(scratch: &Scratch, args: &str) -> Vec<String> {
    let text = tool(scratch, &format!("pdftotext {args} -"));
    let page = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
    text.split_terminator('\u{c}').map(page).collect()
}

/// The objects and drawing operators of `file`, uncompressed.
pub fn source(scratch: &Scratch, file: &str) -> String {
    tool(scratch, &format!("qpdf --qdf {file} -"))
}

/// The operators and operands that draw the pages of a [`source`].
pub fn drawing(source: &str) -> Vec<&str> {
    let pages = source.split("%% Contents for page").skip(1);
    pages.flat_map(|page| page.split("endstream").next().unwrap().split_whitespace()).collect()
}

/// The least last operand of `operator` in a [`drawing`], which must use it.
pub fn least_operand(drawing: &[&str], operator: &str) -> f64 {
    let uses = drawing.windows(2).filter(|pair| pair[1] == operator);
    uses.map(|pair| pair[0].parse::<f64>().unwrap()).reduce(f64::min).unwrap()
}

/// The numbers after `key` in what `pdfinfo` says of page `page`.
pub fn info(scratch: &Scratch, file: &str, page: usize, key: &str) -> Vec<f64> {
    let info = tool(scratch, &format!("pdfinfo -box -f {page} -l {page} {file}"));
    let rest = info.split_once(&format!("{key}:")).unwrap().1.lines().next().unwrap();
    rest.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

/// In points from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub fn centre(self) -> (f64, f64) {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn holds(self, other: Self) -> bool {
        let (x, y) = other.centre();
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub area: Area,
}

/// A page of the PDF: its words and its picture.
pub struct Side {
    pub words: Vec<Word>,
    pub area: Area,
    /// Rows of pixels, eight to a byte; a set bit is black.
    rows: Vec<Vec<u8>>,
}

/// A captioned grid, as it is printed.
pub struct PrintedGrid {
    pub number: u64,
    pub area: Area,
}

pub fn sides(scratch: &Scratch, file: &str) -> Vec<Side> {
    let boxes = tool(scratch, &format!("pdftotext -bbox {file} -"));
    let pictures = scratch.program("pdftoppm").args(["-mono", "-r", "144", file]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&pictures.stderr), "");
    let mut pictures = pictures.stdout.as_slice();
    let side = |page: &str| {
        let quoted = |line: &str| -> Vec<f64> {
            line.split('"').skip(1).step_by(2).map(|number| number.parse().unwrap()).collect()
        };
        let word = |line: &str| {
            let (tag, rest) = line.trim().strip_prefix("<word ")?.split_once('>')?;
            let [left, top, right, bottom] = quoted(tag).try_into().unwrap();
            Some(Word {
                text: rest.replace("</word>", ""),
                area: Area { left, top, right, bottom },
            })
        };
        let [right, bottom] = quoted(page.lines().next().unwrap()).try_into().unwrap();
        let words = page.lines().filter_map(word).collect();
        Side {
            words,
            area: Area { left: 0.0, top: 0.0, right, bottom },
            rows: next_bitmap(&mut pictures),
        }
    };
    boxes.split("<page ").skip(1).map(side).collect()
}

fn next_bitmap(stream: &mut &[u8]) -> Vec<Vec<u8>> {
    let parts: Vec<_> = stream.splitn(4, u8::is_ascii_whitespace).collect();
    let [width, height] =
        [1, 2].map(|at| str::from_utf8(parts[at]).unwrap().parse::<usize>().unwrap());
    let (pixels, rest) = parts[3].split_at(width.div_ceil(8) * height);
    *stream = rest;
    pixels.chunks(width.div_ceil(8)).map(<[u8]>::to_vec).collect()
}

fn is_set(row: &[u8], x: usize) -> bool {
    row[x / 8] & (0x80 >> (x % 8)) != 0
}

impl Side {
    /// The smallest area that holds all the ink within `area`.
    pub fn ink(&self, area: Area) -> Option<Area> {
        let [left, top, right, bottom] =
            [area.left, area.top, area.right, area.bottom].map(|at| (at * SCALE) as usize);
        let bytes = left / 8..right.div_ceil(8);
        let (white, mut any) = (vec![0; bytes.len()], vec![0; self.rows[0].len()]);
        let mut inked = Vec::new();
        for y in (top..bottom).filter(|&y| self.rows[y][bytes.clone()] != white) {
            let mut row = self.rows[y].clone();
            for x in (bytes.start * 8..left).chain(right..bytes.end * 8) {
                row[x / 8] &= !(0x80 >> (x % 8));
            }
            if row[bytes.clone()] != white {
                inked.push(y);
                bytes.clone().for_each(|at| any[at] |= row[at]);
            }
        }
        let (first, last) =
            ((left..right).find(|&x| is_set(&any, x))?, (left..right).rfind(|&x| is_set(&any, x))?);
        let [left, top, right, bottom] =
            [first, inked[0], last + 1, inked.last()? + 1].map(|at| at as f64 / SCALE);
        Some(Area { left, top, right, bottom })
    }

    /// Each place in `area` where a number follows the words of `phrase`, with the number.
    pub fn numbers_after(&self, phrase: &str, area: Area) -> Vec<(Area, u64)> {
        let phrase: Vec<_> = phrase.split(' ').collect();
        let found = |words: &[Word]| {
            let (number, start) = words.split_last()?;
            let matches =
                start.iter().map(|word| &word.text).eq(&phrase) && area.holds(number.area);
            matches.then_some((words[0].area, number.text.parse().ok()?))
        };
        self.words.windows(phrase.len() + 1).filter_map(found).collect()
    }

    /// The grids in `area` whose caption is `label` and a number, found by their frames.
    pub fn grids(&self, label: &str, area: Area) -> Vec<PrintedGrid> {
        let grid = |(caption, number): (Area, u64)| {
            let (x, y) = ((caption.left * SCALE) as usize + 1, (caption.bottom * SCALE) as usize);
            let y = (y..y + 20).find(|&y| (x..x + 80).all(|x| is_set(&self.rows[y], x)))?;
            let side = (x..).take_while(|&x| is_set(&self.rows[y + 1], x)).count() as f64 / SCALE;
            let (left, top) = (caption.left, y as f64 / SCALE);
            Some(PrintedGrid {
                number,
                area: Area { left, top, right: left + side, bottom: top + side },
            })
        };
        self.numbers_after(label, area).into_iter().filter_map(grid).collect()
    }

    /// The symbols of a grid with `size` rows, in reading order, with `.` for an empty cell.
    pub fn symbols(&self, grid: &PrintedGrid, size: usize) -> String {
        let inside: Vec<_> = self.words.iter().filter(|word| grid.area.holds(word.area)).collect();
        let symbol = |index| {
            let cell = grid.cell(index, size);
            let found = inside.iter().filter(|word| cell.holds(word.area));
            format!("{:.<1}", found.map(|word| word.text.as_str()).collect::<String>())
        };
        (0..size * size).map(symbol).collect()
    }
}

impl PrintedGrid {
    pub fn cell(&self, index: usize, size: usize) -> Area {
        let side = (self.area.right - self.area.left) / size as f64;
        let left = self.area.left + side * (index % size) as f64;
        let top = self.area.top + side * (index / size) as f64;
        Area { left, top, right: left + side, bottom: top + side }
    }
}
