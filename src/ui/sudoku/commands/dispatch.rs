//! When each command is possible, and what it does.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::command::{CoachCommand, Command};
use super::{analysis, entry, help, hints};
use crate::browser::location;
use crate::rules::sudoku::game::{Game, Replacement};
use crate::rules::sudoku::{Kind, Status};
use crate::ui::lazy::lazy;
use crate::ui::route::Page;
use crate::ui::sudoku::files::{self, Picker};
use crate::ui::sudoku::state::{Card, DialogKind, Mode, Selection, SudokuState};
use crate::ui::today::today;
use crate::ui::words::{Translate, t};
use crate::words::{Question, msg};

/// The one way from a control to the states.
#[derive(Clone, Copy)]
pub struct Commands {
    state: StoredValue<SudokuState>,
    pub picker: Picker,
}

impl Commands {
    pub fn new(state: SudokuState) -> Self {
        Self {
            state: StoredValue::new(state),
            picker: Picker::new(),
        }
    }

    pub fn allows(self, command: Command) -> bool {
        use Command::*;
        let SudokuState {
            game,
            selection,
            set_up,
            grading,
            coach,
            ..
        } = *self.state.read_value();
        let status = game.status();
        let in_play = status.takes_moves && status.is_started;
        match command {
            _ if command.changes_board() && coach.hides_board() => false,
            New | Another | Daily | Load | Blank | SetPuzzle | Deselect | Learn(_) | Progress => {
                true
            }
            Review => status.is_finished,
            Open(DialogKind::Paste | DialogKind::Rules | DialogKind::Recent) => true,
            Open(DialogKind::Rating) => grading.grade.read().is_some(),
            Open(_) | Flip(_) | Save | SaveGame => !status.is_locked,
            Edit => status.can_edit,
            Start => !status.is_started,
            Skip | StepBack => set_up.is_typing_rows() && status.takes_moves,
            Pause => status.clock_runs,
            Resume => status.is_paused,
            Hint => status.is_open && status.digits != Status::Solved,
            Coach(_) => status.is_open,
            Check | RevealSolution => in_play,
            RevealSquare => in_play && selection.focus().is_some(),
            Rewind => matches!(*coach.card.read(), Some(Card::Mistakes(_))),
            Restart => status.is_open && status.is_started,
            Undo => game.with(Game::can_undo),
            Redo => game.with(Game::can_redo),
            ToBookmark => game.with(Game::can_return_to_bookmark),
            Write(..) | Stamp(_) | Erase | PickEraser | FillMarks | SetBookmark => {
                status.takes_moves
            }
            Choose(_) | SelectAll | ReadOut(_) => status.is_open,
        }
    }

    /// Does nothing if the command is not possible just now.
    pub fn run(self, command: Command) {
        untrack(|| {
            if self.allows(command) {
                self.carry_out(command, &self.state.get_value());
            }
        });
    }

