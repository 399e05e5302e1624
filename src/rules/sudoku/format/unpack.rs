//! Compressed links, and the limits on what they unpack to.

use std::cell::Cell;
use std::ops::Range;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Cause;
use super::error::{MAX_BYTES, MAX_LINK_BYTES};

/// Unpacks links until they come to [`MAX_BYTES`] together. One that fails counts too.
#[derive(Default)]
pub struct Unpacker {
    unpacked: Cell<usize>,
}

impl Unpacker {
    pub fn is_over_limit(&self) -> bool {
        self.unpacked.get() > MAX_BYTES
    }

    /// Undoes zlib. `damaged` is the fault of anything else.
    pub fn zlib(&self, packed: &[u8], damaged: Cause) -> Result<String, Cause> {
        self.check()?;
        match decompress_to_vec_zlib_with_limit(packed, MAX_LINK_BYTES) {
            Ok(bytes) => {
                self.count(bytes.len());
                String::from_utf8(bytes).map_err(|_| damaged)
            }
            Err(error) => {
                self.count(error.output.len());
                let is_too_large = error.status == TINFLStatus::HasMoreOutput;
                Err(if is_too_large {
                    Cause::LinkTooLarge
                } else {
                    damaged
                })
            }
        }
    }

    /// Undoes LZString's base 64. `damaged` is the fault of anything else.
    pub fn lz_string(&self, code: &str, damaged: Cause) -> Result<String, Cause> {
        self.check()?;
        let mut units = Vec::new();
        let ended = expand_lz_string(code, &mut units);
        self.count(units.len());
        match ended {
            Some(()) => Ok(String::from_utf16_lossy(&units)),
            None if units.len() > MAX_LINK_BYTES => Err(Cause::LinkTooLarge),
            None => Err(damaged),
        }
    }

    fn check(&self) -> Result<(), Cause> {
        if self.is_over_limit() {
            return Err(Cause::LinksTooLarge);
        }
        Ok(())
    }

    fn count(&self, bytes: usize) {
        self.unpacked.set(self.unpacked.get() + bytes);
    }
}

/// Writes the text's UTF-16 units. `None` if the code is damaged, or they pass the limit.
///
/// The `lz-str` crate cannot stop at a limit, and a text can grow with the square of its code.
fn expand_lz_string(code: &str, units: &mut Vec<u16>) -> Option<()> {
    let sextets = code.bytes().filter_map(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| (sextet >> bit) & 1));
    let mut number = |width: u32| {
        (0..width).try_fold(0, |sum: usize, bit| {
            Some(sum | (usize::from(bits.next()?) << bit))
        })
    };
    // The phrases that have a number, as places in the text. The first three numbers are commands.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut last_start = None;
    while units.len() <= MAX_LINK_BYTES {
        let (start, next) = (units.len(), phrases.len());
        match number(next.ilog2() + 1)? {
            // A new character, of 8 or 16 bits.
            command @ (0 | 1) => {
                units.push(number(8 << command)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Some(()),
            // The phrase that this very step adds: the last one, and its own first character.
            own if own == next => {
                units.extend_from_within(last_start?..start);
                units.push(units[start]);
            }
            known => units.extend_from_within(phrases.get(known)?.clone()),
        }
        phrases.extend(last_start.map(|last| last..start + 1));
        last_start = Some(start);
    }
    None
}

/// In an address `-` stands for `/`, and a `+` may have become a space.
fn sextet(symbol: u8) -> Option<u8> {
    Some(match symbol {
        b'A'..=b'Z' => symbol - b'A',
        b'a'..=b'z' => symbol - b'a' + 26,
        b'0'..=b'9' => symbol - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::rules::sudoku::testing::rng;

    #[test]
    fn any_text_that_lz_string_packs_comes_back() {
        let mut rng = rng(3);
        let letters = ['a', 'b', '{', 'é', '数', '🧩'];
        for length in 0..300 {
            let letters = &letters[..rng.random_range(1..=letters.len())];
            let text: String = (0..length)
                .map(|_| letters.choose(&mut rng).unwrap())
                .collect();
            let code = lz_str::compress_to_base64(text.as_str());
            assert_eq!(Unpacker::default().lz_string(&code, Cause::Empty), Ok(text));
        }
    }
}
