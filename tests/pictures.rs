//! The picture reader on a sample of the corpus's photos. `scripts/bench pictures` reads them all.

use std::path::PathBuf;
use std::{env, fs};

use parlour::rules::sudoku::Digit;
use parlour::scan::{self, Picture, SquareReading};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// For every sixteenth photo in `folder`, the squares that are misread.
fn misread(folder: &str) -> Vec<Vec<SquareReading>> {
    let corpus = PathBuf::from(env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is set"));
    let labels = fs::read_to_string(corpus.join("pictures/labels.tsv")).unwrap();
    let photos = labels.lines().filter(|line| line.starts_with(folder));
    let misread_in = |line: &str| {
        let (file, label) = line.split_once('\t').unwrap();
        let picture = decode(&fs::read(corpus.join("pictures").join(file)).unwrap());
        let reading = scan::read(&picture).unwrap_or_else(|error| panic!("{file}: {error}"));
        let expected = label
            .chars()
            .map(|symbol| Digit::new(symbol.to_digit(10)? as u8));
        let squares = reading.squares.into_iter().zip(expected);
        squares
            .filter_map(|(square, digit)| (square.digit != digit).then_some(square))
            .collect()
    };
    let sample: Vec<_> = photos.step_by(16).map(misread_in).collect();
    assert_eq!(sample.len(), 10);
    sample
}

fn decode(jpeg: &[u8]) -> Picture {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    let rgba = decoder.decode().unwrap();
    Picture::new(decoder.dimensions().unwrap().0, rgba).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn printed_photos_are_read_whole() {
    assert_eq!(misread("printed/").concat(), []);
}

#[test]
#[ignore = "needs the corpus"]
fn of_810_squares_with_handwriting_at_most_four_are_misread_and_those_are_doubtful() {
    let wrong = misread("handwritten/").concat();
    assert!(wrong.len() <= 4, "{wrong:?}");
    assert!(wrong.iter().all(|square| square.doubtful), "{wrong:?}");
}
