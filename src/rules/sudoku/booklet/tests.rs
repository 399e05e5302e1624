use super::paper::{CODE_SIDE, MARGIN, Point, slots};
use super::{
    Booklet, BookletCode, CodeError, Dealing, Draft, Genre, Order, Paper, PerPage, Puzzle, QrCode,
    Recipe, Sheet, Wanted, Wording,
};
use crate::rules::codebreaking::Variant;
use crate::rules::record::Recorded;
use crate::rules::sudoku::symbols::Symbols;
use crate::rules::sudoku::testing::{PUZZLE, grid, six, x_sudoku};
use crate::rules::sudoku::{Kind, Level, Sudoku};
use crate::words::Message;

const CODE: &str =
    include_str!("../../../../tests/fixtures/formats/booklet-code-v1.txt").trim_ascii();
const CLASSIC: Genre = Genre::Sudoku(Kind::Classic);
const FOUR: Genre = Genre::Sudoku(Kind::Four);
const MASTERMIND: Genre = Genre::Code(Variant::Mastermind);

fn wording(symbols: Symbols) -> Wording {
    let text = Message::to_string;
    Wording { text, symbols }
}

fn booklet_of(sheets: Vec<Sheet>) -> Booklet {
    Booklet {
        title: "Class 4".into(),
        sheets,
        paper: Paper::A4,
        style: Draft::new(Paper::A4).style,
        address: "https://example.org/#/sudoku/".into(),
        labels: wording(Symbols::Digits).labels(Some("ABCD".into())),
    }
}

fn booklet_with(puzzles: impl IntoIterator<Item = Sudoku>) -> Booklet {
    let single = |givens| wording(Symbols::Digits).single(givens, "No. 1").puzzles;
    let puzzles = puzzles.into_iter().flat_map(single).collect();
    booklet_of(vec![Sheet {
        label: None,
        puzzles,
    }])
}

fn booklet(count: usize) -> Booklet {
    booklet_with(vec![grid(PUZZLE).into(); count])
}

fn recipe(draft: &Draft) -> Recipe {
    match draft.wanted() {
        Ok(Wanted::Fresh(recipe)) => recipe,
        other => panic!("{other:?}"),
    }
}

fn dealt(recipe: &Recipe) -> Vec<(Order, Puzzle)> {
    let mut dealing = Dealing::of(recipe);
    while let Some(order) = dealing.next_order() {
        dealing.take(order, order.make());
    }
    dealing.puzzles
}

/// Two pupils, each with a classic, a 4×4 and a code to crack.
fn class() -> Draft {
    let mut draft = Draft::new(Paper::A4);
    draft.reopen(2027);
    draft.flip_genre(MASTERMIND);
    draft.flip_genre(FOUR);
    (draft.count, draft.pupils) = ("3".into(), "2".into());
    draft.style.symbols = Symbols::Shapes;
    draft
}

fn counts(booklet: &Booklet, text: &str) -> Vec<usize> {
    booklet
        .pages()
        .iter()
        .map(|page| page.matches(text).count())
        .collect()
}

#[test]
fn the_answers_follow_the_puzzles_on_pages_of_their_own() {
    assert_eq!(counts(&booklet(13), "class=\"grid\""), [4, 4, 4, 1, 12, 1]);
    assert_eq!(counts(&booklet(5), "class=\"code\""), [4, 1, 0]);
    let blanks = PUZZLE.matches('.').count();
    assert_eq!(counts(&booklet(2), "font-weight=\"400\""), [0, 2 * blanks]);
    let mut large = booklet(5);
    (large.style.large_print, large.style.per_page) = (true, PerPage::Two);
    assert_eq!(counts(&large, "class=\"grid\""), [2, 2, 1, 4, 1]);
    large.style.answers = false;
    assert_eq!(large.pages().len(), 3);
}

#[test]
fn a_puzzle_without_a_single_solution_gets_no_answer() {
    let booklet = booklet_with([Sudoku::default()]);
    assert_eq!(counts(&booklet, "No single answer"), [0, 1]);
    assert_eq!(counts(&booklet, "font-weight=\"400\""), [0, 0]);
}

#[test]
fn a_title_stays_text_and_is_cut_to_the_page() {
    let title = format!("<b>{}", "long ".repeat(50));
    let page = Booklet {
        title,
        ..booklet(1)
    }
    .pages()
    .remove(0);
    assert!(page.contains("&lt;b&gt;long") && page.contains('…') && !page.contains("<b>"));
}

#[test]
fn grids_and_codes_keep_apart_and_inside_the_margins() {
    for (paper, per_page) in Paper::ALL
        .into_iter()
        .flat_map(|paper| PerPage::ALL.map(|n| (paper, n)))
    {
        let slots = slots(paper, per_page.columns_and_rows(), true, 30.0);
        assert_eq!(slots.len(), per_page as usize);
        let squares = slots
            .iter()
            .flat_map(|slot| [(slot.grid, slot.side), (slot.code, CODE_SIDE)]);
        let squares: Vec<(Point, f32)> = squares.collect();
        for (index, &(a, side)) in squares.iter().enumerate() {
            assert!(a.x.min(a.y) > MARGIN - 0.1);
            assert!(
                a.x + side < paper.size().x - MARGIN + 0.1 && a.y + side < paper.size().y - MARGIN
            );
            let is_apart = |&(b, other): &(Point, f32)| {
                a.x + side < b.x || b.x + other < a.x || a.y + side < b.y || b.y + other < a.y
            };
            assert!(
                squares[..index].iter().all(is_apart),
                "{paper:?} {per_page:?}"
            );
        }
    }
}

