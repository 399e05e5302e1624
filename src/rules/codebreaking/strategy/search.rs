//! Branch and bound for the strategy that loses fewest secrets, and then needs fewest guesses.

use std::collections::HashMap;
use std::rc::Rc;

use super::price::{Cost, Limits, Price, size_up};
use super::symmetry::Symmetry;
use super::table::{Guess, Secret, Table};
use crate::rules::codebreaking::Code;

/// The work, in table reads, of listing a guess, of sorting or splitting off an item, and of
/// following a guess up at all.
const LISTING: usize = 60;
const SORTING: usize = 20;
const FOLLOWING: usize = 1_500;

/// What is known of a set of secrets: its price if it has a guess, or else a floor under that.
#[derive(Clone, Copy)]
struct Finding {
    price: Price,
    guess: Option<Guess>,
}

/// An exact search. Its methods give `None` once the budget is spent.
pub struct Search {
    table: Table,
    /// The work that may still be done, in table reads.
    pub budget: u64,
    /// For each [`horizon`].
    findings: HashMap<usize, HashMap<Vec<Secret>, Finding>>,
    classes: HashMap<Symmetry, Rc<[Guess]>>,
}

impl Search {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            budget: u64::MAX,
            findings: HashMap::new(),
            classes: HashMap::new(),
        }
    }

    /// The best guess for these secrets of the table.
    pub fn best(&mut self, secrets: &[Code], symmetry: &Symmetry, left: usize) -> Option<Code> {
        let (set, fan) = (self.table.number_secrets(secrets), self.table.fan());
        let found = self.solve(&set, symmetry, Limits { left, fan }, Price::MAX)?;
        Some(self.table.code(found.guess?))
    }

    /// What this guess costs, with the best play after it.
    pub fn cost(
        &mut self,
        guess: Code,
        secrets: &[Code],
        symmetry: &Symmetry,
        left: usize,
    ) -> Option<Cost> {
        let (set, fan) = (self.table.number_secrets(secrets), self.table.fan());
        let guess = self.table.number_guess(guess)?;
        let price = self.follow(guess, &set, symmetry, Limits { left, fan }, Price::MAX)?;
        Some(price.into())
    }

    /// Finds the best guess if its price is below `cutoff`, and otherwise a floor that is not.
    fn solve(
        &mut self,
        set: &[Secret],
        symmetry: &Symmetry,
        mut limits: Limits,
        mut cutoff: Price,
    ) -> Option<Finding> {
        match self.recall(set, limits) {
            Some(known) if known.guess.is_some() || known.price >= cutoff => return Some(known),
            _ => {}
        }
        let guesses = match limits.left {
            // The last guess must be able to win.
            1 => set.iter().map(|&it| self.table.as_guess(it)).collect(),
            _ => self.classes(symmetry)?,
        };
        self.spend(guesses.len() * (set.len() + self.table.fan()))?;
        let (mut prospects, fan) = size_up(&self.table, set, &guesses, limits);
        if limits.left != 1 {
            // No guess splits a part further than the best of all guesses splits the whole.
            limits.fan = fan;
        }

        let floors = prospects.iter().map(|it| it.floor);
        let mut price = floors
            .filter(|&it| it >= cutoff)
            .min()
            .unwrap_or(Price::MAX);
        prospects.retain(|it| it.floor < cutoff);
        self.spend(prospects.len() * SORTING)?;
        prospects.sort_unstable_by_key(|it| it.rank(limits.left));
        let mut guess = None;
        for prospect in prospects {
            if prospect.floor < cutoff {
                let found = self.follow(prospect.guess, set, symmetry, limits, cutoff)?;
                if found < cutoff {
                    (cutoff, guess) = (found, Some(prospect.guess));
                }
                price = price.min(found);
            }
        }
        let findings = self.findings.entry(horizon(set, limits)).or_default();
        findings.insert(set.to_vec(), Finding { price, guess });
        Some(Finding { price, guess })
    }

    /// The price of a guess if that is below `cutoff`, and otherwise a floor that is not.
    fn follow(
        &mut self,
        guess: Guess,
        set: &[Secret],
        symmetry: &Symmetry,
        limits: Limits,
        cutoff: Price,
    ) -> Option<Price> {
        self.spend(FOLLOWING + set.len() * SORTING)?;
        let next = limits.after_a_guess();
        let mut price = set.len() as Price;
        let mut open = Vec::new();
        for part in self.table.split(guess, set) {
            let known = self.recall(&part, next);
            let floor = known.map_or_else(|| next.floor(part.len()), |it| it.price);
            price += floor + limits.miss() * part.len() as Price;
            if known.is_none_or(|it| it.guess.is_none()) {
                open.push((part, floor, known.is_none()));
            }
        }
        // A glance at each new part is cheap, and often raises the floor enough.
        for glance in [true, false] {
            for (part, floor, _) in open.iter_mut().filter(|(.., new)| *new || !glance) {
                if price >= cutoff {
                    return Some(price);
                }
                let symmetry = self.table.narrow(symmetry, guess, part);
                price -= *floor;
                let cutoff = if glance { *floor + 1 } else { cutoff - price };
                *floor = self.solve(part, &symmetry, next, cutoff)?.price;
                price += *floor;
            }
        }
        Some(price)
    }

    /// What is known without a search.
    fn recall(&self, set: &[Secret], limits: Limits) -> Option<Finding> {
        if set.len() <= self.table.fan() + 1 {
            let mut guesses = set.iter().map(|&secret| self.table.as_guess(secret));
            if let guess @ Some(_) = guesses.find(|&it| self.table.separates(it, set)) {
                let fan = set.len();
                let price = Limits { fan, ..limits }.floor(set.len());
                return Some(Finding { price, guess });
            }
        }
        self.findings.get(&horizon(set, limits))?.get(set).copied()
    }

    /// One guess of each class.
    fn classes(&mut self, symmetry: &Symmetry) -> Option<Rc<[Guess]>> {
        if let Some(known) = self.classes.get(symmetry) {
            return Some(Rc::clone(known));
        }
        self.spend(self.table.row(0).len() * LISTING)?;
        let codes = symmetry.guesses().into_iter();
        let guesses: Rc<[_]> = codes.filter_map(|it| self.table.number_guess(it)).collect();
        self.classes.insert(symmetry.clone(), Rc::clone(&guesses));
        Some(guesses)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(work as u64)?;
        Some(())
    }
}

/// The guesses left, where as many as there are secrets count as no limit.
fn horizon(set: &[Secret], Limits { left, .. }: Limits) -> usize {
    if left < set.len() { left } else { 0 }
}
