//! How well each guess of a round was chosen, and how kindly it was answered.

use serde::{Deserialize, Serialize};

use super::skill::{compare, percent};
use crate::rules::codebreaking::strategy::{Position, narrow, part_sizes, possible_secrets};
use crate::rules::codebreaking::{Clue, Code, Sentence};
use crate::words::{Message, msg};

/// Luck that is neither good nor bad.
const EVEN: u8 = 50;

/// The coach's view of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review<Text = String> {
    /// Oldest first.
    pub guesses: Vec<GuessReview>,
    /// The mean of the guesses' skill.
    pub skill: u8,
    /// The mean luck of the guesses that were made with more than one secret possible.
    pub luck: u8,
    /// Both, in plain words.
    pub summary: Text,
}

/// The coach's view of one guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GuessReview {
    /// The guess and its answer.
    pub clue: Clue,
    /// How many secrets were possible before the guess.
    pub before: usize,
    /// And after it: 1 after a win.
    pub after: usize,
    /// From 0, a wasted guess, to 100, as good as the advice. The answer plays no part in it.
    pub skill: u8,
    /// From 0 to 100: the share of secrets that would have left more to do. 50 is even.
    pub luck: u8,
    /// How good the guess was, in plain words.
    pub verdict: Sentence,
    /// How it compares with the advice, in figures.
    pub detail: Sentence,
}

/// Reviews each guess by what was known when it was made, and reports `progress` in percent.
/// `None` if there are no clues, or they contradict each other.
pub fn review(round: &Position, progress: impl FnMut(u8)) -> Option<Review> {
    review_in(round, progress, |message| message.to_string())
}

/// [`review`], with its summary as `write` gives it.
pub fn review_in<Text>(
    round: &Position,
    mut progress: impl FnMut(u8),
    write: fn(Message) -> Text,
) -> Option<Review<Text>> {
    let mut secrets = possible_secrets(round.space, &[]);
    let mut guesses = Vec::new();
    for turn in 0..round.clues.len() {
        let as_seen = |&clue: &Clue| Clue {
            named: clue.named.filter(|_| turn >= round.unaided),
            ..clue
        };
        let clue = as_seen(&round.clues[turn]);
        let position = Position {
            feedback: clue.evidence().feedback(),
            clues: round.clues[..turn].iter().map(as_seen).collect(),
            ..*round
        };
        if turn == round.unaided && turn > 0 {
            secrets = possible_secrets(round.space, &position.clues);
        }
        let rest = narrow(&secrets, clue);
        rest.first()?;
        guesses.push(judge(&position, &secrets, clue, rest.len()));
        secrets = rest;
        progress(percent(guesses.len() as u64, round.clues.len() as u64));
    }
    let skill = mean(guesses.iter().map(|it| it.skill))?;
    let open = guesses.iter().filter(|it| it.before > 1);
    let luck = mean(open.map(|it| it.luck)).unwrap_or(EVEN);
    Some(Review {
        guesses,
        skill,
        luck,
        summary: write(summary(skill, luck)),
    })
}

fn summary(skill: u8, luck: u8) -> Message {
    let luck = match luck {
        ..40 => "poor",
        40..=60 => "ordinary",
        _ => "good",
    };
    match skill {
        95.. => msg!(round_excellent, luck),
        80.. => msg!(round_good, luck),
        55.. => msg!(round_decent, luck),
        _ => msg!(round_weak, luck),
    }
}

