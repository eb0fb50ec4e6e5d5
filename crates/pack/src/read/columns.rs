//! What the keys of JSON and the columns of tables are called, and which holds the puzzle.

use serde_json::Value;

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
];

const SOLUTION_NAMES: &[&str] = &["solution", "solutions", "answer", "answers", "solved"];

/// What a name may mean. `clues` is a count or a puzzle, as its content tells.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    /// Its place in [`PUZZLE_NAMES`].
    pub puzzle_rank: Option<usize>,
    /// Never [`Field::Puzzle`].
    pub field: Option<Field>,
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let name = symbols::plain(name);
        let name = name.trim();
        let is = |known: &&str| known.eq_ignore_ascii_case(name);
        let field = Field::ALL.iter().copied().find(|field| is(&field.name()));
        Self {
            puzzle_rank: PUZZLE_NAMES.iter().position(is),
            field: field
                .filter(|&field| field != Field::Puzzle)
                .or_else(|| SOLUTION_NAMES.iter().any(is).then_some(Field::Solution)),
        }
    }

    /// Whether it may be the puzzle or tell its shape.
    pub fn is_essential(self) -> bool {
        self.puzzle_rank.is_some()
            || matches!(
                self.field,
                Some(Field::Size | Field::Variant | Field::Box | Field::Regions)
            )
    }

    pub fn is_known(self) -> bool {
        self.puzzle_rank.is_some() || self.field.is_some()
    }
}

/// Whether a field holds a grid, or what is left of one.
pub fn holds_grid(text: &str) -> bool {
    let cells = symbols::squeeze(text);
    symbols::looks_like_grid(&cells) || symbols::is_ruined_number(text.trim())
}

/// The columns of a table.
pub struct Columns {
    pub puzzle: usize,
    fields: Vec<(Field, usize)>,
}

impl Columns {
    /// Finds the puzzle by its name and the content of the first rows, or by content alone.
    pub fn choose(names: &[Meaning], rows: &[Vec<String>]) -> Option<Self> {
        let cells = |column| rows.iter().filter_map(move |row| row.get(column).map(String::as_str));
        let by_name = (0..names.len())
            .filter(|&column| cells(column).any(holds_grid))
            .filter_map(|column| Some((names[column].puzzle_rank?, column)));
        let is_puzzle = |text| {
            let cells = symbols::squeeze(text);
            symbols::is_grid(&cells) && cells.bytes().any(symbols::is_blank)
        };
        let puzzle = by_name.min().map(|(_, column)| column).or_else(|| {
            (0..names.len()).find(|&it| names[it].field.is_none() && cells(it).any(is_puzzle))
        })?;
        let others = names.iter().enumerate().filter(|&(column, _)| column != puzzle);
        let fields = others.filter_map(|(column, name)| Some((name.field?, column))).collect();
        Some(Self { puzzle, fields })
    }

    /// The fields beside the puzzle, in a row whose cells `cell` gives.
    pub fn fields<'a>(&self, cell: impl Fn(usize) -> Option<&'a str>) -> Vec<(Field, &'a str)> {
        self.fields.iter().filter_map(|&(field, column)| Some((field, cell(column)?))).collect()
    }
}

/// A JSON or parquet value as the text that a table would hold.
pub fn text_of(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(items) if !items.iter().any(Value::is_object) => {
            let text = |item| Some(text_of(item)).filter(|it| !it.trim().is_empty());
            let items: Vec<_> =
                items.into_iter().map(|it| text(it).unwrap_or(".".into())).collect();
            items.join(", ")
        }
        other => other.to_string(),
    }
}
