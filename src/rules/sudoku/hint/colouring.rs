//! Simple colouring: where a house has two places for a digit, exactly one of them holds it.

use super::prelude::*;

/// Squares joined by such houses. All of one colour hold the digit, and none of the other.
struct Cluster {
    digit: Digit,
    colours: [Cells; 2],
    joins: Vec<(Cell, Cell)>,
}

pub fn find(position: &Position) -> Option<Finding> {
    Digit::all().find_map(|digit| {
        let mut starts = position.places(digit).iter();
        starts.find_map(|start| Cluster::grow(position, digit, start).conclude(position))
    })
}

impl Cluster {
    fn grow(position: &Position, digit: Digit, start: Cell) -> Self {
        let mut colours = [Cells::of(start), Cells::NONE];
        let mut joins = Vec::new();
        let mut pending = vec![(start, 0)];
        while let Some((cell, colour)) = pending.pop() {
            for house in cell.houses() {
                let others = (position.places(digit) & house.cells()).without(cell);
                let coloured = colours[0] | colours[1];
                if let Some(other) = others.only().filter(|&other| !coloured.contains(other)) {
                    colours[1 - colour].set(other, true);
                    joins.push((cell, other));
                    pending.push((other, 1 - colour));
                }
            }
        }
        Self {
            digit,
            colours,
            joins,
        }
    }

    fn conclude(self, position: &Position) -> Option<Finding> {
        let Self { digit, colours, .. } = self;
        let seen = colours.map(|cells| cells.iter().fold(Cells::NONE, |all, c| all | c.peers()));
        let clash = (0..2).find(|&colour| seen[colour].intersects(colours[colour]));
        let removed = match clash {
            Some(colour) => colours[colour],
            None => position.places(digit) & seen[0] & seen[1],
        };
        let removed = Candidates::of_digit(removed, digit);
        Finding::removing(Technique::SimpleColouring, removed, move |position| {
            let reason = match clash {
                Some(colour) => format!(
                    "The colour of {} meets itself in a house, and cannot be the one.",
                    and(seen[colour] & colours[colour])
                ),
                None => format!("A square that sees both colours cannot be {digit}."),
            };
            self.explain(position, &reason)
        })
    }

    fn explain(&self, position: &Position, reason: &str) -> Explanation {
        let Self {
            digit,
            colours: [first, second],
            ..
        } = *self;
        let explanation = Explanation::new(format!(
            "Wherever a house has just two places for {digit}, give them opposite colours. Either \
             {} are all {digit}, or {} are. {reason}",
            and(first),
            and(second)
        ))
        .look_at_digit(position, digit)
        .mark(Role::Pattern, Candidates::of_digit(first, digit))
        .mark(Role::Other, Candidates::of_digit(second, digit));
        self.joins
            .iter()
            .fold(explanation, |explanation, &(from, to)| {
                explanation.link(Candidate::new(from, digit), Candidate::new(to, digit), true)
            })
    }
}
