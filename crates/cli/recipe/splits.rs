//! Which outputs hold which splits, and what is likely to be a slip in that.

use std::collections::{BTreeMap, BTreeSet};

use super::{Output, Recipe};
use crate::format::Format;
use crate::record::Section;

/// The split that `datasets` takes records to be in where they name none.
const DEFAULT_SPLIT: &str = "train";

fn split_of(section: &Section) -> &str {
    section.split.as_deref().unwrap_or(DEFAULT_SPLIT)
}

impl Recipe {
    fn sections(&self) -> impl Iterator<Item = &Section> {
        self.pack.sections.iter().map(|planned| &*planned.section)
    }

    /// The split that `output` holds, unless it holds several.
    fn only_split(&self, output: &Output) -> Option<&str> {
        let taken = self.sections().filter(|section| output.target.selection.takes(Some(section)));
        let mut splits: BTreeSet<&str> = taken.map(split_of).collect();
        splits.pop_first().filter(|_| splits.is_empty())
    }

    /// The files from which `datasets` can load each split: parquet, or else jsonl. A file of
    /// several splits is never among them, and nor is csv, whose grids it takes for numbers.
    pub fn files_by_split(&self) -> BTreeMap<&str, Vec<&Output>> {
        let in_format = |format| {
            let mut files = BTreeMap::<_, Vec<_>>::new();
            for output in self.outputs.iter().filter(|it| it.target.named_format() == Some(format))
            {
                if let Some(split) = self.only_split(output) {
                    files.entry(split).or_default().push(output);
                }
            }
            files
        };
        let (parquet, jsonl) = (in_format(Format::Parquet), in_format(Format::Jsonl));
        if parquet.len() >= jsonl.len() { parquet } else { jsonl }
    }

    /// What is allowed, but would lose puzzles, mix splits or keep a data set from loading.
    pub fn slips(&self) -> Vec<String> {
        let mut slips = Vec::new();
        for section in self.sections() {
            if !self.outputs.iter().any(|output| output.target.selection.takes(Some(section))) {
                let (name, advice) = (&section.name, "check each output's `split` and `sections`");
                slips.push(format!("no output takes section `{name}`; {advice}"));
            }
        }
        let splits: BTreeSet<&str> = self.sections().map(split_of).collect();
        if self.card.is_some() {
            slips.extend(self.card_slips(&splits));
        } else if self.outputs.iter().any(|output| output.target.selection.split.is_some()) {
            let alone: Vec<_> = self.outputs.iter().filter_map(|it| self.only_split(it)).collect();
            slips.extend(splits.iter().filter(|split| !alone.contains(split)).map(|split| {
                format!("no output holds split `{split}` alone; give one `split = \"{split}\"`")
            }));
        }
        slips
    }

    fn card_slips(&self, splits: &BTreeSet<&str>) -> Vec<String> {
        let (files, mut slips) = (self.files_by_split(), Vec::new());
        for split in splits {
            if !files.contains_key(split) {
                slips.push(format!(
                    "the data card has no file for split `{split}`; give each split an output of \
                     its own, all parquet or all jsonl"
                ));
            }
            if !split.chars().all(|symbol| symbol.is_alphanumeric() || "_.".contains(symbol)) {
                slips.push(format!(
                    "`datasets` refuses the split name `{split}`; use letters, digits and `_`"
                ));
            }
        }
        let fields: Vec<_> = files.values().flatten().map(|it| &it.target.fields).collect();
        if fields.windows(2).any(|pair| pair[0] != pair[1]) {
            slips.push("`datasets` refuses splits whose `fields` differ; give all the same".into());
        }
        slips
    }
}