#[test]
fn only_a_public_address_gets_a_code() {
    for link in ["https://example.org/a/#/sudoku", "http://203.0.113.9:8080/"] {
        assert!(QrCode::of_link(link).is_some(), "{link}");
    }
    for host in [
        "localhost:8080",
        "127.0.0.1",
        "192.168.1.5",
        "[::1]",
        "den.local",
        "nas",
    ] {
        assert_eq!(QrCode::of_link(&format!("http://{host}/")), None, "{host}");
    }
    let address = "file:///parlour.html#/sudoku/".into();
    assert_eq!(
        counts(
            &Booklet {
                address,
                ..booklet(1)
            },
            "class=\"code\""
        ),
        [0, 0]
    );
}

#[test]
fn puzzles_are_spread_evenly_over_the_kinds_and_the_levels_that_each_has() {
    let mut draft = Draft::new(Paper::A4);
    draft.count = " ５".into();
    draft.flip_genre(MASTERMIND);
    draft.flip_level(Level::Beginner);
    let orders = recipe(&draft).orders();
    let mut expected = vec![(CLASSIC, Level::Beginner); 2];
    expected.extend([
        (CLASSIC, Level::Easy),
        (MASTERMIND, Level::Easy),
        (MASTERMIND, Level::Easy),
    ]);
    assert_eq!(
        Vec::from_iter(orders.iter().map(|it| (it.genre, it.level))),
        expected
    );
    draft.count = "9".into();
    assert!(orders.iter().all(|it| recipe(&draft).orders().contains(it)));
}

#[test]
fn the_levels_take_turns_when_each_kind_has_one_puzzle() {
    let mut draft = class();
    draft.flip_level(Level::Hard);
    draft.pupils.clear();
    draft.genres = vec![CLASSIC, Genre::Sudoku(Kind::Killer), MASTERMIND];
    let levels = Vec::from_iter(recipe(&draft).orders().iter().map(|it| it.level));
    assert_eq!(levels, [Level::Easy, Level::Hard, Level::Easy]);
}

#[test]
fn a_draft_that_cannot_be_made_says_why() {
    let refusal = |change: fn(&mut Draft)| {
        let mut draft = class();
        change(&mut draft);
        assert_eq!(draft.code(), None);
        draft.wanted().unwrap_err().to_string()
    };
    assert_eq!(refusal(|it| it.levels.clear()), "Choose a level.");
    assert_eq!(refusal(|it| it.genres.clear()), "Choose a kind of puzzle.");
    assert!(refusal(|it| it.count = "2".into()).contains("at least 3"));
    assert!(refusal(|it| it.pupils = "many".into()).contains("up to 50"));
    assert!(refusal(|it| (it.count, it.pupils) = ("20".into(), "31".into())).contains("620"));
}

#[test]
fn each_pupil_gets_a_sheet_of_their_own_with_its_rules_and_numbered_answers() {
    let draft = class();
    let recipe = recipe(&draft);
    let mut booklet = booklet_of(wording(Symbols::Shapes).fresh(&recipe, &dealt(&recipe)));
    booklet.style = draft.style;
    for (text, expected) in [
        (">Name<", [1, 1, 0, 0]),
        (">Sheet 2<", [0, 1, 0, 0]),
        (">Classic: ", [1, 1, 0, 0]),
        (">4×4: Draw each of the 4 shapes", [1, 1, 0, 0]),
        (">Mastermind: ", [1, 1, 0, 0]),
        (">2. 4×4 · Easy<", [1, 1, 0, 0]),
        ("class=\"guesses\"", [1, 1, 0, 0]),
        (">Sheet 2, puzzle 2<", [0, 0, 1, 0]),
        (">Sheet 2, puzzle 3: ", [0, 0, 0, 1]),
        ("Booklet code ABCD", [1, 1, 1, 1]),
    ] {
        assert_eq!(counts(&booklet, text), expected, "{text}");
    }
    assert_eq!(counts(&booklet, "class=\"symbol\"")[2], 2 * 16);
    assert!(counts(&booklet, "That is because")[3] > 2);
}

#[test]
fn a_puzzle_that_the_booklet_already_has_is_dealt_again() {
    let mut dealing = Dealing::of(&recipe(&class()));
    let mut take_the_same = || {
        let order = dealing.next_order().unwrap();
        dealing.take(order, six().into());
        order
    };
    let [_, second, again] = [(); 3].map(|()| take_the_same());
    assert!(again.genre == second.genre && again.seed != second.seed);
    assert_eq!(dealing.puzzles.len(), 1);
}

