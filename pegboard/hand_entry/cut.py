"""A starter that is entered by itself, at the cut or to mend one: which deal it is, who dealt, and heels."""

from pegboard.cards.card import JACK
from pegboard.game import commands as say
from pegboard.game.commands import Commands
from pegboard.game.entries import Laid, Pegged
from pegboard.game.house import Colour
from pegboard.game.values import replace
from pegboard.hand_entry.dealer import dealer_question, heels_question, points_depend_on_dealer, with_dealer
from pegboard.hand_entry.draft import Answer, Draft, Question, unlisted
from pegboard.hand_entry.situation import Situation

HEELS = 2


def ask_which_deal(now: Situation) -> Draft | Question:
    """Afterwards `new_deal` is False if this mends the deal's starter, and None if the deal had none."""
    draft, known = now.draft, now.known
    (card,), was = draft.cards, known.last_starter
    if was is None:
        return replace(draft, new_deal=None)
    if draft.new_deal is not None:
        return draft
    same, new = replace(draft, new_deal=False), replace(draft, new_deal=True)
    is_mid_play = now.game.phase == "play" and not known.hands
    needs_dealer = draft.verb == "referee" or card.rank == JACK
    if was.may_be(card) and is_mid_play and not (needs_dealer and known.pegs):
        return same
    kept = "Same deal" if was.may_be(card) else f"No, starter is {card.face}"
    answers = Answer("A", kept, False, same), Answer("2", "New deal", True, new)
    return Question("new_deal", "A new deal?", (*answers, *unlisted(*dealer_question(new, now.game).answers)))


def ask_dealer_and_heels(now: Situation) -> Draft | Question:
    draft, game, pegs, dealer = now.draft, now.game, now.known.pegs, _dealer(now)
    heels_are_open = _owes_heels(now) and draft.heels_pegged is None
    if heels_are_open and draft.new_deal is None and pegs == (Pegged(game.dealer, HEELS),):
        return heels_question(draft, game, None)  # a yes says who dealt too
    if dealer is None:
        return dealer_question(draft, game) if draft.verb == "referee" or _owes_heels(now) else draft
    return heels_question(draft, game, dealer) if heels_are_open and _may_be_pegged(now, dealer) else draft


def _may_be_pegged(now: Situation, dealer: Colour) -> bool:
    """Whether the dealer may have had the 2 for heels by button."""
    pegs = now.known.pegs
    if now.draft.new_deal is False:
        return True
    if now.draft.verb == "referee":  # the play is still to come, so only the last move can be heels
        return pegs[-1:] == (Pegged(dealer, HEELS),)
    return sum(peg.points for peg in pegs if peg.colour == dealer) >= HEELS  # perhaps in one move with more


def commands(now: Situation) -> Question | Commands:
    draft, game, dealer = now.draft, now.game, _dealer(now)
    referees = draft.verb == "referee"
    if draft.new_deal or (referees and draft.new_deal is None and _pegs_may_be_a_deal(now)):
        named = say.AmendDealer(dealer) if dealer else say.DealerUnknown()
        return (say.NextDeal(with_pegs=not referees), named, *_starter(now))
    if dealer is None or draft.first or (dealer == game.dealer and not draft.dealer):
        return draft.first + _starter(now)
    told = with_dealer(draft, game, dealer)
    return told.first + _starter(now) if isinstance(told, Draft) else told


def _dealer(now: Situation) -> Colour | None:
    """Of the deal that this starter is for."""
    draft, game, known = now.draft, now.game, now.known
    if draft.dealer:
        return draft.dealer
    if draft.new_deal is False:
        return game.dealer if points_depend_on_dealer(game) else known.dealer
    if _pegs_may_be_a_deal(now) or known.dealer != game.dealer:
        return None
    if not draft.new_deal:
        return game.dealer
    # Released key sequences name the dealer when refereeing follows a deal that was not refereed.
    was_refereed = any(isinstance(entry, Laid) for entry in game.deal.entries)
    is_in_doubt = known.turn_is_in_doubt or (draft.verb == "referee" and not was_refereed)
    return None if is_in_doubt else game.rules.after(game.dealer)


def _pegs_may_be_a_deal(now: Situation) -> bool:
    """Before a cut even one move may have been a whole deal, unless it was this cut's heels."""
    heels = 1 if now.draft.heels_pegged and now.draft.new_deal is None else 0
    return len(now.known.pegs) > heels


def _is_unchanged(now: Situation) -> bool:
    was = now.game.deal.starter
    return now.draft.new_deal is False and was is not None and was.may_be(now.draft.cards[0])


def _owes_heels(now: Situation) -> bool:
    return now.draft.cards[0].rank == JACK and not (now.draft.heels_pegged or _is_unchanged(now))


def _starter(now: Situation) -> Commands:
    (card,) = now.draft.cards
    if _is_unchanged(now):
        return ()
    if now.draft.new_deal is False or now.draft.heels_pegged:
        return (say.SetStarter(card, _owes_heels(now)),)
    return (say.Cut(card),)
