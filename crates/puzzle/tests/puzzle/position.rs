//! A game: pencil marks, hints and mistakes.

use sudoku_press_core::Random;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::{
    Candidate, Cell, Digit, Generator, Grid, Hint, Level, Mistake, MoveError, Position, Request,
    Shape, Size, Step, Variant, explain,
};

use crate::marks::Marks;

/// Follows the hints to their end, and returns the steps.
fn play(position: &mut Position) -> Vec<Step> {
    let steps = std::iter::from_fn(|| {
        let Hint::Step(step) = position.hint() else { return None };
        position.apply(&step).unwrap();
        Some(step)
    });
    steps.take(10_000).collect()
}

fn puzzles() -> Vec<Grid> {
    let mut puzzles: Vec<Grid> =
        crate::rated_rows().map(|row| row[..81].parse().unwrap()).collect();
    let sizes = [Size::Six, Size::Nine, Size::Twelve];
    for (size, &variant) in
        sizes.into_iter().flat_map(|it| Variant::ALL.iter().map(move |v| (it, v)))
    {
        let mut request = Request::at(Level::Hard);
        (request.size, request.variant) = (size, variant);
        let is_plain = request.kind().is_ok_and(|kind| kind.is_one_grid_of_houses());
        if is_plain || size == Size::Nine {
            let generator = Generator::new(&request, 1).unwrap();
            puzzles.extend(generator.puzzles(0..2).map(|it| it.unwrap().grid().clone()));
        }
    }
    puzzles
}

#[test]
fn the_hints_from_the_start_are_the_explanation() {
    for puzzle in puzzles() {
        let mut position = Position::new(&puzzle).unwrap();
        assert_eq!(play(&mut position), explain(&puzzle).unwrap().steps(), "{puzzle:?}");
        assert!(position.is_solved() && position.hint() == Hint::Solved, "{puzzle:?}");
    }
}

#[test]
fn after_any_right_moves_the_marks_are_right_and_the_hints_finish() {
    let random = &mut Random::new(1);
    for puzzle in puzzles() {
        let (mut position, mut marks) = (Position::new(&puzzle).unwrap(), Marks::of(&puzzle));
        for _ in 0..8 {
            let Some(&mark) = marks.open.iter().nth(random.below(marks.open.len())) else { break };
            if position.puzzle().solution().get(mark.cell) == Some(mark.digit) {
                position.place(mark.cell, mark.digit).unwrap();
                marks.place(mark);
            } else {
                position.eliminate(mark.cell, mark.digit).unwrap();
                marks.open.remove(&mark);
            }
        }
        let of_cell =
            |cell| position.candidates(cell).iter().map(move |digit| Candidate { cell, digit });
        assert!(puzzle.shape().cells().flat_map(of_cell).eq(marks.open), "{position:?}");
        play(&mut position);
        assert!(position.is_solved(), "{position:?}");
    }
}

#[test]
fn a_puzzle_beyond_the_ladder_gets_stuck() {
    let mut position = Position::new(&crate::ratings::beyond()).unwrap();
    play(&mut position);
    assert_eq!(position.hint(), Hint::Stuck);
}

/// A 4×4 whose solution is `1243 3421 4312 2134`.
fn small() -> Position {
    Position::new(&"1.....2..3.....4".parse().unwrap()).unwrap()
}

fn mark(cell: usize, digit: u8) -> Candidate {
    Candidate { cell: Cell::from_index(cell), digit: Digit::new(digit).unwrap() }
}

#[test]
fn mistakes_come_in_the_order_made_and_can_be_taken_back() {
    let (mut position, early, late) = (small(), mark(14, 3), mark(1, 4));
    position.eliminate(early.cell, early.digit).unwrap();
    position.place(late.cell, late.digit).unwrap();
    assert_eq!(position.hint(), Hint::Mistake(Mistake::Eliminated(early)));

    let mut mended = position.clone();
    mended.place(early.cell, early.digit).unwrap();
    position.restore(early.cell, early.digit).unwrap();
    for position in [&mended, &position] {
        assert_eq!(position.hint(), Hint::Mistake(Mistake::Placed(late)));
    }
    position.erase(late.cell).unwrap();
    assert_eq!(position, small());
}

#[test]
fn givens_and_what_lies_outside_the_shape_are_refused() {
    let (mut position, far) = (small(), Shape::classic(Size::Nine).cell(8, 8).unwrap());
    for (Candidate { cell, digit }, error) in [
        (mark(0, 2), MoveError::Given),
        (mark(1, 5), MoveError::OutsideShape),
        (mark(far.index(), 1), MoveError::OutsideShape),
    ] {
        assert_eq!([position.place(cell, digit), position.eliminate(cell, digit)], [Err(error); 2]);
    }
    assert!(position == small() && position.candidates(far).is_empty());
}
