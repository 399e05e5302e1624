//! Branch and bound for the strategy that loses fewest secrets, and then needs fewest guesses.

use std::collections::HashMap;
use std::rc::Rc;

use super::symmetry::Symmetry;
use super::table::{Guess, Secret, Table, WIN};
use crate::rules::codebreaking::Code;

/// What a strategy costs, summed over the secrets. The lower the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Secrets that are not found in time.
    pub losses: u32,
    /// Guesses, when play goes on until every secret is found.
    pub guesses: u32,
}

/// A [`Cost`] as one number, so that costs add and subtract.
type Price = u32;
/// More than the guesses of any search.
const LOSS: Price = 1 << 16;

impl From<Price> for Cost {
    fn from(price: Price) -> Self {
        Self {
            losses: price / LOSS,
            guesses: price % LOSS,
        }
    }
}

/// How many guesses to follow up, given how many are left to play.
pub type Breadth = fn(usize) -> usize;
/// The breadth that makes a result a proof.
pub const EXHAUSTIVE: Breadth = |_| usize::MAX;

/// The work, in table reads, of the dearer steps.
const LISTING: usize = 60;
const SPLITTING: usize = 1_500;

/// A set of secrets to be found.
struct Task<'a> {
    set: &'a [Secret],
    symmetry: &'a Symmetry,
    /// Guesses left; 0 stands for no limit.
    left: usize,
    /// No guess leaves more parts than this.
    fan: usize,
}

/// What is known of a task: its price if it has a guess, or else a floor under its price.
#[derive(Clone, Copy)]
struct Finding {
    price: Price,
    guess: Option<Guess>,
}

/// A guess, as far as the sizes of its parts tell.
struct Prospect {
    guess: Guess,
    floor: Price,
    /// The sum of the squares of the sizes: a better guide than the floor to what is worth trying.
    spread: u32,
}

/// Every method gives `None` once the budget is spent.
pub struct Search {
    table: Table,
    breadth: Breadth,
    /// The work that may still be done, in table reads.
    pub budget: u64,
    /// For each number of guesses left.
    findings: HashMap<usize, HashMap<Vec<Secret>, Finding>>,
    classes: HashMap<Symmetry, Rc<[Guess]>>,
}

impl Search {
    pub fn new(table: Table, breadth: Breadth, budget: u64) -> Self {
        Self {
            table,
            breadth,
            budget,
            findings: HashMap::new(),
            classes: HashMap::new(),
        }
    }

    /// The best guess for these secrets of the table, and what it costs.
    pub fn best(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        left: usize,
    ) -> Option<(Code, Cost)> {
        let (set, fan) = (&self.table.number_secrets(secrets), self.table.fan());
        let found = self.solve(
            &Task {
                set,
                symmetry,
                left,
                fan,
            },
            Price::MAX,
        )?;
        Some((self.table.code(found.guess?), found.price.into()))
    }

    /// What this guess costs, with the best play after it.
    pub fn cost(
        &mut self,
        guess: Code,
        secrets: &[Code],
        symmetry: &Symmetry,
        left: usize,
    ) -> Option<Cost> {
        let (set, fan) = (&self.table.number_secrets(secrets), self.table.fan());
        let guess = self.table.number_guess(guess)?;
        let price = self.follow(
            guess,
            &Task {
                set,
                symmetry,
                left,
                fan,
            },
            Price::MAX,
        )?;
        Some(price.into())
    }

    /// Finds the best guess if its price is below `cutoff`, and otherwise a floor that is not.
    fn solve(&mut self, task: &Task, cutoff: Price) -> Option<Finding> {
        match self.recall(task.set, task.left) {
            Some(known) if known.guess.is_some() || known.price >= cutoff => return Some(known),
            _ => {}
        }
        let (mut prospects, fan) = self.prospects(task)?;
        let task = Task { fan, ..*task };
        let mut best = Finding {
            price: cutoff,
            guess: None,
        };
        let mut floor = Price::MAX;
        prospects.retain(|it| {
            if it.floor >= cutoff {
                floor = floor.min(it.floor);
            }
            it.floor < cutoff
        });
        self.spend(prospects.len() * 20)?;
        // In the last two guesses the floor counts the losses exactly.
        let sure = |it: &Prospect| {
            if matches!(task.left, 1 | 2) {
                it.floor
            } else {
                0
            }
        };
        prospects.sort_unstable_by_key(|it| (sure(it), it.spread, it.guess));
        for prospect in prospects.iter().take((self.breadth)(task.left)) {
            let mut price = prospect.floor;
            if price < best.price {
                price = self.follow(prospect.guess, &task, best.price)?;
            }
            if price < best.price {
                best = Finding {
                    price,
                    guess: Some(prospect.guess),
                };
            }
            floor = floor.min(price);
        }
        best.price = floor;
        let findings = self
            .findings
            .entry(horizon(task.set, task.left))
            .or_default();
        findings.insert(task.set.to_vec(), best);
        Some(best)
    }

