"""Games from near the end: the expert against the last release's, and both against weaker players."""

import importlib
import io
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from types import ModuleType

from benchmarks.endgames import FURTHEST
from benchmarks.figures import Figure, average
from benchmarks.forecasts import CORES, FRESH
from pegboard.cards.card import Card
from pegboard.strategy import Level
from tools.selfplay import TARGET, BoardPlayer, Scores, Seen, play_game

PAIRS, WEAKER_PAIRS = 10_000, 4500
RELEASE = "28ad93d"


@cache
def _released_strategy() -> ModuleType:
    """It is taken from the history, and imported beside today's under the same name."""
    folder = tempfile.mkdtemp()
    archive = subprocess.run(["git", "archive", RELEASE, "pegboard"], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    todays = {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == "pegboard"}
    sys.path.insert(0, folder)
    released = importlib.import_module("pegboard.strategy")
    sys.path.remove(folder)
    for name in [name for name in sys.modules if name.split(".")[0] == "pegboard"]:
        del sys.modules[name]
    sys.modules.update(todays)
    return released


class Released(BoardPlayer):
    """The expert of the last release, which has a class of its own for cards."""

    def __init__(self) -> None:
        super().__init__("expert")

    def throw(self, cards: list[Card], dealer: bool, scores: Scores) -> Sequence[Card]:
        strategy = _released_strategy()
        return [*map(Card, strategy.choose_discard(map(strategy.arguments.Card, cards), dealer, scores))]

    def card(self, seen: Seen, scores: Scores) -> Card | None:
        strategy = _released_strategy()
        hand, played, (starter,), thrown = (
            [card and strategy.arguments.Card(card) for card in cards]
            for cards in (seen.hand, seen.played, [seen.starter], seen.thrown)
        )
        card = strategy.choose_card(hand, played, starter, thrown, scores)
        return Card(card) if card else None


def _per_cent_of_pair(one: BoardPlayer, other: BoardPlayer, pairs: int, number: int) -> float:
    """Two games with the same cards, one from each seat. The pairs are spread evenly over the scores."""
    dealers, pones = divmod(number * FURTHEST**2 // pairs, FURTHEST)
    start, seed = (TARGET - 1 - dealers, TARGET - 1 - pones), FRESH + number
    as_dealer, as_pone = (play_game(players, seed, start).winner for players in ((one, other), (other, one)))
    return 50 * ((as_dealer == 0) + (as_pone == 1))


def _duel(one: BoardPlayer, other: BoardPlayer, pairs: int) -> list[float]:
    with ProcessPoolExecutor(CORES) as pool:
        return list(pool.map(partial(_per_cent_of_pair, one, other, pairs), range(pairs), chunksize=100))


def measure() -> Iterator[Figure]:
    expert, released = BoardPlayer("expert"), Released()
    _released_strategy()
    shares = _duel(expert, released, PAIRS)
    found = f"{average(shares)} % of {2 * PAIRS:,} games"
    yield Figure(
        f"near the end, the expert beats {RELEASE}'s in", found, "52 %", statistics.fmean(shares) >= 52
    )
    weaker: Level
    for weaker in ("club", "easy"):
        now, before = (_duel(each, BoardPlayer(weaker), WEAKER_PAIRS) for each in (expert, released))
        gains = [new - old for new, old in zip(now, before, strict=True)]
        found = (
            f"{statistics.fmean(now):.1f} % of {2 * WEAKER_PAIRS:,} games, {average(gains)} more than before"
        )
        yield Figure(f"near the end, it beats {weaker} in", found, "no fewer", statistics.fmean(gains) >= 0)
