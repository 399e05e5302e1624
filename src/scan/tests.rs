use super::geometry::square;
use super::reading::grid_of;
use super::testing::{Lines, PUZZLE, Page};
use super::{Picture, Point, Reading, ScanError, read, read_within};

fn digits(reading: Result<Reading, ScanError>) -> String {
    grid_of(&reading.unwrap().squares, |_| true).to_string()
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
fn a_grid_of_another_size_is_named() {
    for order in [4, 6, 8, 12, 16] {
        let page = Page {
            order,
            ..Page::default()
        };
        let expected = ScanError::OtherSize {
            columns: order,
            rows: order,
        };
        assert_eq!(read_page(&page).err(), Some(expected));
    }
}

#[test]
fn an_empty_grid_is_no_puzzle() {
    let page = Page {
        digits: ".".repeat(81),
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
