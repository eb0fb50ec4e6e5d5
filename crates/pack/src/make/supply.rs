//! A pack for a program that takes puzzles as they come: all of it or a shard, with an end or none.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{check_cancel, ensure, option, setting};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Grid, Method, Size, Variant};

use super::direct::{MOST_POSITIONS, resize};
use super::mix::Mix;
use super::options::PackOptions;
use super::order::{Order, Turn};
use super::pack::Pack;
use super::section::Section;
use super::seen::{Fingerprint, Seen};
use super::shard::Shard;
use crate::layouts::cell_count;
use crate::record::Record;
use crate::run::{Run, Worker};
use crate::write::{Output, Outputs};

/// An endless supply takes the turns of a pack of this many again and again, at later positions.
/// It decides the order of a mix, so it belongs to generator 1.
const ROUND: u64 = 360_000;

/// The records of a pack, or every Nth of them.
pub struct Supply {
    pack: Pack,
    shard: Shard,
    is_endless: bool,
}

impl Supply {
    /// Where it `is_endless`, the count of `options` is not used and the sections are mixed.
    pub fn new(options: &PackOptions, shard: Option<Shard>, is_endless: bool) -> Result<Self> {
        ensure!(
            shard.is_none() || options.seed.is_some(),
            "{} is a share of one stream; give every worker the same {}",
            option("shard"),
            option("seed")
        );
        let mut options = options.clone();
        if is_endless {
            let order = options.order.replace(Order::Mixed).unwrap_or(Order::Mixed);
            options.count = Some(ROUND);
            options.count.take_if(|_| options.difficulty.as_ref().is_some_and(Mix::is_counted));
            let is_lone = || Pack::new(&options).is_ok_and(|pack| pack.sections.len() == 1);
            ensure!(
                order == Order::Mixed || order == Order::Position && is_lone(),
                "{} needs an end; give a {}",
                setting("order", order),
                option("count")
            );
        }
        Ok(Self { pack: Pack::new(&options)?, shard: shard.unwrap_or(Shard::WHOLE), is_endless })
    }

    /// The seed that was given or drawn.
    pub fn seed(&self) -> u64 {
        self.pack.seed()
    }

    /// Makes its records into `output`.
    pub fn write(&self, output: Output, run: &Run) -> Result<()> {
        run.warn(self.pack.warnings.clone());
        run.attempt(|| {
            let mut outputs = Outputs::open(output.targets(run)?, &self.pack.description(), run)?;
            let (graded, encoder) = (outputs.needs_grade, outputs.encoder.clone());
            let encode = move |records: &[Record], worker: &_| encoder.encode(records, worker);
            self.each_piece(graded, run, encode, |piece| outputs.write(piece))?;
            outputs.finish().map(drop)
        })
    }

    /// The rows and columns of the tables that [`Supply::each_block`] fills.
    pub fn dimensions(&self) -> Result<(u64, usize)> {
        ensure!(!self.is_endless, "arrays have an end; give a {}", option("count"));
        let kind = self.pack.sections[0].maker.kind();
        ensure!(
            !kind.has_markings() && !kind.has_regions(),
            "arrays cannot hold a {kind}: they have no place for its {}; use `generate`",
            if kind.has_regions() { "regions" } else { "markings" }
        );
        let count = self.pack.count();
        Ok((self.deal(self.shard)(count).share_of(count), cell_count(kind)))
    }

    /// Gives `take` the cells of some puzzles and then those of their solutions, with 0 for a blank.
    pub fn each_block(&self, run: &Run, take: impl FnMut(Vec<u8>) -> Result<()>) -> Result<()> {
        let encode = |records: &[Record], _: &_| {
            let solutions = records.iter().filter_map(Record::solution);
            let mut block = Vec::new();
            for grid in records.iter().map(Record::puzzle).chain(solutions).map(Grid::digits) {
                block.extend(grid.iter().map(|digit| digit.map_or(0, Digit::get)));
            }
            Ok(block)
        };
        run.warn(self.pack.warnings.clone());
        run.attempt(|| self.each_piece(false, run, encode, take))
    }

