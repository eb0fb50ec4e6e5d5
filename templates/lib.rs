//! The files of this folder, compiled in for the Sudoku Press libraries.
//! Its items serve those libraries, and may change in any release.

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
            include_str!("languages/en/teaching.toml"),
            "\n",
            include_str!("languages/en/play.toml")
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

/// A plain recipe for a book, which names no template.
pub const STARTER: &str = include_str!("recipes/starter.toml");

/// The sources of a web page.
#[derive(Clone, Copy, Debug)]
pub struct WebPage {
    /// HTML, which may have blanks such as `{{title}}`.
    pub markup: &'static str,
    /// CSS, each sheet after those that it overrides.
    pub styles: &'static [WebFile],
    /// JavaScript, each module after those that it imports.
    pub modules: &'static [WebFile],
}

/// A file of the folder `web`.
#[derive(Clone, Copy, Debug)]
pub struct WebFile {
    /// Where it lies in that folder.
    pub path: &'static str,
    /// Its content.
    pub text: &'static str,
}

/// The files of some folders in `web` that have this `$extension`.
macro_rules! web_files {
    ($extension:literal $($folder:ident: $($name:literal)*),*) => {&[$($(WebFile {
        path: concat!(stringify!($folder), "/", $name, $extension),
        text: include_str!(concat!("web/", stringify!($folder), "/", $name, $extension)),
    }),*),*]};
}

/// The page that plays a pack.
pub const PLAYER: WebPage = WebPage {
    markup: include_str!("web/player/page.html"),
    styles: web_files!(".css" common: "base", player: "list" "board" "play"),
    modules: web_files!(".js" common: "dom" "status", player: "pack" "digits" "words" "figure" "storage"
        "rules" "game" "clock" "singles" "hints" "keys" "input" "board" "keypad" "list" "play" "main"),
};

/// The page that edits a recipe.
pub const EDITOR: WebPage = WebPage {
    markup: include_str!("web/editor/page.html"),
    styles: web_files!(".css" common: "base", editor: "frame" "gallery" "form" "preview"),
    modules: web_files!(".js" common: "dom" "status", editor: "server" "widgets" "folder" "draft" "saving"
        "layout" "writer" "controls" "field" "form" "notes" "viewer" "preview" "build" "gallery" "main"),
};

/// Noto Sans.
pub static REGULAR_FONT: &[u8] = include_bytes!("fonts/NotoSans-Regular.ttf");
/// Noto Sans Bold.
pub static BOLD_FONT: &[u8] = include_bytes!("fonts/NotoSans-Bold.ttf");
