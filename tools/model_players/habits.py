"""The house rules of a model game, how its players score, and which slips they make."""

from itertools import product
from typing import Literal, NamedTuple

from pegboard.game.house import CLAIMS, Claims

Style = Literal["buttons", "typed", "8 or more typed", "refereed", "mixed", "camera", "everything"]
# How one hand is entered.
Way = Literal[
    "pegged",
    "number",
    "typed",
    "keypad",
    "command",
    "picker",
    "check",
    "picker check",
    "camera",
    "camera check",
    "left out",
]


class House(NamedTuple):
    claims: Claims = "friendly"
    cards: int = 6
    players: int = 2

    @property
    def command(self) -> str:
        return f"new claims {self.claims} cards {self.cards} players {self.players}"


# Five cards are for two, and three players pay no penalties.
HOUSES = [
    House(claims, cards, players)
    for claims, (cards, players) in product(CLAIMS, [(6, 2), (5, 2), (6, 3), (6, 4)])
    if players != 3 or claims in ("friendly", "learn")
]


class Slips(NamedTuple):
    """How often each is made. Half of the wrong keys and doubled presses are noticed."""

    wrong_key: float = 0
    doubled_press: float = 0
    flush_unsaid: float = 0
    heels_forgotten: float = 0
    crib_forgotten: float = 0
    go_forgotten: float = 0
    peg_from_habit: float = 0
    starter_astray: float = 0  # it lies among the hand, where a camera cannot tell it
    hard_to_read: float = 0  # a card is in doubt, and half of the time misread
    gives_up: float = 0  # on a hand that is refused, which is otherwise typed again
