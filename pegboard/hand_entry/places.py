"""Where the show may stand.

Cards tell the board where a deal stands. Pegs by button hide it, since they may have been any number of
hands and deals. So the board keeps every place that is still possible, and a fact is known when all agree.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from pegboard.game.house import Colour, HouseRules
from pegboard.game.values import Value

T = TypeVar("T")


class Place(NamedTuple):
    dealer: Colour
    seat: int  # from the dealer's left. The crib follows the dealer, and after the crib the deal is over


class Places(Value, frozen=True):
    """`dealer`, `owner` and `crib` are None unless every possible place gives the same answer."""

    rules: HouseRules
    possible: frozenset[Place] = frozenset()

    @property
    def dealer(self) -> Colour | None:
        return _agreed(place.dealer for place in self.possible)

    @property
    def owner(self) -> Colour | None:
        return _agreed(map(self._owner_at, self.possible))

    @property
    def crib(self) -> bool | None:
        return _agreed(place.seat == self.rules.players for place in self.possible)

    def only(self, places: Iterable[Place]) -> "Places":
        return Places(self.rules, frozenset(places))

    def at(self, dealer: Colour, seat: int) -> "Places":
        return self.only([Place(dealer, seat)])

    def anywhere(self) -> "Places":
        return self.only(turn for dealer in self.rules.colours for turn in self._turns_from(Place(dealer, 0)))

    def dealt_by(self, dealer: Colour) -> "Places":
        fitting = [place for place in self.possible if place.dealer == dealer]
        return self.only(fitting or self._turns_from(Place(dealer, 0)))

    def following(self) -> "Places":
        return self.only(Place(dealer, seat + 1) for dealer, seat in self.possible)

    def to_come(self) -> "Places":
        """A deal that is over has none: the next one's play would have been pegged."""
        return self.only(place for place in self.possible if place.seat <= self.rules.players)

    def of(self, owner: Colour, crib: bool | None = None) -> "Places":
        """Where a hand of this player's may fall. Out of turn, the board may have had the wrong dealer."""

        def fits(place: Place) -> bool:
            return self._owner_at(place) == owner and crib in (None, place.seat == self.rules.players)

        if not any(map(fits, self.to_come().possible)):
            return self.only(filter(fits, self.anywhere().possible))
        # The hands before it may have been worth nothing, and left out.
        firsts = (next(filter(fits, self._turns_from(place)), None) for place in self.possible)
        return self.only(filter(None, firsts))

    def _turns_from(self, place: Place) -> list[Place]:
        return [Place(place.dealer, seat) for seat in range(place.seat, self.rules.players + 1)]

    def _owner_at(self, place: Place) -> Colour:
        return self.rules.colour_at(place.dealer, place.seat)


def _agreed(values: Iterable[T]) -> T | None:
    different = set(values)
    return different.pop() if len(different) == 1 else None
