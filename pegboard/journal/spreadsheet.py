"""The history as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from msgspec.structs import astuple

from pegboard.game.house import COLOURS
from pegboard.game.values import replace
from pegboard.journal.past_games import PastGame
from pegboard.journal.standings import CardLine

_HEADINGS = ["id", "date", "target", "cards", "winner"]
_HEADINGS += [f"{colour}_{what}" for colour in COLOURS for what in ("name", "score", "skunked")]
_HEADINGS += ["match", "left_out", "doubles", "took_back"]

_FORMULA = re.compile(r"[-=+@＝＋－＠−]|(true|false|#[a-z/0]+[!?]?)$", re.IGNORECASE)
_MONTHS = "january february march april may june july august september october november december"
_MONTH = "|".join([*_MONTHS.split(), "sept", *(month[:3] for month in _MONTHS.split())])
# Digits with nothing else but signs, a month, or the letters of 1e5 and 3 pm.
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)([-+\d .,:/%()$£€¥]|{_MONTH}|(?<=[\d .])([ap]m?|[et]))+", re.IGNORECASE
)


def _as_text(name: str) -> str:
    """A spreadsheet would run =1+1, and make a number of 007 or a date of May 5."""
    return f"'{name}" if _FORMULA.match(name) or _NUMBER_OR_DATE.fullmatch(name) else name


def as_written(cell: str) -> str:
    """A name without the mark that kept it text."""
    return cell[1:] if cell.startswith("'") and _as_text(cell[1:]) == cell else cell


def as_csv(games: list[PastGame]) -> bytes:
    """A row for each game."""
    rows = []
    for game in games:
        names = {colour: _as_text(name) for colour, name in game.names.items()}
        lanes = [each.get(colour) for colour in COLOURS for each in (names, game.scores, game.skunks)]
        first = [game.id, game.date, game.target, game.cards, game.winner and names[game.winner]]
        marks = ["yes" if mark else None for mark in (game.left_out, game.doubles, game.took_back)]
        rows.append([*first, *lanes, game.match.id if game.match else None, *marks])
    return _file([_HEADINGS, *rows])


def standings_csv(lines: list[CardLine]) -> bytes:
    """A row for each player, with the fields of the JSON."""
    rows = [astuple(replace(line, name=_as_text(line.name))) for line in lines]
    marked = [[("yes" if cell else None) if isinstance(cell, bool) else cell for cell in row] for row in rows]
    return _file([CardLine.__struct_fields__, *marked])


def _file(rows: Iterable[Sequence[object]]) -> bytes:
    """The byte order mark is how Excel knows that it is UTF-8."""
    text = io.StringIO()
    plain, quoting = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        # LibreOffice offers to split at semicolons as well as commas.
        (quoting if any(isinstance(cell, str) and ";" in cell for cell in row) else plain).writerow(row)
    return text.getvalue().encode("utf-8-sig")
