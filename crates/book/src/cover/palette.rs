//! A cover's three colours, and all that are mixed from them.

use crate::colour::lightness;
use crate::page::Ink;
use crate::template::CoverStyle;

/// Type can be read where its lightness and that of its ground differ by this much, of 255.
const LEGIBLE: u8 = 80;

#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Ink,
    pub text: Ink,
    pub accent: Ink,
}

/// Whether `ink` can be read on `ground`.
pub fn shows(ink: Ink, ground: Ink) -> bool {
    lightness(ink.rgb()).abs_diff(lightness(ground.rgb())) >= LEGIBLE
}

/// Black or white, whichever is further from `ground`.
pub fn opposite(ground: Ink) -> Ink {
    if lightness(ground.rgb()) > u8::MAX / 2 { Ink::BLACK } else { Ink::WHITE }
}

impl Palette {
    pub fn of(style: &CoverStyle) -> Self {
        Self { background: style.background, text: style.text, accent: style.accent }
    }

    /// The ink of type on a `ground` that is not the background.
    pub fn on(self, ground: Ink) -> Ink {
        let own = [self.background, self.text].into_iter().find(|&ink| shows(ink, ground));
        own.unwrap_or(opposite(ground))
    }

    /// The accent as type on the background, where it can be read there.
    pub fn highlight(self) -> Ink {
        if shows(self.accent, self.background) { self.accent } else { self.text }
    }

    /// The background, a `share` of the way to the text.
    pub fn tint(self, share: f64) -> Ink {
        self.background.mixed(self.text, share)
    }

    /// The background, a `share` further from the text, which so stays legible on it.
    pub fn shade(self, share: f64) -> Ink {
        self.background.mixed(opposite(self.text), share)
    }

    /// The accent, thinned until black digits stand out on it.
    pub fn wash(self) -> Ink {
        Ink::WHITE.mixed(self.accent, if shows(Ink::WHITE, self.accent) { 0.22 } else { 0.4 })
    }

    /// The colour of a label that is stuck on the background.
    pub fn plate(self) -> Ink {
        self.text.mixed(self.accent, 0.13)
    }

    /// The accent, and a red, a blue, a green and a violet that are as vivid and as light as it is.
    pub fn crayons(self) -> [Ink; 5] {
        let [red, green, blue] = self.accent.rgb();
        let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
        let part = |share: f64| low + (f64::from(high - low) * share) as u8;
        let hue = |shares: [f64; 3]| Ink::Colour(shares.map(part));
        let others = [[1.0, 0.17, 0.15], [0.0, 0.62, 1.0], [0.3, 0.85, 0.1], [0.72, 0.3, 1.0]];
        let [red, blue, green, violet] = others.map(hue);
        [self.accent, red, blue, green, violet]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn type_can_be_read_on_any_ground_whatever_the_template_says() {
        let greys = || (0..=255).step_by(15).map(|it| Ink::Colour([it; 3]));
        for (background, ground) in greys().flat_map(|one| greys().map(move |other| (one, other))) {
            let palette = Palette { background, text: Ink::WHITE, accent: ground };
            assert!(shows(palette.on(ground), ground), "{background:?} {ground:?}");
        }
    }
}
