use std::collections::{HashMap, HashSet};

use super::advice::advise;
use super::probe::{Packed, Probe};
use super::symmetry::Symmetry;
use super::testing::{brute_force, position, random_rounds, random_rounds_in};
use super::*;
use crate::rules::codebreaking::testing::code;
use crate::rules::codebreaking::{Clue, Code, Feedback, Marks, Space, score};

/// Secrets found, guesses in all, the most for one secret, and secrets lost.
fn totals(start: &Position) -> [usize; 4] {
    let replay = Replay::of(start);
    [
        replay.found(),
        replay.total(),
        replay.worst(),
        replay.losses(),
    ]
}

#[test]
fn mastermind_with_pegs_takes_5626_guesses_and_never_more_than_five() {
    let start = position(Space::MASTERMIND, Feedback::Counts, 12, "");
    assert_eq!(totals(&start), [1296, 5626, 5, 0]);
}

#[test]
fn mastermind_with_marks_takes_4211_guesses_and_never_more_than_four() {
    let start = position(Space::MASTERMIND, Feedback::Marks, 12, "");
    assert_eq!(totals(&start), [1296, 4211, 4, 0]);
}

#[test]
fn bulls_and_cows_loses_only_50_secrets() {
    let start = position(Space::BULLS_AND_COWS, Feedback::Counts, 6, "");
    assert_eq!(totals(&start), [5040, 26_450, 7, 50]);
}

#[test]
fn bulls_and_cows_with_meanings_is_never_lost() {
    let start = position(Space::BULLS_AND_COWS, Feedback::Marks, 6, "");
    assert_eq!(totals(&start), [5040, 19_290, 5, 0]);
}

#[test]
fn the_quick_trees_are_what_the_search_grows() {
    for tree in Tree::all()
        .iter()
        .filter(|tree| tree.name() != "bulls-and-cows")
    {
        assert_eq!(tree.grow().unwrap(), tree.text, "{}", tree.name());
    }
}

#[test]
fn a_tree_serves_as_well_after_a_relabelled_opener() {
    for (feedback, opener, total) in [
        (Feedback::Counts, "6454", 5626),
        (Feedback::Marks, "5261", 4211),
    ] {
        let start = position(Space::MASTERMIND, feedback, 12, "");
        let branches = start.branches(code(opener), &brute_force(start.space, &[]));
        let rest: usize = branches.iter().map(|it| Replay::of(&it.0).total()).sum();
        assert_eq!(1 + rest, total);
    }
}

#[test]
fn a_probe_groups_secrets_as_scoring_does() {
    for round in random_rounds(5, 100) {
        let guess = round.clues[0].guess;
        let probe = Probe::new(round.feedback, guess);
        let pairs: HashSet<_> = (round.space.codes())
            .map(|it| {
                (
                    probe.reply(Packed::of(it)),
                    score(round.feedback, it, guess),
                )
            })
            .collect();
        let (replies, answers): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
        assert_eq!((replies.len(), answers.len()), (pairs.len(), pairs.len()));
    }
}

#[test]
fn symmetry_leaves_the_known_openers() {
    let openers = |space| Symmetry::of(space, &[], &brute_force(space, &[])).guesses();
    let patterns = ["1111", "1112", "1122", "1123", "1234"];
    assert_eq!(openers(Space::MASTERMIND), patterns.map(code));
    assert_eq!(openers(Space::BULLS_AND_COWS), [code("0123")]);
}

/// Losses and guesses under the best play, by trying everything: no bounds and no symmetry.
struct Plain {
    space: Space,
    feedback: Feedback,
    known: HashMap<(Vec<Code>, usize), (u32, u32)>,
}

impl Plain {
    fn best(&mut self, secrets: Vec<Code>, left: usize) -> (u32, u32) {
        let key = (secrets, left);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let costs = self
            .space
            .codes()
            .filter_map(|it| self.cost(it, &key.0, left));
        let best = costs.min().unwrap();
        self.known.insert(key, best);
        best
    }

    /// `None` for a guess that tells nothing.
    fn cost(&mut self, guess: Code, secrets: &[Code], left: usize) -> Option<(u32, u32)> {
        let mut parts = HashMap::<_, Vec<_>>::new();
        for &secret in secrets.iter().filter(|&&it| it != guess) {
            parts
                .entry(score(self.feedback, secret, guess))
                .or_default()
                .push(secret);
        }
        let mut cost = (0, secrets.len() as u32);
        for part in parts.into_values() {
            if part.len() == secrets.len() {
                return None;
            }
            let late = if left == 1 { part.len() as u32 } else { 0 };
            let (losses, guesses) = self.best(part, left.saturating_sub(1));
            cost = (cost.0 + late + losses, cost.1 + guesses);
        }
        Some(cost)
    }
}

