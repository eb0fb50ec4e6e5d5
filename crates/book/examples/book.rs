//! A book made in memory.

use sudoku_press_book::{Book, BookOptions};
use sudoku_press_puzzle::{Generator, Level, Request};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = BookOptions::default();
    options.template = Some("kdp-6x9".into());
    options.title = Some("Winter Sudoku".into());

    let mut book = Book::new(options).with_cover();
    for (title, level) in [("Warming up", Level::Easy), ("Deep snow", Level::Hard)] {
        let generator = Generator::new(&Request::at(level), 2027)?;
        let grids = generator.puzzles(0..20).map(|made| made.map(|it| it.grid().clone()));
        book = book.section(title, grids.collect::<Result<Vec<_>, _>>()?);
    }
    let rendered = book.render()?;
    rendered.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    println!("{} pages in {} bytes", rendered.measures.pages, rendered.interior.len());
    assert!(rendered.interior.starts_with(b"%PDF") && rendered.cover.is_some());
    Ok(())
}
