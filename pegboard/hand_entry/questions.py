"""The next question about some cards, or their commands. The keys and the page both ask through this."""

from collections.abc import Callable

from pegboard.game.commands import Commands
from pegboard.game.game import Game
from pegboard.hand_entry import checked_peg, crib, cut, dealer, laid_hands, owner, points, recording, starter
from pegboard.hand_entry.draft import Blank, Draft, Question, Verb
from pegboard.hand_entry.situation import Situation

# Each either settles one fact from what is known, or asks for it.
Settle = Callable[[Situation], Draft | Question | Blank]

_CARDS: tuple[Settle, ...] = (crib.tell_by_size, starter.add_starter)
_SUITS: tuple[Settle, ...] = (points.ask_nobs, points.ask_flush)
_POINTS: tuple[Settle, ...] = (*_SUITS, crib.ask_if_a_flush_hangs_on_it, points.ask_if_far_out)
_CUT: tuple[Settle, ...] = (cut.ask_which_deal, cut.ask_dealer_and_heels)
_ORDER: dict[Verb, tuple[Settle, ...]] = {
    "peg": (
        laid_hands.take_laid_cards,
        *_CARDS,
        starter.open_new_deal,
        owner.find_owner,
        owner.ask_if_repeated,
        starter.ask_if_cards_clash,
        dealer.ask_heels,
        laid_hands.ask_about_a_slip,
        points.ask_claim,
        *_POINTS,
        dealer.learn_dealer,
    ),
    "check": (
        checked_peg.ask_pegged,
        checked_peg.find_earlier_count,
        *_CARDS,
        starter.open_new_deal,
        starter.ask_if_cards_clash,
        *_POINTS,
        dealer.learn_dealer,
    ),
    "count": (*_CARDS, *_SUITS),
    "amend": _SUITS,
    "cut": _CUT,
    "referee": _CUT,
}


def next_question(draft: Draft, game: Game) -> Question | Blank | Commands:
    now = Situation(draft, game)
    for settle in _ORDER[draft.verb]:
        if now.is_won_already:
            break
        if not isinstance(settled := settle(now), Draft):
            return settled
        now = now.going_on_with(settled)
    if now.is_won_already:
        return now.draft.first
    if draft.verb in ("cut", "referee"):
        return cut.commands(now)
    return now.draft.first + recording.commands(now)
