//! A book from memory.

use sudoku_press_book::{
    Book, BookOptions, Cancel, ErrorKind, Pictures, Solutions, TemplateSource,
};
use sudoku_press_templates::{BOLD_FONT, REGULAR_FONT};

fn book(template: TemplateSource, puzzle: &str) -> Book {
    let mut options = BookOptions::default();
    options.template = Some(template);
    Book::new(options).puzzles(puzzle.parse())
}

const PUZZLE: &str = "1.....2..3.....4";

#[test]
fn fonts_come_from_memory() {
    let render = |template| book(template, PUZZLE).render().map(|it| it.interior);
    let with = |regular: &[u8]| {
        TemplateSource::from("sheet").with_fonts(regular.into(), Some(BOLD_FONT.into()))
    };
    assert_eq!(render(with(REGULAR_FONT)), render("sheet".into()));
    assert_ne!(render(with(BOLD_FONT)), render("sheet".into()));
    assert_eq!(render(with(b"no font")).map_err(|it| it.kind()), Err(ErrorKind::Usage));
}

#[test]
fn solutions_take_pages_of_their_own() {
    let pages = |solutions| {
        let rendered = book("sheet".into(), PUZZLE).with_solutions(solutions).render();
        rendered.map(|it| it.measures.pages)
    };
    assert_eq!((pages(Solutions::End), pages(Solutions::None)), (Ok(2), Ok(1)));
}

#[test]
fn a_picture_takes_no_solution_of_another_puzzle() {
    let (pictures, puzzle) = (Pictures::new(&BookOptions::default()).unwrap(), PUZZLE.parse());
    let draws =
        |solution: &str| pictures.svg(puzzle.as_ref().unwrap(), solution.parse().ok().as_ref());
    assert!(draws("1243342143122134").is_ok());
    assert!(draws("2143341243211234").is_err() && draws(&"1".repeat(36)).is_err());
}

#[test]
fn an_improper_puzzle_and_a_cancellation_are_errors() {
    let failure = |book: Book| book.render().err().map(|error| error.kind());
    assert_eq!(failure(book("sheet".into(), "1...............")), Some(ErrorKind::Data));
    let cancel = Cancel::default();
    cancel.set();
    assert_eq!(
        failure(book("sheet".into(), PUZZLE).with_cancel(cancel)),
        Some(ErrorKind::Cancelled)
    );
}
