//! TOML tables as structs, with each struct's code compiled once.
//!
//! `toml` would also offer every struct a list, a date and a span. With a template's several hundred
//! words, compiling that took a tenth of the whole first build.

use std::fmt::{self, Display};
use std::ops::Range;

use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Unexpected, Visitor};
use toml::Spanned;
use toml::de::{DeString, DeValue, ValueDeserializer};

/// What is wrong with a value, and where in its file.
#[derive(Debug)]
pub struct Misfit {
    pub cause: String,
    pub span: Option<Range<usize>>,
}

impl Misfit {
    fn or_at(self, span: Range<usize>) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }
}

impl From<toml::de::Error> for Misfit {
    fn from(error: toml::de::Error) -> Self {
        Self { cause: error.message().to_owned(), span: error.span() }
    }
}

impl Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T: Display>(cause: T) -> Self {
        Self { cause: cause.to_string(), span: None }
    }
}

/// Reads structs itself, and leaves all else to `toml`.
pub struct StructReader<'a>(pub Spanned<DeValue<'a>>);

macro_rules! leave_to_toml {
    ($($method:ident($($name:ident: $type:ty),*);)+) => {$(
        fn $method<V: Visitor<'a>>(self, $($name: $type,)* visitor: V) -> Result<V::Value, Misfit> {
            Ok(ValueDeserializer::from(self.0).$method($($name,)* visitor)?)
        }
    )+};
}

impl<'a> de::Deserializer<'a> for StructReader<'a> {
    type Error = Misfit;

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let span = self.0.span();
        let result = match self.0.into_inner() {
            DeValue::Table(table) => {
                visitor.visit_map(TableEntries { rest: table.into_iter(), value: None })
            }
            DeValue::String(text) => Err(de::Error::invalid_type(Unexpected::Str(&text), &visitor)),
            other => Err(de::Error::invalid_type(Unexpected::Other(other.type_str()), &visitor)),
        };
        result.map_err(|it| it.or_at(span))
    }

    leave_to_toml! {
        deserialize_any();
        deserialize_option();
        deserialize_newtype_struct(name: &'static str);
        deserialize_enum(name: &'static str, variants: &'static [&'static str]);
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map identifier ignored_any
    }
}

struct TableEntries<'a> {
    rest: toml::map::IntoIter<Spanned<DeString<'a>>, Spanned<DeValue<'a>>>,
    value: Option<Spanned<DeValue<'a>>>,
}

impl<'a> MapAccess<'a> for TableEntries<'a> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Misfit> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        let read = seed.deserialize((**key.get_ref()).into_deserializer());
        read.map(Some).map_err(|it: Misfit| it.or_at(key.span()))
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Misfit> {
        let value =
            self.value.take().ok_or_else(|| <Misfit as de::Error>::custom("a key has no value"))?;
        let span = value.span();
        seed.deserialize(StructReader(value)).map_err(|it| it.or_at(span))
    }
}
