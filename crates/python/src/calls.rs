//! The functions: which options each takes, and which call of the libraries it is.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;
use sudoku_press_common::internal::{
    Context, Form, Options, Says, Slot, Spelled, bail, ensure, option, options,
};
use sudoku_press_pack::internal::{
    Destination, Supply, output_to, parse_threads, read_whole, usual_folder, verify_each,
};
use sudoku_press_pack::{
    self as pack, BookOptions, Built, Differences, ExportOptions, Finding, Grid, Input,
    OutputOptions, PackOptions, RateOptions, ReadOptions, Recipe, Result, Shard, SolveOptions,
    Task, VerifyOptions, WarningKind, Written, convert,
};
use sudoku_press_puzzle::Outcome;

use crate::errors::exception;
use crate::game::Game;
use crate::job::{Caller, Job, News};
use crate::keywords::{keyword, parse, takes};

type Keywords<'py> = Bound<'py, PyDict>;

options! {
    struct Threads {
        /// How many threads do the work; it never changes the result [default: all cores]
        threads: Option<usize> = threads_slot(),
    }
}

fn threads_slot(field: &mut Option<usize>) -> Slot<'_> {
    Slot::custom(field, Form::One("N"), parse_threads, |&count| Spelled::Whole(count as u64))
}

options! {
    struct Sharding {
        /// Make only the Kth of N shares, as "2/8" or (2, 8)
        shard: Option<Shard> = shard_slot(),
    }
}

fn shard_slot(field: &mut Option<Shard>) -> Slot<'_> {
    Slot::custom(field, Form::One("K/N"), str::parse, |it| Spelled::Text(format!("{it:?}")))
}

options! {
    struct Covers {
        /// Also write the book's cover to this PDF file, or its front to a PNG; repeatable
        cover: Vec<PathBuf> = Slot::paths(),
    }
}

options! {
    struct Building {
        /// The pack folder [default: output/ and the recipe's name]
        out: Option<PathBuf> = Slot::path("DIR", |it| it.display().to_string()),
        /// Change nothing; raise DataError, saying what differs, unless the folder is as the recipe
        /// makes it
        check: bool = Slot::switch(),
        /// Refuse to change or remove a puzzle that the folder already holds; with check, only tell
        /// whether the recipe would
        append_only: bool = Slot::switch(),
    }
}

/// The options of an output that still mean something for dicts.
#[derive(Clone, Default)]
struct DictOptions(OutputOptions);

impl Options for DictOptions {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        let mut slots = self.0.slots();
        slots.retain(|slot| matches!(&*slot.key, "fields" | "blank"));
        slots
    }
}

type ForArrays = ((PackOptions, Sharding), Threads);
type ForGenerate = (ForArrays, DictOptions);
type ForOne = (ReadOptions, DictOptions);
type ForRate = (ForOne, RateOptions);
type ForSolve = (ForOne, SolveOptions);
type ForExport = ((ReadOptions, ExportOptions), Threads);
type ForRead = (ForExport, DictOptions);
type ForWrite = (ForExport, ((OutputOptions, Covers), BookOptions));
type ForBuild = ((Building, Sharding), Threads);
type ForVerify = ((ReadOptions, VerifyOptions), Threads);

/// The name of each keyword of `function`, what it takes, and its help.
#[pyfunction]
pub fn keywords_of(function: &str) -> Vec<(String, &'static str, String)> {
    fn of<T: Options>() -> Vec<(String, &'static str, String)> {
        let describe = |slot: Slot| (keyword(&slot.key), takes(slot.form), slot.help);
        T::default().slots().into_iter().map(describe).collect()
    }
    match function {
        "generate" => of::<ForGenerate>(),
        "arrays" => of::<ForArrays>(),
        "solve" => of::<ForSolve>(),
        "rate" | "explain" => of::<ForRate>(),
        "read" => of::<ForRead>(),
        "write" => of::<ForWrite>(),
        "build" => of::<ForBuild>(),
        "verify" => of::<ForVerify>(),
        "Position" => of::<ReadOptions>(),
        _ => Vec::new(),
    }
}

