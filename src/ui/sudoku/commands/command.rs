//! Everything that a button or a key can do.

use super::coach_command::CoachCommand;
use crate::rules::sudoku::{Cell, Digit, Level};
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::state::{DialogKind, Mode, Setting};

/// One of a square's three houses, in the order of [`Cell::houses`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Block,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Writes a digit in the selected squares, in this mode or else the chosen one.
    Write(Digit, Option<Mode>),
    /// In digit-first entry, writes the chosen digit in this square.
    Stamp(Cell),
    Choose(Mode),
    Erase,
    /// In digit-first entry, makes a tap on a square erase it.
    PickEraser,
    /// While typing in rows, moves on to the next square.
    Skip,
    /// While typing in rows, goes back a square and erases it.
    StepBack,
    Undo,
    Redo,
    SelectAll,
    /// Clears the selection and whatever the coach shows.
    Deselect,
    FillMarks,
    SetBookmark,
    ToBookmark,
    Restart,
    Hint,
    Coach(CoachCommand),
    Check,
    /// Goes back to before the first mistake that a check found.
    Rewind,
    RevealSquare,
    RevealSolution,
    Pause,
    Resume,
    ReadOut(HouseKind),
    New,
    NewAt(Level),
    /// A new puzzle at the level of the one on the board.
    Another,
    Daily,
    Load,
    Save,
    SaveGame,
    Blank,
    Start,
    Edit,
    Flip(Setting),
    Open(DialogKind),
    /// Goes to a page of the course.
    Learn(Address),
    Review,
}

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            Self::Write(..) => "Write a digit",
            Self::Stamp(_) => "Write the digit chosen first",
            Self::Choose(Mode::Digit) => "Digit",
            Self::Choose(Mode::Corner) => "Corner",
            Self::Choose(Mode::Centre) => "Centre",
            Self::Choose(Mode::Colour) => "Colour",
            Self::Choose(Mode::Tint) => "Tint",
            Self::Erase | Self::PickEraser => "Erase",
            Self::Skip => "Skip",
            Self::StepBack => "Step back, when typing in rows",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::SelectAll => "Select every square",
            Self::Deselect => "Clear the selection",
            Self::FillMarks => "Fill marks",
            Self::SetBookmark => "Set bookmark",
            Self::ToBookmark => "Return to bookmark",
            Self::Restart => "Restart",
            Self::Hint => "Hint",
            Self::Coach(command) => command.label(),
            Self::Check => "Check",
            Self::Rewind => "Rewind to the first mistake",
            Self::RevealSquare => "Reveal square",
            Self::RevealSolution => "Reveal solution",
            Self::Pause => "Pause",
            Self::Resume => "Resume",
            Self::ReadOut(HouseKind::Row) => "Read the row",
            Self::ReadOut(HouseKind::Column) => "Read the column",
            Self::ReadOut(HouseKind::Block) => "Read the box",
            Self::New => "New puzzle",
            Self::NewAt(level) => level.title(),
            Self::Another => "Play another",
            Self::Daily => "Daily puzzle",
            Self::Load => "Load puzzle",
            Self::Save => "Save puzzle",
            Self::SaveGame => "Save game",
            Self::Blank => "Blank board",
            Self::Start => "Start",
            Self::Edit => "Edit puzzle",
            Self::Flip(setting) => setting_label(setting),
            Self::Open(kind) => kind.title(),
            Self::Learn(_) => "Learn",
            Self::Review => "Review",
        }
    }

    pub fn icon(self) -> Option<&'static str> {
        Some(match self {
            Self::Choose(Mode::Digit) => "digit",
            Self::Choose(Mode::Corner) => "corner",
            Self::Choose(Mode::Centre) => "centre",
            Self::Choose(Mode::Colour) => "colour",
            Self::Choose(Mode::Tint) => "tint",
            Self::Erase | Self::PickEraser => "erase",
            Self::Undo | Self::ToBookmark => "undo",
            Self::Redo => "redo",
            Self::FillMarks => "marks",
            Self::SetBookmark => "bookmark",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::Coach(command) => return command.icon(),
            Self::Check => "check",
            Self::RevealSquare | Self::RevealSolution => "reveal",
            Self::Pause => "pause",
            Self::Resume | Self::Start => "play",
            Self::Save | Self::SaveGame => "save",
            Self::Daily => "sun",
            Self::Blank => "blank",
            Self::Edit => "edit",
            Self::Open(kind) => return kind.icon(),
            Self::Learn(_) => "book",
            Self::Review => "chart",
            _ => return None,
        })
    }
}

fn setting_label(setting: Setting) -> &'static str {
    match setting {
        Setting::ShowCandidates => "Show candidates",
        Setting::MarkWrong => "Mark wrong digits at once",
        Setting::TidyMarks => "Placing a digit clears it from intersecting marks",
        Setting::HighlightDigit => "Highlight the selected digit everywhere",
        Setting::DigitFirst => "Digit first: pick a digit, then its squares",
        Setting::ShowTimer => "Show the timer",
        Setting::LargeText => "Larger text",
        Setting::LeftHanded => "Left-handed pad",
        Setting::ExpertTools => "Expert tools: corner marks, colours, tints and decimal ratings",
        Setting::MarksInPlace => "Always lay centre marks out three by three",
        Setting::LetterKeys => "Single letters are shortcuts",
    }
}
