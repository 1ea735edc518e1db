"""The first three cards of the play, tried with every pair of hands.

Each round finds the best opening against a field of opponents, and then joins that field. The field also
has players of mere habit, and a few who lay anything, so that the expert does not count on meeting itself.
Arrays are [each card laid so far, the holding that the last player has left].
"""

import numpy as np

from pegboard.strategy import tables
from pegboard.strategy.arguments import DEALER, PONE
from pegboard.strategy.holdings import HOLDINGS, RANKS
from tools.tables.arrays import FULL_PACK, Array, adding, load, save, soft_choice, ways
from tools.tables.drafts import LEFT_AFTER, OPENING_POINT, save_draft, save_liking
from tools.tables.playouts import try_openings

EXPERTS, HABITUAL, CARELESS = 0.5, 0.45, 0.05  # shares of the field
EXPERT_SPREAD, HABIT_SPREAD = 0.15, 0.25  # points: a card that is worse by this is laid e times less often
NOT_HELD = -1e6
PLIES = (1, 2, 3)
RANK_COLUMN = np.arange(len(RANKS))[:, None]


class Openings:
    def __init__(self) -> None:
        after, points, habit = load("pile_after"), load("pile_points"), load("pile_habit")
        piles = np.zeros((), dtype=np.int64)
        self._points, self._habitual = {}, {}
        for ply in PLIES:
            moves = piles[..., None] + np.arange(len(RANKS))
            piles, self._points[ply] = after[moves], points[moves][..., None]
            habits = np.repeat(habit[moves][..., None], len(HOLDINGS[LEFT_AFTER[ply]]), axis=-1)
            self._habitual[ply] = _choices(ply, habits / tables.POINT, HABIT_SPREAD)
        self._experts: dict[int, list[Array]] = {ply: [] for ply in PLIES}

    def improve(self, keep_liking: Array) -> Array:
        """Play one round and save its tables. Gives each keep's lead in the play."""
        likings = {1: keep_liking[PONE][adding(3)] * self._field(1)}
        likings[2] = keep_liking[DEALER][adding(3)] * self._field(2)
        likings[3] = likings[1][:, None, adding(2)] * self._field(3)
        save_liking("opening_liking", *likings.values())

        totals = {3: try_openings(PONE, likings[2]).totals, 2: try_openings(DEALER, likings[3]).totals.sum(3)}
        best = {ply: _best(ply, totals[ply]) for ply in (2, 3)}
        # A lead is followed by each reply of the dealer's, and then by her best second card.
        totals[1] = np.stack([_by_hand(3, each * best[3], 0).sum((1, 3)) for each in totals[3]])
        best[1] = _best(1, totals[1])

        for ply in PLIES:
            self._experts[ply].append(_choices(ply, _leads(totals[ply]), EXPERT_SPREAD))
        self._save_averages(totals)
        pones = try_openings(PONE, likings[2], only=best[1][:, None, adding(2)] & best[3])
        dealers = try_openings(DEALER, likings[3], only=best[2][:, :, None])
        return _save_keeps(np.stack([pones.by_keep, dealers.by_keep]), keep_liking)

    def _field(self, ply: int) -> Array:
        """How often the field lays each card."""
        careless = _choices(ply, np.zeros_like(self._habitual[ply]), 1)
        experts = np.mean(self._experts[ply] or [self._habitual[ply]], axis=0)
        field: Array = EXPERTS * experts + HABITUAL * self._habitual[ply] + CARELESS * careless
        return field

    def _save_averages(self, totals: dict[int, Array]) -> None:
        """Only what is pegged after each card is stored."""
        mine, theirs = [], []
        for ply in PLIES:
            my_pegs, their_pegs = _averages(totals[ply])
            mine.append((my_pegs - self._points[ply]).ravel())
            theirs.append((their_pegs - (self._points[2][..., None] if ply == 3 else 0)).ravel())
        save_draft("opening_mine", np.concatenate(mine) * OPENING_POINT)
        save_draft("opening_theirs", np.concatenate(theirs) * OPENING_POINT)


def _save_keeps(results: Array, keep_liking: Array) -> Array:
    """`results` is [seat, keep, my pegs, their pegs]."""
    results = results / results.sum((2, 3), keepdims=True)
    pegs = np.arange(results.shape[-1])
    leads: Array = (results * (pegs[:, None] - pegs)).sum((2, 3))
    # Both seats gain from the field's slips. Between equals, what one seat leads by the other trails by.
    leads -= np.average(leads, weights=keep_liking * ways(4, FULL_PACK))
    save("keep_lead", leads * tables.POINT + tables.ZERO_POINTS)
    return leads


def _averages(totals: Array) -> Array:
    averages: Array = totals[1:] / np.maximum(totals[0], 1e-30)
    return averages


def _leads(totals: Array) -> Array:
    mine, theirs = _averages(totals)
    return np.asarray(mine - theirs)


def _best(ply: int, totals: Array) -> Array:
    """Whether each card is the best of its hand."""
    best = _by_hand(ply, _leads(totals), NOT_HELD).argmax(-1)
    return np.asarray(best[..., adding(LEFT_AFTER[ply])] == RANK_COLUMN)


def _choices(ply: int, worths: Array, spread: float) -> Array:
    """How often each card is laid from its hand, by players who see these worths."""
    return soft_choice(_by_hand(ply, worths, NOT_HELD), spread)[..., adding(LEFT_AFTER[ply]), RANK_COLUMN]


def _by_hand(ply: int, values: Array, missing: float) -> Array:
    """Turn [..., card, what is left] into [..., the hand before, card]."""
    left = LEFT_AFTER[ply]
    by_hand = np.full((*values.shape[:-2], len(HOLDINGS[left + 1]), len(RANKS)), float(missing))
    by_hand[..., adding(left), RANK_COLUMN] = values
    return by_hand
