//! How well each guess of a round was chosen, and how kindly it was answered.

use serde::{Deserialize, Serialize};

use crate::rules::codebreaking::strategy::{
    Advice, Adviser, Cost, Position, Quality, information, narrow, part_sizes, possible_secrets,
};
use crate::rules::codebreaking::{Clue, Code};

/// Luck that is neither good nor bad.
const EVEN: u8 = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each guess, oldest first.
    pub verdicts: Vec<Verdict>,
    /// The mean of the guesses' skill.
    pub skill: u8,
    /// The mean luck of the guesses that were made with more than one secret possible.
    pub luck: u8,
    /// Both, in words.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub guess: Code,
    /// How many secrets were possible before the guess.
    pub before: usize,
    /// And after it: 1 after a win.
    pub after: usize,
    /// What the coach would have played.
    pub advice: Advice,
    /// From 0, a wasted guess, to 100, as good as the advice. The answer plays no part in it.
    pub skill: u8,
    /// From 0 to 100: the share of secrets that would have left more to do. 50 is even.
    pub luck: u8,
    /// How the guess compares with the advice.
    pub text: String,
}

/// Reviews the clues of `round`; `None` if there are none, or they contradict each other. The
/// first `unaided` guesses are judged without meanings, which the player saw only afterwards.
pub fn review(round: &Position, unaided: usize, progress: &mut dyn FnMut(u8)) -> Option<Review> {
    let mut secrets = possible_secrets(round.space, &[]);
    let mut verdicts = Vec::new();
    for turn in 0..round.clues.len() {
        let as_seen = |&clue: &Clue| Clue {
            named: clue.named.filter(|_| turn >= unaided),
            ..clue
        };
        let clue = as_seen(&round.clues[turn]);
        let position = Position {
            feedback: clue.evidence().feedback(),
            clues: round.clues[..turn].iter().map(as_seen).collect(),
            ..*round
        };
        if turn == unaided && turn > 0 {
            secrets = possible_secrets(round.space, &position.clues);
        }
        let rest = narrow(&secrets, clue);
        if rest.is_empty() {
            return None;
        }
        verdicts.push(judge(&position, &secrets, clue, rest.len()));
        secrets = rest;
        progress(percent(verdicts.len() as u64, round.clues.len() as u64));
    }
    let skill = mean(verdicts.iter().map(|it| it.skill))?;
    let open = verdicts.iter().filter(|it| it.before > 1);
    let luck = mean(open.map(|it| it.luck)).unwrap_or(EVEN);
    let answers = match luck {
        ..40 => "less helpful than usual",
        40..=60 => "about as helpful as usual",
        _ => "more helpful than usual",
    };
    let text = format!("Skill {skill} out of 100. Luck {luck}: the answers were {answers}.");
    Some(Review {
        verdicts,
        skill,
        luck,
        text,
    })
}

fn judge(position: &Position, secrets: &[Code], clue: Clue, after: usize) -> Verdict {
    let mut adviser = Adviser::new(position, secrets);
    let advice = adviser.advice();
    let (guess, before) = (clue.guess, secrets.len());
    let sizes = |guess| part_sizes(position.feedback, guess, secrets);
    let (own_sizes, could_win) = (sizes(guess), secrets.binary_search(&guess).is_ok());
    let rival = match advice.quality {
        Quality::Best => format!("{}, a best guess", advice.guess),
        Quality::Good => format!("{}, a good guess", advice.guess),
    };
    let (skill, text) = if guess == advice.guess {
        (100, format!("The coach too would have played {rival}."))
    } else if adviser.equates(guess, advice.guess) {
        (100, format!("As good as {rival}."))
    } else if before == 1 {
        (0, format!("Only {} could be the secret.", advice.guess))
    } else if !could_win && position.clues.len() + 1 == position.allowed {
        (
            0,
            format!("This was the last guess, and it could not win, unlike {rival}."),
        )
    } else if own_sizes.len() == 1 {
        (
            0,
            format!("Its answer was certain, so it told nothing, unlike {rival}."),
        )
    } else if let Some((own, other)) = costs(&mut adviser, guess, &advice) {
        compare_costs(own, other, before, &rival)
    } else {
        let (share, text) = compare_information(&own_sizes, &sizes(advice.guess), &rival);
        // Telling as much does not prove a guess as good as the best.
        (
            share.min(100 - u8::from(advice.quality == Quality::Best)),
            text,
        )
    };
    let left = if clue.wins() { 0 } else { after };
    let luck = luck(&own_sizes, could_win, left);
    Verdict {
        guess,
        before,
        after,
        advice,
        skill,
        luck,
        text,
    }
}

fn costs(adviser: &mut Adviser, guess: Code, advice: &Advice) -> Option<(Cost, Cost)> {
    (advice.quality == Quality::Best).then_some(())?;
    Some((adviser.cost(guess)?, adviser.cost(advice.guess)?))
}

/// Skill is the share of the wins that were kept, or else falls by 100 for a whole guess lost.
fn compare_costs(own: Cost, other: Cost, secrets: usize, rival: &str) -> (u8, String) {
    if own <= other {
        return (100, format!("As good as {rival}."));
    }
    let all = secrets as u64;
    let extra = u64::from(own.guesses.saturating_sub(other.guesses));
    let pace = percent(all.saturating_sub(extra), all).min(99);
    if own.losses > other.losses {
        let [own, other] = [own, other].map(|cost| all - u64::from(cost.losses));
        let text = format!(
            "With best play after it, it wins in time against {own} of the {secrets} secrets; \
             {rival}, wins against {other}."
        );
        return (percent(own, other).min(pace), text);
    }
    // Enough places to show the difference.
    let places = if extra * 100 < all { 3 } else { 2 };
    let [own, other] = [own, other].map(|cost| f64::from(cost.guesses) / secrets as f64);
    let text = format!(
        "With best play after it, it takes {own:.places$} guesses from here on average; \
         {rival}, takes {other:.places$}."
    );
    (pace, text)
}

