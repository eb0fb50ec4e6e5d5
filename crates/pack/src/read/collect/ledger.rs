//! The account of all in an input that did not become a puzzle, or was read in one of two ways.

use std::collections::BTreeMap;

use sudoku_press_common::internal::{Says, counted, option, quoted, setting};
use sudoku_press_common::{Warning, WarningKind};
use sudoku_press_core::VariantSet;

use crate::field::Field;
use crate::read::entry::Origin;

/// How many places are listed for one remark.
const MOST_PLACES: usize = 10;
/// JSON may have a new key in every record. Past this many remarks, they share one.
const MOST_REMARKS: usize = 50;

/// Something that a parser met, perhaps many times.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    /// Text that has too much of a puzzle to be a title, and is none that can be read.
    NearlyPuzzle,
    PuzzleInComment,
    /// A key or column whose grids are not read.
    UnreadColumn(Option<String>),
    /// Puzzles in a prompt, besides the one that it asks.
    Examples,
    /// A key or column that the caller named, and that is not there.
    MissingColumn(String),
    /// A key or column that is read though another would be by its name.
    ChosenColumn(String),
    /// A key or column with rules that are not read.
    OtherRules(String),
    /// Lines with markings of this name, which would be read under these variants.
    UnreadMarkings(&'static str, VariantSet),
    /// A key of f-puzzles with prose or drawings.
    Cosmetics(&'static str),
    /// No variant is named, and the markings need this one at least.
    VariantShown(VariantSet),
    /// A variant is stated, and the puzzle itself shows this one.
    UnusedVariant(VariantSet),
    UnusedValue(Field),
    /// So many stand among puzzles.
    FullGrids(u64),
    SolutionApart,
    UnusedMap,
    UnevenWalls,
    ZeroBased,
    ZeroAmongBlanks,
    TwoAlignments,
    MarksDropped,
    /// One with no grid in it.
    Link,
    /// One that names a puzzle on SudokuPad's server.
    ShortLink,
    Title,
    /// Keys or columns, quoted, that a written record has no field for.
    NoFields(String),
    Progress,
    SolutionTaken,
    MapTaken,
}

impl Remark {
    /// What is plainly no puzzle, or was used, is only a note.
    fn kind(&self) -> WarningKind {
        match self {
            Self::Link
            | Self::ShortLink
            | Self::Title
            | Self::NoFields(_)
            | Self::Progress
            | Self::SolutionTaken
            | Self::MapTaken => WarningKind::Note,
            _ => WarningKind::Unread,
        }
    }

    /// `text` is that of its first place.
    fn words(&self, count: u64, text: &str) -> String {
        let some = |noun| counted(count, noun);
        match self {
            Self::NearlyPuzzle => format!("{text} is nearly a puzzle, and is not read"),
            Self::PuzzleInComment => format!("did not read {} in comments", some("puzzle")),
            Self::Examples => format!("did not read the examples in {}", some("prompt")),
            Self::UnreadColumn(None) => format!("did not read {} in other columns", some("grid")),
            Self::UnreadColumn(Some(name)) => format!(
                "did not read {} under {}; {} reads them",
                some("grid"),
                quoted(name),
                setting("column", name.escape_debug())
            ),
            Self::MissingColumn(name) => format!("there is no key or column {}", quoted(name)),
            Self::ChosenColumn(name) => {
                format!("read the puzzles under {}; {} chooses", quoted(name), option("column"))
            }
            Self::OtherRules(name) => format!("the rules under {} are not read", quoted(name)),
            Self::UnreadMarkings(name, variants) => format!(
                "the rules under `{name}` are not read; add {}, or name that variant in a caption",
                setting("variant", variants)
            ),
            Self::Cosmetics(key @ ("c" | "cArray")) => format!(
                "the cell colours under `{key}` are not read; a rule that only they show is not kept"
            ),
            Self::Cosmetics(key) => {
                format!("`{key}` is not read; a rule that only it shows is not kept")
            }
            Self::VariantShown(variants) => format!(
                "no `variant` is stated, so the `constraints` are read as those of a {variants}; {} \
                 names another",
                option("variant")
            ),
            Self::UnusedVariant(variants) => format!(
                "the variant {text} is not used, as the puzzle itself shows its rules; it is read \
                 as a {variants}"
            ),
            Self::UnusedValue(field) => {
                format!("{text} cannot be used as the `{field}` of a puzzle")
            }
            Self::FullGrids(count) => {
                format!(
                    "counted {} among the puzzles, as none solves one beside it",
                    counted(*count, "full grid")
                )
            }
            Self::SolutionApart => {
                format!("did not use {} that no puzzle stands beside", some("solution"))
            }
            Self::UnusedMap => "no puzzle stands beside this map of regions".into(),
            Self::UnevenWalls => {
                "the walls are uneven, as a jigsaw's are, and regions are not read from walls; \
                 put a map of them below the grid"
                    .into()
            }
            Self::ZeroBased => "the digits count from 0, since another blank stands beside them; \
                                each is read as one higher"
                .into(),
            Self::ZeroAmongBlanks => {
                "0 is read as a blank, as in the grids before, though another blank is beside it"
                    .into()
            }
            Self::TwoAlignments => {
                "the empty cells around the grid allow two proper puzzles; write 0 in its corners \
                 to tell which"
                    .into()
            }
            Self::MarksDropped => "only the filled cells of these pencil marks are used".into(),
            Self::Link | Self::ShortLink => format!("passed over the link {text}"),
            Self::Title => format!("passed over {} of text, from {text}", some("line")),
            Self::NoFields(names) => format!("left out what is no field of a puzzle: {names}"),
            Self::Progress => "read the givens, and not the player's moves".into(),
            Self::SolutionTaken => {
                format!("took {} for the solution of the puzzle beside it", some("full grid"))
            }
            Self::MapTaken => format!("took {} for the regions of a jigsaw", some("map")),
        }
    }
}

struct Mentions {
    count: u64,
    lines: Vec<u64>,
    first_text: String,
}

#[derive(Default)]
pub struct Ledger(BTreeMap<Remark, Mentions>);

impl Ledger {
    pub fn enter(&mut self, mut remark: Remark, line: u64, text: &str) {
        if self.0.len() >= MOST_REMARKS && !self.0.contains_key(&remark) {
            match remark {
                Remark::UnreadColumn(_) => remark = Remark::UnreadColumn(None),
                Remark::ChosenColumn(_) => return,
                _ => {}
            }
        }
        let new = || Mentions { count: 0, lines: Vec::new(), first_text: quoted(text) };
        let mentions = self.0.entry(remark).or_insert_with(new);
        mentions.count += 1;
        if mentions.lines.len() < MOST_PLACES && mentions.lines.last() != Some(&line) {
            mentions.lines.push(line);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes `remark` out, and gives its first line and the text there.
    pub fn withdraw(&mut self, remark: &Remark) -> Option<(u64, String)> {
        self.0.remove(remark).map(|mentions| (mentions.lines[0], mentions.first_text))
    }

    /// A warning for each remark, which leaves the ledger empty.
    pub fn close(&mut self, origin: &Origin) -> impl Iterator<Item = Warning> {
        std::mem::take(&mut self.0).into_iter().map(
            |(remark, Mentions { count, lines, first_text })| {
                let mut text =
                    format!("{}: {}", origin.at(lines[0]), remark.words(count, &first_text));
                if remark == Remark::NearlyPuzzle && count > 1 {
                    let others = Vec::from_iter(lines[1..].iter().map(u64::to_string)).join(", ");
                    let more = if count > lines.len() as u64 { " and others" } else { "" };
                    text +=
                        &format!("; nor are {} more, at {} {others}{more}", count - 1, origin.unit);
                }
                remark.kind().says(text)
            },
        )
    }
}
