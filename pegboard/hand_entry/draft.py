"""Cards that are still being asked about, and the form of a question about them."""

from collections.abc import Mapping
from typing import Literal

from pegboard.cards.card import Card
from pegboard.game.commands import Commands, GameCommand
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS, Key, Said
from pegboard.game.values import Value, replace

Verb = Literal["peg", "check", "count", "amend", "cut", "referee"]


class Draft(Value, frozen=True):
    """Cards on their way to becoming commands. What is None has not been said."""

    cards: tuple[Card, ...] = ()  # none for a hand that was laid in the play
    verb: Verb = "peg"
    owner: Colour | None = None
    crib: bool | None = None
    flush: int | None = None
    nobs: bool | None = None
    claim: int | None = None  # or, in a check, what was pegged
    back: int = 1  # the move to amend
    first: Commands = ()  # what the answers so far do to the deal
    begun_at: tuple[int, int] | None = None  # the deal, and how many entries it had at the first card
    in_turn: bool = False  # nobody named the owner, so a change of dealer moves this hand
    new_deal: bool | None = None
    dealer: Colour | None = None
    heels_pegged: bool | None = None
    is_repeat: bool | None = None  # these cards were counted before, as this very hand
    guesses_denied: int = 0  # of which cards were laid, or how
    cards_confirmed: bool = False

    def begun_in(self, game: Game) -> "Draft":
        return replace(self, begun_at=self.begun_at or (game.deal.number, len(game.deal.entries)))

    def after(self, *commands: GameCommand) -> "Draft":
        return replace(self, first=self.first + commands)


class Blank(Value, frozen=True):
    """A question that no list can answer: a rank or a number is typed."""

    about: Literal["starter", "claim", "pegged"]
    draft: Draft

    def filled(self, number: int) -> Draft:
        return replace(self.draft, claim=number)

    def with_starter(self, card: Card) -> Draft:
        return replace(self.draft, cards=(*self.draft.cards, card))


class Answer(Value, frozen=True):
    key: Key
    label: str  # empty for a key that works without being offered
    says: Said
    then: Draft | Blank | Literal["retype", "drop"]
    colour: Colour | None = None  # this player's buttons give it too


class Question(Value, frozen=True):
    about: str
    title: str
    answers: tuple[Answer, ...]
    cards: tuple[Card, ...] = ()  # to be shown with it, the starter last
    play: tuple[Card, ...] = ()  # or the cards of a play, in order

    @property
    def offered(self) -> dict[str, Said]:
        return {answer.key: answer.says for answer in self.answers if answer.label}


def yes_or_no(about: str, title: str, yes: tuple[str, Draft], no: tuple[str, Draft]) -> Question:
    return Question(about, title, (Answer("J", yes[0], True, yes[1]), Answer("ok", no[0], False, no[1])))


def which_player(about: str, title: str, game: Game, drafts: Mapping[Colour, Draft]) -> Question:
    answers = (Answer(COLOUR_KEYS[c], game.names.shown(c), c, draft, c) for c, draft in drafts.items())
    return Question(about, title, tuple(answers))


def unlisted(*answers: Answer) -> list[Answer]:
    """Keys that answer two questions at once, as released key sequences do."""
    return [replace(answer, label="") for answer in answers]
