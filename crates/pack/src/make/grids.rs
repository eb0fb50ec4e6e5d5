//! Full grids, which need no section and may repeat.

use std::sync::Arc;

use sudoku_press_book::internal::{Group, Outline};
use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;
use sudoku_press_core::{Cancel, FillError, Grid, Outcome};

use super::options::PackOptions;
use crate::record::Record;
use crate::run::{Activity, Run, Worker};
use crate::seed::draw_seed;
use crate::write::{Description, Output, Outputs, Subject, Written};

/// The grids that a worker makes at a time.
const CHUNK: u64 = 512;

/// What gives the grid at a position.
type GridAt = dyn Fn(u64, &Cancel) -> Result<Grid, FillError> + Send + Sync;

/// Full grids, ready to be made.
pub struct Grids {
    /// The seed that was given or drawn.
    pub seed: u64,
    /// How many they are.
    pub count: u64,
    description: Description,
    grid_at: Arc<GridAt>,
}

impl Grids {
    /// The keys of those options that are obeyed.
    pub const KEYS: &[&str] = &["count", "method", "size", "variant", "box", "seed", "generator"];

    /// Refuses a kind that has no grid by the method.
    pub fn new(options: &PackOptions) -> Result<Self> {
        let (request, version) = (options.request(None), options.version()?);
        let (kind, count) = (request.kind()?, options.count.unwrap_or(1));
        let seed = options.seed.map_or_else(draw_seed, Ok)?;
        let groups = vec![Group { section: None, count, kind, level: None, is_dated: false }];
        let description = Description {
            seed: Some(seed),
            generator: Some(version.number),
            rated: false,
            ..Description::new(Subject::Grids, Outline { groups, mixed: false })
        };
        let grid_at = Arc::new(version.grids(seed, kind, request.method)?);
        Ok(Self { seed, count, description, grid_at })
    }

    /// Makes them into `output`.
    pub fn write(self, output: Output, run: &Run) -> Result<Vec<Written>> {
        run.attempt(|| self.write_all(output, run))
    }

    fn write_all(self, output: Output, run: &Run) -> Result<Vec<Written>> {
        let Self { count, description, grid_at, .. } = self;
        let mut outputs = Outputs::open(output.targets(run)?, &description, run)?;
        let (encoder, mut advance) =
            (outputs.encoder.clone(), run.begin(Activity::Making, Some(count)));
        let make = move |start: u64, worker: &Worker| {
            let mut records = Vec::with_capacity(CHUNK as usize);
            for position in start..start + CHUNK.min(count - start) {
                let full = grid_at(position, &worker.cancel);
                let full = check_cancel(&worker.cancel).and_then(|()| Ok(full?))?;
                records.push(Record::solved(position + 1, Outcome::Unique(full.clone()), full));
            }
            Ok((records.len() as u64, encoder.encode(&records, worker)?))
        };
        for made in run.pool.map((0..count).step_by(CHUNK as usize), make) {
            let (count, piece) = made?;
            advance(count);
            outputs.write(piece)?;
        }
        Ok(outputs.finish()?.0)
    }
}
