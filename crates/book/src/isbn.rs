//! International Standard Book Numbers.

use std::fmt;
use std::str::FromStr;

use sudoku_press_common::internal::error;
use sudoku_press_common::{Error, Result};

/// An ISBN whose check digit is right. It prints as it was written, hyphens included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isbn(String);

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
                digits.iter().zip([1, 3].iter().cycle()).map(|(d, w)| d * w).sum::<u32>() % 10 == 0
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
