"""Beginning a deal that the board referees."""

from functools import partial

from pegboard.cards.card import Card
from pegboard.controls.mode import Context, Mode, Reaction
from pegboard.controls.prompts import ask_whose
from pegboard.game import commands as say
from pegboard.game.entries import Counted, Laid
from pegboard.game.game import Game
from pegboard.game.house import Colour


def referee_with(starter: Card, context: Context, back: Mode) -> Reaction:
    game = context.game
    if follows_a_refereed_deal(game):
        return _begin(starter, game, game.dealer)
    return ask_whose(
        "dealer", f"Cut {starter.face}. Whose crib?", back, context, partial(_begin, starter, game)
    )


def follows_a_refereed_deal(game: Game) -> bool:
    """Whether the last thing entered was the crib of a deal whose play was entered too."""
    before = [deal for deal in game.deals if deal.number == game.deal.number - 1]
    entries = before[0].entries if before and not game.deal.entries else ()
    has_crib = any(isinstance(entry, Counted) and entry.seat == game.rules.players for entry in entries)
    return has_crib and any(isinstance(entry, Laid) for entry in entries)


def _begin(starter: Card, game: Game, dealer: Colour) -> Reaction:
    """Whatever was entered before belongs to earlier deals."""
    passed = (say.NextDeal(),) if game.deal.entries else ()
    return Reaction(commands=(*passed, say.SetDealer(dealer), say.Cut(starter)), referee=True)
