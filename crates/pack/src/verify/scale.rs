//! Whether the ratings of someone else's file are on our scale.
//!
//! One record cannot tell. A file whose ratings mostly agree with ours is on it, and there the
//! ratings and levels that differ are findings.

use std::fmt::Display;

use super::finding::Finding;
use crate::read::Entry;

/// How many differences of one file are remembered.
const MAX_REMEMBERED: usize = 1000;

/// How a foreign record's grade compares: `None` if not stated, and within that the difference.
#[derive(Default)]
pub struct ForeignGrade {
    pub rating: Option<Option<String>>,
    pub level: Option<Option<String>>,
    /// An extreme puzzle whose rating is not: wrong, unless the puzzle is past the ladder.
    pub suspect: Option<Box<Entry>>,
}

#[derive(Default)]
pub struct Scale {
    ratings: Agreement,
    levels: Agreement,
    /// The first suspects, after their places, and how many there are.
    suspects: Vec<(String, Box<Entry>)>,
    suspect_count: u64,
}

#[derive(Default)]
struct Agreement {
    stated: u64,
    different: u64,
    /// The first differences.
    first: Vec<Finding>,
}

impl Agreement {
    fn add(&mut self, comparison: Option<Option<String>>, place: &impl Display) {
        self.stated += u64::from(comparison.is_some());
        if let Some(difference) = comparison.flatten() {
            self.different += 1;
            if self.first.len() < MAX_REMEMBERED {
                self.first.push(Finding::new(place, difference));
            }
        }
    }

    /// Whether two in three or more agree.
    fn mostly_holds(&self) -> bool {
        self.stated > 0 && self.different * 3 <= self.stated
    }
}

impl Scale {
    pub fn add(&mut self, grade: ForeignGrade, place: &impl Display) {
        self.ratings.add(grade.rating, place);
        self.levels.add(grade.level, place);
        self.suspect_count += u64::from(grade.suspect.is_some());
        let suspect = grade.suspect.filter(|_| self.suspects.len() < MAX_REMEMBERED);
        self.suspects.extend(suspect.map(|entry| (place.to_string(), entry)));
    }

    /// The suspects that are worth grading, which is slow. The others count as different.
    pub fn take_suspects(&mut self) -> Vec<(String, Box<Entry>)> {
        let mut suspects = std::mem::take(&mut self.suspects);
        suspects.retain(|_| self.ratings.mostly_holds());
        let others = self.suspect_count - suspects.len() as u64;
        self.ratings.stated += others;
        self.ratings.different += others;
        suspects
    }

    /// The findings of the file, and a note on what is not on our scale.
    pub fn verdict(self, file: &str) -> (Vec<Finding>, Option<String>) {
        // Levels alone prove nothing: anyone's `easy` is mostly ours.
        let is_on_scale = self.ratings.mostly_holds();
        let (mut findings, mut foreign) = (Vec::new(), Vec::new());
        for (field, agreement) in [("rating", self.ratings), ("difficulty", self.levels)] {
            let Agreement { stated, different, .. } = agreement;
            if is_on_scale && agreement.mostly_holds() {
                let more = different - agreement.first.len() as u64;
                findings.extend(agreement.first);
                findings.extend(
                    (more > 0).then(|| {
                        Finding::new(file, format!("`{field}` is wrong {more} more times"))
                    }),
                );
            } else if different > 0 {
                foreign.push(format!("`{field}` ({different} of {stated} differ)"));
            }
        }
        let note = (!foreign.is_empty())
            .then(|| format!("{file}: on another scale, and not checked: {}", foreign.join(", ")));
        (findings, note)
    }
}
