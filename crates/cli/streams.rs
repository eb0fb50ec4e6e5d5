//! The arguments that name inputs and outputs, where `-` is one of the process's own streams.

use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;
use sudoku_press_common::internal::{Context, ensure};
use sudoku_press_pack::internal::{Destination, is_typed_puzzle, output_to, with_identity};
use sudoku_press_pack::{BookOptions, Input, Output, OutputOptions, ReadOptions, Result};

use crate::exit;
use crate::flags::Flags;
use crate::help::FlagGroup;

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file in any format, `-` for standard input, or a puzzle typed out [default: -]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub options: Flags<ReadOptions>,
}

impl InputArgs {
    pub const GROUP: FlagGroup = FlagGroup::under(
        "Reading",
        &["variant", "size", "box", "column", "date-order", "skip-invalid"],
    );

    pub fn inputs(&self) -> Result<Vec<Input<'static>>> {
        let dashes = self.inputs.iter().filter(|path| path.as_os_str() == "-").count();
        ensure!(dashes <= 1, "standard input can be read only once; give `-` one time");
        (1..).zip(or_dash(&self.inputs)).map(|(number, argument)| input(argument, number)).collect()
    }
}

fn or_dash(paths: &[PathBuf]) -> impl Iterator<Item = &Path> {
    paths.iter().map(PathBuf::as_path).chain(paths.is_empty().then_some(Path::new("-")))
}

fn input(argument: &Path, number: usize) -> Result<Input<'static>> {
    if argument.as_os_str() == "-" {
        let keyboard = Keyboard { must_prompt: io::stdin().is_terminal() };
        return Ok(with_identity(Input::reader("standard input", keyboard), Handle::stdin()));
    }
    match (argument.metadata(), argument.to_str().filter(|text| is_typed_puzzle(text))) {
        (Ok(_), _) => Ok(Input::file(argument)),
        (_, Some(text)) => {
            Ok(Input::reader(&format!("argument {number}"), Cursor::new(text.to_owned())))
        }
        (Err(error), None) => Err(error)
            .context(format!("{} is not a puzzle, nor a file to read", argument.display())),
    }
}

/// Standard input, which on a terminal says what it waits for.
struct Keyboard {
    must_prompt: bool,
}

impl Read for Keyboard {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if std::mem::take(&mut self.must_prompt) {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            exit::say(format_args!("type or paste puzzles, and end with {end}"));
        }
        io::stdin().read(out)
    }
}

/// The flag that names the outputs.
#[derive(clap::Args)]
pub struct OutputPaths {
    /// A file to write, or `-` for standard output; repeatable. The extension picks the format,
    /// and `.gz` compresses
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
}

impl OutputPaths {
    pub fn shares_screen(&self) -> bool {
        or_dash(&self.output).any(|path| is_standard(path) && io::stdout().is_terminal())
    }

    pub fn output(&self, covers: &[PathBuf]) -> Output<'static> {
        output_to(
            or_dash(&self.output).map(destination).collect(),
            covers.iter().map(|it| destination(it)).collect(),
        )
    }
}

fn is_standard(path: &Path) -> bool {
    path == "-" || path == "/dev/stdout"
}

fn destination(path: &Path) -> Destination<'static> {
    if !is_standard(path) {
        return Destination::file(path);
    }
    Destination::pipe("standard output", io::stdout(), Handle::stdout(), io::stdout().is_terminal())
}

/// The output flags, which mean the same on every command.
#[derive(clap::Args)]
pub struct OutputArgs {
    #[command(flatten)]
    pub paths: OutputPaths,

    #[command(flatten)]
    options: Flags<OutputOptions>,

    /// Also write the book's cover to this PDF file, or its front to a PNG; repeatable
    #[arg(long, value_name = "FILE")]
    cover: Vec<PathBuf>,

    #[command(flatten)]
    book: Flags<BookOptions>,
}

impl OutputArgs {
    pub fn output(self) -> Output<'static> {
        self.paths.output(&self.cover).with_options(self.options.0).with_book(self.book.0)
    }
}
