//! How a guess compares with the coach's advice, whatever answer it then got.

use crate::rules::codebreaking::strategy::{
    Advice, Adviser, Cost, Position, Quality, information, part_sizes,
};
use crate::rules::codebreaking::{Clue, Code, Variant};
use crate::words::{Message, msg, sentences};

pub struct Comparison {
    /// From 0 to 100.
    pub skill: u8,
    /// In plain words.
    pub verdict: Message,
    /// With the figures behind it.
    pub detail: Message,
}

/// `secrets` are those that are possible in the position.
pub fn compare(position: &Position, secrets: &[Code], clue: Clue) -> Comparison {
    let guess = clue.guess;
    let mut adviser = Adviser::new(position, secrets);
    let advice = adviser.advice();
    let (rival, best) = (advice.guess, advice.quality == Quality::Best);
    let [own, other] = [guess, rival].map(|it| part_sizes(position.feedback, it, secrets));
    let share = percent(information(&own), information(&other));
    let could_win = secrets.binary_search(&guess).is_ok();
    let wasted = |verdict| Comparison {
        skill: 0,
        verdict,
        detail: msg!(skill_coach_played, rival, best),
    };
    let (skill, detail) = if guess == rival {
        (100, msg!(skill_coach_agrees, rival, best))
    } else if adviser.equates(guess, rival) {
        (100, msg!(skill_as_good, rival, best))
    } else if let &[secret] = secrets {
        return wasted(msg!(skill_wasted_known, secret));
    } else if !could_win && position.clues.len() + 1 == position.allowed {
        return wasted(msg!(skill_wasted_last));
    } else if own.len() == 1 {
        return wasted(msg!(skill_wasted_certain));
    } else if let Some((own, other)) = costs(&mut adviser, guess, &advice) {
        compare_costs(own, other, secrets.len(), rival)
    } else if share == 100 {
        // Telling as much does not prove a guess as good as the best.
        (100 - u8::from(best), msg!(skill_tells_as_much, rival, best))
    } else {
        (share, msg!(skill_tells_less, share, rival, best))
    };
    let graded = |remark| Message::from(sentences([grade(skill), remark]));
    let outdone = |margin| graded(tells_more(position.variant, guess, rival, margin));
    let verdict = match share {
        _ if skill == 100 => graded(msg!(skill_none_better)),
        _ if clue.wins() => msg!(skill_won_anyway, rival),
        100.. => graded(msg!(skill_preferred, rival)),
        80.. => outdone("little"),
        _ if skill >= 80 => outdone("some"),
        _ => outdone("much"),
    };
    Comparison {
        skill,
        verdict,
        detail,
    }
}

/// Rounded down, and at most 100.
pub fn percent(part: u64, whole: u64) -> u8 {
    (100 * part)
        .checked_div(whole)
        .map_or(100, |it| it.min(100) as u8)
}

fn grade(skill: u8) -> Message {
    match skill {
        100.. => msg!(skill_excellent),
        80.. => msg!(skill_good),
        55.. => msg!(skill_fair),
        _ => msg!(skill_weak),
    }
}

/// Names the advice, and its pattern if that has more colours than the guess.
fn tells_more(variant: Variant, guess: Code, rival: Code, margin: &str) -> Message {
    let colours = rival.symbols().len();
    if variant == Variant::Mastermind && colours > guess.symbols().len() {
        msg!(skill_more_colours, colours, rival, margin)
    } else {
        msg!(skill_tells_more, rival, margin)
    }
}

fn costs(adviser: &mut Adviser, guess: Code, advice: &Advice) -> Option<(Cost, Cost)> {
    (advice.quality == Quality::Best).then_some(())?;
    Some((adviser.cost(guess)?, adviser.cost(advice.guess)?))
}

/// Skill is the share of the wins that were kept, or else falls by 100 for a whole guess lost.
fn compare_costs(own: Cost, other: Cost, secrets: usize, rival: Code) -> (u8, Message) {
    if own <= other {
        return (100, msg!(skill_as_good, rival, best = true));
    }
    let all = secrets as u64;
    let extra = u64::from(own.guesses.saturating_sub(other.guesses));
    let pace = percent(all.saturating_sub(extra), all).min(99);
    if own.losses > other.losses {
        let [own, other] = [own, other].map(|cost| all - u64::from(cost.losses));
        let text = msg!(skill_wins_fewer, own, secrets, rival, other);
        return (percent(own, other).min(pace), text);
    }
    // Enough places to show the difference.
    let places = if extra * 100 < all { 3 } else { 2 };
    let mean = |cost: Cost| {
        let digits = format!("{:.places$}", f64::from(cost.guesses) / secrets as f64);
        let (whole, fraction) = digits.split_once('.').unwrap_or_default();
        msg!(guessing_decimal, whole, fraction)
    };
    let (own, other) = (mean(own), mean(other));
    (pace, msg!(skill_takes_longer, own, rival, other))
}
