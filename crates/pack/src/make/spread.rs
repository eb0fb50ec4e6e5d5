//! The options `spread` and `bins`: a range of clues or ratings, cut into bins with equal shares.
//!
//! Each bin becomes a section. Their names key their streams, so they belong to generator 1.

use std::ops::RangeInclusive;

use sudoku_press_common::internal::{Says, bail, ensure, error, option, setting};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::internal::CellSet;
use sudoku_press_puzzle::internal::Maker;
use sudoku_press_puzzle::{Level, Rating, RequestError};

use super::options::PackOptions;
use super::values::Spread;

/// How many clue counts a warning lists.
const MOST_LISTED: usize = 20;

/// A part of a request, which becomes a section.
#[derive(Clone)]
pub struct Bin {
    pub level: Option<Level>,
    /// The options, with their ranges cut down to it.
    pub options: PackOptions,
    /// What tells it from the other bins of its level.
    pub names: Vec<String>,
}

impl Bin {
    fn refusal(&self) -> Result<Option<RequestError>> {
        Ok(Maker::new(&self.options.request(self.level), 0, "", self.options.version()?).err())
    }

    fn with_ratings(&self, ratings: RangeInclusive<Rating>) -> Self {
        Self {
            options: PackOptions { rating: Some(ratings), ..self.options.clone() },
            ..self.clone()
        }
    }

    fn with_clues(&self, clues: RangeInclusive<usize>) -> Self {
        let name = name_of_clues(&clues);
        Self {
            options: PackOptions { clues: Some(clues), ..self.options.clone() },
            ..self.named(name)
        }
    }

    fn named(&self, name: String) -> Self {
        Self { names: [&self.names[..], &[name]].concat(), ..self.clone() }
    }

    /// A bin for each level that its ratings touch.
    fn by_level(&self, ratings: &RangeInclusive<Rating>) -> Result<Vec<Self>> {
        let mut bins = Vec::new();
        for &level in Level::ALL.iter().filter(|&&it| self.level.is_none_or(|own| own == it)) {
            let (low, high) = level.ratings().into_inner();
            let shared = low.max(*ratings.start())..=high.min(*ratings.end());
            let bin = Self { level: Some(level), ..self.with_ratings(shared) };
            if !matches!(bin.refusal()?, Some(RequestError::Difficulty { .. })) {
                bins.push(bin);
            }
        }
        Ok(bins)
    }

    /// A bin from each of the lower `ends` of ratings.
    fn by_rating(&self, ratings: &RangeInclusive<Rating>, ends: &[f64]) -> Result<Vec<Self>> {
        let tenths = |rating: &Rating| usize::from(rating.tenths());
        let rating = |tenths: usize| Rating::from_tenths(tenths as u8);
        let ends = ends.iter().map(|&end| as_rating(end).map(|it| tenths(&it)));
        let all = tenths(ratings.start())..=tenths(ratings.end());
        let cut = cut(all, &ends.collect::<Result<Vec<_>>>()?, |it| rating(it).to_string())?;
        let bin = |range: RangeInclusive<usize>| {
            let (low, high) = (rating(*range.start()), rating(*range.end()));
            let bin = self.with_ratings(low..=high).named(name_of_ratings(&(low..=high)));
            bin.refusal()?.map_or(Ok(bin), |cause| Err(error!("the bin from {low}: {cause}")))
        };
        cut.into_iter().map(bin).collect()
    }

    /// A bin for each clue count, or from each of the lower `ends`, that a puzzle can have.
    fn by_clues(&self, ends: Option<&[f64]>, warnings: &mut Vec<Warning>) -> Result<Vec<Self>> {
        let Some(clues) = self.options.clues.clone() else { return Ok(vec![self.clone()]) };
        let ends = match ends {
            Some(ends) => ends.iter().map(|&end| as_clues(end)).collect::<Result<_>>()?,
            None => Vec::from_iter(clues.clone().take(<CellSet>::ROOM)),
        };
        let (mut bins, mut impossible) = (Vec::new(), Vec::new());
        for range in cut(clues, &ends, |it| it.to_string())? {
            let bin = self.with_clues(range.clone());
            match bin.refusal()? {
                Some(RequestError::Clues { .. }) => impossible.push(range.start().to_string()),
                _ => bins.push(bin),
            }
        }
        if !impossible.is_empty() {
            let more = if impossible.len() > MOST_LISTED { " and others" } else { "" };
            impossible.truncate(MOST_LISTED);
            let warning = WarningKind::Doubtful.says(format!(
                "no proper puzzle with {} has {}{more} clues, so the other counts share the puzzles",
                setting("symmetry", self.options.symmetry.unwrap_or_default()),
                impossible.join(", ")
            ));
            warnings.extend((!warnings.contains(&warning)).then_some(warning));
        }
        Ok(bins)
    }
}

fn name_of_clues(clues: &RangeInclusive<usize>) -> String {
    match (clues.start(), clues.end()) {
        (low, high) if low == high => format!("{low}-clues"),
        (low, high) => format!("{low}-{high}-clues"),
    }
}

fn name_of_ratings(ratings: &RangeInclusive<Rating>) -> String {
    format!("from-{}", ratings.start())
}

