//! What can be checked of one puzzle alone: that it is proper, and that its fields are true.

use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::Value;
use sudoku_press_common::internal::quoted;
use sudoku_press_core::internal::{exact_id, parse_symbols};
use sudoku_press_core::{Cancel, Grid, Id, Outcome};
use sudoku_press_puzzle::internal::Ladder;
use sudoku_press_puzzle::{Grade, Level, Rating, Technique};

use super::scale::ForeignGrade;
use crate::field::Field;
use crate::read::{Entry, is_ruined_number, outcomes};
use crate::record::{Record, Status};
use crate::run::Worker;
use crate::write::StepData;

const TOP_OF_THE_EXPLAINER: Rating = Rating::from_tenths(120);

/// What is left of a puzzle for the ordered checks.
pub struct Checked {
    pub line: u64,
    pub findings: Vec<String>,
    pub status: Status,
    /// Present for a proper puzzle, like `solution`.
    pub id: Option<Id>,
    pub exact_id: Id,
    /// A [`digest`].
    pub solution: Option<u64>,
    pub clues: usize,
    pub level: Option<Level>,
    pub foreign_grade: ForeignGrade,
    /// Whether it has `steps` that are in no form of ours.
    pub has_foreign_steps: bool,
    pub states_shape: bool,
    pub index: Option<u64>,
    pub split: Option<String>,
    pub copy: Option<u32>,
}

/// A hash of the digits of `grid`, whatever its variant.
pub fn digest(grid: &Grid) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(grid.digits())
}

pub fn check_all(entries: &[Entry], grades: bool, nested: bool, worker: &Worker) -> Vec<Checked> {
    let ladder = grades.then(|| worker.ladder());
    entries
        .iter()
        .zip(outcomes(entries, worker))
        .map(|(entry, outcome)| {
            check(entry, record_of(entry, outcome, nested), ladder, &worker.cancel)
        })
        .collect()
}

/// It has nested chains where `entry` shows that it was graded with them, or leaves that open and
/// `nested` asks for them. A null rating shows that it was not.
fn record_of(entry: &Entry, outcome: Outcome, nested: bool) -> Record {
    let is_nested = entry.is_nested()
        || match entry.stated(Field::Rating) {
            Some("") => false,
            Some(_) => nested || is_ours(entry),
            None => {
                nested && entry.stated(Field::Techniques).or(entry.stated(Field::Steps)).is_none()
            }
        };
    Record {
        marks: entry.marks.clone(),
        is_nested,
        ..Record::solved(0, outcome, entry.puzzle.clone())
    }
}

