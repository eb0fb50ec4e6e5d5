//! What the collector is told of all that is no puzzle, and what it makes of that at the end.

use std::fmt::Display;
use std::mem;

use sudoku_press_common::internal::{Says, bail, ensure, error, option};
use sudoku_press_common::{Error, Result, WarningKind};

use super::Collector;
use super::ledger::Remark;
use super::pairing::Pairing;
use crate::field::Field;
use crate::inside_path::MANIFEST;
use crate::read::looks;
use crate::read::names::is_same;
use crate::read::options::Purpose;

impl Collector {
    /// Something that should be a puzzle and is not. It ends the input, or is skipped.
    pub fn fault(&mut self, line: u64, cause: impl Display) -> Result<()> {
        self.pairing.interrupt();
        let message = format!("{}: {cause}", self.origin.at(line));
        if !self.reading.options.skip_invalid {
            ensure!(self.reading.can_skip(), Unreadable: "{message}");
            bail!(Unreadable: "{message} ({} goes on past it)", option("skip-invalid"));
        }
        self.skipped.push(WarningKind::Skipped.says(message));
        Ok(())
    }

    /// A fault that nothing can be read past.
    pub fn fatal(&self, line: u64, cause: impl Display) -> Error {
        error!(Unreadable: "{}: {cause}", self.origin.at(line))
    }

    pub fn remark(&mut self, remark: Remark, line: u64, text: &str) {
        self.ledger.enter(remark, line, text);
    }

    /// Text that is not read: a title, unless it has too much of a puzzle for that.
    pub fn pass_over(&mut self, line: u64, text: &str) {
        let is_near = looks::is_nearly_puzzle(text);
        self.remark(if is_near { Remark::NearlyPuzzle } else { Remark::Title }, line, text);
    }

    pub fn comment(&mut self, line: u64, text: &str) {
        if looks::words(text).any(looks::is_long_puzzle) {
            self.remark(Remark::PuzzleInComment, line, text);
        }
    }

    /// A key or column that no field takes. An export names it, if it ever has a value.
    pub fn leave_out(&mut self, line: u64, name: &str, has_value: impl FnOnce() -> bool) {
        if self.reading.purpose == Purpose::Exporting
            && self.left_out.is_news(name)
            && !(name.is_empty() || is_same(name, Field::Rules.name()))
            && has_value()
        {
            self.left_out.add(line, name);
        }
    }

    /// Settles the account once the input has ended.
    pub fn end(&mut self) -> Result<()> {
        self.require_map()?;
        self.pairing.end_map(&mut self.ledger);
        mem::take(&mut self.left_out).close(&mut self.ledger);
        let Pairing { count, full_count, first_full, .. } = self.pairing;
        if (1..count).contains(&full_count) {
            self.remark(Remark::FullGrids(full_count), first_full, "");
        }
        if full_count == count
            && let Some((line, text)) = self.ledger.withdraw(&Remark::NearlyPuzzle)
        {
            let others = if count > 0 { ", and every grid that can be read is full" } else { "" };
            let cause = format!("{text} is nearly a puzzle, but in no form that is read{others}");
            return Err(self.fatal(line, cause));
        }
        if count > 0 {
            return Ok(());
        }
        for (remark, cause) in [
            (Remark::Link, "holds its puzzle in no form that is read"),
            (
                Remark::ShortLink,
                "is a short one, whose puzzle only SudokuPad's server has; give the link from \
                 f-puzzles",
            ),
        ] {
            if let Some((line, link)) = self.ledger.withdraw(&remark) {
                return Err(self.fatal(line, format!("the link {link} {cause}")));
            }
        }
        self.ledger.withdraw(&Remark::Title);
        let advice = if self.has_answers || self.ledger.withdraw(&Remark::SolutionApart).is_some() {
            "it holds only solutions, so give the file with the puzzles".into()
        } else if self.origin.name.ends_with(MANIFEST) {
            "to check a pack, give `verify` its folder".into()
        } else if !self.reading.options.column.is_empty() {
            format!("check {}", option("column"))
        } else {
            "one is 81 cells in a line or in nine rows, with `.` or `0` for a blank".into()
        };
        bail!(NoPuzzles: "no puzzle in {}; {advice}", self.origin.name)
    }
}
