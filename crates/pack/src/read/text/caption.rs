//! The captions above grids: `Grid 01`, and the `Puzzle 7: hard, 26 clues` of our own txt.

use jiff::civil::Date;
use sudoku_press_core::internal::rule_of;
use sudoku_press_core::{Size, VariantSet};
use sudoku_press_puzzle::Level;

use crate::field::Field;
use crate::format::{REGIONS_OF_BOXES, REGIONS_OF_JIGSAW};

/// What has been said of the grid that comes next.
#[derive(Default)]
pub struct ReadCaption {
    pub is_solution: bool,
    pub fields: Vec<(Field, String)>,
}

impl ReadCaption {
    /// The caption that `line` begins, if it is one.
    pub fn parse(line: &str) -> Option<Self> {
        let (head, facts) = line.split_once(':').unwrap_or((line, ""));
        let (noun, number) = head.split_once(' ').unwrap_or((head, ""));
        let is_solution = match noun.to_ascii_lowercase().as_str() {
            "puzzle" | "grid" | "sudoku" => false,
            "solution" | "answer" => true,
            _ => return None,
        };
        let mut caption = Self { is_solution, fields: Vec::new() };
        match number.trim().trim_start_matches('#') {
            "" => {}
            number => caption.push(Field::Index, number.parse::<u64>().ok()?),
        }
        facts.split(',').for_each(|fact| caption.push_fact(fact.trim()));
        Some(caption)
    }

    fn push(&mut self, field: Field, value: impl ToString) {
        self.fields.retain(|(other, _)| *other != field);
        self.fields.push((field, value.to_string()));
    }

    fn push_fact(&mut self, fact: &str) {
        match fact.split_once(' ') {
            Some(("rating", rating)) => self.push(Field::Rating, rating),
            Some(("box", box_size)) => self.push(Field::Box, box_size),
            Some(("copy", copy)) => self.push(Field::Copy, copy),
            Some((count, "clues")) => self.push(Field::Clues, count),
            Some((size, variant)) if variant.parse::<VariantSet>().is_ok() => {
                self.push(Field::Size, size);
                self.push(Field::Variant, variant);
            }
            None if fact.parse::<Level>().is_ok() => self.push(Field::Difficulty, fact),
            _ => fact
                .split(' ')
                .flat_map(str::parse::<Date>)
                .for_each(|it| self.push(Field::Date, it)),
        }
    }

    /// Takes a line such as `Section: warm-up`, and tells whether it was one.
    pub fn extend(&mut self, line: &str) -> bool {
        let Some((label, text)) = line.split_once(':').filter(|it| !it.1.is_empty()) else {
            return false;
        };
        let field = label.parse().ok();
        match (field, text.trim()) {
            (Some(Field::Regions), text)
                if self.variants().is_some() && text.ends_with(REGIONS_OF_BOXES) => {}
            (Some(Field::Regions), text) if self.variants().is_some() => {
                self.push(Field::Regions, text.trim_start_matches(REGIONS_OF_JIGSAW));
            }
            (
                Some(field @ (Field::Section | Field::Split | Field::Regions | Field::Marks)),
                text,
            ) => {
                self.push(field, text);
            }
            _ => return false,
        }
        true
    }

    fn get(&self, field: Field) -> Option<&str> {
        self.fields.iter().find(|(name, _)| *name == field).map(|(_, text)| text.as_str())
    }

    /// Whether it leaves nothing to the drawing.
    pub fn tells_shape(&self) -> bool {
        self.is_solution || self.get(Field::Variant).or(self.get(Field::Regions)).is_some()
    }

    pub fn index(&self) -> Option<u64> {
        self.get(Field::Index)?.parse().ok()
    }

    /// Whether the rules that it names may leave a grid without a clue in a row, or in any.
    pub fn allows_empty_rows(&self) -> bool {
        self.variants()
            .is_some_and(|all| all.iter().filter_map(rule_of).any(|it| !it.is_of_houses()))
    }

    pub fn variants(&self) -> Option<VariantSet> {
        self.get(Field::Variant)?.parse().ok()
    }

    pub fn size(&self) -> Option<Size> {
        self.get(Field::Size)?.split('x').next()?.parse().ok()
    }
}