fn check(entry: &Entry, mut record: Record, ladder: Option<Ladder>, cancel: &Cancel) -> Checked {
    let is_ours = is_ours(entry);
    // The hardest take a hundred times as long to grade, which only a rating of theirs is worth.
    let is_rated_extreme = entry.value(Field::Rating).is_some_and(is_extreme);
    let level = ladder.filter(|_| !is_ours && !is_rated_extreme).and_then(|it| record.level(it));
    let needs_grade =
        level.is_none_or(|it| it < Level::Extreme && entry.stated(Field::Rating).is_some());
    record.appraise(true, ladder.filter(|_| needs_grade));
    let level = level.or(record.grade.as_ref().map(Grade::level));
    let mut findings = Vec::from_iter(record.flaw(cancel));
    let Record { ref puzzle, status, ref solution, id, ref grade, .. } = record;

    findings.extend(solution.as_ref().and_then(|solution| wrong_solution(entry, solution)));
    // Other people's `clues`, `status` and `id` may mean something else.
    let clues = puzzle.clue_count();
    if is_ours || entry.value::<f64>(Field::Clues).is_some() {
        findings.extend(differs(entry, Field::Clues, clues, |it| it.parse() == Ok(clues as f64)));
    }
    if entry.value::<Status>(Field::Status).is_some() {
        findings.extend(differs(entry, Field::Status, status, |it| it.parse() == Ok(status)));
    }
    if let Some(count) = entry.value::<u64>(Field::Solutions).filter(|_| status == Status::Unique) {
        findings.extend(differs(entry, Field::Solutions, 1, |_| count == 1));
    }
    if let Some(id) = id.filter(|_| is_ours) {
        let is_same = |it: &str| u64::from_str_radix(it, 16) == Ok(id.into());
        findings.extend(differs(entry, Field::Id, id, is_same));
    }
    let mut foreign_grade = ForeignGrade::default();
    match (grade, level) {
        (Some(grade), _) if is_ours => findings.extend(wrong_grade(entry, grade)),
        (_, Some(level)) => foreign_grade = compare_foreign(entry, level, grade.as_ref()),
        _ => {}
    }
    if is_ours && ladder.is_some() && entry.stated(Field::Depth).is_some() {
        let wrong = |depth| differs(entry, Field::Depth, depth, |it| it.parse() == Ok(depth));
        findings.extend(record.depth(cancel).and_then(wrong));
    }
    let steps =
        entry.stated(Field::Steps).zip(ladder).map(|(text, ladder)| (our_steps(text), ladder));
    if let Some((Some(stated), ladder)) = &steps {
        findings.extend(wrong_steps(stated, &record, *ladder));
    }
    // Two positions may have the same filled cells, or none.
    let of_marks: u64 =
        solution.as_ref().filter(|_| entry.marks.is_some()).map_or(0, |it| exact_id(it).into());

    let index = entry.value(Field::Index);
    Checked {
        line: entry.line,
        findings,
        status,
        id,
        exact_id: (u64::from(exact_id(puzzle)) ^ of_marks.rotate_left(1)).into(),
        has_foreign_steps: matches!(steps, Some((None, _))),
        solution: solution.as_ref().filter(|_| index.is_some()).map(digest),
        clues,
        level,
        foreign_grade,
        states_shape: is_ours || entry.stated(Field::Variant).is_some(),
        index,
        split: entry.stated(Field::Split).map(str::to_owned),
        copy: entry.value(Field::Copy),
    }
}

/// Whether the record has a mark of our own files, so that its id and grade are on our scales.
fn is_ours(entry: &Entry) -> bool {
    let level = entry.value::<Level>(Field::Difficulty);
    let rating = entry.value::<Rating>(Field::Rating);
    // Sixteen decimal digits are more likely someone else's number.
    entry.value::<Id>(Field::Id).is_some() && entry.value::<u64>(Field::Id).is_none()
        || entry.stated(Field::Effort).is_some() && techniques(entry).is_some()
        || level.is_some()
            && rating.is_some()
            && entry.stated(Field::Index).is_some()
            && entry.stated(Field::Clues).is_some()
}

/// The stated techniques, if all have our names.
fn techniques(entry: &Entry) -> Option<Vec<Technique>> {
    entry.stated(Field::Techniques)?.split_whitespace().map(|name| name.parse().ok()).collect()
}

/// A finding, if `field` is stated and is not `actual`.
fn differs(
    entry: &Entry,
    field: Field,
    actual: impl Display,
    is_same: impl FnOnce(&str) -> bool,
) -> Option<String> {
    let stated = entry.stated(field).filter(|stated| !is_same(stated))?;
    let stated = if stated.is_empty() { "null".into() } else { quoted(stated) };
    Some(format!("`{field}` is {stated}, and should be {actual}"))
}

fn wrong_solution(entry: &Entry, solution: &Grid) -> Option<String> {
    let stated = entry.stated(Field::Solution)?;
    if is_ruined_number(stated) {
        return Some(format!(
            "`solution` is {}: a spreadsheet turned it into a number",
            quoted(stated)
        ));
    }
    let is_same = |it: &str| parse_symbols(solution.shape().clone(), it).as_ref() == Ok(solution);
    differs(entry, Field::Solution, solution, is_same)
}