/// The supply of a request, and its seed if that had to be drawn.
fn supply(
    request: &PackOptions,
    shard: Option<Shard>,
    given: &Keywords,
) -> Result<(Supply, Option<News>)> {
    let is_endless = matches!(given.get_item("count"), Ok(Some(count)) if count.is_none());
    let supply = Supply::new(request, shard, is_endless)?;
    let drawn = request.seed.is_none().then(|| News::Seed(supply.seed()));
    Ok((supply, drawn))
}

#[pyfunction]
pub fn generate(given: &Keywords) -> PyResult<Job> {
    let ((((request, sharding), run), dicts), spelling) = parse::<ForGenerate>("generate", given)?;
    let (supply, drawn) =
        supply(&request, sharding.shard, given).map_err(|it| exception(&it, &spelling))?;
    Ok(Job::new(run.threads, spelling, move |caller| {
        drawn.into_iter().try_for_each(|seed| caller.tell(seed))?;
        supply.write(caller.output(dicts.0), &caller.run)
    }))
}

#[pyfunction]
pub fn arrays(given: &Keywords) -> PyResult<Job> {
    let (((request, sharding), run), spelling) = parse::<ForArrays>("arrays", given)?;
    let (supply, drawn) =
        supply(&request, sharding.shard, given).map_err(|it| exception(&it, &spelling))?;
    Ok(Job::new(run.threads, spelling, move |caller| {
        caller.tell(News::Dimensions(supply.dimensions()?))?;
        drawn.into_iter().try_for_each(|seed| caller.tell(seed))?;
        supply.each_block(&caller.run, |block| caller.tell(News::Data(block)))
    }))
}

/// The puzzle and the solution of the commonest input: the 81 cells of a proper classic puzzle.
///
/// That takes less time than starting a thread, and too little to be worth interrupting.
#[pyfunction]
pub fn solve_plain(py: Python<'_>, text: &str) -> Option<(String, String)> {
    let text = text.trim_end_matches(['\r', '\n']);
    if text.len() != 81 || !text.bytes().all(|it| it == b'.' || it.is_ascii_digit()) {
        return None;
    }
    py.detach(|| {
        let puzzle: Grid = text.parse().ok()?;
        let Outcome::Unique(solution) = sudoku_press_puzzle::solve(&puzzle) else { return None };
        Some((puzzle.to_string(), solution.to_string()))
    })
}

/// What messages call the input of a function that takes one puzzle.
const ARGUMENT: &str = "the argument";

fn on_argument(task: Task, (reading, dicts): ForOne, caller: &mut Caller) -> Result<()> {
    let (input, output) = (caller.input(ARGUMENT)?, caller.output(dicts.0));
    convert(task, [input], &reading, output, &caller.run).map(drop)
}

#[pyfunction]
pub fn solve(given: &Keywords) -> PyResult<Job> {
    let ((options, solving), spelling) = parse::<ForSolve>("solve", given)?;
    Ok(Job::new(Some(1), spelling, |caller| on_argument(Task::Solve(solving), options, caller)))
}

#[pyfunction]
pub fn rate(given: &Keywords) -> PyResult<Job> {
    let ((options, rating), spelling) = parse::<ForRate>("rate", given)?;
    Ok(Job::new(Some(1), spelling, |caller| on_argument(Task::Rate(rating), options, caller)))
}

#[pyfunction]
pub fn explain(given: &Keywords) -> PyResult<Job> {
    let ((options, rating), spelling) = parse::<ForRate>("explain", given)?;
    Ok(Job::new(Some(1), spelling, |caller| on_argument(Task::Explain(rating), options, caller)))
}

#[pyfunction]
pub fn position(given: &Keywords) -> PyResult<Job> {
    let (reading, spelling) = parse::<ReadOptions>("Position", given)?;
    Ok(Job::new(Some(1), spelling, move |caller| {
        let mut entries = pack::read(caller.input(ARGUMENT)?, &reading, &caller.run);
        entries.try_for_each(|entry| Game::start(&entry?, caller))
    }))
}

#[pyfunction]
pub fn read(paths: Vec<PathBuf>, given: &Keywords) -> PyResult<Job> {
    let ((((reading, export), run), dicts), spelling) = parse::<ForRead>("read", given)?;
    let inputs = files(&paths).map_err(|it| exception(&it, &spelling))?;
    Ok(Job::new(run.threads, spelling, move |caller| {
        read_whole(export, inputs, &reading, caller.output(dicts.0), &caller.run)
    }))
}

