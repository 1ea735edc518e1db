"""All that differs between six cards, five cards, three players and doubles."""

from typing import Literal

from pegboard.cards.refusals import AgainstRules
from pegboard.game.values import Value

CRIB_SIZE = 4


class Variant(Value, frozen=True):
    """The defaults are six-card cribbage for two."""

    cards: Literal[5, 6] = 6  # as `new cards N` chooses it
    players: int = 2
    name: str = ""  # as in "a five-card game"
    sides: int = 2  # each has a colour and a lane
    hand_size: int = 4
    target: int = 121
    plays_out: bool = True  # the play goes on after 31 or a go, until every card is laid
    for_last: int = 0  # what the first pone pegs before the first deal
    has_penalties: bool = True  # there is one opponent to peg what a miscount costs
    has_strategy: bool = False  # the board can play it, coach it, and find a go that was not entered
    plausible_play: int = 15  # with more than this pegged, a whole deal may have gone by unseen


SIX_CARD = Variant(has_strategy=True)
FIVE_CARD = Variant(
    cards=5,
    name="five-card",
    hand_size=3,
    target=61,
    plays_out=False,
    for_last=3,
    plausible_play=8,
)
THREE_PLAYERS = Variant(players=3, sides=3, has_penalties=False)
DOUBLES = Variant(players=4)

_VARIANTS: dict[tuple[int, int], Variant] = {
    (each.cards, each.players): each for each in (SIX_CARD, FIVE_CARD, THREE_PLAYERS, DOUBLES)
}


def variant_for(cards: int, players: int) -> Variant:
    try:
        return _VARIANTS[cards, players]
    except KeyError:
        raise AgainstRules("Five-card cribbage is for two. Choose two players, or six cards.") from None
