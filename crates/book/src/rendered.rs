//! What comes of a book.

use sudoku_press_common::Warning;

use crate::geometry::Length;
use crate::options::Paper;

/// The files of a finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// The pages between the covers, as a PDF.
    pub interior: Vec<u8>,
    /// Back, spine and front, as a PDF of one page, if a cover was asked for.
    pub cover: Option<Vec<u8>>,
    /// The front cover as a PNG, if that was asked for.
    pub front_picture: Option<Vec<u8>>,
    /// Its page count and sizes.
    pub measures: Measures,
    /// What was changed to keep the printer's rules, and what may not print well.
    pub warnings: Vec<Warning>,
}

/// What a print shop, or someone who designs a cover, needs to know of a book.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The pages that were laid out.
    pub pages: usize,
    /// Those and the extra pages, which are added elsewhere.
    pub bound_pages: usize,
    /// The width and the height of a page, after cutting.
    pub page: [Length; 2],
    /// Whether the PDF has two pages to a side, to be folded.
    pub is_booklet: bool,
    /// The print shop whose rules it keeps, if the template names one.
    pub printer: Option<String>,
    /// The paper that the spine is reckoned for.
    pub paper: Paper,
    /// The width of the spine.
    pub spine: Length,
    /// The width and the height of the cover, with its bleed.
    pub cover: [Length; 2],
}
