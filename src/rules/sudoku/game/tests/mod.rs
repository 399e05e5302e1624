//! The rules of a whole game.

mod counting;
mod playing;
mod setting_up;
mod support;
