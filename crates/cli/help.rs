//! The order of `--help`: the common flags first, and the rest in groups.

use clap::Command;

/// Flags that are listed together.
pub struct FlagGroup {
    /// `None` is the first list, of the flags that most runs need.
    pub heading: Option<&'static str>,
    pub flags: &'static [&'static str],
}

impl FlagGroup {
    pub const fn common(flags: &'static [&'static str]) -> Self {
        Self { heading: None, flags }
    }

    pub const fn under(heading: &'static str, flags: &'static [&'static str]) -> Self {
        Self { heading: Some(heading), flags }
    }
}

/// What follows a command's own groups.
const SHARED: &[FlagGroup] = &[
    FlagGroup::under("Files", &["format", "fields", "no-header", "blank", "solutions"]),
    FlagGroup::under(
        "Pages and pictures",
        &[
            "template",
            "page",
            "per-page",
            "first-number",
            "language",
            "symbols",
            "hints",
            "lessons",
            "qr",
            "front",
            "back",
            "grid-size",
        ],
    ),
    FlagGroup::under(
        "Title and copyright pages",
        &["title", "subtitle", "author", "publisher", "edition", "published", "isbn", "logo"],
    ),
    FlagGroup::under(
        "Cover and binding",
        &[
            "cover",
            "cover-design",
            "cover-colour",
            "cover-text-colour",
            "cover-accent-colour",
            "cover-art",
            "cover-wrap",
            "blurb",
            "paper",
            "spine",
            "extra-pages",
        ],
    ),
    FlagGroup::under("Running", &["threads", "quiet"]),
];

/// `command` with each flag in the first group that names it, among its `own` and the shared ones.
pub fn grouped(mut command: Command, own: &[FlagGroup]) -> Command {
    let mut placed = Vec::new();
    for &FlagGroup { heading, flags } in own.iter().chain(SHARED) {
        for flag in flags {
            if !placed.contains(flag) && command.get_arguments().any(|it| it.get_id() == flag) {
                // This also moves it to the end, and headings come in the order of their flags.
                let order = placed.len();
                command = command.mut_arg(flag, |it| it.help_heading(heading).display_order(order));
                placed.push(flag);
            }
        }
    }
    command
}
