//! Range checks for deserializing, so that no input makes a value that its type rules out.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, de};

/// Deserializes a number, and refuses one above `most`.
pub fn at_most<'de, T, D>(most: T, deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + Display + PartialOrd,
    D: Deserializer<'de>,
{
    match T::deserialize(deserializer)? {
        number if number <= most => Ok(number),
        number => Err(de::Error::custom(format_args!(
            "expected at most {most}, found {number}"
        ))),
    }
}
