//! Random play in two tabs on each of two devices, which hear of each other late, are reloaded,
//! and restore each other's backups.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::support::{Device, Tab};
use crate::rules::codebreaking::session::{Challenge, Occasion, Request, Session, Tally};
use crate::rules::codebreaking::{Code, Variant};
use crate::rules::record::{Record, Recorded};
use crate::rules::tic_tac_toe::session::{Opponent, Session as TicTacToe};
use crate::rules::tic_tac_toe::{Cell, Player};
use crate::storage::values::Kind;

const SEEDS: u64 = 40;
const STEPS: usize = 60;
/// The most changes that a tab makes before it hears of the other.
const LAG: usize = 3;
const LINK: &str = include_str!("../../../../tests/fixtures/formats/challenge-link-v1.txt");

/// What the players know that they have done.
trait Model: Default {
    const KIND: Kind;
    fn act(&mut self, tab: &mut Tab, dice: &mut Dice);
    /// Checks a device that has heard of everything.
    fn check(&self, tab: &mut Tab, seed: u64);
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0.next_u32() as usize % sides
    }
}

fn settle(tabs: &mut [Tab; 2], kind: Kind) {
    for _ in 0..2 {
        tabs.iter_mut().for_each(Tab::hear);
    }
    if let [Some(first), Some(second)] = tabs.each_ref().map(|it| it.values.record(kind.name)) {
        assert_eq!(first, second);
    }
}

fn run<M: Model>(seed: u64) {
    let (mut model, mut dice) = (M::default(), Dice(Xoshiro256PlusPlus::seed_from_u64(seed)));
    let devices = [Device::new(), Device::new()];
    let open = |device: usize, dice: &mut Dice| devices[device].tab(dice.0.next_u64());
    let mut tabs = [0, 1].map(|device| [(); 2].map(|()| open(device, &mut dice)));
    let mut backups = vec![Vec::new()];
    for _ in 0..STEPS {
        let device = dice.roll(2);
        for _ in 0..=dice.roll(LAG) {
            let tab = &mut tabs[device][dice.roll(2)];
            match dice.roll(12) {
                0 => backups.push(tab.back_up()),
                1 => tab.restore(&backups[dice.roll(backups.len())]),
                2 => tab.hear(),
                _ => model.act(tab, &mut dice),
            }
        }
        settle(&mut tabs[device], M::KIND);
        if dice.roll(6) == 0 {
            tabs[device][dice.roll(2)] = open(device, &mut dice);
        }
    }
    for (from, to) in [(0, 1), (1, 0)] {
        let backup = open(from, &mut dice).back_up();
        let mut tab = open(to, &mut dice);
        tab.restore(&backup);
        let once = tab.back_up();
        tab.restore(&backup);
        assert_eq!(tab.back_up(), once, "seed {seed}");
        model.check(&mut open(to, &mut dice), seed);
    }
}

/// The values of a record's lines of this name.
fn lines(record: &str, name: &'static str) -> Vec<String> {
    let record = Record::parse(record).unwrap();
    record.texts(name).map(String::from).collect()
}

/// The value of a field, in a round that is written as one line.
fn fields<'a>(round: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let fields = round.split("; ").filter_map(|field| field.split_once(": "));
    fields
        .filter(move |field| field.0 == name)
        .map(|field| field.1)
}

/// A daily round or a challenge is one round on every device.
fn identity(round: &str) -> String {
    let names = ["date", "challenge", "id"];
    let mut values = names.into_iter().flat_map(|name| fields(round, name));
    values.next().unwrap().into()
}

#[derive(Default)]
struct Mastermind {
    guesses: BTreeMap<String, BTreeSet<Code>>,
    /// The rounds that a player has won, given up or left.
    ended: BTreeSet<String>,
}

impl Model for Mastermind {
    const KIND: Kind = Kind::MASTERMIND;

