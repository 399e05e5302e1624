//! The one place where a message becomes text.
//!
//! Fluent knows only strings and numbers. Any other argument goes through it as a [`Slot`], and
//! is written afterwards, in the grammatical case that the sentence asked for.

use std::cell::LazyCell;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::message::{Message, Value};

/// The messages of one language.
pub struct Catalogue {
    language: &'static str,
    parts: Vec<LazyCell<Bundle, Box<dyn FnOnce() -> Bundle>>>,
}

type Bundle = FluentBundle<FluentResource>;

/// A stretch of a message's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub words: String,
    /// What the words stand for, as it was given to [`Value::naming`].
    pub subject: Option<String>,
}

impl Catalogue {
    /// One with no message yet. The language's tag chooses its rules for plurals.
    pub fn new(language: &'static str) -> Self {
        let parts = Vec::new();
        Self { language, parts }
    }

    /// Adds the messages of a Fluent file, behind those that it has. The file is not parsed until
    /// one of them is wanted.
    pub fn add(&mut self, source: String) {
        let language = self.language;
        let read = move || parse(language, source);
        self.parts.push(LazyCell::new(Box::new(read)));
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

    fn write_message(&self, message: &Message, case: &str, out: &mut Vec<Span>) {
        let mut parts = self.parts.iter();
        let found = parts.find_map(|part| Some((part, part.get_message(&message.id)?.value()?)));
        let Some((part, pattern)) = found else {
            return push(&message.id, out);
        };
        let mut arguments = FluentArgs::new();
        arguments.set("case", case);
        for (index, (name, value)) in message.arguments.iter().enumerate() {
            arguments.set(name.as_ref(), for_fluent(index, value));
        }
        let text = part.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        for (place, piece) in text.split(FENCE).enumerate() {
            if place % 2 == 0 {
                push(piece, out);
            } else if let Some(slot) = Slot::read(piece)
                && let Some((_, value)) = message.arguments.get(slot.index)
            {
                self.write_value(value, slot.case, out);
            }
        }
    }

    fn write_value(&self, value: &Value, case: &str, out: &mut Vec<Span>) {
        match value {
            Value::Number(number) => push(&number.to_string(), out),
            Value::Text(text) => push(text, out),
            Value::Message(message) => self.write_message(message, case, out),
            Value::List(join, items) => {
                for (place, item) in items.iter().enumerate() {
                    if place > 0 {
                        self.write_message(&join.separator(place + 1 == items.len()), "", out);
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

/// A malformed message is left out.
fn parse(language: &str, source: String) -> Bundle {
    let mut bundle = Bundle::new(vec![language.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    for (name, function) in FUNCTIONS {
        let _ = bundle.add_function(name, move |given, _| {
            function(given).map_or(FluentValue::Error, |value| value.into_owned())
        });
    }
    let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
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

fn for_fluent(index: usize, value: &Value) -> FluentValue<'_> {
    let slot = |count| Slot {
        index,
        count,
        case: "",
    };
    match value {
        Value::Number(number) => (*number).into(),
        Value::Text(text) if !text.contains(FENCE) => text.as_ref().into(),
        Value::List(_, items) => slot(items.len()).into(),
        _ => slot(1).into(),
    }
}

/// Stands on either side of a slot. Unicode sets it aside for such use within a program.
const FENCE: char = '\u{fdd0}';

/// The place of an argument in a sentence.
struct Slot<'a> {
    /// Which of the message's arguments it is.
    index: usize,
    /// Its number of items.
    count: usize,
    case: &'a str,
}

impl<'a> Slot<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let mut fields = text.trim_matches(FENCE).splitn(3, ' ');
        Some(Self {
            index: fields.next()?.parse().ok()?,
            count: fields.next()?.parse().ok()?,
            case: fields.next()?,
        })
    }
}

impl From<Slot<'_>> for FluentValue<'_> {
    fn from(Slot { index, count, case }: Slot) -> Self {
        format!("{FENCE}{index} {count} {case}{FENCE}").into()
    }
}

type Function = fn(&[FluentValue]) -> Option<FluentValue<'static>>;

/// What a catalogue may call. docs/architecture.md describes them for translators.
const FUNCTIONS: [(&str, Function); 3] = [("CASE", case), ("COUNT", count), ("GROUPED", grouped)];

/// `CASE($house, "dative")`: the argument, whose own message can then select on `$case`.
fn case(given: &[FluentValue]) -> Option<FluentValue<'static>> {
    let [FluentValue::String(slot), FluentValue::String(case)] = given else {
        return None;
    };
    let slot = Slot::read(slot)?;
    Some(Slot { case, ..slot }.into())
}

/// `COUNT($squares)`: the length of a list, to select on.
fn count(given: &[FluentValue]) -> Option<FluentValue<'static>> {
    let [FluentValue::String(slot)] = given else {
        return None;
    };
    Some(Slot::read(slot)?.count.into())
}

/// `GROUPED($count, ",")`: a whole number with this mark between its thousands.
fn grouped(given: &[FluentValue]) -> Option<FluentValue<'static>> {
    let [FluentValue::Number(number), FluentValue::String(mark)] = given else {
        return None;
    };
    let mut digits = (number.value as u64).to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert_str(place, mark);
    }
    Some(digits.into())
}

/// Lends out the library's own catalogue. The page never calls it, and so does not carry it.
pub fn english<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
    thread_local! {
        static ENGLISH: Catalogue = {
            let mut catalogue = Catalogue::new("en");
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
