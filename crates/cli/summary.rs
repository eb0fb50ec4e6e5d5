//! The lines of the closing summary.

use std::path::Path;

use sudoku_press_book::{Length, Measures};
use sudoku_press_common::internal::counted;
use sudoku_press_pack::{Format, Pack, PartCount, Produced, Written};

/// Its sections, its seed, and the repeats that were dropped.
pub fn pack(pack: &Pack, produced: &Produced) -> String {
    let sections = Vec::from_iter(pack.sections().map(|(name, count)| format!("{name} {count}")));
    let excluded = Some(produced.excluded).filter(|&count| count > 0);
    format!(
        "{}; seed {}, generator {}; {}{} dropped",
        sections.join(", "),
        pack.seed(),
        pack.generator(),
        excluded
            .map(|count| format!("{} excluded, ", counted(count, "puzzle")))
            .unwrap_or_default(),
        counted(produced.dropped, "repeat")
    )
}

pub fn parts(count: PartCount) -> String {
    format!("parts: {} made, {} found finished", count.made, count.found)
}

/// Each file, whose records are called `noun`, and the measures of each book.
pub fn outputs(all: &[Written], noun: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for Written { path, format, count, covers, measures, .. } in all {
        let count = counted(*count, noun);
        lines.extend(path.iter().map(|path| format!("wrote {}: {count}", files(path, *format))));
        lines.extend(covers.iter().map(|path| format!("wrote {}: the cover", path.display())));
        lines.extend(measures.iter().flat_map(|measures| book(measures, !covers.is_empty())));
    }
    lines
}

/// The name of an output, or the pattern that its numbered pictures match.
fn files(path: &Path, format: Format) -> String {
    match (format, path.extension()) {
        (Format::Svg | Format::Png, extension) => {
            let extension = extension.map(|it| format!(".{}", it.display())).unwrap_or_default();
            format!("{}-*{extension}", path.with_extension("").display())
        }
        _ => path.display().to_string(),
    }
}

/// Its pages and, where someone may have to design a cover, the sizes of that.
fn book(measures: &Measures, has_cover: bool) -> Vec<String> {
    let &Measures { pages, bound_pages, page, paper, spine, cover, .. } = measures;
    let ([wide, high], [wide_mm, high_mm]) = (page.map(Length::in_inches), page.map(Length::in_mm));
    let count = counted(pages as u64, "page");
    let mut line =
        format!("book: {count} of {wide:.2} × {high:.2} in ({wide_mm:.0} × {high_mm:.0} mm)");
    if bound_pages > pages {
        line += &format!(", {bound_pages} with the extra pages");
    }
    if measures.is_booklet {
        line += "; print on both sides at 100%, flipped on the short edge, then fold";
    }
    if !has_cover && measures.printer.is_none() {
        return vec![line];
    }
    let bound = bound_pages.next_multiple_of(2);
    let spine = (spine.in_points() > 0.0)
        .then(|| format!("spine: {} for {bound} pages of {paper} paper", in_all_units(&[spine])));
    let bleed = if measures.is_booklet { "" } else { ", with bleed" };
    let cover = format!("cover: {} at 300 dpi{bleed}", in_all_units(&cover));
    [line].into_iter().chain(spine).chain([cover]).collect()
}

fn in_all_units(lengths: &[Length]) -> String {
    let list = |unit: fn(&Length) -> String| Vec::from_iter(lengths.iter().map(unit)).join(" × ");
    format!(
        "{} in, {} mm, {} px",
        list(|length| format!("{:.3}", length.in_inches())),
        list(|length| format!("{:.1}", length.in_mm())),
        list(|length| length.in_pixels(300).to_string())
    )
}
