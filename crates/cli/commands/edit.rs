//! The `edit` command.

use std::path::PathBuf;

use sudoku_press_pack::Result;

use crate::process::Process;

/// Design a book in the browser, while looking at its pages
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The recipe to open or to start [default: a gallery, in the working folder]
    recipe: Option<PathBuf>,

    /// The port on this computer [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Only print the page's address, and open no browser
    #[arg(long)]
    no_open: bool,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press edit
  sudoku-press edit book.toml --port 8080 --no-open

It runs until Ctrl-C, and writes only inside the recipe's folder.";

#[cfg(feature = "editor")]
pub fn run(Args { recipe, port, no_open }: Args, process: &Process) -> Result<()> {
    use crate::editor::{Editor, Server};
    use crate::exit;

    let (editor, server) = (Editor::new(recipe.as_deref(), process.run()?.0)?, Server::bind(port)?);
    let address = server.address();
    exit::say(format_args!(
        "the editor works in {} until Ctrl-C; its page is at",
        editor.folder()?.display()
    ));
    exit::print(format!("{address}\n").as_bytes())?;
    if !no_open {
        // Some launchers wait for the browser to close.
        let open = move || {
            if open::that(address).is_err() {
                exit::say("warning: no browser could be opened; copy the address into one");
            }
        };
        std::thread::Builder::new().spawn(open)?;
    }
    server.serve(editor)
}

#[cfg(not(feature = "editor"))]
pub fn run(_: Args, _: &Process) -> Result<()> {
    sudoku_press_common::internal::bail!(
        "this program was built without the editor; build it with `--features editor`"
    )
}
