//! What each lesson says, applied word for word, with none of the hints' searches.
//!
//! The hints name a pattern by the simplest technique that fits it, and stop at sizes that keep
//! them quick. A player who has read one lesson does neither.

use std::ops::RangeInclusive;

use crate::rules::sudoku::hint::{Candidates, Position};
use crate::rules::sudoku::{Candidate, Cell, Cells, Digit, Digits, House, Technique};

/// What the technique's lesson lets a player conclude.
#[derive(Default)]
pub struct Conclusions {
    pub placed: Candidates,
    pub removed: Candidates,
}

pub fn conclusions(position: &Position, technique: Technique) -> Conclusions {
    use Technique::*;
    let mut search = Search {
        position,
        houses: House::all().map(House::cells).collect(),
        found: Conclusions::default(),
    };
    let is_plain = |links: &[Link]| links.iter().all(Link::is_plain);
    match technique {
        LastSquare => search.last_squares(),
        HiddenSingle => Digit::all().for_each(|d| search.hidden_singles(d, Cells::NONE, HOUSES)),
        NakedSingle => search.found.placed = position.select(position.cells_with(1), Digits::ALL),
        DirectPointing | Pointing => search.locked(BOXES, LINES, technique == DirectPointing),
        DirectClaiming | Claiming => search.locked(LINES, BOXES, technique == DirectClaiming),
        DirectHiddenPair | HiddenPair => search.hidden_sets(2, technique == DirectHiddenPair),
        DirectHiddenTriple | HiddenTriple => search.hidden_sets(3, technique == DirectHiddenTriple),
        HiddenQuad => search.hidden_sets(4, false),
        NakedPair => search.naked_sets(2),
        NakedTriple => search.naked_sets(3),
        NakedQuad => search.naked_sets(4),
        XWing | FinnedXWing => search.fish(2, technique == FinnedXWing),
        Swordfish | FinnedSwordfish => search.fish(3, technique == FinnedSwordfish),
        Jellyfish | FinnedJellyfish => search.fish(4, technique == FinnedJellyfish),
        Skyscraper => search.strong_links(2, &|links| {
            let [near, far] = [links[0], links[1]];
            let crossing = if near.house < 9 {
                Cell::column
            } else {
                Cell::row
            };
            is_plain(links)
                && !near.is_in_box()
                && near.house / 9 == far.house / 9
                && near.to.first().map(crossing) == far.from.first().map(crossing)
        }),
        TwoStringKite => search.strong_links(2, &|links| {
            let [near, far] = [links[0], links[1]];
            is_plain(links)
                && (near.house / 9, far.house / 9) == (0, 1)
                && near.to.first().map(Cell::block) == far.from.first().map(Cell::block)
        }),
        TurbotFish => search.strong_links(2, &|links| is_plain(links) && links[0].is_in_box()),
        EmptyRectangle => search.strong_links(2, &|links| {
            let [cross, line] = [links[0], links[1]];
            cross.is_in_box() && !cross.is_plain() && !line.is_in_box() && line.is_plain()
        }),
        GroupedStrongLinks => search.strong_links(2, &|links| !is_plain(links)),
        ThreeStrongLinks => search.strong_links(3, &|_| true),
        FourStrongLinks => search.strong_links(4, &|_| true),
        SimpleColouring => search.colouring(),
        XyWing => search.wings(false),
        XyzWing => search.wings(true),
        WWing => search.w_wings(),
        UniqueRectangle => search.unique_loops(4..=4),
        UniqueLoop => search.unique_loops(6..=18),
        Bug => search.bug(),
        WxyzWing => search.almost_locked(1..=1, 3..=3, true),
        VwxyzWing => search.almost_locked(1..=1, 4..=4, true),
        UvwxyzWing => search.almost_locked(1..=1, 5..=5, true),
        AlsXz => search.almost_locked(1..=8, 1..=8, false),
        AlignedPair => search.aligned_pairs(),
        XChain | XCycle => search.chains(Strong::InHouses, technique == XCycle),
        XyChain | YCycle => search.chains(Strong::InSquares, technique == YCycle),
        AlternatingChain | AlternatingCycle => {
            search.chains(Strong::Both, technique == AlternatingCycle);
        }
        _ => {}
    }
    search.found
}

