//! Reading the TOML files that people edit: recipes and book templates.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

/// No recipe or template comes near this size; a larger file was named by mistake.
const MOST_BYTES: u64 = 4 << 20;

/// Reads `path` as UTF-8 or UTF-16, with or without a byte order mark.
pub fn read(path: &Path) -> Result<String> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= MOST_BYTES,
        "{name} is larger than 4 MB, so it is no recipe or template; check the file's name"
    );
    decode(&name, &bytes)
}

fn decode(name: &dyn Display, bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, 1..=255, ..] => (UTF_16BE, 0),
        [1..=255, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        bail!("{name}, line {line}: this is not {} text; save the file as UTF-8", encoding.name());
    }
    Ok(text)
}

/// Parses `text`, the content of the file `name`. An error is one line that names file and line.
pub fn parse<T: DeserializeOwned>(name: impl Display, text: &str) -> Result<T> {
    from_table(&name, text, table(&name, text)?)
}

/// Parses `text` to a table that remembers where each key and value stands.
pub fn table(name: impl Display, text: &str) -> Result<Spanned<DeTable<'_>>> {
    DeTable::parse(text).map_err(|error| explain(&name, text, &error))
}

/// Converts a [`table`] of `text`.
pub fn from_table<T: DeserializeOwned>(
    name: impl Display,
    text: &str,
    table: Spanned<DeTable<'_>>,
) -> Result<T> {
    T::deserialize(Deserializer::from(table)).map_err(|error| explain(&name, text, &error))
}

/// The line, from 1, of the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Says that `key` is unknown, with the nearest of the `known` keys, or else all of them.
pub fn unknown_key(key: &str, known: &[&str]) -> String {
    let typed = key.to_lowercase().replace(['_', ' '], "-");
    let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&typed, name), name)).min();
    let key = key.escape_debug();
    match nearest {
        Some((edits, name)) if edits <= name.len().div_ceil(3) => {
            format!("unknown key `{key}`; did you mean `{name}`?")
        }
        _ => format!("unknown key `{key}`; the keys here are {}", known.join(", ")),
    }
}

fn explain(name: &dyn Display, text: &str, error: &toml::de::Error) -> anyhow::Error {
    let line = error.span().map(|span| line_at(text, span.start));
    let source = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    let cause = reword(error.message(), source).replace(char::is_control, " ");
    match line {
        Some(line) => anyhow!("{name}, line {line}: {cause}"),
        None => anyhow!("{name}: {cause}"),
    }
}

/// Puts the parser's `message` about the line `source` in the terms of someone who edits the file.
fn reword(message: &str, source: &str) -> String {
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
    } else if message.contains("date") && !source.contains("start") {
        format!("{message}; a range goes between quotes, as in \"28-32\"")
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

    fn error(text: &str) -> String {
        parse::<Sample>("a.toml", text).unwrap_err().to_string()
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
                let sample: Sample = parse("a", &decode(&"a", &bytes).unwrap()).unwrap();
                assert_eq!((sample.title.as_str(), sample.per_page), ("Łódź", 2));
            }
        }
    }

    #[test]
    fn a_legacy_encoding_is_refused_with_its_line() {
        let error = decode(&"a", b"\ntitle = 'R\xe4tsel'").unwrap_err().to_string();
        assert_eq!(error, "a, line 2: this is not UTF-8 text; save the file as UTF-8");
    }
}
