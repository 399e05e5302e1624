//! All that a setter's program says of a puzzle, before any of it is trusted.

use serde_json::Value;

use super::values::{self, BLACK, CLEAR, GREY};
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::lines::excerpt;
use crate::rules::sudoku::format::{Cause, Variant, squares};
use crate::rules::sudoku::{
    AntiKing, AntiKnight, Cage, Cell, Cells, Clue, Colour, Diagonal, Digit, Form, Layout,
    LayoutError, Point, Presentation, Shape, Unmarked,
};

/// The rules that a file holds as data, what it only draws or tells, and the player's progress.
#[derive(Clone)]
pub struct Draft {
    /// The size and the houses. Its clues are added last, all at once.
    pub layout: Layout,
    pub clues: Vec<Clue>,
    /// In reading order.
    pub squares: Vec<Square>,
    /// It has no `unknown` yet.
    pub shown: Presentation,
    /// The file's names for the rules that Parlour does not know.
    pub unknown: Vec<String>,
    pub solution: Option<Vec<Option<Digit>>>,
    /// Whether rows and columns are houses.
    pub has_lines: bool,
}

impl Draft {
    /// A blank puzzle with the usual boxes.
    pub fn new(side: usize) -> Result<Self, Cause> {
        if side > Layout::MAX_SIDE {
            return Err(Variant::Size { size: side }.into());
        }
        Ok(Self {
            layout: Layout::of_side(side)?,
            clues: Vec::new(),
            squares: vec![Square::BLANK; side * side],
            shown: Presentation::default(),
            unknown: Vec::new(),
            solution: None,
            has_lines: true,
        })
    }

    pub fn side(&self) -> usize {
        self.layout.side()
    }

    /// The square in a row and a column, both from 0, that a rule names.
    pub fn cell(&self, row: i64, column: i64) -> Result<Cell, Cause> {
        let on_board = || {
            self.layout
                .cell(row.try_into().ok()?, column.try_into().ok()?)
        };
        let name = || format!("r{}c{}", row.saturating_add(1), column.saturating_add(1));
        on_board().ok_or_else(|| Cause::OffBoard(name().into()))
    }