fn as_rating(end: f64) -> Result<Rating> {
    end.to_string().parse().map_err(|cause| error!("{}: {cause}", option("bins")))
}

fn as_clues(end: f64) -> Result<usize> {
    end.to_string().parse().map_err(|_| error!("{}: {end} is no count of clues", option("bins")))
}

/// `all`, cut before each of the rising `ends` but the first, which must be its own.
fn cut(
    all: RangeInclusive<usize>,
    ends: &[usize],
    show: impl Fn(usize) -> String,
) -> Result<Vec<RangeInclusive<usize>>> {
    let (low, high) = all.into_inner();
    ensure!(
        ends.first() == Some(&low) && ends.last() <= Some(&high),
        "{} are the lower ends of parts of {1}-{2}; begin with {1}, and give none above {2}",
        option("bins"),
        show(low),
        show(high)
    );
    let tops = ends.iter().skip(1).map(|next| next - 1).chain([high]);
    Ok(ends.iter().zip(tops).map(|(&end, top)| end..=top).collect())
}

impl PackOptions {
    /// The `name` of the section that these options make, less what its bin added to it.
    pub(crate) fn without_bin<'a>(&self, name: &'a str) -> &'a str {
        let own =
            [self.clues.as_ref().map(name_of_clues), self.rating.as_ref().map(name_of_ratings)];
        let own = own.into_iter().flatten().filter(|_| self.spread == Some(Spread::Even));
        own.fold(name, |name, it| name.strip_suffix(&format!("-{it}")).unwrap_or(name))
    }

    /// Whether its `bins` are counts of clues, and not ratings.
    fn has_bins_of_clues(&self) -> bool {
        let first = self.bins.iter().flatten().next().and_then(|&end| as_clues(end).ok());
        let is_among_clues = |first| self.clues.as_ref().is_some_and(|it| it.contains(&first));
        self.rating.is_none() && first.is_some_and(is_among_clues)
    }

    /// The same with what its `bins` imply: an even spread, and all ratings from the first on.
    pub(super) fn with_bins_implied(&self) -> Result<Self> {
        let Some(&first) = self.bins.iter().flatten().next() else { return Ok(self.clone()) };
        if self.spread == Some(Spread::Natural) {
            bail!("{} are for {}", option("bins"), setting("spread", Spread::Even));
        }
        let rating = match self.rating.is_none() && !self.has_bins_of_clues() {
            true => Some(as_rating(first)?..=*Level::Extreme.ratings().end()),
            false => self.rating.clone(),
        };
        Ok(Self { spread: Some(Spread::Even), rating, ..self.clone() })
    }

    /// The bins of `level`, each with its share of `count`. Without a spread there is one.
    pub(super) fn shares(
        &self,
        level: Option<Level>,
        count: u64,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<(Bin, u64)>> {
        let whole = Bin { level, options: Self { bins: None, ..self.clone() }, names: Vec::new() };
        if self.spread != Some(Spread::Even) {
            let note = self.unevenness(level).filter(|it| count > 1 && !warnings.contains(it));
            warnings.extend(note);
            return Ok(vec![(whole, count)]);
        }
        whole.refusal()?.map_or(Ok(()), |cause| Err(error!("{cause}")))?;
        let (ends, are_of_clues) = (self.bins.as_deref(), self.has_bins_of_clues());
        let by_rating = match (&self.rating, ends) {
            (Some(ratings), Some(ends)) => whole.by_rating(ratings, ends)?,
            (Some(ratings), None) => whole.by_level(ratings)?,
            (None, _) if self.clues.is_some() => vec![whole],
            (None, _) => bail!(
                "{} shares a range; give {} or {}",
                setting("spread", Spread::Even),
                option("clues"),
                option("rating")
            ),
        };
        let mut bins = Vec::new();
        for bin in by_rating {
            bins.extend(bin.by_clues(ends.filter(|_| are_of_clues), warnings)?);
        }
        let number = bins.len() as u64;
        if count < number {
            let doubt = format!("a count of {count} fills only the first {count} of {number} bins");
            warnings.push(WarningKind::Doubtful.says(doubt));
        }
        // What is left over goes one to a bin, so that a higher count takes from none.
        let share = |at| count / number + u64::from(at < count % number);
        Ok(bins.into_iter().zip((0..count).map(share)).collect())
    }

    /// The note that a wide range is filled unevenly, unless that was asked for.
    fn unevenness(&self, level: Option<Level>) -> Option<Warning> {
        let spans_levels = |it: &&RangeInclusive<Rating>| it.start().level() < it.end().level();
        let (key, parts) = match (self.rating.as_ref().filter(spans_levels), &self.clues) {
            _ if self.spread.is_some() => return None,
            (Some(_), _) if level.is_none() => ("rating", "level"),
            (_, Some(clues)) if clues.start() < clues.end() => ("clues", "count"),
            _ => return None,
        };
        Some(WarningKind::Note.says(format!(
            "the range of {} is filled as puzzles come, so its rare values may be few or missing; \
             {} gives each {parts} an equal share",
            option(key),
            setting("spread", Spread::Even)
        )))
    }
}
