"""Trains the network that reads sums, cages, drawings, numbers above 9, and the hand there."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import camera
import network
from glyphs import Glyphs
from pages import MARGIN, PITCH, Bytes, Page, fonts_in, pixel
from puzzles import Cell, cells, invent

SEED = 1
# Pages, epochs and the highest learning rate: from the start, and then on fresh pages to make up
# for the rounding of the weights.
FIRST_ROUND = 12_000, 6, 4e-3
SECOND_ROUND = 3_000, 1, 2e-4
BATCH = 128
UNLABELLED = -100
# Six bits a weight, which the download needs and the accuracy allows.
STEPS = 31

SYMBOLS = ["", *map(str, range(1, 17)), *"ABCDEFG0"]
HEADS = {
    "tens": 5,
    "units": 11,  # the last is no sum
    "symbol": len(SYMBOLS),
    "falling": 2,
    "rising": 2,
    "drawing": 2,
    "outline": 2,
    "wall": 2,
    "hand": 2,
}

# What a patch shows, as in src/scan/recognise/patch.rs: its middle from the top left of a square,
# then the steps across and down it.
SQUARE = (0.5, 0.5), (8 / 7, 0), (0, 8 / 7)
CORNER = (0.29, 0.22), (0.64, 0), (0, 0.54)
LEFT = (0, 0.5), (0.54, 0), (0, 0.84)
TOP = (0.5, 0), (0, 0.54), (0.84, 0)

View = tuple[tuple[float, float], tuple[float, float], tuple[float, float]]
Sample = tuple[Bytes, dict[str, int]]


def samples(page: Page) -> Iterator[Sample]:
    """Patches of `page`, each with the labels that it can show."""
    rng = page.rng
    grey = np.asarray(cv2.cvtColor(page.image, cv2.COLOR_RGB2GRAY), np.uint8)
    grey = camera.scaled(grey, rng.triangular(30 if page.puzzle.cages else 22, 48, 84))
    scale = len(grey) / len(page.image)
    if not page.on_screen or rng.random() < 0.15:
        grey = camera.photographed(grey, rng.triangular(0.004, 0.01, 0.03) * PITCH * scale, rng)
    elif rng.random() < 0.3:
        grey = camera.compressed(grey, rng.uniform(50, 90))
    # The reader takes a square from a halved picture, if that is fine enough.
    soft = np.asarray(cv2.blur(grey, (3, 3)), np.uint8) if scale > 0.65 else grey

    def cut(cell: Cell, view: View) -> Bytes:
        steps = (np.array(view[1:]).T * rng.normal(1, 0.04) + rng.normal(0, 0.012, (2, 2))) / 32
        middle = np.add(view[0], cell[::-1]) + rng.normal(0, 0.024, 2)
        matrix = np.column_stack([steps, middle - steps.sum(1) * 15.5 + MARGIN / PITCH])
        matrix = matrix * PITCH * scale - [0, 0, 0.5]
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        patch = cv2.warpAffine(soft if view == SQUARE else grey, matrix, (32, 32), flags=flags)
        return np.asarray(patch, np.uint8)

    puzzle = page.puzzle
    sums = {squares[0]: total for squares, total in puzzle.cages}
    group = {cell: number for number, squares in enumerate(page.outlined) for cell in squares}
    for cell in cells(puzzle.side):
        row, column = cell
        if cell in sums:
            for _ in range(2):
                yield cut(cell, CORNER), {"tens": sums[cell] // 10, "units": sums[cell] % 10}
        elif rng.random() < (0.3 if sums else 0.06):
            yield cut(cell, CORNER), {"units": 10}
        for view, other in ((LEFT, (row, column - 1)), (TOP, (row - 1, column))):
            if min(other) >= 0 and rng.random() < (0.2 if group else 0.03):
                yield cut(cell, view), {"wall": int(group.get(cell) != group.get(other))}
        if rng.random() < (0.85 if not sums else 0.6 if cell in page.symbols else 0.2):
            drawn = page.drawings[pixel(row) :, pixel(column) :][:PITCH, :PITCH].mean() / 255
            labels = {"symbol": SYMBOLS.index(page.symbols.get(cell, ""))}
            if cell in page.symbols:
                labels["hand"] = int(cell in page.handwritten)
            if not 0 < drawn < 0.025:
                labels["drawing"] = int(drawn > 0)
            if not drawn:
                labels["falling"] = int(page.has_diagonal_lines and row == column)
                labels["rising"] = int(page.has_diagonal_lines and row + column == puzzle.side - 1)
            if sums or cell not in group:
                labels["outline"] = int(cell in group)
            yield cut(cell, SQUARE), labels


def draw(new_page: Callable[[], Page], pages: int) -> tuple[Tensor, Tensor]:
    """Patches, and a label for each head."""
    drawn = [sample for _ in range(pages) for sample in samples(new_page())]
    labels = [[labels.get(head, UNLABELLED) for head in HEADS] for _, labels in drawn]
    return torch.from_numpy(np.stack([patch for patch, _ in drawn])), torch.tensor(labels)


def heads(model: torch.nn.Module, patches: Tensor) -> Sequence[Tensor]:
    with torch.autocast("cpu", torch.bfloat16):
        outputs = model(network.normalised(patches))
    return torch.split(outputs.float(), list(HEADS.values()), 1)


def train(
    model: torch.nn.Sequential, plan: tuple[int, int, float], new_page: Callable[[], Page]
) -> bytes:
    """The weights of `model` after one round of training."""
    pages, epochs, rate = plan
    held_out, answers = draw(new_page, 80)
    patches, labels = draw(new_page, pages)
    count = len(patches) // BATCH * BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=epochs * count // BATCH, pct_start=0.1
    )
    for epoch in range(1, epochs + 1):
        model.train()
        for batch in torch.randperm(count).view(-1, BATCH):
            optimiser.zero_grad()
            losses = [
                cross_entropy(head, label, reduction="sum", label_smoothing=0.001)
                for head, label in zip(heads(model, patches[batch]), labels[batch].T, strict=True)
            ]
            torch.autograd.backward(torch.stack(losses).sum() / BATCH)
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            found = zip(HEADS, heads(model.eval(), held_out), answers.T, strict=True)
            right = {n: (h.argmax(1) == a)[a != UNLABELLED].float().mean() for n, h, a in found}
        print(f"Epoch {epoch}:", *(f"{name} {share:.4f}" for name, share in right.items()))
    return network.serialised(model, STEPS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of Fontsource's packages")
    parser.add_argument("start", type=Path, help="the weights of the network that reads digits")
    parser.add_argument("weights", type=Path, help="the file to write")
    arguments = parser.parse_args()

    # One thread keeps the order of sums, and so the result, the same.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    model = network.build(sum(HEADS.values()))
    network.start_from(model, arguments.start.read_bytes())
    fonts = fonts_in(arguments.fonts, held_out=False)
    rng = np.random.default_rng(SEED)
    glyphs = Glyphs(arguments.fonts, rng)

    def any_hand(digit: int, pen: int) -> Bytes:
        return (255 * glyphs.handwritten(digit, 0.36 * pen)).astype(np.uint8)

    def new_page() -> Page:
        return Page(invent(rng), fonts, any_hand, rng)

    model = network.restored(train(model, FIRST_ROUND, new_page), sum(HEADS.values()))
    arguments.weights.write_bytes(train(model, SECOND_ROUND, new_page))


if __name__ == "__main__":
    main()
