//! Writing a saved game.

use super::notation;
use super::saved_game::{HEADING, Snapshot};
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::board::Board;

/// The record is the saved game.
impl Recorded for Snapshot {
    fn write(&self, out: &mut Writer) {
        let givens = self.board.givens();
        out.put(HEADING, &self.version());
        if !self.title.is_empty() {
            out.put("title", &self.title);
        }
        let line = givens.to_string();
        for start in (0..81).step_by(9) {
            out.put("givens", &&line[start..start + 9]);
        }
        for cell in self.board.differences(&Board::new(&givens)) {
            let append = |text: String, (_, word, digits): (_, &str, String)| {
                text + " " + word + " " + &digits
            };
            out.put(
                "square",
                &notation::fields(&self.board[cell]).fold(cell.to_string(), append),
            );
        }
        if let Some(bookmark) = &self.bookmark {
            let squares = notation::write_board(bookmark, &givens);
            out.put("bookmark", &squares.join(" "));
        }
        out.put("time", &self.time);
        out.put("hints", &self.hints);
        // Last, and required, so that a file that was cut short is noticed.
        out.put("ranked", &self.ranked);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Self::from_fields(record)
    }
}
