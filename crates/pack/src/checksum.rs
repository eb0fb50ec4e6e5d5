//! Checksums, as manifests and the names of parts spell them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use sha2::{Digest, Sha256};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, check_cancel};
use sudoku_press_core::Cancel;

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The SHA-256 of a file, in hex.
pub fn sha256_of(path: &Path, cancel: &Cancel) -> Result<String> {
    let hash = || -> Result<String> {
        let (mut file, mut hasher, mut block) =
            (File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
        loop {
            check_cancel(cancel)?;
            match file.read(&mut block)? {
                0 => return Ok(hex(&hasher.finalize())),
                length => hasher.update(&block[..length]),
            }
        }
    };
    hash().with_context(|| format!("cannot read {}", path.display()))
}
