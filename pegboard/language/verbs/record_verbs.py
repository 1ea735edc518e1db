"""The commands that name players and keep the records."""

import re
from datetime import date

from pegboard.cards.refusals import quoted
from pegboard.game import commands as say
from pegboard.game.house import COLOURS, LONGEST_GAME
from pegboard.language.verb import Task, Verb, in_quotes, option, words_for
from pegboard.language.words import LARGEST_NUMBER, Words

_MOMENT = re.compile(r"2\d{3}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:[0-5]\d)", re.ASCII)


def _credit(words: Words) -> say.Command:
    credit = say.Credit(words.number(1, LARGEST_NUMBER), words.one_of(COLOURS), words.name())
    if not credit.name:
        raise words.wrong("The name is missing")
    return credit


def _rename(words: Words) -> say.Command:
    rename = say.Rename(words.quoted_name(), words.quoted_name())
    if not (rename.old and rename.new):
        raise words.wrong("A name is blank")
    return rename


def _result(words: Words) -> say.Command:
    one, other = ((words.quoted_name(), words.number(0, LONGEST_GAME)) for _ in range(2))
    day = str(words.take("the day")) if words.take_if("on") else None
    if day and not _is_a_day(day):
        raise words.wrong(f"{quoted(day)} is not a day such as 2026-03-14")
    replaces = words.number(1, LARGEST_NUMBER) if words.take_if("replaces") else None
    return say.EnterResult((one[0], other[0]), (one[1], other[1]), day, replaces)


def _is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _clock(words: Words) -> say.Command:
    moment = words.take("the time").upper()
    if not _MOMENT.fullmatch(moment):
        raise words.wrong(f"{quoted(moment)} is not a date, a time and a zone")
    return say.SetClock(moment)


TASK = Task(
    "Players and records",
    (
        Verb(
            "name P [TEXT]",
            "Name a player, in this game too.",
            "name red Ann",
            lambda words: say.Name(words.player(), words.name()),
        ),
        Verb(
            "seat P [TEXT]",
            "Seat a new player from the next game. This one keeps its players.",
            "seat red Gus",
            lambda words: say.Name(words.player(), words.name(), from_next_game=True),
        ),
        Verb(
            'rename "OLD" "NEW"', "Correct one person's name in every game.", 'rename "Jon" "John"', _rename
        ),
        Verb(
            'unjoin "OLD"',
            "Part two people whom rename has joined. OLD has their own games back.",
            'unjoin "Jon"',
            lambda words: say.Unjoin(words.quoted_name()),
        ),
        Verb(
            'result "NAME" N "NAME" N [on YYYY-MM-DD] [replaces GAME]',
            "Record a game that was played on another board, or put it in a wrong one's place.",
            'result "Ann" 121 "Bob" 98',
            _result,
        ),
        Verb(
            "credit GAME COLOUR TEXT",
            "Credit a finished game to the right person.",
            "credit 12 red Gus",
            _credit,
        ),
        Verb(
            "omit GAME",
            "Leave a finished game out of the records.",
            "omit 12",
            lambda words: say.LeaveOut(words.number(1, LARGEST_NUMBER)),
        ),
        Verb(
            "include GAME",
            "Count it in the records again.",
            "include 12",
            lambda words: say.LeaveOut(words.number(1, LARGEST_NUMBER), left_out=False),
        ),
        Verb(
            "clock YYYY-MM-DDTHH:MM+HH:MM",
            "Give the date, the time and the zone, for the records.",
            "clock 2026-03-14T19:30-05:00",
            _clock,
        ),
    ),
)


@words_for.register
def _(command: say.Name) -> list[object]:
    return ["seat" if command.from_next_game else "name", command.colour, in_quotes(command.name)]


@words_for.register
def _(command: say.Rename) -> list[object]:
    return ["rename", in_quotes(command.old), in_quotes(command.new)]


@words_for.register
def _(command: say.Credit) -> list[object]:
    return ["credit", command.game, command.colour, in_quotes(command.name)]


@words_for.register
def _(command: say.LeaveOut) -> list[object]:
    return ["omit" if command.left_out else "include", command.game]


@words_for.register
def _(command: say.SetClock) -> list[object]:
    return ["clock", command.moment]


@words_for.register
def _(command: say.Unjoin) -> list[object]:
    return ["unjoin", in_quotes(command.old)]


@words_for.register
def _(command: say.EnterResult) -> list[object]:
    sides = (f"{in_quotes(name)} {score}" for name, score in zip(command.names, command.scores, strict=True))
    return ["result", *sides, option("on", command.day), option("replaces", command.replaces)]
