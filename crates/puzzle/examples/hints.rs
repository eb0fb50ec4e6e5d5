//! A game's hint loop: ask for a hint, show it, and play it.
use sudoku_press_puzzle::{Generator, Hint, Level, Position, Request};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Generator::new(&Request::at(Level::Hard), 2027)?.puzzle(0)?;
    let mut position = Position::new(puzzle.grid())?;
    while let Hint::Step(step) = position.hint() {
        println!("{}: {}", step.technique().title(), step.describe(puzzle.grid().shape()));
        position.apply(&step)?;
    }
    assert_eq!(position.grid(), puzzle.solution());
    Ok(())
}
