//! Every command of the manual runs as it is written there, in the order of its page.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::in_checkout;
use crate::support::{PROGRAM, Run, Scratch, has_programs};

/// Blocks that need more than the program: how each starts, and the file that runs it.
const RUN_ELSEWHERE: [(&str, &str); 4] = [
    ("pip install .", "scripts/check-python-install"),
    ("sudoku-press build daily.toml --check\npublished=", "tests/automation/guard.rs"),
    ("build='sudoku-press", "scripts/check-slurm"),
    (
        "sudoku-press generate -n 1000 -d extreme --seed 1 -o given.sdm",
        "tests/data_sets/pipelines.rs",
    ),
];

/// How the commands start that measure or check the project itself, and take minutes each.
const OWN_TOOLS: [&str; 5] = ["cargo test", "cargo bench", "cargo build", "bench/", "scripts/"];

/// Something that a page tells its reader to do.
enum Instruction {
    /// A line for the shell, with what the page says that it prints.
    Command { line: String, prints: Vec<String> },
    /// A recipe or a template to save.
    Toml(String),
}

fn command(line: &str) -> Instruction {
    let line = line.replace("cargo run --release --", "sudoku-press").replace("SHELL", "bash");
    Instruction::Command { line, prints: Vec::new() }
}

fn instructions(page: &str) -> Vec<Instruction> {
    let mut all = Vec::new();
    for (place, piece) in page.replace("\\\n", " ").split("```").enumerate() {
        if place % 2 == 0 {
            let spans = piece.split('`').skip(1).step_by(2);
            all.extend(spans.filter(|it| it.starts_with("sudoku-press ")).map(command));
            continue;
        }
        match piece.split_once('\n').unwrap() {
            ("sh", block) if RUN_ELSEWHERE.iter().any(|it| block.starts_with(it.0)) => {}
            ("sh", block) => {
                let is_tool = |line: &str| OWN_TOOLS.iter().any(|it| line.starts_with(it));
                all.extend(block.lines().filter(|it| !is_tool(it)).map(command));
            }
            ("text", block) if block.starts_with("$ ") => {
                let (line, prints) = block[2..].split_once('\n').unwrap();
                let prints = prints.lines().map(String::from).collect();
                all.push(Instruction::Command { line: line.into(), prints });
            }
            ("toml", block) if !block.contains("[dependencies]") => {
                all.push(Instruction::Toml(block.into()));
            }
            _ => {}
        }
    }
    all
}

/// A folder with the files that the pages take their reader to have.
fn readers_folder() -> Scratch {
    let scratch = Scratch::new();
    let own = |name: &str| fs::read(in_checkout("tests/fixtures/v2/own").join(name)).unwrap();
    for (names, content) in [
        (&["lake.jpg", "front.jpg"][..], own("art.jpg")),
        (&["logo.svg", "heron.svg"], own("logo.svg")),
        (&["dedication.md", "introduction.md", "also-by.md"], own("dedication.md")),
        (
            &["fonts/Inter-Regular.otf", "fonts/Inter-Bold.otf"],
            fs::read(in_checkout("templates/fonts/NotoSans-Bold.ttf")).unwrap(),
        ),
    ] {
        names.iter().for_each(|name| scratch.write(name, &content));
    }
    scratch
        .ok("generate -n 3 --seed 9 -o puzzles.txt -o hardest.txt -o train.csv -o volume-1.jsonl");
    scratch.ok("generate --seed 9 -o puzzle.txt -o today.sdk -o inputs.npy --format line");
    let turned = String::from_iter(scratch.text("today.sdk").trim().chars().rev());
    scratch.write("test.txt", format!("{:.<81}\n{turned}", 1));
    scratch
}

fn shell(scratch: &Scratch, line: &str) -> Command {
    let folder = std::path::Path::new(PROGRAM).parent().unwrap().display();
    let mut shell = scratch.program("bash");
    shell.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    shell.env("HOME", scratch.path(".")).args(["-eo", "pipefail", "-c", line]);
    shell
}

