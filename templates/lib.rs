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

/// The files of a `folder`, after any other entries.
macro_rules! embed {
    ($([$first:expr])? $folder:ident: $($name:literal)*) => {&[
        $($first,)?
        $(BuiltIn { name: $name, text: include_str!(concat!(stringify!($folder), "/", $name, ".toml")) }),*
    ]};
}

macro_rules! english {
    () => {
        concat!(
            include_str!("languages/en/book.toml"),
            "\n",
            include_str!("languages/en/teaching.toml")
        )
    };
}

const A4: BuiltIn = BuiltIn {
    name: "a4",
    text: concat!(
        include_str!("books/a4.toml"),
        "\n",
        include_str!("cover.toml"),
        "\n",
        english!()
    ),
};

const ENGLISH: BuiltIn = BuiltIn {
    name: "en",
    text: concat!("# English, to translate into a language of your own\n\n", english!()),
};

/// The book templates. The first has every key, and each other holds what differs from its `base`.
pub const BOOKS: &[BuiltIn] = embed!([A4] books: "letter" "sheet" "booklet-a4" "booklet-letter"
    "kids" "tablet" "newspaper" "kdp-6x9" "kdp-8.5x11" "kdp-kids" "kdp-hardcover-6x9" "large-print"
    "lulu-a5" "ingram-6x9");

/// The words of books in each language, English first.
pub const LANGUAGES: &[BuiltIn] = embed!([ENGLISH] languages: "de" "es" "fr" "it" "pt");

/// Words that were built in when a template was stored.
pub const FORMER_ENGLISH: &str = include_str!("languages/en/former.toml");

/// The recipes to start from.
pub const RECIPES: &[BuiltIn] =
    embed!(recipes: "book" "variety" "children" "dataset" "daily" "year");

/// Noto Sans.
pub static REGULAR_FONT: &[u8] = include_bytes!("fonts/NotoSans-Regular.ttf");
/// Noto Sans Bold.
pub static BOLD_FONT: &[u8] = include_bytes!("fonts/NotoSans-Bold.ttf");
