//! The keys of a `[[section]]`, which may also stand at the top of a recipe as defaults.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::keys::Keys;
use crate::pack::{Naming, Order, Planned, RequestArgs, Seed, level_name};

/// The most copies of one puzzle.
const MOST_COPIES: u32 = 10_000;

/// The sections that each `[[section]]` with a name or a split became, by that name.
pub type Families = HashMap<String, Vec<String>>;

#[derive(Clone, Default)]
pub struct Settings {
    pub request: RequestArgs,
    split: Option<String>,
    augment: Option<u32>,
    start: Option<Date>,
}

impl Settings {
    /// These settings, with those that `keys` states in their place. Exclusions add up.
    pub fn updated(mut self, keys: &mut Keys, folder: &Path) -> Result<Self> {
        let request = &mut self.request;
        if let Some(mix) = keys.joined("difficulty")? {
            request.difficulty = Some(mix);
            // A mix that has its own counts owes nothing to a default count.
            request.count = request.count.filter(|_| !request.has_counted_mix());
        }
        keys.update("count", &mut request.count)?;
        keys.update("rating", &mut request.rating)?;
        keys.update("technique", &mut request.technique)?;
        keys.update("clues", &mut request.clues)?;
        keys.update("symmetry", &mut request.symmetry)?;
        keys.update("order", &mut request.order)?;
        keys.update("method", &mut request.grid.method)?;
        keys.update("size", &mut request.grid.size)?;
        keys.update("variant", &mut request.grid.variant)?;
        keys.update("seed", &mut request.grid.seed)?;
        keys.update("generator", &mut request.grid.generator)?;
        keys.update("budget", &mut request.budget)?;
        keys.switch("allow-equivalent", &mut request.allow_equivalent)?;
        keys.switch("no-rating", &mut request.no_rating)?;
        for path in keys.list("exclude")?.unwrap_or_default() {
            let full = folder.join(&path);
            let cause = format!(
                "there is no {} to exclude; paths are relative to the recipe",
                full.display()
            );
            ensure!(full.exists(), keys.error("exclude", cause));
            request.exclude.push(full);
        }
        keys.update("split", &mut self.split)?;
        keys.update("augment", &mut self.augment)?;
        keys.update("start", &mut self.start)?;
        ensure!(
            self.augment.is_none_or(|copies| copies <= MOST_COPIES),
            keys.error("augment", format!("`augment` is at most {MOST_COPIES}"))
        );
        Ok(self)
    }
}

/// Whether the section's name says more than its level and its split do.
pub fn is_named(planned: &Planned) -> bool {
    let (section, level) = (&planned.section, level_name(planned.request.level));
    let implied = section
        .split
        .as_ref()
        .map_or(vec![level.to_owned()], |split| vec![split.clone(), format!("{split}-{level}")]);
    section.title.is_some() || !implied.contains(&section.name)
}

pub fn read_all(
    tables: Vec<Keys>,
    defaults: &Settings,
    seed: Seed,
    folder: &Path,
) -> Result<(Vec<Planned>, Families)> {
    let (mut all, mut families) = (Vec::<Planned>::new(), Families::new());
    for mut keys in tables {
        let settings = defaults.clone().updated(&mut keys, folder)?;
        let naming =
            Naming { name: keys.get("name")?, title: keys.get("title")?, split: settings.split };
        keys.refuse_unknown()?;
        let request = settings.request;
        let is_mixed = |request: &RequestArgs| request.order == Some(Order::Mixed);
        ensure!(
            !is_mixed(&request) || is_mixed(&defaults.request),
            keys.error(
                "order",
                "`mixed` interleaves all sections; set it at the top of the recipe"
            )
        );
        for (key, text) in [("name", &naming.name), ("split", &naming.split)] {
            let is_plain =
                |text: &String| !text.trim().is_empty() && !text.contains(char::is_control);
            ensure!(
                text.as_ref().is_none_or(is_plain),
                keys.error(key, format!("`{key}` must be one line of text"))
            );
        }

        let sections = request.sections(request.grid.seed.unwrap_or(seed), &naming);
        for mut planned in sections.map_err(|cause| keys.error("", cause))? {
            let name = planned.section.name.clone();
            if all.iter().any(|other| other.section.name == name) {
                let cause = format!(
                    "two sections are called `{name}` (without a `name`, a section is called \
                     after its split or level); give each its own `name`"
                );
                return Err(keys.error("name", cause));
            }
            (planned.augment, planned.start) = (settings.augment.unwrap_or(0), settings.start);
            ensure!(
                planned.start.is_none() || planned.date(planned.count - 1).is_some(),
                keys.error("start", "the dates run past the year 9999; lower the count")
            );
            if let Some(family) = naming.name.as_ref().or(naming.split.as_ref()) {
                families.entry(family.clone()).or_default().push(name);
            }
            all.push(planned);
        }
    }
    Ok((all, families))
}
