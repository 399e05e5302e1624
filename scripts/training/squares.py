"""Draws single squares of a Sudoku, as a camera or a screen would show them."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import HEIGHT, SIDE, Glyphs, Pixels

# The network sees PATCH pixels a side, of which the square takes the middle 28.
PATCH = 32
# Squares are drawn at twice that size.
CANVAS, SQUARE = 64, 56
ROWS, COLUMNS = np.mgrid[:CANVAS, :CANVAS].astype(np.float32)


@dataclass
class Sample:
    """A patch, and what the network should say of it."""

    patch: NDArray[np.uint8]
    digit: int  # 0 for none
    handwritten: bool
    turns: int  # clockwise quarter turns from upright


class Artist:
    """Draws squares at random. Lengths are in sides of the square."""

    def __init__(self, glyphs: Glyphs, rng: np.random.Generator) -> None:
        self.glyphs = glyphs
        self.rng = rng
        self.between = rng.uniform

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def any_digit(self) -> int:
        return int(self.rng.integers(1, 10))

    def waves(self, count: int) -> Pixels:
        """Smooth noise, with about `count` bumps a side."""
        coarse = self.rng.standard_normal((count, count), np.float32)
        smooth = cv2.resize(coarse, (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC)
        return np.asarray(smooth, np.float32)

    def place(self, glyph: Pixels, height: float, x: float, y: float, slant: float) -> Pixels:
        """`glyph` with its middle at (x, y) from that of the square."""
        scale = height * SQUARE / HEIGHT
        if scale < 0.5:
            glyph = np.asarray(cv2.blur(glyph, (3, 3)), np.float32)
        shear, tilt = self.rng.normal(0, slant, 2) * (1, 0.6)
        stretch = np.exp(self.rng.normal(0, 0.08 + slant / 2))
        linear = scale * np.array([[stretch, shear], [tilt, 1]])
        shift = np.array([x, y]) * SQUARE + CANVAS / 2 - linear.sum(1) * SIDE / 2
        matrix = np.column_stack([linear, shift])
        return np.asarray(cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS)), np.float32)

    def printed(self, digit: int) -> Pixels:
        x, y = self.rng.normal(0, (0.04, 0.05))
        height = self.rng.triangular(0.35, 0.55, 0.85)
        return self.place(self.glyphs.printed(digit), height, x, y, 0.035)

    def handwritten(self, digit: int) -> Pixels:
        x, y = self.rng.normal(0, (0.075, 0.06))
        height = self.rng.triangular(0.43, 0.72, 0.98)
        glyph = self.glyphs.handwritten(digit, self.rng.triangular(0.7, 1.3, 3.4))
        ink = cv2.remap(
            self.place(glyph, height, x, y, self.between(0.04, 0.19)),
            COLUMNS + self.waves(4) * 1.1,
            ROWS + self.waves(4) * 1.1,
            cv2.INTER_LINEAR,
        )
        bumps = int(self.rng.choice([5, 8, 24]))
        pressure = np.clip(1 + self.waves(bumps) * self.between(0, 0.35), 0.25, 1.3)
        return np.asarray(ink * pressure, np.float32)

    def marks(self, by_hand: bool) -> Pixels:
        """Pencil marks: each in its own ninth of the square, or in a row."""
        count = int(self.rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9]))
        digits = np.sort(self.rng.choice(9, count, replace=False))
        if self.chance(0.25 if by_hand else 0.6):
            height, step = self.between(0.15, 0.3), self.between(0.26, 0.33)
            places = [((d % 3 - 1) * step, (d // 3 - 1) * step) for d in digits]
        else:
            count = min(count, 4)
            y = self.between(-0.32, -0.15) if self.chance(0.65) else 0.0
            y *= -1 if self.chance(0.15) else 1
            tallest = 0.29 if count == 1 else 0.35
            if by_hand and y:
                tallest = 0.4 if count == 1 else 0.54
            height = self.rng.triangular(0.16, 0.8 * tallest, tallest)
            step = min(height * self.between(0.62, 1), 0.9 / count)
            room = max(0.42 - step * count / 2, 0) if y else 0.02
            left = self.between(-room, room) - step * (count - 1) / 2
            places = [(left + step * index, y) for index in range(count)]
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        pen = self.between(1.6, 3.8)
        for digit, (x, y) in zip(digits + 1, places, strict=False):
            if by_hand:
                mark = self.place(self.glyphs.handwritten(digit, pen), height, x, y, 0.12)
            else:
                mark = self.place(self.glyphs.printed(digit), height, x, y, 0.02)
            ink = np.maximum(ink, mark)
        return ink

    def borders(self) -> Pixels:
        """The four lines around the square: thick, thin or missing."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        thin, tilt = self.between(0.1, 1.2), self.rng.normal(0, 0.015)
        for along, across in ((ROWS, COLUMNS), (COLUMNS, ROWS)):
            for side in (-1, 1):
                at = (CANVAS + side * SQUARE) / 2 + self.rng.normal(0, 1.6)
                thick = self.chance(0.33)
                radius = self.between(1, 4) if thick else self.between(0.3, 1.4)
                darkness = self.between(0.7, 1.5) if thick else thin
                distance = np.abs(across - at - tilt * (along - CANVAS / 2))
                line = np.clip(radius + 0.5 - distance, 0, 1) * darkness
                ink = np.maximum(ink, line * self.chance(0.93))
        return ink

    def shading(self) -> Pixels:
        """Differences of tone: highlights, discs, shadows and uneven paper."""
        x, y = (axis - CANVAS / 2 - self.rng.normal(0, 1.3) for axis in (COLUMNS, ROWS))
        tone = self.waves(3) * self.between(0, 0.06)
        if self.chance(0.25):
            for outside in (x, -x, y, -y):
                if self.chance(0.6):
                    tone[outside > SQUARE / 2] = self.rng.normal(0, 0.4)
        if self.chance(0.1):
            power = self.rng.choice([2, 2, 4, 10])
            radius = (np.abs(x) ** power + np.abs(y) ** power) ** (1 / power)
            beyond = radius - self.between(0.4, 0.5) * SQUARE
            shape = 1.5 - np.abs(beyond) if self.chance(0.4) else beyond
            tone += np.clip(shape, 0, 1) * self.between(-0.5, 1.1)
        if self.chance(0.12):
            angle = self.between(0, 2 * np.pi)
            beyond = x * np.cos(angle) + y * np.sin(angle) + self.between(-25, 25)
            tone += np.tanh(beyond / self.between(1.5, 12)) * self.between(0, 0.3)
        return tone

    def blemishes(self) -> Pixels:
        """What else paper holds: erased digits, print from its back, and specks."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        if self.chance(0.2):
            ink += self.handwritten(self.any_digit()) * self.between(0.02, 0.15)
        if self.chance(0.15):
            back = self.marks(False) if self.chance(0.5) else self.printed(self.any_digit())
            back = np.roll(back[:, ::-1], self.rng.integers(-20, 20, 2), (0, 1))
            ink += cv2.blur(back, (4, 4)) * self.between(0.03, 0.2)
        if self.chance(0.12):
            x, y = self.rng.integers(CANVAS, size=2).tolist()
            dx, dy = self.rng.integers(-5, 6, size=2).tolist()
            cv2.line(ink, (x, y), (x + dx, y + dy), self.between(0.2, 1), 2)
        if self.chance(0.12):
            # A neighbour's digit that strays over the line.
            away = self.between(0.75, 0.95) * self.rng.choice([-1, 1])
            glyph = self.glyphs.handwritten(self.any_digit(), 1.5)
            ink += self.place(glyph, 0.8, self.rng.normal(0, 0.1), away, 0.14)
        return ink

    def photograph(self, ink: Pixels, sharp: bool) -> NDArray[np.uint8]:
        """`ink` on paper, through a lens and a sensor, as a patch."""
        paper = self.between(170, 255) if sharp else self.between(80, 235)
        contrast = paper * self.between(0.3 if sharp else 0.16, 0.95)
        image: cv2.typing.MatLike = np.clip(paper - ink * contrast, 0, 255)
        if not sharp:
            blur = self.rng.triangular(0.3, 0.8, 3.6)
            image = cv2.GaussianBlur(image, (0, 0), blur, sigmaY=blur * self.between(0.7, 1.4))
            if self.chance(0.15):
                shake = np.roll(image, self.rng.integers(-5, 6, 2), (0, 1))
                image = (image + shake) / 2
            if self.chance(0.3):
                image = 2 * image - cv2.GaussianBlur(image, (0, 0), 2.5)
        side = int(self.between(22, CANVAS))
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        grain = 0 if sharp else contrast * self.between(0, 0.055)
        image = image + self.rng.normal(0, grain, (side, side))
        image = np.clip(image, 0, 255).astype(np.uint8)
        if self.chance(0.5):
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(self.between(35, 90))]
            _, jpeg = cv2.imencode(".jpg", image, quality)
            image = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
        method = cv2.INTER_AREA if side > PATCH else cv2.INTER_LINEAR
        return np.asarray(cv2.resize(image, (PATCH, PATCH), interpolation=method), np.uint8)

    def sample(self) -> Sample:
        """A square with a printed digit, a handwritten one, marks or nothing."""
        digit = self.any_digit() if self.chance(0.73) else 0
        by_hand = self.chance(0.55)
        on_screen = not by_hand and self.chance(0.3)
        ink = self.borders() * (self.between(1, 2.2) if by_hand else 1)
        if digit:
            ink = np.maximum(ink, self.handwritten(digit) if by_hand else self.printed(digit))
            if by_hand and self.chance(0.12):
                ink = np.maximum(ink, self.marks(True) * self.between(0.15, 0.8))
        elif self.chance(0.62):
            ink = np.maximum(ink, self.marks(by_hand) * self.between(0.5, 1.1))
        if not on_screen:
            ink += self.blemishes()
        patch = self.photograph(ink + self.shading(), on_screen)
        if self.chance(0.3 if on_screen else 0.03):
            patch = 255 - patch
        turns = int(self.rng.integers(1, 4)) if self.chance(0.04 if by_hand else 0.22) else 0
        return Sample(np.rot90(patch, -turns), digit, by_hand, turns)
