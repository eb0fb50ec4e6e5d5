//! Checksums, as manifests and the names of parts spell them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The SHA-256 of a file, in hex.
pub fn sha256_of(path: &Path) -> Result<String> {
    let hash = || {
        let (mut file, mut hasher, mut block) =
            (File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
        loop {
            match file.read(&mut block)? {
                0 => return io::Result::Ok(hex(&hasher.finalize())),
                length => hasher.update(&block[..length]),
            }
        }
    };
    hash().with_context(|| format!("cannot read {}", path.display()))
}
