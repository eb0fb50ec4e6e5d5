//! What a maker is told of a book that can be printed, but not as it was asked for.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_common::internal::{Says, blame, option, setting};
use sudoku_press_common::{Warning, WarningKind};

use super::pagination::{PageContent, Pagination, THICKNESS};
use crate::chapter::kinds_of;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::layout::slots::{ROOM, Slots, Thinning, short_name};
use crate::options::{BookOptions, Solutions};
use crate::outline::Brief;
use crate::rules::is_simple;
use crate::template::Template;

/// A stapled booklet of more pages does not lie flat, and its inner sheets stick out.
const MOST_STAPLED_PAGES: usize = 48;
/// Smaller cells are hard to write in.
const COMFORTABLE_CELL: Length = Length::mm(9.0);

/// A sentence for each detail of the book that no page of `template` shows, or that its printer refuses.
pub fn unprinted(template: &Template, options: &BookOptions, has_cover: bool) -> Vec<String> {
    let Template { book, parts, page, printer, .. } = template;
    let (has_front, has_notice) = (parts.title_page || has_cover, parts.copyright_page);
    let is_set = |path: &std::path::Path| !path.as_os_str().is_empty();
    let details = [
        ("subtitle", "subtitle", !book.subtitle.is_empty() && !has_front),
        ("author", "author", !book.author.is_empty() && !has_front && !has_notice),
        ("isbn", "ISBN", book.isbn.is_some() && !has_notice),
        ("publisher", "publisher", !book.publisher.is_empty() && !has_front && !has_notice),
        ("edition", "edition", !book.edition.is_empty() && !has_notice),
        ("published", "date of publication", book.published.is_some() && !has_notice),
        ("logo", "logo", is_set(&book.logo) && !has_front),
    ];
    let other = setting("template", "a4");
    let lost = details.into_iter().filter(|detail| detail.2);
    let mut doubts = Vec::from_iter(lost.map(|(key, it, _)| {
        format!("{}this template has no page for the {it}; {other} has one", blame(&[key]))
    }));
    doubts.extend(printer.doubt_of_size([page.width, page.height]));
    let for_cover = [
        ("cover-design", options.cover_design.is_some()),
        ("blurb", options.blurb.is_some()),
        ("cover-colour", options.cover_colour.is_some()),
        ("cover-text-colour", options.cover_text_colour.is_some()),
        ("cover-accent-colour", options.cover_accent_colour.is_some()),
        ("cover-art", is_set(&book.cover_art)),
        ("cover-wrap", is_set(&book.cover_wrap)),
    ];
    let idle = for_cover.into_iter().filter(|it| it.1 && !has_cover);
    doubts.extend(idle.map(|(key, _)| {
        format!("{} is for a cover; ask for one with {}", option(key), option("cover"))
    }));
    let for_puzzles =
        [("hints", parts.hints), ("lessons", book.lessons), ("qr", book.qr.is_some())];
    let idle = for_puzzles.into_iter().filter(|it| it.1 && book.solutions == Solutions::Only);
    doubts.extend(
        idle.map(|(key, _)| format!("{} is left out of a book of solutions alone", option(key))),
    );
    doubts
}

/// A sentence for each word that is printed in built-in English among the template's own.
pub fn inherited_words(design: &Design) -> impl Iterator<Item = String> {
    let Template { book, words, .. } = &design.template;
    let is_translated = ["contents", "solutions"].iter().all(|key| words.own.contains(*key));
    let has_symbols = !design.symbols.own.is_numeric();
    let needed = [
        ("symbols.instructions", has_symbols && words.own.contains("instructions")),
        ("published", is_translated && book.published.is_some()),
        ("publisher", is_translated && !book.publisher.is_empty()),
        ("edition", is_translated && book.edition.parse::<u32>().is_ok()),
        ("yesterday", is_translated && book.solutions == Solutions::Previous),
    ];
    let inherited =
        needed.into_iter().filter(|&(key, is_needed)| is_needed && !words.own.contains(key));
    inherited.map(|(key, _)| {
        format!("built-in English stands among the template's own words; add `{key}` under [words]")
    })
}

