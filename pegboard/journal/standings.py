"""The card for one night, or the standings over many."""

from collections import Counter
from itertools import groupby

from msgspec import Struct

from pegboard.game.house import CLUB_POINTS, Worth
from pegboard.game.people import person
from pegboard.journal.past_games import PastGame

QUALIFYING_POINTS = 12  # in one night


class CardLine(Struct):
    name: str
    games: int = 0
    game_points: int = 0
    wins: int = 0
    spread: int = 0  # plus less minus
    plus: int = 0  # holes won by
    minus: int = 0  # holes lost by
    skunks: int = 0  # given
    nights: int = 0
    qualifying: int = 0  # the game points of the nights that qualified
    place: int = 0
    tied: bool = False  # on game points, wins and spread, so that another has the same place


class Standings(Struct):
    first: str | None  # day; None if no game has one
    last: str | None
    lines: list[CardLine]


def _on_a_card(games: list[PastGame]) -> list[PastGame]:
    return [game for game in games if game.counts and game.date and not game.doubles]


def days(games: list[PastGame]) -> list[str]:
    """Those that have a card, oldest first."""
    return sorted({game.date for game in _on_a_card(games) if game.date})


def last_card(games: list[PastGame], worth: Worth = CLUB_POINTS) -> Standings:
    day = max(days(games), default=None)
    return standings(games, day, day, worth)


def standings(
    games: list[PastGame], first: str | None, last: str | None, worth: Worth = CLUB_POINTS
) -> Standings:
    """From the first day to the last, both included. None is as early, or as late, as there are games."""
    all_days = days(games)
    first, last = first or min(all_days, default=None), last or max(all_days, default=None)
    lines: dict[str, CardLine] = {}
    each_night = Counter[tuple[str, str]]()
    for game in _on_a_card(games):
        if game.date and (first or "") <= game.date <= (last or ""):
            for who, points in _add_game(lines, game, worth):
                each_night[who, game.date] += points
    for (who, _), points in each_night.items():
        lines[who].nights += 1
        lines[who].qualifying += points if points >= QUALIFYING_POINTS else 0
    return Standings(first, last, _ranked(list(lines.values())))


def _add_game(lines: dict[str, CardLine], game: PastGame, worth: Worth) -> list[tuple[str, int]]:
    """Gives each person's game points. A winner's spread is over the nearest loser."""
    earned, (*_, second, best) = [], sorted(game.scores.values())
    for colour, name in game.names.items():
        who, points = person(name), game.earns(worth) if colour == game.winner else 0
        line = lines.get(who) or lines.setdefault(who, CardLine(name))
        line.games += 1
        line.game_points += points
        if colour == game.winner:
            line.wins += 1
            line.skunks += bool(game.skunks)
            line.plus += best - second
        else:
            line.minus += best - game.scores[colour]
        line.spread = line.plus - line.minus
        earned.append((who, points))
    return earned


def _ranked(lines: list[CardLine]) -> list[CardLine]:
    def rank(line: CardLine) -> tuple[int, int, int]:
        return -line.game_points, -line.wins, -line.spread

    ranked: list[CardLine] = []
    for _, group in groupby(sorted(lines, key=lambda line: (rank(line), person(line.name))), rank):
        level = list(group)
        for line in level:
            line.place, line.tied = len(ranked) + 1, len(level) > 1
        ranked += level
    return ranked
