//! Declaring an option once.
//!
//! [`options!`] makes a plain struct, and lists a [`Slot`] for each of its fields. Flags, recipe
//! keys, manifests and serde all go through those slots, so none of them names an option again.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::words::unknown_key;

/// A set of options.
pub trait Options: Clone + Default {
    /// A slot for each, in the order of their declaration.
    fn slots(&mut self) -> Vec<Slot<'_>>;

    /// The keys of those that have a value.
    fn given(&self) -> Vec<String> {
        let mut copy = self.clone();
        copy.slots().into_iter().filter_map(|slot| slot.value.map(|_| slot.key)).collect()
    }
}

impl<A: Options, B: Options> Options for (A, B) {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        self.0.slots().into_iter().chain(self.1.slots()).collect()
    }
}

/// How an option is given, with what its value is called in help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It is on or off.
    Switch,
    /// It has one value.
    One(&'static str),
    /// It has one value, whose parts between commas may also come as a list.
    Commas(&'static str),
    /// Each value is added to those before it.
    Repeated(&'static str),
}

/// A value as a file holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a value or a list of values")]
#[expect(missing_docs, reason = "they are JSON's own")]
pub enum Spelled {
    Truth(bool),
    Whole(u64),
    Real(f64),
    Text(String),
    List(Vec<Spelled>),
}

/// As a flag would take it.
impl Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Real(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => {
                items.iter().map(Self::to_string).collect::<Vec<_>>().join(",").fmt(f)
            }
        }
    }
}

/// The values that a form offers for an option.
pub struct Choices<'a> {
    /// Lists them.
    pub list: Box<dyn Fn() -> Vec<String> + 'a>,
    /// Whether the option takes no others.
    pub are_all: bool,
}

/// One option of a struct: what it is called, what it holds, and the way to set it.
pub struct Slot<'a> {
    /// Its name as a key, and as a flag after `--`.
    pub key: String,
    /// What it does, from its documentation.
    pub help: String,
    /// How it is given.
    pub form: Form,
    /// What it may be given, where that can be listed.
    pub choices: Option<Choices<'a>>,
    /// What it holds, unless that is nothing.
    pub value: Option<Spelled>,
    /// Takes one value as it was typed, or says what is wrong with it.
    pub set: Box<Setter<'a>>,
}

type Setter<'a> = dyn FnMut(&OsStr) -> Result<(), String> + 'a;

fn utf8(typed: &OsStr) -> Result<&str, String> {
    typed.to_str().ok_or_else(|| format!("`{}` is not UTF-8 text", typed.display()))
}

impl<'a> Slot<'a> {
    /// An option of any sort.
    pub fn new(
        form: Form,
        value: Option<Spelled>,
        set: impl FnMut(&OsStr) -> Result<(), String> + 'a,
    ) -> Self {
        let (key, help, choices) = Default::default();
        Self { key, help, form, choices, value, set: Box::new(set) }
    }

    /// The same option, which takes only one of `all`.
    #[must_use]
    pub fn among<T: Display>(self, all: &'a [T]) -> Self {
        let list = Box::new(|| all.iter().map(T::to_string).collect());
        Self { choices: Some(Choices { list, are_all: true }), ..self }
    }

    /// The same option, which takes what `some` lists, and more.
    #[must_use]
    pub fn offering<List: IntoIterator<Item: Display>>(self, some: impl Fn() -> List + 'a) -> Self {
        let list = Box::new(move || some().into_iter().map(|it| it.to_string()).collect());
        Self { choices: Some(Choices { list, are_all: false }), ..self }
    }

    /// An option that `read` makes of its text, and that `write` spells.
    pub fn custom<T, E: Display>(
        field: &'a mut Option<T>,
        form: Form,
        read: impl Fn(&str) -> Result<T, E> + 'a,
        write: impl Fn(&T) -> Spelled,
    ) -> Self {
        Self::new(form, field.as_ref().map(write), move |typed| {
            read(utf8(typed)?).map(|value| *field = Some(value)).map_err(|it| it.to_string())
        })
    }

    /// An option that is its own text.
    pub fn text<T: FromStr<Err: Display> + Display>(
        field: &'a mut Option<T>,
        name: &'static str,
    ) -> Self {
        Self::custom(field, Form::One(name), |it| it.parse(), |it| Spelled::Text(it.to_string()))
    }

    /// A whole number.
    pub fn number<T: FromStr<Err: Display> + Into<u64> + Copy>(field: &'a mut Option<T>) -> Self {
        Self::custom(field, Form::One("N"), |it| it.parse(), |&it| Spelled::Whole(it.into()))
    }

    /// An option that is off unless it is given.
    pub fn switch(field: &'a mut bool) -> Self {
        Self::new(Form::Switch, field.then_some(Spelled::Truth(true)), move |typed| {
            utf8(typed)?.parse().map(|on| *field = on).map_err(|_| "write true or false".into())
        })
    }

