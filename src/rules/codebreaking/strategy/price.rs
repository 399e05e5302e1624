//! What a strategy costs, and the least that a guess can cost.

use super::table::{Guess, Secret, Table, WIN};

/// What a strategy costs, summed over the secrets. The lower the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Secrets that are not found in time.
    pub losses: u32,
    /// Guesses, when play goes on until every secret is found.
    pub guesses: u32,
}

/// A [`Cost`] as one number, so that costs add and subtract.
pub type Price = u32;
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

/// What bounds the play from some position on.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Guesses left; 0 stands for no limit.
    pub left: usize,
    /// No guess leaves more parts than this.
    pub fan: usize,
}

impl Limits {
    pub fn after_a_guess(self) -> Self {
        let left = self.left.saturating_sub(1);
        Self { left, ..self }
    }

    /// What the next guess adds for each secret that it misses, besides the guess itself.
    pub fn miss(self) -> Price {
        if self.left == 1 { LOSS } else { 0 }
    }

    /// The price of this many secrets, if every guess could win and left the most parts.
    pub fn floor(self, secrets: usize) -> Price {
        self.ideal_prices().take(secrets).sum()
    }

    fn ideal_prices(self) -> impl Iterator<Item = Price> {
        (1..).flat_map(move |depth: Price| {
            let late = self.left != 0 && depth as usize > self.left;
            let price = depth + if late { LOSS } else { 0 };
            std::iter::repeat_n(price, self.fan.saturating_pow(depth - 1))
        })
    }
}

/// A guess, as far as the sizes of its parts tell.
pub struct Prospect {
    pub guess: Guess,
    pub floor: Price,
    /// The sum of the squares of the sizes.
    spread: u32,
}

impl Prospect {
    /// The lower, the sooner it is worth trying. The floor is a poor guide until the last two
    /// guesses, where it counts the losses exactly.
    pub fn rank(&self, left: usize) -> impl Ord + use<> {
        let floor = if matches!(left, 1 | 2) { self.floor } else { 0 };
        (floor, self.spread, self.guess)
    }
}

/// Sizes up each guess that tells something, and finds the most parts that any leaves.
pub fn size_up(
    table: &Table,
    set: &[Secret],
    guesses: &[Guess],
    limits: Limits,
) -> (Vec<Prospect>, usize) {
    let mut floors = vec![0];
    for price in limits.after_a_guess().ideal_prices().take(set.len()) {
        floors.push(floors[floors.len() - 1] + price + limits.miss());
    }
    let rows: Vec<_> = set.iter().map(|&secret| table.row(secret)).collect();
    let (mut prospects, mut fan) = (Vec::with_capacity(guesses.len()), 1);
    let mut sizes = [0_u32; 256];
    for &guess in guesses {
        for row in &rows {
            sizes[usize::from(row[guess])] += 1;
        }
        sizes[usize::from(WIN)] = 0;
        let (mut floor, mut spread, mut parts) = (set.len() as Price, 0, 0);
        for size in sizes[1..table.fan() + 1].iter_mut().map(std::mem::take) {
            floor += floors[size as usize];
            spread += size * size;
            parts += usize::from(size > 0);
        }
        fan = fan.max(parts);
        if (spread as usize) < set.len().pow(2) {
            prospects.push(Prospect {
                guess,
                floor,
                spread,
            });
        }
    }
    (prospects, fan)
}
