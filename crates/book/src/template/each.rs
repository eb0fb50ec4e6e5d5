//! Tables that have a text for each value of an enum.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use sudoku_press_common::internal::unknown_key;
use sudoku_press_core::Variant;
use sudoku_press_puzzle::{Level, Technique};

/// An enum whose values are keys in a template.
pub trait Key: Copy + Ord + 'static {
    const ALL: &[Self];

    fn key(self) -> &'static str;
}

macro_rules! keys {
    ($($type:ty),+) => {$(
        impl Key for $type {
            const ALL: &[Self] = <$type>::ALL;

            fn key(self) -> &'static str {
                self.name()
            }
        }
    )+};
}

keys!(Level, Technique, Variant);

#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Known<K>(K);

impl<'de, K: Key> Deserialize<'de> for Known<K> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let key = String::deserialize(from)?;
        K::ALL.iter().find(|value| value.key() == key).map(|&value| Self(value)).ok_or_else(|| {
            let known: Vec<_> = K::ALL.iter().map(|value| value.key()).collect();
            D::Error::custom(unknown_key(&key, &known))
        })
    }
}

/// A text for each level, variant or technique.
#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "K: Key, T: Deserialize<'de>")]
pub struct Each<K, T = String>(BTreeMap<Known<K>, T>);

impl<K: Key, T> Each<K, T> {
    pub fn get(&self, key: K) -> Option<&T> {
        self.0.get(&Known(key))
    }
}

impl<K: Key> Each<K> {
    pub fn of(&self, key: K) -> &str {
        self.get(key).map_or(key.key(), String::as_str)
    }
}