#[test]
fn a_guess_called_best_is_best_by_a_plain_search() {
    let shapes = [
        (3, 4, true),
        (3, 5, false),
        (4, 3, true),
        (4, 4, false),
        (5, 2, true),
        (3, 6, true),
    ];
    let spaces =
        shapes.map(|(length, symbols, repeats)| Space::new(length, symbols, repeats).unwrap());
    let mut compared = 0;
    for mut round in random_rounds_in(spaces.to_vec(), 6, 400) {
        round.allowed -= round.clues.split_off(1).len();
        let secrets = brute_force(round.space, &round.clues);
        if !(3..=24).contains(&secrets.len()) {
            continue;
        }
        let mut plain = Plain {
            space: round.space,
            feedback: round.feedback,
            known: HashMap::new(),
        };
        let advice = advise(&round).unwrap();
        assert_eq!(advice.quality, Quality::Best, "{round:?}");
        let cost = plain.cost(advice.guess, &secrets, round.left()).unwrap();
        assert_eq!(cost, plain.best(secrets.clone(), round.left()), "{round:?}");

        // The review prices other guesses too.
        let other = round.space.code(compared % round.space.size());
        if let Some(expected) = plain.cost(other, &secrets, round.left()) {
            let found = Adviser::new(&round, &secrets).cost(other).unwrap();
            assert_eq!((found.losses, found.guesses), expected, "{other} {round:?}");
        }
        compared += 1;
    }
    assert!(compared > 200);
}

#[test]
fn advice_is_legal_and_always_makes_progress() {
    for round in random_rounds(7, 60) {
        let secrets = brute_force(round.space, &round.clues);
        let guess = advise(&round).unwrap().guess;
        assert!(round.space.check(guess).is_ok(), "{round:?}");
        let can_win = secrets.contains(&guess);
        let tells = part_sizes(round.feedback, guess, &secrets).len() > 1;
        assert!(can_win || tells && round.left() != 1, "{round:?}");
    }
}

#[test]
fn the_largest_boards_get_good_advice_and_are_won() {
    for (repeats, feedback) in [(true, Feedback::Counts), (false, Feedback::Marks)] {
        let mut round = position(Space::new(6, 10, repeats).unwrap(), feedback, 12, "");
        let mut qualities = Vec::new();
        while !round.clues.last().is_some_and(|clue| clue.wins()) {
            let Advice { guess, quality, .. } = advise(&round).unwrap();
            assert!(round.space.check(guess).is_ok() && round.clues.len() < 9);
            round
                .clues
                .push(Clue::new(guess, score(feedback, code("907153"), guess)));
            qualities.push(quality);
        }
        assert_eq!(qualities[1], Quality::Good);
    }
}

#[test]
fn a_proof_for_one_length_of_round_says_so() {
    let advice =
        |allowed| advise(&position(Space::MASTERMIND, Feedback::Counts, allowed, "")).unwrap();
    assert!(
        advice(12)
            .text
            .to_string()
            .starts_with("1123 is a best guess: no other is likelier to win by guess 5,")
    );
    assert!(advice(4).text.to_string().contains("win by guess 4,"));
}

#[test]
fn advice_that_cannot_be_the_secret_says_so_and_says_what_it_does() {
    let mut probes = 0;
    for round in random_rounds(8, 40) {
        let advice = advise(&round).unwrap();
        let possible = round.clues.iter().all(|clue| clue.admits(advice.guess));
        let text = advice.text.to_string();
        assert_eq!(
            text.contains("cannot be the secret, but"),
            !possible,
            "{text}"
        );
        probes += usize::from(!possible);
    }
    assert!(probes > 0);
}

#[test]
fn a_position_with_a_guess_from_another_game_is_not_deserialized() {
    let good = position(Space::MASTERMIND, Feedback::Marks, 12, "1123 +-..");
    let json = serde_json::to_string(&good).unwrap();
    assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), good);
    for guess in ["1129", "112"] {
        assert!(serde_json::from_str::<Position>(&json.replace("1123", guess)).is_err());
    }
}

#[test]
fn advice_uses_meanings_and_the_computer_does_not() {
    let plain = position(Space::BULLS_AND_COWS, Feedback::Counts, 6, "0123 2A2B");
    let mut named = plain.clone();
    named.clues[0].named = Some(Marks::of(code("0321"), code("0123")));
    assert_eq!(advise(&named).unwrap().guess, code("0321"));
    assert_eq!(
        next_guess(&named),
        advise(&plain).map(|advice| advice.guess)
    );
}

#[test]
fn contradicting_answers_get_no_guess() {
    for history in ["1234 3A1B", "1111 0A0B, 1122 3A0B"] {
        assert_eq!(
            advise(&position(Space::MASTERMIND, Feedback::Counts, 12, history)),
            None
        );
    }
}

#[test]
fn information_is_counted_in_bits() {
    assert_eq!(information(&[8]), 0);
    assert_eq!(information(&[2, 2, 2, 2]), 8 * 2 * 65_536);
    let exact = 3.0 * 3_f64.log2() * 65_536.0;
    assert!((information(&[1, 1, 1]) as f64 - exact).abs() < 6.0);
}