    fn carry_out(self, command: Command, state: &SudokuState) {
        let SudokuState {
            game,
            notices,
            loader,
            ..
        } = *state;
        let play = |change: fn(&mut Game), words: String| {
            game.update(change);
            notices.say(&words);
        };
        match command {
            Command::Write(digit, None)
                if state.set_up.is_typing_rows() && state.input.mode.get() == Mode::Digit =>
            {
                entry::write_in_row(state, digit);
            }
            Command::Write(digit, mode) => entry::write_in_selection(state, digit, mode),
            Command::Stamp(cell) => entry::stamp(state, cell),
            Command::Choose(mode) => entry::choose(state, mode),
            Command::Erase => entry::erase(state, state.selection.get().cells),
            Command::PickEraser => entry::pick_eraser(state),
            Command::Skip => entry::skip(state),
            Command::StepBack => entry::step_back(state),
            Command::ReadOut(kind) => entry::read_out(state, kind),
            Command::Undo => play(Game::undo, t!(board_undone)),
            Command::Redo => play(Game::redo, t!(board_redone)),
            Command::FillMarks => play(Game::fill_marks, t!(board_marks_filled)),
            Command::SelectAll => state.selection.select_all(),
            Command::Deselect => {
                state.selection.change(Selection::cleared);
                state.input.drop_pick();
                state.coach.move_on();
            }
            Command::SetBookmark => {
                game.update(Game::set_bookmark);
                notices.toast(&t!(board_bookmark_set));
            }
            Command::ToBookmark => {
                game.update(Game::return_to_bookmark);
                notices.toast(&t!(board_at_bookmark));
            }
            Command::Hint
            | Command::Coach(_)
            | Command::Check
            | Command::Rewind
            | Command::RevealSquare
            | Command::RevealSolution
            | Command::Save
            | Command::SaveGame => {
                lazy!(Tools, |command: Command, state: SudokuState| use_tool(
                    command, &state
                ))(command, *state);
            }
            Command::Pause => game.update(Game::pause),
            Command::Resume => game.update(Game::resume),
            Command::Restart => loader.restart(),
            Command::Blank => loader.offer(Replacement::Fresh, Game::default()),
            Command::New => state.new_puzzle.deal(),
            Command::Another => {
                let like = |game: &Game| (Kind::of(game.board().layout()), game.level());
                let (kind, level) = game.with(like);
                state.new_puzzle.deal_like(kind, level);
            }
            Command::Daily => state.new_puzzle.deal_daily(today()),
            Command::Load => self.picker.open(),
            Command::Start => {
                if let Err(refusal) = game.update(Game::start) {
                    state.errors.show(refusal.message().text());
                }
            }
            Command::SetPuzzle => lazy!(Tools, |state: SudokuState| set_a_puzzle(state))(*state),
            Command::Edit => game.update(Game::edit),
            Command::Flip(setting) => {
                state.settings.flip(setting);
                state.input.drop_pick();
            }
            Command::Open(kind) => state.dialogs.open(kind),
            Command::Learn(address) => location::go(&address.href()),
            Command::Progress => location::go(&Page::Progress.href()),
            Command::Review => location::go(&Page::Review.href()),
        }
    }
}

/// The commands whose code is not part of the first download.
fn use_tool(command: Command, state: &SudokuState) {
    let is_partly_known = state.selection.layout().is_partly_known();
    match command {
        Command::Hint | Command::Coach(_) if is_partly_known => {
            hints::note(state, &msg!(rules_partly_known));
        }
        Command::Hint => hints::hint(state),
        Command::Coach(CoachCommand::AnotherHint) => hints::another(state),
        Command::Coach(CoachCommand::RevealAny) => help::reveal_any(state),
        Command::Coach(CoachCommand::Analyse) => analysis::show_path(state),
        Command::Coach(CoachCommand::ShowSteps) => analysis::show_steps(state),
        Command::Coach(CoachCommand::ApplyChosen) => analysis::apply_chosen(state),
        Command::Coach(CoachCommand::FillSingles) => analysis::fill_singles(state),
        Command::Coach(CoachCommand::DrawLinks) => analysis::draw_links(state),
        Command::Coach(CoachCommand::CopyPosition) => analysis::copy_position(state),
        Command::Check => help::check(state),
        Command::Rewind => help::rewind(state),
        Command::RevealSquare => help::reveal_square(state),
        Command::RevealSolution => offer_solution(state),
        Command::Save => files::save(files::Export::Puzzle, state.game, state.errors),
        Command::SaveGame => files::save(files::Export::Game, state.game, state.errors),
        _ => {}
    }
}

fn set_a_puzzle(state: SudokuState) {
    spawn_local(async move {
        if untrack(|| state.game.status().is_started) {
            if !state.loader.may_replace(Replacement::Fresh).await {
                return;
            }
            state.game.begin(Game::default());
        }
        state.set_up.open_editor();
    });
}

/// Asks first, as a solution cannot be unseen.
fn offer_solution(&state: &SudokuState) {
    let question = Question {
        title: msg!(reveal_question),
        text: msg!(reveal_question_text),
        action: msg!(reveal_question_action),
    };
    spawn_local(async move {
        if state.dialogs.ask(question).await {
            untrack(|| help::reveal_solution(&state));
        }
    });
}
