//! Words that hold a whole puzzle with its rules, in the notations of other programs.

mod game;
mod killers;
mod solo;

pub use game::Game;
use solo::SoloId;
use sudoku_press_common::Result;
use sudoku_press_common::internal::bail;

use crate::fpuzzles::{decode, link};

/// The prefixes of SudokuPad's own forms, which describe a drawing and no rules.
const SUDOKUPAD_FORMS: [&str; 3] = ["scl", "ctc", "scf"];
/// A shorter word after one of them is the name of a puzzle on its server.
const SHORTEST_DATA: usize = 40;

/// A word that is meant in one of them. Telling that is quick, and decodes nothing.
pub enum Notation<'a> {
    Solo(SoloId<'a>),
    SudokuWiki(&'a str),
    Ps(&'a str),
    SumoCue(&'a str),
    Link(&'a str),
    SudokuPad(&'static str),
}

impl<'a> Notation<'a> {
    /// That of `text`, if it is one word.
    pub fn of(text: &'a str) -> Option<Self> {
        let word = Some(text.trim()).filter(|word| !word.contains(char::is_whitespace))?;
        let solo = || SoloId::of(word).map(Self::Solo);
        killers::ps_in(word).map(Self::Ps).or_else(|| Self::unmistakable(word)).or_else(solo)
    }

    /// Those among the words of `line`. Only its first may be one that a title could resemble.
    pub fn all_in(line: &'a str) -> Vec<Self> {
        let mut words = line.split_whitespace();
        let first = words.next().and_then(Self::of);
        let rest = words.take_while(|&word| word != "#").filter_map(Self::unmistakable);
        first.into_iter().chain(rest).collect()
    }

    fn unmistakable(word: &'a str) -> Option<Self> {
        let sumocue = word.strip_prefix("SumoCueV1").map(Self::SumoCue);
        sumocue
            .or_else(|| killers::sudokuwiki_in(word).map(Self::SudokuWiki))
            .or_else(|| link::data_in(word).map(Self::Link))
            .or_else(|| sudokupad_form(word).map(Self::SudokuPad))
    }

    pub fn game(&self) -> Result<Game> {
        match self {
            Self::Solo(id) => id.game(),
            Self::SudokuWiki(data) => killers::sudokuwiki(data),
            Self::Ps(data) => killers::ps(data),
            Self::SumoCue(data) => killers::sumocue(data),
            Self::Link(data) => Ok(decode(&link::unpack(data)?)?.into()),
            Self::SudokuPad(form) => bail!(
                "this link is in SudokuPad's own form `{form}`, which holds a drawing and no rules; \
                 give the link from f-puzzles"
            ),
        }
    }
}

/// What follows the host in a link to SudokuPad.
fn sudokupad_id(word: &str) -> Option<&str> {
    let (host, path) = word.trim_start_matches("https://").split_once('/')?;
    ["sudokupad.app", "crackingthecryptic.com"].iter().find(|it| host.ends_with(*it))?;
    Some(path.trim_start_matches("sudoku/").trim_start_matches("?puzzleid="))
}

/// Whether `word` only names a puzzle on SudokuPad's server.
pub fn is_short_link(word: &str) -> bool {
    let name = sudokupad_id(word).and_then(|id| id.split(['?', '#']).next());
    name.is_some_and(|name| (1..SHORTEST_DATA).contains(&name.len()))
}

fn sudokupad_form(word: &str) -> Option<&'static str> {
    let id = sudokupad_id(word)?;
    SUDOKUPAD_FORMS.into_iter().find(|form| id.starts_with(form) && id.len() >= SHORTEST_DATA)
}
