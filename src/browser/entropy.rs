//! Randomness from the browser.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wasm_bindgen::UnwrapThrowExt;

/// A generator with a fresh seed from `crypto.getRandomValues`, which every browser that runs
/// WebAssembly has.
pub fn rng() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok().unwrap_throw();
    Xoshiro256PlusPlus::from_seed(seed)
}
