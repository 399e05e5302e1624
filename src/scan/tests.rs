use super::geometry::square;
use super::reading::sudoku_of;
use super::testing::{Lines, PUZZLE, Page};
use super::{OtherRules, Picture, Point, Reading, ScanError, read, read_within};
use crate::rules::sudoku::testing::{cell, cells, digit};
use crate::rules::sudoku::{Cells, HouseKind, Kind, Level, Sudoku};

fn digits(reading: Result<Reading, ScanError>) -> String {
    let Reading {
        layout, squares, ..
    } = reading.unwrap();
    sudoku_of(&layout.into(), &squares, |_| true).to_string()
}

fn read_page(page: &Page) -> Result<Reading, ScanError> {
    read(&page.picture())
}

#[test]
fn a_clear_puzzle_is_read_without_doubt_and_its_corners_are_found() {
    let page = Page::default();
    let reading = read_page(&page).unwrap();
    assert!(reading.doubtful().is_empty());
    for (found, drawn) in reading.corners.into_iter().zip(page.corners) {
        assert!((found - drawn).length() < 3.0, "{found:?} is not {drawn:?}");
    }
    assert_eq!(digits(Ok(reading)), PUZZLE);
}

#[test]
fn every_quarter_turn_is_read_in_perspective() {
    let corners =
        [(70., 30.), (390., 70.), (420., 410.), (20., 370.)].map(|(x, y)| Point::new(x, y));
    let mut page = Page {
        corners,
        ..Page::default()
    };
    for turns in 0..4 {
        assert_eq!(digits(read_page(&page)), PUZZLE, "{turns} turns");
        page.corners.rotate_left(1);
    }
}

#[test]
fn a_mirrored_picture_is_read() {
    let mut page = Page::default();
    page.corners.reverse();
    assert_eq!(digits(read_page(&page)), PUZZLE);
}

#[test]
fn curved_paper_is_followed() {
    let page = Page {
        bulge: 0.35,
        ..Page::default()
    };
    assert_eq!(digits(read_page(&page)), PUZZLE);
}

#[test]
fn a_dark_grid_with_no_border_is_read() {
    let page = Page {
        paper: [20.0, 24.0, 40.0],
        ink: [220.0; 3],
        lines: Lines::Inner,
        ..Page::default()
    };
    assert_eq!(digits(read_page(&page)), PUZZLE);
}

#[test]
fn a_grid_whose_boxes_are_parted_by_gaps_alone_is_read() {
    let page = Page {
        lines: Lines::Thin,
        ..Page::default()
    };
    assert_eq!(digits(read_page(&page)), PUZZLE);
}

#[test]
fn a_last_row_that_the_picture_cuts_off_is_refused_or_doubtful() {
    for lost in [20.0, 26.0, 32.0, 38.0] {
        let page = Page {
            corners: square(40.0, 400.0).map(|corner| corner + Point::new(0.0, 40.0 + lost)),
            ..Page::default()
        };
        match read_page(&page) {
            Ok(reading) => assert!(reading.squares[72..].iter().all(|square| square.doubtful)),
            Err(error) => assert!(matches!(error, ScanError::OtherSize { .. }), "{lost}"),
        }
    }
}

#[test]
fn corners_need_only_be_near() {
    let reading = read_within(&Page::default().picture(), square(33.0, 395.0));
    assert_eq!(digits(reading), PUZZLE);
}

#[test]
fn digits_are_read_within_corners_where_there_are_no_lines() {
    let page = Page {
        lines: Lines::None,
        ..Page::default()
    };
    assert_eq!(read_page(&page).err(), Some(ScanError::NoGrid));
    assert_eq!(digits(read_within(&page.picture(), page.corners)), PUZZLE);
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let picture = Page::default().picture();
    let in_line = [10.0, 20.0, 30.0, 40.0].map(|x| Point::new(x, 5.0));
    for corners in [
        square(5.0, 5.0),
        square(-900.0, -500.0),
        square(0.0, f32::NAN),
        in_line,
    ] {
        assert!(read_within(&picture, corners).is_err(), "{corners:?}");
    }
}

