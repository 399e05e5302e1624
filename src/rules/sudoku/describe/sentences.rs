//! The rules of a puzzle, and what each of its clues says.

use crate::rules::sudoku::{
    Cell, Clue, Diagonal, Digit, DotKind, HouseKind, Layout, LimitKind, LineKind, Unmarked,
};
use crate::words::{Message, and, commas, msg, or};

fn last_digit(layout: &Layout) -> Digit {
    Digit::from_index(layout.side() - 1)
}

/// Every rule of the layout that Parlour knows: its houses, then each kind of clue.
pub fn rules(layout: &Layout) -> Vec<Message> {
    let mut rules = house_rules(layout);
    rules.extend(clue_rules(layout).into_iter().map(|(_, rule)| rule));
    rules
}

/// The rules of its rows, columns, regions and other houses.
pub fn house_rules(layout: &Layout) -> Vec<Message> {
    let has = |kind| layout.houses().iter().any(|house| house.kind() == kind);
    let last = last_digit(layout);
    let mut rules = vec![match layout.box_shape() {
        _ if !has(HouseKind::Row) => msg!(rules_digits, last),
        Some((height, width)) => msg!(rules_boxes, height, width, last),
        None if has(HouseKind::Region) => msg!(rules_regions, last),
        None => msg!(rules_lines, last),
    }];
    rules.extend((layout.side() > 9).then(|| msg!(rules_letters)));
    if layout.is_partly_known() {
        return rules;
    }
    rules.extend(
        match Diagonal::BOTH.map(|diagonal| layout.has_diagonal(diagonal)) {
            [true, true] => Some(msg!(rules_both_diagonals)),
            [true, false] => Some(msg!(rules_falling_diagonal)),
            [false, true] => Some(msg!(rules_rising_diagonal)),
            [false, false] => None,
        },
    );
    rules.extend((!layout.extra_regions().is_empty()).then(|| msg!(rules_extra_regions)));
    rules.extend(
        layout
            .has_disjoint_groups()
            .then(|| msg!(rules_disjoint_groups)),
    );
    rules
}

/// The rule of each kind of clue that it has, with the first such clue.
pub fn clue_rules(layout: &Layout) -> Vec<(&Clue, Message)> {
    let mut rules: Vec<(&Clue, Message)> = Vec::new();
    for clue in known_clues(layout) {
        let rule = rule(clue, layout);
        if rules.iter().all(|(_, known)| *known != rule) {
            rules.push((clue, rule));
        }
    }
    rules
}

/// The clues of a partly known puzzle may not mean what they usually do.
pub fn known_clues(layout: &Layout) -> &[Clue] {
    if layout.is_partly_known() {
        &[]
    } else {
        layout.clues()
    }
}

/// The rule of this kind of clue.
pub fn rule(clue: &Clue, layout: &Layout) -> Message {
    match clue {
        Clue::AntiKnight(_) => msg!(rules_anti_knight),
        Clue::AntiKing(_) => msg!(rules_anti_king),
        Clue::Unmarked(Unmarked::NotConsecutive) => msg!(rules_not_consecutive),
        Clue::Unmarked(Unmarked::NotDouble) => msg!(rules_not_double),
        Clue::Unmarked(Unmarked::NotXv) => msg!(rules_not_xv),
        Clue::Cage(_) => msg!(rules_cages),
        Clue::Line(line) => match line.kind {
            LineKind::Thermometer => msg!(rules_thermometer),
            LineKind::Whisper(gap) if usize::from(gap) == layout.side().div_ceil(2) => {
                msg!(rules_whisper, gap)
            }
            LineKind::Whisper(gap) => msg!(rules_numbered_whisper, gap),
            LineKind::Renban => msg!(rules_renban),
            LineKind::Palindrome => msg!(rules_palindrome),
            LineKind::Between => msg!(rules_between),
            LineKind::RegionSum => msg!(rules_region_sum),
        },
        Clue::Arrow(arrow) if arrow.bulb.len() > 1 => msg!(rules_pill_arrow),
        Clue::Arrow(_) => msg!(rules_arrow),
        Clue::Dot(dot) => match dot.kind {
            DotKind::White(1) => msg!(rules_white_dot),
            DotKind::White(_) => msg!(rules_numbered_white_dot),
            DotKind::Black(2) => msg!(rules_black_dot),
            DotKind::Black(_) => msg!(rules_numbered_black_dot),
            DotKind::X => msg!(rules_x),
            DotKind::V => msg!(rules_v),
        },
        Clue::LittleKiller(_) => msg!(rules_little_killer),
        Clue::Sandwich(_) => msg!(rules_sandwich, last = last_digit(layout)),
        Clue::Quadruple(_) => msg!(rules_quadruple),
        Clue::Limit(limit) => match limit.kind {
            LimitKind::Even => msg!(rules_even),
            LimitKind::Odd => msg!(rules_odd),
            LimitKind::Only(_) => msg!(rules_only),
        },
    }
}

