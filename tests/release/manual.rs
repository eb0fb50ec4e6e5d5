//! The README and `--help` say what the program does.

use std::fs;

use super::in_checkout;
use crate::support::Scratch;

const COMMANDS: [&str; 12] = [
    "generate",
    "grids",
    "solve",
    "rate",
    "explain",
    "export",
    "verify",
    "build",
    "edit",
    "init",
    "patterns",
    "completions",
];

/// Splits at spaces outside double quotes, up to a comment.
fn words(line: &str) -> Vec<&str> {
    let line = line.split(" # ").next().unwrap();
    let pieces = line.split('"').enumerate();
    pieces
        .flat_map(
            |(at, text)| if at % 2 == 1 { vec![text] } else { text.split_whitespace().collect() },
        )
        .collect()
}

#[test]
fn the_commands_of_the_readme_run_in_order() {
    let (readme, scratch) = (fs::read_to_string(in_checkout("README.md")).unwrap(), Scratch::new());
    let readme = readme.replace("\\\n", " ");
    let args = |line| {
        ["sudoku-press ", "cargo run --release -- "]
            .iter()
            .find_map(|it| str::strip_prefix(line, it))
    };
    let commands: Vec<&str> = readme.lines().filter_map(args).collect();
    assert!(commands.len() >= 8);
    for command in commands {
        println!("{command}");
        crate::support::Run::of(scratch.command("").args(words(command))).success();
    }
    assert!(scratch.bytes("output/first.pdf").starts_with(b"%PDF"));
}

#[test]
fn every_help_has_examples_whose_flags_exist() {
    let scratch = Scratch::new();
    for command in COMMANDS {
        let help = scratch.ok(&format!("{command} --help"));
        let (flags, examples) = help.split_once("Examples:").unwrap();
        let own = examples
            .lines()
            .filter_map(|line| line.rsplit_once(&format!("sudoku-press {command}")));
        for (_, args) in own {
            let args = args.split(['|', '&']).next().unwrap();
            for flag in args.split(' ').filter(|word| word.starts_with("--")) {
                assert!(flags.contains(flag), "{command} has no {flag}");
            }
        }
    }
}

#[test]
fn completions_know_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Scratch::new().ok(&format!("completions {shell}"));
        let words: Vec<_> = script.split(|c: char| !c.is_ascii_alphabetic()).collect();
        assert!(COMMANDS.iter().all(|command| words.contains(command)), "{shell}");
    }
}

#[test]
fn the_program_holds_no_colour_profile() {
    // `printpdf` has one under terms of Adobe's, which is linked in once its serializer is called.
    let program = fs::read(crate::support::PROGRAM).unwrap();
    let holds = |text: &str| memchr::memmem::find(&program, text.as_bytes()).is_some();
    assert!(holds("SUDOKU_PRESS_SIMD") && !holds("prtrCMYKLab"));
}
