//! Enums whose values have fixed names in flags, recipes and records.

/// A name that matches none of a type's values. The message lists those that exist.
///
/// ```
/// let error = "7".parse::<sudoku_press_core::Size>().unwrap_err();
/// assert_eq!(error.to_string(), "unknown size `7`; choose from 4, 6, 8, 9, 12, 16");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{given}`; choose from {known}")]
pub struct UnknownName {
    what: &'static str,
    given: String,
    known: String,
}

impl UnknownName {
    /// Not generic, so that it is compiled once for all the enums.
    fn new(what: &'static str, given: &str, known: &mut dyn Iterator<Item = &str>) -> Self {
        let known = Vec::from_iter(known).join(", ");
        Self { what, given: given.escape_debug().to_string(), known }
    }

    /// The same, with `advice` after the names.
    pub(crate) fn advising(self, advice: &str) -> Self {
        Self { known: format!("{}; {advice}", self.known), ..self }
    }
}

/// Finds the value called `given`, whatever its case.
pub fn find_by_name<T: Copy>(
    what: &'static str,
    given: &str,
    values: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let found =
        values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(given.trim()));
    found.ok_or_else(|| UnknownName::new(what, given, &mut values.iter().map(|&value| name(value))))
}

/// Defines an enum with `ALL`, `name`, `Display` and `FromStr` from one list of names.
#[doc(hidden)]
#[macro_export]
macro_rules! __named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $type:ident as $what:literal {
            $($(#[$value_meta:meta])* $value:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $type {
            $($(#[$value_meta])* $value,)+
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$value),+];

            /// The name used in flags, recipes and records.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> ::std::result::Result<Self, Self::Err> {
                $crate::internal::find_by_name($what, text, Self::ALL, Self::name)
            }
        }

        $crate::internal::serde_as_text!($type);
    };
}
pub use __named_enum as named_enum;

/// With the feature `serde`, stores a type as the text of its `Display` and `FromStr`.
#[doc(hidden)]
#[macro_export]
#[cfg(feature = "serde")]
macro_rules! __serde_as_text {
    ($type:ty) => {
        const _: () = {
            use $crate::internal::serde::{Deserialize, Deserializer, Serialize, Serializer, de};

            impl Serialize for $type {
                fn serialize<S: Serializer>(
                    &self,
                    to: S,
                ) -> ::std::result::Result<S::Ok, S::Error> {
                    to.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(
                    from: D,
                ) -> ::std::result::Result<Self, D::Error> {
                    String::deserialize(from)?.parse().map_err(de::Error::custom)
                }
            }
        };
    };
}

#[doc(hidden)]
#[macro_export]
#[cfg(not(feature = "serde"))]
macro_rules! __serde_as_text {
    ($type:ty) => {};
}
pub use __serde_as_text as serde_as_text;
