//! The values of `pattern`: each is a built-in picture's name, a file, or rows with `/` between them.

use std::path::{Path, PathBuf};

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Blame, TextFile, bail, blame, ensure, error, option, quoted};
use sudoku_press_puzzle::internal::Maker;
use sudoku_press_puzzle::{CluePattern, RequestError};

use super::options::PackOptions;
use super::values::Spread;

fn is_built_in(value: &str) -> bool {
    CluePattern::built_in().any(|(name, _)| name.eq_ignore_ascii_case(value))
}

/// The file in `folder` that `value` names, unless it is a pattern itself.
pub fn pattern_file(value: &str, folder: &Path) -> Result<Option<PathBuf>> {
    let path = folder.join(value);
    match value.parse::<CluePattern>() {
        _ if is_built_in(value) => Ok(None),
        _ if path.exists() => Ok(Some(path)),
        Ok(_) => Ok(None),
        Err(cause)
            if value.contains(['/', '\n']) && value.chars().all(|it| "xX./ \r\n".contains(it)) =>
        {
            bail!("{}: {cause}", option("pattern"))
        }
        Err(_) => bail!(
            "{0}: there is no file {1}, and no built-in picture of that name; `sudoku-press patterns` \
             lists them, and each needs a {0} of its own",
            option("pattern"),
            quoted(&path.to_string_lossy())
        ),
    }
}

impl PackOptions {
    /// These options with each pattern file's rows in place of its name, and those files. Refuses a
    /// pattern that no proper puzzle has.
    pub(super) fn with_patterns_read(&self) -> Result<(Self, Vec<PathBuf>)> {
        let is_spread = self.spread == Some(Spread::Even) || self.bins.is_some();
        ensure!(
            self.pattern.is_empty() || self.clues.is_none() || !is_spread,
            "a pattern fixes the clues, so they cannot be spread; leave {} out",
            option("clues")
        );
        let (mut read, mut files) = (self.clone(), Vec::new());
        for value in &mut read.pattern {
            let Some(path) = pattern_file(value, Path::new(""))? else { continue };
            let TextFile { name, text } = TextFile::open(&path).blaming(&["pattern"])?;
            let pattern = text.parse::<CluePattern>();
            let pattern = pattern.map_err(|cause| error!("the pattern {name}: {cause}"));
            *value = pattern.blaming(&["pattern"])?.to_string();
            files.push(path);
        }
        if !read.pattern.is_empty()
            && let Err(RequestError::Pattern { index, cause, .. }) =
                Maker::new(&read.request(None), 0, "", read.version()?)
        {
            bail!(
                "{}the pattern {}: {cause}",
                blame(&["pattern", "size", "variant"]),
                self.pattern[index].escape_debug()
            );
        }
        Ok((read, files))
    }
}
