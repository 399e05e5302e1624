//! One level of a JSON value. Its parts stay slices of the file, so each knows its line, and no
//! tree many times the size of the file is ever built.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

pub enum Value<'a> {
    /// A string's content, or a number, `true`, `false` or `null` as it is written.
    Text(String),
    List(List<'a>),
    /// Keys are in lower case, without `_`, `-` and spaces.
    Object(Vec<(String, &'a str)>),
}

impl<'a> Value<'a> {
    /// `json` has been checked already. The one fault left, half a surrogate pair, gives nothing.
    pub fn parse(json: &'a str) -> Self {
        match json.as_bytes().first() {
            Some(b'[') => Self::List(List(json)),
            Some(b'{') => Self::Object(
                Deserializer::from_str(json)
                    .deserialize_map(Members)
                    .unwrap_or_default(),
            ),
            Some(b'"') => Self::Text(serde_json::from_str(json).unwrap_or_else(|_| json.into())),
            _ => Self::Text(json.into()),
        }
    }

    pub fn into_text(self) -> Option<String> {
        match self {
            Self::Text(text) if text != "null" => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct List<'a>(&'a str);

impl<'a> List<'a> {
    pub fn each(self, mut visit: impl FnMut(&'a str)) {
        self.each_while(|item| {
            visit(item);
            true
        });
    }

    pub fn each_while(self, visit: impl FnMut(&'a str) -> bool) {
        // The only error is that of stopping before the end.
        let _ = Deserializer::from_str(self.0).deserialize_seq(Items(visit));
    }
}

struct Items<F>(F);

impl<'a, F: FnMut(&'a str) -> bool> Visitor<'a> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items
            .next_element::<&RawValue>()?
            .is_some_and(|item| self.0(item.get()))
        {}
        Ok(())
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a str)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((mut key, value)) = map.next_entry::<String, &RawValue>()? {
            key.retain(|c| !matches!(c, '_' | '-' | ' '));
            key.make_ascii_lowercase();
            members.push((key, value.get()));
        }
        Ok(members)
    }
}
