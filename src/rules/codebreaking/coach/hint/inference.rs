//! The ways in which a person reasons about clues. A match is a bull or a cow.

use std::iter::repeat_n;

use super::fact::Claim::{At, AtLeast, AtMost, NotAt};
use super::fact::{Fact, Guess, copies};
use super::notes::{Notes, Step};
use crate::rules::codebreaking::{Answer, Mark, Symbol, Symbols};
use crate::words::{and, msg, or};

/// What a clue's marks say outright.
pub fn read_marks(guess: Guess) -> Vec<Step> {
    let Answer::Marks(marks) = guess.clue.evidence() else {
        return Vec::new();
    };
    let marked = || guess.code().iter().zip(marks.iter());
    let found = |symbol| {
        marked()
            .filter(|&(it, mark)| it == symbol && mark != Mark::Miss)
            .count()
    };
    let read = |kind| {
        let (mut facts, mut symbols) = (Vec::new(), Symbols::NONE);
        for (place, (symbol, _)) in marked().enumerate().filter(|(_, it)| it.1 == kind) {
            let claims: &[_] = match (kind, found(symbol)) {
                (Mark::Bull, _) => &[At(place)],
                (Mark::Cow, found) => &[AtLeast(found), NotAt(place)],
                (Mark::Miss, found) if !marked().any(|it| it == (symbol, Mark::Cow)) => {
                    &[AtMost(found)]
                }
                (Mark::Miss, found) => &[AtMost(found), NotAt(place)],
            };
            facts.extend(claims.iter().map(|&claim| Fact(claim, symbol)));
            symbols = symbols.with(symbol);
        }
        let reason = match kind {
            Mark::Bull => msg!(because_marked_right, guess, symbols = and(symbols)),
            Mark::Cow => msg!(because_marked_misplaced, guess, symbols = and(symbols)),
            Mark::Miss => {
                let name =
                    |symbol: Symbol| msg!(deduce_unmatched, symbol, another = found(symbol) > 0);
                msg!(
                    because_marked_missing,
                    guess,
                    symbols = or(symbols.iter().map(name))
                )
            }
        };
        Step::new(facts, reason, &[guess.index])
    };
    [Mark::Cow, Mark::Miss, Mark::Bull].map(read).into()
}

/// Every step that applies, the simplest first. Not all of them tell anything new.
pub fn steps(notes: &Notes, guesses: &[Guess]) -> Vec<Step> {
    let mut steps = Vec::new();
    for rule in [matches_found, matches_needed, bulls_found, bulls_needed] {
        steps.extend(guesses.iter().filter_map(|&guess| rule(notes, guess)));
    }
    steps.extend(secret_is_full(notes));
    steps.extend(just_enough_symbols(notes));
    let (symbols, places) = (notes.space.symbols().iter(), 0..notes.space.length());
    steps.extend(symbols.filter_map(|symbol| only_places(notes, symbol)));
    steps.extend(places.filter_map(|place| only_symbol(notes, place)));
    for &one in guesses {
        for &other in guesses {
            steps.extend(matches_changed(one, other));
            steps.extend(bulls_changed(one, other));
            steps.extend(nothing_shared(notes, one, other));
        }
    }
    steps
}

/// When known symbols make up a guess's matches, the rest of it matches nothing.
fn matches_found(notes: &Notes, guess: Guess) -> Option<Step> {
    let tried = |symbol| copies(guess.code(), symbol);
    let sure = |symbol| notes.least(symbol).min(tried(symbol));
    let symbols = guess.code().symbols().iter();
    (symbols.clone().map(sure).sum::<usize>() == guess.matches()).then(|| {
        let reason = msg!(because_matches_found, guess, matches = guess.matches());
        let spare = symbols.clone().filter(|&it| sure(it) < tried(it));
        Step::new(
            spare.map(|it| Fact(AtMost(sure(it)), it)),
            reason,
            &[guess.index],
        )
        .given(symbols.map(|it| Fact(AtLeast(sure(it)), it)))
    })
}

/// When just enough of a guess can still match, all of that does.
fn matches_needed(notes: &Notes, guess: Guess) -> Option<Step> {
    let tried = |symbol| copies(guess.code(), symbol);
    let able = |symbol| notes.most(symbol).min(tried(symbol));
    let symbols = guess.code().symbols().iter();
    (symbols.clone().map(able).sum::<usize>() == guess.matches()).then(|| {
        let reason = if guess.matches() == notes.space.length() {
            msg!(because_all_matched, guess)
        } else {
            msg!(because_matches_needed, guess, matches = guess.matches())
        };
        let spare = symbols.clone().filter(|&it| able(it) < tried(it));
        Step::new(
            symbols.map(|it| Fact(AtLeast(able(it)), it)),
            reason,
            &[guess.index],
        )
        .given(spare.map(|it| Fact(AtMost(able(it)), it)))
    })
}

/// When a guess's bulls are all known, the rest of it is out of place.
fn bulls_found(notes: &Notes, guess: Guess) -> Option<Step> {
    let (right, rest): (Vec<_>, Vec<_>) = (guess.code().iter().enumerate())
        .partition(|&(place, symbol)| notes.knows(Fact(At(place), symbol)));
    (right.len() == guess.bulls()).then(|| {
        let reason = msg!(because_bulls_found, guess, bulls = guess.bulls());
        let wrong = rest.into_iter().map(|(place, it)| Fact(NotAt(place), it));
        Step::new(wrong, reason, &[guess.index])
            .given(right.into_iter().map(|(place, it)| Fact(At(place), it)))
    })
}

