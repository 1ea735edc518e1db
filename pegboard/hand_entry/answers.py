"""A question about a hand, and its answers."""

from typing import Literal

from pegboard.game.keys import Key, Said
from pegboard.game.values import Value
from pegboard.hand_entry.draft import Draft


class Answer(Value, frozen=True):
    key: Key
    label: str
    says: Said
    then: Draft | Literal["retype", "drop"]


class Question(Value, frozen=True):
    about: str
    title: str
    answers: tuple[Answer, ...]
