//! The dialogs that explain: how to play, and the keys.

use leptos::prelude::*;

use super::rules::Rules;
use crate::rules::sudoku::{Digit, Layout};
use crate::ui::route::Page;
use crate::ui::sudoku::commands::Command;
use crate::ui::sudoku::shortcuts::SHORTCUTS;
use crate::ui::sudoku::state::{Mode, SelectionState};
use crate::ui::words::{Translate, t};
use crate::words::{Message, commas, msg};

/// For someone who has never played.
#[component]
pub fn HowToPlay() -> impl IntoView {
    let tools = [
        ("digit", t!(help_digits), t!(help_digits_use)),
        ("edit", t!(pad_notes), t!(help_notes_use)),
        ("undo", t!(command_undo), t!(help_undo_use)),
        ("hint", t!(command_hint), t!(help_hint_use)),
    ];
    let tool = |(icon, name, text): (&'static str, String, String)| {
        view! {
            <dt data-icon=icon>{name}</dt>
            <dd>{text}</dd>
        }
    };
    view! {
        <Rules />
        <p>{t!(help_givens)}</p>
        <dl class="how-to-play">{tools.into_iter().map(tool).collect_view()}</dl>
        <p>
            {t!(help_kept)} {t!(list_sentences)} <a href=Page::Course.href()>{t!(help_course)}</a>
        </p>
    }
}

fn last_digit(layout: &Layout) -> Digit {
    Digit::from_index(layout.side() - 1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyGroup {
    Moving,
    Writing,
    Help,
    Puzzles,
    Page,
}

impl KeyGroup {
    const ALL: [Self; 5] = [
        Self::Moving,
        Self::Writing,
        Self::Help,
        Self::Puzzles,
        Self::Page,
    ];

    fn of(command: Command) -> Self {
        use Command::*;
        match command {
            SelectAll | ReadOut(_) => Self::Moving,
            Hint | Check | Rewind | RevealSquare | RevealSolution => Self::Help,
            New | Daily | Blank | Start | Edit | Load | Save | SaveGame | Restart => Self::Puzzles,
            Choose(_) | SetBookmark => Self::Writing,
            _ if command.changes_board() => Self::Writing,
            _ => Self::Page,
        }
    }

    fn title(self) -> String {
        match self {
            Self::Moving => t!(keys_group_moving),
            Self::Writing => t!(keys_group_writing),
            Self::Help => t!(keys_group_help),
            Self::Puzzles => t!(keys_group_puzzles),
            Self::Page => t!(keys_group_page),
        }
    }
}

/// The keys, without those that are digits on this board.
#[component]
pub fn Keyboard() -> impl IntoView {
    use KeyGroup::{Moving, Writing};
    let selection: SelectionState = expect_context();
    let layout = untrack(|| selection.layout());
    let last = last_digit(&layout);
    let mut rows = vec![
        (Moving, msg!(keys_move), t!(keys_arrows)),
        (Moving, msg!(keys_move_to_edge), t!(keys_edges)),
        (Moving, msg!(keys_select_several), t!(keys_shift_arrows)),
        (Moving, msg!(command_clear_the_selection), t!(keys_escape)),
        (Writing, msg!(command_write_a_digit), t!(keys_digits, last)),
        (
            Writing,
            msg!(keys_write_corner_mark),
            t!(keys_shift_digits, last),
        ),
        (
            Writing,
            msg!(command_write_the_digit_chosen_first),
            t!(keys_enter_or_space),
        ),
    ];
    let is_digit = |chord: &str| {
        let letter = chord.trim_start_matches("Shift+").parse().ok();
        letter.is_some_and(|letter| layout.digit_from_char(letter).is_some())
    };
    for shortcuts in SHORTCUTS.chunk_by(|first, second| first.1 == second.1) {
        let chords = shortcuts.iter().map(|&(chord, _)| chord);
        let chords = Vec::from_iter(chords.filter(|chord| !is_digit(chord)).map(chord_name));
        if !chords.is_empty() {
            let (command, keys) = (shortcuts[0].1, Message::from(commas(chords)).text());
            rows.push((KeyGroup::of(command), action(command), keys));
        }
    }
    let row = |(_, action, keys): &(KeyGroup, Message, String)| {
        let (action, keys) = (action.text(), keys.clone());
        view! {
            <div>
                <dt>{action}</dt>
                <dd>
                    <kbd>{keys}</kbd>
                </dd>
            </div>
        }
    };
    let section = |group: KeyGroup| {
        let rows = rows
            .iter()
            .filter(|it| it.0 == group)
            .map(row)
            .collect_view();
        view! {
            <section>
                <h3 class="eyebrow">{group.title()}</h3>
                <dl class="facts">{rows}</dl>
            </section>
        }
    };
    KeyGroup::ALL.into_iter().map(section).collect_view()
}

/// Its button's label, unless that makes sense only on the pad.
fn action(command: Command) -> Message {
    match command {
        Command::Choose(Mode::Digit) => msg!(keys_mode_digit),
        Command::Choose(Mode::Corner) => msg!(keys_mode_corner),
        Command::Choose(Mode::Centre) => msg!(keys_mode_centre),
        Command::Choose(Mode::Colour) => msg!(keys_mode_colour),
        Command::Choose(Mode::Tint) => msg!(keys_mode_tint),
        Command::Skip => msg!(keys_skip),
        _ => command.label(),
    }
}

/// A chord such as `Ctrl+Z`, with each key called what the player's keyboard calls it.
fn chord_name(chord: &str) -> String {
    let name = |key: &str| match key {
        "Ctrl" => t!(keys_control),
        "Shift" => t!(keys_shift),
        "Backspace" => t!(keys_backspace),
        "Delete" => t!(keys_delete),
        symbol => symbol.to_owned(),
    };
    Vec::from_iter(chord.split('+').map(name)).join("+")
}
