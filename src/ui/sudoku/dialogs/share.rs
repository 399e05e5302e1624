//! Every way out for a board but "Save puzzle".

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clipboard, location, share_sheet};
use crate::rules::sudoku::booklet::{Booklet, PerPage, PrintedPuzzle, QrCode, is_public};
use crate::rules::sudoku::game::Game;
use crate::rules::sudoku::snapshot::puzzle_link;
use crate::ui::job::JobSlot;
use crate::ui::notices::Notices;
use crate::ui::sudoku::files::{Export, export_collection, save};
use crate::ui::sudoku::print::{Printer, Printout, QrImage, labels};
use crate::ui::sudoku::state::{CollectionState, DialogKind, Dialogs, Errors, GameState};
use crate::ui::widgets::Button;
use crate::ui::words::{Translate, t};
use crate::worker::jobs::files::{DrawCode, DrawPages};

#[component]
pub fn Share(printer: Printer) -> impl IntoView {
    let game: GameState = expect_context();
    let link = Memo::new(move |_| address_of(&puzzle_link(&game.board.read().puzzle())));
    let drawn = JobSlot::new().resource(move || Some(DrawCode(link.get())));
    let code = Signal::derive(move || drawn.get().flatten());
    view! {
        <h3>{t!(share_heading)}</h3>
        <Links link />
        <Show when=move || is_public(&link.read())>
            <figure class="scan-me">
                <div>{move || code.get().map(|code| view! { <QrImage code /> })}</div>
                <figcaption class="note">{t!(share_scan_me)}</figcaption>
            </figure>
        </Show>
        <h3>{t!(share_download_heading)}</h3>
        <Downloads />
        <p class="note">{t!(share_what_is_kept)}</p>
        <h3>{t!(share_paper_heading)}</h3>
        <Printing printer code />
    }
}

fn address_of(payload: &str) -> String {
    location::link(&format!("sudoku/{payload}"))
}

#[component]
fn Links(link: Memo<String>) -> impl IntoView {
    let game: GameState = expect_context();
    let dialogs: Dialogs = expect_context();
    let notices: Notices = expect_context();
    let refused = RwSignal::new(None);
    let copy = move |text: String| {
        let copying = clipboard::copy(&text);
        spawn_local(async move {
            if copying.await {
                dialogs.close();
                notices.toast(&t!(copied));
            } else {
                refused.try_set(Some(text));
            }
        });
    };
    let send = move || {
        let link = link.get();
        let sharing = share_sheet::share(&t!(print_title), &link);
        spawn_local(async move {
            if !sharing.await {
                refused.try_set(Some(link));
            }
        });
    };
    view! {
        <div class="pairs">
            <Show when=share_sheet::exists>
                <Button label=t!(share_send) icon="share" on_press=send />
            </Show>
            <Button label=t!(share_copy_puzzle) icon="copy" on_press=move || copy(link.get()) />
            <Button
                label=t!(share_copy_progress)
                icon="copy"
                on_press=move || copy(address_of(&game.with(Game::snapshot).to_link()))
            />
            // A line of digits cannot tell any other rule.
            <Show when=move || game.board.read().layout().has_only_boxes()>
                <Button
                    label=t!(share_copy_line)
                    icon="copy"
                    on_press=move || copy(game.board.read().digits().symbols())
                />
            </Show>
        </div>
        {move || refused.get().map(|text| view! { <CopyByHand text /> })}
    }
}

#[component]
fn CopyByHand(text: String) -> impl IntoView {
    let field = NodeRef::<leptos::html::Textarea>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            let _ = field.focus();
            field.select();
        }
    });
    view! {
        <label class="field">
            <span>{t!(share_copy_by_hand)}</span>
            <textarea node_ref=field rows="3" readonly prop:value=text />
        </label>
    }
}

#[component]
fn Downloads() -> impl IntoView {
    let game: GameState = expect_context();
    let collection: CollectionState = expect_context();
    let dialogs: Dialogs = expect_context();
    let errors: Errors = expect_context();
    let download = move |(label, export): (String, Export)| {
        let suits = export.suits(game.board.read_untracked().layout());
        suits.then(
            || view! { <Button label icon="save" on_press=move || save(export, game, errors) /> },
        )
    };
    let exports = [
        (t!(share_save_game), Export::Game),
        (t!(share_export_sdk), Export::Sdk),
        (t!(share_export_ss), Export::Ss),
    ];
    view! {
        <div class="pairs" on:click=move |_| dialogs.close()>
            {exports.map(download)}
            <Show when=move || collection.shown().is_some()>
                <Button
                    label=t!(share_export_sdm)
                    icon="save"
                    on_press=move || spawn_local(export_collection(collection))
                />
            </Show>
        </div>
    }
}

#[component]
fn Printing(printer: Printer, code: Signal<Option<QrCode>>) -> impl IntoView {
    let game: GameState = expect_context();
    let dialogs: Dialogs = expect_context();
    let paper = Printer::usual_paper();
    // Drawn beforehand, as Safari prints unasked only during the press.
    let page = JobSlot::new().resource(move || {
        let givens = game.board.read().puzzle();
        let (title, level) = untrack(|| (game.title(), game.with(Game::level)));
        let caption = level.map(|level| level.label().text()).unwrap_or_default();
        Some(DrawPages(Booklet {
            title: if title.is_empty() {
                t!(print_title)
            } else {
                title
            },
            puzzles: vec![PrintedPuzzle { givens, caption }],
            paper,
            per_page: PerPage::One,
            large_print: false,
            answers: false,
            address: address_of(""),
            labels: labels(),
        }))
    });
    let print = move |printout| {
        printer.print(printout);
        dialogs.close();
    };
    view! {
        <div class="pairs">
            <Button
                label=t!(share_print_puzzle)
                icon="print"
                disabled=Signal::derive(move || page.read().is_none())
                on_press=move || print(Printout::Pages(paper, page.get().unwrap_or_default()))
            />
            <Button
                label=t!(share_print_progress)
                icon="print"
                on_press=move || print(Printout::Board(code.get()))
            />
            <Button
                label=t!(share_print_booklet)
                icon="book"
                on_press=move || dialogs.open(DialogKind::Booklet)
            />
        </div>
    }
}
