"""Following the cards on the mat from one reading to the next, to tell a new hand from cards left lying."""

import math
from collections.abc import Sequence

from pegboard.cards.card import Card
from pegboard.sight.mat import long_side
from pegboard.sight.sighting import SeenCard, Sighting
from pegboard.sight.watched import FROM_THE_START, HAND_SIZES, LyingHand

MOST_DOUBTS = 2
COVERED_SECONDS = 1.0  # a hand stays on offer this long while something hides a part of it
FORGOTTEN_SECONDS = 3.0  # a card that has been out of sight for this long arrives anew
PLAY_SECONDS = 4.0  # laying down a hand takes less than this, and playing its cards in turn takes more
HEAP_LENGTHS = 1.7  # cards this many of their lengths apart are in different heaps


class Arrivals:
    """When each card came to the place where it lies."""

    def __init__(self) -> None:
        self._came: dict[Card, tuple[SeenCard, float]] = {}
        self._missed_since: dict[Card, float] = {}

    def note(self, cards: Sequence[SeenCard], now: float) -> None:
        for card in self._came.keys() - {seen.card for seen in cards}:
            self._missed_since.setdefault(card, now)
        for seen in cards:
            was_gone = now - self._missed_since.pop(seen.card, now) > FORGOTTEN_SECONDS
            before, time = self._came.get(seen.card, (seen, now))
            self._came[seen.card] = seen, now if was_gone or _lengths_apart(seen, before) > 0.5 else time

    def came_in_turns(self, cards: Sequence[SeenCard], starter: Card | None) -> bool:
        times = sorted(self._came[seen.card][1] for seen in cards if seen.card != starter)
        times = times if starter else times[1:]  # the starter comes before the play
        return len(set(times)) >= 3 and times[-1] - times[0] >= PLAY_SECONDS

    def count_as_one(self, cards: Sequence[SeenCard], now: float) -> None:
        self._came.update({seen.card: (seen, now) for seen in cards})


class WatchedCards:
    def __init__(self) -> None:
        self._arrivals = Arrivals()
        self._number, self._has_looked = FROM_THE_START, False
        self._last: tuple[SeenCard, ...] = ()  # the cards that have that number
        self._names: set[Card] = set()  # all that they have been read as
        self._went = self._were_taken = False
        self._hand: LyingHand | None = None
        self._covered: tuple[float, LyingHand | None] | None = None  # when to give up, and what is left then

    def hand(self, now: float) -> LyingHand | None:
        if self._covered and now >= self._covered[0]:
            self._hand, self._covered = self._covered[1], None
        return self._hand

    def note(self, sighting: Sighting, now: float, only_cards_changed: bool = False) -> None:
        """Take in a reading of the still mat. If only cards changed, nothing has come to hide them."""
        cards, offered = sighting.cards, self.hand(now)
        self._arrivals.note(cards, now)
        sure = {seen.card for seen in cards if seen.sure}
        left = len(sure & self._names)
        if left <= 1:
            self._went, self._were_taken = True, self._were_taken or only_cards_changed
        hand, self._has_looked = self._as_hand(sighting, now), True
        if offered and left > 1 and sure < set(offered.cards) and len(cards) < len(offered.cards):
            self._covered = self._covered[0] if self._covered else now + COVERED_SECONDS, hand
        else:
            self._hand, self._covered = hand, None

    def _as_hand(self, sighting: Sighting, now: float) -> LyingHand | None:
        cards = sighting.cards
        if len(cards) > max(HAND_SIZES):  # the doubtful ones may be no cards at all
            cards = tuple(seen for seen in cards if seen.sure)
            if len(cards) < max(HAND_SIZES):
                return None
        doubts = {seen.card: seen.runner_up for seen in cards if not seen.sure}
        if len(cards) not in HAND_SIZES or len(doubts) > MOST_DOUBTS:
            return None
        if self._has_looked and self._are_new(cards):
            self._number, self._names, self._last = self._number + 1, set(), ()
        if len(cards) >= len(self._last):
            self._last = cards
        self._names |= {*(seen.card for seen in cards), *doubts.values()}
        self._went = self._were_taken = False
        names = tuple(seen.card for seen in cards)
        starter = sighting.starter if sighting.starter in names else None
        may_be_play = self._arrivals.came_in_turns(cards, starter) or _lie_in_heaps(cards)
        if not may_be_play and len(cards) == max(HAND_SIZES):
            self._arrivals.count_as_one(cards, now)  # so changing them one by one is no play
        may_be_more = not (sighting.sure or doubts)
        return LyingHand(self._number, names, starter, doubts, may_be_play or may_be_more)

    def _are_new(self, cards: Sequence[SeenCard]) -> bool:
        if len(cards) > len(self._last) or any(seen.sure and seen.card not in self._names for seen in cards):
            return True
        # Cards that come back to the very same places were only hidden, by an arm or the dark.
        stayed = all(any(_lengths_apart(seen, before) < 0.05 for before in self._last) for seen in cards)
        return self._were_taken or (self._went and not stayed)


def _lengths_apart(one: SeenCard, other: SeenCard) -> float:
    return math.dist(one.centre, other.centre) / long_side(one.outline)


def _lie_in_heaps(cards: Sequence[SeenCard]) -> bool:
    """Whether more cards than a starter lie away from the rest."""

    def heap_around(first: SeenCard) -> list[SeenCard]:
        heap = [first]
        for member in heap:
            heap += [
                seen for seen in cards if seen not in heap and _lengths_apart(member, seen) < HEAP_LENGTHS
            ]
        return heap

    return max(len(heap_around(seen)) for seen in cards) < len(cards) - 1
