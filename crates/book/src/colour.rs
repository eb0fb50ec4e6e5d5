//! Colours, and the inks in which a file states them.

use std::fmt;
use std::str::FromStr;

use sudoku_press_common::internal::{Context, quoted};
use sudoku_press_common::{Error, Result};

/// A colour in sRGB. As text it is `#rrggbb`.
///
/// ```
/// let navy: sudoku_press_book::Colour = "#17365D".parse()?;
/// assert_eq!(navy.to_string(), "#17365d");
/// # Ok::<(), sudoku_press_book::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub(crate) [u8; 3]);

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let hex = text.trim().trim_start_matches('#');
        let is_hex = hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
        let number = u32::from_str_radix(hex, 16).ok().filter(|_| is_hex);
        let refusal = || format!("{} is not a colour; write one as \"#17365d\"", quoted(text));
        let [_, rgb @ ..] = number.with_context(refusal)?.to_be_bytes();
        Ok(Self(rgb))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// What a file's colours are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourModel {
    Grey,
    Rgb,
    /// The four inks of a press, which together may come to so many per cent at most.
    Cmyk {
        most_ink: u16,
    },
}

impl ColourModel {
    /// How many numbers state a colour.
    pub fn parts(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::Rgb => 3,
            Self::Cmyk { .. } => 4,
        }
    }

    /// How `rgb` looks in it, as far as a screen can tell.
    pub fn look(self, rgb: [u8; 3]) -> [u8; 3] {
        match self {
            Self::Grey => [lightness(rgb); 3],
            Self::Rgb | Self::Cmyk { .. } => rgb,
        }
    }

    /// The numbers that state `rgb`, followed by zeros.
    pub fn convert(self, rgb: [u8; 3]) -> [u8; 4] {
        match self {
            Self::Grey => [lightness(rgb), 0, 0, 0],
            Self::Rgb => [rgb[0], rgb[1], rgb[2], 0],
            Self::Cmyk { most_ink } => inks(rgb, most_ink),
        }
    }
}

/// How light a colour looks, by the weights of Rec. 601.
pub fn lightness(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(u32::from);
    ((red * 299 + green * 587 + blue * 114 + 500) / 1000) as u8
}

/// Black prints all that is grey in a colour, so that type and greys are of one ink. The other
/// three give way where the paper would get too wet.
fn inks(rgb: [u8; 3], most_ink: u16) -> [u8; 4] {
    let lightest = u32::from(rgb[0].max(rgb[1]).max(rgb[2]));
    let colours = rgb.map(|part| (lightest - u32::from(part)) * 255 / lightest.max(1));
    let black = 255 - lightest;
    // One step is kept free for a renderer's rounding.
    let room = (u32::from(most_ink) * 255 / 100).saturating_sub(black + 1);
    let wanted = colours.iter().sum::<u32>().max(room).max(1);
    let [cyan, magenta, yellow] = colours.map(|ink| ink * room / wanted);
    [cyan, magenta, yellow, black].map(|ink| ink as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_more_ink_than_the_limit_and_greys_take_black_alone() {
        let steps = || (0..=255).step_by(5);
        for rgb in steps().flat_map(|r| steps().flat_map(move |g| steps().map(move |b| [r, g, b])))
        {
            let sum: u32 = inks(rgb, 240).map(u32::from).iter().sum();
            assert!(sum * 100 <= 240 * 255, "{rgb:?}");
        }
        assert!(steps().all(|grey| inks([grey; 3], 240) == [0, 0, 0, 255 - grey]));
        assert_eq!(inks([255, 0, 0], 240), [0, 255, 255, 0]);
    }
}
