//! From characters to glyphs, in any script and direction.

use std::ops::Range;

use sudoku_press_common::Result;
use unicode_bidi::{BidiInfo, Level};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::layout::design::Design;
use crate::layout::shaped::{Imprint, Joint, Letter, Shaped, Stretch, TextSpan};
use crate::page::{Cut, Weight};

/// The width of a drawn symbol among words, in ems.
pub const EMBLEM_WIDTH: f64 = 1.0;

/// Nearly all text has only characters below these, and so needs no composing and no reordering.
const FIRST_COMBINING: char = '\u{300}';
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';

/// All that must be the same for characters to be shaped together.
#[derive(Clone, Copy, PartialEq)]
struct Traits {
    span: usize,
    cut: Option<Cut>,
    script: Script,
    level: Level,
}

impl Design {
    /// Spans that are not bold have `weight`.
    pub(super) fn shape(&self, spans: &[TextSpan], weight: Weight) -> Result<Shaped> {
        let (mut text, mut ends) = (String::new(), Vec::new());
        for span in spans {
            // Soft hyphens and byte order marks come along with pasted text, and have no ink.
            let is_inkless = |it: char| matches!(it, '\r' | '\u{ad}' | '\u{feff}');
            if span.text.contains(|it| it >= FIRST_COMBINING || is_inkless(it)) {
                text.extend(span.text.nfc().filter(|&it| !is_inkless(it)));
            } else {
                text.push_str(&span.text);
            }
            ends.push(text.len());
        }
        let bidi =
            text.contains(|it| it >= FIRST_RIGHT_TO_LEFT).then(|| BidiInfo::new(&text, None));
        let weight_of = |span: usize| if spans[span].is_bold { Weight::Bold } else { weight };

        let mut runs: Vec<(Range<usize>, Traits)> = Vec::new();
        for (at, character) in text.char_indices() {
            let span = ends.partition_point(|&end| end <= at);
            let last =
                runs.last().map(|run| run.1).filter(|it| it.span == span && it.cut.is_some());
            let cut = match last {
                _ if character == '\n' || self.symbols.emblem(character).is_some() => None,
                Some(last) if is_invisible(character) => last.cut,
                _ => {
                    let shown = if is_invisible(character) { ' ' } else { plain(character) };
                    Some(self.fonts.choose(shown, weight_of(span), spans[span].is_italic)?)
                }
            };
            let level = bidi.as_ref().map_or(Level::ltr(), |bidi| bidi.levels[at]);
            let traits = Traits { span, cut, script: script_of(character), level };
            let range = at..at + character.len_utf8();
            match runs.last_mut().and_then(|run| Some((run.1.joined(traits)?, run))) {
                Some((joined, run)) => *run = (run.0.start..range.end, joined),
                None => runs.push((range, traits)),
            }
        }

        let is_low = |script| {
            use Script::*;
            matches!(
                script,
                Common
                    | Inherited
                    | Unknown
                    | Latin
                    | Greek
                    | Cyrillic
                    | Han
                    | Hiragana
                    | Katakana
                    | Hangul
            )
        };
        let mut shaped =
            Shaped { is_tall: !runs.iter().all(|run| is_low(run.1.script)), ..Shaped::default() };
        let mut breaks = linebreaks(&text).peekable();
        for (range, Traits { span, cut, level, .. }) in runs {
            let emblem = || self.symbols.emblem(text[range.clone()].chars().next()?).cloned();
            let imprint = cut.map(Imprint::Font).or_else(|| emblem().map(Imprint::Drawn));
            let paragraphs = bidi.as_ref().map_or(&[][..], |bidi| &bidi.paragraphs);
            let paragraph =
                paragraphs.get(paragraphs.partition_point(|it| it.range.end <= range.start));
            let stretch = Stretch {
                imprint: imprint.unwrap_or(Imprint::Nothing),
                weight: weight_of(span),
                level,
                is_in_right_to_left: paragraph.is_some_and(|it| it.level.is_rtl()),
                link: spans[span].link,
            };
            let joint = |end: usize| {
                while breaks.next_if(|&(at, _)| at < end).is_some() {}
                match breaks.next_if(|&(at, _)| at == end) {
                    Some((_, BreakOpportunity::Mandatory)) => Joint::MustBreak,
                    Some((_, BreakOpportunity::Allowed)) => Joint::MayBreak,
                    None => Joint::Fixed,
                }
            };
            self.add_stretch(&mut shaped, stretch, (&text, range), joint)?;
        }
        Ok(shaped)
    }

