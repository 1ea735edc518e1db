"""A hand's starter, and with it which deal the hand belongs to."""

from collections.abc import Iterable

from pegboard.cards.card import JACK, Card, better_known, check_possible
from pegboard.cards.refusals import BadCards
from pegboard.game import commands as say
from pegboard.game.entries import Counted, Entry
from pegboard.game.scoring import recount
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Answer, Blank, Draft, Question, unlisted, yes_or_no
from pegboard.hand_entry.laid_hands import laid_hands_to_count
from pegboard.hand_entry.owner import owner_question
from pegboard.hand_entry.situation import Situation


def add_starter(now: Situation) -> Draft | Question | Blank:
    draft, known = now.draft, now.known
    if not now.size <= len(draft.cards) <= now.size + 1:
        what = "crib" if draft.crib else "hand"
        raise BadCards(f"A {what} is {now.size} cards and the starter. Check the cards.")
    if len(draft.cards) > now.size:
        typed = draft.cards[-1]
        same = known.starter if known.starter and known.starter.may_be(typed) else typed
        return replace(draft, cards=(*now.held, better_known(typed, same)))
    blank = Blank("starter", draft)
    if known.starter:
        return blank.with_starter(known.starter)
    if known.last_starter is None:
        return blank
    rank = Card(known.last_starter[0])  # a later deal's may have another suit
    still = Answer("J", f"Yes, the {rank.face}", rank[0], blank.with_starter(rank))
    return Question(
        "starter", f"Starter still {rank.face}?", (still, Answer("ok", "Another card", None, blank))
    )


def open_new_deal(now: Situation) -> Draft | Question:
    """A deal has one starter. In the midst of a show another may be a slip, and the turn hangs on it."""
    draft, game, known = now.draft, now.game, now.known
    typed, was = draft.cards[-1], game.deal.starter
    if was is None or was.may_be(typed) or draft.is_repeat:
        return draft
    is_mid_show = known.next_owner and (draft.owner is None or laid_hands_to_count(game))
    if not is_mid_show:
        return _in_a_new_deal(draft)
    settled = replace(draft, new_deal=None)
    fixed = settled.after(say.SetStarter(typed, heels=typed.rank == JACK and not known.any_pegs))
    starters = (
        Answer("A", f"The {typed.face}", typed[0], fixed),
        Answer("3", f"Still the {was.face}", was[0], replace(settled, cards=now.held)),
    )
    if draft.new_deal is False:
        return Question("starter", "Which starter?", starters)
    new = Answer("2", "New deal", True, _in_a_new_deal(draft, dealer_follows=known.dealer == game.dealer))
    same = Answer("ok", "Same deal", False, replace(draft, new_deal=False))
    shortcuts = unlisted(*starters, *owner_question(_in_a_new_deal(draft), game).answers)
    return Question("new_deal", "A new deal?", (new, same, *shortcuts))


def _in_a_new_deal(draft: Draft, dealer_follows: bool = False) -> Draft:
    """What was pegged since the last cards goes along, as this deal's play is among it."""
    draft = replace(draft, new_deal=True).after(say.NextDeal(with_pegs=True))
    return draft if dealer_follows else draft.after(say.DealerUnknown())


def ask_if_cards_clash(now: Situation) -> Draft | Question:
    """Cards that one pack cannot hold beside the deal's are a slip, or a new deal with a like starter."""
    draft = now.draft
    if draft.is_repeat or (clash := _clash(now, now.game.deal.entries)) is None:
        return draft
    if _clash(now, now.known.hands) is None:
        return _in_a_new_deal(draft)  # the last hand goes with these, so a deal began in the pegs before it
    if draft.new_deal is False:
        raise BadCards(f"{clash} Nothing was pegged.")
    yes, no = ("Yes, a new deal", _in_a_new_deal(draft)), ("Same deal", replace(draft, new_deal=False))
    return yes_or_no("new_deal", "A new deal?", yes, no)


def _clash(now: Situation, entries: Iterable[Entry]) -> str | None:
    counted = (entry.hand for entry in entries if isinstance(entry, Counted) and not entry.ruling.struck)
    hands = list(filter(now.game.deal.uses_starter, counted))
    if not hands:
        return None
    if now.count.nobs and any(recount(hand).nobs for hand in hands):
        return "Another hand of this deal has nobs."
    try:
        check_possible(
            [*now.draft.cards, *(card for hand in hands for card in hand.cards[:-1])], " in this deal"
        )
    except BadCards as refusal:
        return str(refusal)
    return None
