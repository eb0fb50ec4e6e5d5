//! A stand-in for GitHub's runner: it reads `action.yml` and runs its steps.
//!
//! ```text
//! server/    the action's releases, reached by `file:` URLs
//! origin/    the user's repository
//! cache/     what `actions/cache` keeps between jobs
//! job/       the checkout, in work/, and the runner's own files
//! ```

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

use yaml_rust2::{Yaml, YamlLoader};

use super::{CHECKOUT, text_of};
use crate::support::{PROGRAM, Run, Scratch, has_programs};

pub const RELEASES: &str = "server/OWNER/sudoku-press/releases/download";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Runner {
    pub scratch: Scratch,
    /// The values of expressions, such as `github.ref`.
    context: BTreeMap<String, String>,
}

impl Runner {
    /// One whose server has a release of the program under test.
    pub fn new() -> Option<Self> {
        if !has_programs(&["bash", "curl", "git", "tar"]) {
            return None;
        }
        let mut runner = Self { scratch: Scratch::new(), context: BTreeMap::new() };
        runner.set("github.action_repository", "OWNER/sudoku-press");
        runner.set("github.event.repository.default_branch", "main");
        // A script stands for the program, which would take seconds to compress.
        let program = runner.scratch.path("sudoku-press");
        fs::write(&program, "#!/bin/sh\nexec \"$REAL_PROGRAM\" \"$@\"\n").unwrap();
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
        let mut package = runner.command("bash", ".");
        package.arg(format!("{CHECKOUT}/scripts/package-binary")).arg(program).arg(RELEASES);
        Run::of(&mut package).success();
        fs::create_dir_all(runner.scratch.path("job/work")).unwrap();
        Some(runner)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.context.insert(name.into(), value.into());
    }

    pub fn url(&self, path: &str) -> String {
        format!("file://{}", self.scratch.path(path).display())
    }

    /// `program` in `folder`, with none of the settings of whoever runs the tests.
    pub fn command(&self, program: &str, folder: &str) -> Command {
        let mut command = self.scratch.program(program);
        command.current_dir(self.scratch.path(folder)).env_clear();
        command.env("PATH", env::var_os("PATH").unwrap()).env("HOME", self.scratch.path("."));
        command.env("TMPDIR", self.scratch.path("."));
        command.env("GIT_CEILING_DIRECTORIES", self.scratch.path("."));
        command.envs([("GIT_CONFIG_NOSYSTEM", "1"), ("REAL_PROGRAM", PROGRAM)]);
        command.envs([("RUNNER_OS", "Linux"), ("RUNNER_ARCH", "X64")]);
        command
    }

    /// Runs git in `folder`, with `args` split at spaces.
    #[track_caller]
    pub fn git(&self, folder: &str, args: &str) -> String {
        let mut git = self.command("git", folder);
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]);
        Run::of(git.args(args.split(' '))).success().trim().to_owned()
    }

    /// Checks out `branch` for an `event`, as `actions/checkout` does: one commit deep.
    pub fn check_out(&mut self, event: &str, branch: &str) {
        self.set("github.event_name", event);
        self.set("github.ref", &format!("refs/heads/{branch}"));
        fs::remove_dir_all(self.scratch.path("job/work")).unwrap();
        self.git("job", &format!("clone -q --depth=1 -b {branch} ../origin work --no-local"));
    }

    /// Runs the action in a new job. The result is that of the last step that ran.
    pub fn action(&self, inputs: &[(&str, &str)]) -> Run {
        let action = YamlLoader::load_from_str(&text_of("action.yml")).unwrap().remove(0);
        let mut context = self.context.clone();
        for (name, input) in action["inputs"].as_hash().unwrap() {
            context.insert(format!("inputs.{}", text(name)), text(&input["default"]).into());
        }
        for (name, value) in inputs {
            context.insert(format!("inputs.{name}"), (*value).into()).expect("no such input");
        }
        _ = fs::remove_dir_all(self.scratch.path("job/temp"));
        self.scratch.write("job/temp/path", "");
        fs::create_dir_all(self.scratch.path("cache")).unwrap();

        let (mut last, mut cached) = (None, None);
        for step in action["runs"]["steps"].as_vec().unwrap() {
            if let Some(other) = step["uses"].as_str() {
                assert!(other.starts_with("actions/cache@"));
                let [key, path] = ["key", "path"].map(|it| expand(&step["with"][it], &context));
                let kept = self.scratch.path("cache").join(key);
                cached = fs::copy(&kept, &path).is_err().then_some((path, kept));
                continue;
            }
            let run = self.step(step, &mut context);
            if run.code != Some(0) {
                return run;
            }
            last = Some(run);
        }
        cached.map(|(path, kept)| fs::copy(path, kept).unwrap());
        last.unwrap()
    }

    fn step(&self, step: &Yaml, context: &mut BTreeMap<String, String>) -> Run {
        let script = text(&step["run"]);
        assert!(!script.contains("${{"), "a value would become code in: {script}");
        let mut bash = self.command(text(&step["shell"]), "job/work");
        bash.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script]);
        for (name, value) in step["env"].as_hash().unwrap() {
            bash.env(text(name), expand(value, context));
        }
        for (name, value) in [("GITHUB_EVENT_NAME", "event_name"), ("GITHUB_REF", "ref")] {
            bash.env(name, context.get(&format!("github.{value}")).map_or("", |it| it));
        }
        let added = self.scratch.text("job/temp/path").replace('\n', ":");
        bash.env("PATH", added + &env::var("PATH").unwrap());
        bash.env("GITHUB_ACTION_PATH", CHECKOUT).env("GITHUB_SERVER_URL", self.url("server"));
        bash.env("RUNNER_TEMP", self.scratch.path("job/temp"));
        bash.env("GITHUB_PATH", self.scratch.path("job/temp/path"));
        bash.env("GITHUB_OUTPUT", self.scratch.path("job/temp/output"));
        self.scratch.write("job/temp/output", "");

        let run = Run::of(&mut bash);
        for line in self.scratch.text("job/temp/output").lines() {
            let (name, value) = line.split_once('=').unwrap();
            context.insert(format!("steps.{}.outputs.{name}", text(&step["id"])), value.into());
        }
        run
    }
}

fn text(yaml: &Yaml) -> &str {
    yaml.as_str().unwrap()
}

/// Fills in each `${{ a || b }}`.
fn expand(template: &Yaml, context: &BTreeMap<String, String>) -> String {
    let mut pieces = text(template).split("${{");
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |done, piece| {
        let (names, rest) = piece.split_once("}}").unwrap();
        let mut values = names.split("||").filter_map(|name| context.get(name.trim()));
        done + values.find(|it| !it.is_empty()).map_or("", |it| it) + rest
    })
}