    fn act(&mut self, tab: &mut Tab, dice: &mut Dice) {
        tab.play(Self::KIND, |game: &mut Session, rng| {
            let open = lines(&game.to_record(), "round").remove(0);
            let (round, was_over) = (identity(&open), game.round().is_over());
            let is_daily = matches!(game.occasion(), Some(Occasion::Daily(_)));
            let request = match dice.roll(14) {
                0 | 1 => Request::NewRound,
                2 => Request::Daily((2026_1225 + dice.roll(3) as u32).try_into().unwrap()),
                3 => Request::Challenge(Challenge::read(Variant::Mastermind, LINK.trim()).unwrap()),
                4 => Request::Resume,
                roll => {
                    let secret = fields(&open, "secret").next().unwrap().parse().unwrap();
                    let miss = game.round().rules().space().codes().nth(dice.roll(100));
                    let guess: Code = if roll == 5 { secret } else { miss.unwrap() };
                    if !was_over {
                        game.submit(&guess.to_string()).unwrap();
                        self.guesses.entry(round.clone()).or_default().insert(guess);
                        self.ended.extend(game.round().is_over().then_some(round));
                    }
                    return;
                }
            };
            if game.stake(&request).is_some() && !is_daily {
                self.ended.insert(round);
            }
            game.grant(request, rng);
        });
    }

    fn check(&self, tab: &mut Tab, seed: u64) {
        let game: Session = tab.game(Self::KIND);
        let record = game.to_record();
        let (rounds, entries) = (lines(&record, "round"), lines(&record, "entry"));
        let mut counted = 0;
        for (round, guesses) in &self.guesses {
            let tries = rounds.iter().filter(|it| identity(it) == *round);
            let id = tries.clone().flat_map(|it| fields(it, "id")).next();
            let is_counted = entries
                .iter()
                .any(|it| it.split(' ').next() == id.or(Some(round)));
            counted += u64::from(is_counted);
            // Two tabs can use up a round's guesses between them.
            let may_have_ended = self.ended.contains(round) || guesses.len() >= 12;
            assert!(
                is_counted || !self.ended.contains(round),
                "seed {seed}: {round}"
            );
            assert!(!is_counted || may_have_ended, "seed {seed}: {round}");
            let kept = tries.flat_map(|it| fields(it, "guess"));
            let kept: BTreeSet<Code> = kept.map(|it| it[..4].parse().unwrap()).collect();
            assert!(is_counted || kept == *guesses, "seed {seed}: {round}");
        }
        let played: u64 = game.tallies().iter().map(Tally::played).sum();
        assert_eq!(played, counted, "seed {seed}");
    }
}

#[derive(Default)]
struct Noughts {
    squares: BTreeMap<String, BTreeSet<String>>,
}

impl Model for Noughts {
    const KIND: Kind = Kind::TIC_TAC_TOE;

    fn act(&mut self, tab: &mut Tab, dice: &mut Dice) {
        tab.play(Self::KIND, |game: &mut TicTacToe, rng| {
            let id = lines(&game.to_record(), "id").remove(0);
            let square = Cell::at(dice.roll(3), dice.roll(3)).unwrap();
            if game.round().board().outcome().is_some() {
                game.new_round(Opponent::Friend, Player::X, rng);
            } else if dice.roll(10) == 0 {
                game.resume();
            } else if game.play(square, rng).is_ok() {
                let squares = self.squares.entry(id).or_default();
                squares.insert(square.to_string());
            }
        });
    }

    fn check(&self, tab: &mut Tab, seed: u64) {
        let game: TicTacToe = tab.game(Self::KIND);
        let record = game.to_record();
        let mut rounds = lines(&record, "aside");
        rounds.push(game.round().to_record().trim_end().replace('\n', "; "));
        let entries = lines(&record, "entry");
        let mut counted: BTreeSet<_> = entries.iter().flat_map(|it| it.split(' ').next()).collect();
        let open = lines(&record, "id").remove(0);
        counted.extend(game.round().board().outcome().map(|_| open.as_str()));
        assert_eq!(
            game.score().iter().sum::<u32>() as usize,
            counted.len(),
            "seed {seed}"
        );
        for (id, squares) in &self.squares {
            let tries = rounds.iter().filter(|it| identity(it) == *id);
            let kept = tries.flat_map(|it| fields(it, "move")).map(String::from);
            let is_whole = kept.collect::<BTreeSet<_>>() == *squares;
            assert!(
                is_whole || counted.contains(id.as_str()),
                "seed {seed}: {id}"
            );
        }
    }
}

#[test]
fn no_guess_is_lost_and_a_round_counts_once() {
    (0..SEEDS).for_each(run::<Mastermind>);
}

#[test]
fn no_mark_is_lost_and_a_round_of_tic_tac_toe_counts_once() {
    (0..SEEDS).for_each(run::<Noughts>);
}