/// Places in [`Search::houses`].
const ROWS: RangeInclusive<usize> = 0..=8;
const COLUMNS: RangeInclusive<usize> = 9..=17;
const LINES: RangeInclusive<usize> = 0..=17;
const BOXES: RangeInclusive<usize> = 18..=26;
const HOUSES: RangeInclusive<usize> = 0..=26;

struct Search<'a> {
    position: &'a Position,
    houses: Vec<Cells>,
    found: Conclusions,
}

/// A house's digit is in one end or the other. An end of several squares is a group.
#[derive(Clone, Copy)]
struct Link {
    house: usize,
    from: Cells,
    to: Cells,
}

impl Link {
    fn is_plain(&self) -> bool {
        (self.from | self.to).len() == 2
    }

    fn is_in_box(&self) -> bool {
        BOXES.contains(&self.house)
    }
}

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq)]
enum Strong {
    InHouses,
    InSquares,
    Both,
}

/// Each way to choose so many of the items.
fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        let rests = choices(&items[..last], size - 1).into_iter();
        rests.map(move |rest| [&rest[..], &[items[last]]].concat())
    };
    (size - 1..items.len()).flat_map(ending_at).collect()
}

fn subsets(cells: Cells, size: usize) -> impl Iterator<Item = Cells> {
    let choices = choices(&Vec::from_iter(cells), size);
    choices.into_iter().map(Cells::from_iter)
}

fn union(sets: impl IntoIterator<Item = Cells>) -> Cells {
    sets.into_iter().fold(Cells::NONE, |all, set| all | set)
}

/// The squares that see every one of these.
fn seeing_all(cells: Cells) -> Cells {
    cells
        .iter()
        .fold(Cells::ALL, |all, cell| all & cell.peers())
}

/// The candidates that clash with this one.
fn clashing(Candidate { cell, digit }: Candidate) -> Candidates {
    Candidates::of_digit(cell.peers(), digit)
        | Candidates::of(Cells::of(cell), Digits::ALL.without(digit))
}

