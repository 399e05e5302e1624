use super::paper::{CODE_SIDE, MARGIN, Point, slots};
use super::{Booklet, Draft, Labels, Paper, PerPage, PrintedPuzzle, QrCode, Wanted};
use crate::rules::record::Recorded;
use crate::rules::sudoku::testing::{PUZZLE, grid, six, x_sudoku};
use crate::rules::sudoku::{Level, Sudoku};

fn booklet(count: usize) -> Booklet {
    let puzzle = |number| PrintedPuzzle {
        givens: grid(PUZZLE).into(),
        caption: format!("No. {number}"),
    };
    Booklet {
        title: "Class 4".into(),
        puzzles: (1..=count).map(puzzle).collect(),
        paper: Paper::A4,
        per_page: PerPage::Four,
        large_print: false,
        answers: true,
        address: "https://example.org/#/sudoku/".into(),
        labels: Labels {
            answers: "Answers".into(),
            no_answer: "No single answer".into(),
            about_codes: "Scan a code for hints.".into(),
        },
    }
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
    let large = Booklet {
        large_print: true,
        per_page: PerPage::Two,
        ..booklet(5)
    };
    assert_eq!(counts(&large, "class=\"grid\""), [2, 2, 1, 4, 1]);
    assert_eq!(
        Booklet {
            answers: false,
            ..booklet(5)
        }
        .pages()
        .len(),
        2
    );
}

#[test]
fn a_puzzle_without_a_single_solution_gets_no_answer() {
    let mut booklet = booklet(1);
    booklet.puzzles[0].givens = Sudoku::default();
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
        let slots = slots(paper, per_page.columns_and_rows(), true);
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
            "code"
        ),
        [0, 0]
    );
}

#[test]
fn puzzles_are_spread_evenly_over_the_levels() {
    let [easy, _, hard, ..] = Level::ALL;
    let mut draft = Draft::new(Paper::A4);
    draft.count = " 5".into();
    draft.flip_level(hard);
    assert_eq!(
        draft.wanted(),
        Ok(Wanted::Fresh(vec![easy, easy, easy, hard, hard]))
    );
    draft.levels.clear();
    assert_eq!(draft.wanted().unwrap_err().to_string(), "Choose a level.");
}

#[test]
fn a_draft_of_format_1_opens_whole_and_keeps_its_puzzles_until_it_is_printed() {
    let text = include_str!("../../../../tests/fixtures/formats/booklet-v1.txt");
    let mut draft = Draft {
        collection: Some(7),
        dealt: vec![(Level::ALL[1], grid(PUZZLE).into())],
        title: Some("Class 4".into()),
        per_page: PerPage::Six,
        ..Draft::new(Paper::Letter)
    };
    assert_eq!(draft.to_record(), text);
    draft.reopen();
    assert_eq!(Draft::from_record(text).as_ref(), Ok(&draft));
    draft.is_printed = true;
    draft.reopen();
    assert!(draft.dealt.is_empty() && draft.title.is_some());
}

#[test]
fn a_puzzle_is_drawn_and_answered_on_its_own_layout() {
    let mut booklet = booklet(2);
    booklet.puzzles[0].givens = six();
    booklet.puzzles[1].givens = x_sudoku();
    assert_eq!(counts(&booklet, "H600V600"), [1, 1]);
    assert_eq!(
        counts(&booklet, r#"<path d="" fill"#),
        [1, 1],
        "only the X-Sudoku is shaded"
    );
    let blanks = 36 + 81 - six().filled().len() - x_sudoku().filled().len();
    assert_eq!(counts(&booklet, "font-weight=\"400\""), [0, blanks]);
}

#[test]
fn the_usual_paper_follows_the_region() {
    let papers = ["en-US", "fr-CA", "en-GB", "de"].map(Paper::usual_for);
    assert_eq!(papers, [Paper::Letter, Paper::Letter, Paper::A4, Paper::A4]);
}
