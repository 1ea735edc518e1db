"""The values that are stored, and their JSON."""

import re
from typing import Annotated, Any, TypeVar

import msgspec

from pegboard.cards.card import RANKS, SUITS, Card
from pegboard.cards.hand import Kind, count_cards
from pegboard.cards.refusals import Refusal
from pegboard.game.commands import LEVELS, Commands, GameCommand
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Award
from pegboard.game.values import Stored, Value
from pegboard.language.reading import read
from pegboard.language.writing import write

T = TypeVar("T")


class Record(Value, frozen=True):
    """One step. It holds the whole game afterwards, so a later fix to the rules rewrites no old game."""

    commands: Commands  # one, or a few when a question on the keypad settled several things
    game: Game
    awards: tuple[Award, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(map(write, self.commands))


class StoredRecord(Stored, frozen=True):
    """A record on the disk, where its commands are lines of text."""

    command: str
    game: Game
    awards: tuple[Award, ...] = ()


class Practice(Stored, frozen=True):
    cards: tuple[Card, ...] = ()  # the hand to count, if one is waiting
    streak: int = 0
    best: int = 0
    misses: dict[Kind, Annotated[int, msgspec.Meta(ge=1)]] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.cards:
            count_cards(self.cards)  # impossible cards are damage


class Join(Stored, frozen=True):
    """Two names that were made one person, with what it takes to part them again."""

    old: str
    new: str  # as that person is now called
    games: tuple[int, ...]  # that were the old name's, or in which it had a seat


class Preferences(Stored, frozen=True):
    """What is set at the table and remembered, outside undo."""

    brightness: Annotated[int, msgspec.Meta(ge=1, le=LEVELS)] = 3
    volume: Annotated[int, msgspec.Meta(ge=0, le=LEVELS)] = 3
    names: dict[Colour, str] = msgspec.field(default_factory=dict)  # who is to play the next game
    token: str = ""  # the phones'. It has a file of its own, and is in the store only before format 3
    practice: Practice = msgspec.field(default_factory=Practice)
    referee: tuple[int, int, bool] = (0, 0, False)  # a game, a deal, and whether the players asked for it
    default_names: dict[Colour, str] = msgspec.field(default_factory=dict)  # the settings', at the last start
    usual_worth: tuple[int, int, int] = (1, 2, 3)  # the settings' match points, at the last start
    backed_up_to: int = 0  # the last step in a backup from the page, which shows the board's own cards
    joins: tuple[Join, ...] = ()  # the last few


def encode_record(record: Record) -> str:
    return encode(StoredRecord(record.text, record.game, record.awards))


def decode_record(text: bytes) -> Record:
    stored = decode(text, StoredRecord)
    return Record(read_commands(stored.command), stored.game, stored.awards)


def read_commands(lines: str) -> Commands:
    """None at all if the text is spoilt, which need not cost the step its game."""
    try:
        return tuple(each for each in map(read, lines.split("\n")) if isinstance(each, GameCommand))
    except Refusal:
        return ()


def encode(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=str).decode()


def decode(text: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=_decode_card)


def _decode_card(_: type, name: Any) -> Card:
    if not re.fullmatch(f"[{RANKS}][{SUITS}]?", name):
        raise ValueError("not a card")
    return Card(name)
