//! A look at the puzzles before any work, for outputs that must know their shapes and count.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use sudoku_press_core::{Size, Variant};

use crate::book::{Group, Outline};
use crate::read::Entry;
use crate::record::{Field, Record, Section};

#[derive(Default)]
pub struct Survey {
    groups: Vec<Group>,
    /// The position in `groups` of each section's name and shape.
    places: HashMap<(Option<String>, Size, Variant), usize>,
    extra_fields: Vec<Field>,
    /// The stated numbers, in runs.
    numbers: Vec<RangeInclusive<u64>>,
    lacks_a_number: bool,
}

impl Survey {
    pub fn add(&mut self, entry: &Entry) {
        let (size, variant) = (entry.puzzle.shape().size(), entry.puzzle.shape().variant());
        let section = section_of(entry);
        let key = (section.as_ref().map(|it| it.name.clone()), size, variant);
        let place = *self.places.entry(key).or_insert(self.groups.len());
        if place == self.groups.len() {
            self.groups.push(Group { section, count: 0, size, variant, level: None });
        }
        self.groups[place].count += 1;

        let extras = [
            (Field::Section, entry.stated(Field::Section).is_some()),
            (Field::Split, entry.stated(Field::Split).is_some()),
            (Field::Copy, entry.value::<u32>(Field::Copy).is_some()),
            (Field::Date, entry.value::<jiff::civil::Date>(Field::Date).is_some()),
        ];
        for (field, is_stated) in extras {
            if is_stated && !self.extra_fields.contains(&field) {
                self.extra_fields.push(field);
            }
        }
        match (entry.value::<u32>(Field::Index).map(u64::from), self.numbers.last_mut()) {
            (None | Some(0), _) => self.lacks_a_number = true,
            (Some(number), Some(run)) if number - 1 == *run.end() => *run = *run.start()..=number,
            (Some(number), _) => self.numbers.push(number..=number),
        }
    }

    /// Whether every puzzle states a number from 1, and no two the same.
    pub fn has_numbers(&mut self) -> bool {
        self.numbers.sort_unstable_by_key(|run| *run.start());
        !self.lacks_a_number && self.numbers.is_sorted_by(|run, next| run.end() < next.start())
    }

    pub fn finish(self) -> (Outline, Vec<Field>) {
        (Outline { groups: self.groups, mixed: false }, self.extra_fields)
    }
}

/// A puzzle with a split and no section is in a section named after the split.
fn section_of(entry: &Entry) -> Option<Arc<Section>> {
    let split = entry.stated(Field::Split);
    let name = entry.stated(Field::Section).or(split)?.to_owned();
    Some(Arc::new(Section { name, title: None, split: split.map(str::to_owned) }))
}

/// Gives `record` the place in a pack that `entry` states.
pub fn keep_place(entry: &Entry, keeps_number: bool, record: &mut Record) {
    if let Some(number) = entry.value(Field::Index).filter(|_| keeps_number) {
        record.index = number;
    }
    record.section = section_of(entry);
    record.copy = entry.value(Field::Copy);
    record.date = entry.value(Field::Date);
}
