"""Cards on their way to becoming a command, and what their suits could still add."""

from typing import Literal

from pegboard.cards.card import Card
from pegboard.cards.hand import HandCount
from pegboard.cards.suits import Fact
from pegboard.game.entries import Hand
from pegboard.game.house import Colour
from pegboard.game.scoring import count_as_said
from pegboard.game.values import Value, replace
from pegboard.game.variants import CRIB_SIZE

# Each is the command of that name. "show" is for a deal that the board referees.
Verb = Literal["hand", "show", "check", "count"]


class Draft(Value, frozen=True):
    """Some cards, and what has been said about them. What is None has not been said."""

    cards: tuple[Card, ...] = ()  # the starter last
    verb: Verb = "hand"
    owner: Colour | None = None
    crib: bool = False
    flush: int | None = None
    nobs: bool | None = None
    claim: int | None = None  # or, in a check, what was pegged
    is_another_hand: bool = False  # though the last one had the same cards
    cards_are_right: bool = False  # though the claim is far out
    # What a camera could not tell.
    starters: tuple[Card, ...] = ()  # each card that may be the starter, if there are several
    doubts: tuple[tuple[Card, Card], ...] = ()  # a card, and what else it may be
    may_be_crib: bool = False
    cut: Card | None = None  # a refereed deal's starter, as far as it is known

    @property
    def hand(self) -> Hand:
        facts: list[Fact] = []
        if self.flush:
            facts.append(
                "flush" if self.flush < len(self.cards) else "flush4" if self.flush == 4 else "flush5"
            )
        if self.nobs:
            facts.append("nobs")
        return Hand(self.cards, tuple(facts), self.crib, self.claim)

    @property
    def plain_hand(self) -> Hand:
        """The hand with no flush or nobs beyond what was said or proved."""
        return replace(self.hand, facts=(*self.hand.facts, "plain"))

    @property
    def count(self) -> HandCount:
        return count_as_said(replace(self.hand, claim=None))

    @property
    def flushes(self) -> list[int]:
        """Each size of flush that the cards allow and do not prove."""
        bare = count_as_said(Hand(self.cards, crib=self.crib))
        return sorted({each.flush for each in bare.unproved if each.flush > bare.flush})

    @property
    def may_have_nobs(self) -> bool:
        """Whether the cards and their flush allow nobs, and do not prove it."""
        count = replace(self, nobs=None).count
        return any(each.nobs > count.nobs and each.flush == count.flush for each in count.unproved)

    def whole(self, hand_size: int) -> "Draft | None":
        """As a hand or a crib with its starter, less whatever was said that no longer fits its cards.

        None if there are too few cards, or too many.
        """
        held = len(self.cards) - 1
        if held not in (hand_size, CRIB_SIZE) or (self.flush or 0) > len(self.cards):
            return None
        draft = self if hand_size == CRIB_SIZE else replace(self, crib=held == CRIB_SIZE)
        return draft.with_flush(draft.flush if draft.flush in draft.flushes else None)

    def with_flush(self, size: int | None) -> "Draft":
        """A flush settles nobs: in one with the starter any jack is nobs, and in one without it none is."""
        draft = replace(self, flush=size)
        return draft if draft.may_have_nobs else replace(draft, nobs=None)


def draft_of(count: HandCount, crib: bool) -> Draft:
    """A counted hand's cards, with its flush and nobs."""
    return Draft(count.cards, crib=crib, nobs=count.nobs > 0 or None).with_flush(count.flush or None)
