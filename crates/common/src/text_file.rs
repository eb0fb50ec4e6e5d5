//! A small file that people edit, read whole.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Context, Result, ensure};
use crate::text::{Text, encoding_of};

/// No recipe, template or page comes near this size; a larger file was named by mistake.
const MOST_BYTES: u64 = 4 << 20;

/// A text that can name its lines.
#[derive(Clone, Debug)]
pub struct TextFile {
    /// What messages call it.
    pub name: String,
    /// Its content.
    pub text: String,
}

impl TextFile {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        Self::decode(&name, &bytes)
    }

    /// Reads UTF-8 or UTF-16, with or without a byte order mark.
    pub fn read(name: impl Display, bytes: &[u8]) -> Result<Self> {
        Self::decode(&name.to_string(), bytes)
    }

    fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "{name} is larger than 4 MB, so it is no recipe, template or page; check the file's name"
        );
        let text = io::read_to_string(Text::new(bytes, Box::new(bytes)))?;
        let file = Self { name: name.to_owned(), text };
        let (_, encoding, is_malformed) = encoding_of(bytes).decode(bytes);
        ensure!(
            !is_malformed,
            "{}: this is not {} text; save the file as UTF-8",
            file.place(file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)),
            encoding.name()
        );
        Ok(file)
    }

    /// Such as `a.toml, line 3`, for the byte at `offset`.
    pub fn place(&self, offset: usize) -> String {
        format!("{}, line {}", self.name, self.lines_before(offset) + 1)
    }

    /// The line, from 0, of the place with which `message` begins, and the rest of it.
    pub fn line_in<'a>(&self, message: &'a str) -> Option<(usize, &'a str)> {
        let (number, rest) =
            message.strip_prefix(&self.name)?.strip_prefix(", line ")?.split_once(": ")?;
        Some((number.parse::<usize>().ok()?.checked_sub(1)?, rest))
    }

    /// The line, from 0, of the byte at `offset`.
    pub fn lines_before(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}
