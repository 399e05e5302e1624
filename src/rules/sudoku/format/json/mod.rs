//! JSON: boards alone, in lists or under keys, in one document or one a line.

mod keys;
mod node;
mod walk;

pub use walk::read;
