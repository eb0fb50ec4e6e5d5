//! The header of a NumPy array: a line of Python that gives its type, order and shape.
//!
//! `npyz` would parse it, but brings a parser generator and a dozen more crates to the first build.

use std::io::Read;

use serde::Deserialize;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure};

pub const MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy's own limit.
const LONGEST_HEADER: usize = 10_000;
/// The values start at a multiple of this.
const ALIGNMENT: usize = 64;

#[derive(Deserialize)]
pub struct ArrayHeader {
    /// The type of a value, such as `<i8`: its byte order, its sort and its size.
    pub descr: String,
    /// Whether the first index changes fastest.
    pub fortran_order: bool,
    pub shape: Vec<u64>,
}

impl ArrayHeader {
    /// Leaves `from` at the first value.
    pub fn read(from: &mut impl Read) -> Result<Self> {
        let (mut start, mut length) = ([0; MAGIC.len() + 2], [0; 4]);
        from.read_exact(&mut start)?;
        ensure!(start.starts_with(MAGIC), Unreadable: "it is no NumPy array");
        from.read_exact(&mut length[..if start[MAGIC.len()] == 1 { 2 } else { 4 }])?;
        let length = u32::from_le_bytes(length) as usize;
        ensure!(length <= LONGEST_HEADER, Unreadable: "its header is damaged");
        let mut python = vec![0; length];
        from.read_exact(&mut python)?;
        let as_json = [("'", "\""), (" ", ""), ("(", "["), (",)", ")"), (")", "]"), (",}", "}")];
        let python =
            String::from_utf8_lossy(&python).replace("True", "true").replace("False", "false");
        let json = as_json.iter().fold(python, |text, (old, new)| text.replace(old, new));
        serde_json::from_str(&json).ok().context(
            "its header is damaged, or its values are records; save a plain array of numbers",
        )
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { descr, fortran_order, .. } = self;
        let (order, shape) =
            (if *fortran_order { "True" } else { "False" }, self.shape_in_python());
        let python =
            format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}");
        let start = MAGIC.len() + 4;
        let length = (start + python.len() + 1).next_multiple_of(ALIGNMENT) - start;
        let line = format!("{python:0$}\n", length - 1);
        [MAGIC, &[1, 0], &(length as u16).to_le_bytes(), line.as_bytes()].concat()
    }

    pub fn shape_in_python(&self) -> String {
        let sizes = Vec::from_iter(self.shape.iter().map(u64::to_string)).join(", ");
        format!("({sizes}{})", if self.shape.len() == 1 { "," } else { "" })
    }
}
