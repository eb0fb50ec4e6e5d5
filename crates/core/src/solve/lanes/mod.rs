//! The vector solver for the classic 9×9: one puzzle in each lane.
//!
//! # Layout
//!
//! A *band word* holds the 27 cells of three rows. Each row is followed by a guard bit that is
//! always clear, so that one addition or subtraction works on all three rows without mixing them:
//!
//! ```text
//!   bit  29 28      20 19 18      10  9  8       0
//!         g  [ row 2 ]  g  [ row 1 ]  g  [ row 0 ]      column 0 is a row's lowest bit
//! ```
//!
//! A board is 27 such words, one for each digit and band, with the cells where the digit may still
//! go. A vector holds the same word of 4, 8 or 16 boards:
//!
//! ```text
//!                      lane 0   lane 1   lane 2   ...
//!   digit 1, band 0  [  word  |  word  |  word  | ... ]   one vector
//!   digit 1, band 1  [  word  |  word  |  word  | ... ]
//!         ...
//!   digit 9, band 2  [  word  |  word  |  word  | ... ]
//!                      one board
//! ```
//!
//! No instruction crosses lanes, so one source serves every width.
//!
//! # Method
//!
//! A branch-free [`sweep`] applies singles and locked candidates to all lanes at once. After each,
//! the [`driver`] tends only the lanes that are solved, dead or stuck: it guesses, backtracks on
//! that lane's own stack, or loads the next of the [`Questions`].

pub mod board;
pub mod clues;
mod driver;
mod layout;
pub mod questions;
pub mod settle;
mod sweep;

use fearless_simd::{Simd, u32x4, u32x8, u32x16};
use questions::Questions;

use crate::name::named_enum;

named_enum! {
    /// The vector instructions to solve with. They change the speed, and never a result.
    ///
    /// ```
    /// use sudoku_press_core::internal::Lanes;
    ///
    /// assert!(Lanes::Avx2.available() <= Lanes::best());
    /// ```
    #[non_exhaustive]
    pub enum Lanes as "vector path" {
        /// None: the vector solver takes no puzzle.
        None = "none",
        /// Four lanes, on SSE2 or NEON.
        Baseline = "baseline",
        /// Eight lanes.
        Avx2 = "avx2",
        /// Sixteen lanes, on Ice Lake, Zen 4 and later.
        Avx512 = "avx512",
    }
}

impl Default for Lanes {
    fn default() -> Self {
        Self::best()
    }
}

impl Lanes {
    /// The widest path that this CPU has.
    pub fn best() -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        match fearless_simd::Level::new() {
            level if level.as_avx512().is_some() => return Self::Avx512,
            level if level.as_avx2().is_some() => return Self::Avx2,
            _ => {}
        }
        Self::Baseline
    }

    /// The path that really runs when this one is asked for.
    pub fn available(self) -> Self {
        self.min(Self::best())
    }

    /// Does `work` with these instructions, up to AVX2. Only what is inlined into it has them.
    #[inline(always)]
    pub fn widen<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(simd) = fearless_simd::Level::new().as_avx2().filter(|_| self >= Self::Avx2) {
            return simd.vectorize(work);
        }
        work()
    }

    /// Searches every board of `questions`. [`Lanes::None`] takes none of them.
    pub fn answer(self, questions: &mut impl Questions) {
        if self == Self::None {
            return;
        }
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            let level = fearless_simd::Level::new();
            if let Some(simd) = level.as_avx512().filter(|_| self >= Self::Avx512) {
                return answer_with::<_, u32x16<_>>(simd, questions);
            }
            if let Some(simd) = level.as_avx2().filter(|_| self >= Self::Avx2) {
                return answer_with::<_, u32x8<_>>(simd, questions);
            }
        }
        on_baseline!(|simd| answer_with::<_, u32x4<_>>(simd, questions));
    }
}

/// Evaluates `$body` with `$simd` as the instructions that the build may assume.
///
/// Where that is SSE2 it is named, since `dispatch!` would compile `$body` for three more levels.
#[cfg(all(target_arch = "x86_64", not(target_feature = "sse4.2")))]
macro_rules! on_baseline {
    (|$simd:ident| $body:expr) => {{
        let $simd = fearless_simd::Level::baseline().as_sse2().expect("every x86-64 has SSE2");
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $body,
        )
    }};
}
#[cfg(not(all(target_arch = "x86_64", not(target_feature = "sse4.2"))))]
macro_rules! on_baseline {
    (|$simd:ident| $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::baseline(), $simd => $body)
    };
}
pub(crate) use on_baseline;

/// Evaluates `$body` with `$simd` as the instructions of `$lanes`, up to AVX2.
macro_rules! on_256_bits {
    ($lanes:expr, |$simd:ident| $body:expr) => {{
        #[allow(unused_labels, unused_variables, reason = "only x86 has a wider path")]
        'done: {
            let lanes = $lanes;
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            if let Some($simd) = fearless_simd::Level::new().as_avx2()
                && lanes >= $crate::solve::lanes::Lanes::Avx2
            {
                break 'done fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $body,
                );
            }
            $crate::solve::lanes::on_baseline!(|$simd| $body)
        }
    }};
}
pub(crate) use on_256_bits;

/// Searches on `width` lanes built from the baseline's vectors, to test every width on any CPU.
pub fn answer_at_width(width: usize, questions: &mut impl Questions) {
    on_baseline!(|simd| match width {
        4 => answer_with::<_, u32x4<_>>(simd, questions),
        8 => answer_with::<_, u32x8<_>>(simd, questions),
        _ => answer_with::<_, u32x16<_>>(simd, questions),
    });
}

/// All that the driver calls is inlined here, so that it is compiled for the instructions of `S`.
#[inline]
fn answer_with<S: Simd, V: sweep::Vector<S>>(simd: S, questions: &mut impl Questions) {
    simd.vectorize(
        #[inline(always)]
        || driver::run::<S, V, _>(simd, questions),
    );
}
