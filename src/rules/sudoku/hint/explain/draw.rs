//! The drawing of each pattern, with all the evidence that it rests on.

use super::drawing::{Drawing, Role};
use super::inference::{Inference, Line};
use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::finding::Finding;
use crate::rules::sudoku::hint::pattern::{Basic, Escape, Fish, Node, Pattern};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::sets;
use crate::rules::sudoku::hint::technique::Technique;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};

/// A forcing chain of more lines is too tangled to draw at once. Its stages show it.
const MOST_LINES: usize = 18;

pub fn finding(finding: &Finding, lines: &[Line], position: &Position) -> Drawing {
    let placed: Candidates = finding.effect.placed().into_iter().collect();
    Drawing::default()
        .mark(Role::Place, placed)
        .mark(Role::Remove, finding.effect.removed())
        .pattern(&finding.pattern, lines, position)
        .mark(Role::Plain, context(finding, position))
}

/// The candidates that a reader needs in view to check the pattern.
fn context(finding: &Finding, position: &Position) -> Candidates {
    let of_digit = |digit| position.select(Cells::ALL, Digits::of(digit));
    match finding.pattern {
        Pattern::Basic(Basic::NakedSet(house, ..) | Basic::HiddenSet(house, ..))
        | Pattern::Direct {
            basic: Basic::HiddenSet(house, ..),
            ..
        } => position.select(house.cells(), Digits::ALL),
        Pattern::LastSquare(..)
        | Pattern::HiddenSingle(..)
        | Pattern::NakedSingle(_)
        | Pattern::Direct { .. } => Candidates::NONE,
        Pattern::Basic(Basic::Locked { digit, .. } | Basic::Fish(Fish { digit, .. }))
        | Pattern::FinnedFish {
            fish: Fish { digit, .. },
            ..
        }
        | Pattern::Colouring { digit, .. } => of_digit(digit),
        Pattern::Chain(ref chain) => chain.only_digit().map_or(position.candidates(), of_digit),
        Pattern::Forcing(ref argument) if finding.technique == Technique::Nishio => {
            of_digit(argument.conclusion.candidate.digit)
        }
        _ => position.candidates(),
    }
}

/// What one link adds. The squares that it tells something new about are shaded.
pub fn inference(inference: &Inference) -> Drawing {
    let blank = Drawing::default();
    match *inference {
        Inference::Suppose(node, truth) => {
            let role = if truth { Role::On } else { Role::Off };
            blank.shade(node.cells).mark(role, node.candidates())
        }
        Inference::Excluded { by, losers } => {
            let marked = blank.shade(losers.cells()).mark(Role::Off, losers);
            let link = |all: Drawing, loser| all.link(nearest(by, loser), loser, false);
            losers.iter().fold(marked, link)
        }
        Inference::Forced { node, house, gone } => {
            let marked = blank
                .outline(house)
                .shade(node.cells)
                .mark(Role::On, node.candidates());
            let link = |all: Drawing, lost| all.link(lost, nearest(node, lost), true);
            gone.iter().fold(marked, link)
        }
        Inference::RunsOut { house, gone, .. } => blank
            .outline(house)
            .shade(gone.cells())
            .mark(Role::Off, gone),
        Inference::Pattern(basic, lost) => blank
            .outline(basic.houses())
            .shade(lost.cells())
            .mark(Role::Off, lost),
        Inference::Clash(candidate) | Inference::Refuted(candidate) => blank
            .shade(Cells::of(candidate.cell))
            .mark(Role::Off, candidate),
    }
}

/// The member of a group that an arrow to or from `other` meets.
fn nearest(node: Node, other: Candidate) -> Candidate {
    let (row, column) = (other.cell.row(), other.cell.column());
    let distance = |cell: &Cell| cell.row().abs_diff(row) + cell.column().abs_diff(column);
    let cell = node.cells.iter().min_by_key(distance);
    Candidate::new(cell.unwrap_or(other.cell), node.digit)
}

