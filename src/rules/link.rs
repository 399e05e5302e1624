//! Parlour's links, as they arrive from a message.

/// The link without the punctuation that a mail or chat program took into it: every link that
/// Parlour writes ends in a letter or a digit.
pub fn without_punctuation(link: &str) -> &str {
    let mut bare = link;
    while let Some(shorter) = without_last_mark(bare) {
        bare = shorter;
    }
    // A puzzle that was typed into a link may end in dots for its blanks, or have no other square.
    if bare.contains("sudoku/v3/") && link[bare.len()..].starts_with("-.") {
        bare = &link[..=bare.len()];
    }
    let dots = link[bare.len()..].bytes().take_while(|&byte| byte == b'.');
    let blanks = dots.take(missing_squares(bare).unwrap_or(0)).count();
    &link[..bare.len() + blanks]
}

/// How many squares a Sudoku's link lacks, if it ends with its squares.
fn missing_squares(link: &str) -> Option<usize> {
    let (_, payload) = link.rsplit_once("sudoku/v")?;
    let (needed, squares) = match payload.split_once('/')? {
        (_, with_progress) if with_progress.contains('/') => return None,
        ("3", puzzle) => (
            square_count(puzzle.split_once('-')?.0)?,
            puzzle.rsplit_once('-')?.1,
        ),
        (_, squares) => (81, squares),
    };
    needed.checked_sub(squares.len())
}

/// From the first part of a layout's text. Parsing a `Layout` would bring Sudoku's code into the
/// router, which every game downloads.
fn square_count(regions: &str) -> Option<usize> {
    if let Some(jigsaw) = regions.strip_prefix('j') {
        return Some(jigsaw.len());
    }
    let (height, width) = regions.split_once('x')?;
    let side = height
        .parse::<u8>()
        .ok()?
        .checked_mul(width.parse().ok()?)?;
    Some(usize::from(side).pow(2))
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
            "sudoku/v3/2x2-1.....2..3......",
            "sudoku/v3/2x2-x-1000002003000000",
            "sudoku/v3/2x2-cage.3.0001-................",
            "sudoku/v3/j1112122233343444-1...............",
            "sudoku/v3/2x2-1000002003000000/r1c2e2-n-5-0-0-123",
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