fn judge(position: &Position, secrets: &[Code], clue: Clue, after: usize) -> GuessReview {
    let comparison = compare(position, secrets, clue);
    let sizes = part_sizes(position.feedback, clue.guess, secrets);
    let could_win = secrets.binary_search(&clue.guess).is_ok();
    GuessReview {
        clue,
        before: secrets.len(),
        after,
        skill: comparison.skill,
        luck: luck(&sizes, could_win, if clue.wins() { 0 } else { after }),
        verdict: comparison.verdict.into(),
        detail: comparison.detail.into(),
    }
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

fn mean(values: impl Iterator<Item = u8> + Clone) -> Option<u8> {
    let sum: usize = values.clone().map(usize::from).sum();
    sum.checked_div(values.count()).map(|mean| mean as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::strategy::testing::{brute_force, position, random_rounds};
    use crate::rules::codebreaking::testing::{code, played};
    use crate::rules::codebreaking::{Feedback, Round, Rules, Space};
    use crate::rules::record::Recorded;

    fn reviewed(space: Space, allowed: usize, history: &str) -> Vec<GuessReview> {
        let round = position(space, Feedback::Counts, allowed, history);
        review(&round, |_| {}).unwrap().guesses
    }

    #[test]
    fn counts_agree_with_brute_force_and_progress_ends_at_100() {
        for round in random_rounds(4, 12) {
            let mut reported = Vec::new();
            let found = review(&round, |percent| reported.push(percent)).unwrap();
            assert_eq!(
                (reported.len(), reported.last()),
                (round.clues.len(), Some(&100))
            );
            let count = |turns| brute_force(round.space, &round.clues[..turns]).len();
            for (turn, verdict) in found.guesses.iter().enumerate() {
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
            .map(|history| reviewed(Space::MASTERMIND, 12, history).remove(0));
        assert_eq!(won.skill, missed.skill);
        assert!(won.skill < 60);
        // 625 of the 1,296 secrets have no 1, and half of those count.
        assert_eq!((won.luck, missed.luck), (99, 24));
    }

    #[test]
    fn a_winning_guess_is_not_told_that_another_would_have_told_more() {
        let won = reviewed(Space::MASTERMIND, 12, "1111 4A0B").remove(0);
        assert_eq!(
            won.verdict.to_string(),
            "It won, though the odds favoured 1123."
        );
    }

    #[test]
    fn a_relabelling_of_the_best_guess_is_as_good() {
        let opener = reviewed(Space::MASTERMIND, 12, "6454 0A1B").remove(0);
        assert_eq!(
            (opener.skill, &*opener.detail.to_string()),
            (100, "As good as 1123, a best guess.")
        );
    }

    #[test]
    fn a_verdict_is_plain_and_names_what_would_have_been_better() {
        let verdict = |guesses: &[&str]| {
            let round = played(Rules::MASTERMIND, "6546", guesses);
            let mut found = review(&round.position(), |_| {}).unwrap();
            found.guesses.pop().unwrap().verdict.to_string()
        };
        assert_eq!(
            verdict(&["1123"]),
            "Good guess. Four different colours, as in 1234, would have told a little more."
        );
        assert_eq!(
            verdict(&["4321"]),
            "Excellent guess. The coach had none better."
        );
        assert!(verdict(&["1123", "1123"]).starts_with("Wasted guess."));
    }

    #[test]
    fn a_repeated_guess_has_no_skill_and_even_luck() {
        let again = reviewed(Space::MASTERMIND, 12, "1123 1A1B, 1123 1A1B").remove(1);
        assert_eq!((again.skill, again.luck), (0, EVEN));
    }

    #[test]
    fn a_last_guess_that_cannot_win_has_no_skill() {
        let last = reviewed(Space::MASTERMIND, 2, "1123 0A0B, 1456 0A2B").remove(1);
        assert_eq!(last.skill, 0);
    }

    #[test]
    fn a_small_position_is_compared_exactly() {
        // The secret is 1114, 1115 or 1116. Trying them in turn takes 1 + 2 + 3 guesses, as does
        // 4455 at 2 + 2 + 2, while 4444 takes 2 + 2 + 3.
        let start = "1111 3A0B, 1112 3A0B, 1113 3A0B";
        let judge = |clue| reviewed(Space::MASTERMIND, 12, &format!("{start}, {clue}")).remove(3);
        assert_eq!(
            (judge("1115 4A0B").skill, judge("4455 1A0B").skill),
            (100, 100)
        );
        let poor = judge("4444 0A0B");
        assert_eq!(poor.skill, 66);
        let detail = poor.detail.to_string();
        assert!(detail.contains("takes 2.33 guesses") && detail.ends_with("takes 2.00."));
    }

    #[test]
    fn an_empty_or_contradictory_round_has_no_review() {
        for history in ["", "1111 0A0B, 1122 3A0B"] {
            let round = position(Space::MASTERMIND, Feedback::Counts, 12, history);
            assert_eq!(review(&round, |_| {}), None);
        }
    }

    #[test]
    fn guesses_are_not_judged_by_meanings_that_were_shown_later() {
        let mut round = played(Rules::BULLS_AND_COWS, "1234", &["1567", "1289"]);
        round.show_meanings();
        round.guess(code("1234")).unwrap();
        round.name_digits(3);
        let round = Round::from_record(&round.to_record()).unwrap();
        let found = review(&round.position(), |_| {}).unwrap();
        let before: Vec<_> = found.guesses.iter().map(|verdict| verdict.before).collect();
        assert_eq!(before, [5040, 480, 6]);
    }
}
