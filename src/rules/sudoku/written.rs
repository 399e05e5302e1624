//! How cells, digits and houses are serialized.
//!
//! In a format for people, such as JSON, a value of the classic 9×9 board is a number and any other
//! is a name: `33`, but `"r10c12"`. So no number gives a value that a [`Grid`](super::Grid) cannot
//! hold. A binary format has the bits as they are.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Written: Copy + fmt::Display {
    /// The highest number that stands for a value.
    const HIGHEST: u64;
    type Bits: Serialize + DeserializeOwned;

    fn to_number(self) -> Option<u64>;
    /// The number is at most `HIGHEST`.
    fn from_number(number: u64) -> Option<Self>;
    /// The reverse of `Display`.
    fn from_name(name: &str) -> Option<Self>;
    fn to_binary(self) -> Self::Bits;
    fn from_binary(bits: Self::Bits) -> Option<Self>;
}

pub fn serialize<T: Written, S: Serializer>(value: T, serializer: S) -> Result<S::Ok, S::Error> {
    if !serializer.is_human_readable() {
        return value.to_binary().serialize(serializer);
    }
    match value.to_number() {
        Some(number) => serializer.serialize_u64(number),
        None => serializer.collect_str(&value),
    }
}

pub fn deserialize<'de, T: Written, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return deserializer.deserialize_any(NumberOrName(PhantomData));
    }
    T::from_binary(T::Bits::deserialize(deserializer)?)
        .ok_or_else(|| de::Error::custom("out of range"))
}

struct NumberOrName<T>(PhantomData<T>);

impl<T: Written> Visitor<'_> for NumberOrName<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a number up to {}, or a name", T::HIGHEST)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        let most = T::HIGHEST;
        if number > most {
            return Err(E::custom(format_args!(
                "expected at most {most}, found {number}"
            )));
        }
        T::from_number(number)
            .ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        let negative = |_| E::invalid_value(de::Unexpected::Signed(number), &self);
        let number = u64::try_from(number).map_err(negative)?;
        self.visit_u64(number)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<T, E> {
        T::from_name(name).ok_or_else(|| E::invalid_value(de::Unexpected::Str(name), &self))
    }
}

/// Implements serde's two traits for a type that is [`Written`].
macro_rules! serde_as_written {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::rules::sudoku::written::serialize(*self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::rules::sudoku::written::deserialize(deserializer)
            }
        }
    };
}

pub(super) use serde_as_written;
