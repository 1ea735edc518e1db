"""A network that learns, by backpropagation and Adam."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numba import njit

from pegboard.strategy.hidden_cards.lookups import Array
from pegboard.strategy.hidden_cards.network import Network

MOMENTUM, SPREAD_MEMORY = 0.9, 0.995
ROW_SIZE = 0.02  # of a weight in a fact's row, at first
QUIET_START = 0.1  # the last layer starts this much smaller

compiled: Callable[..., Any] = njit(nogil=True, fastmath=True, error_model="numpy")


class Learner(Network):
    def __init__(
        self, rows: int, widths: Sequence[int], forgetting: float, dice: np.random.Generator
    ) -> None:
        """`forgetting` is how fast a weight that nothing supports goes back to 0, beside the rate."""
        arrays = [dice.normal(0, ROW_SIZE, (rows, widths[0]))]
        for inputs, outputs in pairwise(widths):
            arrays += [dice.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        arrays[-2] *= QUIET_START
        super().__init__([each.astype(np.float32) for each in arrays])
        self._forgetting = forgetting
        self._momenta, self._spreads = ([np.zeros_like(each) for each in self.arrays] for _ in range(2))
        self._row_slopes = np.zeros_like(self.rows)

    def first_layer(self, facts: Array) -> Array:
        total: Array = _add_rows(self.rows, np.ascontiguousarray(facts))
        return total

    def learn(self, facts: Array, slope_at: Callable[[Array], Array], rate: float) -> None:
        """One step downhill. `slope_at` gives the slope of each position's error at these outputs."""
        signals = [self.first_layer(facts)]
        for weights, biases in self.layers:
            signals.append(np.maximum(signals[-1], 0, out=signals[-1]) @ weights + biases)
        slope = slope_at(signals.pop()).astype(np.float32) / len(facts)
        slopes: list[Array] = []
        for (weights, _), inputs in zip(reversed(self.layers), reversed(signals), strict=True):
            slopes = [inputs.T @ slope, slope.sum(axis=0), *slopes]
            slope = np.dot(slope, weights.T)
            slope *= inputs > 0
        _share_among_rows(self._row_slopes, facts, slope)
        for each in zip(self.arrays, [self._row_slopes, *slopes], self._momenta, self._spreads, strict=True):
            _adam(
                *(array.reshape(-1, array.shape[-1]) for array in each),
                np.float32(rate),
                np.float32(self._forgetting),
            )


@compiled
def _add_rows(rows: Array, facts: Array) -> Array:
    totals = np.zeros((len(facts), rows.shape[1]), dtype=np.float32)
    for position in range(len(facts)):
        total = totals[position]
        for fact in facts[position]:
            row = rows[fact]
            for column in range(len(row)):
                total[column] += row[column]
    return totals


@compiled
def _share_among_rows(row_slopes: Array, facts: Array, slopes: Array) -> None:
    for position in range(len(facts)):
        slope = slopes[position]
        for fact in facts[position]:
            row = row_slopes[fact]
            for column in range(len(row)):
                row[column] += slope[column]


@compiled
def _adam(
    weights: Array, slopes: Array, momenta: Array, spreads: Array, rate: float, forgetting: float
) -> None:
    """Rows with no slope are left alone, and every slope is cleared for the next step."""
    kept, remembered, tiny = np.float32(MOMENTUM), np.float32(SPREAD_MEMORY), np.float32(1e-14)
    for row in range(len(weights)):
        weight, slope, momentum, spread = weights[row], slopes[row], momenta[row], spreads[row]
        size = np.float32(0)
        for column in range(len(weight)):
            size += abs(slope[column])
        if size:
            for column in range(len(weight)):
                momentum[column] = slope[column] + kept * (momentum[column] - slope[column]) + tiny
                square = slope[column] * slope[column] + tiny * tiny
                spread[column] = square + remembered * (spread[column] - square)
                step = momentum[column] / np.sqrt(spread[column] + tiny)
                weight[column] -= rate * (step + forgetting * weight[column])
                slope[column] = 0
