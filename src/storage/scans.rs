//! What a picture gave, kept with its game until that has been checked and started.

use super::database::{Batch, StoreError};
use super::keys;
use super::store::{GameId, Store};
use crate::rules::record::{Record, Writer};
use crate::rules::sudoku::{Cells, Grid};

#[derive(Debug, PartialEq, Eq)]
pub struct Scan {
    /// As they were read.
    pub digits: Grid,
    pub doubtful: Cells,
    /// The straightened picture: the pixels in a row, and four bytes for each.
    pub width: usize,
    pub rgba: Vec<u8>,
}

impl Scan {
    /// The doubtful squares in which `digits` still has what was read.
    pub fn still_doubtful(&self, digits: &Grid) -> Cells {
        let doubtful = self.doubtful.iter();
        doubtful
            .filter(|&cell| digits[cell] == self.digits[cell])
            .collect()
    }

    /// A record, a blank line, and then a character for each byte of the picture.
    fn to_text(&self) -> String {
        let mut text = Writer::text(|out| {
            out.put("digits", &self.digits);
            out.put("doubtful", &self.doubtful.bits());
            out.put("width", &self.width);
        });
        text.push('\n');
        text.extend(self.rgba.iter().copied().map(char::from));
        text
    }

    fn from_text(text: &str) -> Result<Self, StoreError> {
        let (record, picture) = text.split_once("\n\n").ok_or(StoreError::Damaged)?;
        let record = Record::parse(record)?;
        Ok(Self {
            digits: record.grid("digits")?,
            doubtful: Cells::from_bits(record.get("doubtful")?),
            width: record.get("width")?,
            rgba: picture.chars().map(|byte| byte as u8).collect(),
        })
    }
}

impl Store {
    pub async fn keep_scan(&self, id: GameId, scan: &Scan) -> Result<(), StoreError> {
        self.put(keys::with_id(keys::SCANS, id), scan.to_text())
            .await
    }

    pub async fn scan(&self, id: GameId) -> Result<Option<Scan>, StoreError> {
        let text = self.text(&keys::with_id(keys::SCANS, id)).await?;
        text.as_deref().map(Scan::from_text).transpose()
    }

    pub async fn remove_scan(&self, id: GameId) -> Result<(), StoreError> {
        let batch = Batch {
            removed: vec![keys::with_id(keys::SCANS, id)],
            ..Batch::default()
        };
        self.database.write(batch).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, cells, grid};

    #[test]
    fn a_scan_of_format_1_opens_whole() {
        let text = include_str!("../../tests/fixtures/formats/scan-v1.txt");
        let scan = Scan {
            digits: grid(PUZZLE),
            doubtful: cells(&["r1c1", "r1c2"]),
            width: 1,
            rgba: vec![65, 66, 255, 10],
        };
        assert_eq!(scan.to_text(), text);
        assert_eq!(Scan::from_text(text), Ok(scan));
    }
}
