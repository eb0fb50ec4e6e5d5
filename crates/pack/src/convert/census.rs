//! A look at the puzzles before any work, for outputs that must know their shapes and count.

use std::collections::HashMap;

use sudoku_press_book::internal::{Group, Outline};
use sudoku_press_common::WarningKind;
use sudoku_press_common::internal::Says;
use sudoku_press_core::Kind;

use crate::copies::Copies;
use crate::field::Field;
use crate::identity::Identity;
use crate::numbers::Numbers;
use crate::record::Record;
use crate::run::Run;
use crate::write::{Description, Subject};

#[derive(Default)]
pub struct Census {
    groups: Vec<Group>,
    /// The position in `groups` of each section's name and kind.
    places: HashMap<(Option<String>, Kind), usize>,
    extra_fields: Vec<Field>,
    numbers: Numbers,
    lacks_a_number: bool,
    has_nested: bool,
}

impl Census {
    /// An `index` of 0 is none.
    pub fn add(&mut self, record: &Record) {
        let kind = record.puzzle.shape().kind();
        let key = (record.section().map(str::to_owned), kind);
        let place = *self.places.entry(key).or_insert(self.groups.len());
        if place == self.groups.len() {
            self.groups.push(Group {
                section: record.section.clone(),
                count: 0,
                kind,
                level: None,
                is_dated: false,
            });
        }
        self.groups[place].count += 1;
        self.groups[place].is_dated |= record.date.is_some();
        self.has_nested |= record.is_nested;
        self.note(Field::Split, record.split().is_some());
        self.note(Field::Copy, record.copy.is_some());
        self.note(Field::Date, record.date.is_some());
        self.note(Field::Marks, record.marks.is_some());
        match u32::try_from(record.index) {
            Err(_) | Ok(0) => self.lacks_a_number = true,
            Ok(_) => self.numbers.add(record.index),
        }
    }

    /// Counts `copies` after every puzzle so far.
    pub fn add_copies(&mut self, copies: Copies) {
        self.note(Field::Copy, true);
        self.groups.iter_mut().for_each(|group| group.count *= copies.records_each());
    }

    /// Notes that an optional `field` is written, if it `is_used`.
    pub fn note(&mut self, field: Field, is_used: bool) {
        if is_used && !self.extra_fields.contains(&field) {
            self.extra_fields.push(field);
        }
    }

    /// Whether every puzzle has a number from 1, and no two the same. Numbers that go are named.
    pub fn keeps_numbers(&mut self, run: &Run) -> bool {
        let cause = match self.numbers.first_repeat() {
            Some(number) => format!("two have the `index` {number}"),
            None if self.lacks_a_number => "not all have an `index` from 1".into(),
            None => return true,
        };
        let warning =
            WarningKind::Unread.says(format!("the puzzles are numbered afresh, as {cause}"));
        run.warn((!self.numbers.is_empty()).then_some(warning));
        false
    }

    pub fn finish(self, subject: Subject, rated: bool, protected: Vec<Identity>) -> Description {
        let (extra_fields, outline) =
            (self.extra_fields, Outline { groups: self.groups, mixed: false });
        Description {
            estimated: true,
            rated,
            nested: self.has_nested,
            extra_fields,
            protected,
            ..Description::new(subject, outline)
        }
    }
}
