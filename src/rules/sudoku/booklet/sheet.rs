//! A booklet's puzzles with their words. The worker that draws the pages has no catalogue, so the
//! page puts them into the player's language first.

use serde::{Deserialize, Serialize};

use super::recipe::{Genre, Order, Puzzle, Recipe};
use crate::rules::codebreaking::Variant;
use crate::rules::sudoku::snapshot::Snapshot;
use crate::rules::sudoku::symbols::Symbols;
use crate::rules::sudoku::{Kind, Layout, Sudoku, describe};
use crate::words::{Message, Value, msg, sentences};

/// The puzzles of one pupil, or of a whole booklet. It begins a new page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// A pupil's sheet has one, such as "Sheet 3", beside the line for a name.
    pub label: Option<String>,
    pub puzzles: Vec<PrintedPuzzle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub caption: String,
    pub answer_caption: String,
    /// A paragraph, which a page has once for all the puzzles that share it.
    pub rules: String,
    /// The paragraphs that explain its answer.
    pub explanation: Vec<String>,
}

/// The booklet's own words, in the player's language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Labels {
    /// The heading of the answers' pages.
    pub answers: String,
    /// Stands in the place of the answer of a puzzle that has none, or several.
    pub no_answer: String,
    /// Stands at the foot of a page with QR codes.
    pub about_codes: String,
    /// Stands before the line for a pupil's name.
    pub name: String,
    /// Gives the booklet's code, at the foot of every page. It may be empty.
    pub code: String,
}

#[derive(Clone, Copy)]
pub struct Wording {
    pub text: fn(&Message) -> String,
    pub symbols: Symbols,
}

impl Wording {
    pub fn labels(self, code: Option<String>) -> Labels {
        let code = code.map(|code| (self.text)(&msg!(print_code, code)));
        Labels {
            answers: (self.text)(&msg!(print_answers)),
            no_answer: (self.text)(&msg!(print_no_answer)),
            about_codes: (self.text)(&msg!(print_about_codes)),
            name: (self.text)(&msg!(print_name)),
            code: code.unwrap_or_default(),
        }
    }

    /// The puzzles that a recipe has ordered.
    pub fn fresh(self, recipe: &Recipe, puzzles: &[(Order, Puzzle)]) -> Vec<Sheet> {
        let is_classic = recipe.genres == [Genre::Sudoku(Kind::Classic)];
        let sheet = |(sheet, puzzles): (usize, &[(Order, Puzzle)])| {
            let sheet = (recipe.pupils > 0).then_some(sheet);
            let printed = |(number, (order, puzzle)): (usize, &(Order, Puzzle))| {
                let (kind, level) = (order.genre.label(), order.level);
                let caption = if is_classic {
                    msg!(booklet_caption, number, name = level)
                } else {
                    msg!(
                        booklet_caption_with_kind,
                        number,
                        kind = kind.clone(),
                        level
                    )
                };
                let key = sheet.map(|sheet| msg!(print_answer_of, sheet, number));
                self.puzzle(puzzle.clone(), &caption, key, Some(kind))
            };
            Sheet {
                label: sheet.map(|number| (self.text)(&msg!(print_sheet, number))),
                puzzles: (1..).zip(puzzles).map(printed).collect(),
            }
        };
        (1..).zip(puzzles.chunks(recipe.count)).map(sheet).collect()
    }

    /// Puzzles of a collection, each with its index there.
    pub fn kept(self, puzzles: &[(usize, Snapshot)]) -> Sheet {
        let printed = |(index, puzzle): &(usize, Snapshot)| {
            let (number, givens) = (index + 1, puzzle.board.givens());
            let caption = msg!(booklet_caption, number, name = puzzle.title.as_str());
            let kind = Kind::of(givens.layout()).map(Kind::label);
            let kind = kind.unwrap_or_else(|| msg!(print_puzzle_number, number));
            self.puzzle(givens.into(), &caption, None, Some(kind))
        };
        Sheet {
            label: None,
            puzzles: puzzles.iter().map(printed).collect(),
        }
    }

    /// One puzzle on its own. A classic one needs no rules.
    pub fn single(self, givens: Sudoku, caption: &str) -> Sheet {
        let is_classic = Kind::of(givens.layout()) == Some(Kind::Classic);
        let caption = Value::from(caption).into();
        let mut puzzle = self.puzzle(givens.into(), &caption, None, None);
        if is_classic {
            puzzle.rules.clear();
        }
        Sheet {
            label: None,
            puzzles: vec![puzzle],
        }
    }

    /// `key` heads its answer, if its caption will not do. `kind` heads its rules.
    fn puzzle(
        self,
        puzzle: Puzzle,
        caption: &Message,
        key: Option<Message>,
        kind: Option<Message>,
    ) -> PrintedPuzzle {
        let mut key = key.unwrap_or_else(|| caption.clone());
        let (mut rules, explanation) = match &puzzle {
            Puzzle::Sudoku(givens) => (self.sudoku_rules(givens.layout()), &[][..]),
            Puzzle::Code(code, steps) => {
                key = msg!(print_secret_of, caption = key, secret = code.secret);
                let (length, repeats) = (code.space.length(), code.space.repeats());
                let secret = match code.variant {
                    Variant::BullsAndCows => msg!(print_secret_digits, length),
                    Variant::Mastermind => msg!(print_secret_pegs, length, repeats),
                };
                (
                    sentences([secret, msg!(print_guess_rules)]).into(),
                    &steps[..],
                )
            }
        };
        if let Some(kind) = kind {
            rules = msg!(print_rules_of, kind, rules);
        }
        PrintedPuzzle {
            caption: (self.text)(caption),
            answer_caption: (self.text)(&key),
            rules: (self.text)(&rules),
            explanation: explanation.iter().map(self.text).collect(),
            puzzle,
        }
    }

    fn sudoku_rules(self, layout: &Layout) -> Message {
        let mut rules = match self.symbols.on(layout) {
            Symbols::Digits => describe::rules(layout),
            symbols => {
                let (side, has_colours) = (layout.side(), symbols == Symbols::Colours);
                // Any sentence after the first is of further houses.
                let others = describe::rules(layout).into_iter().skip(1);
                let first = msg!(print_symbol_rules, side, has_colours);
                [first].into_iter().chain(others).collect()
            }
        };
        let own = layout.presentation().rules.as_str();
        rules.extend((!own.is_empty()).then(|| Value::from(own).into()));
        sentences(rules).into()
    }
}
