//! What a maker is told of a book that can be printed, but not as it was asked for.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_common::internal::{option, setting};

use super::pagination::{PageContent, Pagination};
use crate::chapter::kinds_of;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::layout::slots::{Thinning, short_name};
use crate::options::Solutions;
use crate::outline::Outline;
use crate::template::Template;

/// A stapled booklet of more pages does not lie flat, and its inner sheets stick out.
const MOST_STAPLED_PAGES: usize = 48;
/// Smaller cells are hard to write in.
const COMFORTABLE_CELL: Length = Length::mm(9.0);

/// A sentence for each detail of the book that no page of `template` shows.
pub fn unprinted(template: &Template, has_cover: bool) -> Vec<String> {
    let Template { book, parts, .. } = template;
    let (has_front, has_notice) = (parts.title_page || has_cover, parts.copyright_page);
    let is_set = |path: &std::path::Path| !path.as_os_str().is_empty();
    let details = [
        ("subtitle", !book.subtitle.is_empty() && !has_front),
        ("author", !book.author.is_empty() && !has_front && !has_notice),
        ("ISBN", book.isbn.is_some() && !has_notice),
        ("publisher", !book.publisher.is_empty() && !has_front && !has_notice),
        ("edition", !book.edition.is_empty() && !has_notice),
        ("date of publication", book.published.is_some() && !has_notice),
        ("logo", is_set(&book.logo) && !has_front),
    ];
    let other = setting("template", "a4");
    let lost = details.into_iter().filter(|detail| detail.1);
    let mut doubts = Vec::from_iter(
        lost.map(|(it, _)| format!("this template has no page for the {it}; {other} has one")),
    );
    let for_cover =
        [("cover-art", is_set(&book.cover_art)), ("cover-wrap", is_set(&book.cover_wrap))];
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

impl Pagination {
    pub(super) fn doubts(&self, design: &Design, outline: &Outline) -> Vec<String> {
        let (template, mut doubts) = (&design.template, self.thinning());
        doubts.extend(self.small_cells(template));
        if template.page.booklet && self.pages.len() > MOST_STAPLED_PAGES {
            doubts.push(format!(
                "a booklet of more than {MOST_STAPLED_PAGES} pages folds badly; make several"
            ));
        }
        let kinds = kinds_of(&self.chapters).into_iter();
        doubts.extend(BTreeSet::from_iter(kinds.filter_map(|kind| design.symbols.doubt(kind))));
        let asked = outline
            .groups
            .iter()
            .any(|group| group.section.as_ref().is_some_and(|it| it.per_page.is_some()));
        if asked && self.chapters.iter().all(|chapter| chapter.per_page().is_none()) {
            doubts.push("a section's `per-page` is not obeyed where sections share their pages; set it for the book".to_owned());
        }
        doubts
    }

    /// Names the kinds that get fewer to a page than the template says, and the way to more.
    fn thinning(&self) -> Vec<String> {
        let mut causes = BTreeMap::<_, BTreeSet<_>>::new();
        for &Thinning { face, count, kind, cell } in &self.thinnings {
            let tenths = cell.map(|cell| (cell.in_mm() * 10.0) as u32);
            causes.entry((face.table(), count, tenths)).or_default().insert(short_name(kind));
        }
        let sentence = |((table, count, tenths), kinds): ((_, _, Option<u32>), BTreeSet<_>)| {
            let cause = match tenths.map(|it| f64::from(it) / 10.0) {
                Some(mm) => format!(
                    "more would have cells of {mm} mm; to allow that, set `least-cell = \"{mm}mm\"` there"
                ),
                None => {
                    "more would not be legible; use a larger page, or lower `per-page`".to_owned()
                }
            };
            let kinds = Vec::from_iter(kinds).join(", ");
            format!(
                "{table} of {kinds} go {count} to a page, fewer than `per-page` under [{table}] says: {cause}"
            )
        };
        causes.into_iter().map(sentence).collect()
    }

    fn small_cells(&self, template: &Template) -> Option<String> {
        // A template answers for the cells that it chooses; `per-page` does not know them.
        let least = template.puzzles.least_cell;
        let puzzles = self.pages.iter().filter_map(|page| match page {
            PageContent::Puzzles { slots, .. } => Some(slots),
            _ => None,
        });
        let cramped = puzzles.filter(|slots| {
            slots.smallest_cell
                < if slots.is_exact {
                    least.max(COMFORTABLE_CELL)
                } else {
                    least.min(COMFORTABLE_CELL)
                }
        });
        let slots =
            cramped.reduce(
                |one, other| if other.smallest_cell < one.smallest_cell { other } else { one },
            )?;
        let way_out = if slots.grids.len() == 1 {
            "a larger page"
        } else {
            "fewer on a page, or a larger page,"
        };
        Some(format!(
            "some puzzles have cells of {:.1} mm, which are small to write in; {way_out} would help",
            slots.smallest_cell.in_mm()
        ))
    }
}
