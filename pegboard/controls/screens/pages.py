"""Screens that are only read: a notice, pages of text, and the Help that a new board opens with."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from pegboard.board.equipment import Equipment
from pegboard.controls.mode import CANCEL, CONFIRM, Context, Mode, Reaction
from pegboard.game.keys import Key
from pegboard.game.values import replace
from pegboard.scene import Message, Panel, gist_first

LINES_A_PAGE = 4
_LETTERS_A_LINE = 18  # of large type, with some to spare for wide ones


class Notice(Mode, frozen=True):
    """A refusal or some news. BACK puts it away, and any other key means what it would at the scores."""

    text: str
    back: Mode | None = None  # the list that it interrupted, to which any key returns
    at_least: float = 0

    def press(self, key: Key, context: Context) -> Reaction:
        return Reaction(self.back, passed_on=not self.back and key != "back")

    def panel(self, context: Context) -> Panel:
        return gist_first(self.text)

    def gives_way_to_cards(self) -> bool:
        return not (self.back or self.at_least)

    def patience(self, context: Context) -> float:
        return super().patience(context) if self.back else max(self.at_least, 2 + len(self.text) / 12)


class Pages(Mode, frozen=True):
    """OK or GO turns the page. A rank or a player's button goes on with the game."""

    pages: tuple[Panel, ...]
    back: Mode | None = None
    then: Mode | None = None  # after the last page

    def press(self, key: Key, context: Context) -> Reaction:
        if key in (*CONFIRM, "go"):
            return Reaction(replace(self, pages=self.pages[1:], back=self) if self.pages[1:] else self.then)
        return Reaction(self.back if key == "back" else None, passed_on=key not in CANCEL)

    def panel(self, context: Context) -> Panel:
        return self.pages[0]


def text_pages(texts: Sequence[str], context: Context, back: Mode | None = None) -> Reaction:
    pages = [Message(text, hint=f"{context.ok}: next") for text in texts[:-1]]
    return Reaction(Pages((*pages, Message(texts[-1], hint=f"{context.ok}: done")), back))


def in_pages(text: str) -> tuple[str, ...]:
    return tuple(paged(re.split(r"(?<=[.!?])\s+", text)))


def paged(sentences: Iterable[str], room: int = LINES_A_PAGE) -> list[str]:
    """As many whole sentences to a page as fit. One that is longer than a page runs on."""
    pages: list[list[str]] = [[]]
    for sentence in sentences:
        lines = textwrap.wrap(sentence, _LETTERS_A_LINE)
        if len(pages[-1]) + len(lines) <= room:
            pages[-1] += lines
        else:
            pages += [lines[start : start + room] for start in range(0, len(lines), room)]
    return ["\n".join(page) for page in pages if page]


def help_texts(equipment: Equipment) -> tuple[str, ...]:
    """The three things that matter, in the words of the build that is there."""
    peg = "TO PEG\nPress your own\n+1, +2 and +5.\nThey add up."
    count = "TO COUNT A HAND\nType its ranks and\nthe starter, then press\nits owner's button."
    undo = "TO TAKE IT BACK\nPress {}.\nFor an older slip:\n{}, Fix a mistake."
    if not equipment.has_keypad:
        count = "AFTER THE HANDS\nPeg each as you count.\nTo pass the crib:\nMENU twice."
    if not equipment.has_buttons:
        peg = "TO PEG\nType the points. A is 1.\nThen GO, and\nJ red or Q blue."
        count = "TO COUNT A HAND\nType its ranks and\nthe starter. Then GO,\nand J red or Q blue."
        return peg, count, undo.format("BACK", "GO")
    return peg, count, undo.format("UNDO", "MENU")


class Welcome(Pages, frozen=True):
    """It swallows no key of the game, as OK and BACK mean nothing before the first move."""

    def press(self, key: Key, context: Context) -> Reaction:
        if key == "ok" and self.pages[1:]:
            return Reaction(Welcome(self.pages[1:]))
        return Reaction(passed_on=key not in CANCEL)

    def gives_way_to_cards(self) -> bool:
        return True


def welcome(equipment: Equipment) -> Welcome:
    *first, last = help_texts(equipment)
    if not equipment.has_keypad:
        return Welcome((Message(first[0], hint="More in MENU, under Help"),))
    pages = [Message(text, hint="OK: next   BACK: play") for text in first]
    return Welcome((*pages, Message(last, hint="OK: play")))