    /// The price of a guess if that is below `cutoff`, and otherwise a floor that is not.
    fn follow(&mut self, guess: Guess, task: &Task, cutoff: Price) -> Option<Price> {
        self.spend(SPLITTING + 20 * task.set.len())?;
        let parts = self.table.split(guess, task.set);
        let (left, fan) = (task.left.saturating_sub(1), task.fan);
        let mut price = task.set.len() as Price;
        if task.left == 1 {
            price += LOSS * parts.iter().map(Vec::len).sum::<usize>() as Price;
        }
        let mut open = Vec::new();
        for part in &parts {
            let known = self.recall(part, left);
            let ideal = || ideal_prices(left, fan).take(part.len()).sum();
            let floor = known.map_or_else(ideal, |it| it.price);
            price += floor;
            if known.is_none_or(|it| it.guess.is_none()) {
                open.push((part, floor, known.is_none()));
            }
        }
        // A glance at each new part is cheap, and often raises the floor enough.
        for glance in [true, false] {
            for (set, floor, _) in open.iter_mut().filter(|(.., new)| *new || !glance) {
                if price >= cutoff {
                    return Some(price);
                }
                let symmetry = &self.table.narrow(task.symmetry, guess, set);
                price -= *floor;
                let cutoff = if glance { *floor + 1 } else { cutoff - price };
                *floor = self
                    .solve(
                        &Task {
                            set,
                            symmetry,
                            left,
                            fan,
                        },
                        cutoff,
                    )?
                    .price;
                price += *floor;
            }
        }
        Some(price)
    }

    /// What is known without a search.
    fn recall(&self, set: &[Secret], left: usize) -> Option<Finding> {
        let perfect = || {
            let mut guesses = set.iter().map(|&secret| self.table.as_guess(secret));
            let guess = guesses.find(|&guess| self.table.separates(guess, set))?;
            let price = ideal_prices(left, set.len()).take(set.len()).sum();
            Some(Finding {
                price,
                guess: Some(guess),
            })
        };
        let small = set.len() <= self.table.fan() + 1;
        (small.then(perfect).flatten())
            .or_else(|| self.findings.get(&horizon(set, left))?.get(set).copied())
    }

    /// Sizes up each guess that tells something, and finds the most parts that any leaves.
    fn prospects(&mut self, task: &Task) -> Option<(Vec<Prospect>, usize)> {
        let guesses = self.guesses(task)?;
        let (size, width) = (task.set.len(), self.table.fan() + 1);
        self.spend(guesses.len() * (size + width))?;

        let late = if task.left == 1 { LOSS } else { 0 };
        let mut floors = vec![0];
        for price in ideal_prices(task.left.saturating_sub(1), task.fan).take(size) {
            floors.push(floors[floors.len() - 1] + price + late);
        }
        let rows: Vec<_> = task.set.iter().map(|&it| self.table.row(it)).collect();
        let (mut prospects, mut fan) = (Vec::with_capacity(guesses.len()), 1);
        let mut sizes = [0_u32; 256];
        for &guess in guesses.iter() {
            for row in &rows {
                sizes[usize::from(row[guess])] += 1;
            }
            sizes[usize::from(WIN)] = 0;
            let (mut floor, mut spread, mut parts) = (size as Price, 0, 0);
            for part in sizes[1..width].iter_mut().map(std::mem::take) {
                floor += floors[part as usize];
                spread += part * part;
                parts += usize::from(part > 0);
            }
            fan = fan.max(parts);
            if (spread as usize) < size * size {
                prospects.push(Prospect {
                    guess,
                    floor,
                    spread,
                });
            }
        }
        // The last guess is chosen among too few to say what others could do.
        Some((prospects, if task.left == 1 { task.fan } else { fan }))
    }

    /// One guess of each class; or, for the last guess, those that can win.
    fn guesses(&mut self, task: &Task) -> Option<Rc<[Guess]>> {
        if task.left == 1 {
            return Some(task.set.iter().map(|&it| self.table.as_guess(it)).collect());
        }
        if let Some(known) = self.classes.get(task.symmetry) {
            return Some(Rc::clone(known));
        }
        self.spend(self.table.row(0).len() * LISTING)?;
        let codes = task.symmetry.guesses().into_iter();
        let guesses: Rc<[_]> = codes.filter_map(|it| self.table.number_guess(it)).collect();
        self.classes
            .insert(task.symmetry.clone(), Rc::clone(&guesses));
        Some(guesses)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(work as u64)?;
        Some(())
    }
}

/// A limit of as many guesses as there are secrets is no limit.
fn horizon(set: &[Secret], left: usize) -> usize {
    if left < set.len() { left } else { 0 }
}

/// The price of each secret in turn, if every guess could win and left `fan` parts.
fn ideal_prices(left: usize, fan: usize) -> impl Iterator<Item = Price> {
    (1..).flat_map(move |depth: Price| {
        let late = left != 0 && depth as usize > left;
        let price = depth + if late { LOSS } else { 0 };
        std::iter::repeat_n(price, fan.saturating_pow(depth - 1))
    })
}
