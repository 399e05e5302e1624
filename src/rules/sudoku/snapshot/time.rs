//! Time spent on a puzzle.

use std::fmt;
use std::str::FromStr;

/// Whole seconds. It reads and displays as `12:34` or `1:02:34`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub u32);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 3600, self.0 / 60 % 60, self.0 % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

impl FromStr for Time {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
        text.split(':').try_fold(0, add).map(Self).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_back() {
        for (seconds, text) in [(5, "0:05"), (754, "12:34"), (3754, "1:02:34")] {
            assert_eq!(Time(seconds).to_string(), text);
            assert_eq!(text.parse(), Ok(Time(seconds)));
        }
        assert_eq!("4294967295:00".parse::<Time>(), Err(()));
    }
}
