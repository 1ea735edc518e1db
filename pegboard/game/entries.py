"""A deal is the list of what was entered. scoring.py derives its points from that list."""

from typing import Annotated, Literal

from msgspec import Meta

from pegboard.cards.card import Card
from pegboard.cards.hand import Kind
from pegboard.cards.suits import Fact
from pegboard.game.house import Colour
from pegboard.game.play import Play
from pegboard.game.values import Row, Stored

Seat = Annotated[int, Meta(ge=0, le=4)]  # from the dealer's left; the crib comes after the dealer
Reason = Literal[
    Kind,
    "peg",
    "heels",
    "hand",
    "crib",
    "muggins",
    "overclaim",
    "taken back",
    "mended",
    "recount",
    "misdeal",
    "three for last",
    "head start",
]


class Hand(Row, frozen=True):
    """Cards, and what was said about them. In an entry the starter is always there, and last."""

    cards: tuple[Card, ...] = ()
    facts: tuple[Fact, ...] = ()
    crib: bool = False
    claim: int | None = None  # or, in a check, what was pegged


class Ruling(Stored, frozen=True):
    """What the players said of a move that the board worked out."""

    colour: Colour | None = None
    points: int | None = None
    struck: bool = False
    claim_stands: bool = False  # in format 1, mending a hand's points left its claim alone


class Position(Stored, frozen=True):
    """Where a deal stands."""

    play: Play | None = None  # None until a card is laid, and again at the show
    held: tuple[tuple[Card, ...], ...] = ()  # each seat's known cards, once the show has begun
    shown: tuple[Seat, ...] = ()  # or passed over
    lost: bool = False  # the board cannot tell whose hand is next
    crib_marked: bool = False  # somebody has said whose crib it is, or given this deal's cards

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        seats = self.held or (self.play.laid if self.play else ())
        return seats[seat] if seat < len(seats) else ()


class Pegged(Row, frozen=True, tag="peg"):
    colour: Colour
    points: int


class Starter(Row, frozen=True, tag="cut"):
    card: Card


class Heels(Row, frozen=True, tag="heels"):
    ruling: Ruling = Ruling()


class Laid(Row, frozen=True, tag="lay"):
    card: Card | None = None  # None is a go
    ruling: Ruling = Ruling()


class Counted(Row, frozen=True, tag="hand"):
    way: Literal["show", "hand", "check"]
    hand: Hand
    seat: Seat | None = None  # its turn at the show
    owner: Colour | None = None  # if one was named
    ruling: Ruling = Ruling()
    penalty_ruling: Ruling = Ruling()


class Carried(Row, frozen=True, tag="carried"):
    """Points whose cards are not known, from a store of format 1."""

    seat: Seat
    points: int
    reason: Reason
    ruling: Ruling = Ruling()


class Vouched(Row, frozen=True, tag="vouched"):
    """The players have said who dealt, or that they do not know."""

    known: bool


class Resumed(Row, frozen=True, tag="resumed"):
    """The deal goes on from here, whatever came before."""

    position: Position = Position()
    began_unseen: bool = False


Entry = Pegged | Starter | Heels | Laid | Counted | Carried | Vouched | Resumed


class Dealt(Row, frozen=True):
    """The cards of a deal against the board."""

    red: tuple[Card, ...]
    blue: tuple[Card, ...]
    starter: Card
    crib: tuple[Card, ...] = ()  # red's throw, and then blue's


class Deal(Row, frozen=True):
    number: int = 1
    dealer: Colour = "red"
    entries: tuple[Entry, ...] = ()
    dealt: Dealt | None = None

    @property
    def starter(self) -> Card | None:
        return next((entry.card for entry in self.entries if isinstance(entry, Starter)), None)

    @property
    def heels(self) -> bool:
        """Whether the board has pegged them."""
        return any(isinstance(entry, Heels) and not entry.ruling.struck for entry in self.entries)

    @property
    def followed(self) -> bool:
        """Whether the board was told this deal card by card, so that all of it is here and nothing more."""
        return not any(map(_hides_cards, self.entries))

    def uses_starter(self, hand: Hand) -> bool:
        return bool(self.starter and self.starter.may_be(hand.cards[-1]))


def _hides_cards(entry: Entry) -> bool:
    """A peg, or a hand that stands alone, says nothing of which deal it belongs to."""
    match entry:
        case Pegged() | Counted(seat=None) | Vouched(known=False) | Resumed(began_unseen=True):
            return True
    return False
