"""Handwritten digits made from pen strokes, in the forms of several countries."""

from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

# A form is strokes parted by "|". A stroke is a smooth curve through points,
# each written as two figures, x then y, from 0 to 9.
FORMS = {
    1: [
        "50 59",
        "60 49",
        "32 50|50 59",
        "14 42 60|60 69",
        "06 43 70|70 65 69",
        "32 50|50 59|29 89",
        "23 41 50|50 59|19 59 89",
    ],
    2: [
        "12 30 60 72 55 19|19 89",
        "11 40 71 64 37 19|19 48 89",
        "22 40 71 74 48 29 17 37 69 89",
        "10 70|70 19|19 89",
        "23 21 50 72 56 19|19 59 98",
        "21 50 62 46 18 29 58 88",
    ],
    3: [
        "11 40 71 63 34|34 75 87 59 18",
        "10 80|80 34|34 75 77 49 18",
        "20 60 72 44|44 66 68 39 19",
        "22 40 70 72 44|44 75 87 69 39 17",
    ],
    4: [
        "60 06|06 96|60 69",
        "20 15|15 85|70 69",
        "40 23 16|16 96|63 69",
        "10 14 35 74|70 79",
        "50 16 27 96|64 59",
        "30 06|06 56 95|62 65 59",
    ],
    5: [
        "20 80|20 14|14 53 85 78 49 18",
        "30 90|30 24|24 54 76 68 39 18",
        "80 30 22 44 76 68 39 19",
        "21 50 90|21 25|25 54 76 59 28",
        "30 80|20 23|23 64 86 69 29",
    ],
    6: [
        "70 41 14 17 49 78 76 54 16",
        "60 32 16 29 69 87 65 36 28",
        "50 23 17 39 68 76 55 37 49",
        "81 50 22 16 39 78 75 45 26",
    ],
    7: [
        "10 80|80 39",
        "10 80|80 54 49|25 85",
        "12 10|10 80|80 55 49",
        "11 41 80|80 64 39|15 55 94",
        "10 50 70 73 59",
        "00 70|70 59|35 95",
    ],
    8: [
        "71 50 21 23 55 77 59 28 26 54 71",
        "50 21 23 54 73 71 50|54 26 28 59 88 76 54",
        "70 40 22 44 67 59 29 27 54 91",
        "60 31 33 65 78 49 18 35 72 60",
    ],
    9: [
        "71 50 21 13 35 64 71|71 75 69",
        "71 40 11 13 44 72|70 76 69 39 18",
        "80 40 12 24 53 80|80 64 49",
        "72 60 30 12 34 73|72 76 58 29",
        "70 30 12 24 54 71|71 79",
    ],
}

Points: TypeAlias = NDArray[np.float64]


def rounded(points: Points) -> Points:
    """The Catmull-Rom curve through `points`."""
    p = np.vstack([points[:1], points, points[-1:]])[:, None]
    a, b, c, d = p[:-3], p[1:-2], p[2:-1], p[3:]
    t = np.linspace(0, 1, 7)[:, None]
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    return np.reshape(b + ((c - a) * t + bend) / 2, (-1, 2))


def write(digit: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    """The path of a pen that writes `digit`, one pixel wide."""
    canvas = np.zeros((96, 96), np.uint8)
    # Strokes that share a point are moved alike there, so they nearly meet.
    wobble = rng.normal(0, rng.uniform(0.15, 0.5), (10, 10, 2))
    scale = (rng.uniform(3.2, 5.6), 6.0)
    for stroke in str(rng.choice(FORMS[digit])).split("|"):
        at = np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())])
        points = at + wobble[at[:, 0], at[:, 1]] + rng.normal(0, 0.15, at.shape)
        curve = rounded(points) * scale + 20
        cv2.polylines(canvas, [curve.round().astype(np.int32)], False, 1)
    return canvas > 0
