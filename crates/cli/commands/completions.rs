//! The `completions` command.

use clap_complete::Shell;
use sudoku_press_pack::Result;

use crate::exit;

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press completions bash > ~/.local/share/bash-completion/completions/sudoku-press
  sudoku-press completions fish > ~/.config/fish/completions/sudoku-press.fish";

pub fn run(Args { shell }: Args, mut program: clap::Command) -> Result<()> {
    // The generator panics where it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    exit::print(&script)
}
