//! Messages in the player's language.

use std::cell::RefCell;

use crate::browser;
use crate::words::{Catalogue, Message, Span};

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new("en"));
}

/// The text of a message, with arguments as for `msg!`.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::ui::words::Translate::text(&$crate::words::msg!($($message)*))
    };
}

pub(crate) use t;

pub trait Translate {
    fn text(&self) -> String;
    /// The text, cut where it names something that can be lit or drawn.
    fn spans(&self) -> Vec<Span>;
}

impl Translate for Message {
    fn text(&self) -> String {
        CATALOGUE.with_borrow(|catalogue| catalogue.text(self))
    }

    fn spans(&self) -> Vec<Span> {
        CATALOGUE.with_borrow(|catalogue| catalogue.spans(self))
    }
}

/// Fetches the messages of one folder of the language, `first` or `later`. `None` if that fails.
pub async fn load(part: &str) -> Option<()> {
    let source = browser::catalogue(part).await?;
    CATALOGUE.with_borrow_mut(|catalogue| catalogue.add(source));
    Some(())
}
