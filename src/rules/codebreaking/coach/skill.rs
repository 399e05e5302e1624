//! How a guess compares with the coach's advice, whatever answer it then got.

use super::words::percent;
use crate::rules::codebreaking::sentence::shown;
use crate::rules::codebreaking::strategy::{
    Advice, Adviser, Cost, Position, Quality, information, part_sizes,
};
use crate::rules::codebreaking::{Clue, Code, Variant};

pub struct Comparison {
    /// From 0 to 100.
    pub skill: u8,
    /// In plain words.
    pub verdict: String,
    /// With the figures behind it.
    pub detail: String,
}

/// `secrets` are those that are possible in the position.
pub fn compare(position: &Position, secrets: &[Code], clue: Clue) -> Comparison {
    let guess = clue.guess;
    let mut adviser = Adviser::new(position, secrets);
    let advice = adviser.advice();
    let [own, other] = [guess, advice.guess].map(|it| part_sizes(position.feedback, it, secrets));
    let could_win = secrets.binary_search(&guess).is_ok();
    let rival = match advice.quality {
        Quality::Best => format!("{}, a best guess", shown(advice.guess)),
        Quality::Good => format!("{}, a good guess", shown(advice.guess)),
    };
    let wasted = |why: &str| Comparison {
        skill: 0,
        verdict: format!("Wasted guess. {why}"),
        detail: format!("The coach would have played {rival}."),
    };
    let (skill, detail) = if guess == advice.guess {
        (100, format!("The coach too would have played {rival}."))
    } else if adviser.equates(guess, advice.guess) {
        (100, format!("As good as {rival}."))
    } else if let [secret] = secrets {
        return wasted(&format!("Only {} could be the secret.", shown(secret)));
    } else if !could_win && position.clues.len() + 1 == position.allowed {
        return wasted("It was the last one, and could not be the secret.");
    } else if own.len() == 1 {
        return wasted("Its answer was certain, so it told nothing.");
    } else if let Some((own, other)) = costs(&mut adviser, guess, &advice) {
        compare_costs(own, other, secrets.len(), &rival)
    } else {
        let (share, detail) = compare_information(&own, &other, &rival);
        // Telling as much does not prove a guess as good as the best.
        let most = 100 - u8::from(advice.quality == Quality::Best);
        (share.min(most), detail)
    };
    let grade = match skill {
        100.. => "Excellent guess.",
        80.. => "Good guess.",
        55.. => "Fair guess.",
        _ => "Weak guess.",
    };
    let better = alternative(position.variant, guess, advice.guess);
    let verdict = match percent(information(&own), information(&other)) {
        _ if skill == 100 => format!("{grade} The coach had none better."),
        _ if clue.wins() => format!("It won, though the odds favoured {}.", shown(advice.guess)),
        100.. => format!("{grade} The coach preferred {}.", shown(advice.guess)),
        80.. => format!("{grade} {better} would have told a little more."),
        _ if skill >= 80 => format!("{grade} {better} would have told more."),
        _ => format!("{grade} {better} would have told much more."),
    };
    Comparison {
        skill,
        verdict,
        detail,
    }
}

/// The advice, and its pattern if that has more colours than the guess.
fn alternative(variant: Variant, guess: Code, advice: Code) -> String {
    let colours = advice.symbols().len();
    if variant == Variant::Mastermind && colours > guess.symbols().len() {
        let count = ["Two", "Three", "Four", "Five", "Six"][colours - 2];
        format!("{count} different colours, as in {},", shown(advice))
    } else {
        shown(advice)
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
