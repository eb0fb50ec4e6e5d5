//! Changing one thing in a recipe, and leaving the rest as it was typed.

use std::collections::BTreeMap;

use serde::Deserialize;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Spelled, Suspect, ensure, suspects};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, TomlError, Value};

use super::comments::restored;
use super::draft::{DraftTable, RecipeDraft, TableAddress, TableList};
use crate::seed::whole_number;

/// What a maker does to a recipe.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant tells of its fields")]
pub enum RecipeChange {
    /// Gives `key` a `value`, or takes it out.
    Set { table: TableAddress, key: String, value: Option<Spelled> },
    /// Adds a table with these `values` at the end of `list`.
    Add { list: TableList, values: BTreeMap<String, Spelled> },
    /// Takes out the table at `index`.
    Remove { list: TableList, index: usize },
    /// Lets the table at `index` change places with the next.
    Swap { list: TableList, index: usize },
}

const GONE: &str = "the recipe has no such table";

impl RecipeDraft {
    /// This draft after `change`, and after what a section then needs besides.
    pub fn changed(&self, change: &RecipeChange) -> Result<Self> {
        let (before, mut draft) = (self.tables()?, self.edited(change)?);
        let section =
            |index| before.iter().find(|it| it.address == Some((TableList::Section, index)));
        match change {
            RecipeChange::Add { list: TableList::Section, .. } => {
                draft.named((0..).take_while(|&index| section(index).is_some()).count())
            }
            &RecipeChange::Set {
                table: table @ Some((TableList::Section, index)),
                ref key,
                ref value,
            } => {
                let (top, section) = (&before[0], section(index).context(GONE)?);
                let is_inherited = |key| top.text(key).is_some() && section.text(key).is_none();
                if key == "pattern" && value.is_some() && is_inherited("symmetry") {
                    // Few pictures have the symmetry that is asked of all sections.
                    draft = draft.with(table, "symmetry", Some("none"))?;
                }
                let may_be_named = key != "name" && section.text("name").is_none();
                if may_be_named && draft.has_namesakes() && !self.has_namesakes() {
                    draft.named(index)
                } else if is_named_after(section, key) {
                    draft.hiding_name(table)
                } else {
                    Ok(draft)
                }
            }
            _ => Ok(draft),
        }
    }

    /// Whether two sections would be called alike.
    fn has_namesakes(&self) -> bool {
        self.recipe()
            .is_err_and(|error| suspects(error.message()).any(|it| it == Suspect::Key("name")))
    }

    /// With a name for the section at `index` that no other has, and that is not printed.
    fn named(&self, index: usize) -> Result<Self> {
        let (tables, section) = (self.tables()?, Some((TableList::Section, index)));
        let is_free = |name: &String| tables.iter().all(|it| it.text("name") != Some(name));
        let name = (index + 1..).map(|number| format!("section-{number}")).find(is_free);
        self.with(section, "name", name.as_deref())?.hiding_name(section)
    }

    fn hiding_name(&self, table: TableAddress) -> Result<Self> {
        self.edited(&RecipeChange::Set {
            table,
            key: "hide-name".into(),
            value: Some(Spelled::Truth(true)),
        })
    }

    /// With `text` as the value of `key`, or without that key.
    pub(super) fn with(&self, table: TableAddress, key: &str, text: Option<&str>) -> Result<Self> {
        let value = text.map(|text| Spelled::Text(text.to_owned()));
        self.edited(&RecipeChange::Set { table, key: key.to_owned(), value })
    }

    pub(super) fn edited(&self, change: &RecipeChange) -> Result<Self> {
        let mut document = document(self.text().to_owned())?;
        match change {
            RecipeChange::Set { table, key, value } => {
                let item = match *table {
                    None => Some(document.as_item_mut()),
                    Some((list, index)) => {
                        document.get_mut(list.key()).and_then(|it| member(it, index))
                    }
                };
                set(item.and_then(Item::as_table_like_mut).context(GONE)?, key, value.as_ref());
            }
            RecipeChange::Add { list, values } => {
                let mut table = Table::new();
                values.iter().for_each(|(key, value)| set(&mut table, key, Some(value)));
                tables(&mut document, *list)?.push(table);
            }
            &RecipeChange::Remove { list, index } => {
                let all = tables(&mut document, list)?;
                ensure!(index < all.len(), "{GONE}");
                all.remove(index);
            }
            &RecipeChange::Swap { list, index } => {
                let mut pair = tables(&mut document, list)?.iter_mut().skip(index);
                let (one, other) = pair.next().zip(pair.next()).context(GONE)?;
                let positions = (one.position(), other.position());
                std::mem::swap(one, other);
                one.set_position(positions.0);
                other.set_position(positions.1);
            }
        }
        Self::new(self.path.clone(), &restored(self.text(), &document.to_string()))
    }
}

/// A seed may be too large for TOML's integers. It is then quoted, which means the same.
fn document(mut text: String) -> Result<DocumentMut> {
    loop {
        let cause: TomlError = match text.parse() {
            Ok(document) => return Ok(document),
            Err(cause) => cause,
        };
        let seed =
            cause.span().and_then(|span| Some((whole_number(text.get(span.clone())?)?, span)));
        let (seed, span) = seed.filter(|it| i64::try_from(it.0).is_err()).context(cause)?;
        text.replace_range(span, &format!("\"{seed}\""));
    }
}

/// Whether `section` prints a name that tells the value of its `key`, as `killer` or `4×4` does.
fn is_named_after(section: &DraftTable, key: &str) -> bool {
    let texts = section.text("name").zip(section.text(key));
    ["variant", "size"].contains(&key) && texts.is_some_and(|(name, value)| name.starts_with(value))
}

/// The table at `index` of a `list`, which may be written as a lone table.
fn member(list: &mut Item, index: usize) -> Option<&mut Item> {
    if list.is_table_like() { (index == 0).then_some(list) } else { list.get_mut(index) }
}

/// The tables of `list`, each under a header of its own however they were written.
fn tables(document: &mut DocumentMut, list: TableList) -> Result<&mut ArrayOfTables> {
    let item = document.entry(list.key()).or_insert(Item::None);
    let all = std::mem::take(item).into_array_of_tables();
    let mut all = all.unwrap_or_else(|lone| lone.into_table().into_iter().collect());
    all.iter_mut().for_each(|table| table.set_dotted(false));
    *item = all.into();
    // The spaces around an inline table's key have no place in a header.
    document.key_mut(list.key()).into_iter().for_each(|mut key| key.fmt());
    document.get_mut(list.key()).and_then(Item::as_array_of_tables_mut).context(GONE)
}

fn set(table: &mut dyn TableLike, key: &str, value: Option<&Spelled>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), value.map(as_toml)) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => drop(table.insert(key, new.into())),
        (_, None) => drop(table.remove(key)),
    }
}

/// A recipe reads every value as text, so a number loses its quotes only where that changes no sign.
fn as_toml(value: &Spelled) -> Value {
    match value {
        &Spelled::Truth(truth) => truth.into(),
        Spelled::List(items) => items.iter().map(as_toml).collect(),
        Spelled::Whole(_) | Spelled::Real(_) | Spelled::Text(_) => {
            let text = value.to_string();
            let number = text.parse::<i64>().ok().filter(|number| number.to_string() == text);
            number.map_or_else(|| text.into(), Value::from)
        }
    }
}
