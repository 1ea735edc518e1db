"""A game as the history has it, and a match as the sum of its games."""

from collections import Counter

from msgspec import Struct

from pegboard.game.house import Colour
from pegboard.game.people import Match, person


class MatchSoFar(Struct):
    id: int  # its first game's
    to: int
    points: dict[Colour, int]  # of those who played this game, after it
    worth: tuple[int, int, int] = (1, 2, 3)  # of this game: for a win, a skunk and a double skunk


class PastGame(Struct):
    id: int
    target: int
    scores: dict[Colour, int]
    winner: Colour | None
    skunks: dict[Colour, str]
    names: dict[Colour, str]
    date: str | None = None
    cards: int = 6
    match: MatchSoFar | None = None
    left_out: bool = False  # of the records
    doubles: bool = False
    took_back: bool = False  # a choice against the board, after new cards were seen
    elsewhere: bool = False  # it was played on another board, and only its result was entered

    @property
    def counts(self) -> bool:
        """Whether it is in the records."""
        return bool(self.winner) and not self.left_out

    def earns(self, worth: tuple[int, int, int]) -> int:
        """The winner's points, given those for a win, a skunk and a double skunk."""
        win, skunk, double = worth
        if "double" in self.skunks.values():
            return double
        return skunk if self.skunks else win


class MatchStanding:
    """A match, added up game by game. Its winner is whoever got there first."""

    def __init__(self) -> None:
        self._points = Counter[str]()
        self.winner: str | None = None

    def add(self, game: PastGame) -> None:
        if game.match and game.winner and not game.left_out:
            name = game.names[game.winner]
            self._points[person(name)] += game.earns(game.match.worth)
            if self.winner is None and self.points_of(name) >= game.match.to:
                self.winner = name

    def points_of(self, name: str) -> int:
        return self._points[person(name)]


def is_same_match(before: PastGame, match: Match) -> bool:
    """Whether a game's match is that of the game listed before it."""
    if before.match is None:
        return False
    if match.first:
        return before.id >= match.first
    # Format 1 kept no first game. A match goes on if it has points, or if none could yet have been won.
    nothing_won = not (before.winner or any(before.match.points.values()))
    return before.match.to == match.to and (any(match.earlier) or nothing_won)


def match_id(number: int, match: Match, before: PastGame | None) -> int:
    if before and before.match and is_same_match(before, match):
        return before.match.id
    return match.first or number
