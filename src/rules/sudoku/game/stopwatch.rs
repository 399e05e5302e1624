//! The clock of a game.

use crate::rules::sudoku::snapshot::Time;

/// A longer gap between two readings means that the machine slept, or that its clock was set.
const LONGEST_GAP_MS: u64 = 5000;

/// Adds up the gaps between readings of a clock, so that late readings cause no drift.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    elapsed_ms: u64,
    /// The last reading, while it runs.
    last_ms: Option<u64>,
}

impl Stopwatch {
    pub fn at(time: Time) -> Self {
        Self {
            elapsed_ms: u64::from(time.0) * 1000,
            last_ms: None,
        }
    }

    pub fn time(self) -> Time {
        Time((self.elapsed_ms / 1000) as u32)
    }

    /// Takes a reading, and whether it should run from now on.
    pub fn tick(&mut self, now_ms: u64, running: bool) {
        let gap = self.last_ms.and_then(|last| now_ms.checked_sub(last));
        self.elapsed_ms += gap.filter(|&gap| gap <= LONGEST_GAP_MS).unwrap_or(0);
        self.last_ms = running.then_some(now_ms);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(readings: &[(u64, bool)]) -> Time {
        let mut watch = Stopwatch::at(Time(10));
        for &(now, running) in readings {
            watch.tick(now, running);
        }
        watch.time()
    }

    #[test]
    fn uneven_readings_add_up_exactly() {
        assert_eq!(
            after(&[(0, true), (1400, true), (1900, true), (3000, true)]),
            Time(13)
        );
    }

    #[test]
    fn a_pause_is_not_counted() {
        assert_eq!(
            after(&[(0, true), (1000, false), (4000, true), (5000, true)]),
            Time(12)
        );
    }

    #[test]
    fn sleep_and_a_clock_set_back_are_not_counted() {
        assert_eq!(
            after(&[(0, true), (3_600_000, true), (3_601_000, true)]),
            Time(11)
        );
        assert_eq!(after(&[(9000, true), (0, true), (1000, true)]), Time(11));
    }
}
