"""Draws whole puzzles of any kind, in the styles of many papers and apps."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from glyphs import font_files
from puzzles import STEPS, Cell, Puzzle, cells

Bytes: TypeAlias = NDArray[np.uint8]
Colour: TypeAlias = NDArray[np.float64]
# Writes a digit with a pen that is so many pixels wide.
Hand: TypeAlias = Callable[[int, int], Bytes]

# The pixels along a square's side, and around the grid.
PITCH, MARGIN = 96, 64
FIGURE_HEIGHT = 46
# The benchmark's pictures are in these fonts, and no training page is.
HELD_OUT_FONTS = ("lato", "pt-", "carlito", "rubik", "bitter", "work-sans", "manrope", "cabin")


def fonts_in(folder: Path, held_out: bool) -> list[Path]:
    files = font_files(folder, "print")
    return [file for file in files if file.name.startswith(HELD_OUT_FONTS) == held_out]


@cache
def font_at(file: Path) -> ImageFont.FreeTypeFont:
    """The font at the size that makes its figures FIGURE_HEIGHT pixels high."""
    _, top, _, bottom = ImageFont.truetype(file, 64).getbbox("8")
    return ImageFont.truetype(file, 64 * FIGURE_HEIGHT / (bottom - top))


@cache
def lettering(file: Path, text: str) -> Bytes:
    left, top, right, bottom = font_at(file).getbbox(text)
    image = Image.new("L", (int(right - left) + 1, int(bottom - top) + 1))
    ImageDraw.Draw(image).text((-left, -top), text, 255, font_at(file))
    return np.asarray(image)


def trimmed(ink: Bytes) -> Bytes:
    x, y, width, height = cv2.boundingRect(ink)
    return ink[y : y + height, x : x + width]


def pixel(at: float) -> int:
    return round(MARGIN + at * PITCH)


class Page:
    """A puzzle in a style that is chosen at random. Lengths are in squares."""

    def __init__(
        self, puzzle: Puzzle, fonts: Sequence[Path], hand: Hand, rng: np.random.Generator
    ) -> None:
        self.puzzle, self.fonts, self.hand = puzzle, fonts, hand
        self.rng, self.between = rng, rng.uniform
        self.on_screen = self.chance(0.5)
        self.is_dark = self.on_screen and self.chance(0.3)
        self.paper = self.between(10, 45) + self.between(0, 15, 3)
        self.ink = 255 - self.between(0, 50) - self.between(0, 15, 3)
        if not self.is_dark:
            self.paper = 255 - self.between(0, 22, 3) * self.chance(0.6)
            self.ink = self.between(0, 45) + self.between(0, 25, 3)
        size = 2 * MARGIN + puzzle.side * PITCH
        self.image = np.zeros((size, size, 3), np.uint8)
        self.rectangle(-1, -1, puzzle.side + 1, puzzle.side + 1, self.paper)
        # What the page shows, for the network's labels.
        self.symbols: dict[Cell, str] = {}
        self.handwritten: set[Cell] = set()
        self.outlined: list[list[Cell]] = []
        self.has_diagonal_lines = False
        self.below_sums = 0.0
        self.drawings = np.zeros((size, size), np.uint8)
        self.has_tinted_cages = bool(puzzle.cages) and self.chance(0.27)
        self.has_tinted_regions = puzzle.is_jigsaw and not puzzle.cages and self.chance(0.5)

        self.shade()
        is_under_lines = self.chance(0.3)
        if not is_under_lines:
            self.rule()
        if puzzle.has_drawings:
            self.draw_other_clues()
        if is_under_lines:
            self.rule()
        self.draw_cages()
        self.write_digits()

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def font(self) -> Path:
        return self.fonts[self.rng.integers(len(self.fonts))]

    def tone(self, share: float) -> Colour:
        """From the paper at 0 to the ink at 1."""
        return self.paper + (self.ink - self.paper) * share

    def hue(self, strength: float, angle: float | None = None) -> Colour:
        """The paper under a colour, which is pure at 1."""
        angle = self.between(0, 2 * np.pi) if angle is None else angle
        pure = 130 + 120 * np.cos(angle + np.array([0, 2.1, 4.2]))
        return self.paper + (pure - self.paper) * strength

    def coloured_ink(self) -> Colour:
        return (2 * self.hue(1, self.between(1.6, 3.3)) + self.ink) / 3

    def rectangle(self, x0: float, y0: float, x1: float, y1: float, colour: Colour) -> None:
        left, top = pixel(x0), pixel(y0)
        far = (max(left, pixel(x1) - 1), max(top, pixel(y1) - 1))
        cv2.rectangle(self.image, (left, top), far, colour.tolist(), -1)

    def fill(self, squares: Iterable[Cell], colour: Colour) -> None:
        for row, column in squares:
            self.rectangle(column, row, column + 1, row + 1, colour)

    def stamp(
        self, shape: Bytes, x: float, y: float, size: tuple[float, float], colour: Colour
    ) -> None:
        """Paints `shape` with its top left at (x, y)."""
        width, height = (max(1, round(length * PITCH)) for length in size)
        cover = cv2.resize(shape, (width, height), interpolation=cv2.INTER_AREA)[..., None] / 255
        area = self.image[pixel(y) :, pixel(x) :][:height, :width]
        area[:] = area + (colour - area) * cover

    def write(self, shape: Bytes, x: float, y: float, height: float, colour: Colour) -> None:
        """Paints `shape` with its middle at (x, y), narrowed if it is too wide for a square."""
        width = min(0.84, height * shape.shape[1] / shape.shape[0])
        self.stamp(shape, x - width / 2, y - height / 2, (width, height), colour)

    def tint(self, groups: Sequence[Sequence[Cell]]) -> None:
        """Colours the groups so that neighbours differ."""
        start, strength = self.between(0, 7), self.between(0.18, 0.5)
        chosen: dict[Cell, int] = {}
        for group in groups:
            near = {chosen.get((r + y, c + x)) for r, c in group for y, x in STEPS}
            number = min(set(range(12)) - near)
            chosen |= dict.fromkeys(group, number)
            self.fill(group, self.hue(strength, start + 2.4 * number))

    def shade(self) -> None:
        puzzle, side = self.puzzle, self.puzzle.side
        shade = self.tone(self.between(0.08, 0.3)) if self.chance(0.5) else self.hue(0.3)
        is_tinted = self.has_tinted_cages or self.has_tinted_regions
        if self.has_tinted_cages:
            self.tint([squares for squares, _ in puzzle.cages])
        elif self.has_tinted_regions:
            numbers = set(puzzle.regions.values())
            self.tint([[c for c in cells(side) if puzzle.regions[c] == n] for n in numbers])
        elif not (puzzle.is_jigsaw or puzzle.has_diagonals or puzzle.windows) and self.chance(0.15):
            self.fill([c for c in cells(side) if puzzle.regions[c] % 2], shade)
        self.has_diagonal_lines = puzzle.has_diagonals and (is_tinted or self.chance(0.5))
        if puzzle.has_diagonals and not self.has_diagonal_lines:
            self.fill([(r, c) for r, c in cells(side) if r in (c, side - 1 - c)], shade)
        if self.chance(0.25):
            self.outlined += puzzle.windows
        if not self.outlined or self.chance(0.3):
            self.fill([cell for window in puzzle.windows for cell in window], shade)
        if self.on_screen and not is_tinted and self.chance(0.4):
            row, column = self.rng.integers(side, size=2).tolist()
            angle = self.between(0, 7)
            if self.chance(0.6):
                peers = [(r, c) for r, c in cells(side) if r == row or c == column]
                self.fill(peers, self.hue(0.13, angle))
            self.fill([(row, column)], self.hue(0.4, angle))
        if self.has_diagonal_lines:
            colour = self.tone(self.between(0.25, 1)) if self.chance(0.6) else self.hue(0.7)
            width, dashes = int(self.rng.integers(1, 5)), self.rng.choice([1, 1, 5, 9]) * side
            for start in np.arange(dashes) * side / dashes:
                end = start + (side / dashes if dashes == side else 0.6 * side / dashes)
                for a, b in ((start, end), (side - start, side - end)):
                    ends = (pixel(start), pixel(a)), (pixel(end), pixel(b))
                    cv2.line(self.image, *ends, colour.tolist(), width, cv2.LINE_AA)

    def rule(self) -> None:
        side, regions = self.puzzle.side, self.puzzle.regions
        thin = self.between(0.008 if self.on_screen else 0.016, 0.028)
        heavy = thin + self.between(0.018, 0.065)
        faint = self.tone(
            self.between(0.18 if self.on_screen else 0.3, 0.6) if self.chance(0.55) else 1
        )
        strong = self.tone(self.between(0.7, 1))
        # Some apps stop their lines short of the crossings, and some round their squares off.
        is_plain = not self.on_screen or bool(self.puzzle.cages)
        style = "lines" if is_plain else self.rng.choice(["lines"] * 6 + ["ticks", "tiles"])
        short = self.between(0.08, 0.22) if style == "ticks" else 0
        for line, square in product(range(side + 1), range(side)):
            near, far = (line - thin / 2, square + short), (line + thin / 2, square + 1 - short)
            self.rectangle(*near, *far, faint)
            self.rectangle(near[1], near[0], far[1], far[0], faint)
        if style == "tiles":
            corners = np.array([[1, 0], [0, 1], [-1, 0], [0, -1]]) * self.rng.integers(5, 13)
            for row, column in cells(side + 1):
                diamond = np.add(corners, [pixel(column), pixel(row)]).astype(np.int32)
                cv2.fillConvexPoly(self.image, diamond, faint.tolist(), cv2.LINE_AA)
        has_borders = not self.has_tinted_regions or self.chance(0.5)
        for row, column in cells(side + 1):
            for y, x in STEPS[:2]:
                pair = regions.get((row, column)), regions.get((row - x, column - y))
                if pair[0] != pair[1] and (has_borders or None in pair):
                    reach = heavy / 2
                    far = column + x + reach, row + y + reach
                    self.rectangle(column - reach, row - reach, *far, strong)

    def outline(self, groups: Iterable[Sequence[Cell]], inset: float) -> None:
        """Draws a dashed, dotted or thin line inside the border of each group."""
        width = int(self.rng.choice([1, 2, 2, 2, 3]))
        period = int(self.rng.integers(2 * width + 2, 19))
        dash = period if self.chance(0.12) else round(period * self.between(0.4, 0.7))
        colour = self.tone(self.between(0.5, 1)) if self.chance(0.8) else self.coloured_ink()
        for group in groups:
            for (row, column), (y, x) in ((cell, step) for cell in group for step in STEPS):
                if (row + y, column + x) in group:
                    continue
                ends = []
                for way in (-1, 1):
                    beside = row + way * abs(x), column + way * abs(y)
                    turns_out = (beside[0] + y, beside[1] + x) in group
                    reach = 0.5 - inset if beside not in group else 0.5 + inset * turns_out
                    ends.append(pixel((row if x else column) + 0.5 + way * reach))
                across = pixel((column if x else row) + 0.5 + (x + y) * (0.5 - inset)) - width // 2
                along = np.arange(*ends)
                image = self.image if x else self.image.swapaxes(0, 1)
                image[along[(along - ends[0]) % period < dash], across : across + width] = colour

    def draw_cages(self) -> None:
        inset = self.between(0.065, 0.135)
        is_outlined = not self.has_tinted_cages or self.chance(0.25)
        if is_outlined:
            self.outlined += [squares for squares, _ in self.puzzle.cages]
        self.outline(self.outlined, inset)
        font, height = self.font(), self.rng.triangular(0.13, 0.18, 0.27)
        # A sum lies within the outline, or breaks its corner.
        breaks = self.chance(0.55)
        x, y = self.between(0.055, 0.11, 2) if breaks else inset + self.between(0.025, 0.06, 2)
        colour = self.tone(self.between(0.75, 1)) if self.chance(0.85) else self.coloured_ink()
        for ((row, column), *_), total in self.puzzle.cages:
            self.below_sums = y + height
            shape = lettering(font, str(total))
            size = height * shape.shape[1] / FIGURE_HEIGHT, height * shape.shape[0] / FIGURE_HEIGHT
            if breaks and is_outlined:
                paper = self.image[pixel(row + 0.3), pixel(column + 0.5)].astype(np.float64)
                far = column + x + size[0] + 0.025, row + y + size[1] + 0.025
                self.rectangle(column + 0.05, row + 0.05, *far, paper)
            self.stamp(shape, column + x, row + y, size, colour)

    def write_digits(self) -> None:
        puzzle, font = self.puzzle, self.font()
        height = self.between(0.36, 0.52 if puzzle.cages else 0.68)
        lower = self.between(-0.02, 0.03)
        # Digits keep all but clear of the sums.
        overlap = max(0, self.below_sums - self.between(0, 0.06) - (0.5 + lower - height / 2))
        height, lower = height - 0.5 * overlap, lower + 0.6 * overlap
        numbers = [str(number) for number in range(1, 17)]
        letters = list("123456789ABCDEF" + ("G" if self.chance(0.7) else "0"))
        symbols = numbers if self.chance(0.35) else letters
        is_lower_case = self.chance(0.55)
        pen = int(self.rng.integers(3, 7))
        entry_ink = self.coloured_ink()
        if not self.on_screen and self.chance(0.6):
            entry_ink = self.tone(self.between(0.45, 0.9))
        has_discs = self.on_screen and not (puzzle.cages or puzzle.has_diagonals)
        has_discs = has_discs and not puzzle.has_drawings and self.chance(0.12)
        marked = self.rng.choice([0, 0, 0.5])
        for cell in cells(puzzle.side):
            x, y = cell[1] + 0.5, cell[0] + 0.5 + lower
            digit = puzzle.givens.get(cell) or puzzle.entries.get(cell)
            if not digit:
                if self.chance(marked):
                    self.write_marks(cell, font, entry_ink)
                continue
            self.symbols[cell] = symbols[digit - 1]
            text = symbols[digit - 1].lower() if is_lower_case else symbols[digit - 1]
            shape = lettering(font, text)
            size = height * shape.shape[0] / FIGURE_HEIGHT
            y += (height - size) / 2 + (0.28 * height if text == "g" else 0)
            if cell in puzzle.givens:
                if has_discs:
                    disc = self.tone(0.15).tolist()
                    cv2.circle(self.image, (pixel(x), pixel(y)), 41, disc, -1, cv2.LINE_AA)
                self.write(shape, x, y, size, self.ink)
            elif self.on_screen or digit > 9:
                self.write(shape, x, y, size, entry_ink)
            else:
                dx, dy = self.rng.normal(0, 0.045, 2)
                shape = trimmed(self.hand(digit, pen))
                self.handwritten.add(cell)
                tall = self.between(0.46, 0.58 if puzzle.cages else 0.85)
                self.write(shape, x + dx, y + dy, tall, entry_ink)

    def write_marks(self, cell: Cell, font: Path, colour: Colour) -> None:
        """Pencil marks, which in a killer keep clear of the sum."""
        top, step = (0.44, 0.18) if self.puzzle.cages else (0.2, 0.3)
        marks = np.flatnonzero(self.rng.random(9) < 0.3).tolist()
        for place, mark in enumerate(marks):
            x, y = 0.5 + (mark % 3 - 1) * step, top + mark // 3 * step
            shape = lettering(font, str(mark + 1))
            if not self.on_screen:
                x, y = 0.24 + place % 4 * 0.18, top + 0.04 + place // 4 * step
                shape = trimmed(self.hand(mark + 1, 6))
            self.write(shape, cell[1] + x, cell[0] + y, 0.72 * step, colour)

    def draw_other_clues(self) -> None:
        """Thermometers, arrows, coloured lines, dots, or letters and signs between squares."""
        kind = self.rng.choice(["thermometer", "arrow", "line", "dot", "sign", "quadruple"])
        side, font = self.puzzle.side, self.font()
        grey = self.tone(
            self.between(0.15, 0.45) if kind == "thermometer" else self.between(0.35, 1)
        )
        colour = (self.hue(self.between(0.4, 0.9)) if kind == "line" else grey).tolist()
        width = int(self.rng.integers(2, 7) if kind == "arrow" else self.rng.integers(9, 32))
        radius = int(self.rng.integers(9, 16))
        for _ in range(side * (2 if kind in ("dot", "sign") else 1)):
            row, column = self.rng.integers(side - 1, size=2).tolist()
            y, x = STEPS[self.rng.integers(2)]
            edge = column + 0.5 + x / 2, row + 0.5 + y / 2
            if kind in ("dot", "sign", "quadruple"):
                edge = (column + 1, row + 1) if kind == "quadruple" else edge
                reach = 24 if kind == "quadruple" else radius
                self.draw_badge(edge, reach, kind, font)
                continue
            path = [(column, row)]
            for _ in range(self.rng.integers(2, 5)):
                step = np.clip(path[-1] + self.rng.integers(-1, 2, 2), 0, side - 1)
                path.append((int(step[0]), int(step[1])))
            points = np.array([[pixel(x + 0.5), pixel(y + 0.5)] for x, y in dict.fromkeys(path)])
            if len(points) < 2:
                continue
            bulb = points[0].tolist()
            for image, paint in ((self.image, colour), (self.drawings, [255])):
                if kind == "arrow":
                    ends = points[-2].tolist(), points[-1].tolist()
                    cv2.arrowedLine(image, *ends, paint, width, cv2.LINE_AA, tipLength=0.22)
                cv2.polylines(image, [points.astype(np.int32)], False, paint, width, cv2.LINE_AA)
                if kind != "line":
                    cv2.circle(image, bulb, 38, paint, -1, cv2.LINE_AA)
            if kind == "arrow":
                cv2.circle(self.image, bulb, 38 - width, self.paper.tolist(), -1, cv2.LINE_AA)

    def draw_badge(self, at: tuple[float, float], radius: int, kind: str, font: Path) -> None:
        """A dot, a letter or a ring of digits, on the lines."""
        middle = pixel(at[0]), pixel(at[1])
        cv2.circle(self.drawings, middle, radius + 6, [255], -1)
        cv2.circle(self.image, middle, radius + 2 * (kind != "sign"), self.ink.tolist(), -1)
        if kind != "dot" or self.chance(0.6):
            cv2.circle(self.image, middle, radius + (kind == "sign"), self.paper.tolist(), -1)
        if kind != "dot":
            text = str(self.rng.choice(["X", "V", "<", ">"]) if kind == "sign" else "27")
            self.write(lettering(font, text), *at, 0.26 if kind == "sign" else 0.2, self.ink)
