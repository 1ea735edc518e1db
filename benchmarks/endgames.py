"""The last deals: what the expert's choices give up, and whether their chances are true."""

import random
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from benchmarks.figures import Figure, average
from benchmarks.forecasts import CORES, FRESH
from benchmarks.playouts import (
    Hidden,
    Remembering,
    Situation,
    chance_after,
    play_out,
    situations,
)
from pegboard.cards.card import PACK
from pegboard.strategy import rank_cards
from pegboard.strategy.arguments import DEALER, DEALT
from tools.selfplay import TARGET, Seen

FURTHEST = 15  # the most that either player needs
POSITIONS, PLAYOUTS = 200, 2000
SIXES, THROW_PLAYOUTS = 200, 250
KINDS = "the lead", "the dealer's reply", "a later card"
CLOSE_ENOUGH = 4  # points


class Tried(NamedTuple):
    kind: str
    gain: float  # of the card that did best in half the deals over the advised one, in the other half
    error: float  # the largest between a listed chance and its playouts
    playouts: int


def some_scores(dice: random.Random) -> tuple[int, int]:
    return TARGET - dice.randint(1, FURTHEST), TARGET - dice.randint(1, FURTHEST)


def try_cards(seed: int) -> Tried:
    dice, results = random.Random(seed), list[list[float]]()
    while len(results) < 2:  # the deal may have no choice, or hardly any other hand may be played so
        if turns := situations(some_scores(dice), dice):
            situation = dice.choice(turns)
            by_rank = {each.card.rank: each for each in rank_cards(*situation.seen, situation.scores_now)}
            ranked = list(by_rank.values())
            results = play_out(situation, [each.card for each in ranked], PLAYOUTS, dice)
    wins, odd, even = (_per_cents(some) for some in (results, results[1::2], results[::2]))
    gain = (
        sum(
            judging[choosing.index(max(choosing))] - judging[0]
            for choosing, judging in ((odd, even), (even, odd))
        )
        / 2
    )
    error = max(abs(100 * (each.chance or 0) - won) for each, won in zip(ranked, wins, strict=True))
    return Tried(KINDS[min(len(situation.seen.played), 2)], gain, error, len(results))


def _per_cents(results: Sequence[Sequence[float]]) -> list[float]:
    return [100 * statistics.fmean(of_one) for of_one in zip(*results, strict=True)]


def try_throws(seed: int) -> float:
    """The throw that did best when the books played them all, beside the advised one with experts playing."""
    from benchmarks.book_playouts import best_by_the_books  # Numba is slow to load

    dice, seat, expert = random.Random(seed), seed % 2, Remembering()
    scores = some_scores(dice)
    six, rival = best_by_the_books(scores, seat, seed)
    advised = expert.throw(six, seat == DEALER, (scores[seat], scores[1 - seat]))
    if sorted(card.rank for card in advised) == sorted(card.rank for card in rival):
        return 0
    unseen, results = [card for card in PACK if card not in six], []
    for _ in range(THROW_PLAYOUTS):
        *theirs, starter = dice.sample(unseen, DEALT + 1)
        hidden = Hidden(theirs, expert.throw(theirs, seat != DEALER, (scores[1 - seat], scores[seat])))
        after_each = (
            Situation(scores, seat, six, Seen([], [], starter, each), scores) for each in (advised, rival)
        )
        results.append([chance_after(each, hidden, None, expert) for each in after_each])
    with_advised, with_rival = _per_cents(results)
    return with_rival - with_advised


def _gain(kind: str, gains: Sequence[float]) -> Figure:
    found = f"{average(gains)} points, in {len(gains)} positions"
    return Figure(f"a better choice for {kind} gains", found, "at most 0.5", statistics.fmean(gains) <= 0.5)


def measure_cards() -> Iterator[Figure]:
    with ProcessPoolExecutor(CORES) as pool:
        tried = list(pool.map(try_cards, range(FRESH, FRESH + POSITIONS)))
    for kind in KINDS:
        yield _gain(kind, [each.gain for each in tried if each.kind == kind])
        errors = [each.error for each in tried if each.kind == kind]
        found = f"in {sum(each <= CLOSE_ENOUGH for each in errors)} of {len(errors)} positions; "
        found += f"the worst card's error: median {statistics.median(errors):.1f}, most {max(errors):.1f}"
        yield Figure(f"for {kind}, every chance is within {CLOSE_ENOUGH} points", found)
    close, short = (
        sum(each.error <= CLOSE_ENOUGH for each in tried),
        sum(each.playouts < PLAYOUTS for each in tried),
    )
    found = (
        f"in {close} of {POSITIONS} positions; too few hands fitted {short} of them for {PLAYOUTS:,} playouts"
    )
    yield Figure(
        f"every card's chance is within {CLOSE_ENOUGH} points", found, "95 %", close >= 0.95 * POSITIONS
    )


def measure_throws() -> Iterator[Figure]:
    with ProcessPoolExecutor(CORES) as pool:
        yield _gain("a throw", list(pool.map(try_throws, range(FRESH, FRESH + SIXES))))
