"""A card, and what one pack can hold."""

from collections import Counter
from collections.abc import Sequence

from pegboard.cards.refusals import BadCards

RANKS = "A23456789TJQK"
RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
RANK_WORDS = dict(zip(RANK_NAMES, RANKS, strict=True)) | {"deuce": "2", "knave": "J"}
SUITS = "CDHS"
JACK = 11


class Card(str):
    """A card is its own name: "TS", or "T" when nobody has said its suit."""

    __slots__ = ("in_or_out", "one_of_rank", "rank", "suit", "value")

    def __init__(self, name: str) -> None:
        self.rank = RANKS.index(name[0]) + 1
        self.suit = name[1:]
        self.value = min(self.rank, 10)
        # For counting a hand in hexadecimal digits. In a sum, a card adds nothing or its value.
        self.in_or_out: int = 1 + 16**self.value
        self.one_of_rank: int = 16**self.rank

    @property
    def face(self) -> str:
        """The rank as it is printed on the card."""
        return "10" if self.rank == 10 else self[0]

    def may_be(self, other: "Card") -> bool:
        return self.startswith(other) or other.startswith(self)


PACK = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)


def faces(cards: Sequence[Card]) -> str:
    return " ".join(card.face + card.suit for card in cards)


def ranks_of(cards: Sequence[Card]) -> list[int]:
    """In order, so that two hands can be compared whatever their order and suits."""
    return sorted(card.rank for card in cards)


def check_possible(cards: Sequence[Card], where: str = "") -> None:
    """Refuse cards that one pack cannot hold."""
    for card, times in Counter(cards).items():
        if not isinstance(card, Card):
            raise BadCards(f"{card!r} is not a card. Make cards with parse_cards.")
        if card.suit and times > 1:
            raise BadCards(f"{card} is there twice{where}. Check the cards.")
    for face, times in Counter(card.face for card in cards).items():
        if times > len(SUITS):
            raise BadCards(f"That makes {times} cards of rank {face}{where}. Check the cards.")


def better_known(card: Card, same_card: Card) -> Card:
    return card if card.suit else same_card
