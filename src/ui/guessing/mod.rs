//! The pages of both guessing games.

use leptos::prelude::*;

#[component]
pub fn BullsAndCows() -> impl IntoView {}

#[component]
pub fn Mastermind() -> impl IntoView {}
