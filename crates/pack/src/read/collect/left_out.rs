//! The keys and columns of an input that are no fields, so that an export does not write them.

use sudoku_press_common::internal::quoted;

use super::ledger::{Ledger, Remark};

/// How many are named. JSON may have a new key in every record.
const MOST_NAMED: usize = 20;

/// Their names, in the order of their first values. One past the limit shows that there are more.
#[derive(Default)]
pub struct LeftOut {
    names: Vec<String>,
    first_line: Option<u64>,
}

impl LeftOut {
    pub fn is_news(&self, name: &str) -> bool {
        self.names.len() <= MOST_NAMED && !self.names.iter().any(|it| it == name)
    }

    pub fn add(&mut self, line: u64, name: &str) {
        if self.is_news(name) {
            self.first_line.get_or_insert(line);
            self.names.push(name.into());
        }
    }

    /// Adds those of some later lines.
    pub fn join(&mut self, later: &Self) {
        if let Some(line) = later.first_line {
            later.names.iter().for_each(|name| self.add(line, name));
        }
    }

    pub fn close(self, ledger: &mut Ledger) {
        let Some(line) = self.first_line else { return };
        let named = Vec::from_iter(self.names.iter().take(MOST_NAMED).map(|it| quoted(it)));
        let more = if self.names.len() > MOST_NAMED { " and others" } else { "" };
        ledger.enter(Remark::NoFields(named.join(", ") + more), line, "");
    }
}
