//! Writing records that are in memory.

use sudoku_press_common::Result;
use sudoku_press_common::internal::ensure;

use super::census::Census;
use crate::field::Field;
use crate::record::{Record, Status};
use crate::run::{Activity, Run};
use crate::write::{Output, Outputs, Subject, Written};

/// Writes `records` as they are. If any is not proper, each has its `status`.
///
/// ```
/// use sudoku_press_pack::{Format, Output, Record, Run, write};
///
/// let (record, mut text) = (Record::new(1, "1.....2..3.....4".parse()?), Vec::new());
/// write(&[record], Output::writer(&mut text, Format::Sdm), &Run::default())?;
/// assert_eq!(text, b"1000002003000004\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(records: &[Record], output: Output, run: &Run) -> Result<Vec<Written>> {
    ensure!(!records.is_empty(), NoPuzzles: "there is no record to write");
    let mut census = Census::default();
    records.iter().for_each(|record| census.add(record));
    census.note(
        Field::Section,
        records.iter().any(|it| it.section.is_some() && !it.is_section_implied),
    );
    let are_proper = records.iter().all(|record| record.status == Status::Unique);
    let subject = if are_proper { Subject::Puzzles } else { Subject::Ratings };
    let description =
        census.finish(subject, records.iter().any(|it| it.grade.is_some()), Vec::new());
    run.attempt(|| {
        let mut outputs = Outputs::open(output.targets(run)?, &description, run)?;
        let mut advance = run.begin(Activity::Writing, Some(records.len() as u64));
        let (encoder, chunks) = (outputs.encoder.clone(), records.chunks(256));
        let pieces = run.pool.map(chunks.clone().map(<[_]>::to_vec), move |chunk, worker| {
            encoder.encode(&chunk, worker)
        });
        for (piece, chunk) in pieces.zip(chunks) {
            outputs.write(piece?)?;
            advance(chunk.len() as u64);
        }
        Ok(outputs.finish()?.0)
    })
}
