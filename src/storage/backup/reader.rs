//! Reading a backup a piece at a time, so that its size costs neither memory nor a frozen page.

use std::collections::VecDeque;

use super::{CHECK, HEADING, VERSION};
use crate::rules::fingerprint::Fingerprint;

pub const MAX_BACKUP_BYTES: u64 = 512 << 20;
/// A game of a million moves is about this long.
const MAX_SECTION_BYTES: usize = 32 << 20;
const PIECE_BYTES: u64 = 256 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is larger than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// The browser could not read the file.
    Unreadable,
    /// A later release has made it.
    Newer,
    /// It was cut short or altered.
    Damaged,
}

pub trait BackupFile {
    fn size(&self) -> u64;

    fn read(&self, from: u64, to: u64) -> impl Future<Output = Option<Vec<u8>>>;
}

/// Whether a file that begins with these bytes is meant as a backup.
pub(super) fn is_backup(prefix: &[u8]) -> bool {
    let prefix = prefix.strip_prefix(BYTE_ORDER_MARK).unwrap_or(prefix);
    prefix.starts_with(HEADING.as_bytes())
}

pub(super) struct Section {
    pub name: String,
    /// `None` if it is too long, or is not text.
    pub text: Option<String>,
}

pub(super) struct Reader<'a, F> {
    file: &'a F,
    position: u64,
    /// The sections that have been read whole, and not yet given.
    ready: VecDeque<Section>,
    /// The name and the text so far of the next.
    section: Option<(String, Vec<u8>)>,
    line: Vec<u8>,
    has_heading: bool,
    /// Of all that has been read, and of all before this line.
    read: Fingerprint,
    before_line: Fingerprint,
    /// The last line that was not blank is the check of all before it.
    is_intact: bool,
}

impl<'a, F: BackupFile> Reader<'a, F> {
    pub fn new(file: &'a F) -> Self {
        Self {
            file,
            position: 0,
            ready: VecDeque::new(),
            section: None,
            line: Vec::new(),
            has_heading: false,
            read: Fingerprint::default(),
            before_line: Fingerprint::default(),
            is_intact: false,
        }
    }

    /// The next section. Only the end of the file tells that it is not damaged.
    pub async fn next(&mut self) -> Result<Option<Section>, BackupError> {
        let size = self.file.size();
        while self.ready.is_empty() && self.position < size {
            let (from, to) = (self.position, size.min(self.position + PIECE_BYTES));
            let piece = self
                .file
                .read(from, to)
                .await
                .ok_or(BackupError::Unreadable)?;
            // An editor or a mail program may have added this mark, and carriage returns.
            let unmarked = piece.strip_prefix(BYTE_ORDER_MARK).filter(|_| from == 0);
            for part in unmarked
                .unwrap_or(&piece)
                .split_inclusive(|&byte| byte == b'\n')
            {
                for bytes in part.split(|&byte| byte == b'\r') {
                    self.read.add(bytes);
                    extend_within_limit(&mut self.line, bytes);
                }
                if part.ends_with(b"\n") {
                    self.end_line()?;
                }
            }
            self.position = to;
            if to == size {
                self.end_line()?;
                self.end_section();
            }
        }
        match self.ready.pop_front() {
            None if !self.is_intact => Err(BackupError::Damaged),
            section => Ok(section),
        }
    }

    fn end_line(&mut self) -> Result<(), BackupError> {
        let mut line = std::mem::take(&mut self.line);
        let words = line.trim_ascii_end();
        if !words.is_empty() {
            self.is_intact = number_after(CHECK, words) == Some(self.before_line.value());
        }
        if !self.has_heading {
            let version = number_after(HEADING, words).ok_or(BackupError::Damaged)?;
            if version > VERSION.into() {
                return Err(BackupError::Newer);
            }
            self.has_heading = true;
        } else if let [b'[', name @ .., b']'] = words {
            self.end_section();
            self.section = Some((String::from_utf8_lossy(name).into_owned(), Vec::new()));
        } else if let Some((_, text)) = self.section.as_mut().filter(|_| !self.is_intact) {
            extend_within_limit(text, &line);
        }
        self.before_line = self.read;
        line.clear();
        self.line = line;
        Ok(())
    }

    fn end_section(&mut self) {
        if let Some((name, mut text)) = self.section.take() {
            // The blank line before the next name belongs to neither.
            if text.ends_with(b"\n\n") {
                text.pop();
            }
            let is_whole = text.len() < MAX_SECTION_BYTES;
            let text = String::from_utf8(text).ok().filter(|_| is_whole);
            self.ready.push_back(Section { name, text });
        }
    }
}

fn extend_within_limit(buffer: &mut Vec<u8>, bytes: &[u8]) {
    let room = MAX_SECTION_BYTES - buffer.len();
    buffer.extend_from_slice(&bytes[..bytes.len().min(room)]);
}

fn number_after(words: &str, line: &[u8]) -> Option<u64> {
    str::from_utf8(line.strip_prefix(words.as_bytes())?)
        .ok()?
        .parse()
        .ok()
}