    pub fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[self.layout.index_of(cell)]
    }

    /// Writes a digit, unless the value is a blank.
    pub fn write(&mut self, cell: Cell, value: &Value, is_given: bool) -> Result<(), Cause> {
        let (text, digits) = (values::text(value), self.layout.digits());
        let digit = values::digit(value).filter(|&digit| digits.contains(digit));
        if digit.is_some() {
            *self.square(cell) = squares::holding(digit, is_given);
        } else if squares::from_word(&text) != Ok(Square::BLANK) {
            return Err(Cause::stray(&text));
        }
        Ok(())
    }

    /// Gives each square, in reading order, its region. It must come before any other house.
    pub fn set_regions(&mut self, labels: &[Option<usize>]) -> Result<(), Cause> {
        if labels.len() != self.squares.len() {
            return Err(LayoutError::NotSquare(labels.len()).into());
        }
        self.layout = Layout::jigsaw(labels)?;
        Ok(())
    }

    /// The same, from each region's squares.
    pub fn set_region_cells(&mut self, regions: &[Cells]) -> Result<(), Cause> {
        self.layout = Layout::of_regions(self.side(), regions)?;
        Ok(())
    }

    pub fn add_diagonal(&mut self, diagonal: Diagonal) {
        self.layout = self.layout.clone().with_diagonal(diagonal);
    }

    /// Says that some squares differ: as a diagonal, an extra region, or a cage with no total.
    pub fn add_different(&mut self, cells: Cells) -> Result<(), Cause> {
        let (layout, last) = (&self.layout, self.side() - 1);
        if cells.len() < layout.side() {
            return self.add(Clue::Cage(Cage { cells, total: None }));
        }
        let is_full = cells.len() == layout.side();
        if is_full && cells.iter().all(|cell| cell.row() == cell.column()) {
            self.add_diagonal(Diagonal::Falling);
        } else if is_full && cells.iter().all(|cell| cell.row() + cell.column() == last) {
            self.add_diagonal(Diagonal::Rising);
        } else if !is_house(cells, layout) {
            self.layout = layout.clone().with_extra_house(cells)?;
        }
        Ok(())
    }

    /// Some programs list disjoint groups as extra regions, which would shade the whole board.
    pub(super) fn gather_disjoint_groups(&mut self) -> Result<(), LayoutError> {
        let extra = self.layout.extra_regions();
        if extra.len() == self.side() {
            let rest = self.layout.clone().without_extra_regions();
            let gathered = rest.with_disjoint_groups()?;
            if extra.iter().all(|&cells| is_house(cells, &gathered)) {
                self.layout = gathered;
            }
        }
        Ok(())
    }

    pub fn add(&mut self, clue: Clue) -> Result<(), Cause> {
        if self.clues.len() == Layout::MAX_CLUES {
            return Err(LayoutError::TooManyClues.into());
        }
        self.clues.push(clue);
        Ok(())
    }

    /// Switches on a rule for the whole board, by the name that most programs give it.
    pub fn switch_on(&mut self, name: &str) -> Result<(), Cause> {
        match name.to_ascii_lowercase().as_str() {
            "antiknight" => self.add(Clue::AntiKnight(AntiKnight))?,
            "antiking" => self.add(Clue::AntiKing(AntiKing))?,
            "nonconsecutive" => self.add(Clue::Unmarked(Unmarked::NotConsecutive))?,
            "diagonal-" | "diagonalnegative" => self.add_diagonal(Diagonal::Falling),
            "diagonal+" | "diagonalpositive" => self.add_diagonal(Diagonal::Rising),
            "disjoint" | "disjointgroups" => {
                self.layout = self.layout.clone().with_disjoint_groups()?;
            }
            "norowcol" => self.has_lines = false,
            "foglight" | "fogofwar" | "fow" => return Err(Variant::Fog.into()),
            _ => self.add_unknown(name),
        }
        Ok(())
    }

    pub fn add_unknown(&mut self, name: &str) {
        const MOST_NAMES: usize = 20;
        let name = String::from(excerpt(name, 40));
        if self.unknown.len() < MOST_NAMES && !self.unknown.contains(&name) {
            self.unknown.push(name);
        }
    }

    /// Takes in a named remark, such as `title` or `antiknight`.
    pub fn note(&mut self, name: &str, value: &Value) -> Result<(), Cause> {
        let (name, text) = (name.trim().to_ascii_lowercase(), values::text(value));
        let is_rule = Variant::named(&name).is_some() || name == "norowcol";
        match name.as_str() {
            "title" | "t" | "puzzlename" if !text.is_empty() => self.shown.title = text,
            "author" | "creator" if !text.is_empty() => self.shown.author = text,
            "solution" => self.solution = self.read_solution(value).or(self.solution.take()),
            "foglight" | "fogofwar" => return Err(Variant::Fog.into()),
            _ if is_rule && (*value == true || text == "true") => self.switch_on(&name)?,
            _ if name.contains("rule") || name == "description" => {
                for line in values::list(value).iter().map(values::text).chain([text]) {
                    if !self.shown.rules.contains(&line) {
                        let joined = format!("{}\n{line}", self.shown.rules);
                        self.shown.rules = joined.trim().into();
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes in the text of a cage with no squares, such as `title: Sunday`.
    pub fn note_cage(&mut self, text: &str) -> Result<(), Cause> {
        match text.split_once(':') {
            Some((name, value)) => self.note(name, &value.into()),
            None => Ok(()),
        }
    }

    /// A symbol for each square, a list, or rows. It counts only if it has every square's digit.
    fn read_solution(&self, value: &Value) -> Option<Vec<Option<Digit>>> {
        let digits: Vec<_> = match value {
            Value::String(symbols) => symbols.trim().chars().map(Digit::from_symbol).collect(),
            Value::Array(rows) if rows.iter().all(Value::is_array) => rows
                .iter()
                .flat_map(values::list)
                .map(values::digit)
                .collect(),
            _ => values::list(value).iter().map(values::digit).collect(),
        };
        let fits = |digit: &Option<Digit>| digit.is_some_and(|it| it.index() < self.side());
        (digits.len() == self.squares.len() && digits.iter().all(fits)).then_some(digits)
    }

    /// Draws a shape, unless none of it would show.
    pub fn draw(&mut self, shape: Shape) {
        if shape.stroke.0[3] > 0 || shape.fill.0[3] > 0 {
            self.shown.shapes.push(shape);
        }
    }

    pub fn draw_line(&mut self, points: Vec<Point>, stroke: Colour, width: i16) {
        self.draw(plain(Form::Line(points), stroke, CLEAR, width));
    }

    pub fn draw_text(&mut self, centre: Point, size: i16, text: String, colour: Colour) {
        if !text.is_empty() {
            let text = plain(Form::Text { centre, size, text }, CLEAR, colour, 0);
            self.draw(Shape {
                is_over: true,
                ..text
            });
        }
    }

    /// Draws a cage whose rule is not known.
    pub fn draw_cage(&mut self, cells: Cells, label: String, outline: Option<Colour>) {
        let (cells, stroke) = (cells.iter().collect(), outline.unwrap_or(BLACK));
        let fill = if label.is_empty() { CLEAR } else { BLACK };
        self.draw(plain(Form::Cage { cells, label }, stroke, fill, 2));
    }

    /// Fills a square, faintly enough for its digit to show.
    pub fn shade(&mut self, cell: Cell, colour: Option<Colour>) {
        let Colour([red, green, blue, opacity]) = colour.unwrap_or(GREY);
        let form = Form::Box {
            centre: centre_of(cell),
            width: 100,
            height: 100,
            is_round: false,
            angle: 0,
        };
        let fill = Colour([red, green, blue, opacity.min(128)]);
        self.draw(plain(form, CLEAR, fill, 0));
    }
}

fn is_house(cells: Cells, layout: &Layout) -> bool {
    let mut houses = layout.houses().iter();
    houses.any(|&house| layout.cells_of(house) == cells)
}

/// A shape that lies below the grid's lines.
fn plain(form: Form, stroke: Colour, fill: Colour, width: i16) -> Shape {
    let is_over = false;
    Shape {
        form,
        stroke,
        fill,
        width,
        is_over,
    }
}

pub fn centre_of(cell: Cell) -> Point {
    values::point(cell.row() as f64 + 0.5, cell.column() as f64 + 0.5)
}
