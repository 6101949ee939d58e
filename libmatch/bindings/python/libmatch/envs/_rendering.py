"""Observations as text and as pictures. A card whose face reads as `hidden` is face down."""

import colorsys
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

RENDER_MODES = ["ansi", "human", "rgb_array"]

Picture = NDArray[np.uint8]

_CELL = 64  # A multiple of 16, as video encoders want.
_MARGIN = 4
_TABLE = (24, 28, 36)
_BACK = (58, 76, 118)
# The digits 0 to 9, side by side.
_FONT = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)


def check_render_mode(mode: str | None, modes: Iterable[str] = RENDER_MODES) -> str | None:
    if mode is not None and mode not in modes:
        raise ValueError(f"render_mode must be None or one of {modes}, not {mode!r}")
    return mode


def render(
    faces: NDArray[np.int64], columns: int, hidden: int, mode: str | None, caption: str = ""
) -> str | Picture | None:
    """Return a picture or the text, or print the text, as the mode asks."""
    rows = faces.reshape(-1, columns)
    if mode == "rgb_array":
        cells = [[_card(None if face == hidden else face) for face in row] for row in rows.tolist()]
        return np.vstack([np.hstack(row) for row in cells])
    width = len(str(hidden - 1))
    words = np.where(rows == hidden, ".", rows.astype(str))
    text = "".join(" ".join(word.rjust(width) for word in row) + "\n" for row in words) + caption
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


@cache
def _card(face: int | None) -> Picture:
    cell = np.full((_CELL, _CELL, 3), _TABLE, np.uint8)
    inside = cell[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    if face is None:
        inside[:] = _BACK
        return cell
    # Steps of the golden ratio keep the hues of any first few faces apart.
    inside[:] = np.multiply(colorsys.hsv_to_rgb(face * 0.618034 % 1, 0.45, 1), 255)
    lines = [" ".join(line.split()[int(digit)] for digit in str(face)) for line in _FONT]
    scale = 6 if face < 100 else 4
    ink = (np.array([list(line) for line in lines]) == "#").repeat(scale, 0).repeat(scale, 1)
    top, left = (_CELL - ink.shape[0]) // 2, (_CELL - ink.shape[1]) // 2
    cell[top : top + ink.shape[0], left : left + ink.shape[1]][ink] = _TABLE
    return cell
