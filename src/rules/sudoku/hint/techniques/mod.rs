//! The techniques, one a file. Each is a function from a position to its findings there.

pub mod aligned_pair;
pub mod als;
mod basic;
pub mod bug;
pub mod chain;
pub mod colouring;
pub mod drills;
mod escape;
pub mod finned_fish;
pub mod fish;
pub mod forcing;
pub mod hidden_set;
mod length;
mod link_graph;
pub mod locked;
pub mod naked_set;
mod prelude;
pub mod single;
pub mod strong_links;
pub mod unique_loop;
pub mod w_wing;
pub mod xy_wing;
