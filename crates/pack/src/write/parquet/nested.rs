//! Nested columns: their types, and how a value is spread over the leaves of its type.

use serde_json::Value;

use super::leaf::Leaf;

/// A type in which only a [`ColumnType::MaybeInteger`] is ever null.
#[derive(Clone, Copy)]
pub enum ColumnType {
    Flag,
    Integer,
    MaybeInteger,
    Number,
    Text,
    List(&'static ColumnType),
    Struct(&'static [Member]),
}

type Member = (&'static str, ColumnType);

const ROW: Member = ("row", ColumnType::Integer);
const COLUMN: Member = ("column", ColumnType::Integer);
const DIGIT: Member = ("digit", ColumnType::Integer);
const CANDIDATES: ColumnType = ColumnType::List(&ColumnType::Struct(&[ROW, COLUMN, DIGIT]));
const HOLDS: Member = ("holds", ColumnType::Flag);
const CAUSE: Member = ("cause", ColumnType::Text);
const REASONS: Member = ("reasons", ColumnType::List(&ColumnType::Integer));
const INNER: Member = ("inner", ColumnType::List(&ColumnType::Integer));

/// The members of a [`StepData`](crate::write::steps::StepData) whose chains are each a `chain`.
const fn step(chain: &'static ColumnType) -> [Member; 9] {
    [
        ("technique", ColumnType::Text),
        ("rating", ColumnType::Number),
        ("placements", CANDIDATES),
        ("eliminations", CANDIDATES),
        ("cells", ColumnType::List(&ColumnType::Struct(&[ROW, COLUMN]))),
        ("digits", ColumnType::List(&ColumnType::Integer)),
        ("houses", ColumnType::List(&ColumnType::Text)),
        ("chains", ColumnType::List(chain)),
        ("text", ColumnType::Text),
    ]
}

/// The type of a list of steps.
pub const STEPS: ColumnType =
    ColumnType::List(&ColumnType::Struct(&step(&ColumnType::List(&ColumnType::Struct(&[
        ROW, COLUMN, DIGIT, HOLDS, CAUSE, REASONS,
    ])))));

/// The same, where links may have inner chains.
pub const NESTED_STEPS: ColumnType =
    ColumnType::List(&ColumnType::Struct(&step(&ColumnType::List(&ColumnType::Struct(&[
        ROW, COLUMN, DIGIT, HOLDS, CAUSE, REASONS, INNER,
    ])))));

/// The type of a list of [`Constraint`](sudoku_press_core::Constraint).
pub const CONSTRAINTS: ColumnType = ColumnType::List(&ColumnType::Struct(&[
    ("type", ColumnType::Text),
    ("cells", ColumnType::List(&ColumnType::Integer)),
    ("value", ColumnType::MaybeInteger),
]));

impl ColumnType {
    pub fn schema(self, repetition: &str, name: &str) -> String {
        match self {
            Self::Flag => format!("{repetition} boolean {name};"),
            Self::Integer => format!("{repetition} int64 {name};"),
            Self::MaybeInteger => Self::Integer.schema("optional", name),
            Self::Number => format!("{repetition} double {name};"),
            Self::Text => format!("{repetition} binary {name} (STRING);"),
            Self::List(element) => {
                let element = element.schema("required", "element");
                format!(
                    "{repetition} group {name} (LIST) {{ repeated group list {{ {element} }} }}"
                )
            }
            Self::Struct(members) => {
                let members: String =
                    members.iter().map(|(name, member)| member.schema("required", name)).collect();
                format!("{repetition} group {name} {{ {members} }}")
            }
        }
    }

    fn leaf_count(self) -> usize {
        match self {
            Self::List(element) => element.leaf_count(),
            Self::Struct(members) => members.iter().map(|(_, member)| member.leaf_count()).sum(),
            _ => 1,
        }
    }

    /// The leaves of an optional column of this type.
    pub fn leaves_of(self, column: impl Iterator<Item = Option<Value>>) -> Vec<Leaf> {
        let mut leaves = vec![Leaf::default(); self.leaf_count()];
        for value in column {
            match value {
                Some(value) => self.spread(&value, &mut leaves, 0, 0),
                None => leaves.iter_mut().for_each(|leaf| leaf.push_bytes(0, 0, &[])),
            }
        }
        leaves
    }

    /// `value` lies inside `depth` lists, and continues the one at depth `repetition`.
    fn spread(self, value: &Value, mut leaves: &mut [Leaf], repetition: u8, depth: u8) {
        // One level for the column being present, and one for each list that is not empty.
        let mut push = |bytes: &[u8]| {
            leaves.iter_mut().for_each(|it| it.push_bytes(repetition, depth + 1, bytes));
        };
        match self {
            Self::Flag => push(&u64::from(*value == true).to_le_bytes()),
            Self::Integer => push(&value.as_i64().unwrap_or_default().to_le_bytes()),
            Self::MaybeInteger if value.is_null() => push(&[]),
            Self::MaybeInteger => Self::Integer.spread(value, leaves, repetition, depth + 1),
            Self::Number => push(&value.as_f64().unwrap_or_default().to_le_bytes()),
            Self::Text => push(value.as_str().unwrap_or_default().as_bytes()),
            Self::List(element) => {
                let items = value.as_array().map_or(&[][..], Vec::as_slice);
                if items.is_empty() {
                    push(&[]);
                }
                for (position, item) in items.iter().enumerate() {
                    let repetition = if position == 0 { repetition } else { depth + 1 };
                    element.spread(item, leaves, repetition, depth + 1);
                }
            }
            Self::Struct(members) => {
                for (name, member) in members {
                    let own = leaves.split_off_mut(..member.leaf_count()).unwrap_or_default();
                    member.spread(&value[name], own, repetition, depth);
                }
            }
        }
    }
}
