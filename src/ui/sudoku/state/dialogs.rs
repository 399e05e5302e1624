//! Which dialog is open, and what the player is being asked.

use futures::channel::oneshot;
use leptos::prelude::*;

use crate::words::{Message, Question, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogKind {
    More,
    HowToPlay,
    Rules,
    Paste,
    Share,
    Booklet,
    Recent,
    Rating,
    Settings,
    Keyboard,
}

impl DialogKind {
    pub fn title(self) -> Message {
        match self {
            Self::More => msg!(dialog_more),
            Self::HowToPlay => msg!(dialog_how_to_play),
            Self::Rules => msg!(dialog_rules),
            Self::Paste => msg!(dialog_paste_a_puzzle),
            Self::Share => msg!(dialog_share_and_print),
            Self::Booklet => msg!(dialog_print_a_booklet),
            Self::Recent => msg!(dialog_recent_games),
            Self::Rating => msg!(dialog_rating),
            Self::Settings => msg!(dialog_settings),
            Self::Keyboard => msg!(dialog_keyboard),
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
            Self::Rating | Self::Rules => return None,
            Self::Settings => "settings",
            Self::Keyboard => "keyboard",
        })
    }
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
