//! The page.

fn main() {
    parlour::start::page();
}
