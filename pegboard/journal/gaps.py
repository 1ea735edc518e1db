"""Filling the gaps in a salvaged store, from its own steps and from backups, and saying what is lost."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from pegboard.journal import followed, formats
from pegboard.journal.changes import add_result
from pegboard.journal.database import open_to_read
from pegboard.journal.faults import StorageError, explained
from pegboard.journal.rows import RowReader, add_rows
from pegboard.journal.seal import has_broken_seal

log = logging.getLogger(__name__)

NOTHING_LOST = "Nothing is lost."
_NO_GAME = 2**62


def fill_gaps(db: sqlite3.Connection, hurt: set[str], backups: Sequence[Path]) -> str:
    """Gives the worst of what is lost, in few enough words for the screen.

    `hurt` names the tables that could not all be read.
    """
    if "cursor" in hurt:
        db.execute("UPDATE cursor SET position = ?", (_likely_cursor(db),))
    rebuilt = _rebuild_results(db) if hurt & {"results", "games"} else set()
    for backup in backups:
        try:
            with explained(backup):
                source = None if has_broken_seal(backup) else open_to_read(backup)
            if source:
                with closing(source):
                    _fill_from(RowReader(source, backup), db, hurt, rebuilt)
                break
        except StorageError as error:
            log.warning("A backup cannot be used. %s", error)
    db.execute(  # half of a result is none
        """DELETE FROM results WHERE game IN (
            SELECT game FROM results GROUP BY game HAVING count(*) < 2 OR count(*) <= max(lane))"""
    )
    if "elsewhere" in hurt:
        db.execute(
            """DELETE FROM elsewhere WHERE number IN (
                SELECT number FROM elsewhere GROUP BY number HAVING count(*) < 2 OR count(*) <= max(lane))"""
        )
    if "deals" in hurt:
        followed.from_steps(db)
    losses = {
        "Results from other boards may be lost.": "elsewhere" in hurt,
        _lost_moves(db, "results" in hurt): "steps" in hurt,
        "Dates or corrections may be lost.": bool(rebuilt or hurt & {"games", "credits"}),
        "Check the scores and names.": bool(hurt & {"cursor", "settings"}),
    }
    return " ".join([text for text, holds in losses.items() if text and holds][:2]) or NOTHING_LOST


def _likely_cursor(db: sqlite3.Connection) -> int:
    """The last step that agrees with the results, since those after it may have been undone."""
    (last_game,) = db.execute("SELECT coalesce(max(game), 0) FROM results").fetchone()
    scores = [
        n for (n,) in db.execute("SELECT score FROM results WHERE game = ? ORDER BY lane", (last_game,))
    ]
    (top,) = db.execute("SELECT coalesce(max(position), 0) FROM steps").fetchone()
    clause = "WHERE game IN (?1, ?1 + 1) OR position = ?2 ORDER BY position DESC"
    for position, step in formats.read_steps(db, clause, last_game, top):
        game = step.game
        if game.number > last_game + 1 or (game.number > last_game and not game.has_scored):
            return position
        if game.number == last_game and list(game.scores.values()) == scores:
            return position
    return int(top) + 1  # no step has the last result, so that step is lost


def _rebuild_results(db: sqlite3.Connection) -> set[int]:
    """A game's last step holds its result. Gives the games that had lost theirs."""
    clause = """WHERE position IN (
        SELECT max(position) FROM steps WHERE position <= (SELECT position FROM cursor) GROUP BY game)"""
    rebuilt = set()
    for position, step in formats.read_steps(db, clause):
        game = step.game
        (following,) = db.execute(
            "SELECT min(position) FROM steps WHERE position > ?", (position,)
        ).fetchone()
        if game.has_scored and (game.winner or following in (None, position + 1)):  # else its end is lost
            if add_result(db, game):
                rebuilt.add(game.number)
            if formats.version_of(db) > 1:
                add_rows(db, "games", ["game", "cards"], [(game.number, game.rules.variant.cards)])
    return rebuilt


def _fill_from(backup: RowReader, db: sqlite3.Connection, hurt: set[str], rebuilt: set[int]) -> None:
    """Takes only games before the current one, and only from a backup of this same history."""
    results = list(backup.rows("results", ["game", "lane", "score", "ending", "name"]))
    won = {game for game, _, _, ending, _ in results if ending}
    last = max(won, default=0)  # whose win may since have been undone
    ours = {(game, lane): score for game, lane, score in db.execute("SELECT game, lane, score FROM results")}
    differs = {game for game, lane, score, *_ in results if ours.get((game, lane), score) != score}
    if (differs & won) - rebuilt - {last} or backup.version > formats.version_of(db):
        return
    at_cursor = db.execute("SELECT game FROM steps JOIN cursor USING (position)").fetchone()
    before = min([at_cursor[0] if at_cursor else _NO_GAME, *(game for game in differs if game >= last)])

    # A backup has a result as it was written, where a step has neither a corrected name nor what followed it.
    db.executemany("DELETE FROM results WHERE game = ?", [(game,) for game in rebuilt & won if game < before])
    if "games" in hurt and "games" in backup.layout:
        dated = [(date, out, game) for game, date, out in backup.rows("games", ["game", "date", "left_out"])]
        db.executemany(
            "UPDATE games SET date = coalesce(date, ?), left_out = coalesce(left_out, ?) WHERE game = ?",
            [row for row in dated if row[-1] < before],
        )
    layout = formats.layout(formats.version_of(db))
    for table in sorted(hurt & backup.layout.keys() - {"cursor"}):
        columns = [column for column in backup.layout[table] if column in layout[table]]
        rows = backup.rows(table, columns)
        if table == "steps":
            rows = (row for row in rows if row[0] <= (backup.cursor or 0) and row[1] < before)
        elif table not in ("settings", "elsewhere"):
            rows = (row for row in rows if row[0] < before)
        add_rows(db, table, columns, rows)
    db.execute("UPDATE cursor SET position = max(position, ?)", (0 if at_cursor else backup.cursor or 0,))


def _lost_moves(db: sqlite3.Connection, with_results: bool) -> str:
    """Names the games on either side of the steps that are missing."""
    (cursor,) = db.execute("SELECT position FROM cursor").fetchone()
    (last_game,) = db.execute("SELECT coalesce(max(game), 1) FROM results").fetchone()
    steps = db.execute("SELECT position, game FROM steps WHERE position <= ? ORDER BY position", (cursor,))
    games, expected, game_before = [], 1, 1
    for position, game in steps:
        if position != expected:
            games += [game_before, game]
        expected, game_before = position + 1, game
    if expected <= cursor:
        games += [game_before, max(game_before, last_game)]
    if not games:
        return ""
    first, last = games[0], games[-1]
    which = f"game {first}" if first == last else f"games {first} to {last}"
    if not with_results:
        return f"Some moves of {which} are lost."
    return (
        f"Moves and results {f'from game {first} on' if expected <= cursor else f'of {which}'} may be lost."
    )
