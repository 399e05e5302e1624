//! What the digit keys write.

use leptos::prelude::*;

use super::game::GameState;
use super::selection::SelectionState;
use super::settings::Settings;
use crate::rules::sudoku::Digit;
use crate::rules::sudoku::game::Layer;
use crate::rules::sudoku::settings::Setting;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    Colour,
    Tint,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Digit,
        Self::Corner,
        Self::Centre,
        Self::Colour,
        Self::Tint,
    ];

    /// Without the expert tools there are digits, and the centre marks that Notes writes.
    pub fn is_for_experts(self) -> bool {
        !matches!(self, Self::Digit | Self::Centre)
    }
}

#[derive(Clone, Copy)]
pub struct Input {
    pub mode: RwSignal<Mode>,
    /// The colour that marks are tinted with.
    pub brush: RwSignal<Digit>,
    armed: RwSignal<Option<Digit>>,
}

impl Input {
    pub fn new(game: GameState, selection: SelectionState, settings: Settings) -> Self {
        let input = Self {
            mode: RwSignal::new(Mode::Digit),
            brush: RwSignal::new(Digit::from_index(0)),
            armed: RwSignal::new(None),
        };
        game.on_open(move || {
            input.mode.set(Mode::Digit);
            input.disarm();
        });
        Effect::new(move || {
            if selection.focus().is_some() && !settings.is_on(Setting::DigitFirst) {
                input.disarm();
            }
        });
        Effect::new(move || settings.notice(&game.board.read()));
        Effect::new(move || {
            if !settings.is_on(Setting::ExpertTools) && input.mode.get().is_for_experts() {
                input.mode.set(Mode::Digit);
            }
        });
        input
    }

    pub fn layer(self, mode: Mode) -> Layer {
        match mode {
            Mode::Digit => Layer::Digit,
            Mode::Corner => Layer::Corner,
            Mode::Centre => Layer::Centre,
            Mode::Colour => Layer::Colour,
            Mode::Tint => Layer::Tint(self.brush.get()),
        }
    }

    pub fn next_brush(self) {
        self.brush
            .update(|brush| *brush = Digit::from_index((brush.index() + 1) % 9));
    }

    /// The digit that is chosen in digit-first entry, or typed with nothing selected.
    pub fn armed(self) -> Option<Digit> {
        self.armed.get()
    }

    pub fn toggle_armed(self, digit: Digit) {
        self.armed
            .update(|armed| *armed = (*armed != Some(digit)).then_some(digit));
    }

    pub fn disarm(self) {
        self.armed.maybe_update(|armed| armed.take().is_some());
    }
}
