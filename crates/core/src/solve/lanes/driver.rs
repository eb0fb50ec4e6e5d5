//! The search around the sweeps: guessing, backtracking and loading, one lane at a time.

use fearless_simd::Simd;

use super::board::LaneBoard;
use super::layout::{self, CellBits, GRID};
use super::questions::{MAX_LANES, Questions};
use super::sweep::{Vector, sweep};
use crate::bits::ones;

/// A shallow search guesses as soon as a sweep fills no more cells than this.
const SLOW_PROGRESS: u32 = 4;

/// A guess that a cell does not hold its lowest candidate, which may have to be taken back.
#[derive(Clone, Copy)]
struct Guess {
    before: LaneBoard,
    /// The cell's bit among [`CellBits`].
    position: u32,
    /// A bit for each of its other candidates.
    others: u32,
}

/// One lane's place in its search.
#[derive(Default)]
struct Guesses {
    open: Vec<Guess>,
    count: u32,
}

/// Searches every board of `questions`.
#[inline(always)]
pub fn run<S: Simd, V: Vector<S>, Q: Questions>(simd: S, questions: &mut Q) {
    let zero = V::splat(simd, 0);
    let mut boards = LaneBoard { places: [[zero; 9]; 3], singles: [zero; 3] };
    let mut stacks: [Guesses; MAX_LANES] = Default::default();
    let mut busy: u64 = (1 << V::LEN) - 1;
    let mut finished = busy;
    loop {
        for lane in ones(finished).map(|lane| lane % V::LEN) {
            stacks[lane].open.clear();
            stacks[lane].count = 0;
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
            let cells =
                |words: &[V; 3]| layout::join([words[0][lane], words[1][lane], words[2][lane]]);
            let (stack, pairs, open) =
                (&mut stacks[lane], cells(&swept.pairs), GRID ^ cells(&boards.singles));
            let choices = if pairs == 0 { open } else { pairs };
            // Where every cell has one candidate, the next sweep finds the board solved or dead.
            if choices == 0 {
                continue;
            }
            stack.count += 1;
            if stack.count > Q::MOST_GUESSES {
                questions.abandoned(lane, &get(&boards, lane));
                finished |= 1 << lane;
                continue;
            }
            let position =
                if Q::ARE_SHALLOW { choices.trailing_zeros() } else { best_cell(choices, open) };
            guess(&mut boards, lane, position, stack);
        }
        for lane in ones(solved).map(|lane| lane % V::LEN) {
            let wants_more = questions.solved(
                lane,
                #[inline(always)]
                || get(&boards, lane).solution(),
            );
            *(if wants_more { &mut dead } else { &mut finished }) |= 1 << lane;
        }
        for lane in ones(dead).map(|lane| lane % V::LEN) {
            match stacks[lane].open.last() {
                Some(guess) => take_back(&mut boards, lane, guess),
                None => finished |= 1 << lane,
            }
            stacks[lane].open.pop();
        }
    }
}

#[inline(always)]
fn band_and_bit(position: u32) -> (usize, u32) {
    ((position as usize / 32).min(2), 1 << (position % 32))
}

/// Takes the lowest candidate from the cell at `position`.
#[inline(always)]
fn guess<S: Simd, V: Vector<S>>(
    boards: &mut LaneBoard<V>,
    lane: usize,
    position: u32,
    stack: &mut Guesses,
) {
    let ((band, bit), mut digits) = (band_and_bit(position), 0u32);
    for (digit, words) in boards.places[band].iter().enumerate() {
        digits |= (words[lane] & bit).rotate_left(digit as u32);
    }
    let digits = digits.rotate_right(position);
    let others = digits & digits.wrapping_sub(1);
    // Filled in where it lies, the board is copied only once.
    let depth = stack.open.len();
    stack.open.push(Guess { before: LaneBoard::EMPTY, position, others });
    stack.open[depth].before = get(boards, lane);
    boards.places[band][(digits.trailing_zeros() as usize).min(8)][lane] ^= bit;
    boards.singles[band][lane] |= if others.is_power_of_two() { bit } else { 0 };
}

/// Goes back to before `guess`, and leaves its cell the lowest candidate alone.
#[inline(always)]
fn take_back<S: Simd, V: Vector<S>>(boards: &mut LaneBoard<V>, lane: usize, guess: &Guess) {
    let (band, bit) = band_and_bit(guess.position);
    put(boards, lane, &guess.before);
    ones(guess.others.into()).for_each(|other| boards.places[band][other.min(8)][lane] ^= bit);
    boards.singles[band][lane] |= bit;
}

/// The bit position of the cell among `choices` with the most open peers.
#[inline(always)]
fn best_cell(choices: CellBits, open: CellBits) -> u32 {
    let mut best = 0;
    for (first, word) in [(0, choices as u64), (64, (choices >> 64) as u64)] {
        for position in ones(word).map(|it| first + it as u32) {
            best = best.max((layout::peers_at(position) & open).count_ones() << 8 | position);
        }
    }
    best & 0xff
}

#[inline(always)]
fn get<S: Simd, V: Vector<S>>(boards: &LaneBoard<V>, lane: usize) -> LaneBoard {
    let mut board = LaneBoard::EMPTY;
    for band in 0..3 {
        for digit in 0..9 {
            board.places[band][digit] = boards.places[band][digit][lane];
        }
        board.singles[band] = boards.singles[band][lane];
    }
    board
}

#[inline(always)]
fn put<S: Simd, V: Vector<S>>(boards: &mut LaneBoard<V>, lane: usize, board: &LaneBoard) {
    for band in 0..3 {
        for digit in 0..9 {
            boards.places[band][digit][lane] = board.places[band][digit];
        }
        boards.singles[band][lane] = board.singles[band];
    }
}
