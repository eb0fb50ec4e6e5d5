//! Dates as people and tools spell them, and whether the day or the month comes first.

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use jiff::{Span, Timestamp};
use sudoku_press_common::internal::{Says, bail, counted, quoted, setting};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::internal::named_enum;

use super::entry::{Entry, Origin};
use crate::field::Field;

named_enum! {
    /// How to read a date such as `1/2/2027`.
    #[non_exhaustive]
    pub enum DateOrder as "date order" {
        /// Day, month, year.
        DayFirst = "dmy",
        /// Month, day, year.
        MonthFirst = "mdy",
    }
}

/// The spellings that have one meaning, with spaces for any separators. A short year is tried first.
const PLAIN_FORMS: [&str; 9] = [
    "%d %b %y",
    "%d %b %Y",
    "%d %B %y",
    "%d %B %Y",
    "%b %d %Y",
    "%B %d %Y",
    "%A %B %d %Y",
    "%A %d %B %Y",
    "%a %b %d %Y",
];

/// The day from which spreadsheets count, and the counts that are taken for dates: 1954 to 2173.
const SERIAL_EPOCH: Date = date(1899, 12, 30);
const SERIALS: std::ops::Range<i64> = 20_000..100_000;

/// The date that `text` is with the day first, and with the month first. Most spellings give the
/// same for both. A time of day is left out.
fn readings(text: &str) -> [Option<Date>; 2] {
    if let Ok(number) = text.strip_suffix(".0").unwrap_or(text).parse() {
        return [of_number(number); 2];
    }
    let without_time = text.split_once(':').map_or(text, |(start, _)| {
        start.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches([' ', 'T', ','])
    });
    let parts = without_time.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let spaced = Vec::from_iter(parts).join(" ");
    let first_of =
        |forms: &[&str]| forms.iter().find_map(|form| Date::strptime(form, &spaced).ok());
    if spaced.find(' ') == Some(4) && spaced.starts_with(|c: char| c.is_ascii_digit()) {
        return [first_of(&["%Y %m %d"]); 2];
    }
    // With dashes and three parts of two digits, the year may as well come first.
    if without_time.len() == 8 && without_time.contains('-') && first_of(&["%y %m %d"]).is_some() {
        return [None; 2];
    }
    let day_first = first_of(&["%d %m %y", "%d %m %Y"]);
    let month_first = first_of(&["%m %d %y", "%m %d %Y"]);
    // No convention with dots puts the month first.
    let only = day_first.filter(|_| without_time.contains('.')).or_else(|| first_of(&PLAIN_FORMS));
    only.map_or([day_first, month_first], |date| [Some(date); 2])
}

/// A spreadsheet's count of days, `20270131`, or a time since 1970 in any of the usual units.
fn of_number(number: i64) -> Option<Date> {
    match number.checked_ilog10()? + 1 {
        _ if SERIALS.contains(&number) => SERIAL_EPOCH.checked_add(Span::new().days(number)).ok(),
        8 | 12 | 14 => Date::strptime("%Y%m%d", &number.to_string()[..8]).ok(),
        _ => Some(Offset::UTC.to_datetime(timestamp(number)?).date()),
    }
}

/// A time from 2001 to 2286, in seconds or in any of their usual parts.
fn timestamp(number: i64) -> Option<Timestamp> {
    let length = Some(number.checked_ilog10()? + 1).filter(|it| [10, 13, 16, 19].contains(it))?;
    Timestamp::from_second(number / 10_i64.pow(length - 10)).ok()
}

/// The date that `entry` states, if it has just one reading in `order`, or without one.
pub fn date_of(entry: &Entry, order: Option<DateOrder>) -> Option<Date> {
    let both = readings(entry.stated(Field::Date)?);
    order.map_or(both[0].or(both[1]), |order| both[order as usize])
}

/// How the dates of one input fare in one order.
#[derive(Clone, Default)]
struct OrderTrial {
    /// How many are no date in it, and the first of them.
    failures: u64,
    first_failure: Option<(u64, String)>,
    last: Option<Date>,
    /// How many follow the one before by a day or a week.
    steps: u64,
}

/// A look at all the dates of one input.
#[derive(Default)]
pub struct DateSurvey {
    trials: [OrderTrial; 2],
    /// The first that is two different days: its line, its text and those days.
    first_in_doubt: Option<(u64, String, [Date; 2])>,
    /// The line of the first timestamp that is not at midnight, and that time.
    first_with_time: Option<(u64, Timestamp)>,
}

impl DateSurvey {
    pub fn add(&mut self, entry: &Entry) {
        let Some(text) = entry.stated(Field::Date) else { return };
        let both = readings(text);
        let time = text.parse().ok().and_then(timestamp).filter(|it| it.as_second() % 86_400 != 0);
        self.first_with_time = self.first_with_time.or(time.map(|it| (entry.line, it)));
        if let [Some(one), Some(other)] = both
            && one != other
        {
            self.first_in_doubt.get_or_insert_with(|| (entry.line, quoted(text), [one, other]));
        }
        for (trial, date) in self.trials.iter_mut().zip(both) {
            let step = date.zip(trial.last).map(|(date, last)| (date - last).get_days().abs());
            trial.steps += u64::from(matches!(step, Some(1 | 7)));
            trial.last = date;
            if date.is_none() {
                trial.failures += 1;
                trial.first_failure.get_or_insert_with(|| (entry.line, quoted(text)));
            }
        }
    }

    /// The order that was `asked` for, or else the one that the dates show.
    pub fn order(
        self,
        asked: Option<DateOrder>,
        origin: &Origin,
        warnings: &mut Vec<Warning>,
    ) -> Result<DateOrder> {
        let [days, months] = &self.trials;
        let better =
            |is_day: bool| if is_day { DateOrder::DayFirst } else { DateOrder::MonthFirst };
        let order = match (asked, &self.first_in_doubt) {
            (Some(order), _) => order,
            (None, Some((line, text, both))) if days.failures == months.failures => {
                let [by_day, by_month] = [0, 1].map(|it| {
                    format!("{} ({})", both[it], setting("date-order", DateOrder::ALL[it]))
                });
                let doubt = format!(
                    "{}: day and month could be swapped, as {text} is {by_day} or {by_month}",
                    origin.at(*line)
                );
                if (days.steps > 0) == (months.steps > 0) {
                    bail!(Unreadable: "{doubt}; say which");
                }
                let order = better(days.steps > 0);
                let reason = format!("took {order}, in which the dates follow each other");
                warnings.push(WarningKind::Unread.says(format!("{doubt}; {reason}")));
                order
            }
            (None, _) => better(days.failures <= months.failures),
        };
        warnings.extend(self.first_with_time.map(|(line, time)| {
            let doubt = "its day is taken in UTC, and may not be the local one";
            WarningKind::Unread
                .says(format!("{}: the date is the time {time}; {doubt}", origin.at(line)))
        }));
        let OrderTrial { failures, first_failure, .. } = &self.trials[order as usize];
        warnings.extend(first_failure.iter().map(|(line, text)| {
            let (place, dates) = (origin.at(*line), counted(*failures, "date"));
            WarningKind::Unread.says(format!(
                "{place}: left out {dates} that cannot be read, such as {text}; write 2027-01-31"
            ))
        }));
        Ok(order)
    }
}
