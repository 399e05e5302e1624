//! The picture reader's thread.

fn main() {
    parlour::start::scanner();
}
