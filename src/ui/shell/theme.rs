//! Light or dark.

use leptos::prelude::*;

use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::ui::stored::stored;
use crate::ui::widgets::Select;

/// Stored names and labels. index.html reads the stored name too, to paint right from the start.
const THEMES: [(&str, &str); 3] = [("system", "System"), ("light", "Light"), ("dark", "Dark")];

/// An index into [`THEMES`].
#[derive(Clone, Copy, Default)]
struct Theme(usize);

impl Recorded for Theme {
    fn write(&self, out: &mut Writer) {
        out.put("theme", &THEMES[self.0].0);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let name = record.texts("theme").next();
        let index = THEMES.iter().position(|theme| Some(theme.0) == name);
        index.map(Self).ok_or(RecordError::Invalid("theme"))
    }
}

#[component]
pub fn ThemeChoice() -> impl IntoView {
    let theme = stored("theme", Theme::default);
    Effect::new(move || {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-theme", THEMES[theme.get().0].0);
        }
    });
    view! {
        <div class="theme" data-icon="theme">
            <Select
                label="Theme"
                options=THEMES.map(|theme| theme.1.to_owned()).into()
                chosen=Signal::derive(move || theme.get().0)
                on_choose=move |index| theme.set(Theme(index))
            />
        </div>
    }
}
