"""What a board was built with, and what it is given from outside: lanes, keys, phones, the history, dice."""

import random
from collections.abc import Callable
from typing import TypeVar

from msgspec import field

from pegboard.cards.refusals import AgainstRules
from pegboard.game.values import Value
from pegboard.game.variants import Variant
from pegboard.journal.calendar import Calendar
from pegboard.journal.faults import StorageError
from pegboard.journal.meanwhile import Meanwhile, at_once
from pegboard.journal.past_games import PastGame
from pegboard.journal.records import Player
from pegboard.settings.sections import HotspotSettings

T = TypeVar("T")


def read_history(reader: Callable[[], T]) -> T:
    try:
        return reader()
    except StorageError as error:
        raise AgainstRules("The history cannot be read from the disk. Try again later.") from error


class Equipment(Value, frozen=True):
    lanes: int = 3
    can_shut_down: bool = False
    # The page's address for a token, if phones may join.
    invitation: Callable[[str], str | None] | None = None
    players: Callable[[], list[Player]] = list  # everyone in the stored history
    games: Callable[[int, int, bool], list[PastGame]] = lambda before, limit, brief: []  # as History has it
    every_game: Callable[[bool], list[PastGame]] = lambda brief: []  # with those of other boards
    meanwhile: Meanwhile = at_once  # runs a query of the history, or works out a screen
    advising: Meanwhile = at_once  # thinks of the advice that a command asks for
    dice: random.Random = field(default_factory=random.Random)  # for shuffles
    calendar: Calendar = field(default_factory=Calendar)
    has_buttons: bool = True
    has_keypad: bool = True
    hotspot: HotspotSettings = field(default_factory=HotspotSettings)

    def check_seats(self, variant: Variant) -> None:
        if variant.sides > self.lanes:
            raise AgainstRules(
                "This board is wired with two lanes, so it cannot seat three. Play two or four."
            )
