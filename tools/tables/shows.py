"""What a hand is sure to count, and what it is likely to, going by the part of it that has been laid."""

from itertools import combinations

import numpy as np

from pegboard.cards.hand import is_run
from pegboard.strategy import tables
from pegboard.strategy.holdings import HAND_SIZE, HOLDINGS, NUMBER, PIPS, PLACE, RANKS, Holding, joined
from tools.tables.arrays import Array, copies, load, save, ways
from tools.tables.drafts import LIKING_STEPS, draft


def make_likely_shows() -> None:
    save("sure_show", [[_points(joined(holding, (starter,))) for starter in RANKS] for holding in NUMBER])
    shows = load("show").reshape(-1, len(RANKS))
    keep_liking = (0.5 ** (np.array(list(draft("keep_liking"))) / LIKING_STEPS)).reshape(2, -1).mean(axis=0)
    save("likely_show", [_likely_show(laid, shows, keep_liking) * tables.POINT for laid in NUMBER])


def _points(ranks: Holding) -> int:
    """Fifteens, pairs and runs, of however many cards."""
    groups = [group for size in range(2, len(ranks) + 1) for group in combinations(ranks, size)]
    fifteens = sum(sum(PIPS[rank] for rank in group) == 15 for group in groups)
    pairs = sum(one == other for one, other in combinations(ranks, 2))
    runs = [len(group) for group in groups if len(group) >= 3 and is_run(list(group))]
    return 2 * (fifteens + pairs) + sum(run for run in runs if run == runs[-1])


def _likely_show(laid: Holding, shows: Array, keep_liking: Array) -> Array:
    """For each starter, the average count of the hands that have these cards."""
    held = HAND_SIZE - len(laid)
    hands = [PLACE[joined(laid, rest)] for rest in HOLDINGS[held]]
    unseen = np.maximum(4 - copies(len(laid))[PLACE[laid]] - np.eye(len(RANKS), dtype=np.int64), 0)
    averages: Array = np.average(shows[hands].T, weights=ways(held, unseen) * keep_liking[hands], axis=1)
    return averages
