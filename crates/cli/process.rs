//! What only a whole program may decide: signals, panics, the allocator and the environment.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};

use sudoku_press_common::internal::{Context, error};
use sudoku_press_core::internal::Lanes;
use sudoku_press_pack::internal::{abandon, with_lanes};
use sudoku_press_pack::{ErrorKind, Result, Run};

use crate::flags::FlagSpelling;
use crate::{exit, signals};

/// What every command is given.
pub struct Process {
    /// Signals cancel it.
    run: Run,
    pub spelling: FlagSpelling,
}

impl Process {
    pub fn start(spelling: FlagSpelling) -> Result<Self> {
        keep_freed_memory();
        let run = Run::default();
        let for_handler = run.clone();
        let installed = signals::on_interrupt(move || interrupt(&for_handler));
        installed.map_err(|cause| error!(Io: "cannot handle Ctrl-C: {cause}"))?;
        Ok(Self { run, spelling })
    }

    /// A run on the widest vector path that the CPU has, unless the environment caps it.
    pub fn run(&self) -> Result<(Run, Lanes)> {
        const CAP: &str = "SUDOKU_PRESS_SIMD";
        let lanes = match std::env::var_os(CAP).filter(|cap| !cap.is_empty()) {
            Some(cap) => cap.to_string_lossy().parse::<Lanes>().context(CAP)?.available(),
            None => Lanes::best(),
        };
        Ok((with_lanes(self.run.clone(), lanes), lanes))
    }

    /// Does `command`. A panic is shown only if it gets this far, since the libraries of binary formats
    /// panic on some damaged files, and the reader makes an error of that.
    pub fn watch(&self, command: impl FnOnce() -> Result<()>) -> Result<()> {
        static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
        panic::set_hook(Box::new(|panic| {
            _ = LAST_PANIC.lock().map(|mut it| *it = format!("{panic}\n{}", Backtrace::capture()));
        }));
        let result = panic::catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(|panic| {
            LAST_PANIC.lock().iter().for_each(exit::say);
            panic::resume_unwind(panic)
        });
        if result.as_ref().is_err_and(|error| error.kind() == ErrorKind::Cancelled) {
            interrupt(&self.run);
        }
        result
    }
}

/// Ends the process without waiting for the work, which may be blocked on a pipe.
fn interrupt(run: &Run) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        abandon(run);
        exit::say("interrupted");
        std::process::exit(exit::INTERRUPTED.into());
    });
}

/// Stops glibc from handing each job's buffers back to the kernel, which can double a job's time.
///
/// It keeps free memory up to twice the largest block that was ever freed. This block is never
/// touched, so it costs nothing here or elsewhere.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}
