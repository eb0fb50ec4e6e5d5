//! The `patterns` command.

use sudoku_press_common::internal::{error, quoted};
use sudoku_press_pack::{CluePattern, Result};

use crate::exit;

/// How many pictures stand side by side.
const SHELF: usize = 4;

/// Show the built-in pictures for `generate --pattern`, or one of them as a file to edit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A picture, a letter or a digit
    name: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press patterns
  sudoku-press patterns heart > mine.txt && sudoku-press generate --pattern mine.txt";

pub fn run(Args { name }: Args) -> Result<()> {
    let all = Vec::from_iter(CluePattern::built_in());
    let Some(name) = name else {
        return exit::print(Vec::from_iter(all.chunks(SHELF).map(shelf)).join("\n").as_bytes());
    };
    let (_, pattern) = all.iter().find(|it| it.0.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(|it| it.0)).join(", ");
        error!("no built-in picture is called {}; choose from {names}", quoted(&name))
    })?;
    exit::print(format!("{pattern:#}\n").as_bytes())
}

/// `pictures` side by side, each under its name. A space after each cell makes it look square.
fn shelf(pictures: &[(&str, CluePattern)]) -> String {
    let mut lines = Vec::<String>::new();
    for (name, pattern) in pictures {
        let rows = pattern.to_string().replace('x', "# ").replace('.', ". ");
        for (number, row) in [*name].into_iter().chain(rows.split('/')).enumerate() {
            lines.resize(lines.len().max(number + 1), String::new());
            lines[number] += &format!("{row:20}");
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
