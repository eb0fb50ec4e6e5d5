//! `actionlint` on every workflow, and `shellcheck` on every shell script.

use std::fs;

use super::{CHECKOUT, text_of};
use crate::support::{Run, Scratch, has_programs};

/// The paths of the files in a folder of the checkout.
fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(format!("{CHECKOUT}/{folder}")).unwrap().map(Result::unwrap);
    let files = entries.filter(|it| it.path().is_file());
    files.map(|it| format!("{folder}/{}", it.file_name().display())).collect()
}

/// The manual's workflows. They call the action as `./`, so that its inputs are checked too.
fn workflows_of_the_manual() -> Vec<String> {
    let pages = files("docs").into_iter().chain(["README.md".into()]);
    let mut workflows = Vec::new();
    for page in pages.filter(|it| it.ends_with(".md")).map(|it| text_of(&it)) {
        let blocks = page.split("```yaml\n").skip(1).map(|it| it.split_once("```").unwrap().0);
        workflows.extend(blocks.map(|it| it.replace("OWNER/sudoku-press@vX.Y.Z", "./")));
    }
    workflows
}

/// `actionlint` does not look into the steps of an action, so they are given as a workflow's.
fn action_as_workflow() -> String {
    let action = text_of("action.yml");
    let (head, steps) = action.split_once("\n  steps:\n").unwrap();
    let inputs = head.split_once("\nruns:").unwrap().0.lines().filter_map(|line| {
        let name = line.strip_prefix("  ")?.strip_suffix(':')?;
        Some(format!("{name}: {{ type: string }}"))
    });
    let inputs = Vec::from_iter(inputs).join(", ");
    format!(
        "on: {{ workflow_call: {{ inputs: {{ {inputs} }} }} }}\n\
         jobs:\n  action:\n    runs-on: ubuntu-latest\n    steps:\n{steps}"
    )
}

#[test]
fn every_workflow_passes_actionlint() {
    if !has_programs(&["actionlint", "shellcheck"]) {
        return;
    }
    let scratch = Scratch::new();
    // It knows a repository by this folder.
    fs::create_dir(scratch.path(".git")).unwrap();
    let (ours, manual) = (files(".github/workflows"), workflows_of_the_manual());
    assert!(ours.len() >= 2 && manual.len() >= 2);
    for path in ours.into_iter().chain(["action.yml".into()]) {
        scratch.write(&path, text_of(&path));
    }
    for (number, workflow) in manual.iter().enumerate() {
        scratch.write(&format!(".github/workflows/manual-{number}.yml"), workflow);
    }
    scratch.write(".github/workflows/action.yml", action_as_workflow());
    let run = Run::of(&mut scratch.program("actionlint"));
    assert_eq!(run.code, Some(0), "{}{}", run.stdout, run.stderr);

    scratch.write(".github/workflows/slip.yml", manual[0].replace("recipe:", "recipes:"));
    assert!(Run::of(&mut scratch.program("actionlint")).stdout.contains("\"recipes\" is not"));
}

#[test]
fn the_scripts_pass_shellcheck() {
    if !has_programs(&["shellcheck"]) {
        return;
    }
    let scratch = Scratch::new();
    let mut shellcheck = scratch.program("shellcheck");
    shellcheck.current_dir(CHECKOUT).args(files("scripts/action"));
    shellcheck.args(files("scripts").iter().filter(|it| !it.ends_with(".py")));
    let run = Run::of(shellcheck.args(files(".ci")).arg("bench/first-build"));
    assert_eq!(run.code, Some(0), "{}{}", run.stdout, run.stderr);
}
