"""Tables that later steps of `make tables` need, and the board does not."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from pegboard.strategy.holdings import HOLDINGS, RANKS
from tools.tables.arrays import Array

FOLDER = Path(__file__).parents[2] / "build" / "tables"

DraftName = Literal[
    "keep_liking",  # [seat][four cards]: how readily they are kept
    "opening_liking",  # [first cards laid][cards left]: how readily the last player would have played so
    "opening_mine",  # [first cards laid][cards left]: what that player pegs after this card, on average
    "opening_theirs",  # [first cards laid][cards left]: what the other player pegs after it
]

OPENING_CARDS = 3  # the first cards of the play, which always fit
LEFT_AFTER = {1: 3, 2: 3, 3: 2}  # how many cards the player of each still holds
OPENING_POINT = 25  # what one point is stored as
LIKING_STEPS = 12  # a liking is stored as its logarithm, with this many steps to each halving


@cache
def draft(name: DraftName) -> bytes:
    return (FOLDER / name).read_bytes()


def save_draft(name: DraftName, values: ArrayLike) -> None:
    """Each value becomes one byte."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_bytes(np.rint(np.clip(values, 0, 255)).astype(np.uint8).tobytes())
    draft.cache_clear()


def save_liking(name: DraftName, *likings: Array) -> None:
    """Only ratios within a row matter, so each row is stored as steps down from its largest."""
    shares = [np.maximum(each, 1e-30) / np.maximum(each, 1e-30).max(-1, keepdims=True) for each in likings]
    save_draft(name, np.concatenate([-LIKING_STEPS * np.log2(each).ravel() for each in shares]))


def opening_row(ranks_laid: Iterable[int]) -> slice:
    """The part of an opening table for the first one, two or three cards of the play."""
    history = cards = 0
    for rank in ranks_laid:
        history, cards = history * len(RANKS) + rank, cards + 1
    start = sum(len(RANKS) ** ply * len(HOLDINGS[LEFT_AFTER[ply]]) for ply in range(1, cards))
    length = len(HOLDINGS[LEFT_AFTER[cards]])
    return slice(start + history * length, start + (history + 1) * length)
