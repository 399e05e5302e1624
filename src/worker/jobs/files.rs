//! Reading puzzle files, and drawing puzzles for paper.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::rules::sudoku::booklet::{Booklet, QrCode};
use crate::rules::sudoku::format::Reader;
use crate::rules::sudoku::snapshot::Listing;
use crate::rules::sudoku::{Collection, Puzzle};
use crate::worker::job::{Job, Kind, Progress, kind};

pub(super) const JOBS: &[Kind] = &[kind::<ReadFiles>(), kind::<DrawPages>(), kind::<DrawCode>()];

const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Upload {
    /// Pasted text has none.
    pub name: Option<String>,
    /// Or why they could not be had.
    pub bytes: Result<ByteBuf, String>,
}

/// Reads several files as one collection.
#[derive(Serialize, Deserialize)]
pub struct ReadFiles(pub Vec<Upload>);

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub listing: Listing,
    /// What to tell the player of the parts that could not be read.
    pub skipped: Option<String>,
}

impl Job for ReadFiles {
    const NAME: &'static str = "read files";
    type Output = Result<Contents, String>;

    fn run(self, _: Progress) -> Self::Output {
        let reader = Reader::default();
        let are_several = self.0.len() > 1;
        let (mut files, mut faults) = (Vec::new(), Vec::new());
        for Upload { name, bytes } in self.0 {
            let source = name
                .as_ref()
                .map_or("The text".into(), |name| format!("“{name}”"));
            match bytes.and_then(|bytes| reader.read(&bytes).map_err(|error| error.to_string())) {
                Ok(collection) => {
                    let skipped = collection.skipped().iter().enumerate();
                    faults.extend(skipped.map(|(index, fault)| match index {
                        0 if are_several => format!("Part of {source} was skipped. {fault}"),
                        0 => format!("Part of the file was skipped. {fault}"),
                        _ => fault.to_string(),
                    }));
                    files.push((name.filter(|_| are_several), collection));
                }
                Err(error) => faults.push(format!("{source} was not loaded. {error}")),
            }
        }
        if faults.len() > MOST_FAULTS_SHOWN {
            faults.splice(MOST_FAULTS_SHOWN.., ["There are more such faults.".into()]);
        }
        if files.is_empty() {
            return Err(faults.join(" "));
        }
        Ok(Contents {
            listing: list(&files),
            skipped: (!faults.is_empty()).then(|| faults.join(" ")),
        })
    }
}

/// A puzzle with no title of its own takes the name of its file, if that is given.
fn list(files: &[(Option<String>, Collection)]) -> Listing {
    let title = match files {
        [(_, only)] => only.title().unwrap_or_default().to_owned(),
        _ => format!("{} files", files.len()),
    };
    let puzzles = files.iter().flat_map(|(name, collection)| {
        collection
            .puzzles()
            .iter()
            .map(Puzzle::snapshot)
            .map(move |mut puzzle| {
                if let Some(name) = name.as_ref().filter(|_| puzzle.title.is_empty()) {
                    puzzle.title.clone_from(name);
                }
                puzzle
            })
    });
    Listing::new(&title, puzzles)
}

#[derive(Serialize, Deserialize)]
pub struct DrawPages(pub Booklet);

impl Job for DrawPages {
    const NAME: &'static str = "draw pages";
    type Output = Vec<String>;

    fn run(self, _: Progress) -> Vec<String> {
        self.0.pages()
    }
}

/// Draws the QR code of a link.
#[derive(Serialize, Deserialize)]
pub struct DrawCode(pub String);

impl Job for DrawCode {
    const NAME: &'static str = "draw code";
    type Output = Option<QrCode>;

    fn run(self, _: Progress) -> Option<QrCode> {
        QrCode::of_link(&self.0)
    }
}
