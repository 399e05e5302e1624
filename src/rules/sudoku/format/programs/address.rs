//! A word that may be a link, or a program's code for a puzzle. It is never fetched.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

pub struct Address<'a> {
    /// `None` for a code that stands alone.
    pub host: Option<&'a str>,
    /// The code, or all that follows the host, with its escapes decoded.
    pub rest: Cow<'a, str>,
}

impl<'a> Address<'a> {
    pub fn new(word: &'a str) -> Self {
        let word = without_bold(without_full_stop(word));
        let link = word.split_once("://").map(|(_, link)| link);
        let parts = link.unwrap_or(word).split_once(['/', '?', '#']);
        let parts = parts.filter(|(host, _)| link.is_some() || is_host(host));
        Self {
            host: parts.map(|(host, _)| host.trim_start_matches("www.")),
            rest: percent_decode_str(parts.map_or(word, |(_, rest)| rest)).decode_utf8_lossy(),
        }
    }

    pub fn is_on(&self, site: &str) -> bool {
        self.host.is_some_and(|host| host.contains(site))
    }

    /// The value of a parameter.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        let mut pairs = self.rest.split(['?', '&', '#']);
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// The folders, names and values.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.rest.split(['/', '?', '&', '#', '='])
    }

    /// The word itself, if it is no link.
    pub fn code(&self) -> Option<&str> {
        self.host.is_none().then_some(&*self.rest)
    }
}

/// Whether the text ends as `.com` does, and not as dots and crosses for blanks do.
fn is_host(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    ending.len() > 1 && ending.bytes().all(|c| c.is_ascii_lowercase() && c != b'x')
}

/// Drops Markdown's `**` around a link. Around anything else they may be blanks.
fn without_bold(word: &str) -> &str {
    let link = word.strip_prefix("**").filter(|link| link.contains("://"));
    link.and_then(|link| link.strip_suffix("**"))
        .unwrap_or(word)
}

/// Drops the end of a sentence, but not the last square of a puzzle whose blanks are dots.
fn without_full_stop(word: &str) -> &str {
    let word = word.trim_end_matches(['!', '?', ':']);
    let before_squares = word.trim_end_matches(|c| matches!(c, '.' | '1'..='9'));
    let is_square = word.len() - before_squares.len() == 81;
    // Parlour's own links have other sizes too, and their reader sees to the punctuation.
    word.strip_suffix('.')
        .filter(|_| !is_square && !word.contains("#/sudoku/v"))
        .unwrap_or(word)
}
