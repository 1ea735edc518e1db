"""A draft beside the game as its answers so far leave it. Every question is decided from this."""

from functools import cached_property

from pegboard.cards.card import Card
from pegboard.cards.hand import HandCount
from pegboard.cards.suits import Fact
from pegboard.game.applying import apply
from pegboard.game.entries import Hand, Pegged
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import count_as_said
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.known import Known, pegs_for_check, what_is_known
from pegboard.hand_entry.places import Place, Places


class Situation:
    def __init__(self, draft: Draft, before: Game, after_first: Game | None = None) -> None:
        self.draft, self._before = draft, before
        self.game = after_first or (apply(before, draft.first).game if draft.first else before)

    def going_on_with(self, draft: Draft) -> "Situation":
        if draft is self.draft:
            return self
        return Situation(draft, self._before, self.game if draft.first == self.draft.first else None)

    @property
    def is_won_already(self) -> bool:
        """Whether an answer, such as heels or a mended play, has won the game before these cards."""
        return bool(self.game.winner and not self._before.winner)

    @cached_property
    def known(self) -> Known:
        draft, game = self.draft, self.game
        if draft.verb == "check" and draft.owner:
            checked = pegs_for_check(game.deal.entries, draft.owner, draft.claim or 0)
            return what_is_known(game, len(checked)) if checked else what_is_known(game).out_of_turn()
        # A peg that another player made while these cards were being entered was not their hand.
        meanwhile = self._pegged_meanwhile()
        at_first_card = what_is_known(game, len(meanwhile))
        return what_is_known(game) if at_first_card.next_owner in meanwhile else at_first_card

    def _pegged_meanwhile(self) -> list[Colour]:
        deal, entries = self.draft.begun_at or (0, 0)
        since = self._before.deal.entries[entries:] if deal == self._before.deal.number else ()
        pegs = [entry.colour for entry in since if isinstance(entry, Pegged) and entry.points > 0]
        return pegs if len(pegs) == len(since) else []

    @property
    def size(self) -> int:
        """How many cards the hand has, without the starter."""
        return CRIB_SIZE if self.draft.crib else self.game.rules.hand_size

    @property
    def held(self) -> tuple[Card, ...]:
        return self.draft.cards[: self.size]

    @property
    def laid_seat(self) -> int | None:
        """Where its owner sits, if they laid just these cards in the play."""
        return self.known.seat_that_laid(self.draft.owner, self.held) if self.draft.owner else None

    @cached_property
    def places(self) -> Places:
        """Where at the show this hand may fall."""
        draft, game, places = self.draft, self.game, self.known.places
        if draft.owner is None:
            return places.to_come()
        if self.laid_seat is not None and not draft.crib:
            return places.at(game.dealer, self.laid_seat)
        own = places.of(draft.owner, draft.crib)
        if draft.crib is None and draft.owner == game.dealer and laid_nothing(game, game.rules.players - 1):
            return own.only([*own.possible, Place(game.dealer, game.rules.players)])  # or it is the crib
        return own

    @property
    def is_crib(self) -> bool | None:
        """None if it is not known."""
        if self.draft.crib is not None or self.draft.verb == "count":
            return bool(self.draft.crib)
        return self.places.crib

    @property
    def is_the_laid_turn(self) -> bool:
        """Whether this is known to be its owner's hand in the deal that was refereed, whatever its cards."""
        return self.is_crib is False and not self.known.pegs and self.known.dealer == self.game.dealer

    @property
    def hand(self) -> Hand:
        """The cards with what has been said of them. Until it is known to be the crib, it is a hand."""
        facts: list[Fact] = []
        if self.draft.flush:
            facts.append("flush" if self.draft.flush == self.size else "flush5")
        if self.draft.nobs:
            facts.append("nobs")
        return Hand(self.draft.cards, tuple(facts), bool(self.is_crib))

    @property
    def count(self) -> HandCount:
        return count_as_said(self.hand)


def laid_nothing(game: Game, seat: int) -> bool:
    """Whether this seat's hand was seen in the play and is worth nothing, so that it may be left out."""
    laid, starter = game.position.cards_of(seat), game.deal.starter
    if starter is None or len(laid) != game.rules.hand_size:
        return False
    return count_as_said(Hand((*laid, starter))).total == 0
