"""The tables that follow from the rules alone. They are counted by the code that counts at the board."""

from functools import cache

from pegboard.cards import card
from pegboard.cards.hand import count_hand
from pegboard.cards.pile import LIMIT, count_play
from pegboard.strategy import tables
from pegboard.strategy.holdings import HOLDINGS, PIPS, PLACE, RANKS, Holding, joined
from pegboard.strategy.tables import EMPTY_PILE, NO_CARD

Move = tuple[int, int] | None  # a card's points and the pile after it, or None if it does not fit

CARDS = [card.Card(name) for name in card.RANKS]
ROW = NO_CARD + 1

# Habit looks ahead as if each player always had two cards, drawn afresh from a full pack.
TRUST = 0.8  # in each further turn of that look ahead
SHED_HIGH = 0.02  # points for each pip laid, since low cards win the go


def make_shows() -> None:
    shows = [[_show(hand, starter) for starter in RANKS] for hand in HOLDINGS[4]]
    tables.save("show", (points for hand in shows for points in hand))
    throws = HOLDINGS[2]
    tables.save(
        "crib",
        (shows[PLACE[joined(mine, theirs)]][cut] for mine in throws for cut in RANKS for theirs in throws),
    )


def _show(hand: Holding, starter: int) -> int:
    if hand.count(starter) == 4:
        return 0
    counted = count_hand([CARDS[rank] for rank in hand], CARDS[starter])
    return counted.total - counted.nobs  # four jacks have nobs whatever their suits


def make_piles() -> None:
    piles = _Piles()
    rows = piles.rows()
    tables.save("pile_points", (move[0] if move else 0 for moves in rows for move in moves))
    tables.save("pile_after", (move[1] * ROW if move else 0 for moves in rows for move in moves))
    tables.save("pile_habit", _habits(rows))


class _Piles:
    """Numbers every pile, giving one number to those that score alike for all cards to come."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[Move, ...], int] = {}
        self._number = cache(self._find_number)

    def rows(self) -> list[tuple[Move, ...]]:
        return [self._moves(0, ()), *self._numbers]

    def _find_number(self, count: int, tail: tuple[int, ...]) -> int:
        if count == LIMIT:
            return EMPTY_PILE
        return self._numbers.setdefault(self._moves(count, tail), len(self._numbers) + 1)

    def _moves(self, count: int, tail: tuple[int, ...]) -> tuple[Move, ...]:
        return (*(self._move(count + PIPS[rank], (*tail, rank)) for rank in RANKS), None)

    def _move(self, count: int, tail: tuple[int, ...]) -> Move:
        if count > LIMIT or tail.count(tail[-1]) > 4:
            return None
        points = _pairs_and_runs(tail) + (2 if count in (15, LIMIT) else 0)
        while not _may_score(tail, LIMIT - count):
            tail = tail[1:]
        return points, self._number(count, tail)


@cache
def _pairs_and_runs(tail: tuple[int, ...]) -> int:
    items = count_play([CARDS[rank] for rank in tail]).items
    return sum(item.points for item in items if item.kind in ("pair", "run"))


def _may_score(tail: tuple[int, ...], room: int) -> bool:
    """Whether all these cards could yet be part of one pair or run."""
    if len(set(tail)) < len(tail):
        return len(set(tail)) == 1
    return sum(PIPS[rank] for rank in range(min(tail), max(tail)) if rank not in tail) <= room


def _habits(rows: list[tuple[Move, ...]]) -> list[int]:
    def worths(pile: int) -> list[float | None]:
        return [move and move[0] - TRUST * lead(move[1]) for move in rows[pile]]

    @cache
    def lead(pile: int) -> float:
        """What the player in turn gains on this pile, laying the better of two cards."""
        if pile == EMPTY_PILE:
            return 0
        fitting = sorted(worth for worth in worths(pile) if worth is not None)
        rising = [-1.0] * (len(RANKS) - len(fitting)) + fitting  # with no card, the go is lost
        return sum(worth * (2 * place + 1) for place, worth in enumerate(rising)) / len(RANKS) ** 2

    return [
        0 if worth is None else tables.ZERO_POINTS + round((worth + SHED_HIGH * PIPS[rank]) * tables.POINT)
        for pile in range(len(rows))
        for rank, worth in enumerate(worths(pile))
    ]
