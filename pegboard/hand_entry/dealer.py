"""Who dealt, and the points that hang on that: heels, and three for last."""

from pegboard.cards.card import JACK
from pegboard.game import commands as say
from pegboard.game.actions.dealing import three_for_last_at_stake
from pegboard.game.entries import Carried, Counted, Heels, Laid, Pegged
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Draft, Question, which_player, yes_or_no
from pegboard.hand_entry.situation import Situation


def dealer_question(draft: Draft, game: Game) -> Question:
    return which_player("dealer", "Who dealt?", game, {c: replace(draft, dealer=c) for c in game.colours})


def heels_question(draft: Draft, game: Game, dealer: Colour | None) -> Question:
    owed = f"Peg {game.names.shown(dealer)} +2" if dealer else "Peg the 2 now"
    pegged, not_pegged = replace(draft, heels_pegged=True), replace(draft, heels_pegged=False)
    # The title is no question, since OK would read as its yes.
    return yes_or_no("heels", "Dealer's 2 for heels", ("Pegged already", pegged), (owed, not_pegged))


def ask_heels(now: Situation) -> Draft | Question:
    """A jack that comes with a hand was cut some time ago, so its 2 may have been pegged by button."""
    draft, game, card = now.draft, now.game, now.draft.cards[-1]
    if game.deal.starter or card.rank != JACK:
        return draft
    if draft.heels_pegged is None:
        return heels_question(draft, game, now.known.dealer)
    if draft.heels_pegged:
        return draft.after(say.SetStarter(card))
    who = draft.dealer or now.known.dealer
    if who is None:
        return dealer_question(draft, game)
    named = with_dealer(draft, game, who)
    return named.after(say.SetStarter(card, heels=True)) if isinstance(named, Draft) else named


def learn_dealer(now: Situation) -> Draft | Question:
    """The order of the hands may prove who dealt. No points move for that, but three for last."""
    draft, game, proved = now.draft, now.game, now.places.dealer
    if proved is None or game.winner or draft.is_repeat:
        return draft
    if proved == game.dealer:
        return with_dealer(draft, game, proved) if game.position.dealer_unknown else draft
    # Then the cards that the board holds are an earlier deal's, with a like starter, and keep their dealer.
    return draft if points_depend_on_dealer(game) else with_dealer(draft, game, proved)


def with_dealer(draft: Draft, game: Game, dealer: Colour) -> Draft | Question:
    """Three for last are the first pone's, and pegs by button may hide which deal this is."""
    if dealer == game.dealer or not three_for_last_at_stake(game):
        return draft.after(say.AmendDealer(dealer))
    in_first_deal = draft.after(say.AmendDealer(dealer, "first"))
    if sum(isinstance(entry, Pegged) for entry in game.deal.entries) <= 1:
        return in_first_deal
    in_later_deal = draft.after(say.AmendDealer(dealer, "later"))
    return which_player(
        "first_dealer", "Who dealt first?", game, {game.dealer: in_later_deal, dealer: in_first_deal}
    )


def points_depend_on_dealer(game: Game) -> bool:
    """Heels, the play and hands that were counted in turn all change hands with the deal."""
    return any(
        isinstance(entry, Heels | Laid | Carried) or (isinstance(entry, Counted) and not entry.owner)
        for entry in game.deal.entries
    )
