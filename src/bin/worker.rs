//! The engine's thread.

fn main() {
    parlour::run_worker();
}