impl Pagination {
    pub(super) fn doubts(&self, design: &Design, brief: Brief<'_>) -> Vec<Warning> {
        let (template, mut doubts) = (&design.template, Vec::new());
        doubts.extend(self.small_cells(template).into_iter().chain(self.miscounts(template)));
        let kinds = kinds_of(&self.chapters).into_iter();
        doubts.extend(BTreeSet::from_iter(kinds.filter_map(|kind| design.symbols.doubt(kind))));
        let mut sections = brief.outline.groups.iter().filter_map(|group| group.section.as_ref());
        let is_idle = sections.any(|it| it.per_page.is_some())
            && self.chapters.iter().all(|it| it.per_page().is_none());
        let Template { book, page, parts, .. } = template;
        let has_references = parts.hints || book.lessons || book.solutions == Solutions::End;
        let shares_pages = self.puzzle_slots().any(|slots| slots.grids.len() > 1);
        let has_no_hint = self.chapters.iter().all(|it| it.hint_count() == 0);
        let others = [
            (
                parts.hints && has_no_hint && book.solutions != Solutions::Only,
                format!(
                    "{}no puzzle gets a hint, as hints begin at {}; lower `hints-from` under [parts] \
                     in a template",
                    blame(&["hints"]),
                    parts.hints_from
                ),
            ),
            (
                page.booklet && self.pages.len() > MOST_STAPLED_PAGES,
                format!(
                    "{}a booklet of more than {MOST_STAPLED_PAGES} pages folds badly; make several",
                    blame(&THICKNESS)
                ),
            ),
            (
                is_idle,
                blame(&["per-page", "order"])
                    + "sections that share their pages cannot have a `per-page` each; set one",
            ),
            (
                has_references && !parts.page_numbers,
                "the book refers to pages that show no number; set `page-numbers` under [parts]"
                    .into(),
            ),
            (
                shares_pages && book.solutions == Solutions::Previous,
                format!(
                    "{}some solutions stand on their puzzles' pages; use {}",
                    blame(&["solutions"]),
                    setting("per-page", 1)
                ),
            ),
        ];
        doubts.extend(others.into_iter().filter_map(|(is_due, doubt)| is_due.then_some(doubt)));
        let doubts = doubts.into_iter().map(|doubt| WarningKind::Doubtful.says(doubt));
        self.thinning(brief).chain(doubts).collect()
    }

    /// A sentence for a title or a subtitle that states another number of puzzles than there are.
    fn miscounts(&self, Template { book, words, .. }: &Template) -> impl Iterator<Item = String> {
        [("title", &book.title), ("subtitle", &book.subtitle)].into_iter().filter_map(
            |(key, text)| {
                let numbers =
                    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
                // "1,000" and "2 × 100" state no number that could be compared.
                let [stated] = Vec::from_iter(numbers)[..] else { return None };
                let (claim, count) = (words.count(stated), self.count());
                (stated != count && text.to_lowercase().contains(&claim.to_lowercase()))
                    .then(|| format!("{} says \"{claim}\", but the book has {count}", option(key)))
            },
        )
    }

    fn puzzle_slots(&self) -> impl Iterator<Item = &Slots> {
        self.pages.iter().filter_map(|page| match page {
            PageContent::Puzzles { slots, .. } => Some(&**slots),
            _ => None,
        })
    }

    /// Names the kinds that get fewer to a page than the template says, and the way to more.
    fn thinning(&self, brief: Brief<'_>) -> impl Iterator<Item = Warning> {
        let mut causes = BTreeMap::<_, BTreeSet<_>>::new();
        for &Thinning { face, count, kind, cell } in &self.thinnings {
            let tenths = cell.map(|cell| (cell.in_mm() * 10.0) as u32);
            causes.entry((face.table(), count, tenths)).or_default().insert(kind);
        }
        causes.into_iter().map(move |((table, count, tenths), kinds)| {
            let cause = match tenths.map(|it| f64::from(it) / 10.0) {
                Some(mm) => format!(
                    "have cells of {mm} mm; to allow that, set `least-cell = \"{mm}mm\"` there"
                ),
                None => "not be legible; use a larger page, or lower `per-page`".to_owned(),
            };
            // The manual says as much of its own templates and plain grids.
            let is_foretold = brief.is_built_in && kinds.iter().all(|&kind| is_simple(kind));
            let names = Vec::from_iter(BTreeSet::from_iter(kinds.into_iter().map(short_name)));
            if is_foretold { WarningKind::Note } else { WarningKind::Doubtful }.says(format!(
                "{}{table} of {} go {count} to a page, fewer than `per-page` under [{table}] says: \
                 more would {cause}",
                blame(&ROOM),
                names.join(", ")
            ))
        })
    }

    fn small_cells(&self, template: &Template) -> Option<String> {
        // A template answers for the cells that it chooses; `per-page` does not know them.
        let least = template.puzzles.least_cell;
        let comfortable = |slots: &Slots| {
            if slots.is_exact { least.max(COMFORTABLE_CELL) } else { least.min(COMFORTABLE_CELL) }
        };
        let cramped = self.puzzle_slots().filter(|slots| slots.smallest_cell < comfortable(slots));
        let cell = |slots: &&Slots| slots.smallest_cell.in_points();
        let slots = cramped.min_by(|one, other| cell(one).total_cmp(&cell(other)))?;
        let way_out = if slots.grids.len() == 1 {
            "a larger page"
        } else {
            "fewer on a page, or a larger page,"
        };
        Some(format!(
            "{}some puzzles have cells of {:.1} mm, which are small to write in; {way_out} would help",
            blame(&ROOM),
            slots.smallest_cell.in_mm()
        ))
    }
}
