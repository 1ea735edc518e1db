"""What one commit writes, and the rows that it becomes."""

import sqlite3
from collections.abc import Iterator, Mapping

from pegboard.game.game import Game
from pegboard.game.house import COLOURS, Colour
from pegboard.game.people import person
from pegboard.game.values import Value, replace
from pegboard.journal import followed, results
from pegboard.journal.formats import RECORD_FORMAT
from pegboard.journal.stored import Preferences, Record, encode, encode_record

_RESULTS = "game, lane, name, target, score, ending, skunked, missed, best, best_cards"


class Note(Value, frozen=True):
    """What is said of a game afterwards."""

    game: int
    names: Mapping[Colour, str] | None = None
    left_out: bool | None = None
    date: str | None = None  # for a game that has none


class WinDropped(Value, frozen=True):
    """A win is gone beyond redo, and its credits and leave-out go with it."""

    game: int


class Renamed(Value, frozen=True):
    old: str
    new: str
    current_game: int  # whose own step has the new name
    only: frozenset[int] | None = None  # of the games, where a join is undone

    def spell(self, name: str, game: int) -> str:
        is_meant = person(name) == person(self.old) and (self.only is None or game in self.only)
        return self.new if is_meant else name


Afterword = Note | WinDropped | Renamed


class Changes(Value, frozen=True):
    steps: Mapping[int, Record]  # by position
    games: Mapping[int, Game]  # each changed game as it now stands, by number
    played: frozenset[int]  # of those, the games in which points were pegged
    afterwords: tuple[Afterword, ...]
    cursor: int
    top: int
    preferences: Preferences


def write_changes(db: sqlite3.Connection, changes: Changes, today: str | None) -> None:
    db.execute("DELETE FROM steps WHERE position > ?", (changes.top,))
    steps = [(at, step.game.number, encode_record(step), RECORD_FORMAT) for at, step in changes.steps.items()]
    db.executemany("INSERT OR REPLACE INTO steps (position, game, record, format) VALUES (?, ?, ?, ?)", steps)
    db.execute("UPDATE cursor SET position = ?", (changes.cursor,))
    preferences = encode(replace(changes.preferences, token=""))
    db.execute(
        """INSERT INTO settings VALUES ('preferences', ?1)
           ON CONFLICT (name) DO UPDATE SET value = ?1 WHERE value != ?1""",
        (preferences,),
    )
    taken = [step.game for at, step in sorted(changes.steps.items()) if at < changes.cursor]
    followed.write_deals(db, sorted([*taken, *changes.games.values()], key=lambda game: game.number))
    for number, game in sorted(changes.games.items()):
        was_over = db.execute("SELECT count(ending) FROM results WHERE game = ?", (number,)).fetchone()[0]
        db.execute("DELETE FROM results WHERE game >= ?", (number,))
        if game.has_scored:
            add_result(db, game)
            _write_game(db, game, today if number in changes.played and not was_over else None)
    for afterword in changes.afterwords:
        _write_afterword(db, afterword)


def _write_afterword(db: sqlite3.Connection, afterword: Afterword) -> None:
    match afterword:
        case Note(game, names, left_out, date):
            db.execute("INSERT OR IGNORE INTO games (game) VALUES (?)", (game,))
            db.execute(
                "UPDATE games SET left_out = coalesce(?, left_out), date = coalesce(date, ?) WHERE game = ?",
                (left_out, date, game),
            )
            credits = [(game, COLOURS.index(colour), name) for colour, name in (names or {}).items()]
            db.executemany("INSERT OR REPLACE INTO credits VALUES (?, ?, ?)", credits)
        case WinDropped(game):
            db.execute("UPDATE games SET left_out = NULL WHERE game = ?", (game,))
            db.execute("DELETE FROM credits WHERE game = ?", (game,))
        case Renamed(old, new, current_game, only):
            db.create_function("spelt", 2, afterword.spell, deterministic=True)
            for table, name, before in (("results", "name", current_game), ("credits", "credited", 2**62)):
                respelt = f"spelt({name}, game)"
                db.execute(
                    f"UPDATE {table} SET {name} = {respelt} WHERE {name} != {respelt} AND game < ?", (before,)
                )
            results.rename(db, old, new, only)


def _write_game(db: sqlite3.Connection, game: Game, today: str | None) -> None:
    """A game's date is that of its last points."""
    db.execute("INSERT OR IGNORE INTO games (game) VALUES (?)", (game.number,))
    db.execute(
        "UPDATE games SET date = coalesce(?, date), cards = ? WHERE game = ?",
        (today, game.rules.variant.cards, game.number),
    )


def add_result(db: sqlite3.Connection, game: Game) -> bool:
    """Writes those of a game's rows that are missing, and gives whether any was."""
    query = f"INSERT OR IGNORE INTO results ({_RESULTS}) VALUES ({', '.join('?' * 10)})"
    return db.executemany(query, _results(game)).rowcount > 0


def _results(game: Game) -> Iterator[tuple[object, ...]]:
    """A row for each colour, so that history never has to read the steps."""
    for lane, (colour, tally) in enumerate(zip(game.colours, game.tallies(game.open_moves), strict=True)):
        ending = game.ending if colour == game.winner else None
        result = (game.target, game.scores[colour], ending, game.skunks.get(colour))
        yield (
            game.number,
            lane,
            game.names.said(colour),
            *result,
            tally.missed,
            tally.best,
            tally.best_cards,
        )
