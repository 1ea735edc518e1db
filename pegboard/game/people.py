"""Who sits at each colour, and the match points that go with them."""

import re
import unicodedata
from collections.abc import Collection

from pegboard.cards.refusals import AgainstRules, BadSyntax
from pegboard.game.house import BOARD_LEVELS, COLOURS, Colour, Level
from pegboard.game.values import Row, Stored

LONGEST_NAME = 24
# They come along with pasted text, and one that is left open turns the rest of its line about.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def without_direction_marks(name: str) -> str:
    return name if name.isascii() else _DIRECTION_MARKS.sub("", name)


def tidy_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(without_direction_marks(text).split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise BadSyntax("That name holds characters that are not text. Type it again.")
    if len(name) > LONGEST_NAME:
        raise BadSyntax(f"A name has at most {LONGEST_NAME} characters. Shorten it.")
    return name


def person(name: str) -> str:
    """What two spellings of one person's name have in common."""
    return without_direction_marks(name).casefold()


def is_person(name: str) -> bool:
    """The history also has seats that nobody named, and the board's own levels."""
    return person(name) not in (*COLOURS, *BOARD_LEVELS)


def check_person(name: str) -> str:
    if not is_person(name):
        raise AgainstRules(f"{name} is the board's word for a seat or a level. Give the player's own name.")
    return name


class Names(Row, frozen=True):
    """Empty for a player who has not chosen one."""

    red: str = ""
    blue: str = ""
    green: str = ""

    @property
    def chosen(self) -> dict[Colour, str]:
        return {c: name for c, name in zip(COLOURS, (self.red, self.blue, self.green), strict=True) if name}

    def said(self, colour: Colour) -> str:
        return self.chosen.get(colour) or colour.capitalize()

    def shown(self, colour: Colour) -> str:
        """For the screen, where a colour reads best in capitals."""
        return self.chosen.get(colour) or colour.upper()

    def seat_of(self, name: str) -> Colour | None:
        return next((colour for colour in COLOURS if person(self.said(colour)) == person(name)), None)

    def seating(self, colour: Colour, name: str) -> "Names":
        """Whoever has that name already changes seats with this colour, so nobody is seated twice."""
        chosen, other = self.chosen, self.seat_of(name or colour)
        if other in (None, colour):
            return Names(**chosen | {colour: name})
        # A player who is called by another's colour must not be left beside that colour.
        displaced = self.said(colour) if person(name) == other else chosen.get(colour, "")
        return Names(**chosen | {colour: name and self.said(other), other: displaced})

    def renaming(self, old: str, new: str, in_use: Collection[Colour]) -> "Names":
        """A name that is only left over in a seat that nobody uses gives way."""
        seats = [seat for seat in dict.fromkeys(map(self.seat_of, (old, new))) if seat]
        if not self.seat_of(old):
            return self
        taken = [seat for seat in seats if seat in in_use] or seats[:1]
        if len(taken) > 1:
            raise AgainstRules(f"{old} and {new} both have a seat, so they are two people.")
        return Names(**self.chosen | dict.fromkeys(seats, "") | {taken[0]: new})

    def facing(self, level: Level | None) -> "Names":
        """The board plays blue, under its level's name."""
        if level is None:
            return self
        return Names("" if person(self.red) == level else self.red, level.capitalize())


class Match(Stored, frozen=True):
    """The journal works out `earlier`, `won_by` and `left_out` afresh, from the games as now credited."""

    to: int
    worth: tuple[int, int, int]  # a win, a skunk, a double skunk
    earlier: tuple[int, ...] = (0, 0, 0)  # the points of the person at each colour, before this game
    first: int = 0  # the number of its first game, or 0 if it began under format 1
    won_by: str = ""  # whoever had won it before this game, as a late credit can bring about
    left_out: bool = False  # this game is, so it earns nothing
