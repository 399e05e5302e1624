//! The codes that a game allows.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::code::{Code, Symbol, Symbols};

/// Every code of one length over some symbols, with or without repeats. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Shape", into = "Shape")]
pub struct Space {
    length: u8,
    symbols: u8,
    repeats: bool,
}

/// The arguments of [`Space::new`].
type Shape = (usize, usize, bool);

impl TryFrom<Shape> for Space {
    type Error = &'static str;

    fn try_from((length, symbols, repeats): Shape) -> Result<Self, Self::Error> {
        Self::new(length, symbols, repeats).ok_or("no game has such codes")
    }
}

impl From<Space> for Shape {
    fn from(space: Space) -> Self {
        (space.length(), space.symbols.into(), space.repeats)
    }
}

impl Space {
    pub(super) const LENGTHS: RangeInclusive<usize> = 3..=Code::MAX_LENGTH;
    /// How many symbols a game can have.
    pub const SYMBOL_COUNTS: RangeInclusive<usize> = 2..=10;

    /// Four different digits.
    pub const BULLS_AND_COWS: Self = Self {
        length: 4,
        symbols: 10,
        repeats: false,
    };
    /// Four pegs of six colours.
    pub const MASTERMIND: Self = Self {
        length: 4,
        symbols: 6,
        repeats: true,
    };

    /// Codes of 3 to 6 places over 2 to 10 symbols. `None` if a number is out of range, or there
    /// are too few symbols to go without repeats.
    pub fn new(length: usize, symbols: usize, repeats: bool) -> Option<Self> {
        let in_range = Self::LENGTHS.contains(&length) && Self::SYMBOL_COUNTS.contains(&symbols);
        (in_range && (repeats || symbols >= length)).then_some(Self {
            length: length as u8,
            symbols: symbols as u8,
            repeats,
        })
    }

    /// How many places a code has.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// They are written from 1 up, and a tenth is written 0.
    pub(crate) const fn symbols(self) -> Symbols {
        match self.symbols {
            10 => Symbols::ALL,
            count => Symbols::from_bits(((1 << count) - 1) << 1),
        }
    }

    /// Whether a code may have a symbol more than once.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// How many codes there are.
    pub fn size(self) -> usize {
        (0..self.length())
            .map(|place| self.choices(place))
            .product()
    }

    /// The code at this index, below [`size`](Self::size), in ascending order.
    pub(super) fn code(self, mut index: usize) -> Code {
        let (mut code, mut free, mut run) = (Code::EMPTY, self.symbols(), self.size());
        for place in 0..self.length() {
            run /= self.choices(place);
            let symbol = free
                .iter()
                .nth(index / run)
                .unwrap_or(Symbol::from_index(0));
            index %= run;
            code = code.then(symbol);
            free.set(symbol, self.repeats);
        }
        code
    }

    /// Every code, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> + Clone {
        (0..self.size()).map(move |index| self.code(index))
    }

    /// Draws a code, each as likely as any other.
    pub(super) fn draw(self, rng: &mut impl Rng) -> Code {
        // Spelt out, so that a seed gives the same secret whatever `rand` does with ranges later.
        let size = self.size() as u64;
        let whole_runs = u64::MAX - u64::MAX % size;
        loop {
            let number = rng.next_u64();
            if number < whole_runs {
                return self.code((number % size) as usize);
            }
        }
    }

    /// How many symbols can go at this place, once those before it are chosen.
    fn choices(self, place: usize) -> usize {
        usize::from(self.symbols) - if self.repeats { 0 } else { place }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn a_space_lists_each_of_its_codes_once_in_order() {
        for (space, size) in [(Space::BULLS_AND_COWS, 5040), (Space::MASTERMIND, 1296)] {
            let codes: Vec<Code> = space.codes().collect();
            assert_eq!(codes.len(), size);
            assert!(codes.is_sorted_by(|a, b| a < b));
            assert!(codes.iter().all(|&code| space.check(code).is_ok()));
        }
    }

    #[test]
    fn a_tenth_colour_is_written_zero() {
        let zero = Symbol::from_index(0);
        assert!(!Space::new(4, 9, true).unwrap().symbols().contains(zero));
        assert!(Space::new(4, 10, true).unwrap().symbols().contains(zero));
    }

    #[test]
    fn an_impossible_combination_is_no_space() {
        assert_eq!(Space::new(5, 4, false), None);
        assert_eq!(Space::new(7, 10, true), None);
        assert_eq!(Space::new(4, 1, true), None);
        assert!(serde_json::from_str::<Space>("[4, 200, true]").is_err());
        assert_eq!(Space::new(4, 4, false).map(Space::size), Some(24));
    }

    #[test]
    fn secrets_are_drawn_evenly() {
        let space = Space::new(3, 4, false).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let draws: Vec<Code> = (0..24_000).map(|_| space.draw(&mut rng)).collect();
        for code in space.codes() {
            let count = draws.iter().filter(|&&drawn| drawn == code).count();
            assert!((880..1120).contains(&count), "{code} came {count} times");
        }
    }
}
