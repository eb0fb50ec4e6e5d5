//! Work on a thread of its own, so that the caller waits without the GIL and hears Ctrl-C.

use std::any::Any;
use std::io::{self, Seek, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{mem, process, thread};

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sudoku_press_common::internal::error;
use sudoku_press_pack::internal::{Destination, abandon, output_to};
use sudoku_press_pack::{
    Cancel, Event, Format, Input, Output, OutputOptions, Result, Run, Warning, WarningKind,
};
use tempfile::SpooledTempFile;

use crate::errors::exception;
use crate::keywords::KeywordSpelling;

/// How long a signal may go unheard.
const SIGNAL_TIME: Duration = Duration::from_millis(50);
/// How long cancelled work is waited for. It may be blocked on a pipe.
const STOP_TIME: Duration = Duration::from_millis(500);
/// How much of what a job is fed waits in memory before it goes to a temporary file.
const SPOOL_BYTES: usize = 1 << 20;
/// That of a program's main thread.
const STACK_BYTES: usize = 8 << 20;

/// What the work tells its caller.
pub enum News {
    Data(Vec<u8>),
    Warning(Warning),
    /// The seed that was drawn.
    Seed(u64),
    /// The rows and columns of the arrays to come.
    Dimensions((u64, usize)),
    Game(Object),
    /// Only to learn that the caller has dealt with the news before it.
    Nothing,
}

/// What makes an object, once the GIL is held.
type Object = Box<dyn FnOnce(Python<'_>) -> PyResult<Py<PyAny>> + Send>;
type Ending = thread::Result<Result<()>>;
type Work = Box<dyn FnOnce(&mut Caller) -> Result<()> + Send>;

/// What the work has of its caller.
pub struct Caller {
    pub run: Run,
    pub cancel: Cancel,
    pub spelling: KeywordSpelling,
    fed: SpooledTempFile,
    news: SyncSender<News>,
}

impl Caller {
    /// Waits until the last news has been taken, which keeps an iterator lazy.
    pub fn tell(&self, news: News) -> Result<()> {
        self.news.send(news).map_err(|_| error!(Closed: "the caller has gone"))
    }

    /// Tells `value` as a line of JSON.
    pub fn answer(&self, value: &serde_json::Value) -> Result<()> {
        self.tell(News::Data(format!("{value}\n").into()))
    }

    /// What the job was fed. Messages call it `name`.
    pub fn input(&mut self, name: &str) -> Result<Input<'static>> {
        self.fed.rewind()?;
        Ok(Input::reader(name, mem::replace(&mut self.fed, SpooledTempFile::new(0))))
    }

    /// JSON Lines for the caller, which come in whole lines.
    pub fn output(&self, mut options: OutputOptions) -> Output<'static> {
        let (lines, no_file) = (Lines(self.news.clone()), Err(io::ErrorKind::Unsupported.into()));
        options.format = Some(Format::Jsonl);
        output_to(vec![Destination::pipe("the records", lines, no_file, false)], Vec::new())
            .with_options(options)
    }
}

struct Lines(SyncSender<News>);

impl Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.send(News::Data(bytes.into()));
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

enum State {
    /// No thread has started, so the job may still pass to a forked process.
    Waiting(Work, SpooledTempFile),
    Running(Running),
    Over,
}

struct Running {
    run: Run,
    news: Receiver<News>,
    ending: Receiver<Ending>,
}

/// An iterator of pairs: a tag, and what the work tells. The work starts with the first.
#[pyclass(module = "sudoku_press._native")]
pub struct Job {
    /// It is never locked: a class must be `Sync`.
    state: Mutex<State>,
    threads: Option<usize>,
    spelling: KeywordSpelling,
    /// The process that has its threads.
    owner: Option<u32>,
}

impl Job {
    pub fn new(
        threads: Option<usize>,
        spelling: KeywordSpelling,
        work: impl FnOnce(&mut Caller) -> Result<()> + Send + 'static,
    ) -> Self {
        let state = State::Waiting(Box::new(work), SpooledTempFile::new(SPOOL_BYTES)).into();
        Self { state, threads, spelling, owner: None }
    }