impl Search<'_> {
    fn places(&self, digit: Digit, house: usize) -> Cells {
        self.position.places(digit) & self.houses[house]
    }

    fn open(&self, house: usize) -> Cells {
        self.position.open() & self.houses[house]
    }

    fn remove(&mut self, cells: Cells, digits: Digits) {
        self.found.removed |= self.position.select(cells, digits);
    }

    /// One of these squares holds the digit.
    fn one_is(&mut self, cells: Cells, digit: Digit) {
        self.remove(seeing_all(cells), Digits::of(digit));
    }

    fn last_squares(&mut self) {
        let last = HOUSES.filter_map(|house| self.open(house).only());
        self.found.placed = self.position.select(last.collect(), Digits::ALL);
    }

    /// The houses that have one place for the digit, once it is out of the `blocked` squares.
    fn hidden_singles(&mut self, digit: Digit, blocked: Cells, houses: RangeInclusive<usize>) {
        for house in houses {
            let places = self.places(digit, house);
            if let Some(cell) = (places - blocked).only()
                && (blocked.is_empty() || places.len() > 1)
            {
                self.found.placed.set(Candidate::new(cell, digit), true);
            }
        }
    }

    fn locked(
        &mut self,
        bases: RangeInclusive<usize>,
        covers: RangeInclusive<usize>,
        is_direct: bool,
    ) {
        for (digit, base) in Digit::all().flat_map(|d| bases.clone().map(move |base| (d, base))) {
            let places = self.places(digit, base);
            for cover in covers.clone() {
                let rest = self.houses[cover] - self.houses[base];
                if places.len() < 2 || !places.is_subset(self.houses[cover]) {
                    continue;
                }
                if is_direct {
                    self.hidden_singles(digit, rest, HOUSES);
                } else {
                    self.remove(rest, Digits::of(digit));
                }
            }
        }
    }

    fn naked_sets(&mut self, size: usize) {
        for house in HOUSES {
            for cells in subsets(self.open(house), size) {
                let digits = self.position.digits_in(cells);
                if digits.len() == size {
                    self.remove(self.houses[house] - cells, digits);
                }
            }
        }
    }

    fn hidden_sets(&mut self, size: usize, is_direct: bool) {
        for house in HOUSES {
            let missing = self.position.digits_in(self.open(house));
            for digits in choices(&Vec::from_iter(missing), size) {
                let cells = union(digits.iter().map(|&digit| self.places(digit, house)));
                let others = missing - Digits::from_iter(digits);
                if cells.len() != size {
                    continue;
                }
                if is_direct {
                    others
                        .iter()
                        .for_each(|other| self.hidden_singles(other, cells, house..=house));
                } else {
                    self.remove(cells, others);
                }
            }
        }
    }

    fn fish(&mut self, size: usize, is_finned: bool) {
        for (digit, (bases, covers)) in
            Digit::all().flat_map(|d| [(d, (ROWS, COLUMNS)), (d, (COLUMNS, ROWS))])
        {
            let lines_with = |cells: Cells, lines: RangeInclusive<usize>| {
                let lines = lines.map(|line| self.houses[line]);
                let crossed: Vec<_> = lines.filter(|line| line.intersects(cells)).collect();
                choices(&crossed, size).into_iter().map(union)
            };
            let (places, mut removed) = (self.position.places(digit), Cells::NONE);
            for base in lines_with(places, bases) {
                for cover in lines_with(places & base, covers.clone()) {
                    let fin = (places & base) - cover;
                    let mut boxes = self.houses[BOXES].iter();
                    match (is_finned, fin.is_empty()) {
                        (false, true) => removed |= cover - base,
                        (true, false) => {
                            let fin_box = boxes.find(|&&fin_box| fin.is_subset(fin_box));
                            removed |= fin_box.map_or(Cells::NONE, |&b| (cover - base) & b);
                        }
                        _ => {}
                    }
                }
            }
            self.remove(removed, Digits::of(digit));
        }
    }

    /// Each way round. An end is one square, or a group that shares both a line and a box.
    fn links(&self, digit: Digit) -> Vec<Link> {
        let is_end = |end: Cells| {
            let shared = self.houses.iter().filter(|&&house| end.is_subset(house));
            !end.is_empty() && shared.count() > 1
        };
        let mut links = Vec::new();
        for house in HOUSES {
            let places = self.places(digit, house);
            if places.len() == 2 || !is_end(places) {
                for from in (1..=3).flat_map(|size| subsets(places, size)) {
                    let to = places - from;
                    if is_end(from) && is_end(to) {
                        links.push(Link { house, from, to });
                    }
                }
            }
        }
        links
    }

    /// Chains of so many links on one digit, where the end of each sees the start of the next.
    fn strong_links(&mut self, length: usize, has_shape: &dyn Fn(&[Link]) -> bool) {
        for digit in Digit::all() {
            let links = self.links(digit);
            let mut chains: Vec<Vec<Link>> = links.iter().map(|&link| vec![link]).collect();
            while let Some(chain) = chains.pop() {
                let (first, last) = (chain[0], chain[chain.len() - 1]);
                if chain.len() < length {
                    let used = union(chain.iter().map(|link| link.from | link.to));
                    let seen = seeing_all(last.to);
                    let goes_on = |next: &&Link| {
                        next.from.is_subset(seen) && !(next.from | next.to).intersects(used)
                    };
                    let longer = |&next| [&chain[..], &[next]].concat();
                    chains.extend(links.iter().filter(goes_on).map(longer));
                } else if has_shape(&chain) {
                    self.one_is(first.from | last.to, digit);
                }
            }
        }
    }

    fn colouring(&mut self) {
        for Candidate { cell, digit } in self.position.candidates().iter() {
            let links: Vec<_> = self
                .links(digit)
                .into_iter()
                .filter(Link::is_plain)
                .collect();
            let spread = |colour: Cells| {
                union(
                    links
                        .iter()
                        .filter(|link| link.from.is_subset(colour))
                        .map(|link| link.to),
                )
            };
            let mut first = Cells::of(cell);
            while !spread(spread(first)).is_subset(first) {
                first |= spread(spread(first));
            }
            let seeing = |colour: Cells| union(colour.iter().map(Cell::peers));
            let both = seeing(first) & seeing(spread(first));
            self.remove(both - first - spread(first), Digits::of(digit));
            if seeing(first).intersects(first) {
                self.remove(first, Digits::of(digit));
            }
        }
    }

    fn wings(&mut self, pivot_has_z: bool) {
        let position = self.position;
        for pivot in position.cells_with(2 + usize::from(pivot_has_z)) {
            for pincers in choices(&Vec::from_iter(position.cells_with(2) & pivot.peers()), 2) {
                let [first, second] = [pincers[0], pincers[1]].map(|cell| position.digits(cell));
                let Some(z) = (first & second).only() else {
                    continue;
                };
                let xy = (first | second).without(z);
                if position.digits(pivot) == if pivot_has_z { xy.with(z) } else { xy } {
                    self.one_is(
                        Cells::from_iter(pincers).with(pivot) & position.places(z),
                        z,
                    );
                }
            }
        }
    }

    fn w_wings(&mut self) {
        let position = self.position;
        for x in Digit::all() {
            for link in self.links(x).into_iter().filter(Link::is_plain) {
                let pairs = (position.cells_with(2) & position.places(x)) - link.from - link.to;
                for first in pairs & seeing_all(link.from) {
                    for second in (pairs & seeing_all(link.to)).without(first) {
                        if position.digits(first) == position.digits(second) {
                            for z in position.digits(first).without(x) {
                                self.one_is(Cells::of(first).with(second), z);
                            }
                        }
                    }
                }
            }
        }
    }

    fn unique_loops(&mut self, sizes: RangeInclusive<usize>) {
        for pair in choices(&Vec::from_iter(Digits::ALL), 2) {
            let both = self.position.places(pair[0]) & self.position.places(pair[1]);
            let pair = Digits::from_iter(pair);
            // The squares that take one digit of the pair, and those that take the other.
            let mut loops: Vec<_> = both
                .iter()
                .map(|cell| [Cells::of(cell), Cells::NONE])
                .collect();
            while let Some(halves) = loops.pop() {
                let cells = halves[0] | halves[1];
                let extras = self.position.select(cells, Digits::ALL - pair);
                if cells.len() > *sizes.end()
                    || extras.cells().len() > 2 && extras.digits().len() > 1
                {
                    continue;
                }
                let Some(&lone) = self
                    .houses
                    .iter()
                    .find(|&&house| (house & cells).len() == 1)
                else {
                    if sizes.contains(&cells.len()) {
                        self.one_extra_is_true(extras);
                        self.two_corners(extras, pair);
                    }
                    continue;
                };
                let half = usize::from(halves[0].intersects(lone));
                for next in (both & lone) - cells - union(halves[half].iter().map(Cell::peers)) {
                    let mut longer = halves;
                    longer[half].set(next, true);
                    loops.push(longer);
                }
            }
        }
    }

    /// What follows if they are all in one square, or all one digit.
    fn one_extra_is_true(&mut self, extras: Candidates) {
        match (extras.cells().only(), extras.digits().only()) {
            (Some(cell), _) => self.remove(Cells::of(cell), Digits::ALL - extras.digits()),
            (None, Some(digit)) => self.one_is(extras.cells(), digit),
            (None, None) => {}
        }
    }

    /// Two corners with extras act as one square of a naked set, or have a strong link.
    fn two_corners(&mut self, extras: Candidates, pair: Digits) {
        let corners = extras.cells();
        for house in HOUSES {
            if corners.len() != 2 || !corners.is_subset(self.houses[house]) {
                continue;
            }
            let others = self.open(house) - corners;
            for cells in (1..=2).flat_map(|size| subsets(others, size)) {
                let digits = self.position.digits_in(cells) | extras.digits();
                if digits.len() == cells.len() + 1 {
                    self.remove(others - cells, digits);
                }
            }
            for digit in pair {
                if self.places(digit, house) == corners {
                    self.remove(corners, pair.without(digit));
                }
            }
        }
    }

    fn bug(&mut self) {
        let position = self.position;
        let mut ways = vec![Candidates::NONE];
        for cell in position.open() - position.cells_with(2) {
            let digits = Vec::from_iter(position.digits(cell));
            let extras = choices(&digits, digits.len() - 2).into_iter();
            let extras =
                extras.map(|digits| Candidates::of(Cells::of(cell), Digits::from_iter(digits)));
            ways = extras
                .flat_map(|here| ways.iter().map(move |&way| way | here))
                .collect();
        }
        for extras in ways {
            let is_paired =
                |digit, house| matches!((self.places(digit, house) - extras[digit]).len(), 0 | 2);
            if Digit::all().all(|digit| { HOUSES }.all(|house| is_paired(digit, house))) {
                if extras.len() == 1 {
                    self.found.placed |= extras;
                }
                self.one_extra_is_true(extras);
            }
        }
    }

    /// In a wing, both digits of the lone square are in the other set.
    fn almost_locked(
        &mut self,
        small: RangeInclusive<usize>,
        large: RangeInclusive<usize>,
        is_wing: bool,
    ) {
        let position = self.position;
        let sets = |sizes: RangeInclusive<usize>| -> Vec<(Cells, Digits)> {
            let in_house = |house| {
                let open = self.open(house);
                sizes.clone().flat_map(move |size| subsets(open, size))
            };
            let sets = HOUSES
                .flat_map(in_house)
                .map(|cells| (cells, position.digits_in(cells)));
            sets.filter(|(cells, digits)| digits.len() == cells.len() + 1)
                .collect()
        };
        let (small, large) = (sets(small), sets(large));
        for &(first, digits) in &small {
            let sees = Candidates::from_fn(Digits::ALL, |x| seeing_all(first & position.places(x)));
            for &(second, others) in &large {
                let shared = digits & others;
                if shared.len() < 2 || first.intersects(second) || is_wing && shared != digits {
                    continue;
                }
                let is_linked = |&x: &Digit| (second & position.places(x)).is_subset(sees[x]);
                let linked: Digits = shared.iter().filter(is_linked).collect();
                if linked.len() == 2 {
                    for (set, digits) in [(first, digits), (second, others)] {
                        for other in digits - linked {
                            self.one_is(set & position.places(other), other);
                        }
                    }
                }
                for x in linked {
                    for z in shared.without(x) {
                        self.one_is((first | second) & position.places(z), z);
                    }
                }
            }
        }
    }

    fn aligned_pairs(&mut self) {
        let position = self.position;
        let pairs = position.cells_with(2);
        for tried @ Candidate { cell, digit } in position.candidates().iter() {
            for partner in position.open().without(cell) {
                let seen = pairs & cell.peers() & partner.peers();
                let is_struck_out = |other: Digit| {
                    let both = Digits::of(digit).with(other);
                    other == digit && cell.peers().contains(partner)
                        || seen.iter().any(|square| position.digits(square) == both)
                };
                if position.digits(partner).iter().all(is_struck_out) {
                    self.found.removed.set(tried, true);
                }
            }
        }
    }

    /// The candidates that are true if this one is false.
    fn partners(&self, Candidate { cell, digit }: Candidate, strong: Strong) -> Vec<Candidate> {
        let in_square = self.position.digits(cell).without(digit).only();
        let in_square = in_square.filter(|_| strong != Strong::InHouses);
        let places = self.position.places(digit).without(cell);
        let in_houses = cell
            .houses()
            .into_iter()
            .filter_map(|house| (places & house.cells()).only());
        let in_houses = in_houses.filter(|_| strong != Strong::InSquares);
        let partners = in_houses.map(|other| Candidate::new(other, digit));
        partners
            .chain(in_square.map(|other| Candidate::new(cell, other)))
            .collect()
    }

    /// Follows the shortest chain from each candidate, supposed false, to each that it makes true.
    fn chains(&mut self, strong: Strong, is_cycle: bool) {
        let candidates = self.position.candidates();
        let weak = |from: Candidate| match strong {
            Strong::Both => clashing(from) & candidates,
            _ => Candidates::of_digit(from.cell.peers(), from.digit) & candidates,
        };
        for start in candidates.iter() {
            let mut reached = Candidates::from(start);
            let mut chains = std::collections::VecDeque::from([vec![start]]);
            while let Some(chain) = chains.pop_front() {
                for end in self.partners(chain[chain.len() - 1], strong) {
                    if chain.contains(&end) {
                        continue;
                    }
                    let has_shape = if is_cycle {
                        weak(end).contains(start)
                    } else {
                        strong == Strong::Both || end.digit == start.digit
                    };
                    if chain.len() > 1 && has_shape {
                        self.found.removed |= clashing(start) & clashing(end) & candidates;
                    }
                    for next in (weak(end) - reached)
                        .iter()
                        .filter(|next| !chain.contains(next))
                    {
                        reached.set(next, true);
                        chains.push_back([&chain[..], &[end, next]].concat());
                    }
                }
            }
        }
    }
}