    /// Adds the letters of a `range` of `text`. `joint` tells what follows a place in that.
    fn add_stretch(
        &self,
        shaped: &mut Shaped,
        stretch: Stretch,
        (text, range): (&str, Range<usize>),
        mut joint: impl FnMut(usize) -> Joint,
    ) -> Result<()> {
        let (start, typed) = (shaped.text.len(), &text[range.clone()]);
        shaped.text.extend(typed.chars().map(plain));
        let shown = &shaped.text[start..];
        let (glyphs, own_width) = match &stretch.imprint {
            Imprint::Font(cut) => {
                (self.fonts.get(cut.font).shape(shown, stretch.level.is_rtl())?, 0.0)
            }
            Imprint::Drawn(_) => (Vec::new(), EMBLEM_WIDTH),
            Imprint::Nothing => (Vec::new(), 0.0),
        };
        let mut clusters =
            Vec::from_iter(glyphs.chunk_by(|one, other| one.cluster == other.cluster));
        clusters.sort_by_key(|cluster| cluster[0].cluster);
        clusters.extend(clusters.is_empty().then_some(&[][..]));

        // A plain space has fewer bytes than some that it stands for.
        let (mut typed, mut from, mut typed_end) = (typed.chars(), 0, range.start);
        for (index, cluster) in clusters.iter().enumerate() {
            let to = clusters.get(index + 1).map_or(shown.len(), |next| next[0].cluster);
            let own = shown.get(from..to).unwrap_or_default();
            typed_end +=
                typed.by_ref().take(own.chars().count()).map(char::len_utf8).sum::<usize>();
            shaped.letters.push(Letter {
                text: start + from..start + to,
                glyphs: shaped.glyphs.len()..shaped.glyphs.len() + cluster.len(),
                width: own_width + cluster.iter().map(|glyph| glyph.advance).sum::<f64>(),
                stretch: shaped.stretches.len(),
                is_space: own.chars().all(char::is_whitespace),
                joint: joint(typed_end),
            });
            shaped.glyphs.extend_from_slice(cluster);
            from = to;
        }
        shaped.stretches.push(stretch);
        Ok(())
    }
}

impl Traits {
    /// Those of both, if they can be shaped together. Digits and marks go with any script.
    fn joined(self, next: Self) -> Option<Self> {
        let is_neutral = |script| matches!(script, Script::Common | Script::Inherited);
        let script = if is_neutral(self.script) { next.script } else { self.script };
        let is_alike = Self { script, ..self } == Self { script, ..next };
        (is_alike && self.cut.is_some() && (is_neutral(next.script) || next.script == script))
            .then_some(Self { script, ..self })
    }
}

/// Nearly every character is ASCII, and needs no search of Unicode's table.
fn script_of(character: char) -> Script {
    match character {
        'A'..='Z' | 'a'..='z' => Script::Latin,
        ..='\x7f' => Script::Common,
        _ => character.script(),
    }
}

/// Spaces of every sort are printed as the plain one, which every font has.
fn plain(character: char) -> char {
    if matches!(character, '\t' | '\u{a0}' | '\u{2009}' | '\u{202f}') { ' ' } else { character }
}

/// Whether it only steers the joining, breaking, direction or form of its neighbours.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}
