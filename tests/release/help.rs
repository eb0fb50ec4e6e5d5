//! `--help` and the completions say what the program does.

use super::COMMANDS;
use crate::support::Scratch;

#[test]
fn the_common_flags_come_first_and_no_group_is_long() {
    let scratch = Scratch::new();
    for command in COMMANDS {
        let help = scratch.ok(&format!("{command} --help"));
        // A flag that no group names stays in the first list, and so makes that too long.
        for group in help.split("\n\n").filter(|it| !it.starts_with("Examples:")) {
            assert!(super::flags_in(group).len() <= 12, "{command}: {group}");
        }
    }
    let help = scratch.ok("generate --help");
    let first = super::flags_in(help.split("\n\n").find(|it| it.starts_with("Options:")).unwrap());
    assert_eq!(
        first.join(" "),
        "count difficulty variant size seed output template title cover help"
    );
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
