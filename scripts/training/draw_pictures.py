"""Draws the benchmark's pictures, and writes labels.tsv beside them.

Each line of the input is a kind of puzzle, the puzzle as text, and its solution.
"""

import argparse
import sys
from pathlib import Path

import cv2
import numpy as np

import camera
import puzzles
import strokes
from pages import PITCH, Bytes, Hand, Page, fonts_in


def neat_hand(rng: np.random.Generator) -> Hand:
    """Sixty forms of each digit, none of which a network has seen."""

    def write(digit: int, pen: int) -> Bytes:
        path = strokes.write(digit, np.random.default_rng([digit, rng.integers(60)]))
        nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (pen, pen))
        return np.asarray(cv2.dilate(path.astype(np.uint8) * 255, nib), np.uint8)

    return write


def played(text: str, solution: str, rng: np.random.Generator) -> puzzles.Puzzle:
    """The puzzle, perhaps with entries, of which a few are wrong."""
    puzzle = puzzles.parse(text)
    share = rng.choice([0, 0, 0.15, 0.5])
    for cell, digit in puzzles.digits(solution).items():
        if cell not in puzzle.givens and rng.random() < share:
            is_wrong = rng.random() < 0.05
            puzzle.entries[cell] = digit % puzzle.side + 1 if is_wrong else digit
    return puzzle


def picture(page: Page, rng: np.random.Generator) -> Bytes:
    """A screenshot, or a photo that may lie on its side."""
    largest = min(PITCH, 1000 / page.puzzle.side)
    if page.on_screen:
        return camera.scaled(page.image, rng.uniform(40, largest))
    pitch = rng.uniform(50, largest)
    seen = camera.tilted(camera.scaled(page.image, pitch), rng)
    photo = camera.photographed(seen, rng.uniform(0.006, 0.018) * pitch, rng)
    return np.rot90(photo, rng.choice([0, 0, 0, 1, 2, 3]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of Fontsource's packages")
    parser.add_argument("folder", type=Path, help="where to write the pictures")
    parser.add_argument("seed", type=int, help="that of the first picture")
    arguments = parser.parse_args()

    cv2.setNumThreads(1)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    fonts, labels = fonts_in(arguments.fonts, held_out=True), []
    for seed, line in enumerate(sys.stdin, arguments.seed):
        kind, text, solution = line.split()
        rng = np.random.default_rng(seed)
        puzzle = played(text, solution, rng)
        # Such a picture has the digits of a classic puzzle, and clues that are not read.
        puzzle.has_drawings = kind == "drawings"
        page = Page(puzzle, fonts, neat_hand(rng), rng)
        name = f"{seed}.png" if page.on_screen else f"{seed}.jpg"
        cv2.imwrite(str(arguments.folder / name), picture(page, rng)[..., ::-1])
        entries = (puzzle.entries.get(cell, 0) for cell in puzzles.cells(puzzle.side))
        symbols = "".join(".123456789ABCDEFG"[digit] for digit in entries)
        group = f"{kind} {'screenshots' if page.on_screen else 'photos'}"
        labels.append(f"{name}\t{group}\t{text}\t{symbols}\n")
    (arguments.folder / "labels.tsv").write_text("".join(labels))


if __name__ == "__main__":
    main()
