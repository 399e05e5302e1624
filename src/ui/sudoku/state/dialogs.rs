//! Which dialog is open, and what the player is being asked.

use futures::channel::oneshot;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogKind {
    More,
    HowToPlay,
    Paste,
    Share,
    Booklet,
    Recent,
    Calendar,
    Statistics,
    Rating,
    Settings,
    Keyboard,
}

impl DialogKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::More => "More",
            Self::HowToPlay => "How to play",
            Self::Paste => "Paste a puzzle",
            Self::Share => "Share and print",
            Self::Booklet => "Print a booklet",
            Self::Recent => "Recent games",
            Self::Calendar => "Calendar",
            Self::Statistics => "Statistics",
            Self::Rating => "Rating",
            Self::Settings => "Settings",
            Self::Keyboard => "Keyboard",
        }
    }

    pub fn icon(self) -> Option<&'static str> {
        Some(match self {
            Self::More => "more",
            Self::HowToPlay => "help",
            Self::Paste => "paste",
            Self::Share => "share",
            Self::Booklet => "print",
            Self::Recent => "recent",
            Self::Calendar => "day",
            Self::Statistics => "chart",
            Self::Rating => return None,
            Self::Settings => "settings",
            Self::Keyboard => "keyboard",
        })
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    /// The label of the button that goes ahead.
    pub action: &'static str,
}

#[derive(Clone, Copy)]
pub struct Dialogs {
    open: RwSignal<Option<DialogKind>>,
    asking: RwSignal<Option<(Question, oneshot::Sender<bool>)>>,
}

impl Dialogs {
    pub fn new() -> Self {
        Self {
            open: RwSignal::new(None),
            asking: RwSignal::new(None),
        }
    }

    pub fn current(self) -> Option<DialogKind> {
        self.open.get()
    }

    pub fn open(self, kind: DialogKind) {
        self.open.set(Some(kind));
    }

    pub fn close(self) {
        self.open.maybe_update(|open| open.take().is_some());
    }

    /// Whether the player agrees. A later question takes this one's place, and declines it.
    pub async fn ask(self, question: Question) -> bool {
        let (sender, answer) = oneshot::channel();
        self.close();
        self.asking.set(Some((question, sender)));
        answer.await.unwrap_or(false)
    }

    pub fn question(self) -> Option<Question> {
        Some(self.asking.read().as_ref()?.0.clone())
    }

    pub fn answer(self, agreed: bool) {
        if let Some((_, sender)) = self.asking.write().take() {
            // The task that asked may have been cancelled since.
            let _ = sender.send(agreed);
        }
    }
}