/// The editor runs until it is stopped, so it has only to tell its address.
fn start_editor(scratch: &Scratch, line: &str) {
    let args = line.split('#').next().unwrap().strip_prefix("sudoku-press").unwrap();
    let mut editor = scratch.command(args);
    let mut editor =
        editor.arg("--no-open").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let address = BufReader::new(editor.stdout.take().unwrap()).lines().next();
    editor.kill().and_then(|()| editor.wait()).unwrap();
    assert!(address.is_some_and(|it| it.unwrap().starts_with("http://127.0.0.1:")), "{line}");
}

fn follow(page: &str) {
    let scratch = readers_folder();
    for instruction in instructions(&fs::read_to_string(in_checkout(page)).unwrap()) {
        match instruction {
            Instruction::Command { line, .. } if line.starts_with("sudoku-press edit") => {
                if cfg!(feature = "editor") {
                    start_editor(&scratch, &line);
                }
            }
            Instruction::Command { line, .. }
                if line.starts_with("parallel") && !has_programs(&["parallel"]) => {}
            Instruction::Command { line, prints } => {
                let run = Run::of(&mut shell(&scratch, &line));
                let is_printed =
                    |it| run.stdout.lines().chain(run.stderr.lines()).any(|line| line == it);
                // A page shows what a command prints only where that is a finding.
                let code = if prints.is_empty() { 0 } else { 1 };
                assert!(
                    run.code == Some(code) && prints.iter().all(is_printed),
                    "{page}: {line}\n{run:?}"
                );
            }
            Instruction::Toml(text) => {
                scratch.write("own.toml", &text);
                let is_recipe = text.contains("[[section]]");
                let template =
                    "generate -n 60 --template own.toml -o own.pdf --cover own-cover.pdf";
                scratch.ok(if is_recipe { "build own.toml" } else { template });
            }
        }
    }
}

fn pages() -> Vec<String> {
    let names = fs::read_dir(in_checkout("docs")).unwrap().map(|it| it.unwrap().file_name());
    let docs = names.map(|it| format!("docs/{}", it.display())).filter(|it| it.ends_with(".md"));
    docs.chain(["README.md".into(), "ARCHITECTURE.md".into()]).collect()
}

#[test]
fn the_commands_of_every_page_run_in_order() {
    if has_programs(&["bash"]) {
        std::thread::scope(|scope| {
            for page in pages() {
                let named = std::thread::Builder::new().name(format!("the commands of {page}"));
                named.spawn_scoped(scope, move || follow(&page)).unwrap();
            }
        });
    }
}

#[test]
fn the_blocks_that_run_elsewhere_are_still_there() {
    let text = |path: &String| fs::read_to_string(in_checkout(path)).unwrap();
    let manual = String::from_iter(pages().iter().map(text));
    for (start, file) in RUN_ELSEWHERE {
        assert!(
            manual.contains(&format!("```sh\n{start}")) && in_checkout(file).exists(),
            "{file}"
        );
    }
    assert!(instructions(&manual).len() >= 80);
}

#[test]
fn the_readme_is_short_and_its_rust_is_a_documentation_test() {
    let readme = include_str!("../../README.md");
    assert!(readme.lines().count() < 200);
    let rust = readme.split_once("```rust\n").unwrap().1.split_once("```").unwrap().0;
    assert!(include_str!("../../crates/puzzle/README.md").contains(rust));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |line: &str| {
        let heading = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        Some(
            heading
                .replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "")
                .replace(' ', "-"),
        )
    };
    for page in pages() {
        let (path, text) = (in_checkout(&page), fs::read_to_string(in_checkout(&page)).unwrap());
        let prose = String::from_iter(text.split('`').step_by(2));
        let links = prose.split("](").skip(1).map(|it| it.split_once(')').unwrap().0);
        for link in links.filter(|it| !it.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{page}: {link}");
            let has_heading =
                |text: String| text.lines().filter_map(anchor).any(|it| it == heading);
            assert!(
                heading.is_empty() || has_heading(fs::read_to_string(target).unwrap()),
                "{page}: {link}"
            );
        }
    }
}
