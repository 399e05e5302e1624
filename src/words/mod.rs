//! Everything that is shown or spoken, as data.
//!
//! The rules return a [`Message`]: an id from locales/, and its arguments. Only a [`Catalogue`]
//! makes text of it. The page fetches the player's language, and the library has English built in.

mod catalogue;
mod message;
mod question;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, Span, english};
pub(crate) use message::msg;
pub use message::{Message, Value, and, clauses, commas, or, sentences};
pub use question::Question;

/// What `msg!` is checked against: a struct for each English message, written by build.rs.
#[allow(non_camel_case_types, reason = "they are named by the messages' ids")]
pub mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}
