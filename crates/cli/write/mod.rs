//! Writers: records become files, all of them or none.
//!
//! [`Outputs::open`] refuses what can be refused before any work. Workers turn records into
//! [`Piece`]s with an [`Encoder`], the ordered thread hands those to [`Outputs::write`], and
//! [`Outputs::finish`] puts the files in place. No byte depends on where the pieces were cut.

mod boxed;
mod chores;
mod description;
mod destination;
mod encoder;
mod gzip;
mod layout;
mod parquet;
mod plan;
mod sink;
mod steps;
mod target;
mod text;
mod value;

use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use chores::Chores;
pub use description::{Content, Description};
use destination::Staging;
use encoder::OutputEncoder;
pub use encoder::{Encoder, Piece};
use plan::Plan;
use sink::Sink;
pub use steps::StepData;
pub use target::{OutputArgs, Selection, Target};

use crate::exit::PipeClosed;
use crate::record::Field;
use crate::words::counted;

/// All the outputs of a run. Dropping them unfinished leaves every older file as it was.
pub struct Outputs {
    outputs: Vec<Output>,
    staging: Staging,
    encoder: Encoder,
    needs_grade: bool,
}

struct Output {
    sink: Sink,
    is_file: bool,
    count: u64,
    notes: Vec<String>,
}

/// What [`Outputs::finish`] did.
pub struct Finished {
    /// Lines for the closing summary.
    pub summary: Vec<String>,
    /// Every file written, covers and pictures included, by the path that its target gave.
    pub paths: Vec<PathBuf>,
}

impl Outputs {
    pub fn open(targets: Vec<Target>, description: &Description) -> Result<Self> {
        let mut staging = Staging::new(&description.protected);
        let mut plans = Vec::new();
        for target in targets {
            let failure =
                target.path.as_ref().map(|path| format!("cannot write {}", path.display()));
            let plan = Plan::new(target, description, &mut staging);
            plans.push(plan.map_err(|error| failure.into_iter().fold(error, Error::context))?);
        }
        let needs_grade =
            description.rated && plans.iter().any(|plan| plan.needs_grade(description.estimated));
        let chores = Chores::default();
        let mut outputs = Vec::new();
        for plan in &mut plans {
            let sink = Sink::open(plan, description, &mut staging, &chores);
            let sink = sink.with_context(|| format!("cannot write {}", plan.encoder.name))?;
            outputs.push(Output {
                sink,
                is_file: !plan.place.is_stream(),
                count: 0,
                notes: std::mem::take(&mut plan.notes),
            });
        }
        let encoders = plans.into_iter().map(|plan| plan.encoder).collect();
        Ok(Self { outputs, staging, encoder: Encoder { outputs: encoders, chores }, needs_grade })
    }

    /// Whether any output shows [`Record::id`](crate::record::Record::id).
    pub fn needs_id(&self) -> bool {
        self.encoder.outputs.iter().any(|output| output.layout.has(Field::Id))
    }

    /// Whether any output shows [`Record::grade`](crate::record::Record::grade).
    pub fn needs_grade(&self) -> bool {
        self.needs_grade
    }

    pub fn encoder(&self) -> Encoder {
        self.encoder.clone()
    }

    /// Takes the next piece. Fails with [`PipeClosed`] once nobody is left to read any output.
    pub fn write(&mut self, piece: Piece) -> Result<()> {
        let outputs = self.outputs.iter_mut().zip(self.encoder.outputs.iter());
        for ((output, encoder), part) in outputs.zip(piece.0?) {
            output.count += part.count;
            let written = output.sink.write(part.body, &mut self.staging);
            written.with_context(|| format!("cannot write {}", encoder.name))?;
        }
        if !self.outputs.is_empty() && self.outputs.iter().all(|output| output.sink.is_closed()) {
            return Err(PipeClosed.into());
        }
        Ok(())
    }

    /// Finishes every output, and only then renames them all.
    pub fn finish(self) -> Result<Finished> {
        let mut summary = Vec::new();
        for (output, encoder) in self.outputs.into_iter().zip(self.encoder.outputs.iter()) {
            let OutputEncoder { name, layout, pictures } = encoder;
            let lines = output.sink.finish().with_context(|| format!("cannot write {name}"))?;
            if output.is_file {
                let noun = if layout.content == Content::Grids { "grid" } else { "puzzle" };
                let files = if pictures.is_some() { ", in numbered files" } else { "" };
                summary.push(format!("wrote {name}: {}{files}", counted(output.count, noun)));
            }
            summary.extend(output.notes.into_iter().chain(lines));
        }
        Ok(Finished { summary, paths: self.staging.commit()? })
    }
}