#[test]
fn jigsaws_other_sizes_and_shaded_houses_are_read_at_a_turn_and_within_corners() {
    for kind in [
        Kind::Jigsaw,
        Kind::X,
        Kind::Windoku,
        Kind::Four,
        Kind::Six,
        Kind::Eight,
    ] {
        let puzzle = kind.generate(Level::Easy, 1);
        let layout = puzzle.layout();
        let houses = layout.houses().iter().copied();
        let extra =
            houses.filter(|house| matches!(house.kind(), HouseKind::Diagonal | HouseKind::Extra));
        let mut page = Page {
            shaded: extra.flat_map(|house| layout.cells_of(house)).collect(),
            puzzle: puzzle.clone(),
            ..Page::default()
        };
        let within = read_within(&page.picture(), page.corners);
        assert_eq!(within.unwrap().givens(), puzzle, "{kind}");
        page.corners.rotate_left(1);
        assert_eq!(read_page(&page).unwrap().givens(), puzzle, "{kind}");
    }
}

#[test]
fn a_puzzle_whose_rules_are_not_drawn_is_suspected_of_having_more() {
    let puzzle = Kind::AntiKnight.generate(Level::Medium, 1);
    let page = Page {
        puzzle,
        ..Page::default()
    };
    assert_eq!(read_page(&page).unwrap().other_rules, OtherRules::Suspected);
}

#[test]
fn small_digits_are_no_pencil_marks() {
    let page = Page {
        digit_size: 0.48,
        ..Page::default()
    };
    assert_eq!(digits(read_page(&page)), PUZZLE);
}

#[test]
fn box_lines_alone_make_a_grid() {
    let page = Page {
        lines: Lines::Boxes,
        ..Page::default()
    };
    assert_eq!(digits(read_page(&page)), PUZZLE);
}

#[test]
fn a_grid_that_is_cut_off_is_refused_without_a_size() {
    let corners = square(40.0, 400.0).map(|corner| corner + Point::new(0.0, 125.0));
    let page = Page {
        corners,
        ..Page::default()
    };
    let refusal = read_page(&page).unwrap_err().to_string();
    assert!(!refusal.contains(char::is_numeric), "{refusal}");
}

/// The puzzle with a wrong 7 at r1c3, which repeats the given at r1c5, and a right 2 at r1c9.
fn with_entries() -> Page {
    let mut page = Page::default();
    page.puzzle[cell("r1c3")] = Some(digit(7));
    page.puzzle[cell("r1c9")] = Some(digit(2));
    page
}

fn assert_roles(page: &Page) {
    let reading = read_page(page).unwrap();
    assert_eq!(reading.givens().to_string(), PUZZLE);
    assert_eq!(reading.entries().filled(), cells(&["r1c3", "r1c9"]));
    assert_eq!(reading.entries()[cell("r1c3")], Some(digit(7)));
}

#[test]
fn bold_givens_are_told_from_plain_entries() {
    assert_roles(&Page {
        thin: cells(&["r1c3", "r1c9"]),
        ..with_entries()
    });
}

#[test]
fn a_red_entry_and_the_red_given_that_it_repeats_keep_their_roles() {
    let givens = PUZZLE.parse::<Sudoku>().unwrap().filled();
    for (shaded, red) in [
        (givens, cells(&["r1c3", "r1c5"])),
        (Cells::NONE, cells(&["r1c3", "r1c5", "r1c9"])),
    ] {
        assert_roles(&Page {
            shaded,
            red,
            ..with_entries()
        });
    }
}

#[test]
fn a_selected_entry_in_the_ink_of_the_givens_is_doubtful() {
    let mut page = Page {
        shaded: cells(&["r1c3"]),
        shade: 0.65,
        red: cells(&["r1c9"]),
        ..with_entries()
    };
    page.puzzle[cell("r1c3")] = Some(digit(4));
    assert!(read_page(&page).unwrap().doubtful().contains(cell("r1c3")));
}

#[test]
fn an_empty_grid_is_no_puzzle() {
    let page = Page {
        puzzle: Sudoku::default(),
        ..Page::default()
    };
    assert_eq!(read_page(&page).err(), Some(ScanError::NoDigits));
}

#[test]
fn noise_of_any_shape_holds_no_sudoku() {
    let noise = |index: u32| (index.wrapping_mul(index).wrapping_mul(2_654_435_761) >> 24) as u8;
    for (width, height) in [(1, 1), (1, 700), (700, 1), (321, 303)] {
        let picture = Picture::new(width as usize, (0..4 * width * height).map(noise).collect());
        assert!(read(&picture.unwrap()).is_err());
    }
}

#[test]
fn bytes_that_make_no_whole_rows_are_no_picture() {
    for (width, bytes) in [(0, 0), (0, 8), (2, 0), (2, 12)] {
        assert_eq!(Picture::new(width, vec![0; bytes]), None);
    }
}
