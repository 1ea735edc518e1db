"""What a club wants of the history: matches, and head to head. standings.py has the card."""

from itertools import permutations

from msgspec import Struct

from pegboard.game.people import person
from pegboard.journal.past_games import MatchStanding, PastGame


class PastMatch(Struct):
    id: int  # its first game's
    to: int
    games: list[int]
    date: str | None
    points: dict[str, int]  # by name
    winner: str | None
    finished: int = 0  # of its games, those that earned points


class Rivalry(Struct):
    name: str
    opponent: str
    games: int = 0
    wins: int = 0
    losses: int = 0
    skunks: int = 0
    skunked: int = 0
    spread: int = 0


def matches(games: list[PastGame]) -> list[PastMatch]:
    """Oldest first."""
    found: dict[tuple[int, int], list[PastGame]] = {}
    for game in games:
        if game.match:
            found.setdefault((game.match.id, game.match.to), []).append(game)
    return [_match(first, to, its_games) for (first, to), its_games in found.items()]


def _match(first: int, to: int, games: list[PastGame]) -> PastMatch:
    standing = MatchStanding()
    for game in games:
        standing.add(game)
    spellings: dict[str, str] = {}  # the latest, with the last game's players first
    for game in reversed(games):
        for name in game.names.values():
            spellings.setdefault(person(name), name)
    points = {name: standing.points_of(name) for name in spellings.values()}
    date = next((game.date for game in reversed(games) if game.date), None)
    winner = standing.winner and spellings[person(standing.winner)]
    return PastMatch(
        first, to, [game.id for game in games], date, points, winner, sum(game.counts for game in games)
    )


def head_to_head(games: list[PastGame]) -> list[Rivalry]:
    """Each pair once, the most played first, and led by whoever has won more."""
    found: dict[tuple[str, str], Rivalry] = {}
    for game in (game for game in games if game.counts):
        for one, other in permutations(game.scores, 2):
            names = game.names[one], game.names[other]
            pair = found.setdefault((person(names[0]), person(names[1])), Rivalry(*names))
            pair.games += 1
            pair.wins += one == game.winner
            pair.losses += other == game.winner
            pair.skunks += one == game.winner and other in game.skunks
            pair.skunked += other == game.winner and one in game.skunks
            pair.spread += game.scores[one] - game.scores[other]
    leaders = [pair for key, pair in found.items() if (pair.wins, key[1]) > (pair.losses, key[0])]
    return sorted(leaders, key=lambda pair: -pair.games)
