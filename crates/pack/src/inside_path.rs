//! Paths that stay inside a pack folder.

use std::fmt;
use std::path::{Component, Path};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sudoku_press_common::internal::error;
use sudoku_press_common::{Error, Result};

/// The names that a pack folder keeps for itself.
pub const MANIFEST: &str = "manifest.json";
pub const PARTS: &str = "parts";

/// A relative path without `..`, written with `/` on every system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct InsidePath(String);

impl InsidePath {
    pub fn new(path: &Path) -> Result<Self> {
        let shown = path.display().to_string().escape_debug().to_string();
        let name = |component| match component {
            Component::Normal(name) => Ok(name.to_string_lossy()),
            _ => Err(error!("`{shown}` leaves the pack folder; give a relative path without `..`")),
        };
        let names = path.components().filter(|&component| component != Component::CurDir).map(name);
        let names = names.collect::<Result<Vec<_>, _>>()?;
        match names.first().map(|name| &**name) {
            None | Some("-") => Err(error!("`{shown}` names no file in the pack folder")),
            Some(kept @ (PARTS | MANIFEST)) => {
                Err(error!("the pack folder keeps the name `{kept}` for itself; choose another"))
            }
            Some(_) => Ok(Self(names.join("/"))),
        }
    }
}

impl FromStr for InsidePath {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(Path::new(text))
    }
}

impl TryFrom<String> for InsidePath {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl AsRef<Path> for InsidePath {
    fn as_ref(&self) -> &Path {
        self.0.as_ref()
    }
}

impl fmt::Display for InsidePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The last name in `path`: all that a manifest says of where an input lay.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
