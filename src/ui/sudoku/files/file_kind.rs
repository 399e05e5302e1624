//! Which of the page's readers a file is for.

use web_sys::File;

use crate::browser::files;
use crate::storage::Backup;

/// How PNG and JPEG files begin, which tells them where their name does not.
const PICTURES: [&[u8]; 2] = [b"\x89PNG", b"\xff\xd8\xff"];

pub enum FileKind {
    Picture,
    Backup,
    Puzzles,
}

impl FileKind {
    pub async fn of(file: &File) -> Self {
        let start = files::beginning(file, 64).await;
        if file.type_().starts_with("image/") || PICTURES.iter().any(|sign| start.starts_with(sign))
        {
            Self::Picture
        } else if Backup::is_backup(&start) {
            Self::Backup
        } else {
            Self::Puzzles
        }
    }
}
