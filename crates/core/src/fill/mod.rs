//! Full grids, from which puzzles are cut. `docs/methods.md` explains the methods.

mod backtracking;
mod bands;
mod dive;
mod non_consecutive;
mod permutation;
mod regions;

use crate::cancel::{Cancel, NEVER};
use crate::name::named_enum;
use crate::shape::kind::KindParts;
use crate::solve::lanes::Lanes;
use crate::solve::outcome::End;
use crate::solve::plain::{Search, SearchOrder};
use crate::{Grid, Kind, Random, Shape, ShapeError, Size, Variant};

named_enum! {
    /// A way to build a full grid.
    ///
    /// ```
    /// assert_eq!("permutation".parse(), Ok(sudoku_press_core::Method::Permutation));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Method as "method" {
        /// A random search, from which any grid can come out. The classic 9×9 is built band by
        /// band; other shapes try digits in a random order, and go back where none fits.
        #[default]
        Backtracking = "backtracking",
        /// Repeat one shuffled box in a fixed pattern. Every grid is the same one in disguise.
        Permutation = "permutation",
    }
}

/// Why no full grid can be made.
///
/// ```
/// use sudoku_press_core::{FillError, Method, Random, Size, Variant};
///
/// let grid = Method::Permutation.fill(Size::Nine, Variant::Diagonal, &mut Random::new(1));
/// assert_eq!(grid, Err(FillError::NotClassic(Variant::Diagonal)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// The shape does not exist.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The permutation method's pattern breaks this variant's houses.
    #[error("the permutation method makes only classic grids; use backtracking for {0}")]
    NotClassic(Variant),
    /// No grid keeps these rules, or none was found in the time that any usual kind takes.
    #[error(
        "found no full {0} grid: its rules leave none, or too few to find; drop one of them, or try another size"
    )]
    NoGrid(Kind),
    /// Markings are read off a full grid, which has none of its own.
    #[error("a full grid has no markings, so it cannot be a {0}; leave them out")]
    Marked(Kind),
}

impl Method {
    /// A random full grid. A jigsaw gets fresh regions.
    ///
    /// ```
    /// use sudoku_press_core::{Method, Random, Size, Variant};
    ///
    /// let grid = Method::Backtracking.fill(Size::Nine, Variant::Jigsaw, &mut Random::new(1))?;
    /// assert_eq!((grid.clue_count(), grid.clash()), (81, None));
    /// # Ok::<(), sudoku_press_core::FillError>(())
    /// ```
    pub fn fill(
        self,
        size: Size,
        variant: Variant,
        random: &mut Random,
    ) -> Result<Grid, FillError> {
        Filler::new(self, Kind::new(size, variant)?, SearchOrder::V1)?.insist(random, &NEVER)
    }
}

/// A method, and a kind of grid that it can fill.
#[derive(Clone, Copy, Debug)]
pub struct Filler {
    method: Method,
    kind: Kind,
    order: SearchOrder,
}

/// The starts after which a kind counts as having no grid.
const MOST_STARTS: usize = 3000;
/// The nodes in which a search may show that a kind has no grid.
const NODES_TO_REFUTE: u64 = 2000;

impl Filler {
    /// Refuses a `kind` that `method` cannot fill. Backtracking searches in `order`.
    pub fn new(method: Method, kind: Kind, order: SearchOrder) -> Result<Self, FillError> {
        let is_refuted = |shape| {
            Search::new(&Grid::empty(shape), order).within(NODES_TO_REFUTE).run(|_| false)
                == End::Exhausted
        };
        match method {
            _ if kind.has_markings() => Err(FillError::Marked(kind)),
            Method::Permutation if !kind.is_classic() => Err(FillError::NotClassic(kind.variant())),
            _ if !kind.is_classic() && Shape::of(kind).is_ok_and(is_refuted) => {
                Err(FillError::NoGrid(kind))
            }
            Method::Permutation | Method::Backtracking => Ok(Self { method, kind, order }),
        }
    }

    /// A random full grid, from as many starts as it takes. A jigsaw gets fresh regions at each.
    pub fn insist(self, random: &mut Random, cancel: &Cancel) -> Result<Grid, FillError> {
        let mut starts = (0..MOST_STARTS).take_while(|_| !cancel.is_set());
        starts.find_map(|_| self.start(random)).ok_or(FillError::NoGrid(self.kind))
    }

    /// A random full grid. A kind that is not known to have plenty gets one start, so that the
    /// caller can count its failures.
    pub fn fill(self, random: &mut Random) -> Option<Grid> {
        let has_plenty = self.kind.is_of_houses() && self.kind.variants().iter().count() <= 1;
        if has_plenty { self.insist(random, &NEVER).ok() } else { self.start(random) }
    }

    /// What [`Filler::fill`] gives for each of `randoms`.
    pub fn fill_all(
        self,
        randoms: &mut [Random],
        lanes: Lanes,
        cancel: &Cancel,
    ) -> Vec<Option<Grid>> {
        let mut grids = match Shape::of(self.kind) {
            Ok(shape) if self.dives() && lanes != Lanes::None => {
                dive::fill_all(&shape, randoms, lanes)
            }
            _ => vec![None; randoms.len()],
        };
        for (grid, random) in grids.iter_mut().zip(randoms).take_while(|_| !cancel.is_set()) {
            if grid.is_none() {
                *grid = self.fill(random);
            }
        }
        grids
    }

    /// Whether it goes by the plain solver, and that often has no need to go back.
    fn dives(self) -> bool {
        let Self { method, kind, .. } = self;
        method == Method::Backtracking && kind.is_one_grid_of_houses() && !kind.fits_lanes()
    }

    /// One search for a random full grid, which gives up where a fresh start is the better bet.
    fn start(self, random: &mut Random) -> Option<Grid> {
        let Self { method, kind, order } = self;
        if kind == Kind::default() && method == Method::Backtracking {
            return Some(bands::fill(random));
        }
        let shape = Shape::of(kind).unwrap_or_else(|_| regions::draw(kind, random));
        match method {
            Method::Permutation => Some(permutation::fill(shape, random)),
            Method::Backtracking if non_consecutive::takes(kind) => {
                non_consecutive::fill(shape, random)
            }
            Method::Backtracking => backtracking::fill(shape, order, random),
        }
    }
}