/// What this one clue says, in a short sentence.
pub fn clue(clue: &Clue, layout: &Layout) -> Message {
    match clue {
        Clue::AntiKnight(_) | Clue::AntiKing(_) | Clue::Unmarked(_) => rule(clue, layout),
        Clue::Cage(cage) => match cage.total {
            Some(total) => msg!(clue_cage, total, squares = cage.cells.len()),
            None => msg!(clue_plain_cage),
        },
        Clue::Line(line) => match line.kind {
            LineKind::Thermometer => msg!(clue_thermometer),
            LineKind::Whisper(gap) => msg!(clue_whisper, gap),
            LineKind::Renban => msg!(clue_renban),
            LineKind::Palindrome => msg!(clue_palindrome),
            LineKind::Between => msg!(clue_between),
            LineKind::RegionSum => msg!(clue_region_sum),
        },
        Clue::Arrow(arrow) if arrow.bulb.len() > 1 => msg!(clue_pill_arrow),
        Clue::Arrow(_) => msg!(clue_arrow),
        Clue::Dot(dot) => match dot.kind {
            DotKind::White(difference) => msg!(clue_white_dot, difference),
            DotKind::Black(ratio) => msg!(clue_black_dot, ratio),
            DotKind::X => msg!(clue_x),
            DotKind::V => msg!(clue_v),
        },
        Clue::LittleKiller(it) => msg!(clue_little_killer, total = it.total),
        Clue::Sandwich(it) => {
            let last = last_digit(layout);
            msg!(clue_sandwich, house = it.line, total = it.total, last)
        }
        Clue::Quadruple(it) => msg!(clue_quadruple, digits = and(it.digits.iter().copied())),
        Clue::Limit(limit) => match limit.kind {
            LimitKind::Even => msg!(clue_even),
            LimitKind::Odd => msg!(clue_odd),
            LimitKind::Only(digits) => msg!(clue_only, digits = or(digits)),
        },
    }
}

/// The same, with its squares in their order, for someone who cannot see it.
pub fn clue_with_squares(it: &Clue, layout: &Layout) -> Message {
    let cells = match it {
        Clue::Line(line) => line.cells.clone(),
        Clue::Arrow(arrow) => arrow
            .bulb
            .iter()
            .chain(arrow.line.iter().skip(1))
            .copied()
            .collect(),
        _ => it.cells(layout).iter().collect(),
    };
    msg!(
        clue_at_squares,
        cells = commas(cells),
        sentence = clue(it, layout)
    )
}

/// What the clues that bear on a square say, each sentence once.
pub fn clues_at(layout: &Layout, cell: Cell) -> Vec<Message> {
    let mut sentences = Vec::new();
    for it in drawn_at(known_clues(layout), layout, cell) {
        let sentence = clue(it, layout);
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    for house in layout.houses_of(cell) {
        let is_drawn = house.number() < layout.extra_regions().len();
        let sentence = match house.kind() {
            HouseKind::Diagonal => msg!(clue_diagonal),
            HouseKind::Extra if is_drawn => msg!(clue_extra_region),
            _ => continue,
        };
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

pub(super) fn drawn_at<'a>(
    clues: &'a [Clue],
    layout: &'a Layout,
    cell: Cell,
) -> impl Iterator<Item = &'a Clue> {
    (clues.iter()).filter(move |clue| !clue.is_global() && clue.cells(layout).contains(cell))
}
