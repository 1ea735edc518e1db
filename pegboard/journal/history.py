"""Past games, read beside a running daemon without disturbing it."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from pegboard.game.house import COLOURS, Colour
from pegboard.game.people import Match, person, without_direction_marks
from pegboard.journal import formats
from pegboard.journal.changes import Note
from pegboard.journal.database import FILE_NAME, open_to_read, report_damage
from pegboard.journal.faults import Damaged, explained
from pegboard.journal.outlines import read_outline
from pegboard.journal.stored import Record

LAST_ID = 2**62

T = TypeVar("T")

# A credit or a leave-out is said of a win, so it lapses while that win is undone.
_LANES = """CREATE TEMP VIEW lanes AS
    SELECT results.*, date, coalesce(cards, 6) AS dealt,
        CASE WHEN credited NOTNULL AND {won} THEN credited ELSE name END AS player,
        coalesce(left_out, 0) AND {won} AS is_left_out
    FROM results LEFT JOIN games USING (game) LEFT JOIN credits USING (game, lane)""".format(
    won="EXISTS (SELECT 1 FROM results AS seat WHERE seat.game = results.game AND seat.ending NOTNULL)"
)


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


class Player(Struct):
    name: str
    games: int  # that were finished
    wins: int
    skunks: int  # wins by a skunk or a double skunk
    skunked: int
    hands: int  # of six-card games
    average_hand: float | None
    cribs: int
    average_crib: float | None
    missed: int
    best: int | None
    best_cards: str | None
    five_card_hands: int = 0
    average_five_card_hand: float | None = None


class History:
    def __init__(self, directory: Path, file_name: str = FILE_NAME) -> None:
        self.directory, self._path = directory, directory / file_name

    def games(self, before: int = LAST_ID, limit: int = LAST_ID, brief: bool = False) -> list[PastGame]:
        """The latest games in which somebody scored, oldest first. Brief ones have no match and no marks."""
        return self.whole_matches(before, limit, brief)[-limit:]

    def whole_matches(self, before: int, limit: int, brief: bool = False) -> list[PastGame]:
        """The same, and before them the rest of the oldest one's match."""

        def read(db: sqlite3.Connection) -> list[PastGame]:
            found: list[tuple[PastGame, Match | None]] = []
            for game in _latest_first(db, min(before, LAST_ID)):
                match = None if brief else _add_outline(db, game)
                if len(found) >= limit and not (found[-1][1] and is_same_match(game, found[-1][1])):
                    break
                found.append((game, match))
            return _with_standings(found[::-1])

        return self._read(read)

    def notes(self, since: int) -> list[Note]:
        """What was said of this game and later ones, even of a win that is now undone."""
        credits = self._query("SELECT game, lane, credited FROM credits WHERE game >= ?", since)
        left_out = self._query("SELECT game FROM games WHERE left_out AND game >= ?", since)
        notes = [Note(game, {COLOURS[lane]: name}) for game, lane, name in credits]
        return notes + [Note(game, left_out=True) for (game,) in left_out]

    def players(self) -> list[Player]:
        """Each person's record, those with most wins first."""
        return self._read(_players)

    def games_by_person(self) -> dict[str, set[int]]:
        """The ids of the games that are credited to each person."""
        found: dict[str, set[int]] = {}
        for name, game in self._query("SELECT player, game FROM lanes"):
            found.setdefault(person(name), set()).add(game)
        return found

    def steps(self, game: int | None = None) -> list[Record]:
        """A game's steps, less any that are undone or spoilt. By default, the latest game of `games`."""
        clause = """WHERE position <= (SELECT position FROM cursor) AND game = coalesce(
            ?, (SELECT max(game) FROM results), (SELECT game FROM steps JOIN cursor USING (position)))
            ORDER BY position"""
        number = game and min(game, LAST_ID)
        return self._read(lambda db: [step for _, step in formats.read_steps(db, clause, number)])

    def _query(self, sql: str, *values: int | None) -> list[Any]:
        return self._read(lambda db: db.execute(sql, values).fetchall())

    def _read(self, reader: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        try:
            return self._read_at_one_moment(reader)
        except Damaged:
            report_damage(self.directory)
            raise
        except (TypeError, LookupError, AttributeError) as error:  # SQLite reads some spoilt rows as nulls
            report_damage(self.directory)
            raise Damaged(f"{self._path} is damaged: a result cannot be read") from error

    def _read_at_one_moment(self, reader: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        with explained(self._path):
            db = open_to_read(self._path)
            if db is None:
                return []
            with closing(db):
                db.execute("PRAGMA temp_store = MEMORY")
                if formats.version_of(db) == 1:  # empty stand-ins, since a reader upgrades nothing
                    db.executescript(formats.GAME_NOTES.replace("CREATE", "CREATE TEMP"))
                db.execute(_LANES)
                db.execute("BEGIN")
                return reader(db)


def _players(db: sqlite3.Connection) -> list[Player]:
    # Of two spellings, "Wes" sorts before "wes", and so is the one that is kept.
    spellings: dict[str, str] = {}
    for (name,) in db.execute("SELECT DISTINCT player FROM lanes ORDER BY player"):
        spellings.setdefault(person(name), without_direction_marks(name))
    db.create_function("spelling", 1, lambda name: spellings[person(name)], deterministic=True)
    # SQLite takes best_cards from the row that holds max(best).
    rows = db.execute(
        """SELECT spelling(player) AS spelt, sum(game IN (SELECT game FROM results WHERE ending NOTNULL)),
               count(ending), count(nullif(ending, 'win')), count(skunked),
               sum(hands * six), round(1.0 * sum(hand_points * six) / sum(hands * six), 2),
               sum(cribs), round(1.0 * sum(crib_points) / sum(cribs), 2),
               sum(missed), max(best), best_cards,
               sum(hands * NOT six), round(1.0 * sum(hand_points * NOT six) / sum(hands * NOT six), 2)
           FROM (SELECT *, dealt = 6 AS six FROM lanes WHERE NOT is_left_out)
           GROUP BY spelt ORDER BY count(ending) DESC, spelt"""
    )
    return [Player(*row) for row in rows]


def _latest_first(db: sqlite3.Connection, before: int) -> Iterator[PastGame]:
    rows = db.execute(
        """SELECT game, target, date, dealt, is_left_out, lane, player, score, ending, skunked
           FROM lanes WHERE game < ? ORDER BY game DESC, lane DESC""",
        (before,),
    )
    for (number, target, date, cards, left_out), lanes in groupby(rows, key=lambda row: row[:5]):
        game = PastGame(number, target, {}, None, {}, {}, date, cards, left_out=bool(left_out))
        for *_, lane, name, score, ending, skunked in reversed(list(lanes)):
            colour = COLOURS[lane]
            game.names[colour], game.scores[colour] = without_direction_marks(name), score
            if ending:
                game.winner = colour
            if skunked:
                game.skunks[colour] = skunked
        yield game


def _add_outline(db: sqlite3.Connection, game: PastGame) -> Match | None:
    """Gives the game's match as it was stored."""
    outline = read_outline(db, game.id)
    game.doubles, game.took_back = outline.doubles, outline.took_back
    if match := outline.match:
        points = dict(zip(game.scores, match.earlier, strict=False))
        game.match = MatchSoFar(match.first, match.to, points, match.worth)
    return match


def _with_standings(found: list[tuple[PastGame, Match | None]]) -> list[PastGame]:
    before, standing = None, MatchStanding()
    for game, match in found:
        if match and game.match:
            game.match.id = match_id(game.id, match, before)
            if not (before and before.match and before.match.id == game.match.id):
                standing = MatchStanding()
            standing.add(game)
            game.match.points = {colour: standing.points_of(name) for colour, name in game.names.items()}
        before = game
    return [game for game, _ in found]
