//! The rules in words, with the symbols that the book's grids hold.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Kind, Size, Variant};

use super::design::Design;
use crate::rules::{is_simple, told};
use crate::symbols::Alphabet;

impl Design {
    /// `digit` as a grid of `kind` shows it.
    pub fn symbol(&self, kind: Kind, digit: Digit) -> String {
        self.symbols.text(self.symbols.alphabet(kind), digit)
    }

    /// All that a grid of `kind` holds, such as "1 to 9".
    pub fn all_symbols(&self, kind: Kind) -> String {
        let (words, size) = (&self.template.words, kind.size());
        let [first, last] = [0, size.get() - 1].map(|it| self.symbol(kind, Digit::from_index(it)));
        let text = match self.symbols.alphabet(kind) {
            Alphabet::Digits if size > Size::Nine => return words.digits_and_letters.fill([&last]),
            Alphabet::Digits | Alphabet::Numbers => words.digits.fill([&last]),
            Alphabet::Letters => words.symbols.range.fill([&first, &last]),
            Alphabet::Listed => {
                Vec::from_iter(size.digits().iter().map(|it| self.symbol(kind, it))).join(" ")
            }
        };
        // They are kept on one line.
        text.replace(' ', "\u{a0}")
    }

    /// The rule of one variant, in a grid of `kind`.
    pub fn rule_of(&self, variant: Variant, kind: Kind) -> String {
        let rule = self.template.words.rules.get(variant);
        rule.map(|rule| rule.fill([&self.all_symbols(kind)])).unwrap_or_default()
    }

    /// All the rules of `kind`. Those of the classic 9×9 go without saying.
    pub fn rule(&self, kind: Kind) -> String {
        let (mixes, size, variants) = (&self.template.words.mixes, kind.size(), kind.variants());
        if let Some(only) = variants.iter().next().filter(|_| is_simple(kind)) {
            return self.rule_of(only, kind);
        }
        let has_plain_houses = !kind.has_regions() && size != Size::Nine;
        let is_usual = kind == Kind::default() && !self.template.captions.classic_rule;
        let classic = has_plain_houses || (kind.is_classic() && !is_usual);
        let sentence = |variant| match variant {
            Variant::Diagonal => mixes.diagonal.fill([&self.all_symbols(kind)]),
            Variant::Windoku => mixes.windoku.fill([&self.all_symbols(kind)]),
            _ => self.rule_of(variant, kind),
        };
        let all = classic.then_some(Variant::Classic).into_iter().chain(told(kind));
        let mut sentences: Vec<_> = all.map(sentence).collect();
        // Its bars have become white dots, and of those none is missing.
        if variants.contains(Variant::Consecutive)
            && told(kind).any(|it| it == Variant::KropkiPairs)
        {
            sentences.push(mixes.undotted.clone());
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    pub fn named_rule(&self, kind: Kind) -> String {
        let words = &self.template.words;
        words.variant_rule.fill([&words.name(kind), &self.rule(kind)])
    }

    /// What stands by a puzzle of `kind`.
    pub fn rule_by_grid(&self, kind: Kind) -> String {
        let rule = self.rule(kind);
        if is_simple(kind) || rule.is_empty() { rule } else { self.named_rule(kind) }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::{Size, VariantSet};
    use sudoku_press_puzzle::Technique;

    use super::*;

    fn caption(size: Size, variants: &str) -> String {
        let kind = Kind::new(size, variants.parse::<VariantSet>().unwrap()).unwrap();
        Design::built_in("a4").rule_by_grid(kind).replace('\u{a0}', " ")
    }

    #[test]
    fn every_variant_and_technique_has_its_words() {
        let words = Design::built_in("a4").template.words;
        assert!(Technique::ALL.iter().all(|&it| words.techniques.get(it).is_some()));
        for &variant in Variant::ALL {
            assert!(words.variants.get(variant).is_some() && words.rules.get(variant).is_some());
            assert_eq!(words.examples.get(variant).is_some(), variant != Variant::Classic);
        }
    }

    #[test]
    fn a_mix_is_named_and_has_each_rule_once() {
        assert_eq!(
            caption(Size::Six, "killer+diagonal"),
            "Diagonal + Killer: Each row, column and box holds 1 to 6. Each marked diagonal holds \
             1 to 6. Digits in a cage all differ, and add up to its number."
        );
        assert_eq!(
            caption(Size::Nine, "diagonal+jigsaw"),
            "Jigsaw + Diagonal: Each row, column and outlined region holds 1 to 9. Each marked \
             diagonal holds 1 to 9."
        );
    }

    #[test]
    fn a_rule_says_once_whether_all_marks_of_a_sort_are_shown() {
        for (variants, all, some, bars) in [
            ("consecutive", 1, 0, true),
            ("consecutive-pairs", 0, 1, true),
            ("consecutive+consecutive-pairs", 1, 0, true),
            ("consecutive+kropki", 1, 0, false),
            ("consecutive-pairs+kropki-pairs", 0, 1, false),
            ("consecutive+kropki-pairs", 0, 1, false),
            ("kropki+kropki-pairs+xv-pairs", 1, 1, false),
            ("xv+xv-pairs", 1, 0, false),
        ] {
            let text = caption(Size::Nine, variants);
            let count = |phrase| text.matches(phrase).count();
            assert_eq!(
                (count("All possible"), count("Not all"), count("bar") > 0),
                (all, some, bars)
            );
            assert_eq!(text.contains("without a dot"), variants == "consecutive+kropki-pairs");
        }
    }
}
