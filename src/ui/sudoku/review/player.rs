//! The board at any move of the game, and the slider that chooses the move.

use leptos::ev;
use leptos::prelude::*;

use crate::rules::sudoku::Cell;
use crate::rules::sudoku::game::{Move, MoveKind};
use crate::rules::sudoku::review::Replay;
use crate::ui::events::{is_within, on_window};
use crate::ui::sudoku::board::BoardGrid;
use crate::ui::sudoku::shortcuts::move_selection;
use crate::ui::sudoku::state::SelectionState;
use crate::ui::widgets::Button;

/// A replay, and how many of its moves have been made.
#[derive(Clone, Copy)]
pub struct Playhead {
    replay: StoredValue<Replay>,
    made: RwSignal<usize>,
}

impl Playhead {
    /// It starts at the end, on the board as the player left it.
    pub fn new(replay: Replay) -> Self {
        Self {
            made: RwSignal::new(replay.moves().len()),
            replay: StoredValue::new(replay),
        }
    }

    pub fn with_replay<T>(self, question: impl FnOnce(&Replay) -> T) -> T {
        self.replay.with_value(question)
    }

    pub fn made(self) -> usize {
        self.made.get()
    }

    pub fn end(self) -> usize {
        self.with_replay(|replay| replay.moves().len())
    }

    pub fn go_to(self, made: usize) {
        self.made.set(made.min(self.end()));
    }

    fn last_move(self) -> Option<Move> {
        let index = self.made().checked_sub(1)?;
        self.with_replay(|replay| replay.moves().get(index).cloned())
    }
}

#[component]
pub fn Player(playhead: Playhead) -> impl IntoView {
    let selection = SelectionState::new(true.into());
    on_window(ev::keydown, move |event| {
        if is_within(&event, ".board") {
            move_selection(&event, selection);
        }
    });
    let end = playhead.end();
    let solution = playhead.with_replay(|replay| replay.board(end).digits());
    let board = Memo::new(move |_| playhead.with_replay(|replay| replay.board(playhead.made())));
    let wrong = Memo::new(move |_| board.read().mistakes(&solution));

    let caption = move || match playhead.last_move() {
        None => format!("The start, with {end} moves to come"),
        Some(made) => {
            let time = made
                .time
                .map(|time| format!(", at {time}"))
                .unwrap_or_default();
            format!(
                "Move {} of {end}{time}: {}",
                playhead.made(),
                describe(&made)
            )
        }
    };
    let slide = move |event: ev::Event| {
        playhead.go_to(event_target_value(&event).parse().unwrap_or(end));
    };
    let ring = |cell: Cell| {
        let (row, column) = (
            (cell.row() + 1).to_string(),
            (cell.column() + 1).to_string(),
        );
        view! { <i style:grid-row=row style:grid-column=column /> }
    };
    let rings = move || {
        Some(
            playhead
                .last_move()?
                .placements()
                .map(|(cell, _)| ring(cell))
                .collect_view(),
        )
    };
    view! {
        <section class="player" aria-label="Replay">
            <div class="stage">
                <BoardGrid board selection wrong />
                <div class="just-entered">{rings}</div>
            </div>
            <div class="slider">
                <Button
                    label="One move back"
                    icon="earlier"
                    class="bare"
                    disabled=Signal::derive(move || playhead.made() == 0)
                    on_press=move || playhead.go_to(playhead.made().saturating_sub(1))
                />
                <input
                    type="range"
                    aria-label="Position in the game"
                    aria-valuetext=caption
                    max=end
                    prop:value=move || playhead.made()
                    on:input=slide
                />
                <Button
                    label="One move on"
                    icon="later"
                    class="bare"
                    disabled=Signal::derive(move || playhead.made() == end)
                    on_press=move || playhead.go_to(playhead.made() + 1)
                />
            </div>
            <p class="note" aria-live="polite">
                {caption}
            </p>
        </section>
    }
}

fn describe(made: &Move) -> String {
    let what = match made.kind {
        MoveKind::Digit => "entered",
        MoveKind::Mark => "marks",
        MoveKind::Erase => "erase",
        MoveKind::Undo => "undo",
        MoveKind::Redo => "redo",
        MoveKind::HintShown(_) => "a hint is shown",
        MoveKind::Hint => "a hint gives",
        MoveKind::Reveal => "revealed",
        MoveKind::Bookmark => "back to the bookmark",
        MoveKind::Edit | MoveKind::Swap | MoveKind::Start => "editing the puzzle",
    };
    let gives_digits = matches!(
        made.kind,
        MoveKind::Digit | MoveKind::Hint | MoveKind::Reveal
    );
    match made.placements().collect::<Vec<_>>()[..] {
        _ if !gives_digits => what.into(),
        [] if made.kind == MoveKind::Hint => "a hint is applied".into(),
        [] => "marks".into(),
        [(cell, digit)] => format!("{what} {digit} in {cell}"),
        ref several => format!("{what} {} digits", several.len()),
    }
}
