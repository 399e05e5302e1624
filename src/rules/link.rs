//! Parlour's links, as they arrive from a message.

/// The link without the punctuation that a mail or chat program took into it: every link that
/// Parlour writes ends in a letter or a digit.
pub fn without_punctuation(link: &str) -> &str {
    let mut bare = link;
    while let Some(shorter) = without_last_mark(bare) {
        bare = shorter;
    }
    // A puzzle that was typed into a link may end in dots for its blanks.
    let missing_squares = bare
        .split_once("sudoku/v1/")
        .map_or(0, |(_, squares)| 81_usize.saturating_sub(squares.len()));
    let dots = link[bare.len()..].bytes().take_while(|&byte| byte == b'.');
    &link[..bare.len() + dots.take(missing_squares).count()]
}

/// A browser writes some marks as escapes, such as `%22` for a quotation mark.
fn without_last_mark(link: &str) -> Option<&str> {
    match link.as_bytes() {
        [start @ .., b'%', high, low] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
            Some(&link[..start.len()])
        }
        _ => link.strip_suffix(|last: char| !last.is_ascii_alphanumeric() && last != '/'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_punctuation_of_a_sentence_is_no_part_of_a_link() {
        let dotted = format!("sudoku/v1/4{}", ".".repeat(80));
        let zeros = dotted.replace('.', "0");
        for link in [
            "mastermind/4-6-12ab",
            "sudoku/learn/x-wing",
            &dotted,
            &zeros,
        ] {
            for end in [
                "",
                ")",
                ",",
                ".",
                ").",
                ".)",
                "!?",
                "...",
                "%3E",
                "%E2%80%9D,",
                "。",
            ] {
                assert_eq!(without_punctuation(&format!("{link}{end}")), link);
            }
        }
    }
}
