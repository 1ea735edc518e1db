"""What every state of the controls has in common."""

from typing import Literal

from pegboard.board.equipment import Equipment
from pegboard.game.commands import Commands, Errand, GameCommand, Name, Redo, SetLevel, Undo
from pegboard.game.game import Game, Turn
from pegboard.game.keys import Key
from pegboard.game.people import Names
from pegboard.game.step import Verdict
from pegboard.game.values import Value
from pegboard.hand_entry.known import NextHand
from pegboard.journal.stored import Preferences
from pegboard.scene import OpenQuestion, Panel

CONFIRM: tuple[Key, ...] = ("ok", "menu")
CANCEL: tuple[Key, ...] = ("back", "undo")
# What a press can ask for, other than a step of the game.
Wish = Literal["recount", "new token", "shut down"] | Undo | Redo | SetLevel | Name | Errand
UNANSWERED_SECONDS = 90.0  # a forgotten menu must not swallow the next peg


class Context(Value, frozen=True):
    game: Game
    preferences: Preferences
    equipment: Equipment
    verdict: Verdict | None  # the last count
    count_is_shown: bool
    refereeing: bool
    caption: str  # of the last step
    next_names: Names
    usual_worth: tuple[int, int, int]

    @property
    def names(self) -> Names:
        return self.game.names

    @property
    def ok(self) -> str:
        """What a prompt calls the key that confirms, on this build."""
        return "OK" if self.equipment.has_keypad else "MENU"

    @property
    def back(self) -> str:
        return "BACK" if self.equipment.has_keypad else "UNDO"

    @property
    def down(self) -> str:
        return "GO" if self.equipment.has_keypad else "+1"

    def whose(self, turn: Turn | NextHand) -> str:
        return f"{self.names.shown(turn.colour)}'s {'crib' if turn.crib else 'hand'}"


class Mode(Value, frozen=True):
    """Something under way that has the screen and the keys: typed cards, a question, the menu."""

    def press(self, key: Key, context: Context) -> "Reaction":
        raise NotImplementedError

    def panel(self, context: Context) -> Panel:
        raise NotImplementedError

    def asking(self, context: Context) -> OpenQuestion | None:
        return None

    def abandoned(self) -> "Mode | None":
        """What remains when the game changes underfoot: typed cards, at most."""
        return None

    def patience(self) -> float:
        """How many seconds it waits for the next press."""
        return UNANSWERED_SECONDS

    def lapsed(self) -> "Reaction":
        """What comes of waiting that long in vain."""
        return Reaction(news="Cards dropped" if self.abandoned() else "")


class Reaction(Value, frozen=True):
    """What comes of a press. A refusal is raised instead, and leaves the mode as it was."""

    mode: Mode | None = None
    commands: Commands = ()  # applied as one step
    referee: bool | None = None  # start or stop refereeing this deal
    passed_on: bool = False  # the press means what it would with nothing under way
    request: Wish | None = None
    instead_of: Game | None = None  # the commands take the place of the step that followed this game
    heard_once: bool = False  # a second tap of this button at once is no press
    news: str = ""


def command(*commands: GameCommand) -> Reaction:
    return Reaction(commands=commands)
