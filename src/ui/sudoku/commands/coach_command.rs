//! What the coach's own buttons can do.

use super::{analysis, hints};
use crate::ui::sudoku::state::SudokuState;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CoachCommand {
    AnotherHint,
    /// Opens the analysis, at the solving path.
    Analyse,
    ShowSteps,
    /// Does what the step that is chosen in the analysis concludes.
    ApplyChosen,
    FillSingles,
    DrawLinks,
    CopyPosition,
}

impl CoachCommand {
    pub fn label(self) -> &'static str {
        match self {
            Self::AnotherHint => "Another hint",
            Self::Analyse => "Analyse",
            Self::ShowSteps => "Steps here",
            Self::ApplyChosen => "Apply",
            Self::FillSingles => "Fill in singles",
            Self::DrawLinks => "Draw links",
            Self::CopyPosition => "Copy position",
        }
    }

    pub(super) fn icon(self) -> Option<&'static str> {
        (self == Self::Analyse).then_some("analyse")
    }

    pub(super) fn run(self, state: &SudokuState) {
        match self {
            Self::AnotherHint => hints::another(state),
            Self::Analyse => analysis::show_path(state),
            Self::ShowSteps => analysis::show_steps(state),
            Self::ApplyChosen => analysis::apply_chosen(state),
            Self::FillSingles => analysis::fill_singles(state),
            Self::DrawLinks => analysis::draw_links(state),
            Self::CopyPosition => analysis::copy_position(state),
        }
    }
}
