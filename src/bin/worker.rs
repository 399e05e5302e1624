//! The engine's thread.

fn main() {
    parlour::start::worker();
}
