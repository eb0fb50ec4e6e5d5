//! What stands for the digits: numbers, letters, any characters, shapes or pictures.

mod shapes;

use std::collections::BTreeSet;
use std::path::{Path, is_separator};
use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, blame, ensure, option, quoted};
use sudoku_press_core::internal::Rule;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Kind, Size};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::artwork::Artwork;
use crate::contour::Contour;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Nib, Page, Style, Weight};
use crate::shelf::Shelf;

/// The names that mean no folder and no string of characters.
pub const NAMED: [&str; 4] = ["digits", "numbers", "letters", "shapes"];
/// In a text, emblems are the characters from this one on. No font has them.
const FIRST_EMBLEM: u32 = 0x10_ff00;
const FEWEST: usize = Size::Four.get();
const MOST: usize = Size::Sixteen.get();

/// How words tell which symbols a grid holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// 1 to 9, and A to G.
    Digits,
    /// 1 to 16.
    Numbers,
    Letters,
    /// In no order that a reader knows.
    Listed,
}

impl Alphabet {
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Digits | Self::Numbers)
    }
}

/// A symbol that is drawn.
#[derive(Clone)]
pub enum Emblem {
    /// Within a square of one point about the origin.
    Shape(Arc<Contour>),
    Picture(Arc<Artwork>),
}

/// The symbols of a book.
pub struct Symbols {
    /// The one that the maker chose.
    pub own: Alphabet,
    /// One for each digit, as far as they go.
    texts: Vec<String>,
    emblems: Vec<Emblem>,
    /// The template wants digits in grids of more.
    up_to: usize,
}

/// Whether `name`, from `folder`, is meant as a folder of pictures.
pub fn is_folder(name: &Path, folder: &Path) -> bool {
    let text = name.to_string_lossy();
    let is_named = text.is_empty() || NAMED.iter().any(|it| it.eq_ignore_ascii_case(&text));
    // A slash may also be one of some signs.
    let is_path =
        text.contains(is_separator) && text.contains(char::is_alphabetic) && !text.contains(',');
    !is_named && (folder.join(name).exists() || is_path)
}

impl Symbols {
    pub fn new(name: &Path, up_to: usize, shelf: &mut Shelf) -> Result<Self> {
        let (text, digits) = (name.to_string_lossy(), Size::Sixteen.digits().iter());
        let written = |own, texts| Self { own, texts, emblems: Vec::new(), up_to };
        let drawn = |emblems: Vec<Emblem>| {
            let characters = (FIRST_EMBLEM..).filter_map(char::from_u32).take(emblems.len());
            Self { emblems, ..written(Alphabet::Listed, characters.map(String::from).collect()) }
        };
        Ok(match &*text.to_ascii_lowercase() {
            "" | "digits" => written(Alphabet::Digits, digits.map(|it| it.to_string()).collect()),
            "numbers" => written(Alphabet::Numbers, (1..=MOST).map(|it| it.to_string()).collect()),
            "letters" => written(Alphabet::Letters, ('A'..).take(MOST).map(String::from).collect()),
            "shapes" => drawn(Emblem::shapes()),
            _ if is_folder(name, Path::new("")) => drawn(pictures(name, shelf)?),
            _ => written(Alphabet::Listed, characters(&text)?),
        })
    }

    /// The emblem that `character` stands for in a text.
    pub fn emblem(&self, character: char) -> Option<&Emblem> {
        self.emblems.get(u32::from(character).checked_sub(FIRST_EMBLEM)? as usize)
    }

    /// The pictures that stand for the digits of `alphabet`.
    pub fn pictures(&self, alphabet: Alphabet) -> impl Iterator<Item = &Artwork> {
        self.emblems.iter().filter(move |_| alphabet == self.own).filter_map(
            |emblem| match emblem {
                Emblem::Picture(art) => Some(&**art),
                Emblem::Shape(_) => None,
            },
        )
    }

    /// Whether grids of `kind` hold shapes or pictures.
    pub fn are_drawn(&self, kind: Kind) -> bool {
        !self.emblems.is_empty() && self.alphabet(kind) == self.own
    }

    /// Says so, if grids of `kind` keep their digits against the maker's wish.
    pub fn doubt(&self, kind: Kind) -> Option<String> {
        Some(format!(
            "{}grids of {kind} keep their digits, because {}",
            blame(&["symbols"]),
            self.obstacle(kind)?
        ))
    }

