//! Solo, from Simon Tatham's puzzle collection: its game ids and its saved games.
//!
//! An id is `parameters:givens[,regions][,cages,sums]`. The parameters are the shape of a box, such
//! as `2x3`, or a side and `j` for a jigsaw; then `x` for the diagonals, and `k` for cages.

use super::address::Address;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::lines::lines;
use crate::rules::sudoku::format::{Cause, Collection, Puzzle, ReadError, Variant, squares};
use crate::rules::sudoku::{Cage, Cells, Clue, Digits, Layout, Sudoku};

const DAMAGED: Cause = Cause::Damaged("Solo");

/// The largest board that Solo makes.
const MOST_ROWS: usize = 31;

struct Id<'a> {
    /// The height and width of a box. Only their product counts in a jigsaw.
    shape: (usize, usize),
    options: &'a str,
    description: &'a str,
}

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let text = id_in(address)?;
    let id = Id::parse(text)?;
    // What follows a bare `3x3:` may as well be 81 symbols.
    let has_runs = id.description.contains(|c| matches!(c, 'a'..='w' | 'z'));
    if !text.contains(':') {
        Some(Err(Cause::SoloSeed))
    } else if id.description.starts_with(":k") {
        // Forums exchange killers as `3x3::k:` and their cages.
        Some(Err(Variant::Killer.into()))
    } else {
        (has_runs || !text.starts_with("3x3:")).then(|| id.sudoku().map(Puzzle::from))
    }
}

/// The word with its regions and cages, if it is an id that a comma has cut off from them. `rest`
/// is the line from the word on.
pub fn whole_id<'a>(word: &'a str, rest: &'a str) -> &'a str {
    if !word.contains(['j', 'k']) || !rest[word.len()..].starts_with(',') {
        return word;
    }
    let address = Address::new(word);
    let missing = id_in(&address).and_then(Id::parse).map_or(0, |id| {
        let parts = usize::from(id.has('j')) + 2 * usize::from(id.has('k'));
        parts.saturating_sub(id.description.matches(',').count())
    });
    let mut after = &rest[word.len()..];
    for _ in 0..missing {
        let part = after.strip_prefix(',').unwrap_or(after);
        after = part.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    }
    &rest[..rest.len() - after.len()]
}

fn id_in<'a>(address: &'a Address<'_>) -> Option<&'a str> {
    let fragment = address.rest.split_once('#').map(|(_, id)| id);
    address.code().or(fragment)
}

impl<'a> Id<'a> {
    /// A seed has `#` in the place of the colon.
    fn parse(text: &'a str) -> Option<Self> {
        let (parameters, description) = text.split_once([':', '#'])?;
        let (height, rest) = leading_number(parameters)?;
        let (width, options) = match rest.strip_prefix('x').and_then(leading_number) {
            Some((width, options)) => (width, options),
            None => rest.starts_with('j').then_some((1, rest))?,
        };
        let is_board = (4..=MOST_ROWS).contains(&height.checked_mul(width)?);
        let shape = (height, width);
        is_board.then_some(Self {
            shape,
            options,
            description,
        })
    }

    fn has(&self, option: char) -> bool {
        self.options.contains(option)
    }

    fn side(&self) -> usize {
        self.shape.0 * self.shape.1
    }

    fn sudoku(&self) -> Result<Sudoku, Cause> {
        if self.side() > Layout::MAX_SIDE {
            return Err(Variant::Size { size: self.side() }.into());
        }
        let mut parts = self.description.split(',');
        let givens = parts.next().and_then(|part| numbers(part, self.side()));
        let layout = self.layout(parts).ok_or(DAMAGED)?;
        let mut sudoku = Sudoku::blank(layout);
        for (cell, number) in sudoku.layout().cells().iter().zip(givens.ok_or(DAMAGED)?) {
            if number > 0 {
                let digit = u8::try_from(number)
                    .ok()
                    .and_then(|n| sudoku.layout().digit(n));
                sudoku[cell] = Some(digit.ok_or(DAMAGED)?);
            }
        }
        Ok(sudoku)
    }

