use super::Message;

/// What the player is asked before a step that would cost them something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The question itself.
    pub title: Message,
    /// What the step would cost.
    pub text: Message,
    /// The label of the button that goes ahead.
    pub action: Message,
}
