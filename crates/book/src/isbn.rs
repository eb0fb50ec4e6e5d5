//! International Standard Book Numbers.

use std::fmt;
use std::str::FromStr;

use sudoku_press_common::internal::error;
use sudoku_press_common::{Error, Result};

/// An ISBN whose check digit is right. It prints as it was written, hyphens included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isbn(String);

impl Isbn {
    /// The same number in 13 digits, which is how a bar code holds it.
    pub(crate) fn lengthened(&self) -> Self {
        if self.0.chars().filter(char::is_ascii_alphanumeric).count() == 13 {
            return self.clone();
        }
        let mut body = self.0.trim_end_matches(['-', ' ']).to_owned();
        body.pop();
        let separator = String::from_iter(body.chars().find(|it| !it.is_ascii_digit()));
        let start = Self(format!("978{separator}{body}"));
        let check = (10 - weighted_sum(start.digits()) % 10) % 10;
        Self(format!("{start}{check}"))
    }

    /// Its decimal digits.
    pub(crate) fn digits(&self) -> impl Iterator<Item = u32> {
        self.0.chars().filter_map(|symbol| symbol.to_digit(10))
    }
}

/// The sum that the last of 13 digits makes a multiple of ten.
fn weighted_sum(digits: impl Iterator<Item = u32>) -> u32 {
    digits.zip([1, 3].iter().cycle()).map(|(digit, weight)| digit * weight).sum()
}

impl FromStr for Isbn {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let upper = text.trim().to_uppercase().replace(['‐', '‑', '‒', '–', '—'], "-");
        let labels = ["ISBN-13", "ISBN-10", "ISBN"];
        let number = labels.iter().find_map(|label| upper.strip_prefix(label)).unwrap_or(&upper);
        let number = number.trim_start_matches([':', ' ']);
        let value = |symbol: char| if symbol == 'X' { Some(10) } else { symbol.to_digit(10) };
        let digits: Option<Vec<u32>> = number.replace(['-', ' '], "").chars().map(value).collect();
        let digits = digits.unwrap_or_default();
        let error = |cause| Err(error!("`{}` is not an ISBN: {cause}", text.escape_debug()));
        let checks = match digits[..] {
            [9, 7, 8 | 9, ..] if digits.len() == 13 && !digits.contains(&10) => {
                weighted_sum(digits.iter().copied()).is_multiple_of(10)
            }
            _ if digits.len() == 10 && !digits[..9].contains(&10) => {
                digits.iter().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11 == 0
            }
            _ => return error("it needs 13 digits that start with 978 or 979, or the older 10"),
        };
        if checks {
            Ok(Self(number.to_owned()))
        } else {
            error("its check digit does not match; look for a mistyped digit")
        }
    }
}

impl fmt::Display for Isbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_digits_get_a_prefix_and_a_new_check_digit() {
        for (short, long) in [
            ("0-306-40615-2", "978-0-306-40615-7"),
            ("080442957X", "9780804429573"),
            ("979-10-90636-07-1", "979-10-90636-07-1"),
        ] {
            assert_eq!(short.parse::<Isbn>().unwrap().lengthened().to_string(), long);
        }
    }

    #[test]
    fn any_single_wrong_digit_is_caught() {
        for right in ["978-0-306-40615-7", "0-8044-2957-X"] {
            assert_eq!(format!("isbn: {right}").parse::<Isbn>().unwrap().to_string(), right);
            for (at, symbol) in right.char_indices().filter(|&(_, symbol)| symbol != '-') {
                for other in ('0'..='9').filter(|&other| other != symbol) {
                    let wrong = format!("{}{other}{}", &right[..at], &right[at + 1..]);
                    assert!(wrong.parse::<Isbn>().is_err(), "{wrong}");
                }
            }
        }
        assert!("12345".parse::<Isbn>().is_err() && "".parse::<Isbn>().is_err());
    }
}
