//! Parts: fixed ranges of positions that wait on disk, stamped with all that decides their content.
//!
//! A file is the stamp, the offset of each puzzle and of their end, the puzzles, and a CRC of the
//! offsets and puzzles. It is renamed into place once it is whole, and one that is cut short,
//! damaged or stamped otherwise is simply made again.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use sudoku_press_common::Result;
use sudoku_press_common::internal::Context;

use super::filled::{Codec, Filled};
use super::kept::{KeptParts, STAMP_BYTES};
use super::pack::Pack;
use super::section::Section;
use crate::checksum::hex;
use crate::run::Worker;

const OFFSET_BYTES: usize = size_of::<u32>();

/// The parts of a pack: those that it keeps in memory, and those in a folder.
#[derive(Clone)]
pub struct Parts {
    pub pack: Pack,
    /// Without one, new parts are kept in memory too.
    folder: Option<PathBuf>,
    /// Whether puzzles carry their grades.
    pub graded: bool,
}

/// Some positions of one section.
pub struct Part {
    sections: Arc<[Section]>,
    pub section_number: usize,
    pub positions: Range<u64>,
    pub codec: Codec,
    path: Option<PathBuf>,
    kept: KeptParts,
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
        Self { pack: pack.clone(), folder: Some(folder.to_owned()), graded }
    }

    /// The parts that a book of `pack` needs, which touch no disk.
    pub fn in_memory(pack: &Pack) -> Self {
        Self { pack: pack.clone(), folder: None, graded: true }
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
        let (graded, layout) = ((codec.graded, section.options.nested), Codec::LAYOUT);
        let stamp: [u8; STAMP_BYTES] = Sha256::digest(format!(
            "{program} {layout} {generator} {seed} {name:?} {request:?} {positions:?} {graded:?}"
        ))
        .into();
        let label: String = name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
        let tag = hex(&stamp[..6]);
        let name = format!("{label}-{start:09}-{tag}.{}", Self::EXTENSIONS[0]);
        Part {
            sections: Arc::clone(&self.pack.sections),
            section_number,
            positions,
            codec,
            path: self.folder.as_ref().map(|folder| folder.join(name)),
            kept: self.pack.kept.clone(),
            stamp,
        }
    }
}

fn checksum(offsets: &[u8], puzzles: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(offsets);
    crc.update(puzzles);
    crc.sum().to_le_bytes()
}

fn save(path: &Path, fields: [&[u8]; 4]) -> io::Result<()> {
    // Two shards given the same number may write the same part at once.
    let mut name = tempfile::Builder::new();
    let suffix = format!(".{}", Parts::EXTENSIONS[1]);
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut file = name.suffix(&suffix).make_in(folder, |path| File::create_new(path))?;
    fields.into_iter().try_for_each(|field| file.as_file_mut().write_all(field))?;
    fs::rename(file.into_temp_path().keep()?, path)
}

impl Part {
    pub fn len(&self) -> u64 {
        self.positions.end - self.positions.start
    }

    fn offset_bytes(&self) -> usize {
        (self.len() as usize + 1) * OFFSET_BYTES
    }

    /// The stored puzzles, if the file is there and is whole.
    pub fn load(&self) -> Option<Vec<u8>> {
        let kept = self.kept.get(&self.stamp).map(|file| file.to_vec());
        let file = kept.or_else(|| fs::read(self.path.as_ref()?).ok())?;
        let (offsets, rest) =
            file.strip_prefix(&self.stamp)?.split_at_checked(self.offset_bytes())?;
        let (puzzles, sum) = rest.split_last_chunk()?;
        (*sum == checksum(offsets, puzzles)).then(|| puzzles.to_vec())
    }

    /// Makes the puzzles and stores them.
    pub fn make(&self, worker: &Worker) -> Result<Vec<u8>> {
        let section = &self.sections[self.section_number];
        let mut puzzles = Vec::with_capacity(self.len() as usize * self.codec.usual_length());
        let (mut offsets, length) = (vec![0; OFFSET_BYTES], section.batch_length());
        for start in self.positions.clone().step_by(length as usize) {
            let batch = start..self.positions.end.min(start + length);
            for filled in section.fill(batch, self.codec.graded, worker)? {
                self.codec.encode(&filled, &mut puzzles);
                offsets.extend((puzzles.len() as u32).to_le_bytes());
            }
        }
        let fields = [&self.stamp[..], &offsets, &puzzles, &checksum(&offsets, &puzzles)];
        match &self.path {
            Some(path) => {
                save(path, fields).with_context(|| format!("cannot write {}", path.display()))?;
            }
            None => self.kept.insert(self.stamp, fields.concat()),
        }
        Ok(puzzles)
    }

    /// Reads the puzzles at `positions`, which lie in this part, from a file known to be whole.
    pub fn read(&self, positions: Range<u64>) -> Result<Vec<Filled>> {
        let bytes = match (self.kept.get(&self.stamp), &self.path) {
            (None, Some(path)) => File::open(path)
                .and_then(|file| self.bytes_of(file, positions))
                .with_context(|| format!("cannot read {}", path.display()))?,
            (kept, _) => self.bytes_of(Cursor::new(kept.unwrap_or_default()), positions)?,
        };
        self.codec.decode_all(&bytes).collect()
    }

    fn bytes_of(&self, mut file: impl Read + Seek, positions: Range<u64>) -> io::Result<Vec<u8>> {
        let mut read = |start: usize, length: usize| {
            let mut bytes = vec![0; length];
            file.seek(SeekFrom::Start((STAMP_BYTES + start) as u64))?;
            file.read_exact(&mut bytes).map(|()| bytes)
        };
        let [first, end] =
            [positions.start, positions.end].map(|it| (it - self.positions.start) as usize);
        let offsets = read(first * OFFSET_BYTES, (end - first + 1) * OFFSET_BYTES)?;
        let [start, end] = [offsets.first_chunk(), offsets.last_chunk()]
            .map(|bytes| bytes.map_or(0, |&bytes| u32::from_le_bytes(bytes) as usize));
        read(self.offset_bytes() + start, end.saturating_sub(start))
    }
}