impl Drawing {
    fn pattern(self, pattern: &Pattern, lines: &[Line], position: &Position) -> Self {
        let all_of = |cells| position.select(cells, Digits::ALL);
        match *pattern {
            Pattern::LastSquare(house, _) => self.outline([house]),
            Pattern::HiddenSingle(house, Candidate { cell, digit }) => self
                .outline([house])
                .blocked(house.cells().without(cell), digit, position),
            Pattern::NakedSingle(single) => self.naked_single(single, position),
            Pattern::Basic(basic) => self.basic(basic, position).shade(basic.cover()),
            Pattern::Direct {
                basic,
                house,
                single,
            } => self.direct(basic, house, single, position),
            Pattern::FinnedFish { fish, fins, .. } => self
                .basic(Basic::Fish(fish), position)
                .shade(fish.cover.cells())
                .mark(Role::Other, Candidates::of_digit(fins, fish.digit)),
            Pattern::Wing { pivot, pincers, z } => self
                .wing(pincers.with(pivot), z, position)
                .outward_from(pivot, pincers, z, position),
            Pattern::WWing {
                wings,
                bridge,
                house,
                x,
                z,
            } => {
                let marked = self
                    .outline([house])
                    .wing(Cells::from_iter(wings), z, position)
                    .mark(
                        Role::Pattern,
                        Candidates::of_digit(Cells::from_iter(bridge), x),
                    );
                let at = |cell| Candidate::new(cell, x);
                let link = |all: Self, n: usize| all.link(at(bridge[n]), at(wings[n]), false);
                (0..2).fold(marked, link)
            }
            Pattern::Colouring {
                digit,
                colours,
                ref joins,
                ..
            } => {
                let marked = self
                    .mark(Role::Pattern, Candidates::of_digit(colours[0], digit))
                    .mark(Role::Other, Candidates::of_digit(colours[1], digit));
                let at = |cell| Candidate::new(cell, digit);
                joins
                    .iter()
                    .fold(marked, |all, &(from, to)| all.link(at(from), at(to), true))
            }
            Pattern::UniqueLoop {
                cells,
                pair,
                escape,
            } => self
                .shade(cells)
                .mark(Role::Pattern, position.select(cells, pair))
                .mark(Role::Other, position.select(cells, !pair))
                .escape(escape, position),
            Pattern::Bug { extras, escape } => self
                .shade(extras.cells())
                .mark(Role::Other, extras)
                .escape(escape, position),
            Pattern::AlignedPair {
                tried,
                partner,
                ref emptied,
            } => self
                .shade(Cells::of(tried.cell).with(partner))
                .mark(Role::Pattern, all_of(Cells::of(partner)))
                .mark(
                    Role::Other,
                    all_of(emptied.iter().map(|&(_, cell)| cell).collect()),
                ),
            Pattern::AlmostLocked {
                sets: [first, second],
                ..
            } => self
                .shade(first | second)
                .mark(Role::Other, all_of(first))
                .mark(Role::Pattern, all_of(second)),
            Pattern::Chain(ref chain) => {
                let houses = chain.links.iter().filter_map(|link| link.house);
                self.outline(houses.filter(|_| chain.links.len() == 2))
                    .lines(lines.iter())
            }
            Pattern::Forcing(_) => {
                let is_shown = |line: &&Line| lines.len() <= MOST_LINES || line.depth == 0;
                self.lines(lines.iter().filter(is_shown))
            }
        }
    }

    fn lines<'a>(self, lines: impl Iterator<Item = &'a Line>) -> Self {
        let parts = lines.map(|line| inference(&line.inference));
        parts.fold(self, |all, part| {
            all.with_marks_of(&part).with_links_of(&part)
        })
    }

    fn basic(self, basic: Basic, position: &Position) -> Self {
        self.outline(basic.houses())
            .mark(Role::Pattern, basic.body() & position.candidates())
    }

    fn direct(self, basic: Basic, house: House, single: Candidate, position: &Position) -> Self {
        let Candidate { cell, digit } = single;
        let lost = basic.rules_out() & position.select(house.cells(), Digits::of(digit));
        let marked = self.basic(basic, position).mark(Role::Off, lost);
        let Basic::Locked { base, cover, .. } = basic else {
            return marked;
        };
        let others = (base.cells() - cover.cells()) | (house.cells().without(cell) - lost[digit]);
        marked.outline([house]).blocked(others, digit, position)
    }

    /// Shows why none of these squares can take the digit: by as few ringed digits as will do,
    /// each with the way shaded to what it blocks, and else by the square's marks.
    fn blocked(mut self, cells: Cells, digit: Digit, position: &Position) -> Self {
        let holders = position.grid().holding(digit);
        let mut left = cells & position.open();
        while let Some(holder) = holders.iter().max_by_key(|h| (h.peers() & left).len())
            && holder.peers().intersects(left)
        {
            self.ringed.set(holder, true);
            for house in holder.houses() {
                if house.cells().intersects(left) {
                    self.shaded |= stretch(house, (left & house.cells()).with(holder));
                    left -= house.cells();
                }
            }
        }
        self.mark(Role::Gone, Candidates::of_digit(left, digit))
            .mark(Role::Plain, position.select(left, Digits::ALL))
    }

    fn naked_single(mut self, Candidate { cell, digit }: Candidate, position: &Position) -> Self {
        for other in !Digits::of(digit) {
            let holders = position.grid().holding(other);
            let mut houses = cell.houses().into_iter().rev();
            match houses.find_map(|house| (holders & house.cells()).first()) {
                Some(holder) => self.ringed.set(holder, true),
                None => self = self.mark(Role::Gone, Candidate::new(cell, other)),
            }
        }
        self.shade(sets::cells_of(cell.houses()))
    }

    fn wing(self, cells: Cells, z: Digit, position: &Position) -> Self {
        self.shade(cells)
            .mark(Role::Other, position.select(cells, Digits::of(z)))
            .mark(Role::Pattern, position.select(cells, Digits::ALL))
    }

    fn outward_from(self, pivot: Cell, pincers: Cells, z: Digit, position: &Position) -> Self {
        let lost = position.select(pincers, !Digits::of(z)).iter();
        lost.fold(self, |all, lost| {
            all.link(Candidate::new(pivot, lost.digit), lost, false)
        })
    }

    fn escape(self, escape: Escape, position: &Position) -> Self {
        match escape {
            Escape::OneSquare | Escape::OneDigit => self,
            Escape::Locked(house, _) => self.outline([house]),
            Escape::NakedSet(house, cells, digits) | Escape::HiddenSet(house, cells, digits) => {
                self.outline([house])
                    .mark(Role::Pattern, position.select(cells, digits))
            }
        }
    }
}

/// The part of a line from the first of these squares to the last, or a whole box.
fn stretch(house: House, ends: Cells) -> Cells {
    let between = |&cell: &Cell| (ends.first()..=ends.iter().last()).contains(&Some(cell));
    let squares = house.cells().iter();
    squares
        .filter(|cell| sets::is_block(house) || between(cell))
        .collect()
}
