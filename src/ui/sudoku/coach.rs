//! Help that is given when asked for: hints, the check and reveals.

use std::sync::Arc;

use leptos::prelude::*;

use super::settings::Setting;
use super::state::Signals;
use super::verdict::{NO_SOLUTION, SEVERAL_SOLUTIONS};
use crate::rules::sudoku::hint::{Explanation, Hint};
use crate::rules::sudoku::{Cell, Cells, Grid, House};
use crate::ui::lane::Lane;
use crate::worker::jobs::sudoku::{Advise, Solutions, Solve};

/// What the coach is showing.
#[derive(Clone)]
pub enum Card {
    /// A hint's first press: where to look.
    Where(Arc<Hint>),
    /// Its second: the reason, drawn on the board.
    Why(Arc<Hint>),
    /// What a check found wrong.
    Mistakes(Cells),
    Note(&'static str),
    Solved,
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub card: RwSignal<Option<Card>>,
    /// The entries that the last check found wrong. Each stays marked until it is changed.
    pub wrong: RwSignal<Grid>,
    pub lane: Lane,
    /// Hint was pressed again while the engine was still at work.
    impatient: StoredValue<bool>,
}

impl Coach {
    pub fn new() -> Self {
        Self {
            card: RwSignal::new(None),
            wrong: RwSignal::new(Grid::BLANK),
            lane: Lane::new(),
            impatient: StoredValue::new(false),
        }
    }

    /// Drops the card, and any answer that is on its way.
    pub fn move_on(self) {
        self.lane.cancel();
        if self.card.read_untracked().is_some() {
            self.card.set(None);
        }
    }

    pub fn close(self) {
        self.move_on();
        self.wrong.set(Grid::BLANK);
    }
}

impl Signals {
    fn tell(&self, card: Card) {
        self.notices.say(&card.words(self));
        self.coach.card.set(Some(card));
    }

    /// Three presses: where to look, why, and do it.
    pub fn hint(&'static self) {
        let coach = self.coach;
        match coach.card.get() {
            Some(Card::Where(hint)) => self.tell(Card::Why(hint)),
            Some(Card::Why(hint)) => {
                self.update(&|game| game.follow_hint(&hint, self.setting(Setting::TidyMarks)));
                self.notices.say("Done.");
            }
            _ if coach.lane.progress().is_some() => coach.impatient.set_value(true),
            _ => {
                coach.move_on();
                coach.impatient.set_value(false);
                coach
                    .lane
                    .run(&Advise::from(&self.board()), move |hint| self.receive(hint));
            }
        }
    }

    fn receive(&self, hint: Hint) {
        self.tell(match hint {
            Hint::NoSolution => Card::Note(NO_SOLUTION),
            Hint::SeveralSolutions => Card::Note(SEVERAL_SOLUTIONS),
            Hint::Solved => Card::Solved,
            hint => {
                self.update(&|game| game.count_hint(None));
                let stage = if self.coach.impatient.get_value() {
                    Card::Why
                } else {
                    Card::Where
                };
                stage(Arc::new(hint))
            }
        });
    }

    pub fn check(&'static self) {
        self.with_solution(Box::new(move |solution| {
            let board = self.board();
            let mistakes = board.mistakes(&solution);
            self.coach.wrong.set(Grid::from_fn(|cell| {
                board[cell].digit.filter(|_| mistakes.contains(cell))
            }));
            self.tell(match mistakes {
                Cells::NONE => Card::Note("Every entry so far is right."),
                _ => Card::Mistakes(mistakes),
            });
        }));
    }

    pub fn rewind(&'static self) {
        self.with_solution(Box::new(move |solution| {
            self.update(&|game| game.rewind(&solution));
            self.notices.toast("Back to before the first mistake.");
        }));
    }

    pub fn reveal(&'static self, cells: Cells) {
        self.with_solution(Box::new(move |solution| {
            let board = self
                .board()
                .revealed(cells, &solution, self.setting(Setting::TidyMarks));
            if board.digits() == self.digits.get() {
                return self.tell(Card::Note("That square is already right."));
            }
            let tidy = self.setting(Setting::TidyMarks);
            self.update(&|game| match cells.only() {
                Some(cell) => _ = game.reveal_square(cell, &solution, tidy),
                None => game.reveal_solution(&solution, tidy),
            });
            self.say_focus();
        }));
    }

    fn with_solution(&'static self, then: Box<dyn Fn(Grid)>) {
        let go_on = move |solutions| match solutions {
            Solutions::None => self.tell(Card::Note(NO_SOLUTION)),
            Solutions::Several => self.tell(Card::Note(SEVERAL_SOLUTIONS)),
            Solutions::One(solution) => then(solution),
        };
        self.coach.move_on();
        match self.verdict.solutions.get() {
            Some(solutions) => go_on(solutions),
            None => self.coach.lane.run(&Solve(self.givens.get()), go_on),
        }
    }
}

impl Card {
    pub fn words(&self, state: &Signals) -> String {
        match self {
            Self::Where(hint) => explanation(hint).look,
            Self::Why(hint) => explanation(hint).text,
            Self::Mistakes(cells) => {
                let names: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
                let what = if names.len() == 1 {
                    "entry differs"
                } else {
                    "entries differ"
                };
                format!(
                    "{} {what} from the solution: {}.",
                    names.len(),
                    names.join(", ")
                )
            }
            Self::Note(text) => (*text).into(),
            Self::Solved => state.solved_notice(),
        }
    }
}

fn spelt_out(cell: Cell) -> String {
    format!(
        "{cell} (row {}, column {})",
        cell.row() + 1,
        cell.column() + 1
    )
}

/// A step brings its own explanation, and a mistake gets one here.
pub fn explanation(hint: &Hint) -> Explanation {
    let mistake = |cell: Cell, what: &str, text| {
        let block = House::block(cell.block());
        let look = format!("First, a mistake: {what} in {block} cannot be right.");
        Explanation {
            look,
            focus: block.cells(),
            text,
            ..Explanation::default()
        }
    };
    match *hint {
        Hint::Step(ref step) => step.explanation.clone(),
        Hint::WrongEntry(cell) => mistake(
            cell,
            "an entry",
            format!(
                "The entry in {} is wrong: no solution has it. Erase it.",
                spelt_out(cell)
            ),
        ),
        Hint::MissingMark(missing) => {
            let text = format!(
                "The centre marks in {} leave out its true digit. Mark all its candidates again.",
                spelt_out(missing.cell)
            );
            mistake(missing.cell, "a list of centre marks", text)
        }
        Hint::NoSolution | Hint::SeveralSolutions | Hint::Solved => Explanation::default(),
    }
}