fn wrong_rating(entry: &Entry, grade: &Grade) -> Option<String> {
    match grade.rating() {
        Some(rating) => differs(entry, Field::Rating, rating, |it| it.parse() == Ok(rating)),
        None => differs(entry, Field::Rating, "null", str::is_empty),
    }
}

fn wrong_level(entry: &Entry, level: Level) -> Option<String> {
    differs(entry, Field::Difficulty, level, |it| it.parse() == Ok(level))
}

fn wrong_grade(entry: &Entry, grade: &Grade) -> impl Iterator<Item = String> {
    let names = std::fmt::from_fn(|f| {
        let names: Vec<_> = grade.techniques().iter().map(|technique| technique.name()).collect();
        f.write_str(&names.join(" "))
    });
    let has_techniques = |_: &str| techniques(entry).as_deref() == Some(grade.techniques());
    let effort = grade.effort();
    let findings = [
        wrong_level(entry, grade.level()),
        wrong_rating(entry, grade),
        differs(entry, Field::Techniques, names, has_techniques),
        differs(entry, Field::Effort, effort, |it| it.parse() == Ok(f64::from(effort))),
    ];
    findings.into_iter().flatten()
}

/// Whether `rating` is one that the Explainer gives to chains.
fn is_extreme(rating: Rating) -> bool {
    rating.level() == Level::Extreme && rating <= TOP_OF_THE_EXPLAINER
}

/// There is no `grade` where the stated rating is not of the puzzle's `level`, which is extreme.
fn compare_foreign(entry: &Entry, level: Level, grade: Option<&Grade>) -> ForeignGrade {
    let has_rating = entry.stated(Field::Rating).is_some_and(|it| !it.is_empty());
    // The Explainer itself goes on past the top of our ladder.
    let rated = grade.filter(|grade| has_rating && grade.rating().is_some());
    ForeignGrade {
        rating: rated.map(|grade| wrong_rating(entry, grade)),
        level: entry.stated(Field::Difficulty).map(|_| wrong_level(entry, level)),
        suspect: (has_rating && grade.is_none()).then(|| Box::new(entry.clone())),
    }
}

/// How the rating of a suspect compares, once it is graded in full.
pub fn compare_rating(entry: &Entry, nested: bool, worker: &Worker) -> ForeignGrade {
    let mut record = record_of(
        entry,
        outcomes(std::slice::from_ref(entry), worker).into_iter().next().unwrap_or(Outcome::None),
        nested,
    );
    record.appraise(false, Some(worker.ladder()));
    let compared = record.grade.map(|it| compare_foreign(entry, it.level(), Some(&it)));
    ForeignGrade { level: None, ..compared.unwrap_or_default() }
}

/// The keys that say what a step does.
const KEYS: [&str; 3] = ["technique", "placements", "eliminations"];

fn our_steps(text: &str) -> Option<Vec<Value>> {
    let steps: Vec<Value> = serde_json::from_str(text).ok()?;
    steps
        .first()
        .is_some_and(|step| KEYS.iter().all(|key| step.get(key).is_some()))
        .then_some(steps)
}

/// Compares what each step does, and leaves its wording free.
fn wrong_steps(stated: &[Value], record: &Record, ladder: Ladder) -> Option<String> {
    let path = record.path(ladder)?;
    let is_same = |position: &usize| {
        let (Some(stated), Some(step)) = (stated.get(*position), path.steps().get(*position))
        else {
            return false;
        };
        let actual = serde_json::to_value(StepData::new(step, record.puzzle.shape()));
        let same_rating = |actual: &Value| stated["rating"].as_f64() == actual["rating"].as_f64();
        actual.is_ok_and(|actual| {
            same_rating(&actual) && KEYS.iter().all(|key| stated[key] == actual[key])
        })
    };
    let position = (0..stated.len().max(path.steps().len())).find(|position| !is_same(position))?;
    Some(format!("`steps` leaves the solving path at step {}", position + 1))
}
