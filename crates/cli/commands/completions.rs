//! The `completions` command.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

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

pub fn run(Args { shell }: Args) -> Result<()> {
    // The generator panics where it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    exit::print(&script)
}
