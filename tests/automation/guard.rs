//! The action checks a pack, and guards the puzzles that its base has published.

use std::{env, fs};

use super::runner::Runner;
use super::text_of;
use crate::packs::edit;
use crate::support::Run;

const RECIPE: &str = "seed = 1\n[[section]]\ndifficulty = 'easy'\ncount = 3\n\
    [[output]]\npath = 'a.jsonl'\n";
const LOST: &str = "::error::r.toml does not keep the puzzles";

/// A repository whose `main` has a pack, which is the base of pull requests. It is on `topic`.
fn published() -> Option<Runner> {
    let mut runner = Runner::new()?;
    runner.scratch.write("origin/r.toml", RECIPE);
    runner.git("origin", "init -q -b main");
    let base = rebuild(&runner);
    runner.set("github.event.pull_request.base.sha", &base);
    runner.git("origin", "switch -qc topic");
    Some(runner)
}

fn commit(runner: &Runner) -> String {
    runner.git("origin", "add -A");
    runner.git("origin", "commit -qm change --allow-empty");
    runner.git("origin", "rev-parse HEAD")
}

fn rebuild(runner: &Runner) -> String {
    runner.scratch.ok("build origin/r.toml --out origin/output/r");
    commit(runner)
}

fn change(runner: &Runner, from: &str, to: &str) -> String {
    edit(&runner.scratch, "origin/r.toml", from, to);
    rebuild(runner)
}

fn pull_request(runner: &mut Runner, inputs: &[(&str, &str)]) -> Run {
    runner.check_out("pull_request", "topic");
    let run = runner.action(&[&[("recipe", "r.toml")], inputs].concat());
    assert_eq!(runner.git("job/work", "status --porcelain"), "");
    run
}

fn event(runner: &mut Runner, name: &str, branch: &str) -> Run {
    runner.set("github.event.pull_request.base.sha", "");
    runner.check_out(name, branch);
    runner.action(&[("recipe", "r.toml")])
}

#[track_caller]
fn assert_keeps(run: Run) {
    assert!(run.success().contains("keeps every puzzle"));
}

#[test]
fn a_pack_may_grow_but_must_be_built() {
    let Some(mut runner) = published() else { return };
    assert_keeps(pull_request(&mut runner, &[]));
    edit(&runner.scratch, "origin/r.toml", "count = 3", "count = 5");
    commit(&runner);
    pull_request(&mut runner, &[]).fails(1, &["2 puzzles added", "is not as r.toml makes it"]);
    rebuild(&runner);
    assert_keeps(pull_request(&mut runner, &[]));
}

#[test]
fn a_rebuilt_pack_may_not_lose_a_published_puzzle() {
    for (from, to, cause) in [
        ("seed = 1", "seed = 2", "(`seed` was 1 and is 2)"),
        ("count = 3", "count = 2", "1 puzzle removed"),
    ] {
        let Some(mut runner) = published() else { return };
        change(&runner, from, to);
        pull_request(&mut runner, &[]).fails(1, &["is as r.toml makes it", cause, LOST]);
        pull_request(&mut runner, &[("append-only", "false")]).success();
    }
}

#[test]
fn git_may_hold_only_the_manifest() {
    let Some(mut runner) = published() else { return };
    let manifest = [("committed", "manifest")];
    runner.git("origin", "rm -q --cached output/r/a.jsonl");
    runner.scratch.write("origin/.gitignore", "a.jsonl");
    commit(&runner);
    pull_request(&mut runner, &[]).fails(1, &["a.jsonl: missing", "'committed: manifest'"]);
    assert_keeps(pull_request(&mut runner, &manifest));
    edit(&runner.scratch, "origin/r.toml", "seed = 1", "seed = 2");
    commit(&runner);
    pull_request(&mut runner, &manifest).fails(1, &["manifest.json is not as r.toml makes it"]);
    rebuild(&runner);
    pull_request(&mut runner, &manifest).fails(1, &[LOST]);
}

#[test]
fn a_push_is_compared_with_what_it_replaces() {
    let Some(mut runner) = published() else { return };
    runner.git("origin", "switch -q main");
    runner.set("github.event.before", &"0".repeat(40));
    event(&mut runner, "push", "main").says(&["::notice::this is the first push"]);
    runner.set("github.event.before", &commit(&runner));
    change(&runner, "count = 3", "count = 4");
    assert_keeps(event(&mut runner, "push", "main"));
    change(&runner, "seed = 1", "seed = 2");
    commit(&runner);
    event(&mut runner, "push", "main").fails(1, &[LOST]);
    for name in ["schedule", "workflow_dispatch"] {
        assert_keeps(event(&mut runner, name, "main"));
    }
}

