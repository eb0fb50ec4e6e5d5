//! A data set, streamed to any writer as it is made.
use sudoku_press_pack::{Field, Format, Output, OutputOptions, Pack, PackOptions, Result, Run};

fn main() -> Result<()> {
    let mut options = PackOptions::default();
    options.difficulty = Some("easy:80,hard:20".parse()?);
    options.seed = Some(2027);
    let mut columns = OutputOptions::default();
    columns.fields = Some([Field::Puzzle, Field::Solution, Field::Rating].map(Into::into).into());

    let output = Output::writer(std::io::stdout(), Format::Csv).with_options(columns);
    let produced = Pack::new(&options)?.write(output, &Run::default())?;
    assert_eq!(produced.written[0].count, 100);
    Ok(())
}
