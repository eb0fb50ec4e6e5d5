//! The keys of a `[[section]]`, most of which may also stand at the top of a recipe as defaults.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::de::DeserializeSeed;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudoku_press_book::internal::PerPage;
use sudoku_press_common::internal::{
    Context, Fill, Form, Options, Says, Slot, Spelled, Suspect, accusing, error, options, quoted,
};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::keys::Keys;
use crate::copies::Copies;
use crate::make::{Mix, Naming, Order, PackOptions, Section, Spread, pattern_file};

/// The sections that each `[[section]]` with a name or a split became, by that name.
pub type Families = HashMap<String, Vec<String>>;

fn date_slot(field: &mut Option<Date>) -> Slot<'_> {
    let read = |text: &str| {
        text.parse().map_err(|_| format!("{} is no date; write one as 2027-01-31", quoted(text)))
    };
    Slot::custom(field, Form::One("DATE"), read, |date| Spelled::Text(date.to_string()))
}

options! {
    /// What only a recipe can ask of a section.
    pub struct SectionExtras {
        /// The split of a data set that it belongs to
        split: Option<String> = Slot::text("NAME"),
        /// How many disguised copies follow each puzzle
        augment: Option<u32> = Slot::number(),
        /// The date of its first puzzle
        start: Option<Date> = date_slot(),
        /// The days from each of its puzzles to the next
        every: Option<u32> = Slot::number(),
    }
}

options! {
    /// What the top of a recipe cannot set for all sections.
    pub struct SectionNames {
        /// What tells it from the others
        name: Option<String> = Slot::text("NAME"),
        /// Its heading in a book
        title: Option<String> = Slot::text("TEXT"),
        /// Without a title, print its level and kind as its heading, and not its name
        hide_name: bool = Slot::switch(),
        /// How many of its puzzles share a page of a book
        per_page: Option<u32> = Slot::number(),
    }
}

/// All the keys of one section, in a recipe and in a manifest.
#[derive(Clone, Debug, Default)]
pub struct SectionKeys {
    pub pack: PackOptions,
    pub extras: SectionExtras,
    pub names: SectionNames,
}

impl Options for SectionKeys {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        [self.pack.slots(), self.extras.slots(), self.names.slots()].into_iter().flatten().collect()
    }
}

impl Serialize for SectionKeys {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        sudoku_press_common::internal::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for SectionKeys {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Fill(Self::default()).deserialize(from)
    }
}

impl SectionKeys {
    /// Checks what `keys` has just set, and finds the files that are not `inherited`.
    pub(super) fn settle(&mut self, keys: &Keys, inherited: &PackOptions) -> Result<()> {
        let pack = &mut self.pack;
        // A mix that has its own counts owes nothing to a default count.
        let is_counted =
            keys.has("difficulty") && pack.difficulty.as_ref().is_some_and(Mix::is_counted);
        pack.count.take_if(|_| is_counted && !keys.has("count"));
        for path in pack.exclude.iter_mut().skip(inherited.exclude.len()) {
            *path = keys.folder.join(&path);
            let (name, advice) = (path.display(), "paths are relative to the recipe");
            keys.ensure(
                path.exists(),
                "exclude",
                format!("there is no {name} to exclude; {advice}"),
            )?;
        }
        // Exclusions add up, but a section's patterns stand in for those at the top.
        if keys.has("pattern") {
            pack.pattern.drain(..inherited.pattern.len());
            for value in &mut pack.pattern {
                let file =
                    pattern_file(value, keys.folder).with_context(|| keys.place("pattern"))?;
                file.into_iter().for_each(|path| *value = path.display().to_string());
            }
        }
        keys.ensure(self.extras.every != Some(0), "every", "`every` is a number of days, from 1")?;
        Copies::check_count(self.extras.augment.unwrap_or(0)).with_context(|| keys.place("augment"))
    }
}

pub fn read_all(
    tables: &[Keys],
    defaults: &SectionKeys,
    seed: u64,
    warnings: &mut Vec<Warning>,
) -> Result<(Vec<Section>, Families)> {
    let (mut all, mut families) = (Vec::<Section>::new(), Families::new());
    for (table, keys) in tables.iter().enumerate() {
        let mut own = keys.fill(defaults.clone())?;
        own.settle(keys, &defaults.pack)?;
        let SectionKeys { pack, extras, names } = own;
        keys.ensure(
            !matches!(pack.order, Some(Order::Mixed | Order::Date))
                || defaults.pack.order == pack.order,
            "order",
            format!(
                "`{}` interleaves all sections; set it at the top of the recipe",
                pack.order.unwrap_or(Order::Mixed)
            ),
        )?;
        let has_start = extras.start.is_some() || !keys.has("every");
        keys.ensure(has_start, "every", "`every` spaces dates; give the first one as `start`")?;
        let SectionNames { name, title, hide_name: hides_name, per_page } = names;
        per_page
            .map(PerPage::try_from)
            .transpose()
            .map_err(|it| error!("{}: {it}", keys.place("per-page")))?;
        let naming = Naming { name, title, hides_name, split: extras.split, per_page };
        for (key, text) in [("name", &naming.name), ("split", &naming.split)] {
            let is_plain =
                |text: &String| !text.trim().is_empty() && !text.contains(char::is_control);
            keys.ensure(
                text.as_ref().is_none_or(is_plain),
                key,
                format!("`{key}` must be one line of text"),
            )?;
        }

        let mut doubts = Vec::new();
        let sections = Section::all(&pack, pack.seed.unwrap_or(seed), &naming, &mut doubts);
        let sections = sections.with_context(|| keys.place(""))?;
        let suspect = Suspect::Section(sections.first().map_or("", |it| &it.label.name));
        warnings
            .extend(doubts.into_iter().map(|it| it.kind.says(accusing(&it.message, [suspect]))));
        let has_bins = sections.len() > 1 && sections[0].options.spread == Some(Spread::Even);
        warnings.extend((has_bins && extras.start.is_some()).then(|| {
            let doubt = "each bin of a spread is a section, so all of them begin on this date";
            WarningKind::Doubtful.says(format!("{}: {doubt}", keys.place("start")))
        }));
        for mut section in sections {
            let name = section.label.name.clone();
            let cause = format!(
                "two sections are called `{name}` (without a `name`, a section is called after \
                 its split or level); give each its own `name`"
            );
            keys.ensure(all.iter().all(|other| other.label.name != name), "name", cause)?;
            (section.augment, section.start) = (extras.augment.unwrap_or(0), extras.start);
            (section.every, section.table) = (extras.every.unwrap_or(1), table);
            let has_dates = section.start.is_none() || section.date(section.count - 1).is_some();
            keys.ensure(has_dates, "start", "the dates run past the year 9999; lower the count")?;
            if let Some(family) = naming.name.as_ref().or(naming.split.as_ref()) {
                families.entry(family.clone()).or_default().push(name);
            }
            all.push(section);
        }
    }
    Ok((all, families))
}
