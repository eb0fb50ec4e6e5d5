//! The signals that end a run, and those that must not.

use std::io;

/// Calls `interrupt` on Ctrl-C, and on SIGTERM and SIGHUP where there are such.
#[cfg(unix)]
pub fn on_interrupt(interrupt: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    // Once SIGXFSZ is caught, a write past `ulimit -f` fails as any other does.
    let hangup = may_catch(SIGHUP).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ].into_iter().chain(hangup))?;
    let watch = move || signals.forever().filter(|&it| it != SIGXFSZ).for_each(|_| interrupt());
    std::thread::Builder::new().spawn(watch).map(drop)
}

/// Whether `signal` is known not to be ignored, as `nohup` has SIGHUP. Only Linux tells that
/// without `unsafe`, so elsewhere the signal is left as it is.
#[cfg(unix)]
fn may_catch(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask >> (signal - 1) & 1 == 0)
}

/// Calls `interrupt` on Ctrl-C.
#[cfg(not(unix))]
pub fn on_interrupt(interrupt: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(interrupt).map_err(io::Error::other)
}