/// When just enough of a guess can still be in place, all of that is.
fn bulls_needed(notes: &Notes, guess: Guess) -> Option<Step> {
    let (wrong, rest): (Vec<_>, Vec<_>) = (guess.code().iter().enumerate())
        .partition(|&(place, symbol)| notes.knows(Fact(NotAt(place), symbol)));
    (rest.len() == guess.bulls()).then(|| {
        let reason = msg!(because_bulls_needed, guess, bulls = guess.bulls());
        let right = rest.into_iter().map(|(place, it)| Fact(At(place), it));
        Step::new(right, reason, &[guess.index]).given(
            wrong
                .into_iter()
                .map(|(place, it)| notes.why_not(it, place)),
        )
    })
}

fn secret_is_full(notes: &Notes) -> Option<Step> {
    let (symbols, length) = (notes.space.symbols().iter(), notes.space.length());
    (symbols.clone().map(|it| notes.least(it)).sum::<usize>() == length).then(|| {
        let no_more = symbols.clone().map(|it| Fact(AtMost(notes.least(it)), it));
        Step::new(no_more, msg!(because_full, length), &[])
            .given(symbols.map(|it| Fact(AtLeast(notes.least(it)), it)))
    })
}

fn just_enough_symbols(notes: &Notes) -> Option<Step> {
    let (symbols, length) = (notes.space.symbols().iter(), notes.space.length());
    (symbols.clone().map(|it| notes.most(it)).sum::<usize>() == length).then(|| {
        let needed = symbols.clone().map(|it| Fact(AtLeast(notes.most(it)), it));
        Step::new(needed, msg!(because_just_enough, length), &[])
            .given(symbols.map(|it| Fact(AtMost(notes.most(it)), it)))
    })
}

fn only_places(notes: &Notes, symbol: Symbol) -> Option<Step> {
    let (closed, open): (Vec<_>, Vec<_>) =
        (0..notes.space.length()).partition(|&place| notes.knows(Fact(NotAt(place), symbol)));
    let needed = Fact(AtLeast(open.len()), symbol);
    notes.knows(needed).then(|| {
        let placed = open.into_iter().map(|place| Fact(At(place), symbol));
        let closed = closed.into_iter().map(|place| notes.why_not(symbol, place));
        Step::new(placed, msg!(because_only_places, symbol), &[]).given(closed.chain([needed]))
    })
}

fn only_symbol(notes: &Notes, place: usize) -> Option<Step> {
    let (barred, open): (Vec<_>, Vec<_>) =
        (notes.space.symbols().iter()).partition(|&symbol| notes.knows(Fact(NotAt(place), symbol)));
    let [symbol] = open[..] else { return None };
    let step = Step::new([Fact(At(place), symbol)], msg!(because_only_symbol), &[]);
    Some(step.given(barred.into_iter().map(|it| notes.why_not(it, place))))
}

/// When every change of symbol gained a match, the new ones match and the old ones do not.
fn matches_changed(better: Guess, worse: Guess) -> Option<Step> {
    let (now, then) = (better.code(), worse.code());
    let symbols = (now.symbols() | then.symbols()).iter();
    let changed = symbols.filter(|&it| copies(now, it) != copies(then, it));
    let added = |it| copies(now, it).saturating_sub(copies(then, it));
    let changes: usize = changed.clone().map(added).sum();
    (changes > 0 && better.matches() == worse.matches() + changes).then(|| {
        let claim = |it| if added(it) > 0 { AtLeast } else { AtMost }(copies(now, it));
        let extra = |more, less| {
            let surplus = |it| repeat_n(it, copies(more, it).saturating_sub(copies(less, it)));
            and(changed.clone().flat_map(surplus))
        };
        let (old, new) = (extra(then, now), extra(now, then));
        let reason = msg!(because_matches_changed, better, worse, changes, old, new);
        let facts = changed.map(|it| Fact(claim(it), it));
        Step::new(facts, reason, &[better.index, worse.index])
    })
}

/// When every changed place gained a bull, the new symbols are right there.
fn bulls_changed(better: Guess, worse: Guess) -> Option<Step> {
    let places = better.code().iter().enumerate();
    let changed = places.filter(|&(place, it)| it != worse.code().at(place));
    let changes = changed.clone().count();
    (changes > 0 && better.bulls() == worse.bulls() + changes).then(|| {
        let reason = msg!(because_bulls_changed, better, worse, changes);
        let facts = changed.map(|(place, it)| Fact(At(place), it));
        Step::new(facts, reason, &[better.index, worse.index])
    })
}

/// Guesses with no symbol in common match different parts of the secret, and the symbols in
/// neither have what is left.
fn nothing_shared(notes: &Notes, one: Guess, other: Guess) -> Option<Step> {
    let (first, second) = (one.code().symbols(), other.code().symbols());
    if one.index > other.index || first.intersects(second) {
        return None;
    }
    let (length, found) = (notes.space.length(), one.matches() + other.matches());
    let rest = notes.space.symbols() - first - second;
    let (claim, reason) = match length.checked_sub(found)? {
        0 => (AtMost(0), msg!(because_share_all, one, other)),
        missing if missing == rest.len() && !notes.space.repeats() => (
            AtLeast(1),
            msg!(because_share_some, one, other, found, length),
        ),
        _ => return None,
    };
    let facts = rest.iter().map(|it| Fact(claim, it));
    Some(Step::new(facts, reason, &[one.index, other.index]))
}