/// Skill is the information of the guess, as a share of the advice's.
fn compare_information(own: &[usize], other: &[usize], rival: &str) -> (u8, String) {
    let share = percent(information(own), information(other));
    let text = match share {
        100 => format!("On average its answer tells at least as much as that of {rival}."),
        _ => format!("On average its answer tells {share}% as much as that of {rival}."),
    };
    (share, text)
}

/// The share of secrets that would have left more than `left` possible, with half of those that
/// would have left as many. A win leaves none.
fn luck(sizes: &[usize], could_win: bool, left: usize) -> u8 {
    let halves = |outcome: usize| u64::from(outcome > left) + u64::from(outcome >= left);
    let mut worse: u64 = sizes.iter().map(|&size| size as u64 * halves(size)).sum();
    if could_win {
        worse = worse - halves(1) + halves(0);
    }
    percent(worse, 2 * sizes.iter().sum::<usize>() as u64)
}

/// Rounded down, and at most 100.
fn percent(part: u64, whole: u64) -> u8 {
    (100 * part)
        .checked_div(whole)
        .map_or(100, |it| it.min(100) as u8)
}

fn mean(values: impl Iterator<Item = u8> + Clone) -> Option<u8> {
    let sum: usize = values.clone().map(usize::from).sum();
    sum.checked_div(values.count()).map(|mean| mean as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bulls_and_cows;
    use crate::rules::codebreaking::strategy::testing::{brute_force, position, random_rounds};
    use crate::rules::codebreaking::testing::{code, played};
    use crate::rules::codebreaking::{Feedback, Round, Space};
    use crate::rules::record::Recorded;

    fn verdicts(space: Space, allowed: usize, history: &str) -> Vec<Verdict> {
        let round = position(space, Feedback::Counts, allowed, history);
        review(&round, 0, &mut |_| {}).unwrap().verdicts
    }

    #[test]
    fn counts_agree_with_brute_force_and_progress_ends_at_100() {
        for round in random_rounds(4, 12) {
            let mut reported = Vec::new();
            let found = review(&round, 0, &mut |percent| reported.push(percent)).unwrap();
            assert_eq!(
                (reported.len(), reported.last()),
                (round.clues.len(), Some(&100))
            );
            let count = |turns| brute_force(round.space, &round.clues[..turns]).len();
            for (turn, verdict) in found.verdicts.iter().enumerate() {
                assert_eq!(
                    (verdict.before, verdict.after),
                    (count(turn), count(turn + 1))
                );
            }
        }
    }

    #[test]
    fn skill_does_not_depend_on_the_answer_but_luck_does() {
        let [won, missed] = ["1111 4A0B", "1111 0A0B"]
            .map(|history| verdicts(Space::MASTERMIND, 12, history).remove(0));
        assert_eq!(won.skill, missed.skill);
        assert!(won.skill < 60);
        // 625 of the 1,296 secrets have no 1, and half of those count.
        assert_eq!((won.luck, missed.luck), (99, 24));
    }

    #[test]
    fn a_relabelling_of_the_best_guess_is_as_good() {
        let opener = verdicts(Space::MASTERMIND, 12, "6454 0A1B").remove(0);
        assert_eq!(
            (opener.skill, &*opener.text),
            (100, "As good as 1123, a best guess.")
        );
    }

    #[test]
    fn a_repeated_guess_has_no_skill_and_even_luck() {
        let again = verdicts(Space::MASTERMIND, 12, "1123 1A1B, 1123 1A1B").remove(1);
        assert_eq!((again.skill, again.luck), (0, EVEN));
    }

    #[test]
    fn a_last_guess_that_cannot_win_has_no_skill() {
        let last = verdicts(Space::MASTERMIND, 2, "1123 0A0B, 1456 0A2B").remove(1);
        assert_eq!(last.skill, 0);
    }

    #[test]
    fn a_small_position_is_compared_exactly() {
        // The secret is 1114, 1115 or 1116. Trying them in turn takes 1 + 2 + 3 guesses, as does
        // 4455 at 2 + 2 + 2, while 4444 takes 2 + 2 + 3.
        let start = "1111 3A0B, 1112 3A0B, 1113 3A0B";
        let judge = |clue| verdicts(Space::MASTERMIND, 12, &format!("{start}, {clue}")).remove(3);
        assert_eq!(
            (judge("1115 4A0B").skill, judge("4455 1A0B").skill),
            (100, 100)
        );
        let poor = judge("4444 0A0B");
        assert_eq!(poor.skill, 66);
        assert!(poor.text.contains("takes 2.33 guesses") && poor.text.ends_with("takes 2.00."));
    }

    #[test]
    fn an_empty_or_contradictory_round_has_no_review() {
        for history in ["", "1111 0A0B, 1122 3A0B"] {
            let round = position(Space::MASTERMIND, Feedback::Counts, 12, history);
            assert_eq!(review(&round, 0, &mut |_| {}), None);
        }
    }

    #[test]
    fn guesses_are_not_judged_by_meanings_that_were_shown_later() {
        let mut round = played(bulls_and_cows::RULES, "1234", &["1567", "1289"]);
        round.show_meanings();
        round.guess(code("1234"), true);
        let round = Round::from_record(&round.to_record()).unwrap();
        let found = review(&round.position(false), round.unaided(), &mut |_| {}).unwrap();
        let before: Vec<_> = found
            .verdicts
            .iter()
            .map(|verdict| verdict.before)
            .collect();
        assert_eq!(before, [5040, 480, 6]);
    }
}
