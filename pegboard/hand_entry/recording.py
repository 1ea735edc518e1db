"""The commands for a hand about which nothing is left to ask. Only what is known moves the deal on."""

from pegboard.cards.refusals import Refusal
from pegboard.game import commands as say
from pegboard.game.applying import apply
from pegboard.game.commands import Commands
from pegboard.game.entries import Hand
from pegboard.game.house import Colour
from pegboard.game.values import replace
from pegboard.hand_entry.situation import Situation


def commands(now: Situation) -> Commands:
    draft, game, owner = now.draft, now.game, now.draft.owner
    hand = replace(now.hand, facts=(*now.hand.facts, "plain"), claim=draft.claim)
    if draft.verb == "amend":
        return (say.AmendCards(draft.back, replace(hand, claim=None)),)
    if draft.verb == "count" or owner is None:
        return (say.Count(hand),)
    if draft.is_repeat:
        return (say.Check(owner, hand),)
    if draft.verb == "peg" and (shown := _as_a_show(now, owner, hand)):
        return shown
    counted = say.Check(owner, hand) if draft.verb == "check" else say.PegHand(owner, hand)
    needs_starter = not (game.deal.starter or game.winner)
    return (say.SetStarter(hand.cards[-1]), counted) if needs_starter else (counted,)


def _as_a_show(now: Situation, owner: Colour, hand: Hand) -> Commands | None:
    """A show keeps the game's place among the hands. None if the game would make something else of it."""
    game, turn = now.game, now.game.turns_to_show[-1 if hand.crib else 0]
    is_next = now.places == now.places.at(game.dealer, turn.seat)
    shown: Commands = (say.Show(None if now.draft.in_turn and is_next else owner, hand),)
    if turn.colour != owner and now.places.dealer is None:
        shown = (say.DealerUnknown(), *shown)
    try:
        step = apply(game, shown)
    except Refusal:
        return None
    scores_play_again = any(award.reason == "recount" for award in step.awards)
    if scores_play_again and not now.is_the_laid_turn:
        return None
    count = step.verdict.count if step.verdict else now.count
    # A like starter may be a later deal's, so it must not take the suit of the one that the game holds.
    uses_stale_suits = (count.total, count.cards[-1]) != (now.count.total, hand.cards[-1])
    return None if uses_stale_suits else shown
