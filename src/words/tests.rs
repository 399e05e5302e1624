use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

fn catalogue(language: &'static str, source: &str) -> Catalogue {
    let mut catalogue = Catalogue::new(move |number| match (language, number) {
        ("fr", 0) => "one".into(),
        _ => catalogue::english_plural(number),
    });
    catalogue.add(source.into());
    catalogue.add(include_str!("../../locales/en/common.ftl").into());
    catalogue
}

fn about(value: impl Into<Value>) -> Message {
    Message::new("test").with("it", value.into())
}

#[test]
fn a_list_has_commas_and_one_conjunction() {
    let text = |list| Message::from(list).to_string();
    assert_eq!(text(and([1])), "1");
    assert_eq!(text(or([1, 2])), "1 or 2");
    assert_eq!(text(and([1, 2, 3])), "1, 2 and 3");
    assert_eq!(text(clauses(["a", "b", "c"])), "a; b; c");
}

#[test]
fn a_conjunction_can_go_by_the_number_after_it() {
    let spanish = catalogue("es", include_str!("../../locales/es/common.ftl"));
    let text = |list| spanish.text(&Message::from(list));
    assert_eq!(text(or(['3', '7', '8'])), "3, 7 u 8");
    assert_eq!(text(or(['8', '9'])), "8 o 9");
    assert_eq!(text(or([10, 11])), "10 u 11");
    assert_eq!(text(or(["7+9", "8+9"])), "7+9 u 8+9");
    assert_eq!(text(or(["r1c1", "r8c8"])), "r1c1 o r8c8");
}

#[test]
fn plurals_follow_the_language_and_can_go_by_a_list() {
    let source = "test = { COUNT($it) ->\n [one] one\n *[other] other\n}";
    let none = about(and([0; 0]));
    assert_eq!(catalogue("en", source).text(&none), "other");
    assert_eq!(catalogue("fr", source).text(&none), "one");
    assert_eq!(catalogue("en", source).text(&about(and([7]))), "one");
}

#[test]
fn a_sentence_chooses_the_case_of_each_name_in_it() {
    let source = "test = in { CASE($it, \"dative\") }\nlist_and = { \" und \" }\n\
                  row = { $case ->\n [dative] der Zeile\n *[other] die Zeile\n}";
    let (german, row) = (catalogue("de", source), Message::new("row"));
    assert_eq!(german.text(&row), "die Zeile");
    let both = about(and([row.clone(), row]));
    assert_eq!(german.text(&both), "in der Zeile und der Zeile");
}

#[test]
fn thousands_are_grouped() {
    let catalogue = catalogue("en", "test = { GROUPED($it, \",\") }");
    let texts = [0, 999, 1000, 50_000, 1_234_567].map(|number| catalogue.text(&about(number)));
    assert_eq!(texts, ["0", "999", "1,000", "50,000", "1,234,567"]);
}

#[test]
fn a_name_keeps_its_subject_and_a_users_text_stays_text() {
    let catalogue = catalogue("en", "test = See { $it }.");
    let spans = catalogue.spans(&about(Value::naming("square", "r1c2")));
    let subjects: Vec<_> = spans.iter().map(|span| span.subject.as_deref()).collect();
    assert_eq!(subjects, [None, Some("square"), None]);
    for text in ["{ $it }", "\u{fdd0}0 1 \u{fdd0}"] {
        assert_eq!(catalogue.text(&about(text)), format!("See {text}."));
    }
}

fn text_under(folder: &Path, extension: &str) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => text_under(path, extension),
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = text_under(&root.join("src"), "rs");
    let is_of_a_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let calls = ["msg!(", "t!("].iter().flat_map(|call| code.split(call));
    let mut used: BTreeSet<&str> = calls
        .filter_map(|call| call.trim_start().split(|c| !is_of_a_name(c)).next())
        .collect();
    // What runs before the WebAssembly names its messages in strings.
    let page = fs::read_to_string(root.join("index.html")).unwrap()
        + &text_under(&root.join("public"), "js");
    used.extend(page.split(|c| !is_of_a_name(c)));

    let english = text_under(&root.join("locales/en"), "ftl");
    let starts = english
        .lines()
        .filter(|line| line.starts_with(is_of_a_name));
    let ids = starts.filter_map(|line| Some(line.split_once('=')?.0.trim()));
    let unused: Vec<_> = ids.filter(|id| !used.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}
