//! The search around the sweeps: guessing, backtracking and loading, one lane at a time.

use fearless_simd::Simd;

use super::board::LaneBoard;
use super::layout::{self, CellBits, GRID};
use super::questions::{MAX_LANES, Questions};
use super::sweep::{Vector, sweep};
use crate::bits::ones;

/// The guesses after which a board is left to the plain solver. The hardest proper puzzles take a
/// few thousand; only sparse ones without a solution go on, as they mislead a fixed search order.
const GUESS_LIMIT: u32 = 20_000;

/// A shallow search guesses as soon as a sweep fills no more cells than this.
const SLOW_PROGRESS: u32 = 4;

/// One lane's place in its search.
#[derive(Default)]
struct Guesses {
    /// The other side of each open guess.
    untried: Vec<LaneBoard>,
    guesses: u32,
}

/// Searches every board of `questions`.
#[inline(always)]
pub fn run<S: Simd, V: Vector<S>, Q: Questions>(simd: S, questions: &mut Q) {
    let zero = V::splat(simd, 0);
    let mut boards = LaneBoard { places: [[zero; 3]; 9], singles: [zero; 3] };
    let mut stacks: [Guesses; MAX_LANES] = Default::default();
    let mut busy: u64 = (1 << V::LEN) - 1;
    let mut finished = busy;
    loop {
        for lane in ones(finished).map(|lane| lane % V::LEN) {
            stacks[lane].untried.clear();
            stacks[lane].guesses = 0;
            match questions.next(lane) {
                Some(board) => put(&mut boards, lane, &board),
                None => busy ^= 1 << lane,
            }
        }
        if busy == 0 {
            return;
        }

        let swept = sweep(simd, &mut boards, if Q::ARE_SHALLOW { SLOW_PROGRESS } else { 0 });
        let mut dead = swept.dead & busy;
        let solved = swept.solved & busy & !dead;
        let stuck = swept.stuck & busy & !dead & !solved;
        finished = 0;

        for lane in ones(stuck).map(|lane| lane % V::LEN) {
            let stack = &mut stacks[lane];
            stack.guesses += 1;
            if stack.guesses > GUESS_LIMIT {
                questions.abandoned(lane);
                finished |= 1 << lane;
                continue;
            }
            let pairs = layout::join(swept.pairs.map(|words| words[lane]));
            let open = GRID ^ layout::join(boards.singles.map(|words| words[lane]));
            let choices = if pairs == 0 { open } else { pairs };
            // Where every cell has one candidate, the next sweep finds the board solved or dead.
            if choices != 0 {
                let position = if Q::ARE_SHALLOW {
                    choices.trailing_zeros()
                } else {
                    best_cell(choices, open)
                };
                guess(&mut boards, lane, position, pairs != 0, stack);
            }
        }
        for lane in ones(solved).map(|lane| lane % V::LEN) {
            let wants_more = questions.solved(lane, || get(&boards, lane).solution());
            *(if wants_more { &mut dead } else { &mut finished }) |= 1 << lane;
        }
        for lane in ones(dead).map(|lane| lane % V::LEN) {
            match stacks[lane].untried.last() {
                Some(board) => put(&mut boards, lane, board),
                None => finished |= 1 << lane,
            }
            stacks[lane].untried.pop();
        }
    }
}

/// Splits the lane's search on the lowest candidate of one cell: first without it, later with it.
#[inline(always)]
fn guess<S: Simd, V: Vector<S>>(
    boards: &mut LaneBoard<V>,
    lane: usize,
    position: u32,
    is_pair: bool,
    stack: &mut Guesses,
) {
    let (band, bit) = (position as usize / 32 % 3, 1 << (position % 32));
    let later = stack.untried.push_mut(get(boards, lane));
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
fn best_cell(mut choices: CellBits, open: CellBits) -> u32 {
    let mut best = 0;
    while choices != 0 {
        let reach = (layout::peers_of_lowest(choices) & open).count_ones();
        best = best.max(reach << 8 | choices.trailing_zeros());
        choices &= choices - 1;
    }
    best & 0xff
}

#[inline(always)]
fn get<S: Simd, V: Vector<S>>(boards: &LaneBoard<V>, lane: usize) -> LaneBoard {
    let mut board = LaneBoard { places: [[0; 3]; 9], singles: [0; 3] };
    for band in 0..3 {
        for digit in 0..9 {
            board.places[digit][band] = boards.places[digit][band][lane];
        }
        board.singles[band] = boards.singles[band][lane];
    }
    board
}

#[inline(always)]
fn put<S: Simd, V: Vector<S>>(boards: &mut LaneBoard<V>, lane: usize, board: &LaneBoard) {
    for band in 0..3 {
        for digit in 0..9 {
            boards.places[digit][band][lane] = board.places[digit][band];
        }
        boards.singles[band][lane] = board.singles[band];
    }
}