    /// Gives `take` what `encode` makes of each run of its records.
    fn each_piece<T: Send + 'static>(
        &self,
        graded: bool,
        run: &Run,
        encode: impl Fn(&[Record], &Worker) -> Result<T> + Send + Sync + 'static,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let (pack, shard, own) = (&self.pack, self.shard, self.deal(self.shard));
        let encode = move |mut records: Vec<Record>, worker: &Worker| {
            records.retain(|record| own(record.index - 1).has(record.index - 1));
            encode(&records, worker)
        };
        // Only a shard that can spare itself the others' puzzles makes no more than its own.
        let is_apart = |section: &Section| is_vast(section) && !section.is_by_effort();
        let made = if pack.sections.iter().all(is_apart) { shard } else { Shard::WHOLE };
        let mut seen = Seen::new(pack, run)?;
        seen.is_endless = self.is_endless;
        if !self.is_endless && made == Shard::WHOLE {
            return pack.pieces(seen, graded, run, encode)?.try_for_each(|piece| take(piece?));
        }
        let turns = self.turns().take_while(|_| !run.cancel().is_set());
        let turns = turns.filter(|turn| self.deal(made)(turn.index - 1).has(turn.index - 1));
        in_turn(pack, turns, seen, graded, run, encode, take)?;
        check_cancel(run.cancel())
    }

    /// What stands for `shard` at each place. Every Nth of interleaved sections might be of one alone.
    fn deal(&self, shard: Shard) -> impl Fn(u64) -> Shard + use<> {
        let is_mixed = self.pack.order == Order::Mixed;
        move |place| if is_mixed { shard.dealt(place) } else { shard }
    }

    fn turns(&self) -> impl Iterator<Item = Turn> {
        let (pack, length) = (&self.pack, self.pack.count());
        (0..if self.is_endless { u64::MAX / length } else { 1 }).flat_map(move |round| {
            pack.turns().map(move |Turn { section, rank, index }| Turn {
                section,
                rank: round * pack.sections[section].count + rank,
                index: round * length + index,
            })
        })
    }
}

/// Whether `section` draws from so many puzzles that no run will meet one of them twice.
/// It may err only towards no, which costs time.
fn is_vast(section: &Section) -> bool {
    use Variant::{AntiKing, AntiKnight, Diagonal, NonConsecutive, Windoku};
    let (request, kind) = (section.maker.request(), section.maker.kind());
    let count =
        |rules: &[Variant]| rules.iter().filter(|&&it| kind.variants().contains(it)).count();
    kind.size() >= Size::Nine
        && request.method == Method::Backtracking
        && request.clues.as_ref().is_none_or(|it| *it.end() <= cell_count(kind) * 3 / 4)
        && count(&[AntiKing, AntiKnight, NonConsecutive]) == 0
        && count(&[Diagonal, Windoku]) < 2
}

/// Makes the puzzles of `turns`, of any sections, and drops equivalents in that order.
fn in_turn<T: Send + 'static>(
    pack: &Pack,
    mut turns: impl Iterator<Item = Turn>,
    mut seen: Seen,
    graded: bool,
    run: &Run,
    encode: impl Fn(Vec<Record>, &Worker) -> Result<T> + Send + Sync + 'static,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    pack.probe(run, |_| true)?;
    let (sections, with_exact) = (Arc::clone(&pack.sections), seen.needs_exact());
    let (encode, size) = (Arc::new(encode), AtomicU64::new(1));
    let for_workers = Arc::clone(&encode);
    let make = move |mut chunk: Vec<Turn>, worker: &Worker| {
        let (started, mut made) = (Instant::now(), Vec::with_capacity(chunk.len()));
        chunk.sort_by_key(|turn| turn.section);
        for turns in chunk.chunk_by(|one, other| one.section == other.section) {
            let section = &sections[turns[0].section];
            let puzzles = section.fill(turns.iter().map(|turn| turn.rank), graded, worker)?;
            made.extend(turns.iter().zip(puzzles).map(|(&turn, filled)| {
                let print = Fingerprint::of(&filled, with_exact);
                (turn, print, section.record(filled, turn.rank, turn.index))
            }));
        }
        made.sort_by_cached_key(|(turn, ..)| turn.index);
        let piece = for_workers(made.iter().map(|it| it.2.clone()).collect(), worker)?;
        Ok((made, piece, started.elapsed()))
    };
    let chunks = std::iter::from_fn(|| {
        let length = size.load(Ordering::Relaxed).clamp(1, MOST_POSITIONS) as usize;
        Some(Vec::from_iter(turns.by_ref().take(length))).filter(|chunk| !chunk.is_empty())
    });
    for done in run.pool.map(chunks, make) {
        let ((mut made, mut piece, took), dropped) = (done?, seen.dropped);
        resize(&size, made.len() as u64, took);
        let (mut settled, mut failure) = (0, None);
        for (turn, print, record) in &mut made {
            let mut settlement = seen.settle(turn.section, turn.rank, &[*print], graded);
            failure = settlement.failure;
            if failure.is_some() {
                break;
            }
            if let Some((_, filled)) = settlement.replacements.pop() {
                *record = pack.sections[turn.section].record(filled, turn.rank, turn.index);
            }
            settled += 1;
        }
        // Where the puzzles run out, all before that are given, wherever the chunks were cut.
        if seen.dropped > dropped {
            let records = made.into_iter().take(settled).map(|it| it.2);
            piece = encode(records.collect(), &run.pool.worker)?;
            check_cancel(run.cancel())?;
        }
        take(piece).and(failure.map_or(Ok(()), Err))?;
    }
    Ok(())
}