#[test]
fn a_branch_is_compared_with_where_it_left_the_default_one() {
    let Some(mut runner) = published() else { return };
    runner.git("origin", "switch -q main");
    change(&runner, "count = 3", "count = 9");
    runner.git("origin", "switch -q topic");
    change(&runner, "count = 3", "count = 4");
    assert_keeps(event(&mut runner, "push", "topic"));
    pull_request(&mut runner, &[("base", "main")]).fails(1, &["5 puzzles removed", LOST]);
    change(&runner, "seed = 1", "seed = 2");
    runner.set("github.event.before", &commit(&runner));
    event(&mut runner, "push", "topic").fails(1, &[LOST]);
}

#[test]
fn a_base_that_is_out_of_reach_is_an_error() {
    let Some(mut runner) = published() else { return };
    let recipe = ("recipe", "r.toml");
    commit(&runner);
    for base in ["lost", "--all"] {
        pull_request(&mut runner, &[("base", base)]).fails(1, &["cannot fetch the base"]);
    }
    runner.git("job/work", "remote set-url origin ../lost");
    runner.action(&[recipe]).fails(1, &["cannot fetch the base", "'fetch-depth: 0'"]);
    runner.git("job/work", "fetch -q --unshallow ../../origin main:refs/remotes/origin/main");
    assert_keeps(runner.action(&[recipe]));
    assert_keeps(runner.action(&[recipe, ("base", "main")]));
    fs::remove_dir_all(runner.scratch.path("job/work/.git")).unwrap();
    runner.action(&[recipe]).fails(1, &["in no git repository"]);
}

#[test]
fn a_new_pack_passes_and_a_moved_one_is_still_guarded() {
    let Some(mut runner) = published() else { return };
    let moved = [("out", "packs/daily")];
    edit(&runner.scratch, "origin/r.toml", "seed = 1", "seed = 2");
    runner.scratch.ok("build origin/r.toml --out origin/packs/daily");
    commit(&runner);
    pull_request(&mut runner, &moved).says(&["::notice::packs/daily is not at"]);
    runner.git("origin", "rm -qr output");
    commit(&runner);
    pull_request(&mut runner, &moved).fails(1, &["lacks the puzzles of output/r/manifest.json"]);
    for count in ["count = 3", "count = 4"] {
        runner.scratch.write("origin/r.toml", RECIPE.replace("count = 3", count));
        runner.scratch.ok("build origin/r.toml --out origin/packs/daily");
        commit(&runner);
        pull_request(&mut runner, &moved).success();
    }
}

#[test]
fn names_stay_text() {
    let Some(mut runner) = published() else { return };
    let name = "-it's \"$(touch made)\"; *";
    let (recipe, out) = (format!("{name}.toml"), format!("--out={name}"));
    let build = |runner: &Runner, seed| {
        runner.scratch.write(&format!("origin/{recipe}"), RECIPE.replace("seed = 1", seed));
        let mut command = runner.scratch.command("build");
        Run::of(command.current_dir(runner.scratch.path("origin")).args([&out, "--", &recipe]))
            .success();
        commit(runner)
    };
    let base = build(&runner, "seed = 1");
    let inputs = [("recipe", &*recipe), ("out", name), ("base", &base)];
    assert_keeps(pull_request(&mut runner, &inputs));
    build(&runner, "seed = 2");
    pull_request(&mut runner, &inputs).fails(1, &[&format!("{recipe} does not keep")]);
}

#[test]
fn the_manuals_lines_for_other_systems_guard_too() {
    let Some(mut runner) = published() else { return };
    let manual = text_of("docs/ci.md");
    let lines = manual.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0;
    for (from, to, code) in [("count = 3", "count = 4", 0), ("seed = 1", "seed = 2", 1)] {
        change(&runner, from, to);
        runner.check_out("push", "topic");
        runner.git("job/work", "fetch -q origin main:refs/remotes/origin/main");
        let mut shell = runner.command("sh", "job/work");
        let path = format!("{}:{}", runner.scratch.path(".").display(), env::var("PATH").unwrap());
        shell.env("PATH", path).args(["-ec", &lines.replace("daily", "r")]);
        let run = Run::of(&mut shell);
        assert!(run.code == Some(code) && run.stderr.contains("is as r.toml makes it"), "{run:?}");
    }
}
