//! What a chain's length adds to its rating.

/// The tenths that a chain of this many nodes adds: one for each of 4, 6, 8, 12, 16, 24, … that
/// the number of nodes less two exceeds.
pub fn length_rating(nodes: usize) -> u8 {
    let limits = (0..).map(|n| (4 + n % 2 * 2) << (n / 2));
    limits.take_while(|limit| nodes > limit + 2).count() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_limit() {
        let nodes = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27];
        assert_eq!(
            nodes.map(length_rating),
            [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
        );
    }
}
