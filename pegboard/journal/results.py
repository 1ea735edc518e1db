"""Results of games that were played on other boards: what one is, and its rows."""

import sqlite3
from collections.abc import Collection, Iterable
from itertools import groupby
from operator import itemgetter

from pegboard.cards.refusals import AgainstRules, BadSyntax
from pegboard.game.game import skunks_at
from pegboard.game.house import COLOURS, LONGEST_GAME
from pegboard.game.people import person
from pegboard.game.values import Value
from pegboard.journal.past_games import PastGame

FIRST_ID = 1_000_000  # a result's id is above this, so that it is never that of one of the board's own games


class Result(Value, frozen=True):
    """The highest score is the target, and its player the winner."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    date: str | None
    cards: int = 6
    doubles: bool = False
    left_out: bool = False

    def check(self) -> None:
        best = max(self.scores)
        if not all(self.names):
            raise BadSyntax("A name is blank.")
        if not 0 <= min(self.scores) <= best <= LONGEST_GAME:
            raise BadSyntax(f"A score is from 0 to {LONGEST_GAME}.")
        if self.scores.count(best) > 1:
            raise AgainstRules(f"Both have {best}, and a game cannot be tied.")
        if len(set(map(person, self.names))) < len(self.names):
            raise AgainstRules(f"{self.names[1]} is on both sides.")

    @property
    def fingerprint(self) -> str:
        """What two records of one game have in common."""
        sides = sorted(zip(self.scores, map(person, self.names), strict=True))
        return "\t".join([self.date or "", *(f"{score} {who}" for score, who in sides)])


def as_result(game: PastGame) -> Result:
    sides = tuple(game.names.values()), tuple(game.scores.values())
    return Result(*sides, game.date, game.cards, game.doubles, game.left_out)


def read_results(db: sqlite3.Connection, only: int | None = None) -> list[PastGame]:
    """In the order in which they were entered. `only` is the id of one."""
    which = "" if only is None else f"WHERE number = {only - FIRST_ID:d}"
    query = f"""SELECT number, date, cards, doubles, left_out, name, score
        FROM elsewhere {which} ORDER BY number, lane"""
    games = []
    for (number, date, cards, doubles, left_out), rows in groupby(
        db.execute(query), itemgetter(0, 1, 2, 3, 4)
    ):
        game = PastGame(FIRST_ID + number, 0, {}, None, {}, {}, date, cards, elsewhere=True)
        for colour, row in zip(COLOURS, rows, strict=False):
            game.names[colour], game.scores[colour] = row[5:]
        game.winner = max(game.scores, key=game.scores.__getitem__)
        game.target, game.doubles, game.left_out = game.scores[game.winner], bool(doubles), bool(left_out)
        game.skunks = dict(skunks_at(game.scores, game.target))
        games.append(game)
    return games


def add(db: sqlite3.Connection, results: Iterable[Result]) -> int:
    """Gives the id of the last."""
    (number,) = db.execute("SELECT coalesce(max(number), 0) FROM elsewhere").fetchone()
    for result in results:
        number += 1
        _insert(db, number, result, result.fingerprint)
    return FIRST_ID + int(number)


def put_in_place(db: sqlite3.Connection, game: int, result: Result) -> None:
    """It keeps the fingerprint that it was entered with, so that its file cannot bring the mistake back."""
    number = game - FIRST_ID
    (entered_as,) = db.execute("SELECT entered_as FROM elsewhere WHERE number = ?", (number,)).fetchone()
    db.execute("DELETE FROM elsewhere WHERE number = ?", (number,))
    _insert(db, number, result, entered_as)


def _insert(db: sqlite3.Connection, number: int, result: Result, entered_as: str) -> None:
    about = (result.date, result.cards, result.doubles, result.left_out, entered_as)
    sides = enumerate(zip(result.names, result.scores, strict=True))
    rows = [(number, lane, name, person(name), score, *about) for lane, (name, score) in sides]
    db.executemany("INSERT INTO elsewhere VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def entered_as(db: sqlite3.Connection) -> dict[int, str]:
    """Each result's first fingerprint, by its id."""
    return dict(db.execute("SELECT number + ?, entered_as FROM elsewhere WHERE lane = 0", (FIRST_ID,)))


def games_of(db: sqlite3.Connection, name: str) -> set[int]:
    return {
        FIRST_ID + n for (n,) in db.execute("SELECT number FROM elsewhere WHERE person = ?", (person(name),))
    }


def rename(db: sqlite3.Connection, old: str, new: str, only: Collection[int] | None) -> None:
    games = (game for game in games_of(db, old) if only is None or game in only)
    rows = [(new, person(new), game - FIRST_ID, person(old)) for game in games]
    db.executemany("UPDATE elsewhere SET name = ?, person = ? WHERE number = ? AND person = ?", rows)