#[test]
fn a_published_code_makes_the_same_booklet_for_ever() {
    let mut draft = Draft::new(Paper::A4);
    let written = |(order, puzzle): (Order, Puzzle)| match (order.genre, puzzle) {
        (CLASSIC, Puzzle::Sudoku(givens)) => givens.to_string()[..18].to_owned(),
        (genre, Puzzle::Sudoku(_)) => format!("{} {:x}", genre.id(), order.seed),
        (_, Puzzle::Code(code, _)) => code.secret.to_string(),
    };
    let puzzles = Vec::from_iter(dealt(&recipe(&class())).into_iter().map(written));
    assert_eq!(
        puzzles[..3],
        ["2..5.9...57.6....4", "4x4 7ec0a010000", "542"]
    );
    assert_eq!(
        puzzles[3..],
        ["93.....2.1682.49..", "4x4 7ec0a010100", "352"]
    );
    assert_eq!(class().code().unwrap().to_string(), CODE);
    draft.follow(CODE.parse().unwrap());
    assert_eq!(draft, class());
}

#[test]
fn a_code_holds_every_choice() {
    let mut draft = class();
    (draft.genres, draft.levels) = (Genre::all().collect(), Level::WITH_BEGINNER.into());
    draft.redeal(u32::MAX);
    (draft.style.per_page, draft.style.symbols) = (PerPage::Six, Symbols::Colours);
    (draft.style.large_print, draft.style.answers) = (true, false);
    for (count, pupils) in [("200", ""), ("15", "40")] {
        (draft.count, draft.pupils) = (count.into(), pupils.into());
        let code = draft.code().unwrap();
        let typed = code
            .to_string()
            .to_lowercase()
            .replace('-', " ")
            .replace('0', "o");
        assert_eq!(typed.parse(), Ok(code));
    }
}

#[test]
fn a_code_can_be_typed_at_full_width() {
    let widen = |it: char| match it {
        '-' => 'ー',
        _ => char::from_u32(u32::from(it.to_ascii_lowercase()) + 0xfee0).unwrap(),
    };
    let typed = String::from_iter(CODE.chars().map(widen));
    assert_eq!(typed.parse::<BookletCode>().unwrap().to_string(), CODE);
}

#[test]
fn a_code_with_a_character_changed_or_lost_is_refused() {
    let code = CODE.replace('-', "");
    for place in 0..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        let changes = "0123456789ABCDEFGHJKMNPQRSTUVWXYZé".chars();
        for changed in changes
            .map(|it| format!("{before}{it}{after}"))
            .filter(|it| *it != code)
        {
            assert_eq!(
                changed.parse::<BookletCode>(),
                Err(CodeError::Mistyped),
                "{changed}"
            );
        }
    }
    assert_eq!(code[1..].parse::<BookletCode>(), Err(CodeError::Length(15)));
}

#[test]
fn a_draft_of_format_1_opens_whole_and_keeps_its_puzzles_until_it_is_printed() {
    let text = include_str!("../../../../tests/fixtures/formats/booklet-v1.txt");
    let mut draft = Draft {
        collection: Some(7),
        dealt: vec![(Level::Medium, grid(PUZZLE).into())],
        title: Some("Class 4".into()),
        ..Draft::new(Paper::Letter)
    };
    draft.style.per_page = PerPage::Six;
    assert_eq!(Draft::from_record(text).as_ref(), Ok(&draft));
    draft.reopen(1);
    draft.collection = None;
    draft.flip_level(Level::Medium);
    let inherited = draft.inherited(&recipe(&draft));
    assert_eq!(
        inherited,
        [(
            recipe(&draft).orders()[6],
            Sudoku::from(grid(PUZZLE)).into()
        )]
    );
    assert_eq!(draft.code(), None);
    draft.is_printed = true;
    draft.reopen(2);
    assert!(draft.dealt.is_empty() && draft.title.is_some() && draft.code().is_some());
}

#[test]
fn a_draft_of_format_2_opens_whole() {
    let text = include_str!("../../../../tests/fixtures/formats/booklet-v2.txt");
    let mut draft = Draft::from_record(text).unwrap();
    draft.reopen(1);
    assert_eq!(draft, class());
    assert_eq!(draft.to_record(), text);
}

#[test]
fn a_puzzle_is_drawn_and_answered_on_its_own_layout() {
    let booklet = booklet_with([six(), x_sudoku()]);
    assert_eq!(counts(&booklet, "H600V600"), [1, 1]);
    assert_eq!(counts(&booklet, "diagonal"), [1, 0], "its rules say so");
    let blanks = 36 + 81 - six().filled().len() - x_sudoku().filled().len();
    assert_eq!(counts(&booklet, "font-weight=\"400\""), [0, blanks]);
}

#[test]
fn the_usual_paper_follows_the_region() {
    let papers = ["en-US", "fr-CA", "en-GB", "de"].map(Paper::usual_for);
    assert_eq!(papers, [Paper::Letter, Paper::Letter, Paper::A4, Paper::A4]);
}
