//! The choice of vector instructions.

use anyhow::{Context, Result};
use sudoku_press_core::internal::Lanes;

/// The vector path to solve on: the widest that the CPU has, unless the environment caps it.
pub fn chosen() -> Result<Lanes> {
    const CAP: &str = "SUDOKU_PRESS_SIMD";
    match std::env::var_os(CAP).filter(|cap| !cap.is_empty()) {
        Some(cap) => Ok(cap.to_string_lossy().parse::<Lanes>().context(CAP)?.available()),
        None => Ok(Lanes::best()),
    }
}
