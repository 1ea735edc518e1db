"""What every state of the controls has in common."""

from collections.abc import Callable
from typing import Literal

from pegboard.board.equipment import Equipment
from pegboard.cards.card import Card
from pegboard.game.commands import Commands, Errand, GameCommand, Name, Redo, SetLevel
from pegboard.game.game import Game, Turn
from pegboard.game.keys import Key
from pegboard.game.people import Names
from pegboard.game.step import Verdict
from pegboard.game.values import Value
from pegboard.journal.stored import Preferences, Record
from pegboard.scene import OpenQuestion, Panel
from pegboard.settings.sections import Settings

CONFIRM: tuple[Key, ...] = ("ok", "menu")
CANCEL: tuple[Key, ...] = ("back", "undo")
# What a press can ask for, other than a step of the game.
Wish = Literal["recount", "new token", "shut down"] | Redo | SetLevel | Name | Errand
UNANSWERED_SECONDS = 45.0  # forgotten ranks, or a forgotten menu, must not hold up the next peg for long


class Context(Value, frozen=True):
    """All that a screen may know."""

    last_step: Record
    preferences: Preferences
    settings: Settings
    equipment: Equipment
    verdict: Verdict | None  # the last count
    refereeing: bool
    caption: str  # of the last step, or of its undoing
    eventful: bool  # that was a score, a go or an undo
    next_names: Names
    check_undo: Callable[[], object]  # raises the refusal that undo would

    @property
    def game(self) -> Game:
        return self.last_step.game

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

    def whose(self, turn: Turn) -> str:
        return f"{self.names.shown(turn.colour)}'s {'crib' if turn.crib else 'hand'}"


class Mode(Value, frozen=True):
    """A screen that has the keys: typed ranks, a count, a question, the menu.

    Whatever decides a key's meaning here must show in the panel.
    """

    def press(self, key: Key, context: Context) -> "Reaction":
        raise NotImplementedError

    def panel(self, context: Context) -> Panel:
        raise NotImplementedError

    def asking(self, context: Context) -> OpenQuestion | None:
        return None

    def seen(self) -> tuple[Card, ...] | None:
        """The camera's cards, if this screen holds them for their owner."""
        return None

    def after_a_move(self) -> "Mode | None":
        """What is left on the screen when a move comes from elsewhere, such as a phone."""
        return None

    def gives_way_to_cards(self) -> bool:
        """Whether a hand that the camera sees may take the screen. Otherwise it waits its turn."""
        return False

    def patience(self, context: Context) -> float:
        """How many seconds it waits for a press, before the scores come back."""
        return UNANSWERED_SECONDS


class Reaction(Value, frozen=True):
    """What comes of a press. A refusal is raised instead, and leaves the mode as it was."""

    mode: Mode | None = None
    commands: Commands = ()  # applied as one step
    mend: Callable[[Game], GameCommand] | None = None  # a step that is made for the game as it is by then
    instead_of: Game | None = None  # they take the place of the step that followed this game
    undoes: int = 0  # steps
    referee: bool | None = None  # start or stop refereeing this deal
    request: Wish | None = None
    refusal: str = ""  # shown on the mode that it leads to
    passed_on: bool = False  # the press means what it would at the scores
    named_an_owner: bool = False  # so a second tap of this button at once is no press


def command(*commands: GameCommand) -> Reaction:
    return Reaction(commands=commands)
