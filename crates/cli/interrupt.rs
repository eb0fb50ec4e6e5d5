//! Ctrl-C and SIGTERM.

pub fn install() -> anyhow::Result<()> {
    Ok(())
}
