use super::*;
use crate::rules::sudoku::testing::{cell, cells};
use crate::rules::sudoku::{AntiKnight, Cage, HouseKind};

fn parse(text: &str) -> Result<Layout, LayoutError> {
    text.parse()
}

#[test]
fn the_classic_layout_agrees_with_the_classic_shortcuts() {
    let layout = Layout::classic();
    assert!(layout.houses().iter().copied().eq(House::all()));
    assert!(House::all().all(|house| layout.cells_of(house) == house.cells()));
    assert!(layout.cells().iter().eq(Cell::all()));
    for cell in Cell::all() {
        assert_eq!(layout.peers(cell), cell.peers());
        assert_eq!(layout.houses_of(cell), cell.houses());
        assert_eq!(layout.index_of(cell), cell.index());
    }
}

#[test]
fn the_usual_boxes_are_as_square_as_can_be_and_wider_than_tall() {
    let shape = |side| Layout::of_side(side).unwrap().box_shape();
    let shapes = [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (4, 4)];
    assert_eq!([4, 6, 8, 9, 10, 12, 16].map(shape), shapes.map(Some));
    assert_eq!(shape(7), None);
}

#[test]
fn boxes_are_numbered_in_reading_order() {
    let layout = Layout::boxes(2, 3).unwrap();
    let number = |name| layout.region_of(cell(name)).unwrap().number();
    assert_eq!(["r2c3", "r1c4", "r3c1", "r6c6"].map(number), [0, 1, 2, 5]);
}

#[test]
fn every_house_of_every_size_has_a_square_for_each_digit() {
    for side in Layout::MIN_SIDE..=Layout::MAX_SIDE {
        let layout = Layout::of_side(side).unwrap().with_diagonals();
        assert_eq!(
            (layout.cells().len(), layout.digits().len()),
            (side * side, side)
        );
        for &house in layout.houses() {
            assert_eq!((layout.cells_of(house) & layout.cells()).len(), side);
        }
    }
}

#[test]
fn a_diagonal_may_stand_alone() {
    let layout = Layout::of_side(4).unwrap().with_diagonal(Diagonal::Rising);
    let house = *layout.houses().last().unwrap();
    assert_eq!((house.kind(), house.number()), (HouseKind::Diagonal, 1));
    assert!(layout.peers(cell("r4c1")).contains(cell("r1c4")));
    assert!(!layout.peers(cell("r1c1")).contains(cell("r4c4")));
}

#[test]
fn each_kind_keeps_its_text_for_ever() {
    let four = || Layout::of_side(4).unwrap();
    let labels = [7, 7, 7, 0, 7, 0, 0, 0, 2, 2, 2, 3, 2, 3, 3, 3].map(Some);
    let middle = cells(&["r2c2", "r2c3", "r3c2", "r3c3"]);
    let cage = |total| {
        Clue::Cage(Cage {
            cells: middle,
            total,
        })
    };
    let clues = [Clue::AntiKnight(AntiKnight), cage(Some(10)), cage(None)];
    for (layout, text) in [
        (Layout::of_side(9).unwrap(), ""),
        (Layout::boxes(3, 2).unwrap(), "3x2"),
        (Layout::of_side(9).unwrap().with_diagonals(), "3x3-x"),
        (four().with_diagonal(Diagonal::Falling), "2x2-falling"),
        (four().with_diagonal(Diagonal::Rising), "2x2-rising"),
        (Layout::jigsaw(&labels).unwrap(), "j1112122233343444"),
        (Layout::jigsaw(&[None; 16]).unwrap(), "j0000000000000000"),
        (
            four().with_extra_house(middle).unwrap(),
            "2x2-extra.11122122",
        ),
        (
            four().with_clues(clues).unwrap(),
            "2x2-cage..11122122-cage.10.11122122-knight",
        ),
    ] {
        assert_eq!(layout.to_string(), text);
        assert_eq!(parse(text), Ok(layout));
    }
}

#[test]
fn the_same_rules_have_one_text() {
    for (text, canonical) in [
        ("3x3", ""),
        ("j2211221144334433", "2x2"),
        ("2x2-knight-rising-falling-knight", "2x2-x-knight"),
    ] {
        assert_eq!(parse(text).unwrap().to_string(), canonical);
    }
}

#[test]
fn rules_that_make_no_layout_are_refused_by_name() {
    use LayoutError::*;
    for (text, error) in [
        ("5x5", Side(25)),
        ("1x3", Side(3)),
        ("1x5", FlatBox),
        ("j111", NotSquare(3)),
        (
            "j1111122233334444",
            HouseSize {
                found: 5,
                expected: 4,
            },
        ),
        ("2x2-extra.00010204", OffBoard(cell("r1c5"))),
        ("2x2-cage.3.0040", OffBoard(cell("r5c1"))),
        ("2x2-cage.3.", CageSize(0)),
        ("2x2-fog.1", UnknownRule("fog".into())),
        ("2x2-cage.3.0", Damaged),
        ("2x2-", Damaged),
        ("-x", Damaged),
        ("é", Damaged),
    ] {
        assert_eq!(parse(text), Err(error), "{text}");
    }
    assert_eq!(
        parse(&format!("2x2{}", "-knight".repeat(1001))),
        Err(TooManyClues)
    );
    assert_eq!(
        parse(&format!("2x2{}", "-extra.00010203".repeat(49))),
        Err(TooManyHouses)
    );
}
