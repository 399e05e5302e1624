//! A message and its arguments, in no language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub(super) type Name = Cow<'static, str>;

/// Makes a [`Message`], with arguments as in `format!`: `msg!(recent_delete, title = game.title())`.
/// It does not compile unless the English catalogue has that id with just those arguments.
macro_rules! msg {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::words::signatures::$id { $($name: ()),* };
        $crate::words::Message::new(stringify!($id))
            $(.with(stringify!($name), $crate::words::msg!(@value $name $($value)?).into()))*
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use msg;

/// Something to show or say. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Message {
    pub(super) id: Name,
    pub(super) arguments: Vec<(Name, Value)>,
}

impl Message {
    pub(crate) const fn new(id: &'static str) -> Self {
        Self {
            id: Cow::Borrowed(id),
            arguments: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, name: &'static str, value: Value) -> Self {
        self.arguments.push((name.into(), value));
        self
    }

    /// The same message, in which each text that is one digit names itself, and so has a span.
    #[cfg(feature = "web")]
    pub(crate) fn naming_digits(mut self) -> Self {
        fn name(value: Value) -> Value {
            match value {
                Value::Text(text) if matches!(text.as_bytes(), [b'1'..=b'9']) => {
                    Value::naming(text.clone(), Value::Text(text))
                }
                Value::Message(message) => message.naming_digits().into(),
                Value::List(join, items) => {
                    Value::List(join, items.into_iter().map(name).collect())
                }
                other => other,
            }
        }
        let named = |(key, value)| (key, name(value));
        self.arguments = self.arguments.into_iter().map(named).collect();
        self
    }
}

/// The message that says nothing.
impl Default for Message {
    fn default() -> Self {
        Value::from("").into()
    }
}

/// The message that is nothing but this list, or this text of a user's.
impl From<Value> for Message {
    fn from(value: Value) -> Self {
        msg!(verbatim, value)
    }
}

/// An argument of a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    /// A user's words or a notation, which no language changes; or a key to select on.
    Text(Name),
    Message(Message),
    List(Join, Vec<Value>),
    /// Words that stand for a subject, such as a square, which the page can light or draw.
    Naming(String, Box<Value>),
}

impl Value {
    pub fn naming(subject: impl ToString, shown: impl Into<Self>) -> Self {
        Self::Naming(subject.to_string(), Box::new(shown.into()))
    }

    fn leading_number(&self) -> Option<i64> {
        match self {
            &Self::Number(number) => Some(number),
            Self::Text(text) => {
                let length = text.bytes().take_while(u8::is_ascii_digit).count();
                text.get(..length)?.parse().ok()
            }
            Self::Naming(_, shown) => shown.leading_number(),
            Self::Message(_) | Self::List(..) => None,
        }
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<char> for Value {
    fn from(symbol: char) -> Self {
        String::from(symbol).into()
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self::Text(if holds { "true" } else { "false" }.into())
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

from_integers!(u8 u16 u32 u64 usize i32 i64);

/// How the items of a list are joined. The words for it come from the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Join {
    And,
    Or,
    Commas,
    Clauses,
    Sentences,
}

impl Join {
    /// What stands before an item other than the first.
    pub(super) fn separator(self, item: &Value, is_last: bool) -> Message {
        match self {
            Self::And if is_last => msg!(list_and),
            Self::Or if is_last => msg!(list_or, next = item.leading_number().unwrap_or(0)),
            Self::And | Self::Or | Self::Commas => msg!(list_comma),
            Self::Clauses => msg!(list_clauses),
            Self::Sentences => msg!(list_sentences),
        }
    }

    fn of(self, items: impl IntoIterator<Item: Into<Value>>) -> Value {
        Value::List(self, items.into_iter().map(Into::into).collect())
    }
}

/// `a, b and c`.
pub fn and(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::And.of(items)
}

/// `a, b or c`.
pub fn or(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Or.of(items)
}

/// `a, b, c`.
pub fn commas(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Commas.of(items)
}

/// `a; b; c`.
pub fn clauses(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Clauses.of(items)
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item: Into<Value>>) -> Value {
    Join::Sentences.of(items)
}
