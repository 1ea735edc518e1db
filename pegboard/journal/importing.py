"""Results from a spreadsheet's CSV file: the board's own, or a plain list of winners and losers."""

import csv
import io
import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from pegboard.cards.refusals import AgainstRules, BadSyntax, Refusal, quoted
from pegboard.game.house import COLOURS
from pegboard.game.people import check_person, tidy_name
from pegboard.journal import results
from pegboard.journal.database import Database
from pegboard.journal.faults import InUse
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.lock import holding
from pegboard.journal.past_games import PastGame
from pegboard.journal.results import Result
from pegboard.journal.sheet_dates import DateReader
from pegboard.journal.spreadsheet import as_written

MOST_BYTES = 10 * 2**20
MOST_ROWS = 100_000

_PLAIN = ("date", "winner", "winner_score", "loser", "loser_score")
_OWN = ("date", "winner", "red_name", "red_score", "blue_name", "blue_score")
_LINES_ABOVE_HEADINGS = 20

Row = dict[str, str]


def read_sheet(file: BinaryIO) -> list[Result]:
    """Every finished game in it, or else a refusal that names the first bad row."""
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadSyntax(f"The file is over {MOST_BYTES // 2**20} MiB. Import it in parts.")
    rows = list(_rows(data.decode(json.detect_encoding(data), "replace")))
    dates, found = DateReader(row["date"] for _, row in rows), []
    for number, row in rows:
        with _naming(number):
            if result := _own_result(row, dates) if "red_name" in row else _plain_result(row, dates):
                result.check()
                found.append(result)
    return found


def import_into(directory: Path, sheet: list[Result]) -> int:
    """Gives how many results were new."""
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(directory)))
        try:
            stack.enter_context(holding(directory))
            Journal(database).commit()  # as a board's start does, this lays out, mends or upgrades the store
        except InUse:
            if not database.has_newest_format():
                raise
        own = [game for game in History(directory).games(brief=True) if game.winner]
        return database.change(lambda db: _add_new(db, sheet, own))


def _add_new(db: sqlite3.Connection, sheet: list[Result], own: list[PastGame]) -> int:
    """Adds those that the board lacks, and gives how many. Two like rows are two games."""
    known: dict[str, list[int]] = defaultdict(list)
    for game in (*own, *results.read_results(db)):
        known[results.as_result(game).fingerprint].append(game.id)
    for number, fingerprint in results.entered_as(db).items():
        known[fingerprint].append(number)
    new, matched = [], set[int]()
    for result in sheet:
        alike = known[result.fingerprint]
        while alike and alike[-1] in matched:
            alike.pop()
        if alike:
            matched.add(alike.pop())
        else:
            new.append(result)
    results.add(db, new)
    return len(new)


@contextmanager
def _naming(row: int) -> Iterator[None]:
    try:
        yield
    except (Refusal, csv.Error) as fault:
        raise BadSyntax(f"Row {row}: {fault}") from fault


def _rows(text: str) -> Iterator[tuple[int, Row]]:
    """Each that is not empty, by its headings and with its number as a spreadsheet shows it."""
    delimiter, above, headings = _find_headings(text)
    reader, number = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 0
    while True:
        number += 1
        with _naming(number):
            cells = next(reader, None)
            if cells is None:
                return
            cells = [cell.strip() for cell in cells]
            if number - above > MOST_ROWS:
                raise BadSyntax(f"A file may hold {MOST_ROWS:,} rows. Import it in parts.")
            if number > above and any(cells[len(headings) :]):
                raise BadSyntax("It has more cells than there are headings.")
        if number > above and any(cells):
            yield number, dict(zip(headings, [*cells, *[""] * len(headings)], strict=False))


def _find_headings(text: str) -> tuple[str, int, list[str]]:
    """The delimiter, the number of the headings' row, and the headings. A title may stand above them."""
    for delimiter in ",;\t|":
        reader = csv.reader(
            io.StringIO(text[:20_000], newline=""), delimiter=delimiter, skipinitialspace=True
        )
        for number, cells in zip(range(1, _LINES_ABOVE_HEADINGS + 1), reader, strict=False):
            headings = [re.sub(r"[\s_-]+", "_", cell.strip().lower()) for cell in cells]
            if any(all(headings.count(name) == 1 for name in needed) for needed in (_OWN, _PLAIN)):
                return delimiter, number, headings
    raise BadSyntax(f"No row has the headings {', '.join(_PLAIN)}, once each. Add them, and save it as CSV.")


def _plain_result(row: Row, dates: DateReader) -> Result:
    names = tuple(check_person(_name(row[side])) for side in ("winner", "loser"))
    won, lost = _score(row["winner_score"]), _score(row["loser_score"])
    if won < lost:
        raise AgainstRules(f"The winner has {won}, which is less than the loser's {lost}.")
    return Result(names, (won, lost), dates.read(row["date"]))


def _own_result(row: Row, dates: DateReader) -> Result | None:
    """None for a game that was not finished."""
    if not row["winner"]:
        return None
    colours = [colour for colour in COLOURS if colour != "green" or row.get("green_name")]
    names = tuple(_name(row[f"{colour}_name"]) for colour in colours)
    scores = tuple(_score(row.get(f"{colour}_score", "")) for colour in colours)
    if names[scores.index(max(scores))] != _name(row["winner"]):
        raise AgainstRules(f"The winner, {quoted(row['winner'])}, does not have the highest score.")
    doubles, left_out = (row.get(mark, "").lower() in ("yes", "true") for mark in ("doubles", "left_out"))
    date = dates.read(row["date"]) if row["date"] else None
    return Result(names, scores, date, 5 if row.get("cards", "").startswith("5") else 6, doubles, left_out)


def _name(cell: str) -> str:
    if "\ufffd" in cell:
        raise BadSyntax(f"{quoted(cell)} has a letter that cannot be read. Save the file as CSV UTF-8.")
    return tidy_name(as_written(cell))


def _score(cell: str) -> int:
    if not (whole := re.fullmatch(r"'?\+?([0-9]{1,4})([.,]0{1,2})?", cell)):
        raise BadSyntax(f"{quoted(cell)} is not a score." if cell else "A score is missing.")
    return int(whole[1])
