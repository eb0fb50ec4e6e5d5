//! The search around the sweeps: guessing, backtracking and loading, one lane at a time.

use fearless_simd::Simd;

use super::board::Board;
use super::layout::{self, Cells, GRID};
use super::sweep::{Words, sweep};
use super::{MAX_LANES, Questions};
use crate::bits::ones;

/// The guesses after which a board is left to the plain solver. The hardest proper puzzles take a
/// few thousand; only sparse ones without a solution go on, as they mislead a fixed search order.
const GUESS_LIMIT: u32 = 20_000;

/// A shallow search guesses as soon as a sweep fills no more cells than this.
const SLOW_PROGRESS: u32 = 4;

/// One lane's place in its search.
#[derive(Default)]
struct Trail {
    /// The other side of each open guess.
    untried: Vec<Board>,
    guesses: u32,
}

/// Searches every board of `questions`.
#[inline(always)]
pub fn run<S: Simd, V: Words<S>, Q: Questions>(simd: S, questions: &mut Q) {
    let zero = V::splat(simd, 0);
    let mut boards = Board { places: [[zero; 3]; 9], singles: [zero; 3] };
    let mut trails: [Trail; MAX_LANES] = Default::default();
    let mut busy: u64 = (1 << V::LEN) - 1;
    let mut finished = busy;
    loop {
        for lane in ones(finished).map(|lane| lane % V::LEN) {
            trails[lane].untried.clear();
            trails[lane].guesses = 0;
            match questions.next(lane) {
                Some(board) => put(&mut boards, lane, &board),
                None => busy ^= 1 << lane,
            }
        }
        if busy == 0 {
            return;
        }

        let verdict = sweep(simd, &mut boards, if Q::ARE_SHALLOW { SLOW_PROGRESS } else { 0 });
        let mut dead = verdict.dead & busy;
        let solved = verdict.solved & busy & !dead;
        let stuck = verdict.stuck & busy & !dead & !solved;
        finished = 0;

        for lane in ones(stuck).map(|lane| lane % V::LEN) {
            let trail = &mut trails[lane];
            trail.guesses += 1;
            if trail.guesses > GUESS_LIMIT {
                questions.abandoned(lane);
                finished |= 1 << lane;
                continue;
            }
            let pairs = layout::join(verdict.pairs.map(|words| words[lane]));
            let open = GRID ^ layout::join(boards.singles.map(|words| words[lane]));
            let choices = if pairs == 0 { open } else { pairs };
            // Without a choice, the next sweep will hold the last singles against each other.
            if choices != 0 {
                let position = if Q::ARE_SHALLOW {
                    choices.trailing_zeros()
                } else {
                    best_cell(choices, open)
                };
                guess(&mut boards, lane, position, pairs != 0, trail);
            }
        }
        for lane in ones(solved).map(|lane| lane % V::LEN) {
            let wants_more = questions.solved(lane, || get(&boards, lane).solution());
            *(if wants_more { &mut dead } else { &mut finished }) |= 1 << lane;
        }
        for lane in ones(dead).map(|lane| lane % V::LEN) {
            match trails[lane].untried.last() {
                Some(board) => put(&mut boards, lane, board),
                None => finished |= 1 << lane,
            }
            trails[lane].untried.pop();
        }
    }
}

/// Splits the lane's search on the lowest candidate of one cell: first without it, later with it.
#[inline(always)]
fn guess<S: Simd, V: Words<S>>(
    boards: &mut Board<V>,
    lane: usize,
    position: u32,
    is_pair: bool,
    trail: &mut Trail,
) {
    let (band, bit) = (position as usize / 32 % 3, 1 << (position % 32));
    let later = trail.untried.push_mut(get(boards, lane));
    let mut unclaimed = bit;
    for (now, later) in boards.places.iter_mut().zip(&mut later.places) {
        let lowest = later[band] & unclaimed;
        unclaimed ^= lowest;
        now[band][lane] = later[band] ^ lowest;
        later[band] = later[band] & !bit | lowest;
    }
    later.singles[band] |= bit;
    boards.singles[band][lane] |= if is_pair { bit } else { 0 };
}

/// The bit position of the cell among `choices` with the most open peers.
#[inline(always)]
fn best_cell(mut choices: Cells, open: Cells) -> u32 {
    let mut best = 0;
    while choices != 0 {
        let reach = (layout::peers_of_lowest(choices) & open).count_ones();
        best = best.max(reach << 8 | choices.trailing_zeros());
        choices &= choices - 1;
    }
    best & 0xff
}

#[inline(always)]
fn get<S: Simd, V: Words<S>>(boards: &Board<V>, lane: usize) -> Board {
    let mut board = Board { places: [[0; 3]; 9], singles: [0; 3] };
    for band in 0..3 {
        for digit in 0..9 {
            board.places[digit][band] = boards.places[digit][band][lane];
        }
        board.singles[band] = boards.singles[band][lane];
    }
    board
}

#[inline(always)]
fn put<S: Simd, V: Words<S>>(boards: &mut Board<V>, lane: usize, board: &Board) {
    for band in 0..3 {
        for digit in 0..9 {
            boards.places[digit][band][lane] = board.places[digit][band];
        }
        boards.singles[band][lane] = board.singles[band];
    }
}
