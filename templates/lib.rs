//! The files of this folder, compiled in for the Sudoku Press libraries.

/// A TOML file whose first line describes it.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The name of the file, without its extension.
    pub name: &'static str,
    /// Its content.
    pub text: &'static str,
}

impl BuiltIn {
    /// What it is for, in one line.
    pub fn description(self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

macro_rules! embed {
    ($folder:literal: $($name:literal)+) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!($folder, "/", $name, ".toml")) }),+]
    };
}

/// The book templates. The first has every key, and each other holds what differs from its `base`.
pub const BOOKS: &[BuiltIn] = embed!("books": "a4" "letter" "sheet" "booklet-a4" "booklet-letter"
    "kids" "kdp-6x9" "kdp-8.5x11" "large-print" "lulu-a5");

/// The recipes to start from.
pub const RECIPES: &[BuiltIn] = embed!("recipes": "book" "variety" "dataset" "daily");

/// Noto Sans.
pub static REGULAR_FONT: &[u8] = include_bytes!("fonts/NotoSans-Regular.ttf");
/// Noto Sans Bold.
pub static BOLD_FONT: &[u8] = include_bytes!("fonts/NotoSans-Bold.ttf");
