//! The inks in which a file states its colours.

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
