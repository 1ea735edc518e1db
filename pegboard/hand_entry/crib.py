"""Whether some cards are a hand or the crib."""

from collections import Counter

from pegboard.cards.card import ranks_of
from pegboard.game.scoring import count_as_said
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.draft import Answer, Draft, Question
from pegboard.hand_entry.situation import Situation


def tell_by_size(now: Situation) -> Draft | Question:
    """Where a crib has more cards than a hand, it must be told apart before its starter can be."""
    draft = now.draft
    if draft.crib is not None or not now.game.rules.variant.crib_is_larger:
        return draft
    if len(draft.cards) != CRIB_SIZE:
        return replace(draft, crib=len(draft.cards) > CRIB_SIZE)
    if draft.flush in (now.size, CRIB_SIZE + 1):
        return replace(draft, crib=draft.flush != now.size)
    is_crib = _four_ranks_are_the_crib(now)
    return _hand_or_crib(now) if is_crib is None else replace(draft, crib=is_crib)


def _four_ranks_are_the_crib(now: Situation) -> bool | None:
    """Or else they are a hand and its starter. None if only the players can say."""
    draft, known = now.draft, now.known
    if known.last_starter is None:
        return False
    if known.pegs or now.places.crib is None or draft.verb == "count":
        return None
    if now.places.crib:
        return True
    # It is a hand's turn, but hands of nothing may have been left out.
    may_be_dealers = known.dealer is None or draft.owner in (None, known.dealer)
    if may_be_dealers and not _fits_the_play(now):
        return None
    is_pones = known.dealer not in (None, draft.owner or known.next_owner) and not known.turn_is_in_doubt
    ends_in_the_starter = known.last_starter.may_be(draft.cards[-1]) and not known.any_pegs
    return False if is_pones or ends_in_the_starter else None


def _fits_the_play(now: Situation) -> bool:
    """A hand holds every card that its owner laid."""
    ranks, laid = Counter(ranks_of(now.held)), now.known.laid
    return not laid or any(Counter(ranks_of(hand.cards)) <= ranks for hand in laid)


def ask_if_a_flush_hangs_on_it(now: Situation) -> Draft | Question:
    """Four of a suit without the starter score in a hand, and not in the crib."""
    draft, game = now.draft, now.game
    if draft.crib is not None or count_as_said(replace(now.hand, crib=False)).flush != CRIB_SIZE:
        return draft
    if now.is_crib is None:
        return _hand_or_crib(now)
    if now.laid_seat is not None or (draft.in_turn and now.is_crib):
        return draft
    # Where some hands are pegged by button, the dealer's may have been left out as nothing.
    is_pones_first = draft.owner != game.dealer and not now.known.hands
    is_in_doubt = game.position.dealer_unknown or (now.known.any_pegs and not is_pones_first)
    return _hand_or_crib(now) if is_in_doubt else draft


def _hand_or_crib(now: Situation) -> Question:
    draft = now.draft
    whose = f"{now.game.names.shown(draft.owner)}'s " if draft.owner else "A "
    hand = Answer("A", f"{whose}hand", False, replace(draft, crib=False))
    crib = Answer("2", f"{whose}crib", True, replace(draft, crib=True))
    return Question("crib", "Hand or crib?", (hand, crib))
