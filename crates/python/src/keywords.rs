//! The libraries' options as keywords. None of them is declared here again.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyMapping, PyTuple};
use sudoku_press_common::internal::{Form, Options, Slot, unknown_key};
use sudoku_press_pack::Message;

/// What a keyword takes, for messages and for the test of the stubs.
pub fn takes(form: Form) -> &'static str {
    match form {
        Form::Switch => "True or False",
        Form::One("A-B" | "K/N") => "a value or a pair",
        Form::One(_) => "a single value",
        Form::Commas(_) | Form::Repeated(_) => "a value or a list",
    }
}

pub fn keyword(key: &str) -> String {
    key.replace('-', "_")
}

/// The options that `given` sets, in a call of `function`. `None` leaves one at its default.
pub fn parse<T: Options>(
    function: &str,
    given: &Bound<'_, PyDict>,
) -> PyResult<(T, KeywordSpelling)> {
    let mut options = T::default();
    let mut slots = options.slots();
    let known = Vec::from_iter(slots.iter().map(|slot| (slot.key.clone(), slot.form)));
    for (name, value) in given {
        let name: String = name.extract()?;
        let Some(slot) = slots.iter_mut().find(|slot| keyword(&slot.key) == name) else {
            let advice = unknown_key(&name, &Vec::from_iter(known.iter().map(|it| &*it.0)));
            let advice = keyword(&advice).replacen("key", "keyword", 1).replace("keys", "keywords");
            return Err(PyTypeError::new_err(format!("{function}(): {advice}")));
        };
        if !value.is_none() {
            set(slot, &value)?;
        }
    }
    drop(slots);
    Ok((options, KeywordSpelling(known)))
}

fn set(slot: &mut Slot, value: &Bound<'_, PyAny>) -> PyResult<()> {
    let name = keyword(&slot.key);
    let Some(typed) = as_typed(value, slot.form)? else {
        let (wanted, found) = (takes(slot.form), value.get_type().name()?);
        return Err(PyTypeError::new_err(format!("`{name}` takes {wanted}, and not this {found}")));
    };
    let set = typed.iter().try_for_each(|text| (slot.set)(text));
    set.map_err(|cause| PyValueError::new_err(format!("`{name}`: {}", Message::from(cause))))
}

/// What would be typed after the flag, each time that it is given.
fn as_typed(value: &Bound<'_, PyAny>, form: Form) -> PyResult<Option<Vec<OsString>>> {
    if form == Form::Switch {
        return Ok(value.extract::<bool>().ok().map(|on| vec![on.to_string().into()]));
    }
    if let Some(text) = as_text(value)? {
        return Ok(Some(vec![text]));
    }
    let is_pair = (value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>())
        && value.len()? == 2;
    let is_list = !value.is_instance_of::<PyBytes>() && value.cast::<PyMapping>().is_err();
    let separator = match form {
        Form::One("A-B") if is_pair => Some("-"),
        Form::One("K/N") if is_pair => Some("/"),
        Form::Commas(_) if is_list => Some(","),
        Form::Repeated(_) if is_list => None,
        _ => return Ok(None),
    };
    let Ok(items) = value.try_iter() else { return Ok(None) };
    let text = |item: PyResult<Bound<'_, PyAny>>| value.py().check_signals().and(as_text(&item?));
    let texts: Option<Vec<_>> = items.map(text).collect::<PyResult<_>>()?;
    Ok(texts.map(|texts| match separator {
        Some(separator) => vec![texts.join(OsStr::new(separator))],
        None => texts,
    }))
}

/// A string, a path, a number or a date.
fn as_text(value: &Bound<'_, PyAny>) -> PyResult<Option<OsString>> {
    if let Ok(path) = value.extract::<PathBuf>() {
        return Ok(Some(path.into()));
    }
    let py = value.py();
    let is_plain = value.is_instance(&py.import("numbers")?.getattr("Real")?)?
        || value.is_instance(&py.import("datetime")?.getattr("date")?)?;
    (is_plain && value.extract::<bool>().is_err()).then(|| value.str()?.extract()).transpose()
}

/// The keys of the function in hand.
#[derive(Clone, Default)]
pub struct KeywordSpelling(Vec<(String, Form)>);

impl KeywordSpelling {
    /// `message`, with each option as a keyword if the function has it, and else as a recipe's key.
    pub fn of(&self, message: &Message) -> String {
        message.spelled(|key, value| {
            let (form, name) = (self.0.iter().find(|it| it.0 == key)?.1, keyword(key));
            Some(match value {
                None if form == Form::Switch => format!("`{name}=True`"),
                None => format!("`{name}`"),
                Some(number) if number.parse::<f64>().is_ok() => format!("`{name}={number}`"),
                Some(text) => format!("`{name}={text:?}`"),
            })
        })
    }
}
