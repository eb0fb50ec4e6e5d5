//! The options of a recipe as the fields of a form. None of them is declared here again.

use serde::Serialize;
use sudoku_press_book::BookOptions;
use sudoku_press_common::internal::{Form, Options, Slot};

use crate::make::PackOptions;
use crate::recipe::{OutputExtras, SectionExtras, SectionNames};
use crate::write::OutputOptions;

/// What an option tells of, and so where a recipe may state it.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Owner {
    /// At the top, or in an output.
    Book,
    /// At the top, or in a section.
    Request,
    Section,
    Output,
}

/// One option, with all that a form needs to ask for it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FormField {
    owner: Owner,
    key: String,
    help: String,
    /// What its flag calls the value, such as `FILE`. A switch has none.
    value_name: Option<&'static str>,
    is_list: bool,
    choices: Vec<String>,
    /// Whether it takes values besides its choices.
    is_open: bool,
}

impl FormField {
    /// Those of every key of the top, of a section and of an output.
    pub fn all() -> Vec<Self> {
        let mut all = Self::of::<BookOptions>(Owner::Book);
        all.extend(Self::of::<(PackOptions, SectionExtras)>(Owner::Request));
        all.extend(Self::of::<SectionNames>(Owner::Section));
        all.extend(Self::of::<(OutputExtras, OutputOptions)>(Owner::Output));
        all
    }

    fn of<T: Options>(owner: Owner) -> Vec<Self> {
        let field = |Slot { key, help, form, choices, .. }| Self {
            owner,
            key,
            help,
            value_name: match form {
                Form::Switch => None,
                Form::One(name) | Form::Commas(name) | Form::Repeated(name) => Some(name),
            },
            is_list: matches!(form, Form::Repeated(_)),
            is_open: choices.as_ref().is_none_or(|it| !it.are_all),
            choices: choices.map(|it| (it.list)()).unwrap_or_default(),
        };
        T::default().slots().into_iter().map(field).collect()
    }
}
