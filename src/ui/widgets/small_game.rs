//! What the pages of the small games share. Their styles are in style/small-games.css.

use leptos::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use crate::ui::words::t;

/// The game's name over where its round stands: a headline, and then the children.
#[component]
pub fn RoundTitle(
    title: String,
    /// The `data-state` of the page contract.
    #[prop(into)]
    state: Signal<&'static str>,
    #[prop(into)] headline: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="title-bar">
            <h2>{title}</h2>
            <p class="headline" role="status" data-state=move || state.get()>
                <b>{move || headline.run()}</b>
                {t!(list_sentences)}
                <span>{children()}</span>
            </p>
        </div>
    }
}

/// The rules in two lines, for a first visit.
#[component]
pub fn FirstRules(lines: [String; 2]) -> impl IntoView {
    let [goal, how] = lines;
    view! {
        <p class="first-rules">
            <b>{goal}</b>
            " "
            {how}
        </p>
    }
}

/// What every small game's Menu has under More.
#[component]
pub fn ResumeAndHelp(
    /// Whether a restored round waits.
    can_resume: Signal<bool>,
    #[prop(into)] on_resume: Callback<()>,
    help: RwSignal<bool>,
) -> impl IntoView {
    view! {
        <Show when=move || can_resume.get()>
            <Button label=t!(small_resume) icon="recent" on_press=on_resume />
        </Show>
        <Button label=t!(small_how_to_play) icon="help" on_press=move || help.set(true) />
    }
}

#[component]
pub fn HowToPlay(paragraphs: Vec<String>, open: RwSignal<bool>) -> impl IntoView {
    move || {
        let texts = open.get().then(|| paragraphs.clone())?;
        Some(view! {
            <Dialog title=t!(small_how_to_play) on_close=move || open.set(false)>
                {texts.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            </Dialog>
        })
    }
}