fn files(paths: &[PathBuf]) -> Result<Vec<Input<'static>>> {
    ensure!(!paths.is_empty(), "there is no file to read");
    let file = |path: &PathBuf| {
        let found = path.metadata().with_context(|| format!("cannot read {}", path.display()));
        found.map(|_| Input::file(path))
    };
    paths.iter().map(file).collect()
}

#[pyfunction]
pub fn write(paths: Vec<PathBuf>, given: &Keywords) -> PyResult<Job> {
    let ((((reading, export), run), ((options, covers), book)), spelling) =
        parse::<ForWrite>("write", given)?;
    Ok(Job::new(run.threads, spelling, move |caller| {
        ensure!(!paths.is_empty(), "there is no file to write");
        let files = |paths: &[PathBuf]| paths.iter().map(|it| Destination::file(it)).collect();
        let output = output_to(files(&paths), files(&covers.cover));
        let (output, input) =
            (output.with_options(options).with_book(book), caller.input("the records")?);
        let done = convert(Task::Export(export), [input], &reading, output, &caller.run)?;
        done.written.iter().try_for_each(|Written { format, count, measures, .. }| {
            let mut summary = json!({"format": format.name(), "count": count});
            if let Some(book) = measures {
                summary["pages"] = book.pages.into();
                summary["spine_mm"] = book.spine.in_mm().into();
            }
            caller.answer(&summary)
        })
    }))
}

#[pyfunction]
pub fn verify(paths: Vec<PathBuf>, given: &Keywords) -> PyResult<Job> {
    let (((reading, options), run), spelling) = parse::<ForVerify>("verify", given)?;
    Ok(Job::new(run.threads, spelling, move |caller| {
        let line = |it: &Finding| format!("{}: {}", it.place, caller.spelling.of(&it.fault));
        let mut report =
            |all: Vec<Finding>| all.iter().try_for_each(|it| caller.answer(&line(it).into()));
        verify_each(files(&paths)?, &reading, &options, &caller.run, &mut report).map(drop)
    }))
}

/// Gives the folder too.
#[pyfunction]
pub fn build(recipe: PathBuf, given: &Keywords) -> PyResult<(Job, PathBuf)> {
    let (((building, sharding), run), spelling) = parse::<ForBuild>("build", given)?;
    files(std::slice::from_ref(&recipe)).map_err(|it| exception(&it, &spelling))?;
    let folder = building.out.clone().unwrap_or_else(|| usual_folder(&recipe));
    let root = folder.clone();
    let work = move |caller: &mut Caller| {
        let (opened, run) = (Recipe::open(&recipe)?, &caller.run);
        let notes = match (sharding.shard, building.check, building.append_only) {
            (Some(_), true, _) => bail!("a {} cannot be checked; leave it out", option("shard")),
            (Some(shard), false, _) => opened.build_shard(root, shard, run).map(|_| Vec::new())?,
            (None, true, true) => opened.check_append_only(root, run).map(|_| Vec::new())?,
            (None, true, false) => return judge(opened.check(&root, run)?, &root, &recipe),
            (None, false, true) => changes(opened.build_append_only(root, run)?),
            (None, false, false) => changes(opened.build(root, run)?),
        };
        notes.into_iter().try_for_each(|it| caller.tell(News::Warning(WarningKind::Note.says(it))))
    };
    Ok((Job::new(run.threads, spelling, work), folder))
}

fn changes(Built { changes, removed, .. }: Built) -> Vec<String> {
    changes
        .into_iter()
        .chain(removed.iter().map(|it| format!("removed {}", it.display())))
        .collect()
}

fn judge(
    Differences { sections, files, .. }: Differences,
    root: &Path,
    recipe: &Path,
) -> Result<()> {
    ensure!(
        files.is_empty(),
        Data: "{} differs from {}; build without {} to update it, and with {} if its puzzles are \
        published\n{}",
        root.display(),
        recipe.display(),
        option("check"),
        option("append-only"),
        [sections, files].concat().join("\n")
    );
    Ok(())
}
