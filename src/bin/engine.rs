//! The engine's thread.

fn main() {
    parlour::start::engine();
}
