"""Past games, read beside a running daemon without disturbing it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import accumulate, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from pegboard.game.house import COLOURS
from pegboard.game.people import Match, person, without_direction_marks
from pegboard.journal import followed, formats, results
from pegboard.journal.changes import Note
from pegboard.journal.database import FILE_NAME, open_to_read, report_damage
from pegboard.journal.faults import Damaged, explained
from pegboard.journal.outlines import read_outline
from pegboard.journal.past_games import MatchSoFar, MatchStanding, PastGame, is_same_match, match_id
from pegboard.journal.records import HandsEntered, Player, players_of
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

    def every_game(self, brief: bool = False) -> list[PastGame]:
        """This board's games in their order, with the results from other boards among them by date."""
        return _merged(self.games(brief=brief), self._read(results.read_results))

    def players(self) -> list[Player]:
        """Each person's record, those with most wins first."""
        query = "SELECT game, lane, missed, best, best_cards FROM results WHERE best NOTNULL"
        hands = [HandsEntered(*row) for row in self._query(query)]
        return players_of(self.every_game(brief=True), hands, self._read(followed.read_sums))

    def games_by_person(self) -> dict[str, set[int]]:
        """The ids of the games that are credited to each person."""
        found: dict[str, set[int]] = {}
        query = "SELECT player, game FROM lanes UNION ALL SELECT name, number + ? FROM elsewhere"
        for name, game in self._query(query, results.FIRST_ID):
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
                # Empty stand-ins, since a reader upgrades nothing.
                for added_in, tables in ((2, formats.GAME_NOTES), (3, formats.CLUB_TABLES)):
                    if formats.version_of(db) < added_in:
                        db.executescript(tables.replace("CREATE TABLE", "CREATE TEMP TABLE"))
                db.execute(_LANES)
                db.execute("BEGIN")
                return reader(db)


def _merged(own: list[PastGame], others: list[PastGame]) -> list[PastGame]:
    """A game with no date, or with a wrong one, keeps its place among the board's own."""
    days = accumulate((game.date or "" for game in own), max)
    dated = [*zip(days, own, strict=True), *((game.date or "", game) for game in others)]
    return [game for _, game in sorted(dated, key=itemgetter(0))]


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
