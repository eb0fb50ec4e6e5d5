//! Reading the TOML files that people edit: recipes and book templates.

use std::fmt::Display;
use std::ops::Deref;
use std::path::Path;

use serde::de::DeserializeSeed;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Result, error};
use crate::text_file::TextFile;
use crate::toml_structs::{Misfit, StructReader};
use crate::words::unknown_key;

/// A table that remembers where each key and value stands.
pub type Table<'a> = Spanned<DeTable<'a>>;

/// A TOML text. Each of its errors is one line that names it and the line.
#[derive(Clone, Debug)]
pub struct TomlFile(TextFile);

impl Deref for TomlFile {
    type Target = TextFile;

    fn deref(&self) -> &TextFile {
        &self.0
    }
}

impl TomlFile {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Self> {
        TextFile::open(path).map(Self)
    }

    /// Reads what messages call `name`.
    pub fn read(name: impl Display, bytes: &[u8]) -> Result<Self> {
        TextFile::read(name, bytes).map(Self)
    }

    /// All that it holds.
    pub fn table(&self) -> Result<Table<'_>> {
        DeTable::parse(&self.text).map_err(|error| self.explain(error.into()))
    }

    /// Converts one of its tables through serde.
    pub fn convert<'a, S: DeserializeSeed<'a>>(
        &self,
        table: Table<'a>,
        seed: S,
    ) -> Result<S::Value> {
        let value = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        seed.deserialize(StructReader(value)).map_err(|misfit| self.explain(misfit))
    }

    /// Such as `a.toml, line 3`, for `key` in one of its tables, or else for the table.
    pub fn place_of(&self, table: &Table, key: &str) -> String {
        self.place(table.get_ref().get(key).map_or(table.span(), |value| value.span()).start)
    }

    fn explain(&self, Misfit { cause, span }: Misfit) -> crate::Error {
        let start = span.map(|span| span.start);
        let source = start.and_then(|start| self.text.lines().nth(self.lines_before(start)));
        let cause = reword(&cause, source.unwrap_or_default());
        let place = start.map_or(self.name.clone(), |start| self.place(start));
        error!("{place}: {}", cause.replace(char::is_control, " "))
    }
}

/// Puts the parser's `message` about the line `source` in the terms of someone who edits the file.
fn reword(message: &str, source: &str) -> String {
    if message.starts_with('`') {
        // An option has said it in its own words.
        return message.to_owned();
    }
    let unknown = message.strip_prefix("unknown field `").and_then(|rest| rest.split_once("`, "));
    if let Some((key, known)) = unknown {
        return unknown_key(key, &known.split('`').skip(1).step_by(2).collect::<Vec<_>>());
    }
    let message = ["u8", "u16", "u32", "u64", "usize"]
        .iter()
        .find_map(|integer| message.strip_suffix(&format!("expected {integer}")))
        .map_or(message.to_owned(), |start| format!("{start}expected a whole number"))
        .replace("missing field", "missing key")
        .replace("unknown variant", "unknown value")
        .replace("expected f64", "expected a number")
        .replace("expected a boolean", "expected true or false");
    let value = source.split_once('=').map_or("", |(_, value)| value.trim_start());
    if value.starts_with(['“', '”', '„', '‘', '’']) {
        format!("{message}; use straight quotes (\") in place of curly ones")
    } else if message.starts_with("invalid date") && !source.contains("start") {
        format!("{message}; a range goes between quotes, as in \"28-32\"")
    } else if message == "duplicate key" && matches!(source.trim(), "[section]" | "[output]") {
        format!("{message}; write [{}] above each", source.trim())
    } else if source.trim_start().starts_with('{') && !source.contains('=') {
        format!("{message}; this looks like JSON, where a recipe or a template is TOML")
    } else if source.contains('\u{a0}') {
        format!("{message}; the line has a no-break space, which may need to be a plain one")
    } else if value.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
        format!("{message}; write a path with / or between single quotes")
    } else {
        message
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields, rename_all = "kebab-case")]
    struct Sample {
        per_page: u32,
        title: String,
    }

    fn parse(bytes: &[u8]) -> Result<Sample> {
        let file = TomlFile::read("a.toml", bytes)?;
        file.convert(file.table()?, std::marker::PhantomData)
    }

    fn error(text: &str) -> String {
        parse(text.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn errors_name_the_line_and_the_way_out() {
        assert_eq!(
            error("title = 'x'\nPer_Pages = 2"),
            "a.toml, line 2: unknown key `Per_Pages`; did you mean `per-page`?"
        );
        assert!(error("colour = 2").ends_with("the keys here are per-page, title"));
        assert!(error("\n\nper-page = 'two'").starts_with("a.toml, line 3: "));
        assert!(error("per-page = -1").ends_with("expected a whole number"));
        assert!(error("per-page\u{a0}= 2").contains("no-break space"));
        assert!(error("title = “x”").contains("straight quotes"));
        assert!(error(r#"title = "C:\Windows""#).contains("single quotes"));
    }

    #[test]
    fn every_unicode_encoding_and_line_end_reads_alike() {
        let plain = "title = 'Łódź'\r\nper-page = 2\r";
        for text in [plain.to_owned(), format!("\u{feff}{plain}")] {
            let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.clone().into_bytes()]
            {
                let sample = parse(&bytes).unwrap();
                assert_eq!((sample.title.as_str(), sample.per_page), ("Łódź", 2));
            }
        }
    }

    #[test]
    fn a_legacy_encoding_is_refused_with_its_line() {
        let error = parse(b"\ntitle = 'R\xe4tsel'").unwrap_err().to_string();
        assert_eq!(error, "a.toml, line 2: this is not UTF-8 text; save the file as UTF-8");
    }
}
