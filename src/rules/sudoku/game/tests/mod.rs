//! The rules of a whole game.

mod counting;
mod playing;
mod reporting;
mod setting_up;
mod support;
