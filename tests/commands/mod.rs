//! Tests of the commands that read puzzles.

mod export;
mod positions;
mod rate;
mod solve;
mod variants;
mod verify;

/// A proper puzzle and its solution, as qqwing gives them.
const PUZZLE: &str =
    "..9.2.7....17..6..8.6....1.....58...4....217.....6.952....4.........652....8...96";
const SOLUTION: &str =
    "349621785521783649876594213792158364465932178138467952657249831984316527213875496";

/// One given short of a proper puzzle.
const AMBIGUOUS: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

/// The same 9×9 with rows for columns, and each digit `shift` higher.
fn disguise(puzzle: &str, shift: u8) -> String {
    let symbol = |cell: usize| match puzzle.as_bytes()[cell % 9 * 9 + cell / 9] {
        b'.' => '.',
        digit => char::from(b'1' + (digit - b'1' + shift) % 9),
    };
    (0..81).map(symbol).collect()
}
