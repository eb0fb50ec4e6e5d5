//! Running whole processes, and reporting their rates side by side.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

use crate::peer;

/// Each side runs this often, turn about, and its best run counts.
pub const ROUNDS: usize = 3;
const CAP: &str = "SUDOKU_PRESS_SIMD";

pub struct Bench {
    root: PathBuf,
    folder: TempDir,
    /// The cap on the vector path: the environment's, or else AVX2, which the targets are set for.
    cap: String,
}

/// A command, and how many items it deals with.
pub struct Job {
    pub command: Command,
    pub count: u64,
}

/// What a process took.
#[derive(Clone, Copy)]
pub struct Usage {
    pub user: Duration,
    pub system: Duration,
    pub wall: Duration,
    pub megabytes: f64,
}

impl Bench {
    /// Builds the program as a user would, and says what it runs on.
    pub fn new() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "--locked", "--target-dir", "target"]).current_dir(&root);
        ensure!(cargo.status()?.success(), "the program does not build");
        let cap = env::var(CAP).unwrap_or("avx2".into());
        let bench = Self { root, folder: TempDir::new()?, cap };
        let cpus = fs::read_to_string("/proc/cpuinfo")?;
        let model = cpus.lines().find_map(|line| line.strip_prefix("model name"));
        let model = model.unwrap_or_default().trim_start_matches([' ', '\t', ':']);
        let cores = thread::available_parallelism()?;
        println!("{model}, {cores} cores, vector path {}", bench.path_under(&bench.cap)?);
        Ok(bench)
    }

    /// The vector path that really runs under `cap`, as the program's summary names it.
    pub fn path_under(&self, cap: &str) -> Result<String> {
        let output = self
            .ours("generate --seed 1", 1)
            .capped(cap)
            .command
            .stderr(Stdio::piped())
            .output()?;
        let summary = String::from_utf8(output.stderr)?;
        let path = summary.split_once("vector path ").and_then(|(_, rest)| rest.split(')').next());
        Ok(path.context("the summary names no vector path")?.to_owned())
    }

    /// A file in the scratch folder, where all commands run.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A list of puzzles from the reference data that may lie beside the checkout.
    pub fn list(&self, folder: &str, name: &str) -> Option<String> {
        let list = fs::read_to_string(self.root.join("../shared/public").join(folder).join(name));
        list.inspect_err(|_| println!("  skipped {name}: it is not in ../shared/public/{folder}"))
            .ok()
    }

    pub fn job(&self, program: impl AsRef<Path>, args: &str, count: u64) -> Job {
        let mut command = Command::new(program.as_ref());
        command.args(args.replace("{n}", &count.to_string()).split_whitespace());
        command.current_dir(self.folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
        Job { command, count }
    }

    /// Sudoku Press with `args`, in which `{n}` stands for `count`.
    pub fn ours(&self, args: &str, count: u64) -> Job {
        self.job(self.root.join("target/release/sudoku-press"), args, count).capped(&self.cap)
    }

    pub fn sudoku_crate(&self, task: &str, count: u64) -> Result<Job> {
        Ok(self.job(env::current_exe()?, &format!("{} {task}", peer::MARK), count))
    }

    /// OR-Tools on the records of `file`, for at most `seconds` each.
    pub fn cp_sat(&self, file: &str, seconds: u32) -> Job {
        let mut job = self.job("python3", "", 1);
        job.command
            .arg(self.root.join("tests/variants/cp_sat.py"))
            .arg(file)
            .arg(seconds.to_string());
        job
    }

    /// A Node script of this folder, which is given the program and may print.
    pub fn script(&self, name: &str) -> Job {
        let mut job = self.job("node", "", 1).capped(&self.cap);
        let paths = [Path::new("bench").join(name), "target/release/sudoku-press".into()];
        job.command.args(paths.map(|it| self.root.join(it)));
        job.command.stdout(Stdio::inherit()).stderr(Stdio::inherit());
        job
    }

    pub fn solo(&self, id: &str, count: u64) -> Job {
        // Debian keeps it in a folder that is not on every PATH.
        let debian = Path::new("/usr/games/sgt-solo");
        let program = if debian.exists() { debian } else { Path::new("sgt-solo") };
        self.job(program, &format!("--generate {{n}} {id}"), count)
    }
}

impl Job {
    pub fn capped(mut self, cap: &str) -> Self {
        self.command.env(CAP, cap);
        self
    }

    pub fn into_file(mut self, path: &Path) -> Result<Self> {
        self.command.stdout(File::create(path)?);
        Ok(self)
    }

    pub fn start(&mut self) -> Result<Running> {
        let (name, started) = (format!("{:?}", self.command), Instant::now());
        Ok(Running { child: self.command.spawn().with_context(|| name.clone())?, name, started })
    }

    pub fn run(&mut self) -> Result<Usage> {
        self.start()?.end()
    }

    /// Items for each second of user CPU time.
    pub fn rate(&mut self) -> Result<f64> {
        Ok(self.count as f64 / self.run()?.user.as_secs_f64())
    }
}

pub struct Running {
    pub child: Child,
    name: String,
    started: Instant,
}

impl Running {
    pub fn end(mut self) -> Result<Usage> {
        let ended = self.child.wait4()?;
        ensure!(ended.status.success(), "{} failed", self.name);
        let (user, system) = (ended.rusage.utime, ended.rusage.stime);
        Ok(Usage {
            user,
            system,
            wall: self.started.elapsed(),
            megabytes: ended.rusage.maxrss as f64 / 1e6,
        })
    }
}

/// The middle and the ends of some measurements. It prints as a ratio.
pub struct Spread {
    pub median: f64,
    least: f64,
    most: f64,
}

impl Spread {
    pub fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        Self { median: values[values.len() / 2], least: values[0], most: values[values.len() - 1] }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { median, least, most } = self;
        let places = if *median < 10.0 { 2 } else { 1 };
        write!(f, "{median:.places$}× ({least:.places$} to {most:.places$})")
    }
}

pub fn report(label: &str, figures: &str, is_met: bool, target: &str) {
    println!("  {label:30} {figures:64} {} {target}", if is_met { "meets" } else { "MISSES" });
}