    fn state(&mut self) -> &mut State {
        self.state.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_inherited(&self) -> bool {
        self.owner.is_some_and(|owner| owner != process::id())
    }

    fn start(&mut self, work: Work, fed: SpooledTempFile) -> io::Result<Running> {
        let ((sender, news), (end, ending)) = (mpsc::sync_channel(1), mpsc::channel());
        let (run, cancel) = (Run::default(), Cancel::default());
        let run = run.clone().with_threads(self.threads.unwrap_or(run.threads()));
        let (run, warnings) = (run.with_cancel(cancel.clone()), sender.clone());
        let observed = run.clone().with_observer(move |event| {
            if let Event::Warning(warning) = event {
                // A warning may be an error to the caller, so no file is replaced before it has
                // come back for more. The channel holds one.
                let all = [News::Warning(warning), News::Nothing, News::Nothing];
                _ = all.into_iter().try_for_each(|news| warnings.send(news).map_err(drop));
            }
        });
        let spelling = self.spelling.clone();
        let mut caller = Caller { run: observed, cancel, spelling, fed, news: sender };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            _ = end.send(panic::catch_unwind(AssertUnwindSafe(|| work(&mut caller))));
        })?;
        self.owner = Some(process::id());
        Ok(Running { run, news, ending })
    }

    /// The next news, or `None` after the last.
    fn wait(&mut self, py: Python<'_>) -> PyResult<Option<News>> {
        if self.is_inherited() {
            let advice = "this iterator was begun before a fork; call for it in the worker";
            return Err(PyRuntimeError::new_err(advice));
        }
        *self.state() = match mem::replace(self.state(), State::Over) {
            State::Waiting(work, fed) => State::Running(self.start(work, fed)?),
            other => other,
        };
        let State::Running(Running { news, ending, .. }) = self.state() else { return Ok(None) };
        loop {
            py.check_signals()?;
            let news = &mut *news;
            match py.detach(move || news.recv_timeout(SIGNAL_TIME)) {
                Ok(news) => return Ok(Some(news)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let ending = ending.try_recv();
        *self.state() = State::Over;
        match ending.unwrap_or_else(|lost| Err(Box::new(lost.to_string()))) {
            Ok(result) => result.map(|()| None).map_err(|it| exception(&it, &self.spelling)),
            Err(panic) => Err(defect(&*panic)),
        }
    }

    /// Cancels the work, and waits up to `patience` for it to end.
    fn stop(&mut self, patience: Duration) {
        match mem::replace(self.state(), State::Over) {
            // Its threads and its temporary files are the parent's.
            state if self.is_inherited() => mem::forget(state),
            State::Running(Running { run, news, ending }) => {
                abandon(&run);
                drop(news);
                _ = ending.recv_timeout(patience);
            }
            State::Waiting(..) | State::Over => {}
        }
    }
}

fn defect(panic: &(dyn Any + Send)) -> PyErr {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    PyRuntimeError::new_err(format!("a defect in sudoku-press: {}", text.unwrap_or("unknown")))
}

#[pymethods]
impl Job {
    /// Adds to the input of work that has not started.
    fn feed(&mut self, bytes: &[u8]) -> PyResult<()> {
        match self.state() {
            State::Waiting(_, fed) => Ok(fed.write_all(bytes)?),
            _ => Err(PyRuntimeError::new_err("the job has started")),
        }
    }

    /// Stops the work, and removes its unfinished files.
    fn close(&mut self, py: Python<'_>) {
        py.detach(|| self.stop(STOP_TIME));
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<(&'static str, Py<PyAny>)>> {
        let Some(news) = self.wait(py)? else { return Ok(None) };
        let (tag, value) = match news {
            News::Data(bytes) => ("data", PyBytes::new(py, &bytes).into_py_any(py)),
            News::Warning(Warning { kind, message, .. }) => {
                let tag = match kind {
                    WarningKind::Note => "note",
                    WarningKind::Doubtful | WarningKind::Unread => "warning",
                    WarningKind::Skipped => "skipped",
                    _ => "improper",
                };
                (tag, self.spelling.of(&message).into_py_any(py))
            }
            News::Seed(seed) => ("seed", seed.into_py_any(py)),
            News::Dimensions(dimensions) => ("dimensions", dimensions.into_py_any(py)),
            News::Nothing => ("nothing", Ok(py.None())),
            News::Game(make) => ("game", make(py)),
        };
        Ok(Some((tag, value?)))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop(Duration::ZERO);
    }
}
