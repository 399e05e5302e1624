//! A signal for each square, so that a change wakes only the squares that it touches.

use leptos::prelude::*;

use crate::rules::sudoku::Cell;

/// Unlike 81 memos, this does not ask every square's effects to check whether they have changed.
pub struct PerSquare<T>(Vec<RwSignal<T>>);

impl<T: Copy + PartialEq + Send + Sync + 'static> PerSquare<T> {
    /// `all` gives the values in reading order.
    pub fn derive(all: impl Fn() -> Vec<T> + 'static) -> Self {
        let mut values = untrack(&all);
        let signals: Vec<_> = values.iter().copied().map(RwSignal::new).collect();
        let targets = signals.clone();
        Effect::new(move || {
            for ((signal, value), new) in targets.iter().zip(&mut values).zip(all()) {
                if std::mem::replace(value, new) != new {
                    signal.set(new);
                }
            }
        });
        Self(signals)
    }

    pub fn at(&self, cell: Cell) -> ReadSignal<T> {
        self.0[cell.index()].read_only()
    }
}
