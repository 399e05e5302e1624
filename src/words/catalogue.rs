//! The one place where a message becomes text.
//!
//! fluent-syntax reads the files, and this fills in their patterns. fluent-bundle would, but it
//! knows only strings and floats, and its code for floats alone is a twentieth of the first download.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::HashMap;
use std::fmt;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::message::{Message, Value};

/// The messages of one language.
pub struct Catalogue {
    plural: Box<dyn Fn(i64) -> String>,
    parts: Vec<LazyCell<Patterns, Box<dyn FnOnce() -> Patterns>>>,
}

type Patterns = HashMap<String, Pattern<String>>;

/// A stretch of a message's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub words: String,
    /// What the words stand for, as it was given to [`Value::naming`].
    pub subject: Option<String>,
}

/// What a pattern's variables stand for.
#[derive(Clone, Copy)]
struct Scope<'a> {
    message: &'a Message,
    /// The grammatical case that the sentence around it has asked for.
    case: &'a str,
}

impl Catalogue {
    /// One with no message yet. `plural` names a number's form in the language, such as `one`.
    pub fn new(plural: impl Fn(i64) -> String + 'static) -> Self {
        Self {
            plural: Box::new(plural),
            parts: Vec::new(),
        }
    }

    /// Adds the messages of a Fluent file, behind those that it has. The file is not parsed until
    /// one of them is wanted.
    pub fn add(&mut self, source: String) {
        self.parts.push(LazyCell::new(Box::new(|| parse(source))));
    }

    pub fn text(&self, message: &Message) -> String {
        let spans = self.spans(message);
        spans.into_iter().map(|span| span.words).collect()
    }

    /// The text, cut where it names something.
    pub fn spans(&self, message: &Message) -> Vec<Span> {
        let mut spans = Vec::new();
        self.write_message(message, "", &mut spans);
        spans
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<String>> {
        self.parts.iter().find_map(|part| part.get(id))
    }

    fn write_message(&self, message: &Message, case: &str, out: &mut Vec<Span>) {
        match self.pattern(&message.id) {
            Some(pattern) => self.write_pattern(pattern, Scope { message, case }, out),
            None => push(&message.id, out),
        }
    }

    fn write_pattern(&self, pattern: &Pattern<String>, scope: Scope, out: &mut Vec<Span>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => push(value, out),
                PatternElement::Placeable { expression } => {
                    self.write_expression(expression, scope, out);
                }
            }
        }
    }

    fn write_expression(&self, expression: &Expression<String>, scope: Scope, out: &mut Vec<Span>) {
        match expression {
            Expression::Select { selector, variants } => {
                let key = scope.evaluate(selector).map(|(value, _)| value);
                if let Some(variant) = self.choose(variants, key.as_deref()) {
                    self.write_pattern(&variant.value, scope, out);
                }
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.write_expression(expression, scope, out);
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                match self.pattern(&id.name) {
                    Some(pattern) => self.write_pattern(pattern, scope, out),
                    None => push(&id.name, out),
                }
            }
            Expression::Inline(inline) => match scope.evaluate(inline) {
                Some((value, case)) => self.write_value(&value, case, out),
                None => push("{?}", out),
            },
        }
    }

    /// The first variant whose key is this word, this number or its plural form; else the default.
    fn choose<'a>(
        &self,
        variants: &'a [Variant<String>],
        by: Option<&Value>,
    ) -> Option<&'a Variant<String>> {
        let fits = |variant: &&Variant<String>| match (&variant.key, by) {
            (VariantKey::Identifier { name }, Some(Value::Text(text))) => name == text,
            (VariantKey::Identifier { name }, Some(&Value::Number(n))) => *name == (self.plural)(n),
            (VariantKey::NumberLiteral { value }, Some(&Value::Number(n))) => {
                value.parse::<i64>() == Ok(n)
            }
            _ => false,
        };
        let default = || variants.iter().find(|variant| variant.default);
        variants.iter().find(fits).or_else(default)
    }

    fn write_value(&self, value: &Value, case: &str, out: &mut Vec<Span>) {
        match value {
            Value::Number(number) => push(&number.to_string(), out),
            Value::Text(text) => push(text, out),
            Value::Message(message) => self.write_message(message, case, out),
            Value::List(join, items) => {
                for (place, item) in items.iter().enumerate() {
                    if place > 0 {
                        let separator = join.separator(item, place + 1 == items.len());
                        self.write_message(&separator, "", out);
                    }
                    self.write_value(item, case, out);
                }
            }
            Value::Naming(subject, shown) => {
                let mut inner = Vec::new();
                self.write_value(shown, case, &mut inner);
                out.push(Span {
                    words: inner.into_iter().map(|span| span.words).collect(),
                    subject: Some(subject.clone()),
                });
            }
        }
    }
}

impl<'a> Scope<'a> {
    /// A value, and the case in which it is to be written. docs/words.md describes the
    /// functions for translators.
    fn evaluate(self, inline: &'a InlineExpression<String>) -> Option<(Cow<'a, Value>, &'a str)> {
        let value: Value = match inline {
            InlineExpression::StringLiteral { value } => {
                unescape_unicode_to_string(value).into_owned().into()
            }
            InlineExpression::NumberLiteral { value } => Value::Number(value.parse().ok()?),
            InlineExpression::VariableReference { id } if id.name == "case" => self.case.into(),
            InlineExpression::VariableReference { id } => {
                let mut arguments = self.message.arguments.iter();
                let (_, value) = arguments.find(|(name, _)| *name == id.name)?;
                return Some((Cow::Borrowed(value), ""));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let (subject, _) = self.evaluate(arguments.positional.first()?)?;
                let option: &str = match arguments.positional.get(1) {
                    Some(InlineExpression::StringLiteral { value }) => value,
                    _ => "",
                };
                match (id.name.as_str(), &*subject) {
                    ("CASE", _) => return Some((subject, option)),
                    ("COUNT", Value::List(_, items)) => items.len().into(),
                    ("COUNT", _) => Value::Number(1),
                    ("GROUPED", &Value::Number(number)) => grouped(number, option).into(),
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some((Cow::Owned(value), ""))
    }
}

/// A malformed message is left out.
fn parse(source: String) -> Patterns {
    let resource = parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    let pattern = |entry| match entry {
        Entry::<String>::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    resource.body.into_iter().filter_map(pattern).collect()
}

fn push(words: &str, out: &mut Vec<Span>) {
    match out.last_mut() {
        Some(last) if last.subject.is_none() => last.words += words,
        _ if words.is_empty() => {}
        _ => out.push(Span {
            words: words.into(),
            subject: None,
        }),
    }
}

/// A whole number with this mark between its thousands.
fn grouped(number: i64, mark: &str) -> String {
    let (mut digits, mark) = (number.to_string(), unescape_unicode_to_string(mark));
    let first = 1 + usize::from(number < 0);
    for place in (first..digits.len()).rev().skip(2).step_by(3) {
        digits.insert_str(place, &mark);
    }
    digits
}

pub(super) fn english_plural(number: i64) -> String {
    if number.abs() == 1 { "one" } else { "other" }.into()
}

/// Lends out the library's own catalogue. The page never calls it, and so does not carry it.
pub fn english<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
    thread_local! {
        static ENGLISH: Catalogue = {
            let mut catalogue = Catalogue::new(english_plural);
            catalogue.add(include_str!(concat!(env!("OUT_DIR"), "/english.ftl")).into());
            catalogue
        };
    }
    ENGLISH.with(read)
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&english(|catalogue| catalogue.text(self)))
    }
}
