//! The page for the other three games.

fn main() {
    parlour::start::table();
}