    fn layout(&self, mut parts: impl Iterator<Item = &'a str>) -> Option<Layout> {
        let mut layout = if self.has('j') {
            let labels = areas(parts.next()?, self.side())?.into_iter().map(Some);
            Layout::jigsaw(&Vec::from_iter(labels)).ok()?
        } else {
            Layout::boxes(self.shape.0, self.shape.1).ok()?
        };
        if self.has('x') {
            layout = layout.with_diagonals();
        }
        if self.has('k') {
            let labels = areas(parts.next()?, self.side())?;
            let cages = cages(&layout, &labels, &numbers(parts.next()?, self.side())?)?;
            layout = layout.with_clues(cages).ok()?;
        }
        parts.next().is_none().then_some(layout)
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The number in each square, or 0. A letter is a run of blanks (`a` is one), and `_` stands
/// between neighbours.
fn numbers(mut text: &str, side: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.bytes().next().filter(|_| numbers.len() <= side * side) {
        text = match symbol {
            b'_' => &text[1..],
            b'a'..=b'z' => {
                numbers.resize(numbers.len() + usize::from(symbol - b'a') + 1, 0);
                &text[1..]
            }
            _ => {
                let (number, rest) = leading_number(text)?;
                numbers.push(number);
                rest
            }
        };
    }
    (numbers.len() == side * side).then_some(numbers)
}

/// A label for each square, shared by those that no wall parts.
///
/// The text goes along the edges between columns, row by row, then along those between rows, column
/// by column, and ends in a wall. `_` is a wall, `a` to `y` are 1 to 25 open edges and then a wall,
/// and `z` is 25 with none.
fn areas(text: &str, side: usize) -> Option<Vec<usize>> {
    let pairs = || (0..side).flat_map(|line| (1..side).map(move |step| (line, step)));
    let across = pairs().map(|(row, column)| (row * side + column - 1, row * side + column));
    let down = pairs().map(|(column, row)| ((row - 1) * side + column, row * side + column));
    let mut edges = across.chain(down);
    let (mut labels, mut is_closed) = (Vec::from_iter(0..side * side), false);
    for symbol in text.bytes() {
        let open = match symbol {
            _ if is_closed => return None,
            b'_' => 0,
            b'a'..=b'z' => (symbol - b'a' + 1).min(25),
            _ => return None,
        };
        for _ in 0..open {
            let (kept, lost) = edges.next().map(|(a, b)| (labels[a], labels[b]))?;
            for label in labels.iter_mut().filter(|label| **label == lost) {
                *label = kept;
            }
        }
        is_closed = symbol != b'z' && edges.next().is_none();
    }
    is_closed.then_some(labels)
}

/// Each cage has its sum in one of its squares.
fn cages(layout: &Layout, labels: &[usize], sums: &[usize]) -> Option<Vec<Clue>> {
    let cage = |(&label, &sum): (&usize, &usize)| {
        let is_inside = |&cell: &_| labels[layout.index_of(cell)] == label;
        let cells: Cells = layout.cells().iter().filter(is_inside).collect();
        let total = Some(sum.try_into().ok()?);
        Some(Clue::Cage(Cage { cells, total }))
    };
    labels
        .iter()
        .zip(sums)
        .filter(|&(_, &sum)| sum > 0)
        .map(cage)
        .collect()
}

/// `None` unless the text was saved by one of the collection's games, as lines of `KEY:length:value`.
pub fn read_saved_game(text: &str) -> Option<Result<Collection, ReadError>> {
    text.trim_start().strip_prefix("SAVEFILE:")?;
    let fields = lines(text).filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1.trim()))
    });
    let board = saved_board(fields).map_err(|cause| cause.at(1));
    Some(board.map(|board| Puzzle::from(board).into()))
}

fn saved_board<'a>(
    fields: impl Iterator<Item = (&'a str, &'a str)> + Clone,
) -> Result<Board, Cause> {
    let field = |name| {
        fields
            .clone()
            .find(|field| field.0 == name)
            .map(|field| field.1)
    };
    let field = |name| field(name).ok_or(DAMAGED);
    if field("GAME")? != "Solo" {
        return Err(Variant::of_rule(field("GAME")?).into());
    }
    let id = format!("{}:{}", field("CPARAMS")?, field("DESC")?);
    let givens = Id::parse(&id).ok_or(DAMAGED)?.sudoku()?;
    // The first state is the puzzle, and those after the present one have been undone.
    let present: usize = field("STATEPOS")?.parse().map_err(|_| DAMAGED)?;
    let mut moves = fields
        .clone()
        .filter(|field| matches!(field.0, "MOVE" | "SOLVE" | "RESTART"));
    let mut board = Board::new(&givens);
    for _ in 1..present {
        match moves.next().ok_or(DAMAGED)? {
            ("RESTART", _) => board = Board::new(&givens),
            (_, text) => play(&mut board, text).ok_or(DAMAGED)?,
        }
    }
    Ok(board)
}

/// `R` enters a digit and `P` flips a mark, at a column and a row from 0. `M` fills in every mark,
/// and `S` the solution.
fn play(board: &mut Board, text: &str) -> Option<()> {
    let layout = board.layout().clone();
    let (kind, rest) = text.split_at_checked(1)?;
    let numbers = rest.split_terminator(',').map(|number| number.parse().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    let entry = |number| squares::holding(layout.digit(number), false);
    let open = board.cells_where(|square| !square.given);
    match (kind, &numbers[..]) {
        ("R" | "P", &[column, row, number]) => {
            let cell = layout.cell(row.into(), column.into());
            let square = &mut board[cell.filter(|&cell| open.contains(cell))?];
            match layout.digit(number).filter(|_| kind == "P").map(Digits::of) {
                Some(mark) => square.centre = (square.centre | mark) - (square.centre & mark),
                None => *square = entry(number),
            }
        }
        ("M", []) => {
            for cell in board.cells_where(|square| square.digit.is_none()) {
                board[cell].centre = layout.digits();
            }
        }
        ("S", solution) => {
            for cell in open {
                board[cell] = entry(*solution.get(layout.index_of(cell))?);
            }
        }
        _ => return None,
    }
    Some(())
}
