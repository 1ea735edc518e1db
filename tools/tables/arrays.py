"""Holdings and tables as NumPy arrays."""

from functools import cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pegboard.strategy import tables
from pegboard.strategy.holdings import HOLDINGS, PLACE, RANKS, joined

Array = NDArray[Any]

CORES = 2
FULL_PACK = np.full((1, len(RANKS)), 4)


def load(name: tables.Name) -> Array:
    return np.array(tables.table(name), dtype=np.int64)


def save(name: tables.Name, values: ArrayLike) -> None:
    tables.save(name, np.rint(values).astype(np.int64).ravel().tolist())


@cache
def copies(size: int) -> Array:
    """[holding, rank]: how many cards of the rank it has."""
    return np.array([[holding.count(rank) for rank in RANKS] for holding in HOLDINGS[size]])


@cache
def adding(size: int) -> Array:
    """[rank, holding]: the place of the holding with one more card of the rank."""
    return np.array([[PLACE[joined(holding, (rank,))] for holding in HOLDINGS[size]] for rank in RANKS])


def ways(size: int, unseen: Array) -> Array:
    """[row of unseen, holding]: how many sets of those unseen cards make the holding."""
    choose = np.array([[comb(left, taken) for taken in range(5)] for left in range(5)], dtype=np.float64)
    found = np.ones((len(unseen), len(HOLDINGS[size])))
    for rank in RANKS:
        found *= choose[unseen[:, rank, None], copies(size)[None, :, rank]]
    return found


def soft_choice(worths: Array, spread: float) -> Array:
    """How often each choice on the last axis is made, if one worse by `spread` is e times rarer."""
    weights = np.exp((worths - worths.max(-1, keepdims=True)) / spread)
    chances: Array = weights / weights.sum(-1, keepdims=True)
    return chances
