"""The stored formats: laying out a new file, upgrading an older one, and reading a step of any of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache

import msgspec

from pegboard.cards.card import PACK
from pegboard.game.entries import Dealt
from pegboard.game.house import COLOURS
from pegboard.journal.stored import Record, decode_record

# What is known of a game beside its result.
GAME_NOTES = """
    CREATE TABLE games (
        game INTEGER PRIMARY KEY, date TEXT, cards INTEGER, left_out INTEGER,
        match_id INTEGER, match_to INTEGER, match_points TEXT
    );
    CREATE TABLE credits (game INTEGER, lane INTEGER, credited TEXT, PRIMARY KEY (game, lane)) WITHOUT ROWID;
"""
# Results from other boards, and the points of each deal that this board followed whole.
CLUB_TABLES = """
    CREATE TABLE elsewhere (
        number INTEGER, lane INTEGER, name TEXT, person TEXT, score INTEGER,
        date TEXT, cards INTEGER, doubles INTEGER, left_out INTEGER, entered_as TEXT,
        PRIMARY KEY (number, lane)
    ) WITHOUT ROWID;
    CREATE INDEX elsewhere_by_person ON elsewhere (person);
    CREATE TABLE deals (
        game INTEGER, deal INTEGER, dealer INTEGER,
        pone_play INTEGER, pone_hand INTEGER, dealer_play INTEGER, dealer_hand INTEGER, crib INTEGER,
        PRIMARY KEY (game, deal)
    ) WITHOUT ROWID;
"""
# Script N takes a file from format N to the next. A new file goes through all of them.
MIGRATIONS = [
    """
    CREATE TABLE steps (position INTEGER PRIMARY KEY, game INTEGER NOT NULL, record TEXT NOT NULL);
    CREATE INDEX steps_by_game ON steps (game);
    CREATE TABLE cursor (position INTEGER NOT NULL);
    INSERT INTO cursor VALUES (0);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE results (
        game INTEGER, lane INTEGER, name TEXT, target INTEGER, score INTEGER, ending TEXT, skunked TEXT,
        hands INTEGER, hand_points INTEGER, cribs INTEGER, crib_points INTEGER, missed INTEGER,
        best INTEGER, best_cards TEXT,
        PRIMARY KEY (game, lane)
    ) WITHOUT ROWID;
    """,
    # Old steps are converted as they are read, so an upgrade takes no longer than its copy.
    "ALTER TABLE steps ADD COLUMN format INTEGER NOT NULL DEFAULT 1;" + GAME_NOTES,
    # A match is added up from its games, and averages from whole deals.
    # From this format on, the phones' token has a file of its own.
    """
    ALTER TABLE games DROP COLUMN match_id;
    ALTER TABLE games DROP COLUMN match_to;
    ALTER TABLE games DROP COLUMN match_points;
    ALTER TABLE results DROP COLUMN hands;
    ALTER TABLE results DROP COLUMN hand_points;
    ALTER TABLE results DROP COLUMN cribs;
    ALTER TABLE results DROP COLUMN crib_points;
    """
    + CLUB_TABLES,
]
RECORD_FORMAT = 2


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


@cache
def layout(version: int) -> dict[str, list[str]]:
    """The tables of a format, each with its columns."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        tables = [name for (name,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: [row[1] for row in model.execute(f"PRAGMA table_info({table})")] for table in tables}


def migrate(db: sqlite3.Connection, version: int | None = None) -> None:
    """Take a new or an older file to this format, by default the newest. All or nothing."""
    version = version or len(MIGRATIONS)
    scripts = "".join(MIGRATIONS[version_of(db) : version])
    db.executescript(f"BEGIN; {scripts} PRAGMA user_version = {version}; COMMIT;")


def read_steps(db: sqlite3.Connection, clause: str, *values: int | None) -> Iterator[tuple[int, Record]]:
    """Each step that the clause selects, with its position. One that cannot be decoded is passed over."""
    record_format = "1" if version_of(db) == 1 else "format"
    # As bytes, so that text which is not UTF-8 spoils only its own row.
    query = f"SELECT position, CAST(record AS BLOB), {record_format} FROM steps {clause}"
    for position, text, version in db.execute(query, values):
        try:
            record = _read_record(text, version)
        except (ValueError, LookupError, TypeError, StopIteration, msgspec.DecodeError):
            continue
        yield position, record


def _read_record(text: bytes, record_format: int) -> Record:
    if record_format == 1:
        from pegboard.journal import format_1

        record = format_1.read_record(text)
    else:
        record = decode_record(text)
    _check_shape(record)
    return record


def _check_shape(record: Record) -> None:
    """Only that the step can be scored and drawn. The rules judged it on its way in."""
    game = record.game
    lanes = list(zip(game.colours, game.points, game.back_pegs, game.tallies(game.open_moves), strict=True))
    play, dealt = game.position.play, game.deal.dealt
    if dealt or not game.rules.real_cards:
        _check_dealt(dealt)
    named = {game.dealer, *(move.colour for move in game.open_moves), *(a.player for a in record.awards)}
    if (
        not named <= set(game.colours)
        or len(game.opening) != len(COLOURS)
        or not all(0 <= back <= points for _, points, back, _ in lanes)
        or (play and (len(play.laid) != game.rules.players or not 0 <= (play.turn or 0) < len(play.laid)))
    ):
        raise ValueError("its players, pegs or cards do not agree")


def _check_dealt(dealt: Dealt | None) -> None:
    cards = {*dealt.red, *dealt.blue, dealt.starter, *dealt.crib} if dealt else set()
    if (
        not dealt
        or len(cards & set(PACK)) != 13
        or (len(dealt.red), len(dealt.blue), len(dealt.crib) % 2) != (6, 6, 0)
    ):
        raise ValueError("its cards are not a deal")
