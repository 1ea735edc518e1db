"""Every command, as a value. docs/interface.md says what each means."""

from typing import Literal

from pegboard.cards.card import Card
from pegboard.cards.suits import Fact
from pegboard.game.entries import Hand
from pegboard.game.house import Claims, Colour, Level, Points
from pegboard.game.keys import Key
from pegboard.game.values import Value

LEVELS = 5  # of brightness and of volume


class Command(Value, frozen=True):
    pass


class GameCommand(Command, frozen=True):
    """Changes the game, as a step that can be undone. Its effect is in `actions/`."""


class Errand(Command, frozen=True):
    """Takes no step. Its effect is in `table/errands.py`."""


Commands = tuple[GameCommand, ...]


class NewGame(GameCommand, frozen=True):
    """What is None stays as it was."""

    target: int | None = None
    dealer: Colour | None = None
    players: int | None = None
    claims: Claims | None = None
    match: int | None = None  # a new match to so many points, or with 0 none
    names: tuple[tuple[Colour, str], ...] = ()
    cards: Literal[5, 6] | None = None
    points: Points | None = None
    starts: tuple[tuple[Colour, int], ...] = ()
    against: Literal[Level, "nobody"] | None = None
    seed: int | None = None


class EndMatch(GameCommand, frozen=True):
    pass


class SetDealer(GameCommand, frozen=True):
    colour: Colour


class DealerUnknown(GameCommand, frozen=True):
    pass


class CutForDeal(GameCommand, frozen=True):
    cards: tuple[Card, ...]


class NextDeal(GameCommand, frozen=True):
    with_pegs: bool = False  # what was pegged by button since the last cards goes with the new deal


class Peg(GameCommand, frozen=True):
    colour: Colour
    points: int


class Throw(GameCommand, frozen=True):
    cards: tuple[Card, ...]


class Cut(GameCommand, frozen=True):
    card: Card


class Lay(GameCommand, frozen=True):
    cards: tuple[Card, ...]


class Go(GameCommand, frozen=True):
    pass


class Show(GameCommand, frozen=True):
    owner: Colour | None = None
    hand: Hand = Hand()


class PegHand(GameCommand, frozen=True):
    owner: Colour
    hand: Hand


class Check(GameCommand, frozen=True):
    owner: Colour
    hand: Hand


class Count(GameCommand, frozen=True):
    hand: Hand


class SetStarter(GameCommand, frozen=True):
    card: Card
    heels: bool = False


class Amend(GameCommand, frozen=True):
    """With neither points nor a colour, the move is removed."""

    back: int  # 1 is the latest move
    points: int | None = None
    colour: Colour | None = None


class AmendCards(GameCommand, frozen=True):
    back: int
    hand: Hand


class AmendSuits(GameCommand, frozen=True):
    back: int
    fact: Fact  # to add, or "plain" to take off all that was said


class AmendDealer(GameCommand, frozen=True):
    colour: Colour
    deal: Literal["first", "later"] | None = None  # of the game, where the board cannot tell


class AmendPlay(GameCommand, frozen=True):
    turns: tuple[Card | None, ...]  # None is a go


class Misdeal(GameCommand, frozen=True):
    pass


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class Name(Command, frozen=True):
    colour: Colour
    name: str = ""
    from_next_game: bool = False


class SetLevel(Command, frozen=True):
    setting: Literal["brightness", "volume"]
    level: int


class Credit(Errand, frozen=True):
    game: int
    colour: Colour
    name: str


class LeaveOut(Errand, frozen=True):
    game: int
    left_out: bool = True


class Rename(Errand, frozen=True):
    old: str
    new: str


class Unjoin(Errand, frozen=True):
    old: str


class EnterResult(Errand, frozen=True):
    """Of a game on another board."""

    names: tuple[str, str]
    scores: tuple[int, int]
    day: str | None = None  # today's, if it is not given
    replaces: int | None = None  # the id of a result that was wrong


class SetClock(Errand, frozen=True):
    moment: str  # such as 2026-03-14T19:30-05:00


class Hint(Errand, frozen=True):
    cards: tuple[Card, ...] = ()  # in a refereed play, those that the player in turn still holds


class Skip(Errand, frozen=True):
    pass


class Advise(Errand, frozen=True):
    cards: tuple[Card, ...]
    colour: Colour | None = None  # whose score to play for


class Threw(Errand, frozen=True):
    colour: Colour
    cards: tuple[Card, ...]
    seat: Literal["dealer", "pone"] | None = None


class Practise(Errand, frozen=True):
    claim: int | None = None  # None asks for a hand


class Press(Command, frozen=True):
    key: Key


class State(Command, frozen=True):
    pass


class Help(Command, frozen=True):
    verb: str | None = None


BoardCommand = GameCommand | Undo | Redo | Name | SetLevel


def main_command(commands: Commands) -> GameCommand | None:
    """What a step of several commands is known by: the last."""
    return commands[-1] if commands else None
