//! Parts: fixed ranges of positions that wait on disk, stamped with all that decides their content.
//!
//! A file is the stamp, the puzzles, and a CRC of the puzzles. It is renamed into place once it is
//! whole, and one that is cut short, damaged or stamped otherwise is simply made again.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use sudoku_press_common::Result;
use sudoku_press_common::internal::Context;

use super::filled::{Codec, Filled};
use super::pack::Pack;
use super::section::Section;
use crate::checksum::hex;
use crate::run::Worker;

const STAMP_BYTES: usize = 32;
/// The positions made at a time, which bounds the memory for them.
const BATCH: u64 = 512;

/// The parts of a pack, in a folder.
#[derive(Clone)]
pub struct Parts {
    pub pack: Pack,
    folder: PathBuf,
    /// Whether puzzles carry their grades.
    pub graded: bool,
}

/// Some positions of one section.
pub struct Part {
    sections: Arc<[Section]>,
    pub section_number: usize,
    pub positions: Range<u64>,
    pub codec: Codec,
    path: PathBuf,
    stamp: [u8; STAMP_BYTES],
}

/// Enough parts to share out and to lose little, but not a file for every puzzle of a million.
fn positions_in_a_part(section: &Section) -> u64 {
    (section.count / 64).next_power_of_two().clamp(2, 4096)
}

impl Parts {
    /// The extension of a part, and of one that is being written.
    pub const EXTENSIONS: [&'static str; 2] = ["part", "unfinished"];

    /// `outputs_need_grades` and the pack's order decide whether the puzzles are graded.
    pub fn new(pack: &Pack, folder: &Path, outputs_need_grades: bool) -> Self {
        let graded = outputs_need_grades || pack.sections.iter().any(Section::is_by_effort);
        Self { pack: pack.clone(), folder: folder.to_owned(), graded }
    }

    /// Every part, in the order of sections and positions.
    pub fn all(&self) -> impl Iterator<Item = Part> {
        self.pack.sections.iter().enumerate().flat_map(move |(number, section)| {
            let starts = (0..section.count).step_by(positions_in_a_part(section) as usize);
            starts.map(move |start| self.holding(number, start))
        })
    }

    /// The part that has `position` of the section with this number.
    pub fn holding(&self, section_number: usize, position: u64) -> Part {
        let section = &self.pack.sections[section_number];
        let length = positions_in_a_part(section);
        let start = position / length * length;
        let positions = start..section.count.min(start + length);
        let codec = section.codec(self.graded);
        let (program, generator) = (env!("CARGO_PKG_VERSION"), section.maker.version);
        let (seed, name, request) = (section.seed, &section.label.name, section.maker.key);
        let graded = codec.graded;
        let stamp: [u8; STAMP_BYTES] = Sha256::digest(format!(
            "{program} {generator} {seed} {name:?} {request:?} {positions:?} {graded}"
        ))
        .into();
        let label: String = name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
        let tag = hex(&stamp[..6]);
        let path = self.folder.join(format!("{label}-{start:09}-{tag}.{}", Self::EXTENSIONS[0]));
        Part {
            sections: Arc::clone(&self.pack.sections),
            section_number,
            positions,
            codec,
            path,
            stamp,
        }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

impl Part {
    pub fn len(&self) -> u64 {
        self.positions.end - self.positions.start
    }

    fn puzzle_bytes(&self) -> usize {
        self.len() as usize * self.codec.width()
    }

    /// The stored puzzles, if the file is there and is whole.
    pub fn load(&self) -> Option<Vec<u8>> {
        let mut file = File::open(&self.path).ok()?;
        let (mut stamp, mut puzzles, mut sum) =
            ([0; STAMP_BYTES], vec![0; self.puzzle_bytes()], [0; 4]);
        for field in [&mut stamp[..], &mut puzzles, &mut sum] {
            file.read_exact(field).ok()?;
        }
        (stamp == self.stamp && sum == checksum(&puzzles)).then_some(puzzles)
    }

    /// Makes the puzzles and stores them.
    pub fn make(&self, worker: &Worker) -> Result<Vec<u8>> {
        let mut puzzles = Vec::with_capacity(self.puzzle_bytes());
        for start in self.positions.clone().step_by(BATCH as usize) {
            let batch = start..self.positions.end.min(start + BATCH);
            for filled in
                self.sections[self.section_number].fill(batch, self.codec.graded, worker)?
            {
                self.codec.encode(&filled, &mut puzzles);
            }
        }
        self.save(&puzzles).with_context(|| format!("cannot write {}", self.path.display()))?;
        Ok(puzzles)
    }

    fn save(&self, puzzles: &[u8]) -> std::io::Result<()> {
        // Two shards given the same number may write the same part at once.
        let mut name = tempfile::Builder::new();
        let suffix = format!(".{}", Parts::EXTENSIONS[1]);
        let folder = self.path.parent().unwrap_or(Path::new("."));
        let mut file = name.suffix(&suffix).make_in(folder, |path| File::create_new(path))?;
        for field in [&self.stamp[..], puzzles, &checksum(puzzles)] {
            file.as_file_mut().write_all(field)?;
        }
        fs::rename(file.into_temp_path().keep()?, &self.path)
    }

    /// Reads the puzzles at `positions`, which lie in this part, from a file known to be whole.
    pub fn read(&self, positions: Range<u64>) -> Result<Vec<Filled>> {
        let width = self.codec.width() as u64;
        let offset = STAMP_BYTES as u64 + (positions.start - self.positions.start) * width;
        let mut bytes = vec![0; ((positions.end - positions.start) * width) as usize];
        File::open(&self.path)
            .and_then(|mut file| {
                file.seek(SeekFrom::Start(offset)).and(file.read_exact(&mut bytes))
            })
            .with_context(|| format!("cannot read {}", self.path.display()))?;
        self.codec.decode_all(&bytes).collect()
    }
}