    /// A path, which need not be UTF-8.
    pub fn path<T: From<PathBuf>>(
        field: &'a mut Option<T>,
        name: &'static str,
        show: impl Fn(&T) -> String,
    ) -> Self {
        Self::new(Form::One(name), field.as_ref().map(show).map(Spelled::Text), move |typed| {
            *field = Some(PathBuf::from(typed).into());
            Ok(())
        })
    }

    /// Any number of values that are their own texts.
    pub fn texts<T: FromStr<Err: Display> + Display>(
        field: &'a mut Vec<T>,
        name: &'static str,
    ) -> Self {
        let texts = field.iter().map(|it| Spelled::Text(it.to_string()));
        let value = (!field.is_empty()).then(|| Spelled::List(texts.collect()));
        Self::new(Form::Repeated(name), value, |typed| {
            utf8(typed)?.parse().map(|it| field.push(it)).map_err(|it: T::Err| it.to_string())
        })
    }

    /// Any number of paths.
    pub fn paths(field: &'a mut Vec<PathBuf>) -> Self {
        let paths = field.iter().map(|path| Spelled::Text(path.display().to_string()));
        let value = (!field.is_empty()).then(|| Spelled::List(paths.collect()));
        Self::new(Form::Repeated("FILE"), value, move |typed| {
            field.push(typed.into());
            Ok(())
        })
    }

    /// Gives it the last of `names` as its key, and the `lines` of its documentation as its help.
    #[must_use]
    pub fn declared(self, names: &[&str], lines: &[&str]) -> Self {
        let key = names.last().unwrap_or(&"").replace('_', "-");
        Self { key, help: lines.concat().trim().to_owned(), ..self }
    }
}

/// Declares a struct of options. Each field ends with the constructor of its [`Slot`], less the
/// first argument, and then any method of that. It may have `as "key"` where its name is not its key.
#[doc(hidden)]
#[macro_export]
macro_rules! __options {
    (
        $(#[$meta:meta])*
        $vis:vis struct $type:ident {$(
            $(#[doc = $help:literal])*
            $field:ident $(as $key:literal)?: $value:ty = $($slot:ident)::+($($argument:expr),*)
                $(.$method:ident($detail:expr))*,
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        #[non_exhaustive]
        $vis struct $type {
            $($(#[doc = $help])* pub $field: $value,)+
        }

        const _: () = {
            use ::std::result::Result;
            use $crate::internal::serde::de::DeserializeSeed;
            use $crate::internal::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl $crate::internal::Options for $type {
                fn slots(&mut self) -> Vec<$crate::internal::Slot<'_>> {
                    vec![$(
                        $($slot)::+(&mut self.$field, $($argument),*)
                            $(.$method($detail))*
                            .declared(&[stringify!($field) $(, $key)?], &[$($help),*])
                    ),+]
                }
            }

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    $crate::internal::serialize(self, to)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    $crate::internal::Fill(Self::default()).deserialize(from)
                }
            }
        };
    };
}
pub use __options as options;

/// Writes the options that have a value, in the order of their keys.
pub fn serialize<S: Serializer>(options: &impl Options, to: S) -> Result<S::Ok, S::Error> {
    let mut copy = options.clone();
    let given = copy.slots().into_iter().filter_map(|slot| Some((slot.key, slot.value?)));
    given.collect::<std::collections::BTreeMap<_, _>>().serialize(to)
}

/// Reads a table of options over those that it starts with. An unknown key is an error.
pub struct Fill<T>(pub T);

impl<'de, T: Options> DeserializeSeed<'de> for Fill<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        from.deserialize_map(self)
    }
}

impl<'de, T: Options> Visitor<'de> for Fill<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a table of options")
    }

    // Each error arises inside a seed, since only there does the format know its line.
    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<T, A::Error> {
        let mut slots = self.0.slots();
        while let Some(at) = map.next_key_seed(KeyOf(&slots))? {
            map.next_value_seed(&mut slots[at])?;
        }
        drop(slots);
        Ok(self.0)
    }
}

/// Reads a key as its place among some slots.
struct KeyOf<'s, 'a>(&'s [Slot<'a>]);

impl<'de> DeserializeSeed<'de> for KeyOf<'_, '_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<usize, D::Error> {
        let (key, known) = (String::deserialize(from)?, self.0.iter().map(|slot| &*slot.key));
        let place = known.clone().position(|known| known == key);
        place.ok_or_else(|| D::Error::custom(unknown_key(&key, &known.collect::<Vec<_>>())))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Slot<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let key = &self.key;
        let values = match (Option::deserialize(from), self.form) {
            (Ok(Some(Spelled::List(items))), Form::Repeated(_)) => items,
            (Ok(Some(Spelled::List(_))), Form::Switch | Form::One(_)) | (Err(_), _) => {
                return Err(D::Error::custom(format!("`{key}` takes a single value")));
            }
            (Ok(value), _) => Vec::from_iter(value),
        };
        let set = values.iter().try_for_each(|value| (self.set)(value.to_string().as_ref()));
        set.map_err(|cause| D::Error::custom(format!("`{key}`: {cause}")))
    }
}
