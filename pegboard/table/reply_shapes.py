"""The JSON of a reply and of the state, as docs/interface.md promises it. An UNSET field is left out."""

from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from pegboard.cards.card import Card
from pegboard.cards.hand import Kind
from pegboard.game.entries import Reason
from pegboard.game.game import Skunk
from pegboard.game.house import Claims, Colour, Level
from pegboard.game.keys import Said
from pegboard.game.solo import Waiting


class MatchJson(Struct):
    to: int
    points: dict[Colour, int]
    winner: Colour | None


class SoloJson(Struct):
    level: Level
    hand: list[Card]
    waiting: Waiting | None


class AskingJson(Struct):
    about: str
    answers: dict[str, Said]
    player: Colour | UnsetType = UNSET


class SeenJson(Struct):
    cards: tuple[Card, ...]


class StateJson(Struct):
    target: int
    players: int
    claims: Claims
    dealer: Colour
    starter: Card | None
    count: int
    turn: Colour | None
    scores: dict[Colour, int]
    back_pegs: dict[Colour, int]
    winner: Colour | None
    skunks: dict[Colour, Skunk]
    match: MatchJson | None
    saved: bool
    solo: SoloJson | None
    asking: AskingJson | None
    seen: SeenJson | None


class AwardJson(Struct):
    player: Colour
    points: int
    reason: Reason


class ItemJson(Struct):
    kind: Kind
    points: int
    cards: tuple[Card, ...]


class CountJson(Struct, kw_only=True):
    total: int
    items: list[ItemJson]
    call: str
    claim: int | UnsetType = UNSET
    right: bool | UnsetType = UNSET


class PracticeJson(Struct):
    cards: tuple[Card, ...]
    streak: int
    best: int


class ReplyJson(Struct, kw_only=True):
    ok: bool
    error: str | UnsetType = UNSET
    text: str
    awards: list[AwardJson]
    count: CountJson | UnsetType = UNSET
    hint: tuple[Card, ...] | UnsetType = UNSET
    practice: PracticeJson | UnsetType = UNSET
    state: StateJson


def as_plain_data(shape: object) -> Any:
    """Dicts and lists, for the json module. A card becomes its name."""
    return msgspec.to_builtins(shape, enc_hook=str)
