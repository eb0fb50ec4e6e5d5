//! What the keys of JSON and the columns of tables are called.

use std::sync::LazyLock;

use super::symbols;
use crate::field::Field;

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
const RULE_NAMES: &[&str] = &["cages", "killercage", "thermometer", "thermos", "arrows"];

/// The names above and those of our fields, by length. Each key of each record is looked up.
static KNOWN: LazyLock<Vec<Vec<(&str, Meaning)>>> = LazyLock::new(|| {
    // Other people's `rules` may be a prompt that holds the puzzle.
    let fields = Field::ALL.iter().filter(|&&field| field != Field::Rules);
    let fields = Vec::from_iter(fields.map(|field| field.name()));
    let mut known = Vec::new();
    for name in [&fields, PUZZLE_NAMES, SOLUTION_NAMES, RULE_NAMES].concat() {
        known.resize(known.len().max(name.len() + 1), Vec::new());
        known[name.len()].push((name, Meaning::of_known(name)));
    }
    known
});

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

pub fn is_among(name: &str, names: &[String]) -> bool {
    names.iter().any(|it| is_same(it, name))
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let name = symbols::plain(name);
        let name = name.trim();
        let known = KNOWN.get(name.len()).map_or(&[][..], Vec::as_slice);
        known.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1).unwrap_or_default()
    }

    fn of_known(name: &str) -> Self {
        let is = |known: &&str| *known == name;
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
        self.puzzle_rank.is_some() || self.field.is_some_and(Field::tells_shape)
    }

    pub fn is_known(self) -> bool {
        self.puzzle_rank.is_some() || self.field.is_some()
    }
}
