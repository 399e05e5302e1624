//! Guesses that are the same but for names, of which a search needs only one.

use super::position::spell;
use crate::rules::codebreaking::{Clue, Code, Space, Symbol, Symbols};

/// A way to reorder the places and rename the symbols.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Relabelling {
    /// Where each place takes its symbol from.
    places: [u8; Code::MAX_LENGTH],
    /// The new name of each symbol that has one yet.
    names: [Option<Symbol>; 10],
}

impl Relabelling {
    /// Every order of the places, the unchanged one first.
    pub fn of_places(length: usize) -> Vec<Self> {
        let mut all = vec![Self {
            places: std::array::from_fn(|place| place as u8),
            names: [None; 10],
        }];
        for last in 1..length {
            for index in 0..all.len() {
                for other in 0..last {
                    let mut next = all[index];
                    next.places.swap(other, last);
                    all.push(next);
                }
            }
        }
        all
    }

    /// The code with its places reordered, and its symbols as they were.
    pub fn reorder(&self, code: Code) -> Code {
        let places = self.places[..code.length()].iter();
        Code::of(places.map(|&from| code.at(from.into())))
    }

    pub fn apply(&self, code: Code) -> Code {
        let rename = |symbol: Symbol| self.names[symbol.index()].unwrap_or(symbol);
        Code::of(self.reorder(code).iter().map(rename))
    }

    /// A code that becomes this one, when more of the `symbols` are named as needed.
    pub fn source(mut self, code: Code, symbols: Symbols) -> Option<Code> {
        let mut source = [None; Code::MAX_LENGTH];
        for (new, from) in code.iter().zip(self.places) {
            let called = |name| symbols.iter().find(|old| self.names[old.index()] == name);
            let unnamed = self.names[new.index()].is_none().then_some(new);
            let old = called(Some(new)).or(unnamed).or(called(None))?;
            self.names[old.index()] = Some(new);
            source[usize::from(from)] = Some(old);
        }
        Some(Code::of(source.into_iter().flatten()))
    }

    /// Names more symbols so that `from` becomes `to`, if that can be done.
    pub fn sending(mut self, from: Code, to: Code) -> Option<Self> {
        for (old, new) in self.reorder(from).iter().zip(to.iter()) {
            match self.names[old.index()] {
                Some(name) if name == new => {}
                None if !self.names.contains(&Some(new)) => self.names[old.index()] = Some(new),
                _ => return None,
            }
        }
        Some(self)
    }
}

/// The relabellings that leave the possible secrets as they are.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Symmetry {
    space: Space,
    /// Symbols that no guess has held, which are all alike.
    untried: Symbols,
    /// Symbols that no possible secret holds, which are all alike too.
    absent: Symbols,
    /// Those that also move places.
    moves: Vec<Relabelling>,
}

impl Symmetry {
    /// What the clues leave. `secrets` are those that fit them, and there is at least one.
    pub fn of(space: Space, clues: &[Clue], secrets: &[Code]) -> Self {
        let start = Self {
            space,
            untried: space.symbols(),
            absent: Symbols::NONE,
            moves: Relabelling::of_places(space.length()).split_off(1),
        };
        let present = secrets.iter().flat_map(|secret| secret.iter()).collect();
        clues.iter().fold(start, |symmetry, clue| {
            symmetry.after(clue.guess, present, |it| clue.admits(it.apply(secrets[0])))
        })
    }

    /// What is left after one more guess. A move that keeps the guess may still change its marks,
    /// so it must also pass `keeps_answer`.
    pub fn after(
        &self,
        guess: Code,
        present: Symbols,
        keeps_answer: impl Fn(&Relabelling) -> bool,
    ) -> Self {
        let moves = self.moves.iter().filter_map(|it| it.sending(guess, guess));
        Self {
            space: self.space,
            untried: (self.untried - guess.symbols()) & present,
            absent: self.space.symbols() - present,
            moves: moves.filter(keeps_answer).collect(),
        }
    }

    /// Only the part of this symmetry that no later guess can break.
    pub fn lasting(&self) -> Self {
        Self {
            untried: Symbols::NONE,
            moves: Vec::new(),
            ..*self
        }
    }

    /// The lowest guess of each class, in ascending order.
    pub fn guesses(&self) -> Vec<Code> {
        let mut guesses = spell(self.space, |seen| {
            let ordinary = !(self.untried | self.absent);
            let lowest = [self.next_untried(seen), self.next_absent(seen)];
            ordinary | (seen & self.untried) | lowest.into_iter().flatten().collect()
        });
        guesses.retain(|&guess| self.images(guess).all(|image| image >= guess));
        guesses
    }

    /// Whether two guesses are of one class.
    pub fn equates(&self, one: Code, other: Code) -> bool {
        let lowest = |guess| self.images(guess).fold(self.tidy(guess), Code::min);
        lowest(one) == lowest(other)
    }

    fn images(&self, guess: Code) -> impl Iterator<Item = Code> {
        self.moves.iter().map(move |it| self.tidy(it.apply(guess)))
    }

    /// The lowest code that differs from this one only among symbols that are alike.
    pub fn tidy(&self, code: Code) -> Code {
        let mut names = [None; 10];
        let mut seen = Symbols::NONE;
        let rename = |symbol: Symbol| {
            let name = names[symbol.index()].unwrap_or_else(|| {
                let lowest = match symbol {
                    _ if self.untried.contains(symbol) => self.next_untried(seen),
                    _ if self.absent.contains(symbol) => self.next_absent(seen),
                    _ => None,
                };
                lowest.unwrap_or(symbol)
            });
            names[symbol.index()] = Some(name);
            seen = seen.with(name);
            name
        };
        Code::of(code.iter().map(rename))
    }

    fn next_untried(&self, seen: Symbols) -> Option<Symbol> {
        (self.untried - seen).first()
    }

    /// An absent symbol only fills a place, so one will do for all if it may repeat.
    fn next_absent(&self, seen: Symbols) -> Option<Symbol> {
        if self.space.repeats() {
            self.absent.first()
        } else {
            (self.absent - seen).first()
        }
    }
}
