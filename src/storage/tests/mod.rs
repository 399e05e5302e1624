//! The store, over a database in memory.

mod backups;
mod collections;
mod games;
mod migration;
mod support;
