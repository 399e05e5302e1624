//! The lines of a file, their numbers, and what is shown of them.

/// The lines of a text, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    const OTHER_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split(OTHER_ENDS))
}

/// At most `limit` characters of a text from the file, fit to show.
pub fn excerpt(text: &str, limit: usize) -> Box<str> {
    let mut rest = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = rest.by_ref().take(limit).collect();
    start.extend(rest.next().map(|_| '…'));
    start.into()
}

/// Where a slice of a text begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Finds the lines of places in a text, each from the one before, so that many cost one pass.
pub struct LineFinder<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineFinder<'a> {
    pub fn new(text: &'a str) -> Self {
        let (offset, line) = (0, 1);
        Self { text, offset, line }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count();
        if offset < self.offset {
            self.line -= breaks;
        } else {
            self.line += breaks;
        }
        self.offset = offset;
        self.line
    }

    /// The line that was found last.
    pub const fn last(&self) -> usize {
        self.line
    }

    /// The line on which a slice of the text begins.
    pub fn of(&mut self, part: &str) -> usize {
        self.at(offset(self.text, part))
    }
}
