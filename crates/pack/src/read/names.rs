//! What the keys of JSON and the columns of tables are called.

use super::symbols;
use crate::record::Field;

/// Names of the puzzle, the surest first.
const PUZZLE_NAMES: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "sudoku",
    "problem",
    "board",
    "grid",
    "givens",
    "clues",
    "marks",
];

const SOLUTION_NAMES: &[&str] = &["solution", "solutions", "answer", "answers", "solved"];

/// Names of rules that change what a puzzle's solutions are.
const RULE_NAMES: &[&str] =
    &["constraints", "cages", "killercage", "thermometer", "thermos", "arrows"];

/// What a name may mean. `clues` is a count or a puzzle, as its content tells.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    /// Its place in [`PUZZLE_NAMES`].
    pub puzzle_rank: Option<usize>,
    /// Never [`Field::Puzzle`].
    pub field: Option<Field>,
    pub is_rule: bool,
}

/// Whether two names are the same, in any letter case and spacing.
pub fn is_same(one: &str, other: &str) -> bool {
    symbols::plain(one).trim().to_lowercase() == symbols::plain(other).trim().to_lowercase()
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let name = symbols::plain(name);
        let name = name.trim();
        let is = |known: &&str| known.eq_ignore_ascii_case(name);
        let field = Field::ALL.iter().copied().find(|field| is(&field.name()));
        Self {
            puzzle_rank: PUZZLE_NAMES.iter().position(is),
            field: (SOLUTION_NAMES.iter().any(is).then_some(Field::Solution))
                .or(field.filter(|&field| field != Field::Puzzle)),
            is_rule: field.is_none() && RULE_NAMES.iter().any(is),
        }
    }

    /// Whether it may be the puzzle or tell its shape.
    pub fn is_essential(self) -> bool {
        self.puzzle_rank.is_some() || self.field.is_some_and(tells_shape)
    }

    pub fn is_known(self) -> bool {
        self.puzzle_rank.is_some() || self.field.is_some()
    }
}

pub fn tells_shape(field: Field) -> bool {
    matches!(field, Field::Size | Field::Variant | Field::Box | Field::Regions)
}
