//! The rules for the whole board that a setter only tells.

use super::reader::Reader;
use crate::rules::sudoku::{AntiKing, AntiKnight, Clue, Unmarked};

impl Reader<'_> {
    pub fn rules_in_words(&mut self) {
        let are_all_given = self.says(&["all ", "negative", "every possible"]);
        let told: [(Clue, &[&str]); 5] = [
            (Clue::AntiKnight(AntiKnight), &["knight"]),
            (
                Clue::AntiKing(AntiKing),
                &[" king", "-king", "‑king", "antiking"],
            ),
            (Clue::Unmarked(Unmarked::NotConsecutive), &["consecutive"]),
            (
                Clue::Unmarked(Unmarked::NotDouble),
                &["black dot", "kropki"],
            ),
            (
                Clue::Unmarked(Unmarked::NotXv),
                &[" x ", "'x'", "xv", " xs ", "x's"],
            ),
        ];
        for (clue, stems) in told {
            let needs_all = matches!(clue, Clue::Unmarked(Unmarked::NotDouble | Unmarked::NotXv));
            if self.says(stems) && (are_all_given || !needs_all) && !self.read.clues.contains(&clue)
            {
                self.accept(vec![(clue, Vec::new())]);
            }
        }
        if self.says(&["disjoint", "same position", "relative position"])
            && let Ok(layout) = self.read.layout.clone().with_disjoint_groups()
            && self.fits(layout.clone())
        {
            self.read.layout = layout;
        }
    }
}
