"""A small neural network. Each fact that it is told is one of a few values, and picks a row of weights."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

import numpy as np

from pegboard.strategy.hidden_cards.lookups import Array
from pegboard.strategy.tables import FOLDER

NetworkName = Literal["card_book", "keep_book"]


class Network:
    def __init__(self, arrays: list[Array]) -> None:
        """`arrays` is the facts' rows, and then the weights and the biases of each later layer."""
        self.arrays = arrays
        self.rows, self.layers = arrays[0], list(zip(arrays[1::2], arrays[2::2], strict=True))

    def save(self, name: NetworkName) -> None:
        np.savez_compressed(FOLDER / f"{name}.npz", *(each.astype(np.float16) for each in self.arrays))
        trained.cache_clear()

    def first_layer(self, facts: Array) -> Array:
        """[position, signal]: the sum of the rows that `facts` [position, fact] pick."""
        total: Array = self.rows.take(facts[:, 0], axis=0)
        for rows in facts.T[1:]:
            total += self.rows.take(rows, axis=0)
        return total

    def outputs(self, signals: Array) -> Array:
        """[position, output], from the first layer's signals."""
        for weights, biases in self.layers:
            signals = np.maximum(signals, 0, out=signals) @ weights
            signals += biases
        return signals


@cache
def trained(name: NetworkName) -> Network:
    with np.load(FOLDER / f"{name}.npz") as saved:
        return Network([saved[each].astype(np.float32) for each in saved.files])


def first_rows(values: Iterable[int]) -> Array:
    """Where each fact's rows start, given how many values each has. The last number is the end."""
    return np.cumsum([0, *values])


def within(values: Array, least: int, most: int) -> Array:
    """The values cut to that range, and counted from its start."""
    cut: Array = np.minimum(np.maximum(values, least), most) - least
    return cut