    fn obstacle(&self, kind: Kind) -> Option<String> {
        let has_values = |rule| {
            !matches!(rule, Rule::Diagonal | Rule::Windoku | Rule::AntiKnight | Rule::AntiKing)
        };
        match self.own {
            _ if kind.size().get() > self.up_to => None,
            Alphabet::Digits | Alphabet::Numbers => None,
            _ if kind.rules().any(has_values) => Some("their rules reckon with numbers".to_owned()),
            _ if kind.size().get() > self.texts.len() => {
                Some(format!("{} has only {}", option("symbols"), self.texts.len()))
            }
            Alphabet::Letters | Alphabet::Listed => None,
        }
    }

    /// That of grids of `kind`.
    pub fn alphabet(&self, kind: Kind) -> Alphabet {
        let applies = kind.size().get() <= self.up_to && self.obstacle(kind).is_none();
        if applies { self.own } else { Alphabet::Digits }
    }

    /// `digit` as a text, where `alphabet` is one that [`Symbols::alphabet`] gave.
    pub fn text(&self, alphabet: Alphabet, digit: Digit) -> String {
        let own = self.texts.get(digit.index()).filter(|_| alphabet == self.own);
        own.cloned().unwrap_or_else(|| digit.to_string())
    }
}

/// Each symbol of `text`. Spaces and commas between them are none.
fn characters(text: &str) -> Result<Vec<String>> {
    let text = String::from_iter(text.nfc());
    let is_filler = |it: &&str| !it.chars().all(|it| it.is_whitespace() || it == ',');
    let symbols = Vec::from_iter(text.graphemes(true).filter(is_filler).map(String::from));
    let choices =
        "give numbers, letters, shapes, a folder of pictures, or 4 to 16 different characters";
    let (key, mut seen) = (option("symbols"), BTreeSet::new());
    if let Some(name) = NAMED.iter().find(|name| name.eq_ignore_ascii_case(&format!("{text}s"))) {
        bail!("{key}: did you mean `{name}`? For just those letters, put commas between them");
    }
    if let Some(twice) = symbols.iter().find(|&symbol| !seen.insert(symbol)) {
        bail!("{key}: {} has {} twice; {choices}", quoted(&text), quoted(twice));
    }
    let count = symbols.len();
    ensure!((FEWEST..=MOST).contains(&count), "{key}: {} has {count}; {choices}", quoted(&text));
    Ok(symbols)
}

/// The pictures in `folder`, by their names, in which `2` comes before `10`.
fn pictures(folder: &Path, shelf: &mut Shelf) -> Result<Vec<Emblem>> {
    let name = folder.display();
    let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read the folder of symbols {name}"))?;
    let mut paths = Vec::from_iter(entries.iter().map(|entry| entry.path()).filter(|path| {
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        let ends_in = |end| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
        !is_hidden && ["png", "jpg", "jpeg", "svg"].into_iter().any(ends_in)
    }));
    ensure!(
        (FEWEST..=MOST).contains(&paths.len()),
        "{name} has {} PNG, JPEG or SVG files, and symbols take 4 to 16",
        paths.len()
    );
    let number = |path: &Path| {
        path.file_name()?
            .to_str()?
            .split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse::<u32>()
            .ok()
    };
    paths.sort_by_cached_key(|path| (number(path), path.clone()));
    paths.iter().map(|path| shelf.picture(path).map(Emblem::Picture)).collect()
}

impl Emblem {
    pub fn shapes() -> Vec<Self> {
        shapes::all().map(|shape| Self::Shape(shape.into())).into()
    }

    /// Draws it in the square of `side` about `middle`. A bold shape is solid, and another hollow.
    pub fn draw(&self, page: &mut Page, middle: Point, side: Length, style: Style) {
        match self {
            Self::Shape(contour) => {
                let contour = contour.mapped(|point| middle + point * (side.in_points() * 0.92));
                let width = (side * 0.07).max(Length::points(0.75));
                let fill = (style.weight == Weight::Bold).then_some(style.ink);
                page.paint(contour, fill, Some(Nib { width, ink: style.ink, dashes: None }));
            }
            Self::Picture(art) => {
                let place = Rect::square(middle.x - side / 2.0, middle.y - side / 2.0, side);
                page.image(art.within(place), art, page.ink_at(middle));
            }
        }
    }
}
