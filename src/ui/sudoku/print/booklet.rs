//! The dialog "Print a booklet".

use leptos::prelude::*;

use super::choice::{Choice, ChoiceFields, TextField};
use super::preview::Preview;
use super::printer::{Printer, Printout};
use crate::browser::location;
use crate::rules::sudoku::booklet::{Booklet, Paper, PerPage};
use crate::ui::job::JobSlot;
use crate::ui::widgets::{Button, Select, Switch};
use crate::worker::jobs::files::DrawPages;

#[component]
pub fn BookletForm(printer: Printer) -> impl IntoView {
    let choice = Choice::new();
    let title = RwSignal::new("Sudoku".to_owned());
    let (paper, per_page) = (
        RwSignal::new(Printer::usual_paper()),
        RwSignal::new(PerPage::Four),
    );
    let (large_print, answers) = (RwSignal::new(false), RwSignal::new(true));

    let drawn = JobSlot::new().resource(move || {
        Some(DrawPages(Booklet {
            puzzles: choice.puzzles.get().ok()?,
            title: title.get(),
            paper: paper.get(),
            per_page: per_page.get(),
            large_print: large_print.get(),
            answers: answers.get(),
            address: location::link("sudoku/"),
        }))
    });
    // The last pages stay in view while the next are drawn.
    let pages = Memo::new(move |last: Option<&Vec<String>>| {
        drawn.get().or_else(|| last.cloned()).unwrap_or_default()
    });
    let printout = move || Printout::Pages(paper.get(), pages.get());
    Effect::new(move || printer.prepare(printout()));
    on_cleanup(move || printer.reset());

    view! {
        <div class="booklet">
            <div class="options">
                <ChoiceFields choice />
                <TextField label="Title" text=title mode="text" />
                <div class="abreast">
                    <Select
                        label="Puzzles to a page"
                        options=PerPage::ALL.map(|count| (count, (count as u8).to_string())).into()
                        chosen=per_page
                        on_choose=move |count| per_page.set(count)
                    />
                    <Select
                        label="Paper"
                        options=Paper::ALL.map(|paper| (paper, paper.name().to_owned())).into()
                        chosen=paper
                        on_choose=move |size| paper.set(size)
                    />
                </div>
                <div>
                    <Switch
                        label="Large print"
                        on=large_print
                        on_flip=move |on| large_print.set(on)
                    />
                    <Switch
                        label="Answers at the back"
                        on=answers
                        on_flip=move |on| answers.set(on)
                    />
                </div>
            </div>
            <Preview
                pages
                waiting=Signal::derive(move || choice.puzzles.read().as_ref().err().cloned())
            />
            <Button
                label="Print"
                icon="print"
                class="primary"
                disabled=Signal::derive(move || drawn.read().is_none())
                on_press=move || printer.print(printout())
            />
        </div>
    }
}
