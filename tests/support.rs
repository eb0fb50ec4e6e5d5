//! Running the program, and finding what some tests need from outside the checkout.

use std::io::Write;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

/// The program under test.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-press");

/// An empty folder to run the program in, removed afterwards.
pub struct Scratch(tempfile::TempDir);

/// How a run of the program ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Any program, set to run in this folder without input.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::null());
        command
    }

    /// The program under test, with `args` split at spaces. `SUDOKU_PRESS` names another, such as
    /// one that starts it in an emulator.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(env::var("SUDOKU_PRESS").as_deref().unwrap_or(PROGRAM));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Runs `args`, requires success and returns standard output.
    #[track_caller]
    pub fn ok(&self, args: &str) -> String {
        self.run(args).success()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: status.code(), stdout: text(&stdout), stderr: text(&stderr) }
    }

    /// Requires exit code 0 and returns standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Requires exit code 0, and each of `phrases` on standard error.
    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Self {
        self.ends(0, phrases)
    }

    /// Requires the exit code `code` of a failure, and each of `phrases` on standard error.
    #[track_caller]
    pub fn fails(self, code: i32, phrases: &[&str]) -> Self {
        assert_ne!(code, 0, "that is no failure");
        self.ends(code, phrases)
    }

    #[track_caller]
    fn ends(self, code: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        // Phrases write paths with `/`, which Windows joins with `\`.
        let portable = self.stderr.replace(MAIN_SEPARATOR, "/");
        for phrase in phrases {
            assert!(!phrase.is_empty(), "every text holds an empty phrase");
            let is_said = self.stderr.contains(phrase) || portable.contains(phrase);
            assert!(is_said, "no `{phrase}` in: {}", self.stderr);
        }
        self
    }
}

/// Parses JSON Lines.
pub fn records(jsonl: &str) -> Vec<serde_json::Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Says that the test is skipped for want of `need`, or fails under `SUDOKU_PRESS_STRICT=1`.
pub fn skip(need: &str) {
    let strict = env::var("SUDOKU_PRESS_STRICT").is_ok_and(|value| value == "1");
    assert!(!strict, "SUDOKU_PRESS_STRICT is set, and {need} is missing");
    // Written to the stream itself, because the harness hides what a passing test prints.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    std::io::stderr().write_all(format!("skipped {test}: it needs {need}\n").as_bytes()).unwrap();
}

/// A file of the reference data that may lie beside the checkout, in `../shared`.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        skip(&format!("../shared/{name}"));
    }
    path.exists().then_some(path)
}

/// Whether all of `programs` are installed.
pub fn has_programs(programs: &[&str]) -> bool {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let missing = programs.iter().find(|name| !folders.iter().any(|dir| dir.join(name).is_file()));
    missing.inspect(|name| skip(name)).is_none()
}

/// Whether `python3` can import all of `modules`.
pub fn has_python(modules: &[&str]) -> bool {
    let import = format!("import {}", modules.join(", "));
    let output = Command::new("python3").args(["-c", &import]).output();
    let found = output.is_ok_and(|output| output.status.success());
    if !found {
        skip(&format!("python3 with {}", modules.join(", ")));
    }
    found
}

/// Waits for something that a running program is sure to do.
pub fn wait_until(has_happened: impl Fn() -> bool) {
    for _ in 0..60_000 {
        if has_happened() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    panic!("it did not happen within two minutes");
}

/// Sends `child` a signal, such as `-INT`.
#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    Run::of(Command::new("sh").args(["-c", &format!("kill {name} {}", child.id())])).success();
}
